//! How many queens stand on each line.

use crate::context::Context;
use crate::memory;
use crate::message::Result;

/// A count is one byte, so that a large board stays in cache. The rare line with more queens than
/// a byte holds keeps the rest in a short sorted list.
pub struct LineCounts {
    lines: usize,
    counts: Vec<u8>,
    excess: Vec<(u32, u32)>,
}

impl LineCounts {
    pub fn new(lines: usize) -> Result<Self> {
        Ok(Self { lines, counts: memory::reserve(lines)?, excess: Vec::new() })
    }

    pub fn clear(&mut self) {
        self.counts.clear();
        self.excess.clear();
    }

    /// Zeroes a piece after `clear`. False once all are ready.
    pub fn prepare(&mut self, cx: &mut Context) -> bool {
        memory::fill(&mut self.counts, self.lines, 0, cx)
    }

    #[inline]
    pub fn get(&self, line: u32) -> u32 {
        match self.counts[line as usize] {
            u8::MAX => self.crowded(line),
            count => count.into(),
        }
    }

    /// Adds a queen, and returns how many were there before.
    #[inline]
    pub fn add(&mut self, line: u32) -> u32 {
        let count = &mut self.counts[line as usize];
        if *count == u8::MAX {
            return self.crowd(line, 1) - 1;
        }
        *count += 1;
        u32::from(*count - 1)
    }

    /// Removes a queen, and returns how many are left.
    #[inline]
    pub fn remove(&mut self, line: u32) -> u32 {
        if self.get(line) > u8::MAX.into() {
            return self.crowd(line, -1);
        }
        self.counts[line as usize] -= 1;
        self.counts[line as usize].into()
    }

    fn find(&self, line: u32) -> std::result::Result<usize, usize> {
        self.excess.binary_search_by_key(&line, |&(line, _)| line)
    }

    #[cold]
    fn crowded(&self, line: u32) -> u32 {
        u32::from(u8::MAX) + self.find(line).map_or(0, |index| self.excess[index].1)
    }

    #[cold]
    fn crowd(&mut self, line: u32, change: i32) -> u32 {
        let index = self.find(line).unwrap_or_else(|index| {
            self.excess.insert(index, (line, 0));
            index
        });
        let excess = &mut self.excess[index].1;
        *excess = excess.wrapping_add_signed(change);
        u32::from(u8::MAX) + *excess
    }
}
