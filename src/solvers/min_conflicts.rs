//! Min-conflicts (Minton, Johnston, Philips and Laird, 1992).
//!
//! Pick an attacked queen at random, and move it to where it has the fewest conflicts, breaking
//! ties at random. It stays only if every move is worse.

use std::task::Poll;

use super::Algorithm;
use super::parts::local::{self, Rule, Verdict};
use super::parts::patience::Patience;
use crate::board::{Board, Scan, Scope};
use crate::context::Context;
use crate::message::message;
use crate::settings::MoveKind;
use crate::step::Step;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "min-conflicts",
    settings: &["move", "start", "scoring", "restarts", "blocked", "board"],
    complete: |settings| {
        if !settings.is_given("move") {
            settings.moves = MoveKind::Shift;
        }
        Ok(())
    },
    limits: |settings| local::limits(settings, 10_000, 10_000, 2_000_000),
    build: |settings| {
        let patience = Patience::new(100 + 2 * u64::from(settings.n));
        local::solver(MinConflicts { scan: None, patience }, settings)
    },
};

struct MinConflicts {
    scan: Option<Scan>,
    patience: Patience,
}

impl Rule for MinConflicts {
    fn step(&mut self, board: &mut Board, cx: &mut Context) -> Verdict {
        let scan = self.scan.get_or_insert_with(|| Scan::new(Scope::Row(board.attacked_queen(cx))));
        let Poll::Ready(best) = scan.best(board, cx, &|_, delta| Some(delta)) else {
            return Verdict::GoOn;
        };
        self.scan = None;
        let Some(best) = best else { return Verdict::Stuck };

        let moves = best.delta <= 0;
        cx.step(|| {
            let key = if moves { "step.fewest" } else { "step.stays" };
            let decision = message!(key, row = best.step.row + 1, ties = best.ties);
            Step::moving(board.describe(best.step, best.delta, moves), decision)
        });
        if moves {
            board.make(best.step, cx);
        }
        if self.patience.runs_out(board.cost()) { Verdict::Stalled } else { Verdict::GoOn }
    }

    fn reset(&mut self) {
        self.scan = None;
        self.patience.renew();
    }
}
