//! Two ways to end badly: with a claim of success that is false, and while it is still hot.

use super::costs::CostCheck;
use super::measure::{CostMeasure, Count, PairCounts, Recounter};
use super::program::Program;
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

/// The lines that call their board a solution, though it is none: in words, or by its cost.
/// A cost may be that of the board before or after, so then the board must not be one move from a
/// solution either.
pub fn false_success(
    trace: &Trace,
    tallies: &[PairCounts],
    costs: CostCheck,
    kinds: &[MoveKind],
) -> Option<Finding> {
    let measure = match costs {
        CostCheck::Recounted { measure, .. } => Some(measure),
        CostCheck::Unknown => Some(CostMeasure::PAIRS),
        CostCheck::Absent | CostCheck::Fractions => None,
    };
    let of_solution = measure.map(|it| it.printed(&PairCounts::default(), trace.n));
    let mut counter = Recounter::new(trace.n);
    let unsolved = (0..trace.len()).filter(|&at| tallies[at].pairs() > 0);
    Finding::group(unsolved.filter_map(|at| {
        let line = trace.printed[at];
        let printed = of_solution.filter(|&cost| {
            line.cost == Some(cost as f32) && !is_nearly_solved(&mut counter, trace, at, kinds)
        });
        let mistake = Mistake::FalseSuccess { printed, pairs: tallies[at].pairs() };
        (printed.is_some() || line.claims_solution).then_some((at, mistake))
    }))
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
    let ends_nearly_solved = || is_nearly_solved(&mut Recounter::new(trace.n), trace, last, &kinds);
    if !ran_out && (has_gaps || ends_nearly_solved()) {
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
    let rise = program.ways.iter().map(|way| smallest_rise(way.measure)).reduce(f32::max)?;
    let mistake = Mistake::StaysHot { coldest: coldest.value, rise };
    (at_the_end > hot * rise).then(|| Finding::once(last, mistake))
}

/// What one more attacking pair can add to the cost.
fn smallest_rise(measure: CostMeasure) -> f32 {
    if measure.count == Count::AttackedQueens { 2.0 } else { measure.scale as f32 }
}
