//! Tabu search (Glover, 1986).
//!
//! Always move to the best allowed neighbour, even uphill. A square that a queen has left is tabu
//! for `tenure` steps. A move onto one is allowed only if it beats the best board of this try, which
//! is called aspiration.

use serde::Serialize;
use tsify::Tsify;

use super::{Advice, Limits, Parameters};
use crate::search::local::{self, Rule, Ruling};
use crate::search::tabu_list::TabuList;
use crate::search::{
    Best, Decision, Neighbour, Patience, Paused, Proposer, Scope, Search, Setback, Solver, Walk,
};
use crate::work::OutOfMemory;

struct TabuSearch {
    list: TabuList,
    lowest: u64,
    patience: Patience,
}

impl Rule for TabuSearch {
    fn step(&mut self, search: &mut Search) -> Result<Ruling, Paused> {
        let lowest = self.lowest.min(search.board().cost());
        let best = search.best_allowed(Scope::All, |board, Neighbour { step, delta }| {
            let aspires = board.cost().wrapping_add_signed(delta) < lowest;
            (aspires || !self.list.bars(step, board)).then_some(delta)
        })?;
        let Some(Best { neighbour, .. }) = best else {
            self.list.advance([]);
            return Ok(Ruling::Wait(Decision::AllTabu));
        };
        let board = search.board();
        let decision = match self.list.bars(neighbour.step, board) {
            true => Decision::Aspiration { lowest },
            false => Decision::NotTabu { tenure: self.list.tenure },
        };
        self.list.advance(board.hops(neighbour.step).map(|hop| hop.from));
        self.lowest = lowest.min(board.cost().wrapping_add_signed(neighbour.delta));
        Ok(Ruling::Take(neighbour, decision))
    }

    fn stalls(&mut self, cost: u64) -> Option<Setback> {
        self.patience.runs_out(cost).then_some(Setback::Stalled)
    }

    fn restart(&mut self) {
        self.list.clear();
        self.lowest = u64::MAX;
        self.patience.renew();
    }

    fn tabu_list(&self) -> Option<&TabuList> {
        Some(&self.list)
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Tabu {
    pub tenure: u64,
    pub walk: Walk,
}

impl Tabu {
    pub fn default_tenure(n: u32) -> u64 {
        u64::from(n / 2).clamp(2, 10)
    }
}

impl Parameters for Tabu {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        let list = TabuList::new(n, self.tenure);
        let patience = Patience::new(100 + 10 * u64::from(n));
        local::solver(
            TabuSearch { list, lowest: u64::MAX, patience },
            n,
            &self.walk,
            Proposer::AnyQueen,
        )
    }

    fn limits(&self, n: u32) -> Limits {
        let limits = Limits::of_walk(&self.walk, 500, Limits::scans(n, 1_000_000));
        // The list has a number for each square.
        Limits { bytes_a_row: limits.bytes_a_row + 8 * n.min(limits.largest), ..limits }
    }

    fn advice(&self, n: u32) -> Option<Advice> {
        Advice::for_scans(&self.walk, n)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::MoveKind;
    use crate::problem::count_pairs;
    use crate::search::{Scoring, Start};
    use crate::testing::boards_after_each_step;

    /// Follows a search with a tabu list of the test's own. Returns how many moves aspired, and how
    /// many went back to a square at the first step that allowed it.
    fn follow(n: u32, tenure: usize) -> (u32, u32) {
        let walk =
            Walk { moves: MoveKind::Shift, start: Start::Random, scoring: Scoring::Incremental };
        let tabu = Tabu { tenure: tenure as u64, walk };
        let boards: Vec<_> = boards_after_each_step(&tabu, n).take(100).collect();
        let mut aspired = 0;
        let mut returned = 0;
        for step in 1..boards.len() {
            let before = &boards[step - 1];
            let after = &boards[step];
            let left_at = |row: usize, column: u32| {
                (1..step).rfind(|&at| boards[at - 1][row] == column && boards[at][row] != column)
            };
            let is_tabu = |row, column| left_at(row, column).is_some_and(|at| step - at <= tenure);
            let cost = |row: usize, column: u32| {
                let mut columns = before.clone();
                columns[row] = column;
                count_pairs(&columns)
            };
            let lowest = boards[..step].iter().map(|columns| count_pairs(columns)).min().unwrap();
            let moves = (0..n as usize).flat_map(|row| (0..n).map(move |column| (row, column)));
            let allowed: Vec<_> = moves
                .filter(|&(row, column)| before[row] != column)
                .filter(|&(row, column)| !is_tabu(row, column) || cost(row, column) < lowest)
                .collect();
            let Some(row) = (0..n as usize).find(|&row| before[row] != after[row]) else {
                assert_eq!(allowed, []);
                continue;
            };
            assert!(allowed.contains(&(row, after[row])), "step {step} is tabu");
            let best = allowed.iter().map(|&(row, column)| cost(row, column)).min();
            assert_eq!(Some(count_pairs(after)), best, "step {step}");
            aspired += u32::from(is_tabu(row, after[row]));
            returned += u32::from(left_at(row, after[row]) == step.checked_sub(tenure + 1));
        }
        (aspired, returned)
    }

    #[test]
    fn a_square_is_tabu_for_exactly_its_tenure() {
        for tenure in [0, 1, 3, 7] {
            assert!((3..9).map(|n| follow(n, tenure).1).sum::<u32>() > 0, "{tenure}");
        }
    }

    #[test]
    fn a_tabu_move_is_made_if_it_beats_the_best_board() {
        assert!((6..24).map(|n| follow(n, 1000).0).sum::<u32>() > 0);
    }
}
