//! The columns and diagonals that no queen holds, as bit sets: five eighths of a byte a row.

use crate::context::Context;
use crate::memory;
use crate::message::Result;
use crate::queens::Square;

/// How many neighbouring squares one look tests: what an eight-byte load holds from any bit on.
pub const WINDOW: u32 = 56;

/// Three bit sets, one after the other: columns, rising diagonals and falling diagonals.
pub struct FreeLines {
    n: u32,
    /// Where the two sets of diagonals begin, in bits.
    rising: u32,
    falling: u32,
    bytes: Vec<u8>,
}

impl FreeLines {
    pub fn new(n: u32) -> Result<Self> {
        let rising = (n + 128).next_multiple_of(8);
        let mut lines = Self { n, rising, falling: rising + 3 * n, bytes: Vec::new() };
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
    pub fn prepare(&mut self, cx: &mut Context) -> bool {
        let length = self.length();
        if memory::fill(&mut self.bytes, length, u8::MAX, cx) {
            return true;
        }
        // A window may reach past the last column, and must find nothing there.
        for column in self.n..self.rising {
            self.bytes[column as usize / 8] &= !(1 << (column % 8));
        }
        false
    }

    #[inline]
    fn lines(&self, Square { row, column }: Square) -> [u32; 3] {
        [column, self.rising + column + row, self.falling + column - row]
    }

    #[inline]
    fn window(&self, line: u32) -> u64 {
        let bytes = self.bytes[line as usize / 8..].first_chunk().expect("the sets are padded");
        u64::from_le_bytes(*bytes) >> (line % 8)
    }

    #[inline]
    fn bit(&self, line: u32) -> u8 {
        self.bytes[line as usize / 8] >> (line % 8) & 1
    }

    /// A bit for each safe square of the `WINDOW` that run to the right from `first`.
    #[inline]
    pub fn safe_squares(&self, first: Square) -> u64 {
        let [column, rising, falling] = self.lines(first);
        self.window(column) & self.window(rising) & self.window(falling) & ((1 << WINDOW) - 1)
    }

    /// A bit for each free column of the 64 from `first`, which is a multiple of 8.
    pub fn free_columns(&self, first: u32) -> u64 {
        self.window(first)
    }

    /// How many of a square's two diagonals are held.
    #[inline]
    pub fn attackers(&self, square: Square) -> u8 {
        let [_, rising, falling] = self.lines(square);
        2 - self.bit(rising) - self.bit(falling)
    }

    /// Takes the lines through a square if they are free, and frees them if they are taken.
    #[inline]
    pub fn toggle(&mut self, square: Square) {
        for line in self.lines(square) {
            self.bytes[line as usize / 8] ^= 1 << (line % 8);
        }
    }
}
