//! Local beam search (Russell and Norvig, chapter 4).
//!
//! Keep `width` boards. Score every neighbour of every one, and keep the `width` best of them all,
//! whichever board they came from, with no board twice.

use serde::Serialize;
use tsify::Tsify;

use super::{Limits, Parameters};
use crate::board::MoveKind;
use crate::search::member::Member;
use crate::search::population::{self, Breeder};
use crate::search::shortlist::Shortlist;
use crate::search::{Context, Decision, Patience, Solver};
use crate::work::{Dice, OutOfMemory};

struct BestOfAll {
    moves: MoveKind,
    best: Shortlist,
}

impl Breeder for BestOfAll {
    fn first_board(&self, n: u32, dice: &mut Dice) -> Vec<u32> {
        match self.moves {
            MoveKind::Swap => dice.permutation(n),
            MoveKind::Shift => dice.digits(n),
        }
    }

    fn breed(&mut self, turn: usize, beam: &[Member], cx: &mut Context) {
        self.best.offer_neighbours(&beam[turn], cx);
    }

    fn finish(&mut self, cx: &mut Context) -> (Vec<Member>, Decision) {
        let (beam, scored) = self.best.take(cx);
        let kept = beam.len() as u32;
        (beam, Decision::Beam { scored, kept })
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Beam {
    pub width: u32,
    pub moves: MoveKind,
}

impl Beam {
    pub const DEFAULT_WIDTH: u32 = 8;
}

impl Parameters for Beam {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        let Self { width, moves } = *self;
        let breeder = BestOfAll { moves, best: Shortlist::new(n, width, moves)? };
        Ok(population::solver(breeder, n, width, Some(Patience::new(20))))
    }

    fn keeps_several_boards(&self) -> bool {
        true
    }

    fn limits(&self, _: u32) -> Limits {
        Limits { largest: 200, max_steps: 100_000, bytes_a_row: 1000 }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::problem::{Forbidden, count_pairs};
    use crate::testing::{after_each_step, finish};

    fn neighbours(columns: &[u32], moves: MoveKind) -> Vec<Vec<u32>> {
        let n = columns.len();
        let pairs = (0..n).flat_map(|row| (0..n).map(move |target| (row, target)));
        let moved = pairs.filter_map(|(row, target)| {
            let mut moved = columns.to_vec();
            match moves {
                MoveKind::Swap if target < row => moved.swap(row, target),
                MoveKind::Swap => {}
                MoveKind::Shift => moved[row] = target as u32,
            }
            (moved != columns).then_some(moved)
        });
        moved.collect()
    }

    /// On small boards many parents share a neighbour, so a beam that allowed repeats would have some.
    #[test]
    fn a_beam_is_the_best_neighbours_with_no_board_twice() {
        let look = |solver: &dyn Solver| solver.details(&Forbidden::default()).population.to_vec();
        for moves in [MoveKind::Swap, MoveKind::Shift] {
            let mut checked = 0;
            for (n, width) in [(3, 100), (6, 8), (6, 30), (10, 4), (16, 20)] {
                let beams: Vec<_> =
                    after_each_step(&Beam { width, moves }, n, look).take(10).collect();
                for pair in beams.windows(2) {
                    let all = pair[0].iter().flat_map(|member| neighbours(&member.columns, moves));
                    let all: BTreeSet<_> = all.map(|board| (count_pairs(&board), board)).collect();
                    let kept: BTreeSet<_> =
                        pair[1].iter().map(|it| (it.pairs, it.columns.clone())).collect();
                    assert!(kept.len() == pair[1].len() && kept.is_subset(&all));
                    let best = all.iter().take(width as usize).map(|(cost, _)| *cost);
                    assert!(best.eq(pair[1].iter().map(|member| member.pairs)));
                    checked += 1;
                }
            }
            assert!(checked > 12, "{checked}");
        }
    }

    #[test]
    fn with_shifts_a_step_scores_each_other_square_of_each_board() {
        for (n, k) in [(8, 1), (14, 8), (20, 5), (50, 100)] {
            let text = format!("algorithm=beam move=shift white=none n={n} width={k} max-steps=2");
            let state = finish(&text).state();
            assert_eq!((state.steps, state.evaluations), (2, k + 2 * k * n * (n - 1)));
        }
    }
}
