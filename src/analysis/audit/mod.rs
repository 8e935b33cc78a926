//! Audits the run that somebody else's program has printed: are its costs right, is each step a
//! move, and does it choose as its algorithm should? It is then set beside right runs.
//!
//! A false alarm is worse than a miss. So where a run leaves something open, such as its measure of
//! cost, a finding has to hold whichever way it is meant.

mod climbs;
mod costs;
mod course;
mod endings;
mod heat;
mod measure;
mod neighbours;
mod program;
mod reversal;
mod right_runs;
mod stall;
mod trace;
mod walker;

use crate::board::MoveKind;
use crate::solvers::hill_climbing::Choice;
pub use costs::{CostCheck, Lag};
use course::Course;
pub use course::{Change, jump_share};
pub use heat::{HeatCheck, Period};
pub use measure::{CostMeasure, Count, Slip};
use neighbours::Scanner;
pub use neighbours::{Better, Reach};
use program::Program;
pub use right_runs::{BandPoint, RightRuns};
pub use stall::{Exit, Stall};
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
    WrongCost {
        printed: f32,
        recount: i32,
        slip: Option<Slip>,
    },
    NotAMove {
        queens: usize,
    },
    Uphill {
        before: i32,
        after: i32,
    },
    NotBest {
        taken: i32,
        better: Better,
    },
    StoppedEarly {
        cost: i32,
        better: Better,
    },
    TooCold(Period),
    TooHot(Period),
    Stuck(Stall),
    /// Up to the board `last`: its mean attacking pairs, and the highest mean of a right run. It
    /// `is_reversed` if its moves show a reversed sign, or it stays far above a random board.
    OffCourse {
        last: usize,
        mean: f64,
        highest: f64,
        is_reversed: bool,
    },
    /// One more attacking pair adds `rise` to its cost.
    StaysHot {
        coldest: f32,
        rise: f32,
    },
    /// The queen moves at least `fewest` times in a right run.
    UnmovedQueen {
        row: usize,
        fewest: u32,
    },
    /// With no printed cost, the claim is made in words.
    FalseSuccess {
        printed: Option<i32>,
        pairs: i32,
    },
}

impl Mistake {
    /// Whether a rule that refuses better boards would give it too.
    fn may_be_symptom(self) -> bool {
        matches!(self, Self::TooCold(_) | Self::TooHot(_) | Self::StoppedEarly { .. })
    }

    fn refuses_better_boards(self) -> bool {
        matches!(
            self,
            Self::OffCourse { is_reversed: true, .. }
                | Self::Stuck(Stall { could_improve: true, .. })
        )
    }
}

/// A mistake, where it first shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub mistake: Mistake,
    /// The index of its board.
    pub at: usize,
    /// Those of the boards where it comes again.
    pub repeats: Vec<usize>,
}

impl Finding {
    fn once(at: usize, mistake: Mistake) -> Self {
        Self { mistake, at, repeats: Vec::new() }
    }

    /// One finding for all the places of one mistake.
    fn group(mut places: impl Iterator<Item = (usize, Mistake)>) -> Option<Self> {
        let (at, mistake) = places.next()?;
        Some(Self { mistake, at, repeats: places.map(|(at, _)| at).collect() })
    }
}

