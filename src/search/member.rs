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

    /// The textbook's: its pairs of queens that do not attack. A queen on a forbidden square takes one off.
    pub fn fitness(&self) -> u32 {
        let n = self.columns.len() as u64;
        (n * (n - 1) / 2).saturating_sub(self.cost) as u32
    }

    /// Inserts it into a list that is sorted by cost, after the boards of the same cost.
    pub fn join(self, members: &mut Vec<Self>) {
        members.insert(members.partition_point(|member| member.cost <= self.cost), self);
    }
}

pub fn total_fitness(members: &[Member]) -> u32 {
    members.iter().map(Member::fitness).sum()
}

/// A member that may be drawn as a parent, in proportion to its fitness.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Parent {
    pub columns: Vec<u32>,
    pub fitness: u32,
    /// In one draw.
    pub chance: f64,
}

impl Parent {
    pub fn among(members: &[Member], member: &Member) -> Self {
        let fitness = member.fitness();
        let chance = match total_fitness(members) {
            0 => 1.0 / members.len() as f64,
            total => f64::from(fitness) / f64::from(total),
        };
        Self { columns: member.columns.clone(), fitness, chance }
    }
}

/// How a child came from its parents. `child` is as it was before its mutation.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Birth {
    /// The child has the mother's columns in the rows from `start` up to, but not with, `end`.
    Order {
        mother: Vec<u32>,
        father: Vec<u32>,
        start: usize,
        end: usize,
        child: Vec<u32>,
        /// The two rows that were swapped.
        mutation: Option<(u32, u32)>,
    },
    /// The child has the mother's columns in the first `cut` rows, and the father's in the others.
    Cut {
        mother: Parent,
        father: Parent,
        cut: usize,
        child: Vec<u32>,
        /// A row, and the column that was drawn for it.
        mutation: Option<(u32, u32)>,
    },
}
