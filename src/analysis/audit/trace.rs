//! The boards that a program has printed, and what it said of each.

/// The largest N of a printed run.
pub const LARGEST: u32 = 1000;

/// It has at least one board.
pub struct Trace {
    pub n: usize,
    /// The columns of one board after another, counted from 0.
    pub columns: Vec<u16>,
    pub printed: Vec<Printed>,
    /// Whether neither a 0 nor an N appears, so that the program may count from either.
    pub is_base_open: bool,
    /// Whether it has the form that we recommend, in which a line is one step.
    pub is_recommended: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Printed {
    pub step: Option<u32>,
    pub cost: Option<f32>,
    pub temperature: Option<Rounded>,
    /// Whether the text says that a new try begins with this board.
    pub restarts: bool,
    /// Whether it says, after this board, that the steps ran out.
    pub ran_out: bool,
    /// Whether its line says in words that it is a solution.
    pub claims_solution: bool,
}

/// A printed number, which stands for all those that round to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rounded {
    pub value: f32,
    /// Half the unit of its last digit.
    pub error: f32,
}

impl Rounded {
    pub fn lowest(self) -> f64 {
        f64::from(self.value - self.error).max(0.0)
    }

    pub fn highest(self) -> f64 {
        f64::from(self.value + self.error).max(0.0)
    }
}

impl Trace {
    pub fn len(&self) -> usize {
        self.printed.len()
    }

    pub fn board(&self, index: usize) -> &[u16] {
        &self.columns[index * self.n..][..self.n]
    }

    pub fn has_temperatures(&self) -> bool {
        2 * self.printed.iter().filter(|line| line.temperature.is_some()).count() > self.len()
    }

    /// How far the count of steps has gone since the board before, if both have a number.
    pub fn counted(&self, index: usize) -> Option<i64> {
        Some(i64::from(self.printed[index].step?) - i64::from(self.printed[index - 1].step?))
    }

    /// The rows in which a board differs from the one before it.
    pub fn changed_rows(&self, index: usize) -> impl Iterator<Item = usize> {
        let before = self.board(index - 1);
        let after = self.board(index);
        (0..self.n).filter(move |&row| before[row] != after[row])
    }
}
