//! The search landscape of one colour: every board, where steepest descent takes it, and how high a
//! search has to go to get from one to another.
//!
//! Descent only goes down. So the boards are taken from the lowest cost up, and each one's fate is
//! the mean of the fates of its best neighbours, which are known by then.

mod parts;
mod space;
mod terrain;
#[cfg(test)]
mod tests;

use serde::Serialize;
use tsify::Tsify;

use crate::board::MoveKind;
use crate::problem::count_pairs;
use crate::work::{OutOfMemory, memory};
use parts::{Joiner, Member};
use space::Space;
pub use terrain::{CEILING, Floor, Terrain};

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
    /// Only for a picture.
    joiner: Option<Joiner>,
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
        let costs = memory::reserve(space.boards())?;
        let success = memory::reserve(space.boards())?;
        let joiner = has_picture(n, moves).then(|| Joiner::new(space.boards()));
        let figures = Figures { boards: space.boards() as u32, ..Figures::default() };
        Ok(Self { space, costs, success, joiner, level: 0, next: 0, done: 0, figures })
    }

    /// Does a slice. True once all is done.
    pub fn advance(&mut self) -> bool {
        let boards = self.space.boards();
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
        self.space.boards() as f64 * (TO_SCORE + TO_FOLLOW) as f64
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
        if let Some(joiner) = &mut self.joiner {
            let below = next.get(index % ties).copied();
            joiner.rise_to(level.min(CEILING));
            joiner.add(Member { index, below });
            self.space.each_neighbour(index, |neighbour| {
                if self.costs[neighbour] <= level {
                    joiner.join(index, neighbour);
                }
            });
        }
        self.done += 1;
        TO_FOLLOW
    }

    /// The figures, and the terrain if there is a picture, once `advance` is done.
    pub fn finish(self) -> (Figures, Option<Terrain>) {
        (self.figures, self.joiner.map(|joiner| Terrain::new(self.space, self.costs, joiner)))
    }
}

pub fn has_picture(n: u32, moves: MoveKind) -> bool {
    (SMALLEST..=LARGEST).contains(&n) && Space::new(n, moves).boards() <= MOST_DRAWN
}

pub fn largest_drawn(moves: MoveKind) -> u32 {
    (SMALLEST..=LARGEST).rfind(|&n| has_picture(n, moves)).unwrap_or(SMALLEST)
}
