//! The loop around every search that keeps one full board and moves it to a neighbour.

use std::task::Poll;

use crate::board::{Board, Move, Scan, Scope};
use crate::context::Context;
use crate::message::Result;
use crate::settings::{MoveKind, Scoring, Settings};
use crate::solvers::{Limits, Outcome, Setback, Solver};

/// Above this size a half-turn collision moves one queen, and does not cost the whole board.
const KEEP_BOARD_ABOVE: u32 = 200;

pub enum Verdict {
    GoOn,
    /// It has made no headway for long. If no neighbour is better, it is stuck.
    Stalled,
    /// It has seen that no neighbour is better.
    Stuck,
}

/// How a local search decides one step.
pub trait Rule {
    /// Takes a step, or a part of one if the budget ends in a scan.
    fn step(&mut self, board: &mut Board, cx: &mut Context) -> Verdict;

    /// Forgets the try so far.
    fn reset(&mut self);

    /// Whether a stuck board is kept for the next try.
    fn keeps_board(&self) -> bool {
        false
    }

    fn temperature(&self) -> Option<f64> {
        None
    }
}

struct LocalSearch<R> {
    rule: R,
    board: Board,
    /// The scan that confirms a local minimum, while there is one under way.
    last_look: Option<Scan>,
}

pub fn solver(rule: impl Rule + 'static, settings: &Settings) -> Result<Box<dyn Solver>> {
    Ok(Box::new(LocalSearch { rule, board: Board::new(settings)?, last_look: None }))
}

/// The limits of a local search, lowered where `scoring=rescan` makes each move cost N².
pub fn limits(settings: &Settings, largest: u32, quick: u32, max_steps: u64) -> Limits {
    let (largest, quick) = match settings.scoring {
        Scoring::Incremental => (largest, quick),
        Scoring::Rescan => {
            (largest.min(2000), if largest > 10_000 { quick.min(2000) } else { 100 })
        }
    };
    let bytes_a_row = if settings.moves == MoveKind::Shift { 32 } else { 11 };
    Limits { largest, quick, max_steps, bytes_a_row }
}

impl<R: Rule> Solver for LocalSearch<R> {
    fn search(&mut self, cx: &mut Context) -> Outcome {
        while cx.has_budget() {
            if !self.board.is_laid_out() {
                self.board.lay_out(cx);
            } else if self.board.cost() == 0 {
                return Outcome::Solved;
            } else if let Some(scan) = &mut self.last_look {
                let better = scan.best(&self.board, cx, &|_, delta| (delta < 0).then_some(0));
                if let Poll::Ready(better) = better {
                    self.last_look = None;
                    if better.is_none() {
                        return Outcome::Stuck;
                    }
                }
            } else if cx.steps_left() == 0 {
                return Outcome::Halted;
            } else {
                match self.rule.step(&mut self.board, cx) {
                    Verdict::GoOn => {}
                    Verdict::Stalled => self.last_look = Some(Scan::new(Scope::Attacked)),
                    Verdict::Stuck => return Outcome::Stuck,
                }
            }
        }
        Outcome::Paused
    }

    fn retry(&mut self, setback: Setback, cx: &mut Context) {
        self.last_look = None;
        match setback {
            Setback::Collision(square) if self.board.n() > KEEP_BOARD_ABOVE => {
                let target = cx.dice.other(self.board.n(), square.row);
                self.board.relocate(Move { row: square.row, target }, &cx.forbidden);
            }
            Setback::Stuck if self.rule.keeps_board() => self.rule.reset(),
            _ => {
                self.rule.reset();
                self.board.clear();
            }
        }
    }

    fn columns(&self) -> &[u32] {
        self.board.columns()
    }

    fn conflicts(&self) -> u64 {
        self.board.pairs()
    }

    fn temperature(&self) -> Option<f64> {
        self.rule.temperature()
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }
}
