//! A full board for local search: each row's column, and a count per line, so that a move is
//! scored and made in O(1).

mod lines;
mod proposals;
mod scan;
mod start;
mod suspects;

pub use scan::{Scan, Scope};

use crate::context::Context;
use crate::forbidden::Forbidden;
use crate::memory;
use crate::message::Result;
use crate::queens::{Square, count_pairs};
use crate::settings::{MoveKind, Scoring, Settings};
use crate::step::Change;
use lines::LineCounts;
use proposals::Partners;
use start::Layout;
use suspects::Suspects;

/// The way to a neighbouring board. `target` is the row to swap with, or the column to shift to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub row: u32,
    pub target: u32,
}

pub struct Board {
    n: u32,
    kind: MoveKind,
    scoring: Scoring,
    columns: Vec<u32>,
    layout: Layout,
    counts: LineCounts,
    suspects: Suspects,
    /// Only a large board has these.
    partners: Option<Partners>,
    /// On a large board, the attacked queen that is being tried, until the next move is made.
    focus: Option<u32>,
    pairs: u64,
    /// Queens on forbidden squares.
    trespassers: u64,
}

impl Board {
    /// An empty board: `lay_out` puts the queens on it.
    pub fn new(settings: &Settings) -> Result<Self> {
        let n = settings.n;
        // Swaps keep a permutation, so only shifts need counts for the columns.
        let lines = n as usize * if settings.moves == MoveKind::Shift { 5 } else { 4 };
        let partners = Partners::new(n, settings.moves);
        Ok(Self {
            n,
            kind: settings.moves,
            scoring: settings.scoring,
            columns: memory::reserve(n as usize)?,
            layout: Layout::new(settings.start.clone()),
            counts: LineCounts::new(lines)?,
            suspects: Suspects::new(n, lines, partners.is_none())?,
            partners,
            focus: None,
            pairs: 0,
            trespassers: 0,
        })
    }

    pub fn n(&self) -> u32 {
        self.n
    }

    /// The columns of the rows that have their queen.
    pub fn columns(&self) -> &[u32] {
        &self.columns[..self.layout.placed as usize]
    }

    pub fn pairs(&self) -> u64 {
        self.pairs
    }

    /// What the search minimises: attacking pairs, plus queens on forbidden squares.
    #[inline(always)]
    pub fn cost(&self) -> u64 {
        self.pairs + self.trespassers
    }

    pub fn suspects(&self) -> &[u32] {
        self.suspects.rows()
    }

    #[inline(always)]
    fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    /// A square's two diagonals, and its column.
    #[inline(always)]
    fn lines(&self, Square { row, column }: Square) -> [u32; 3] {
        [row + column, 3 * self.n + column - row, 4 * self.n + column]
    }

    /// The queens on the lines through a square, less `own` on each.
    #[inline(always)]
    fn attackers(&self, square: Square, own: u32) -> i64 {
        let [rising, falling, column] = self.lines(square);
        let mut total = self.counts.get_both(rising, falling) - 2 * own;
        if self.kind == MoveKind::Shift {
            total += self.counts.get(column) - own;
        }
        total.into()
    }

    #[inline(always)]
    pub fn is_attacked(&self, row: u32, forbidden: &Forbidden) -> bool {
        let queen = self.queen(row);
        self.attackers(queen, 1) > 0 || forbidden.contains(queen)
    }

    /// The target with which a move of this row would change nothing.
    #[inline(always)]
    fn idle_target(&self, row: u32) -> u32 {
        match self.kind {
            MoveKind::Swap => row,
            MoveKind::Shift => self.columns[row as usize],
        }
    }

    /// The square where the move puts the queen of its row.
    #[inline(always)]
    pub fn destination(&self, step: Move) -> Square {
        match self.kind {
            MoveKind::Swap => Square::new(step.row, self.columns[step.target as usize]),
            MoveKind::Shift => Square::new(step.row, step.target),
        }
    }

    /// Calls `visit(from, to)` for each queen that the move takes to a new square.
    #[inline(always)]
    pub fn for_each_hop(&self, step: Move, mut visit: impl FnMut(Square, Square)) {
        let queen = self.queen(step.row);
        visit(queen, self.destination(step));
        if self.kind == MoveKind::Swap {
            visit(self.queen(step.target), Square::new(step.target, queen.column));
        }
    }

    /// By how much the move would change the cost. It counts as an evaluation.
    #[inline(always)]
    pub fn score(&self, step: Move, cx: &mut Context) -> i64 {
        cx.counters.evaluations += 1;
        cx.spend(1);
        match self.scoring {
            Scoring::Incremental => self.delta(step, &cx.forbidden),
            Scoring::Rescan => self.rescan(step, cx),
        }
    }

