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
use space::{SmallBoard, Space};
pub use terrain::{CEILING, Floor, Terrain};

pub const SMALLEST: u32 = 4;
pub const LARGEST: u32 = 8;
/// With more boards than this, there are figures and no picture.
const MOST_DRAWN: usize = 50_000;
/// The cost of a board that has not been looked at.
const UNSCORED: u8 = u8::MAX;
/// Added to the cost of a board that is not followed down, as an image of it is.
const IMAGE: u8 = 0x80;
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
            self.success.resize(length, 0.0);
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

    /// A board, and the others that share what is worked out for it. A picture needs each by itself.
    fn copies(&self, board: SmallBoard) -> impl Iterator<Item = usize> + use<> {
        self.space.images(board).take(if self.joiner.is_some() { 1 } else { usize::MAX })
    }

    fn score_piece(&mut self) {
        let end = self.costs.len().min(self.scored + PIECE);
        for index in self.scored..end {
            if self.costs[index] == UNSCORED {
                let board = self.space.board(index);
                let cost = count_pairs(board.columns()) as u8;
                self.copies(board).for_each(|copy| self.costs[copy] = cost | IMAGE);
                self.costs[index] = cost;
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
            self.follow(index);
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
        let cost = |&neighbour: &usize| self.costs[neighbour] & !IMAGE;
        let mut lowest = UNSCORED;
        let mut best = [0; MOST_NEIGHBOURS];
        let mut ties = 0;
        // With no branch, as a processor cannot foresee which neighbours are the best.
        for neighbour in neighbours {
            let its = cost(neighbour);
            ties *= usize::from(its >= lowest);
            lowest = lowest.min(its);
            best[ties] = *neighbour;
            ties += usize::from(its == lowest);
        }
        let below = &best[..if lowest < level { ties } else { 0 }];
        let success = match below {
            [] => f32::from(level == 0),
            _ => below.iter().map(|&neighbour| self.success[neighbour]).sum::<f32>() / ties as f32,
        };
        if let Some(joiner) = &mut self.joiner {
            joiner.rise_to(level.min(CEILING));
            joiner.add(Member { index, below: below.get(index % ties).copied() });
            let reached = neighbours.iter().filter(|&neighbour| cost(neighbour) <= level);
            reached.for_each(|&neighbour| joiner.join(index, neighbour));
        }
        self.note(board, lowest, success);
    }

    /// `lowest` is the cost of the board's best neighbours.
    fn note(&mut self, board: SmallBoard, lowest: u8, success: f32) {
        let mut copies = 0;
        let mut own = 0;
        for copy in self.copies(board) {
            self.success[copy] = success;
            copies += 1;
            own += u32::from(copy == board.index);
        }
        // A symmetric board is several of its own images.
        let boards = copies / own;
        self.figures.success += f64::from(success) * f64::from(boards) / self.costs.len() as f64;
        match (self.level, lowest.cmp(&self.level)) {
            (0, _) => self.figures.solutions += boards,
            (_, Ordering::Greater) => self.figures.minima += boards,
            (_, Ordering::Equal) => self.figures.plateaus += boards,
            (_, Ordering::Less) => {}
        }
        self.done += boards as usize;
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
