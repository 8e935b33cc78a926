//! Gives each row, from the top, a random column that no queen above attacks, for as long as it
//! can find one.
//!
//! While free columns are plenty, a row tests a whole window of them at once, and a stretch of
//! rows takes neighbouring windows, which keeps it in cache. When they are scarce, rows draw from
//! a list of those that are left.

use super::free_lines::FreeLines;
use crate::context::Context;
use crate::memory;
use crate::message::{Result, message};
use crate::queens::{EMPTY, Square};
use crate::step::Step;

/// Boards up to this size use the list from the first row on.
const LIST_ONLY: u32 = 4096;
/// The list serves the last row in this many.
const LIST_SHARE: u32 = 20;
/// Columns from one window of a stretch to the next.
const STRIDE: u32 = 64;
/// The most windows in a stretch.
const STRETCH: u32 = 256;
/// How many places a stretch looks at, before it begins at the roomiest.
const SCOUTS: u32 = 4;

pub struct GreedyStart {
    n: u32,
    /// The first row that draws from the list.
    list_from: u32,
    stretch: Stretch,
    /// The free columns below `listed`.
    spare: Vec<u32>,
    listed: u32,
    misses: u32,
}

#[derive(Clone, Copy, Default)]
struct Stretch {
    column: u32,
    end: u32,
    spinner: Spinner,
}

/// Picks a random one of a word's set bits, for a multiplication where the dice would take a draw.
#[derive(Clone, Copy, Default)]
struct Spinner(u32);

impl Spinner {
    #[inline]
    fn pick(&mut self, bits: u64) -> u32 {
        self.0 = self.0.wrapping_mul(0x915f_77f5);
        let turn = self.0 >> 26;
        (bits.rotate_right(turn).trailing_zeros() + turn) % 64
    }
}

impl GreedyStart {
    pub fn new(n: u32) -> Result<Self> {
        let listed_rows = if n <= LIST_ONLY { n } else { n / LIST_SHARE };
        let spare = memory::reserve(listed_rows as usize)?;
        let stretch = Stretch::default();
        Ok(Self { n, list_from: n - listed_rows, stretch, spare, listed: 0, misses: 0 })
    }

    pub fn reset(&mut self) {
        self.spare.clear();
        (self.stretch, self.listed, self.misses) = (Stretch::default(), 0, 0);
    }

    /// The columns that no row got.
    pub fn leftovers(&self) -> &[u32] {
        &self.spare
    }

    /// Places some more queens. False when it finds no column for the next row.
    pub fn place(
        &mut self,
        columns: &mut Vec<u32>,
        lines: &mut FreeLines,
        cx: &mut Context,
    ) -> bool {
        let first = columns.len() as u32;
        let last = |limit: u32| first + cx.steps_left().min((limit - first).into()) as u32;
        let tried = if first < self.list_from {
            self.place_by_windows(last(self.list_from), columns, lines, cx)
        } else if self.listed < self.n {
            self.list_free_columns(lines, cx);
            0
        } else {
            self.place_from_list(last(self.n), columns, lines, cx)
        };
        let placed = u64::from(columns.len() as u32 - first);
        cx.counters.evaluations += u64::from(tried);
        cx.counters.accepted += placed;
        cx.steps(placed, || {
            let row = columns.len() - 1;
            Step::placing(Square::new(row as u32, columns[row]), message!("step.greedy"))
        });
        cx.spend(1 + u64::from(tried) / 4);
        !self.has_given_up()
    }

    fn has_given_up(&self) -> bool {
        self.misses > 4 * self.spare.len() as u32 + 16
    }

    /// A stretch from the roomiest of a few random places. Without the choice, the long diagonals
    /// fill up, and the last rows find no safe square.
    fn scout(&self, row: u32, lines: &FreeLines, cx: &mut Context) -> Stretch {
        let length = STRIDE * (self.n / 4096).clamp(4, STRETCH);
        let (mut best, mut most) = (Stretch::default(), 0);
        for _ in 0..SCOUTS {
            // A stretch may hang over either edge, so that the outer columns get their share.
            let end = cx.dice.below(self.n + length - STRIDE) + STRIDE;
            let (column, end) = (end.saturating_sub(length) & !7, end.min(self.n));
            let window = |third| Square::new(row, column + (end - column) * third / 3);
            let room: u32 =
                (0..3).map(|third| lines.safe_squares(window(third)).count_ones()).sum();
            if room >= most {
                (best, most) = (Stretch { column, end, ..best }, room);
            }
        }
        cx.counters.evaluations += u64::from(3 * SCOUTS);
        Stretch { spinner: Spinner(cx.dice.bits() as u32 | 1), ..best }
    }

    /// Gives each row before `last` a window of the stretch, or several. Returns how many it tried.
    #[inline(never)]
    fn place_by_windows(
        &mut self,
        last: u32,
        columns: &mut Vec<u32>,
        lines: &mut FreeLines,
        cx: &mut Context,
    ) -> u32 {
        let mut row = columns.len() as u32;
        if self.stretch.column >= self.stretch.end {
            self.stretch = self.scout(row, lines, cx);
        }
        let (mut stretch, black) = (self.stretch, cx.forbidden.black);
        while stretch.column < stretch.end && row < last {
            let safe = lines.safe_squares(Square::new(row, stretch.column));
            if safe != 0 {
                let column = stretch.column + stretch.spinner.pick(safe);
                if column != black.get(row as usize).copied().unwrap_or(EMPTY) {
                    lines.toggle(Square::new(row, column));
                    columns.push(column);
                    row += 1;
                }
            }
            stretch.column += STRIDE;
        }
        (stretch.column - std::mem::replace(&mut self.stretch, stretch).column) / STRIDE
    }

    fn list_free_columns(&mut self, lines: &FreeLines, cx: &mut Context) {
        let end = self.n.min(self.listed + 16_384);
        for first in (self.listed..end).step_by(64) {
            let mut free = lines.free_columns(first);
            while free != 0 {
                self.spare.push(first + free.trailing_zeros());
                free &= free - 1;
            }
        }
        cx.spend(u64::from(end - self.listed) / 64);
        self.listed = end;
    }

    /// Tries random free columns for the rows before `last`. Returns how many it tried.
    #[inline(never)]
    fn place_from_list(
        &mut self,
        last: u32,
        columns: &mut Vec<u32>,
        lines: &mut FreeLines,
        cx: &mut Context,
    ) -> u32 {
        let (mut tried, most) = (0, if self.n <= LIST_ONLY { 1 } else { 256 });
        while tried < most && (columns.len() as u32) < last && !self.has_given_up() {
            let index = cx.dice.below(self.spare.len() as u32) as usize;
            let square = Square::new(columns.len() as u32, self.spare[index]);
            tried += 1;
            self.misses += 1;
            if lines.attackers(square) == 0 && !cx.forbidden.contains(square) {
                lines.toggle(square);
                columns.push(self.spare.swap_remove(index));
                self.misses = 0;
            }
        }
        tried
    }
}
