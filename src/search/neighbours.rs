//! What a rule sees of a local search: its board, and ways to look at the neighbours. Each look is
//! counted and paid for here.

use serde::Serialize;
use tsify::Tsify;

use super::scan::Scan;
use super::start::Layout;
use super::suspects::Suspects;
use super::{Best, Context, Neighbour, Paused, Proposer, Scope, Scoring, Start};
use crate::board::{Board, Move, MoveKind};
use crate::problem::Forbidden;
use crate::work::OutOfMemory;

/// How a search goes from board to board, whatever its rule.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Walk {
    pub moves: MoveKind,
    pub start: Start,
    pub scoring: Scoring,
}

/// A board, with all that a search keeps about it.
pub(super) struct Position {
    pub board: Board,
    pub suspects: Suspects,
    layout: Layout,
    proposer: Proposer,
    scoring: Scoring,
    /// The scan that was paused, if one was.
    scan: Option<Scan>,
}

impl Position {
    pub fn new(n: u32, walk: &Walk, proposer: Proposer) -> Result<Self, OutOfMemory> {
        Ok(Self {
            board: Board::new(n, walk.moves)?,
            suspects: proposer.suspects(n, walk.moves)?,
            layout: Layout::new(walk.start.clone()),
            proposer,
            scoring: walk.scoring,
            scan: None,
        })
    }

    /// Does the next piece of the starting board.
    pub fn lay_out(&mut self, cx: &mut Context) {
        if !self.suspects.prepare(&mut cx.budget) {
            self.layout.proceed(&mut self.board, &mut self.suspects, cx);
        }
    }

    #[inline(always)]
    pub fn make(&mut self, step: Move, forbidden: &Forbidden) {
        self.board.make(step, forbidden, &mut self.suspects);
    }

    pub fn clear(&mut self) {
        self.layout.restart(self.board.kind());
        self.board.clear();
        self.suspects.clear();
        self.scan = None;
    }
}

/// A rule's view of the search. The board has at least one conflict, if the rule stops at a solution.
pub struct Search<'a, 'b> {
    position: &'a mut Position,
    cx: &'a mut Context<'b>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(position: &'a mut Position, cx: &'a mut Context<'b>) -> Self {
        Self { position, cx }
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// A random number from 0 up to, but never, 1.
    pub fn draw(&mut self) -> f64 {
        self.cx.dice.unit()
    }

    /// The proposer's next neighbour.
    #[inline(always)]
    pub fn random_neighbour(&mut self) -> Neighbour {
        let Position { board, suspects, proposer, scoring, .. } = self.position;
        let step = proposer.propose(board, suspects, self.cx);
        scoring.score(board, step, self.cx)
    }

    /// The row of a random attacked queen. While a scan of its moves is paused, it stays the same.
    pub fn random_attacked_queen(&mut self) -> u32 {
        let Position { board, suspects, scan, .. } = self.position;
        match scan.as_ref().map(Scan::scope) {
            Some(Scope::Row(row)) => row,
            _ => suspects.draw(board, self.cx),
        }
    }

    /// The neighbour with the lowest cost. Ties are broken at random.
    pub fn best_neighbour(&mut self, scope: Scope) -> Result<Best, Paused> {
        self.lowest(scope, |neighbour| neighbour.delta)
    }

    /// A random one of the better neighbours. If there is none, a random level one, or else any.
    pub fn any_of_best_kind(&mut self, scope: Scope) -> Result<Best, Paused> {
        self.lowest(scope, |neighbour| neighbour.delta.signum())
    }

    fn lowest(&mut self, scope: Scope, rank: impl Fn(Neighbour) -> i64) -> Result<Best, Paused> {
        let best = self.best_allowed(scope, |_, neighbour| Some(rank(neighbour)))?;
        Ok(best.expect("a board with a conflict has a neighbour"))
    }

    /// The neighbour with the lowest `rank`, with ties broken at random. A rank of `None` rules a
    /// neighbour out.
    pub fn best_allowed(
        &mut self,
        scope: Scope,
        rank: impl Fn(&Board, Neighbour) -> Option<i64>,
    ) -> Result<Option<Best>, Paused> {
        let Position { board, scoring, scan, .. } = self.position;
        let under_way = scan.get_or_insert_with(|| Scan::new(scope));
        let best = under_way.proceed(board, *scoring, self.cx, rank)?;
        *scan = None;
        Ok(best)
    }
}
