//! The search landscape of one colour: every board, and where steepest descent takes it.
//!
//! Descent only goes down. So the boards are taken from the lowest cost up, and each one's fate is
//! the mean of the fates of its best neighbours, which are known by then.

mod space;
mod terrain;

use serde::Serialize;
use tsify::Tsify;

use crate::board::MoveKind;
use crate::problem::count_pairs;
use crate::work::{OutOfMemory, memory};
use space::Space;
use terrain::Valleys;
pub use terrain::{Terrain, Valley};

pub const SMALLEST: u32 = 4;
pub const LARGEST: u32 = 8;
/// With more boards than this, there are figures and no picture.
const MOST_DRAWN: usize = 50_000;
const MOST_NEIGHBOURS: usize = (LARGEST * (LARGEST - 1)) as usize;
/// Work, where passing over a board is 1: for scoring one, for following it down, and in a slice.
const TO_SCORE: usize = 10;
const TO_FOLLOW: usize = 200;
const IN_A_SLICE: usize = 30_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Figures {
    pub boards: u32,
    pub solutions: u32,
    /// Unsolved boards whose neighbours are all worse.
    pub minima: u32,
    /// Unsolved boards with no better neighbour, and at least one as good.
    pub plateaus: u32,
    /// The chance that steepest descent from a random board, with ties broken at random and no
    /// sideways move, ends on a solution.
    pub success: f64,
}

/// Works the landscape out, a slice at a time.
pub struct Surveyor {
    space: Space,
    costs: Vec<u8>,
    /// Each board's chance of ending on a solution.
    success: Vec<f32>,
    valleys: Option<Valleys>,
    /// The cost whose boards are being taken, the next board to look at, and how many are done.
    level: u8,
    next: usize,
    done: usize,
    figures: Figures,
}

impl Surveyor {
    /// `n` is from `SMALLEST` to `LARGEST`.
    pub fn new(n: u32, moves: MoveKind) -> Result<Self, OutOfMemory> {
        let space = Space::new(n, moves);
        let costs = memory::reserve(space.len())?;
        let success = memory::reserve(space.len())?;
        let valleys = has_picture(n, moves).then(|| Valleys::new(space));
        let figures = Figures { boards: space.len() as u32, ..Figures::default() };
        Ok(Self { space, costs, success, valleys, level: 0, next: 0, done: 0, figures })
    }

    /// Does a slice. True once all is done.
    pub fn advance(&mut self) -> bool {
        let boards = self.space.len();
        let mut work = 0;
        while work < IN_A_SLICE && self.done < boards {
            work += if self.costs.len() < boards { self.score_next() } else { self.take_next() };
        }
        self.done == boards
    }

    pub fn progress(&self) -> f64 {
        (TO_SCORE * self.costs.len()) as f64 / self.total_work()
            + self.done as f64 * TO_FOLLOW as f64 / self.total_work()
    }

    fn total_work(&self) -> f64 {
        self.space.len() as f64 * (TO_SCORE + TO_FOLLOW) as f64
    }

    /// These two return the work that they took.
    fn score_next(&mut self) -> usize {
        self.costs.push(count_pairs(self.space.board(self.costs.len()).columns()) as u8);
        self.success.push(0.0);
        TO_SCORE
    }

    fn take_next(&mut self) -> usize {
        let index = self.next;
        let level = self.level;
        self.next = (index + 1) % self.costs.len();
        self.level += u8::from(self.next == 0);
        if self.costs[index] != level {
            return 1;
        }
        let mut lowest = u8::MAX;
        let mut best = [0; MOST_NEIGHBOURS];
        let mut ties = 0;
        self.space.each_neighbour(index, |neighbour| {
            let cost = self.costs[neighbour];
            if cost < lowest {
                lowest = cost;
                ties = 0;
            }
            if cost == lowest {
                best[ties] = neighbour;
                ties += 1;
            }
        });
        let next = &best[..if lowest < level { ties } else { 0 }];
        self.success[index] = match next {
            [] => f32::from(level == 0),
            _ => next.iter().map(|&neighbour| self.success[neighbour]).sum::<f32>() / ties as f32,
        };
        self.figures.success += f64::from(self.success[index]) / self.costs.len() as f64;
        match (level, lowest.cmp(&level)) {
            (0, _) => self.figures.solutions += 1,
            (_, std::cmp::Ordering::Greater) => self.figures.minima += 1,
            (_, std::cmp::Ordering::Equal) => self.figures.plateaus += 1,
            (_, std::cmp::Ordering::Less) => {}
        }
        if let Some(valleys) = &mut self.valleys {
            valleys.add(index, level, next);
        }
        self.done += 1;
        TO_FOLLOW
    }

