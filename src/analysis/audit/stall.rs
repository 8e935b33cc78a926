//! The end of an unsolved run, in which it finds no new board. A right run can have one too, so it
//! is a mistake only where right runs get out, or stop.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::neighbours::Scanner;
use super::program::{Program, Way};
use super::walker::Walker;
use super::{Change, Intent, climbs, course};
use crate::solvers::hill_climbing::Choice;

/// A result may be printed a few times.
const SHORTEST: usize = 12;
/// A climb's limit on sideways moves is taken to be below this. The textbook's is 100.
const ENDLESS: usize = 300;
/// So many right runs try to get out of each third of a stall.
const RUNS: usize = 100;
/// A right run has to stay through all three less often than this.
const UNLIKELY: f64 = 2e-5;
const MOST_WORK: usize = 40_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stall {
    /// The index of the last new board.
    pub at: usize,
    pub steps: usize,
    /// How many different boards it has.
    pub boards: usize,
    /// Whether it stands still on a board that has a better neighbour.
    pub could_improve: bool,
    pub right_runs: Exit,
}

/// What right runs do there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    GetOut,
    Stop,
    MayStay,
}

pub fn find(program: &Program, scanner: &mut Scanner) -> Option<Stall> {
    let trace = program.trace;
    let last = trace.len() - 1;
    let start = program.changes.iter().rposition(|&change| change == Change::Start)?;
    let mut seen = HashSet::new();
    let at = (start..=last).filter(|&at| seen.insert(trace.board(at))).max()?;
    let steps = last - at;
    let boards = (at..=last).map(|at| trace.board(at)).collect::<HashSet<_>>().len();
    if scanner.is_solved(last) || steps < SHORTEST.max(4 * boards) {
        return None;
    }
    let could_improve = boards == 1 && scanner.improvement(last).is_some();
    let mut work = 0;
    let mut is_unlikely = |way: &Way| {
        let third = |index| at + index * (steps / 3)..=at + (index + 1) * (steps / 3);
        let chance = |index| chance_to_stay(program, *way, third(index), &seen, &mut work);
        (0..3).map(chance).product::<f64>() < UNLIKELY
    };
    let is_endless = if boards == 1 { !could_improve } else { steps >= ENDLESS };
    let right_runs = if program.ways.iter().all(&mut is_unlikely) {
        Exit::GetOut
    } else if is_endless && knows_a_dead_end(program, scanner) {
        Exit::Stop
    } else {
        Exit::MayStay
    };
    Some(Stall { at, steps, boards, could_improve, right_runs })
}

/// About how likely a right run is to find no new board along these lines. In doubt it says 1.
fn chance_to_stay(
    program: &Program,
    way: Way,
    lines: RangeInclusive<usize>,
    seen: &HashSet<&[u16]>,
    work: &mut usize,
) -> f64 {
    let (first, last) = lines.into_inner();
    // Its sideways moves may be used up. Too few moves uphill are a finding of their own.
    let goes_sideways = program.changes[first + 1..=last].iter().any(|change| change.is_move());
    let way = Way { goes_sideways, is_heated: false, ..way };
    let mut stayed = 0;
    for run in 0..RUNS {
        let mut walker = Walker::new(program, way, first + run);
        walker.start_at(first);
        let work_left = MOST_WORK.saturating_sub(*work);
        let stays = (first + 1..=last).all(|at| {
            walker.follow(at, work_left);
            seen.contains(walker.columns())
        });
        *work += walker.work;
        stayed += usize::from(stays);
        if stayed > RUNS / 5 {
            return 1.0;
        }
    }
    (stayed + 1) as f64 / (RUNS + 1) as f64
}

/// Whether it is a climb that looks at all neighbours. One that tries them at random cannot know.
fn knows_a_dead_end(program: &Program, scanner: &mut Scanner) -> bool {
    let changes = program.changes;
    let is_try = |pair: &[Change]| pair[0] == Change::Same && pair[1].is_move();
    let always_moves = course::moves(changes).count() >= 3 && !changes.windows(2).any(is_try);
    match program.intent {
        Intent::Climbing(Some(Choice::Steepest)) => true,
        Intent::Climbing(Some(Choice::Stochastic)) => always_moves,
        Intent::Climbing(None) => always_moves && climbs::not_steepest(scanner, changes).is_none(),
        _ => false,
    }
}
