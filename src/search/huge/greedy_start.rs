//! Gives each row, from the top, a random column that no queen above attacks, for as long as it
//! can find one.
//!
//! While free columns are plenty, a few rows share a window that each tests at once, and a stretch
//! of rows takes neighbouring windows, which keeps it in cache. When they are scarce, rows go round
//! a list of those that are left. A small board has only the list, in a random order.

use super::free_lines::{FreeLines, Window};
use super::is_huge;
use crate::problem::Square;
use crate::search::{Context, Source};
use crate::work::{OutOfMemory, memory};

/// One row in so many, at the end, takes its column from the list of spare columns.
const LIST_SHARE: u32 = 16;
/// Columns from one window of a stretch to the next.
const STRIDE: u32 = 72;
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
    sweep: Sweep,
}

/// One pass along the spare columns, which closes the gaps behind it.
#[derive(Clone, Copy, Default)]
struct Sweep {
    kept: usize,
    next: usize,
    /// Columns offered to the current row in vain.
    misses: usize,
}

#[derive(Clone, Copy, Default)]
struct Stretch {
    column: u32,
    end: u32,
    /// How many rows the window at `column` has served.
    rows: u32,
    spinner: Spinner,
}

/// Picks a random one of a word's set bits. It takes one multiplication, which is faster than a draw.
#[derive(Clone, Copy, Default)]
struct Spinner(u32);

impl Spinner {
    fn pick(&mut self, bits: u64) -> u32 {
        self.0 = self.0.wrapping_mul(0x915f_77f5);
        let turn = self.0 >> 26;
        (bits.rotate_right(turn).trailing_zeros() + turn) % 64
    }
}

impl GreedyStart {
    pub fn new(n: u32) -> Result<Self, OutOfMemory> {
        let listed_rows = if is_huge(n) { n / LIST_SHARE } else { n };
        let spare = memory::reserve(listed_rows as usize)?;
        let stretch = Stretch::default();
        Ok(Self {
            n,
            list_from: n - listed_rows,
            stretch,
            spare,
            listed: 0,
            sweep: Sweep::default(),
        })
    }

    pub fn reset(&mut self) {
        self.spare.clear();
        self.stretch = Stretch::default();
        self.listed = 0;
        self.sweep = Sweep::default();
    }

    /// The columns that no row got.
    pub fn leftovers(&self) -> &[u32] {
        &self.spare
    }

    pub fn source(&self, row: u32) -> Source {
        match (is_huge(self.n), row < self.list_from) {
            (false, _) => Source::Shuffle,
            (true, true) => Source::Window,
            (true, false) => Source::Sweep,
        }
    }

    /// Places some more queens, but no more than there are steps left.
    pub fn place(&mut self, columns: &mut Vec<u32>, lines: &mut FreeLines, cx: &mut Context) {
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
        cx.evaluated(tried.into(), 1 + u64::from(tried) / 4);
    }

    /// Whether the next row has tried every free column in vain.
    pub fn has_given_up(&self) -> bool {
        self.sweep.next == 0 && self.sweep.misses >= self.spare.len().max(1)
    }

    /// A stretch from the roomiest of a few random places. Without the choice, the long diagonals
    /// fill up, and the last rows find no safe square.
    fn scout(&self, row: u32, lines: &FreeLines, cx: &mut Context) -> Stretch {
        let length = STRIDE * (self.n / 16_384).clamp(2, STRETCH - 1);
        let mut best = Stretch::default();
        let mut most = 0;
        for _ in 0..SCOUTS {
            // A stretch may hang over either edge, so that the outer columns get their share.
            let end = cx.dice.below(self.n + length - STRIDE) + STRIDE;
            let column = end.saturating_sub(length) & !7;
            let end = end.min(self.n);
            let window = |third| Square::new(row, column + (end - column) * third / 3);
            let room: u32 =
                (0..3).map(|third| lines.open(window(third)).safe_squares().count_ones()).sum();
            if room >= most {
                best = Stretch { column, end, ..best };
                most = room;
            }
        }
        cx.evaluated((3 * SCOUTS).into(), 0);
        Stretch { spinner: Spinner(cx.dice.bits() as u32 | 1), ..best }
    }

    /// Fills the stretch's windows with the rows before `last`. Returns how many looks that took.
    #[inline(never)]
    fn place_by_windows(
        &mut self,
        last: u32,
        columns: &mut Vec<u32>,
        lines: &mut FreeLines,
        cx: &mut Context,
    ) -> u32 {
        let first = columns.len() as u32;
        if self.stretch.column >= self.stretch.end {
            self.stretch = self.scout(first, lines, cx);
        }
        let Stretch { mut column, end, mut rows, mut spinner } = self.stretch;
        let mut row = first;
        let black = cx.forbidden.black;
        // Pushing the columns one by one is slower than copying them all at the end.
        let mut found = [0; (STRETCH * Window::ROWS) as usize];
        while column < end && row < last {
            let corner = Square::new(row, column);
            let mut window = lines.open(corner);
            let stop = last.min(row + Window::ROWS - rows);
            for slot in &mut found[(row - first) as usize..(stop - first) as usize] {
                let safe = window.safe_squares();
                if safe == 0 {
                    break;
                }
                let offset = spinner.pick(safe);
                if !black.is_empty() && black[row as usize] == column + offset {
                    break;
                }
                window.place(offset);
                *slot = column + offset;
                row += 1;
            }
            lines.close(window, corner, row - corner.row);
            rows += row - corner.row;
            if row < last || rows == Window::ROWS {
                column += STRIDE;
                rows = 0;
            }
        }
        columns.extend_from_slice(&found[..(row - first) as usize]);
        let windows = (column - self.stretch.column) / STRIDE;
        self.stretch = Stretch { column, end, rows, spinner };
        row - first + windows
    }

    fn list_free_columns(&mut self, lines: &FreeLines, cx: &mut Context) {
        if !is_huge(self.n) {
            self.spare = cx.dice.permutation(self.n);
            self.listed = self.n;
            return cx.budget.spend(self.n.into());
        }
        let end = self.n.min(self.listed + 16_384);
        for first in (self.listed..end).step_by(64) {
            let mut free = lines.free_columns(first);
            while free != 0 {
                self.spare.push(first + free.trailing_zeros());
                free &= free - 1;
            }
        }
        cx.budget.spend(u64::from(end - self.listed) / 64);
        self.listed = end;
    }

    /// Offers the next spare columns to the rows before `last`. Returns how many it offered.
    #[inline(never)]
    fn place_from_list(
        &mut self,
        last: u32,
        columns: &mut Vec<u32>,
        lines: &mut FreeLines,
        cx: &Context,
    ) -> u32 {
        let most = if is_huge(self.n) { 1024 } else { 1 };
        let mut row = columns.len() as u32;
        let Sweep { mut kept, mut next, mut misses } = self.sweep;
        let spare = &mut self.spare[..];
        let first = next;
        let end = spare.len().min(next + most);
        while next < end && row < last {
            let square = Square::new(row, spare[next]);
            next += 1;
            if lines.attackers(square) == 0 && !cx.forbidden.contains(square) {
                lines.toggle(square);
                columns.push(square.column);
                row += 1;
                misses = 0;
            } else {
                spare[kept] = square.column;
                kept += 1;
                misses += 1;
            }
        }
        self.sweep = Sweep { kept, next, misses };
        if next == spare.len() {
            self.spare.truncate(kept);
            self.sweep = Sweep { misses, ..Sweep::default() };
        }
        (next - first) as u32
    }
}