    /// The figures, and the terrain if there is a picture, once `advance` is done.
    pub fn finish(self) -> (Figures, Option<Terrain>) {
        (self.figures, self.valleys.map(|valleys| valleys.into_terrain(self.costs)))
    }
}

pub fn has_picture(n: u32, moves: MoveKind) -> bool {
    (SMALLEST..=LARGEST).contains(&n) && Space::new(n, moves).len() <= MOST_DRAWN
}

pub fn largest_drawn(moves: MoveKind) -> u32 {
    (SMALLEST..=LARGEST).rfind(|&n| has_picture(n, moves)).unwrap_or(SMALLEST)
}

#[cfg(test)]
mod tests {
    use super::*;
    use MoveKind::{Shift, Swap};

    fn survey(n: u32, moves: MoveKind) -> (Figures, Option<Terrain>) {
        let mut surveyor = Surveyor::new(n, moves).unwrap();
        while !surveyor.advance() {}
        surveyor.finish()
    }

    fn assert_figures(n: u32, moves: MoveKind, counts: [u32; 4], chance: f64) {
        let Figures { boards, solutions, minima, plateaus, success } = survey(n, moves).0;
        assert_eq!([boards, solutions, minima, plateaus], counts, "{n} {moves:?}");
        assert!((success - chance).abs() < 1e-6, "{n} {moves:?}: {success}");
    }

    #[test]
    fn the_figures_are_those_of_a_separate_enumeration() {
        assert_figures(4, Swap, [24, 2, 0, 0], 1.0);
        assert_figures(5, Swap, [120, 10, 0, 16], 0.8);
        assert_figures(6, Swap, [720, 4, 0, 68], 0.179042);
        assert_figures(8, Swap, [40_320, 92, 0, 832], 0.420781);
        assert_figures(4, Shift, [256, 2, 0, 16], 0.419320);
        assert_figures(6, Shift, [46_656, 4, 0, 530], 0.101827);
    }

    #[test]
    #[ignore = "slow: cargo test --release -- --ignored"]
    fn and_so_is_the_textbook_s_14_per_cent() {
        assert_figures(8, Shift, [16_777_216, 92, 28, 22_370], 0.140325);
    }

    #[test]
    fn the_valleys_fill_the_picture_and_those_with_a_solution_are_as_wide_as_success() {
        for (n, moves, kinds_of_solution) in [(6, Swap, 1), (8, Swap, 12), (5, Shift, 3)] {
            let (figures, terrain) = survey(n, moves);
            let valleys = terrain.unwrap().valleys;
            let solved = || valleys.iter().filter(|valley| valley.solved);
            let width = |valley: &Valley| valley.right - valley.left;
            assert!((valleys.iter().map(width).sum::<f64>() - 1.0).abs() < 1e-6);
            assert!((solved().map(width).sum::<f64>() - figures.success).abs() < 1e-6);
            assert_eq!(solved().count(), kinds_of_solution, "{n} {moves:?}");
        }
    }

    #[test]
    fn every_board_has_a_place_of_its_own() {
        let space = Space::new(6, Swap);
        let terrain = survey(6, Swap).1.unwrap();
        for board in (0..space.len()).map(|index| space.board(index)) {
            let (x, cost) = terrain.place(board.columns());
            assert_eq!(
                (&terrain.board_at(x)[..], u64::from(cost)),
                (board.columns(), count_pairs(board.columns()))
            );
        }
    }
}
