//! What a right program would have in common with the one that printed a run.

use super::course::{self, Course};
use super::measure::{CostMeasure, Count, Recounter, Sense};
use super::neighbours::Scanner;
use super::{Change, Intent, Reach, Rounded, Trace};
use crate::board::MoveKind;
use crate::solvers::hill_climbing::Choice;

/// Where only the moves are printed, a right run that is rejected so often in a row has ended.
const MOST_TRIES: usize = 20_000;
/// So many of the last lines show how a run cools.
const LAST_LINES: usize = 20;
/// A program may print one step so many times.
const MOST_PRINTS: usize = 4;

/// How many steps lie between two lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// As many as their numbers say, or else one.
    Steps,
    /// As many as it takes to make one move.
    Moves,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// Annealing. With no temperature, it is a climb by first choice.
    RandomNeighbour,
    Steepest,
    MinConflicts,
    Tabu,
}

/// One of the ways to be right that the run leaves open.
#[derive(Clone, Copy, PartialEq)]
pub struct Way {
    pub rule: Rule,
    pub moves: MoveKind,
    pub measure: CostMeasure,
    pub picks_attacked: bool,
    pub goes_sideways: bool,
    /// Whether it follows the printed temperatures, or takes them all for 0.
    pub is_heated: bool,
}

pub struct Program<'a> {
    pub trace: &'a Trace,
    pub changes: &'a [Change],
    pub intent: Intent,
    pub reach: Reach,
    pub pace: Pace,
    /// Never empty.
    pub ways: Vec<Way>,
    /// One for each board: the latest that was printed. Only annealing has any but 0.
    pub temperatures: Vec<Rounded>,
}

impl<'a> Program<'a> {
    pub fn new(scanner: &Scanner<'a>, course: &'a Course, intent: Intent) -> Self {
        let trace = scanner.trace;
        let changes = &course.changes;
        let mut program = Self {
            trace,
            changes,
            intent,
            reach: scanner.reach,
            pace: Pace::Moves,
            ways: ways(scanner, changes, intent),
            temperatures: temperatures(trace, intent),
        };
        if course.skips || course::rejects(changes) || program.cools_evenly() {
            program.pace = Pace::Steps;
        }
        program
    }

    /// The most steps that lead to a board from the one before it.
    pub fn steps_to(&self, at: usize) -> usize {
        match (self.changes[at], self.pace) {
            (Change::Start, _) | (Change::Same, Pace::Moves) => 0,
            (_, Pace::Moves) => MOST_TRIES.min(4 * self.trace.n * self.trace.n),
            (change, Pace::Steps) => match self.trace.counted(at) {
                Some(0) => usize::from(change != Change::Same || !self.may_be_printed_again(at)),
                counted => counted.map_or(1, |steps| steps as usize),
            },
        }
    }

    /// A count that stands still on a few lines may show one step several times. On more lines, it
    /// counts something else: the moves that were made, or an outer loop.
    fn may_be_printed_again(&self, at: usize) -> bool {
        let step = |at: usize| self.trace.printed[at].step;
        at.checked_sub(MOST_PRINTS).is_none_or(|earlier| step(earlier) != step(at))
    }

    /// How far T falls on each of the last lines, and how much of that may be rounding.
    pub fn last_falls(&self) -> Vec<(f32, f32)> {
        let fall =
            |pair: &[Rounded]| (pair[0].value - pair[1].value, pair[0].error + pair[1].error);
        let first = self.temperatures.len().saturating_sub(LAST_LINES + 1);
        self.temperatures[first..].windows(2).map(fall).collect()
    }

    /// Whether T falls by about as much on each of the last lines, so that no step is left out.
    pub fn cools_evenly(&self) -> bool {
        let falls = self.last_falls();
        let is_even = |pair: &[(f32, f32)]| {
            let [(before, one_error), (after, other_error)] = [pair[0], pair[1]];
            (after - before).abs() <= 0.3 * before + one_error + other_error
        };
        falls.len() == LAST_LINES
            && falls.iter().all(|&(fall, error)| fall > 4.0 * error)
            && falls.windows(2).all(is_even)
    }
}

fn temperatures(trace: &Trace, intent: Intent) -> Vec<Rounded> {
    let printed = || {
        let all = trace.printed.iter().map(|line| line.temperature);
        all.map(|temperature| temperature.filter(|_| intent == Intent::Annealing))
    };
    let mut latest = printed().flatten().next().unwrap_or(Rounded { value: 0.0, error: 0.0 });
    let fill = |temperature: Option<Rounded>| {
        latest = temperature.unwrap_or(latest);
        latest
    };
    printed().map(fill).collect()
}

fn ways(scanner: &Scanner, changes: &[Change], intent: Intent) -> Vec<Way> {
    let rules: &[Rule] = match intent {
        Intent::Climbing(Some(Choice::Steepest)) => &[Rule::Steepest],
        Intent::Climbing(None) if !course::rejects(changes) => {
            &[Rule::RandomNeighbour, Rule::Steepest]
        }
        Intent::Annealing | Intent::Climbing(_) => &[Rule::RandomNeighbour],
        Intent::MinConflicts => &[Rule::MinConflicts],
        Intent::Tabu => &[Rule::Tabu],
    };
    let picks: &[bool] = match intent {
        _ if moves_a_safe_queen(scanner.trace, changes) => &[false],
        Intent::MinConflicts => &[true],
        _ => &[false, true],
    };
    let is_heated = intent == Intent::Annealing;
    let goes_sideways =
        is_heated || course::moves(changes).any(|at| scanner.cost(at) == scanner.cost(at - 1));
    // A right run counts rightly, and min-conflicts may count attackers whatever it prints.
    let right = |measure: &CostMeasure| match measure.count {
        Count::Slipped(_) => CostMeasure { scale: measure.scale, ..CostMeasure::PAIRS },
        _ => CostMeasure { sense: Sense::Plain, ..*measure },
    };
    let attackers = (intent == Intent::MinConflicts).then_some(CostMeasure::PAIRS);
    let mut ways = Vec::new();
    for measure in scanner.measures.iter().map(right).chain(attackers) {
        for moves in scanner.kinds() {
            for &rule in rules {
                for &picks_attacked in picks {
                    let way =
                        Way { rule, moves, measure, picks_attacked, goes_sideways, is_heated };
                    if !ways.contains(&way) {
                        ways.push(way);
                    }
                }
            }
        }
    }
    ways
}

/// Whether a move on an unsolved board moves no queen that was attacked.
fn moves_a_safe_queen(trace: &Trace, changes: &[Change]) -> bool {
    let mut counter = Recounter::new(trace.n);
    course::moves(changes).any(|at| {
        counter.set(trace.board(at - 1));
        counter.pairs() > 0 && !trace.changed_rows(at).any(|row| counter.is_attacked(row))
    })
}