    /// The change in cost, from the counts of the lines that the move touches.
    #[inline(always)]
    pub fn delta(&self, step: Move, forbidden: &Forbidden) -> i64 {
        let (from, to) = (self.queen(step.row), self.destination(step));
        let mut delta = self.attackers(to, 0) - self.attackers(from, 1);
        if self.kind == MoveKind::Swap {
            let other = Square::new(step.target, to.column);
            delta += self.attackers(Square::new(other.row, from.column), 0);
            delta -= self.attackers(other, 1);
            // Two queens on one diagonal: their pair was taken off twice, and it forms again.
            delta += 2 * i64::from(from.row.abs_diff(other.row) == from.column.abs_diff(to.column));
        }
        if !forbidden.is_empty() {
            delta += self.trespass_delta(step, forbidden);
        }
        delta
    }

    #[inline(never)]
    fn trespass_delta(&self, step: Move, forbidden: &Forbidden) -> i64 {
        let mut delta = 0;
        self.for_each_hop(step, |from, to| {
            delta += i64::from(forbidden.contains(to)) - i64::from(forbidden.contains(from));
        });
        delta
    }

    /// The same change in cost, from a recount of every pair.
    #[inline(never)]
    fn rescan(&self, step: Move, cx: &mut Context) -> i64 {
        cx.spend(u64::from(self.n).pow(2) / 64);
        let columns = self.neighbour(step);
        (count_pairs(&columns) + cx.forbidden.count(&columns)) as i64 - self.cost() as i64
    }

    /// The columns that the move leads to.
    pub fn neighbour(&self, step: Move) -> Vec<u32> {
        let mut columns = self.columns.clone();
        self.for_each_hop(step, |_, to| columns[to.row as usize] = to.column);
        columns
    }

    /// Makes a move, and counts it.
    #[inline(always)]
    pub fn make(&mut self, step: Move, cx: &mut Context) {
        let before = self.cost();
        self.relocate(step, &cx.forbidden);
        cx.counters.accepted += 1;
        cx.counters.uphill += u64::from(self.cost() > before);
    }

    /// Makes a move that is no decision of the search.
    pub fn relocate(&mut self, step: Move, forbidden: &Forbidden) {
        let (from, to) = (self.queen(step.row), self.destination(step));
        self.focus = None;
        self.lift(from, forbidden);
        if self.kind == MoveKind::Swap {
            self.lift(self.queen(step.target), forbidden);
            self.put(Square::new(step.target, from.column), forbidden);
        }
        self.put(to, forbidden);
    }

    #[inline(always)]
    fn lift(&mut self, queen: Square, forbidden: &Forbidden) {
        let [rising, falling, column] = self.lines(queen);
        self.leave(queen.row, rising);
        self.leave(queen.row, falling);
        if self.kind == MoveKind::Shift {
            self.leave(queen.row, column);
        }
        self.trespassers -= u64::from(forbidden.contains(queen));
    }

    #[inline(always)]
    fn leave(&mut self, row: u32, line: u32) {
        self.pairs -= u64::from(self.counts.remove(line));
        self.suspects.leave(row, line);
    }

    #[inline(always)]
    fn put(&mut self, queen: Square, forbidden: &Forbidden) {
        let (before, [rising, falling, column]) = (self.cost(), self.lines(queen));
        self.columns[queen.row as usize] = queen.column;
        self.arrive(queen.row, rising);
        self.arrive(queen.row, falling);
        if self.kind == MoveKind::Shift {
            self.arrive(queen.row, column);
        }
        self.trespassers += u64::from(forbidden.contains(queen));
        if self.cost() > before {
            self.suspects.insert(queen.row);
        }
    }

    #[inline(always)]
    fn arrive(&mut self, row: u32, line: u32) {
        let others = self.counts.add(line);
        self.pairs += u64::from(others);
        self.suspects.arrive(row, line, others);
    }

    /// The facts of a move that has not been made yet.
    pub fn describe(&self, step: Move, delta: i64, made: bool) -> Change {
        let (mut from, mut to) = (Vec::new(), Vec::new());
        self.for_each_hop(step, |old, new| {
            from.push(old);
            to.push(new);
        });
        let before = self.cost();
        Change { from, to, before, after: before.wrapping_add_signed(delta), made }
    }

    /// Every move of one row's queen.
    pub fn moves_of(&self, row: u32) -> impl Iterator<Item = Move> {
        let idle = self.idle_target(row);
        (0..self.n).filter(move |&target| target != idle).map(move |target| Move { row, target })
    }

    /// Whether this is the one of a move's names that a scan of all neighbours uses: a swap has two.
    #[inline(always)]
    pub fn is_canonical(&self, step: Move) -> bool {
        self.kind == MoveKind::Shift || step.row < step.target
    }
}
