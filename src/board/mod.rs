//! A full board for local search: each row's column, and a count for each line, so that a move is
//! scored and made in O(1). It has no opinion on which move to try.

mod lines;
mod moves;
mod survey;

pub use moves::{Hop, Move, MoveKind, is_permutation};
pub use survey::{DeadEnd, DeadEndKind};

use crate::problem::{Forbidden, Square};
use crate::work::{Budget, OutOfMemory, memory};
use lines::LineCounts;

/// Hears how queens come and go, to keep a list of its own up to date.
pub trait Listener {
    /// The queen of `row` has joined `others` on a line.
    fn arrived(&mut self, _row: u32, _line: u32, _others: u32) {}

    fn left(&mut self, _row: u32, _line: u32) {}

    /// The queen of `row` has been put on a square.
    fn placed(&mut self, _row: u32, _has_conflict: bool) {}
}

/// Nobody listens.
impl Listener for () {}

pub struct Board {
    n: u32,
    kind: MoveKind,
    columns: Vec<u32>,
    /// The rows that have their queen. The columns of later rows wait for `place_next`.
    placed: u32,
    counts: LineCounts,
    pairs: u64,
    /// Queens on forbidden squares.
    trespassers: u64,
}

impl Board {
    /// An empty board. `prepare` and then `place_next` put the queens on it.
    pub fn new(n: u32, kind: MoveKind) -> Result<Self, OutOfMemory> {
        let columns = memory::reserve(n as usize)?;
        let counts = LineCounts::new(kind.lines(n))?;
        Ok(Self { n, kind, columns, placed: 0, counts, pairs: 0, trespassers: 0 })
    }

    pub fn clear(&mut self) {
        self.columns.clear();
        self.counts.clear();
        self.placed = 0;
        self.pairs = 0;
        self.trespassers = 0;
    }

    /// Readies a piece of an empty board. False once every row waits with its own number as column.
    pub fn prepare(&mut self, budget: &mut Budget) -> bool {
        if self.counts.prepare(budget) {
            return true;
        }
        let first = self.columns.len() as u32;
        let end = self.n.min(first + 256);
        self.columns.extend(first..end);
        budget.spend((end - first).into());
        end > first
    }

    /// The columns of the rows that have no queen yet.
    pub fn waiting(&mut self) -> &mut [u32] {
        &mut self.columns[self.placed as usize..]
    }

    /// Puts a queen on the first waiting column.
    pub fn place_next(&mut self, forbidden: &Forbidden, listener: &mut impl Listener) {
        self.put(self.queen(self.placed), forbidden, listener);
        self.placed += 1;
    }

    /// Sets a small board up all at once.
    pub fn set(&mut self, columns: &[u32], forbidden: &Forbidden, budget: &mut Budget) {
        self.clear();
        while self.prepare(budget) {}
        self.waiting().copy_from_slice(columns);
        (0..self.n).for_each(|_| self.place_next(forbidden, &mut ()));
    }

    pub fn is_full(&self) -> bool {
        self.placed == self.n
    }

    pub fn n(&self) -> u32 {
        self.n
    }

    pub fn kind(&self) -> MoveKind {
        self.kind
    }

    /// The columns of the rows that have their queen.
    pub fn columns(&self) -> &[u32] {
        &self.columns[..self.placed as usize]
    }

    pub fn pairs(&self) -> u64 {
        self.pairs
    }

    /// What the search minimises: attacking pairs, plus queens on forbidden squares.
    pub fn cost(&self) -> u64 {
        self.pairs + self.trespassers
    }

    pub fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    /// Whether a row's queen has a conflict: with another queen, or with a forbidden square.
    #[inline(always)]
    pub fn is_attacked(&self, row: u32, forbidden: &Forbidden) -> bool {
        let queen = self.queen(row);
        self.attackers(queen, 1) > 0 || forbidden.contains(queen)
    }

    /// Whether a square of an empty row would give its queen no conflict.
    pub fn is_safe(&self, square: Square, forbidden: &Forbidden) -> bool {
        self.attackers(square, 0) == 0 && !forbidden.contains(square)
    }

    /// Brings the counts of these squares' diagonals into cache. No read depends on another, so on a
    /// huge board they all wait for memory at the same time.
    pub fn read_ahead(&self, squares: impl Iterator<Item = Square>) {
        let lines = squares.map(|square| self.lines(square));
        let read = |all, [rising, falling, _]: [u32; 3]| {
            all ^ self.counts.touch(rising) ^ self.counts.touch(falling)
        };
        std::hint::black_box(lines.fold(0, read));
    }

    /// By how much a move would change the cost, from the counts of the lines that it touches.
    #[inline(always)]
    pub fn delta(&self, step: Move, forbidden: &Forbidden) -> i64 {
        let from = self.queen(step.row);
        let to = self.destination(step);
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

    /// The cost of the board that a move leads to.
    pub fn cost_after(&self, step: Move, forbidden: &Forbidden) -> u64 {
        self.cost().wrapping_add_signed(self.delta(step, forbidden))
    }

    #[inline(never)]
    fn trespass_delta(&self, step: Move, forbidden: &Forbidden) -> i64 {
        let count = |square| i64::from(forbidden.contains(square));
        self.hops(step).map(|hop| count(hop.to) - count(hop.from)).sum()
    }

    #[inline(always)]
    pub fn make(&mut self, step: Move, forbidden: &Forbidden, listener: &mut impl Listener) {
        let from = self.queen(step.row);
        let to = self.destination(step);
        self.lift(from, forbidden, listener);
        if self.kind == MoveKind::Swap {
            self.lift(self.queen(step.target), forbidden, listener);
            self.put(Square::new(step.target, from.column), forbidden, listener);
        }
        self.put(to, forbidden, listener);
    }

    /// A square's two diagonals, and its column.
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
    fn lift(&mut self, queen: Square, forbidden: &Forbidden, listener: &mut impl Listener) {
        let [rising, falling, column] = self.lines(queen);
        self.leave(queen.row, rising, listener);
        self.leave(queen.row, falling, listener);
        if self.kind == MoveKind::Shift {
            self.leave(queen.row, column, listener);
        }
        self.trespassers -= u64::from(forbidden.contains(queen));
    }

    #[inline(always)]
    fn leave(&mut self, row: u32, line: u32, listener: &mut impl Listener) {
        self.pairs -= u64::from(self.counts.remove(line));
        listener.left(row, line);
    }

    #[inline(always)]
    fn put(&mut self, queen: Square, forbidden: &Forbidden, listener: &mut impl Listener) {
        let before = self.cost();
        let [rising, falling, column] = self.lines(queen);
        self.columns[queen.row as usize] = queen.column;
        self.arrive(queen.row, rising, listener);
        self.arrive(queen.row, falling, listener);
        if self.kind == MoveKind::Shift {
            self.arrive(queen.row, column, listener);
        }
        self.trespassers += u64::from(forbidden.contains(queen));
        listener.placed(queen.row, self.cost() > before);
    }

    #[inline(always)]
    fn arrive(&mut self, row: u32, line: u32, listener: &mut impl Listener) {
        let others = self.counts.add(line);
        self.pairs += u64::from(others);
        listener.arrived(row, line, others);
    }
}
