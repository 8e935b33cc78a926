//! The ways in which programs count a board's cost, rightly and wrongly.

use super::Trace;

/// All that any measure needs to know of a board.
#[derive(Clone, Copy, Default)]
pub struct PairCounts {
    /// The pairs on rising diagonals, on falling ones, and on columns.
    pairs: [i32; 3],
    /// The pairs with no queen between them.
    direct: i32,
    attacked: i32,
    /// The pairs that the first queen is in, and the last.
    ends: [i32; 2],
}

impl PairCounts {
    pub fn pairs(&self) -> i32 {
        self.pairs.iter().sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Pairs,
    AttackedQueens,
    /// Pairs with no queen between them.
    DirectPairs,
    Slipped(Slip),
}

/// A usual mistake in counting pairs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    NoRising,
    NoFalling,
    NoDiagonals,
    NoColumns,
    NoFirstQueen,
    NoLastQueen,
    /// Every cost is too high by this much.
    Offset(i32),
}

/// How a count is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sense {
    Plain,
    Negative,
    /// What is left of the most that there can be, such as the pairs that do not attack.
    Complement,
    NegativeComplement,
}

impl Sense {
    pub const ALL: [Self; 4] =
        [Self::Plain, Self::Negative, Self::Complement, Self::NegativeComplement];

    pub fn is_negative(self) -> bool {
        matches!(self, Self::Negative | Self::NegativeComplement)
    }

    pub fn is_complement(self) -> bool {
        matches!(self, Self::Complement | Self::NegativeComplement)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CostMeasure {
    pub count: Count,
    /// 2 if each pair is counted from both ends.
    pub scale: i32,
    pub sense: Sense,
}

impl CostMeasure {
    pub const PAIRS: Self = Self::plain(Count::Pairs, 1);
    /// The right ways to count, the most usual first.
    pub const RIGHT: [Self; 5] = [
        Self::PAIRS,
        Self::plain(Count::Pairs, 2),
        Self::plain(Count::AttackedQueens, 1),
        Self::plain(Count::DirectPairs, 1),
        Self::plain(Count::DirectPairs, 2),
    ];

    const fn plain(count: Count, scale: i32) -> Self {
        Self { count, scale, sense: Sense::Plain }
    }

    /// Lower is better.
    pub fn cost(&self, tally: &PairCounts) -> i32 {
        let [rising, falling, columns] = tally.pairs;
        let pairs = tally.pairs();
        let count = match self.count {
            Count::Pairs | Count::Slipped(Slip::Offset(_)) => pairs,
            Count::AttackedQueens => tally.attacked,
            Count::DirectPairs => tally.direct,
            Count::Slipped(Slip::NoRising) => pairs - rising,
            Count::Slipped(Slip::NoFalling) => pairs - falling,
            Count::Slipped(Slip::NoDiagonals) => columns,
            Count::Slipped(Slip::NoColumns) => pairs - columns,
            Count::Slipped(Slip::NoFirstQueen) => pairs - tally.ends[0],
            Count::Slipped(Slip::NoLastQueen) => pairs - tally.ends[1],
        };
        self.scale * count
    }

    /// What a program with this measure prints for a board of `n` rows.
    pub fn printed(&self, tally: &PairCounts, n: usize) -> i32 {
        let cost = self.cost(tally);
        let n = n as i32;
        let most = match self.count {
            Count::AttackedQueens => n,
            _ => self.scale * n * (n - 1) / 2,
        };
        match (self.sense, self.count) {
            (Sense::Plain, Count::Slipped(Slip::Offset(offset))) => cost.saturating_add(offset),
            (Sense::Plain, _) => cost,
            (Sense::Negative, _) => -cost,
            (Sense::Complement, _) => most - cost,
            (Sense::NegativeComplement, _) => cost - most,
        }
    }
}

/// A board that keeps its tally up to date while queens come and go, in O(1) for each.
pub struct Recounter {
    columns: Vec<u16>,
    /// For each line, how many queens are on it, and the XOR of their rows, which names a lone one.
    lines: Vec<(i32, usize)>,
    /// For each queen, how many of its three lines hold another queen.
    shared: Vec<i32>,
    tally: PairCounts,
}

impl Recounter {
    pub fn new(n: usize) -> Self {
        let lines = vec![(0, 0); 5 * n];
        let tally = PairCounts::default();
        Self { columns: vec![0; n], lines, shared: vec![0; n], tally }
    }

    pub fn set(&mut self, board: &[u16]) {
        self.columns.copy_from_slice(board);
        self.lines.fill((0, 0));
        self.shared.fill(0);
        self.tally = PairCounts::default();
        (0..board.len()).for_each(|row| self.count(row, 1));
    }

    pub fn shift(&mut self, row: usize, column: u16) {
        self.count(row, -1);
        self.columns[row] = column;
        self.count(row, 1);
    }

    pub fn columns(&self) -> &[u16] {
        &self.columns
    }

    pub fn pairs(&self) -> i32 {
        self.tally.pairs()
    }

    pub fn is_attacked(&self, row: usize) -> bool {
        self.shared[row] > 0
    }

    pub fn tally(&self) -> PairCounts {
        let attackers = |row| self.lines_of(row).iter().map(|&line| self.lines[line].0 - 1).sum();
        PairCounts { ends: [0, self.columns.len() - 1].map(attackers), ..self.tally }
    }

    fn lines_of(&self, row: usize) -> [usize; 3] {
        let n = self.columns.len();
        let column = usize::from(self.columns[row]);
        [row + column, 3 * n + column - row, 4 * n + column]
    }

    /// Counts a row's queen in with a `sign` of 1, and out with −1.
    fn count(&mut self, row: usize, sign: i32) {
        for (direction, line) in self.lines_of(row).into_iter().enumerate() {
            let (count, rows) = self.lines[line];
            self.lines[line] = (count + sign, rows ^ row);
            let (others, other_rows) = if sign > 0 { (count, rows) } else { self.lines[line] };
            self.tally.pairs[direction] += sign * others;
            if others > 0 {
                self.tally.direct += sign;
                self.share(row, sign);
            }
            if others == 1 {
                self.share(other_rows, sign);
            }
        }
    }

    fn share(&mut self, row: usize, sign: i32) {
        let was_attacked = self.is_attacked(row);
        self.shared[row] += sign;
        self.tally.attacked += i32::from(self.is_attacked(row)) - i32::from(was_attacked);
    }
}

/// One for each board.
pub fn tallies(trace: &Trace) -> Vec<PairCounts> {
    let mut counter = Recounter::new(trace.n);
    let tally = |board| {
        counter.set(board);
        counter.tally()
    };
    trace.columns.chunks(trace.n).map(tally).collect()
}
