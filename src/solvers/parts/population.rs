//! The loop around every search that keeps several boards and replaces them a generation at a time.

use super::patience::Patience;
use crate::context::Context;
use crate::message::{Message, Result};
use crate::queens::count_pairs;
use crate::settings::Settings;
use crate::solvers::{Outcome, Setback, Solver};
use crate::step::Step;

#[derive(Clone, PartialEq)]
pub struct Member {
    pub columns: Vec<u32>,
    pub pairs: u64,
    /// Attacking pairs, plus queens on forbidden squares.
    pub cost: u64,
}

impl Member {
    pub fn new(columns: Vec<u32>, cx: &mut Context) -> Self {
        cx.spend(1 + (columns.len() as u64).pow(2) / 32);
        let pairs = count_pairs(&columns);
        Self { pairs, cost: pairs + cx.forbidden.count(&columns), columns }
    }

    /// A shuffled board.
    fn random(n: u32, cx: &mut Context) -> Self {
        cx.counters.evaluations += 1;
        Self::new(cx.dice.permutation(n), cx)
    }

    /// Joins a list that is kept best first, behind its equals.
    pub fn join(self, members: &mut Vec<Self>) {
        members.insert(members.partition_point(|member| member.cost <= self.cost), self);
    }
}

/// How one generation follows from another.
pub trait Breeder {
    /// Does a piece of the work, and returns the next generation, best first, once it is whole.
    fn breed(&mut self, parents: &[Member], cx: &mut Context) -> Option<(Vec<Member>, Message)>;
}

struct PopulationSearch<B> {
    breeder: B,
    n: u32,
    size: usize,
    members: Vec<Member>,
    founded: bool,
    stagnant: bool,
    patience: Patience,
}

/// A search with `size` boards, which is stuck after `patience` generations with no better best.
pub fn solver(
    breeder: impl Breeder + 'static,
    settings: &Settings,
    size: u64,
    patience: u64,
) -> Result<Box<dyn Solver>> {
    Ok(Box::new(PopulationSearch {
        breeder,
        n: settings.n,
        size: size as usize,
        members: Vec::new(),
        founded: false,
        stagnant: false,
        patience: Patience::new(patience),
    }))
}

impl<B: Breeder> Solver for PopulationSearch<B> {
    fn search(&mut self, cx: &mut Context) -> Outcome {
        while cx.has_budget() {
            if !self.founded {
                Member::random(self.n, cx).join(&mut self.members);
                self.founded = self.members.len() == self.size;
            } else if self.members[0].cost == 0 {
                return Outcome::Solved;
            } else if self.stagnant {
                return Outcome::Stuck;
            } else if cx.steps_left() == 0 {
                return Outcome::Halted;
            } else if let Some((next, decision)) = self.breeder.breed(&self.members, cx) {
                let (before, after) = (self.members[0].cost, next[0].cost);
                cx.counters.accepted += 1;
                cx.counters.uphill += u64::from(after > before);
                cx.step(|| {
                    Step::new(decision.with("before", before.into()).with("after", after.into()))
                });
                self.members = next;
                self.stagnant = self.patience.runs_out(after);
            }
        }
        Outcome::Paused
    }

    fn retry(&mut self, _: Setback, _: &mut Context) {
        self.members.clear();
        self.patience.renew();
        (self.founded, self.stagnant) = (false, false);
    }

    fn columns(&self) -> &[u32] {
        self.members.first().map_or(&[], |best| &best.columns)
    }

    fn conflicts(&self) -> u64 {
        self.members.first().map_or(0, |best| best.pairs)
    }

    fn population(&self) -> &[Member] {
        &self.members
    }
}
