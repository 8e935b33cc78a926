//! Sorts all of a board's neighbours by their cost, to describe where a search stands.

use serde::Serialize;
use tsify::Tsify;

use super::Board;
use crate::problem::Forbidden;

/// A larger board has too many neighbours to look at between two frames.
const LARGEST: u32 = 1000;

/// Each neighbour counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Survey {
    pub better: u32,
    pub level: u32,
    pub worse: u32,
}

/// Why a climb cannot go on from a board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct DeadEnd {
    pub kind: DeadEndKind,
    pub neighbours: u32,
    /// Those of them that cost just as much as the board.
    pub level: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DeadEndKind {
    /// Every neighbour is worse.
    Minimum,
    /// Some are level, but no sideways moves lead to a better board.
    FlatMinimum,
    /// Some are level, and no sideways move is left.
    Plateau,
    /// Some are level and sideways moves are left, but the climb did not look at those neighbours.
    PlateauUnseen,
}

impl Survey {
    /// `None` if a neighbour is better.
    pub fn dead_end(self, sideways_left: bool) -> Option<DeadEnd> {
        let kind = match (self.level, sideways_left) {
            (0, _) => DeadEndKind::Minimum,
            (_, false) => DeadEndKind::Plateau,
            (_, true) => DeadEndKind::PlateauUnseen,
        };
        let neighbours = self.level + self.worse;
        (self.better == 0).then_some(DeadEnd { kind, neighbours, level: self.level })
    }
}

impl Board {
    /// It is no part of any search, and counts as no evaluation. `None` if the board is too large.
    pub fn survey(&self, forbidden: &Forbidden) -> Option<Survey> {
        (self.n <= LARGEST && self.is_full()).then(|| {
            let mut survey = Survey::default();
            for step in self.moves() {
                match self.delta(step, forbidden) {
                    ..0 => survey.better += 1,
                    0 => survey.level += 1,
                    1.. => survey.worse += 1,
                }
            }
            survey
        })
    }
}
