//! The list of attacked queens.

use crate::context::Context;
use crate::memory;
use crate::message::Result;

/// Up to this size the list holds every attacked queen.
const EXACT_UP_TO: u32 = 4096;

/// Rows that were attacked when they were listed. A row that no longer is stays until it is drawn.
///
/// A queen that arrives on a line attacks the one that was alone there. Small boards find that one
/// from the XOR of the rows on each line. On large boards the XORs would treble the cache misses,
/// so only the arriving queen is listed, which still lists a queen of every attacking pair.
pub struct Suspects {
    n: u32,
    rows: Vec<u32>,
    listed: Vec<u32>,
    xor_of_rows: Vec<u16>,
}

impl Suspects {
    pub fn new(n: u32, lines: usize) -> Result<Self> {
        Ok(Self {
            n,
            rows: memory::reserve(n as usize)?,
            listed: memory::reserve(n.div_ceil(32) as usize)?,
            xor_of_rows: vec![0; if n <= EXACT_UP_TO { lines } else { 0 }],
        })
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.listed.clear();
        self.xor_of_rows.fill(0);
    }

    /// Zeroes a piece after `clear`. False once all is ready.
    pub fn prepare(&mut self, cx: &mut Context) -> bool {
        memory::fill(&mut self.listed, self.n.div_ceil(32) as usize, 0, cx)
    }

    #[inline]
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    #[inline]
    pub fn insert(&mut self, row: u32) {
        let (word, bit) = (&mut self.listed[row as usize / 32], 1 << (row % 32));
        if *word & bit == 0 {
            *word |= bit;
            self.rows.push(row);
        }
    }

    #[inline]
    pub fn remove_at(&mut self, index: usize) {
        let row = self.rows.swap_remove(index);
        self.listed[row as usize / 32] &= !(1 << (row % 32));
    }

    /// Notes that `row` joins `others` queens on `line`.
    #[inline]
    pub fn arrive(&mut self, row: u32, line: u32, others: u32) {
        if let Some(xor) = self.xor_of_rows.get_mut(line as usize) {
            let resident = u32::from(*xor);
            *xor ^= row as u16;
            if others == 1 {
                self.insert(resident);
            }
        }
    }

    #[inline]
    pub fn leave(&mut self, row: u32, line: u32) {
        if let Some(xor) = self.xor_of_rows.get_mut(line as usize) {
            *xor ^= row as u16;
        }
    }
}
