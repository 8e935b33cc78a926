//! The columns and diagonals that no queen holds, as bit sets: five eighths of a byte a row.

use crate::problem::Square;
use crate::work::{Budget, OutOfMemory, memory};

/// A small patch of the board, whose lines fit in three words. It is filled from its top row down.
pub struct Window {
    /// The free lines, turned so that bit 0 is the line through the current row's first square.
    columns: u64,
    rising: u64,
    falling: u64,
}

impl Window {
    pub const ROWS: u32 = 8;
    /// With `ROWS`, this makes the 56 bits that an eight-byte load holds from any bit on.
    const COLUMNS: u32 = 56 - Self::ROWS;

    /// A bit for each safe square of the current row.
    pub fn safe_squares(&self) -> u64 {
        self.columns & self.rising & self.falling & ((1 << Self::COLUMNS) - 1)
    }

    /// Places the current row's queen, and goes on to the next row.
    pub fn place(&mut self, column: u32) {
        let queen = 1 << column;
        self.columns ^= queen;
        self.rising = (self.rising ^ queen).rotate_right(1);
        self.falling = (self.falling ^ queen).rotate_left(1);
    }
}

/// Three bit sets, one after the other: columns, rising diagonals and falling diagonals.
pub struct FreeLines {
    n: u32,
    /// Where the two sets of diagonals begin, in bits.
    rising: u32,
    falling: u32,
    bytes: Vec<u8>,
}

impl FreeLines {
    pub fn new(n: u32) -> Result<Self, OutOfMemory> {
        let rising = (n + 128).next_multiple_of(8);
        let mut lines = Self { n, rising, falling: rising + 3 * n + 128, bytes: Vec::new() };
        lines.bytes = memory::reserve(lines.length())?;
        Ok(lines)
    }

    fn length(&self) -> usize {
        (self.falling + self.n) as usize / 8 + 24
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
    }

    /// Frees a piece of the lines after `clear`. False once all are free.
    pub fn prepare(&mut self, budget: &mut Budget) -> bool {
        let length = self.length();
        if memory::fill(&mut self.bytes, length, u8::MAX, budget) {
            return true;
        }
        // A window may reach past the last column, and must find nothing there.
        for column in self.n..self.rising {
            self.bytes[column as usize / 8] &= !(1 << (column % 8));
        }
        false
    }

    fn lines(&self, Square { row, column }: Square) -> [u32; 3] {
        [column, self.rising + column + row, self.falling + column - row]
    }

    fn word(&self, line: u32) -> u64 {
        let first = line as usize / 8;
        let bytes = self.bytes[first..first + 8].try_into().expect("these are eight");
        u64::from_le_bytes(bytes) >> (line % 8)
    }

    fn bit(&self, line: u32) -> u8 {
        self.bytes[line as usize / 8] >> (line % 8) & 1
    }

    /// The window whose top left square is `corner`.
    pub fn open(&self, corner: Square) -> Window {
        let [column, rising, falling] = self.lines(corner);
        let falling = self.word(falling - Window::ROWS).rotate_right(Window::ROWS);
        Window { columns: self.word(column), rising: self.word(rising), falling }
    }

    /// Writes back a window in which `rows` queens were placed.
    pub fn close(&mut self, window: Window, corner: Square, rows: u32) {
        let [column, rising, falling] = self.lines(corner);
        self.keep(column, window.columns);
        self.keep(rising, window.rising.rotate_left(rows));
        self.keep(falling - Window::ROWS, window.falling.rotate_left(Window::ROWS - rows));
    }

    /// The opposite of `word`.
    fn keep(&mut self, line: u32, bits: u64) {
        let first = line as usize / 8;
        let bytes: &mut [u8; 8] =
            (&mut self.bytes[first..first + 8]).try_into().expect("these are eight");
        *bytes = (u64::from_le_bytes(*bytes) & !(!bits << (line % 8))).to_le_bytes();
    }

    /// A bit for each free column of the 64 from `first`, which is a multiple of 8.
    pub fn free_columns(&self, first: u32) -> u64 {
        self.word(first)
    }

    /// How many of a square's two diagonals are held.
    pub fn attackers(&self, square: Square) -> u8 {
        let [_, rising, falling] = self.lines(square);
        2 - self.bit(rising) - self.bit(falling)
    }

    /// Takes the lines through a square if they are free, and frees them if they are taken.
    pub fn toggle(&mut self, square: Square) {
        let [column, rising, falling] = self.lines(square);
        let bytes = &mut self.bytes[..];
        bytes[column as usize / 8] ^= 1 << (column % 8);
        bytes[rising as usize / 8] ^= 1 << (rising % 8);
        bytes[falling as usize / 8] ^= 1 << (falling % 8);
    }
}
