//! One board of a search that keeps several.

use serde::Serialize;
use tsify::Tsify;

use super::Context;
use crate::problem::count_pairs;

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub columns: Vec<u32>,
    pub pairs: u64,
    /// Attacking pairs, plus queens on forbidden squares.
    pub cost: u64,
}

impl Member {
    /// Scores a board, which counts as an evaluation.
    pub fn evaluate(columns: Vec<u32>, cx: &mut Context) -> Self {
        cx.evaluated(1, 0);
        Self::recount(columns, cx)
    }

    /// Scores a board without counting an evaluation, because one was counted for it already.
    pub(super) fn recount(columns: Vec<u32>, cx: &mut Context) -> Self {
        cx.budget.spend(1 + (columns.len() as u64).pow(2) / 32);
        let pairs = count_pairs(&columns);
        Self { pairs, cost: pairs + cx.forbidden.count(&columns), columns }
    }

    /// Inserts it into a list that is sorted by cost, after the boards of the same cost.
    pub fn join(self, members: &mut Vec<Self>) {
        members.insert(members.partition_point(|member| member.cost <= self.cost), self);
    }
}

/// How a child came from its parents.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Birth {
    pub mother: Vec<u32>,
    pub father: Vec<u32>,
    /// The child has the mother's columns in the rows from `start` up to, but not with, `end`.
    pub start: usize,
    pub end: usize,
    pub child: Vec<u32>,
    /// The two rows of the child that were then swapped.
    pub mutation: Option<(u32, u32)>,
}
