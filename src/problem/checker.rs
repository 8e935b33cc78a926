//! Confirms a finished board from its columns alone. It shares no code with the solvers' counters
//! or bit sets, so a fault in those cannot vouch for itself.

use super::{Queens, Square};
use crate::work::{Budget, OutOfMemory, memory};

const ROWS_AT_A_TIME: u32 = 1024;

pub struct Checker {
    /// A bit for each column and each diagonal.
    seen: Vec<u64>,
    colour: usize,
    row: u32,
}

impl Checker {
    pub fn new(n: u32) -> Result<Self, OutOfMemory> {
        Ok(Self { seen: memory::reserve(Self::words(n))?, colour: 0, row: 0 })
    }

    fn words(n: u32) -> usize {
        (5 * n as usize).div_ceil(64)
    }

    /// The share of the work that is done.
    pub fn progress(&self, n: u32, colours: usize) -> f64 {
        (self.colour as f64 + f64::from(self.row) / f64::from(n)) / colours as f64
    }

    /// Checks a piece, and gives the verdict once there is one.
    pub fn check(
        &mut self,
        colours: &[Queens],
        blocked: &[Square],
        budget: &mut Budget,
    ) -> Option<bool> {
        let queens = colours[self.colour];
        let n = queens.n;
        if memory::fill(&mut self.seen, Self::words(n), 0, budget) {
            return None;
        }
        let end = n.min(self.row + ROWS_AT_A_TIME);
        for row in self.row..end {
            let column = queens.column(row);
            let valid = column < n
                && self.claim(column)
                && self.claim(n + row + column)
                && self.claim(4 * n + row - column)
                && (self.colour == 0 || colours[0].column(row) != column);
            if !valid {
                return Some(false);
            }
        }
        budget.spend(u64::from(end - self.row));
        self.row = end;
        if end < n {
            return None;
        }
        if blocked.iter().any(|square| queens.column(square.row) == square.column) {
            return Some(false);
        }
        self.seen.clear();
        self.colour += 1;
        self.row = 0;
        (self.colour == colours.len()).then_some(true)
    }

    fn claim(&mut self, line: u32) -> bool {
        let word = &mut self.seen[line as usize / 64];
        let bit = 1 << (line % 64);
        let was_free = *word & bit == 0;
        *word |= bit;
        was_free
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(colours: &[&[u32]], blocked: &[Square]) -> bool {
        let colours: Vec<_> = colours.iter().map(|columns| Queens::new(4, columns)).collect();
        let mut checker = Checker::new(4).unwrap();
        let mut budget = Budget::default();
        std::iter::repeat_with(|| checker.check(&colours, blocked, &mut budget))
            .flatten()
            .next()
            .unwrap()
    }

    #[test]
    fn every_kind_of_fault_is_caught() {
        let black = &[2, 0, 3, 1][..];
        let white = &[1, 3, 0, 2][..];
        assert!(verdict(&[black, white], &[Square::new(0, 0)]));
        assert!(!verdict(&[black, black], &[]), "shared squares");
        assert!(!verdict(&[black, white], &[Square::new(0, 1)]), "a blocked square");
        assert!(!verdict(&[black, &[1, 3, 0]], &[]), "an empty row");
        assert!(!verdict(&[&[1, 3, 1, 3]], &[]), "a column");
        assert!(!verdict(&[&[0, 2, 3, 1]], &[]), "a falling diagonal");
        assert!(!verdict(&[&[3, 1, 0, 2]], &[]), "a rising diagonal");
    }
}