pub struct Audit {
    pub course: Course,
    pub reach: Reach,
    pub solved: bool,
    /// Whether its last line repeats the board as a result, without the steps' number or cost.
    ends_with_result: bool,
    /// Whether it is a climb that ends where no neighbour is better.
    pub is_at_dead_end: bool,
    pub costs: CostCheck,
    /// What the program is meant to be, or is taken for.
    pub intent: Option<Intent>,
    /// The same, but None if the run does not show its choices.
    pub judged: Option<Intent>,
    pub heat: Option<HeatCheck>,
    /// Whether there were too many neighbours to look at for every step.
    pub sampled: bool,
    /// In the order of the text.
    pub findings: Vec<Finding>,
    /// A first-choice climb that stopped early, which is no mistake.
    pub remark: Option<Finding>,
    /// An end without new boards, which right runs may have too.
    pub stall: Option<Stall>,
    pub right_runs: Option<RightRuns>,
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
        let Course { moves, is_kind_open, likely_reach, sure_reach, .. } = course;
        let first_half = |share| progress(0.5 * share);
        let scanner = |measures, reach| {
            Scanner::new(trace, &tallies, measures, moves, is_kind_open, reach, &first_half)
        };
        // A short run can fit an unusual measure, or make only short moves, by chance. So that reading
        // is believed only if it leaves no finding.
        let mut chosen = scanner(&kindest.measures, likely_reach);
        let mut audit = Self::judge(&mut chosen, course.clone(), &kindest, intent);
        if !audit.findings.is_empty() && (stricter.is_some() || sure_reach != likely_reach) {
            let costs = stricter.as_ref().unwrap_or(&kindest);
            chosen = scanner(&costs.measures, sure_reach);
            audit = Self::judge(&mut chosen, course, costs, intent);
        }
        if let Some(intent) = intent.filter(|&intent| audit.can_be_followed(trace, intent)) {
            audit.compare(&mut chosen, intent, &|share| progress(0.5 + 0.5 * share));
        }
        // A climb stops after the move of the same line.
        audit
            .findings
            .sort_by_key(|it| (it.at, matches!(it.mistake, Mistake::StoppedEarly { .. })));
        audit
    }

    fn judge(
        scanner: &mut Scanner,
        mut course: Course,
        costs: &costs::Fit,
        intent: Option<Intent>,
    ) -> Self {
        course.explain_jumps(scanner, intent);
        let trace = scanner.trace;
        let judged = intent.filter(|_| course.shows_moves() && costs.check != CostCheck::Unknown);
        let findings = [
            costs.finding.clone(),
            course.not_a_move(trace),
            endings::false_success(trace, scanner.tallies, costs.check, course.possible_moves()),
        ];
        let last = trace.len() - 1;
        let loses_label = |before: Printed, after: Printed| {
            (before.step.is_some() && after.step.is_none())
                || (before.cost.is_some() && after.cost.is_none())
        };
        let ends_with_result = course.changes[last] == Change::Same
            && loses_label(trace.printed[last - 1], trace.printed[last]);
        let mut audit = Self {
            course,
            reach: scanner.reach,
            solved: scanner.is_solved(last),
            ends_with_result,
            is_at_dead_end: false,
            costs: costs.check,
            intent,
            judged,
            heat: None,
            sampled: false,
            findings: findings.into_iter().flatten().collect(),
            remark: None,
            stall: None,
            right_runs: None,
        };
        match judged {
            Some(Intent::Annealing) => audit.judge_annealing(scanner),
            Some(Intent::Climbing(choice)) => audit.judge_climb(scanner, choice),
            Some(Intent::MinConflicts) => {
                audit.findings.extend(climbs::not_fewest(scanner, &audit.course.changes));
            }
            Some(Intent::Tabu) | None => {}
        }
        audit.sampled = scanner.has_sampled;
        audit
    }

    fn judge_annealing(&mut self, scanner: &mut Scanner) {
        if self.course.is_mixed || self.costs == CostCheck::Fractions {
            self.heat = Some(HeatCheck::Unknown);
            return;
        }
        let (check, finding) = heat::judge(scanner, &self.course.changes);
        self.heat = Some(check);
        self.findings.extend(finding);
    }

    fn judge_climb(&mut self, scanner: &mut Scanner, choice: Option<Choice>) {
        let changes = &self.course.changes;
        self.findings.extend(climbs::uphill(scanner, changes));
        // A climb that rejects some tries takes the first that will do.
        let is_first = match choice {
            Some(Choice::First) => true,
            Some(Choice::Steepest) => false,
            Some(Choice::Stochastic) => self.course.skips,
            None => self.course.skips || course::rejects(changes),
        };
        let stopped = climbs::stopped_early(scanner, changes);
        if is_first {
            self.remark = stopped;
        } else {
            self.findings.extend(stopped);
        }
        if choice == Some(Choice::Steepest) {
            self.findings.extend(climbs::not_steepest(scanner, changes));
        }
        self.is_at_dead_end = matches!(self.costs, CostCheck::Recounted { .. })
            && scanner.improvement(changes.len() - 1).is_none();
    }

    /// Whether the run says enough for right runs to keep step with it.
    fn can_be_followed(&self, trace: &Trace, intent: Intent) -> bool {
        let Course { skips, has_gaps, is_mixed, redraws, .. } = self.course;
        let is_known = match intent {
            Intent::Annealing => {
                let has_steps = skips || !has_gaps;
                has_steps && trace.has_temperatures() && self.costs != CostCheck::Fractions
            }
            _ => !has_gaps,
        };
        is_known && !is_mixed && !redraws && self.costs != CostCheck::Unknown
    }

    /// Any mistake takes a run away from right runs. So that is a finding only where no other
    /// finding explains it.
    fn compare(&mut self, scanner: &mut Scanner, intent: Intent, progress: &dyn Fn(f64)) {
        let program = Program::new(scanner, &self.course, intent);
        self.right_runs = RightRuns::new(&program, progress);
        if intent == Intent::Tabu || !self.findings.iter().all(|it| it.mistake.may_be_symptom()) {
            return;
        }
        let right_runs = self.right_runs.as_ref();
        let is_annealing = intent == Intent::Annealing;
        let is_reversed = self.looks_reversed();
        let mut found = Vec::new();
        if is_annealing && let Some(right_runs) = right_runs {
            found.extend(right_runs.off_course(&program, scanner.tallies, is_reversed));
        }
        if self.course.has_gaps {
            // Moves that are not seen may be short ones, which leave a right run higher up.
            found.retain(|it: &Finding| it.mistake.refuses_better_boards());
        } else {
            match stall::find(&program, scanner) {
                Some(stall) if stall.right_runs == Exit::MayStay => self.stall = Some(stall),
                stall => found.extend(stall.map(|it| Finding::once(it.at, Mistake::Stuck(it)))),
            }
            found.extend(right_runs.and_then(|it| it.unmoved_queen(&program)));
        }
        // Cooling would not mend a rule that may be reversed.
        if is_annealing && !is_reversed {
            found.extend(endings::stays_hot(&program, scanner.tallies, self.course.has_gaps));
        }
        if let Some(cause) = found.iter().find(|it| it.mistake.refuses_better_boards()) {
            self.findings = vec![cause.clone()];
        } else if self.findings.is_empty() {
            self.findings.extend(found.into_iter().next());
        }
    }

    /// Whether both its costs and its choice of moves were judged.
    pub fn is_complete(&self) -> bool {
        let are_moves_judged = match self.judged {
            Some(Intent::Annealing) => {
                matches!(self.heat, Some(HeatCheck::Judged { is_reversed: false, .. }))
            }
            Some(Intent::Climbing(_) | Intent::MinConflicts) => self.has_moves(),
            Some(Intent::Tabu) | None => false,
        };
        are_moves_judged && self.has_enough_costs()
    }

    /// Whether the costs of half its boards or more were recounted.
    pub fn has_enough_costs(&self) -> bool {
        matches!(self.costs, CostCheck::Recounted { costs, .. } if 2 * costs >= self.course.changes.len())
    }

    pub fn looks_reversed(&self) -> bool {
        matches!(self.heat, Some(HeatCheck::Judged { is_reversed: true, .. }))
    }

    pub fn has_moves(&self) -> bool {
        self.course.changes.iter().any(|change| change.is_move())
    }

    pub fn restarts(&self) -> usize {
        self.course.changes[1..].iter().filter(|&&change| change == Change::Start).count()
    }

    /// Every board is a step, but the first of a try and a result.
    pub fn steps(&self) -> usize {
        self.course.changes.len() - 1 - self.restarts() - usize::from(self.ends_with_result)
    }
}
