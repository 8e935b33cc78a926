//! A random greedy start, then repair by swaps (Sosič and Gu, 1994).
//!
//! Give each row a random safe column while there is one. The few rows left over take the columns
//! left over, and their queens are loose. Swap each loose queen with random others until a swap
//! leaves both safe. After too many failures in a row, start again.

use super::parts::free_lines::FreeLines;
use super::parts::greedy_start::GreedyStart;
use super::{Algorithm, Limits, Outcome, Setback, Solver};
use crate::context::Context;
use crate::memory;
use crate::message::{Result, message};
use crate::queens::Square;
use crate::settings::Settings;
use crate::step::{Change, Step};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "greedy-repair",
    settings: &["restarts"],
    complete: |_| Ok(()),
    limits: |settings| Limits {
        largest: 100_000_000,
        quick: u32::MAX,
        max_steps: 10_000_000 + 20 * u64::from(settings.n),
        bytes_a_row: 5,
    },
    build: |settings| Ok(Box::new(GreedyRepair::new(settings)?)),
};

/// The most swaps that are tried for one loose queen.
const MOST_FAILURES: u32 = 7000;

struct GreedyRepair {
    n: u32,
    columns: Vec<u32>,
    /// The lines of the settled queens, which never attack each other.
    lines: FreeLines,
    prepared: bool,
    start: GreedyStart,
    /// The rows whose queens are not settled: a few dozen, whatever N is.
    loose: Vec<u32>,
    /// Whether the last loose queen has to move even if it is safe, as the half turn covers it.
    must_move: bool,
    failures: u32,
}

impl GreedyRepair {
    fn new(settings: &Settings) -> Result<Self> {
        let n = settings.n;
        Ok(Self {
            n,
            columns: memory::reserve(n as usize)?,
            lines: FreeLines::new(n)?,
            prepared: false,
            start: GreedyStart::new(n)?,
            loose: Vec::new(),
            must_move: false,
            failures: 0,
        })
    }

    fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    /// Settles the queen on a square if no settled queen attacks it.
    fn settle(&mut self, square: Square, cx: &Context) -> bool {
        let safe = self.lines.attackers(square) == 0 && !cx.forbidden.contains(square);
        if safe {
            self.lines.toggle(square);
        }
        safe
    }

    /// Settles both queens on their new squares, or neither.
    fn settle_both(&mut self, [one, other]: [Square; 2], cx: &Context) -> bool {
        if !self.settle(one, cx) {
            return false;
        }
        let settled = self.settle(other, cx);
        if !settled {
            self.lines.toggle(one);
        }
        settled
    }

    /// Tries one swap for a loose queen.
    fn repair(&mut self, row: u32, cx: &mut Context) {
        let before = if cx.steps_left() == 1 { self.conflicts() } else { 0 };
        let from = [self.queen(row), self.queen(cx.dice.other(self.n, row))];
        let to = [Square::new(row, from[1].column), Square::new(from[1].row, from[0].column)];
        let partner_was_settled = !self.loose.contains(&from[1].row);
        if partner_was_settled {
            self.lines.toggle(from[1]);
        }
        let made = self.settle_both(to, cx);
        if made {
            self.columns.swap(row as usize, from[1].row as usize);
            self.loose.retain(|&loose| loose != row && loose != from[1].row);
            (self.must_move, self.failures) = (false, 0);
            cx.counters.accepted += 1;
        } else {
            if partner_was_settled {
                self.lines.toggle(from[1]);
            }
            self.failures += 1;
        }
        cx.counters.evaluations += 1;
        cx.spend(2);
        cx.step(|| {
            let change =
                Change { from: from.into(), to: to.into(), before, after: self.conflicts(), made };
            Step::moving(change, message!(if made { "step.repaired" } else { "step.unrepaired" }))
        });
    }
}

impl Solver for GreedyRepair {
    fn search(&mut self, cx: &mut Context) -> Outcome {
        while cx.has_budget() {
            let placed = self.columns.len() as u32;
            if !self.prepared {
                self.prepared = !self.lines.prepare(cx);
            } else if placed < self.n {
                if cx.steps_left() == 0 {
                    return Outcome::Halted;
                }
                if !self.start.place(&mut self.columns, &mut self.lines, cx) {
                    self.loose.extend(self.columns.len() as u32..self.n);
                    self.columns.extend_from_slice(self.start.leftovers());
                }
            } else if let Some(&row) = self.loose.last() {
                if !self.must_move && self.settle(self.queen(row), cx) {
                    self.loose.pop();
                } else if self.failures >= MOST_FAILURES.min(3 * self.n) {
                    return Outcome::Stuck;
                } else if cx.steps_left() == 0 {
                    return Outcome::Halted;
                } else {
                    self.repair(row, cx);
                }
            } else {
                return Outcome::Solved;
            }
        }
        Outcome::Paused
    }

    fn retry(&mut self, setback: Setback, _: &mut Context) {
        (self.must_move, self.failures) = (false, 0);
        if let Setback::Collision(square) = setback {
            self.lines.toggle(square);
            self.loose.push(square.row);
            self.must_move = true;
        } else {
            self.columns.clear();
            self.loose.clear();
            self.lines.clear();
            self.start.reset();
            self.prepared = false;
        }
    }

    fn columns(&self) -> &[u32] {
        &self.columns
    }

    fn conflicts(&self) -> u64 {
        let pairs = self.loose.iter().enumerate().map(|(index, &row)| {
            let queen = self.queen(row);
            let loose =
                self.loose[..index].iter().filter(|&&other| queen.attacks(self.queen(other)));
            u64::from(self.lines.attackers(queen)) + loose.count() as u64
        });
        pairs.sum()
    }

    fn suspects(&self) -> &[u32] {
        &self.loose
    }
}
