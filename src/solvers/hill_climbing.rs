//! Hill climbing, with sideways moves and random restarts (Russell and Norvig, chapter 4).
//!
//! Move to a better neighbour: the first that turns up, the best, or a random one. Where none is
//! better, move sideways a limited number of times in a row, and then give the board up.

use std::task::Poll;

use super::Algorithm;
use super::parts::local::{self, Rule, Verdict};
use crate::board::{Board, Move, Scan, Scope};
use crate::context::Context;
use crate::message::message;
use crate::settings::{Choice, MoveKind, Pick, Settings};
use crate::step::Step;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "hill-climbing",
    settings: &[
        "choice", "sideways", "move", "start", "pick", "scoring", "restarts", "blocked", "board",
    ],
    complete: |_| Ok(()),
    limits: |settings| {
        let tries = 50_000_000 + 1000 * u64::from(settings.n);
        let scans = (2_000_000_000 / u64::from(settings.n).pow(2)).clamp(10_000, 2_000_000);
        match (settings.choice, settings.moves) {
            (Choice::First, MoveKind::Swap) => {
                let quick = if settings.pick == Pick::Any { 100_000 } else { 5_000_000 };
                local::limits(settings, 10_000_000, quick, tries)
            }
            (Choice::First, MoveKind::Shift) => local::limits(settings, 500, 500, tries),
            _ => local::limits(settings, 500, 500, scans),
        }
    },
    build: |settings| local::solver(HillClimbing::new(settings), settings),
};

struct HillClimbing {
    choice: Choice,
    pick: Pick,
    sideways_limit: u64,
    sideways: u64,
    /// Random tries since the last move.
    misses: u32,
    scan: Option<Scan>,
}

impl HillClimbing {
    fn new(settings: &Settings) -> Self {
        let Settings { choice, pick, sideways, .. } = *settings;
        Self { choice, pick, sideways_limit: sideways, sideways: 0, misses: 0, scan: None }
    }

    fn accepts(&self, delta: i64) -> bool {
        delta < 0 || (delta == 0 && self.sideways < self.sideways_limit)
    }

    fn take(&mut self, neighbour: Move, delta: i64, board: &mut Board, cx: &mut Context) {
        board.make(neighbour, cx);
        self.sideways = if delta == 0 { self.sideways + 1 } else { 0 };
        self.misses = 0;
    }

    fn try_one(&mut self, board: &mut Board, cx: &mut Context) {
        let neighbour = board.random_move(self.pick, cx);
        let delta = board.score(neighbour, cx);
        let accepted = self.accepts(delta);
        cx.step(|| {
            let decision = match (accepted, delta) {
                (false, _) => message!("step.no-better"),
                (true, 0) => self.sideways_move(),
                (true, _) => message!("step.better"),
            };
            Step::moving(board.describe(neighbour, delta, accepted), decision)
        });
        self.misses += 1;
        if accepted {
            self.take(neighbour, delta, board, cx);
        }
    }

    fn scan_all(&mut self, board: &mut Board, cx: &mut Context) -> Verdict {
        let choice = self.choice;
        let scope = if choice == Choice::First { Scope::Attacked } else { Scope::All };
        let scan = self.scan.get_or_insert_with(|| Scan::new(scope));
        let rank =
            |_, delta: i64| Some(if choice == Choice::Steepest { delta } else { delta.signum() });
        let Poll::Ready(best) = scan.best(board, cx, &rank) else { return Verdict::GoOn };
        let scored = scan.scored;
        self.scan = None;

        let Some(best) = best.filter(|best| self.accepts(best.delta)) else {
            let level = best.filter(|best| best.delta == 0).map_or(0, |best| best.ties);
            let key = if level > 0 { "step.plateau" } else { "step.minimum" };
            cx.step(|| Step::new(message!(key, scored = scored, level = level)));
            return Verdict::Stuck;
        };
        cx.step(|| {
            let decision = match (choice, best.delta) {
                (_, 0) => self.sideways_move(),
                (Choice::Steepest, _) => {
                    message!("step.steepest", scored = scored, ties = best.ties)
                }
                (Choice::Stochastic, _) => {
                    message!("step.stochastic", scored = scored, ties = best.ties)
                }
                (Choice::First, _) => message!("step.last-look", misses = self.misses),
            };
            Step::moving(board.describe(best.step, best.delta, true), decision)
        });
        self.take(best.step, best.delta, board, cx);
        Verdict::GoOn
    }

    fn sideways_move(&self) -> crate::message::Message {
        message!("step.sideways", count = self.sideways + 1, limit = self.sideways_limit)
    }
}

impl Rule for HillClimbing {
    fn step(&mut self, board: &mut Board, cx: &mut Context) -> Verdict {
        // Random tries cannot show that no neighbour is better, so a long run of misses ends in a scan.
        if self.choice == Choice::First && self.misses < 3 * board.n() {
            self.try_one(board, cx);
            return Verdict::GoOn;
        }
        self.scan_all(board, cx)
    }

    fn reset(&mut self) {
        (self.sideways, self.misses, self.scan) = (0, 0, None);
    }
}
