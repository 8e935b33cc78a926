//! The search landscape of one colour: every board, where steepest descent takes it, and how high a
//! search has to go to get from one to another.
//!
//! Descent only goes down. So the boards are taken from the lowest cost up, and each one's fate is
//! the mean of the fates of its best neighbours, which are known by then. A board's mirror images share
//! its cost and its fate, so where no picture is drawn, each is worked out only once.

mod parts;
mod space;
mod terrain;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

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
/// The cost and the chance of a board that has not been looked at.
const UNSCORED: u8 = u8::MAX;
const UNKNOWN: f32 = -1.0;
const MOST_NEIGHBOURS: usize = (LARGEST * (LARGEST - 1)) as usize;
/// How many boards are made room for, scored or passed over at a time, and how many are followed down.
const PIECE: usize = 16_384;
const FOLLOWED_AT_A_TIME: usize = 512;
/// About this share of the work is the scoring.
const SCORING: f64 = 0.3;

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
    /// The first board that may have no cost yet.
    scored: usize,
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
        Ok(Self { space, costs, success, joiner, scored: 0, level: 0, next: 0, done: 0, figures })
    }

    /// Does a slice. True once all is done.
    pub fn advance(&mut self) -> bool {
        let boards = self.space.boards();
        if self.costs.len() < boards {
            let length = boards.min(self.costs.len() + PIECE);
            self.costs.resize(length, UNSCORED);
            self.success.resize(length, UNKNOWN);
        } else if self.scored < boards {
            self.score_piece();
        } else if self.done < boards {
            self.follow_piece();
        }
        self.done == boards
    }

    pub fn progress(&self) -> f64 {
        let work = SCORING * self.scored as f64 + (1.0 - SCORING) * self.done as f64;
        work / self.space.boards() as f64
    }

    fn score_piece(&mut self) {
        let end = self.costs.len().min(self.scored + PIECE);
        for index in self.scored..end {
            if self.costs[index] == UNSCORED {
                let board = self.space.board(index);
                let cost = count_pairs(board.columns()) as u8;
                self.space.images(board).for_each(|image| self.costs[image] = cost);
            }
        }
        self.scored = end;
    }

    fn follow_piece(&mut self) {
        let end = self.costs.len().min(self.next + PIECE);
        for _ in 0..FOLLOWED_AT_A_TIME {
            let mut ahead = self.costs[self.next..end].iter();
            let Some(passed) = ahead.position(|&cost| cost == self.level) else {
                self.next = end;
                break;
            };
            let index = self.next + passed;
            if self.success[index] == UNKNOWN {
                self.follow(index);
            }
            self.next = index + 1;
        }
        if self.next == self.costs.len() {
            self.next = 0;
            self.level += 1;
        }
    }

    fn follow(&mut self, index: usize) {
        let level = self.level;
        let board = self.space.board(index);
        let mut neighbours = [0; MOST_NEIGHBOURS];
        let neighbours = self.space.neighbours(board, &mut neighbours);
        let lowest = neighbours.iter().map(|&it| self.costs[it]).fold(UNSCORED, u8::min);
        let best = neighbours.iter().copied().filter(|&it| self.costs[it] == lowest);
        let (ties, sum) =
            best.clone().fold((0, 0.0), |(ties, sum), it| (ties + 1, sum + self.success[it]));
        let success = if lowest < level { sum / ties as f32 } else { f32::from(level == 0) };
        if let Some(joiner) = &mut self.joiner {
            let below = best.clone().nth(index % ties).filter(|_| lowest < level);
            joiner.rise_to(level.min(CEILING));
            joiner.add(Member { index, below });
            let reached = neighbours.iter().filter(|&&it| self.costs[it] <= level);
            reached.for_each(|&neighbour| joiner.join(index, neighbour));
            self.note(index, lowest, success);
        } else {
            self.space.images(board).for_each(|image| self.note(image, lowest, success));
        }
    }

    /// `lowest` is the cost of its best neighbours. A board that is its own image counts once.
    fn note(&mut self, index: usize, lowest: u8, success: f32) {
        if self.success[index] != UNKNOWN {
            return;
        }
        self.success[index] = success;
        self.figures.success += f64::from(success) / self.costs.len() as f64;
        match (self.level, lowest.cmp(&self.level)) {
            (0, _) => self.figures.solutions += 1,
            (_, Ordering::Greater) => self.figures.minima += 1,
            (_, Ordering::Equal) => self.figures.plateaus += 1,
            (_, Ordering::Less) => {}
        }
        self.done += 1;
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
