//! Local beam search (Russell and Norvig, chapter 4).
//!
//! Keep `width` boards. Score every neighbour of every one, and keep the `width` best of them all,
//! whichever board they came from, with no board twice.

use serde::Serialize;
use tsify::Tsify;

use super::{Limits, Parameters};
use crate::search::member::Member;
use crate::search::population::{self, Breeder};
use crate::search::shortlist::Shortlist;
use crate::search::{Context, Decision, Patience, Solver};
use crate::work::OutOfMemory;

struct BestOfAll(Shortlist);

impl Breeder for BestOfAll {
    fn breed(&mut self, turn: usize, beam: &[Member], cx: &mut Context) {
        self.0.offer_neighbours(&beam[turn], cx);
    }

    fn finish(&mut self, cx: &mut Context) -> (Vec<Member>, Decision) {
        let (beam, scored) = self.0.take(cx);
        let kept = beam.len() as u32;
        (beam, Decision::Beam { scored, kept })
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Beam {
    pub width: u32,
}

impl Beam {
    pub const DEFAULT_WIDTH: u32 = 8;
}

impl Parameters for Beam {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        let breeder = BestOfAll(Shortlist::new(n, self.width)?);
        Ok(population::solver(breeder, n, self.width, Patience::new(20)))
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
    use crate::testing::after_each_step;

    /// On small boards many parents share a neighbour, so a beam that allowed repeats would have some.
    #[test]
    fn a_beam_is_the_best_neighbours_with_no_board_twice() {
        let mut checked = 0;
        for (n, width) in [(3, 100), (6, 8), (6, 30), (10, 4), (16, 20)] {
            let look =
                |solver: &dyn Solver| solver.details(&Forbidden::default()).population.to_vec();
            let beams: Vec<_> = after_each_step(&Beam { width }, n, look).take(10).collect();
            for pair in beams.windows(2) {
                let mut neighbours = BTreeSet::new();
                for Member { columns, .. } in &pair[0] {
                    for (row, other) in
                        (0..n as usize).flat_map(|row| (0..row).map(move |other| (row, other)))
                    {
                        let mut columns = columns.clone();
                        columns.swap(row, other);
                        neighbours.insert((count_pairs(&columns), columns));
                    }
                }
                let kept: BTreeSet<_> =
                    pair[1].iter().map(|it| (it.pairs, it.columns.clone())).collect();
                assert!(kept.len() == pair[1].len() && kept.is_subset(&neighbours));
                let best = neighbours.iter().take(width as usize).map(|(cost, _)| *cost);
                assert!(best.eq(pair[1].iter().map(|member| member.pairs)));
                checked += 1;
            }
        }
        assert!(checked > 12, "{checked}");
    }
}
