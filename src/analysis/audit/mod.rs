//! Audits the run that somebody else's program has printed: are its costs right, is each step a
//! move, and does it choose as its algorithm should?
//!
//! A false alarm is worse than a miss. So where a run leaves something open, such as its measure of
//! cost, a finding has to hold whichever way it is meant.

mod climbs;
mod costs;
mod course;
mod heat;
mod measure;
mod neighbours;
mod trace;

use crate::board::MoveKind;
use crate::solvers::hill_climbing::Choice;
pub use costs::{CostCheck, Lag};
use course::Course;
pub use course::{Change, jump_share};
pub use heat::{HeatCheck, Period};
pub use measure::{CostMeasure, Count, Sense, Slip};
use neighbours::Scanner;
pub use neighbours::{Better, Reach};
pub use trace::{LARGEST, Printed, Rounded, Trace};

/// What a program is meant to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Annealing,
    /// With its choice, if that is known.
    Climbing(Option<Choice>),
    MinConflicts,
    /// It may make any move.
    Tabu,
}

/// Costs are by the program's own measure, and as it would print them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    WrongCost { printed: f32, recount: i32, slip: Option<Slip> },
    NotAMove { queens: usize },
    Uphill { before: i32, after: i32 },
    NotBest { taken: i32, better: Better },
    StoppedEarly { cost: i32, better: Better },
    TooCold(Period),
    TooHot(Period),
}

/// A mistake, where it first shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub fault: Mistake,
    /// The index of its board.
    pub at: usize,
    /// Those of the boards where it comes again.
    pub repeats: Vec<usize>,
}

impl Finding {
    /// One finding for all the places of one mistake.
    fn group(mut places: impl Iterator<Item = (usize, Mistake)>) -> Option<Self> {
        places.next().map(|(at, fault)| Self {
            fault,
            at,
            repeats: places.map(|(at, _)| at).collect(),
        })
    }
}

pub struct Audit {
    pub moves: MoveKind,
    pub reach: Reach,
    /// Whether its moves are all short, but too few to tell that they have to be.
    pub may_be_short: bool,
    /// How each board came from the one before it.
    pub changes: Vec<Change>,
    pub solved: bool,
    /// Whether only some of the steps were printed.
    pub has_gaps: bool,
    pub costs: CostCheck,
    /// What the program was judged as. None if its choices were not judged.
    pub judged: Option<Intent>,
    pub heat: Option<HeatCheck>,
    /// Whether there were too many neighbours to look at for every step.
    pub sampled: bool,
    /// In the order of the text.
    pub findings: Vec<Finding>,
    /// A first-choice climb that stopped early, which is no fault.
    pub remark: Option<Finding>,
}

impl Audit {
    /// `progress` hears the share of the work that is done.
    pub fn new(
        trace: &Trace,
        intent: Option<Intent>,
        moves: Option<MoveKind>,
        progress: &dyn Fn(f64),
    ) -> Self {
        let tallies = measure::tallies(trace);
        let course = Course::new(trace, moves);
        let (kindest, stricter) = costs::fits(trace, &tallies, &course.changes);
        let intent = intent.or(trace.has_temperatures().then_some(Intent::Annealing));
        let judge = |costs: &costs::Fit, reach| {
            let Course { moves, is_kind_open, .. } = course;
            let scanner = Scanner::new(
                trace,
                &tallies,
                &costs.measures,
                moves,
                is_kind_open,
                reach,
                progress,
            );
            Self::judge(scanner, course.clone(), costs, intent)
        };
        // A short run can fit an unusual measure, or make only short moves, by chance. So that reading
        // is believed only if it leaves no finding.
        let lenient = judge(&kindest, course.likely_reach);
        if lenient.findings.is_empty()
            || (stricter.is_none() && course.sure_reach == course.likely_reach)
        {
            return lenient;
        }
        judge(&stricter.unwrap_or(kindest), course.sure_reach)
    }

    fn judge(
        mut scanner: Scanner,
        mut course: Course,
        costs: &costs::Fit,
        intent: Option<Intent>,
    ) -> Self {
        let is_climb = matches!(intent, Some(Intent::Climbing(_)));
        course.explain_jumps(&mut scanner, is_climb);
        let judged = intent.filter(|_| !course.has_gaps && costs.check != CostCheck::Unknown);
        let mut findings = vec![costs.finding.clone(), course.jumps(scanner.trace)];
        let changes = course.changes;
        let mut heat = None;
        let mut remark = None;
        match judged {
            Some(Intent::Annealing) if course.is_mixed || costs.check == CostCheck::Fractions => {
                heat = Some(HeatCheck::Unknown)
            }
            Some(Intent::Annealing) => {
                let (check, found) = heat::judge(&mut scanner, &changes);
                heat = Some(check);
                findings.push(found);
            }
            Some(Intent::Climbing(choice)) => {
                findings.push(climbs::uphill(&scanner, &changes));
                // A climb that prints the tries that it rejects takes the first that will do.
                let is_first = choice.map_or(climbs::rejects(&changes), |it| it == Choice::First);
                let stopped = climbs::stopped_early(&mut scanner, &changes);
                if is_first {
                    remark = stopped
                } else {
                    findings.push(stopped)
                }
                if choice == Some(Choice::Steepest) {
                    findings.push(climbs::not_steepest(&mut scanner, &changes));
                }
            }
            Some(Intent::MinConflicts) => findings.push(climbs::not_fewest(&mut scanner, &changes)),
            Some(Intent::Tabu) | None => {}
        }
        let mut findings: Vec<_> = findings.into_iter().flatten().collect();
        // A climb stops after the move of the same line.
        findings
            .sort_unstable_by_key(|it| (it.at, matches!(it.fault, Mistake::StoppedEarly { .. })));
        Self {
            moves: course.moves,
            reach: scanner.reach,
            may_be_short: course.may_be_short,
            changes,
            solved: scanner.is_solved(scanner.trace.len() - 1),
            has_gaps: course.has_gaps,
            costs: costs.check,
            judged,
            heat,
            sampled: scanner.has_sampled,
            findings,
            remark,
        }
    }

    pub fn restarts(&self) -> usize {
        self.changes[1..].iter().filter(|&&change| change == Change::Start).count()
    }

    /// Every board but the first of a try is a step.
    pub fn steps(&self) -> usize {
        self.changes.len() - 1 - self.restarts()
    }
}
