//! Two ways to end badly: with a claim of success that is false, and while it is still hot.

use super::measure::{CostMeasure, Count, PairCounts, Recounter};
use super::program::{Program, Way};
use super::{Finding, Mistake, Trace};
use crate::board::MoveKind;

/// One move cannot free more queens than this.
const MOST_FREED: usize = 8;
/// At this T, one in four of the smallest moves uphill is still taken.
const HOT: f32 = 0.75;
/// A run whose steps ran out may have been cut short on purpose, so it has to be hotter.
const HOT_WHEN_CUT_SHORT: f32 = 2.0;
const FEWEST_BOARDS: usize = 20;
/// A program that does not print its rejected steps may go on unseen for about so many lines.
const UNSEEN_LINES: f32 = 20.0;

/// The lines with the cost of a solution, whose board is none. It may be the cost of the board
/// before or after, so that board must not be one move from a solution either.
pub fn false_success(
    trace: &Trace,
    tallies: &[PairCounts],
    measure: CostMeasure,
    kinds: &[MoveKind],
) -> Option<Finding> {
    let printed = measure.printed(&PairCounts::default(), trace.n);
    let mut counter = Recounter::new(trace.n);
    let is_false = |&at: &usize| {
        trace.printed[at].cost == Some(printed as f32)
            && tallies[at].pairs() > 0
            && !is_nearly_solved(&mut counter, trace, at, kinds)
    };
    let fault = |at: usize| (at, Mistake::FalseSuccess { printed, pairs: tallies[at].pairs() });
    Finding::group((0..trace.len()).filter(is_false).map(fault))
}

/// Whether one move solves a board, whichever number the program counts from.
fn is_nearly_solved(counter: &mut Recounter, trace: &Trace, at: usize, kinds: &[MoveKind]) -> bool {
    (0..=u16::from(trace.is_base_open)).any(|offset| {
        let board: Vec<_> = trace.board(at).iter().map(|column| column + offset).collect();
        is_one_move_from_solved(counter, &board, kinds)
    })
}

fn is_one_move_from_solved(counter: &mut Recounter, board: &[u16], kinds: &[MoveKind]) -> bool {
    counter.set(board);
    let attacked: Vec<_> = (0..board.len()).filter(|&row| counter.is_attacked(row)).collect();
    let mut solves = |hops: &[(usize, u16)]| {
        hops.iter().for_each(|&(row, column)| counter.shift(row, column));
        let pairs = counter.pairs();
        hops.iter().for_each(|&(row, _)| counter.shift(row, board[row]));
        pairs == 0
    };
    attacked.len() <= MOST_FREED
        && attacked.iter().any(|&row| {
            (0..board.len()).any(|target| {
                kinds.iter().any(|kind| match kind {
                    MoveKind::Shift => solves(&[(row, target as u16)]),
                    MoveKind::Swap => solves(&[(row, board[target]), (target, board[row])]),
                })
            })
        })
}

/// Annealing that never meets a solution, and never gets cold.
pub fn stays_hot(program: &Program, tallies: &[PairCounts], has_gaps: bool) -> Option<Finding> {
    let Program { trace, temperatures, .. } = program;
    let last = trace.len() - 1;
    if trace.len() < FEWEST_BOARDS || tallies.iter().any(|tally| tally.pairs() == 0) {
        return None;
    }
    // A program may stop on a solution that it does not print.
    let ran_out = trace.printed[last].ran_out;
    let kinds = [program.ways[0].moves];
    if !ran_out && (has_gaps || is_nearly_solved(&mut Recounter::new(trace.n), trace, last, &kinds))
    {
        return None;
    }
    let coldest = temperatures.iter().min_by(|one, other| one.value.total_cmp(&other.value))?;
    let falls = program.last_falls();
    let fall = falls.iter().map(|&(fall, _)| fall.max(0.0)).sum::<f32>() / falls.len() as f32;
    let unseen_lines = if program.cools_evenly() { 1.0 } else { UNSEEN_LINES };
    // It is taken to cool geometrically.
    let ratio = coldest.value / (coldest.value + fall);
    let at_the_end = coldest.lowest() as f32 * libm::powf(ratio, unseen_lines);
    let hot = if ran_out { HOT_WHEN_CUT_SHORT } else { HOT };
    let is_hot = |way: &Way| at_the_end > hot * smallest_rise(way.measure);
    let fault = Mistake::StaysHot { coldest: coldest.value };
    program.ways.iter().all(is_hot).then(|| Finding::once(last, fault))
}

/// What one more attacking pair can add to the cost.
fn smallest_rise(measure: CostMeasure) -> f32 {
    if measure.count == Count::AttackedQueens { 2.0 } else { measure.scale as f32 }
}
