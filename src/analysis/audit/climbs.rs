//! Judges the choices of hill climbing and of min-conflicts.

use super::course::moves;
use super::measure::CostMeasure;
use super::neighbours::{Among, Scanner};
use super::{Change, Finding, Mistake};

/// After so many level moves in a row, a climb may have met its own limit on them.
const MANY_SIDEWAYS: usize = 10;

pub fn uphill(scanner: &Scanner, changes: &[Change]) -> Option<Finding> {
    let mistake =
        |at| (at, Mistake::Uphill { before: scanner.cost(at - 1), after: scanner.cost(at) });
    Finding::group(moves(changes).filter(|&at| scanner.is_uphill(at)).map(mistake))
}

pub fn stopped_early(scanner: &mut Scanner, changes: &[Change]) -> Option<Finding> {
    let is_level = |at: usize| scanner.cost(at) == scanner.cost(at - 1);
    let gives_up = |&at: &usize| {
        let last_moves = (0..=at).rev().take_while(|&at| changes[at].is_step());
        let sideways =
            last_moves.filter(|&at| changes[at].is_move()).take_while(|&at| is_level(at));
        changes.get(at + 1).is_none_or(|&next| next == Change::Start)
            && !scanner.trace.printed[at].ran_out
            && !scanner.is_solved(at)
            && sideways.count() < MANY_SIDEWAYS
    };
    let ends: Vec<_> = (0..changes.len()).filter(gives_up).collect();
    let stride = scanner.stride(ends.len(), scanner.trace.n);
    Finding::group(ends.into_iter().step_by(stride).filter_map(|at| {
        let better = scanner.improvement(at)?;
        Some((at, Mistake::StoppedEarly { cost: scanner.cost(at), better }))
    }))
}

/// A move uphill is a finding of its own, and is left out here.
pub fn not_steepest(scanner: &mut Scanner, changes: &[Change]) -> Option<Finding> {
    let stride = scanner.stride(moves(changes).count(), scanner.trace.n);
    Finding::group(moves(changes).step_by(stride).filter_map(|at| {
        let better = scanner
            .better(at - 1, at, scanner.all, scanner.measures)
            .filter(|_| !scanner.is_uphill(at))?;
        Some((at, Mistake::NotBest { taken: scanner.cost(at), better }))
    }))
}

/// Only the moved queen's other squares count. In a swap, either queen may be the chosen one.
pub fn not_fewest(scanner: &mut Scanner, changes: &[Change]) -> Option<Finding> {
    let trace = scanner.trace;
    let own = scanner.measures;
    let stride = scanner.stride(moves(changes).count(), 4);
    Finding::group(moves(changes).step_by(stride).filter_map(|at| {
        let mut better = None;
        for row in trace.changed_rows(at) {
            let among = Among { row: Some(row), ..scanner.all };
            // Whatever it prints as the cost, the rule may count the queen's attackers.
            scanner.better(at - 1, at, among, &[CostMeasure::PAIRS])?;
            better = Some(scanner.better(at - 1, at, among, own)?);
        }
        Some((at, Mistake::NotBest { taken: scanner.cost(at), better: better? }))
    }))
}
