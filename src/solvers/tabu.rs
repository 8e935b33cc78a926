//! Tabu search (Glover, 1986).
//!
//! Always move to the best neighbour that is not tabu, even uphill. A square that a queen has left
//! is tabu for `tenure` steps, unless going there beats the best board so far (aspiration).

use std::task::Poll;

use super::Algorithm;
use super::parts::local::{self, Rule, Verdict};
use super::parts::patience::Patience;
use crate::board::{Board, Move, Scan, Scope};
use crate::context::Context;
use crate::message::message;
use crate::queens::Square;
use crate::settings::Settings;
use crate::step::Step;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "tabu",
    settings: &["tenure", "move", "start", "scoring", "restarts", "blocked", "board"],
    complete: |settings| {
        if !settings.is_given("tenure") {
            settings.tenure = u64::from(settings.n / 2).clamp(2, 10);
        }
        Ok(())
    },
    limits: |settings| {
        let scans = (2_000_000_000 / u64::from(settings.n).pow(2)).clamp(10_000, 1_000_000);
        local::limits(settings, 500, 500, scans)
    },
    build: |settings| local::solver(Tabu::new(settings), settings),
};

struct Tabu {
    list: TabuList,
    lowest_cost: u64,
    scan: Scan,
    patience: Patience,
}

impl Tabu {
    fn new(settings: &Settings) -> Self {
        Self {
            list: TabuList::new(settings.n, settings.tenure),
            lowest_cost: u64::MAX,
            scan: Scan::new(Scope::All),
            patience: Patience::new(100 + 10 * u64::from(settings.n)),
        }
    }
}

impl Rule for Tabu {
    fn step(&mut self, board: &mut Board, cx: &mut Context) -> Verdict {
        self.lowest_cost = self.lowest_cost.min(board.cost());
        let to_beat = self.lowest_cost as i64 - board.cost() as i64;
        let allowed =
            |step, delta| (delta < to_beat || !self.list.bars(step, board)).then_some(delta);
        let Poll::Ready(best) = self.scan.best(board, cx, &allowed) else { return Verdict::GoOn };
        self.scan = Scan::new(Scope::All);

        if let Some(best) = best {
            cx.step(|| {
                let key = match best.delta {
                    _ if self.list.bars(best.step, board) => "step.aspiration",
                    1.. => "step.tabu-uphill",
                    _ => "step.tabu",
                };
                let decision = message!(key, lowest = self.lowest_cost, tenure = self.list.tenure);
                Step::moving(board.describe(best.step, best.delta, true), decision)
            });
            board.for_each_hop(best.step, |from, _| self.list.add(from));
            board.make(best.step, cx);
        } else {
            cx.step(|| Step::new(message!("step.all-tabu")));
        }
        self.list.now += 1;
        if self.patience.runs_out(board.cost()) { Verdict::Stalled } else { Verdict::GoOn }
    }

    fn reset(&mut self) {
        self.list.now += self.list.tenure;
        self.lowest_cost = u64::MAX;
        self.scan = Scan::new(Scope::All);
        self.patience.renew();
    }
}

struct TabuList {
    n: u32,
    tenure: u64,
    now: u64,
    /// For each square, the last step at which it is tabu.
    until: Vec<u64>,
}

impl TabuList {
    fn new(n: u32, tenure: u64) -> Self {
        Self { n, tenure, now: 1, until: vec![0; (n * n) as usize] }
    }

    fn add(&mut self, square: Square) {
        self.until[(square.row * self.n + square.column) as usize] = self.now + self.tenure;
    }

    fn bars(&self, step: Move, board: &Board) -> bool {
        let mut barred = false;
        board.for_each_hop(step, |_, to| {
            barred |= self.until[(to.row * self.n + to.column) as usize] >= self.now;
        });
        barred
    }
}
