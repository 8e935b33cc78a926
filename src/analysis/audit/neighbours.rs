//! Looks at the neighbours of a run's boards, by every measure that its program may be using.

use super::Trace;
use super::measure::{CostMeasure, PairCounts, Recounter};
use crate::board::MoveKind;
use crate::problem::Square;

/// About how many neighbours one check may look at. That takes a second or two.
const MOST_NEIGHBOURS: usize = 20_000_000;

/// How far a program's moves go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Any,
    /// A queen moves one square.
    NextColumn {
        wraps: bool,
    },
    /// A row is swapped with the next.
    NextRow {
        wraps: bool,
    },
}

impl Reach {
    /// The shortest first. One that `wraps` also goes from one edge to the other.
    pub(super) const SHORT: [Self; 4] = [
        Self::NextColumn { wraps: false },
        Self::NextColumn { wraps: true },
        Self::NextRow { wraps: false },
        Self::NextRow { wraps: true },
    ];

    /// `rows` and `columns` are how far apart the two ends of a move are.
    pub(super) fn allows(self, n: usize, rows: usize, columns: u16) -> bool {
        let is_next = |distance: usize, wraps: bool| distance == 1 || (wraps && distance == n - 1);
        match self {
            Self::Any => true,
            Self::NextColumn { wraps } => is_next(columns.into(), wraps),
            Self::NextRow { wraps } => is_next(rows, wraps),
        }
    }

    /// Whether the move to a board keeps to it.
    pub(super) fn covers(self, trace: &Trace, index: usize) -> bool {
        let rows: Vec<_> = trace.changed_rows(index).collect();
        let [from, to] = [index - 1, index].map(|index| trace.board(index)[rows[0]]);
        self.allows(trace.n, rows[rows.len() - 1] - rows[0], from.abs_diff(to))
    }
}

/// The neighbours to look at: by this kind of move, and of one row's queen or of all.
#[derive(Clone, Copy)]
pub struct Among {
    pub moves: MoveKind,
    pub row: Option<usize>,
}

pub struct NextBoard {
    /// Where the queen of that row goes.
    pub to: Square,
    /// The row that it swaps with.
    pub partner: Option<u32>,
    /// How many of the queens that move were attacked.
    pub attacked: u32,
    pub tally: PairCounts,
}

/// A move that would have been better, with the cost that it gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Better {
    pub to: Square,
    pub partner: Option<u32>,
    pub cost: i32,
}

pub struct Scanner<'a> {
    pub trace: &'a Trace,
    pub tallies: &'a [PairCounts],
    pub measures: &'a [CostMeasure],
    pub reach: Reach,
    pub has_sampled: bool,
    /// All the moves of the kind that the program makes.
    pub all: Among,
    /// Whether the run leaves open which kind of move that is.
    is_kind_open: bool,
    counter: Recounter,
    looked_at: usize,
    progress: &'a dyn Fn(f64),
}

impl<'a> Scanner<'a> {
    pub fn new(
        trace: &'a Trace,
        tallies: &'a [PairCounts],
        measures: &'a [CostMeasure],
        moves: MoveKind,
        is_kind_open: bool,
        reach: Reach,
        progress: &'a dyn Fn(f64),
    ) -> Self {
        Self {
            trace,
            tallies,
            measures,
            reach,
            has_sampled: false,
            all: Among { moves, row: None },
            is_kind_open,
            counter: Recounter::new(trace.n),
            looked_at: 0,
            progress,
        }
    }

    /// The kinds of move that the program may be making.
    pub fn kinds(&self) -> impl Iterator<Item = MoveKind> + use<> {
        [self.all.moves].into_iter().chain(self.is_kind_open.then_some(MoveKind::Shift))
    }

    pub fn is_solved(&self, index: usize) -> bool {
        self.tallies[index].pairs() == 0
    }

    /// A board's cost, as the program would print it.
    pub fn cost(&self, index: usize) -> i32 {
        self.measures[0].printed(&self.tallies[index], self.trace.n)
    }

    /// Whether a board is worse than the one before it, by every measure.
    pub fn is_uphill(&self, index: usize) -> bool {
        let [before, after] = [index - 1, index].map(|index| &self.tallies[index]);
        self.measures.iter().all(|measure| measure.cost(after) > measure.cost(before))
    }

    /// Of so many scans of `rows` rows each, there is time for every k-th. Returns k.
    pub fn stride(&mut self, scans: usize, rows: usize) -> usize {
        let most_scans = (MOST_NEIGHBOURS / (rows * self.trace.n)).max(1);
        let stride = scans.div_ceil(most_scans).max(1);
        self.has_sampled |= stride > 1;
        stride
    }

    /// Whether, by some measure, no neighbour is better. After too many scans, it says yes without looking.
    pub fn is_dead_end(&mut self, index: usize) -> bool {
        if self.looked_at > MOST_NEIGHBOURS {
            self.has_sampled = true;
            return true;
        }
        let mut open = self.measures.to_vec();
        let here = self.tallies[index];
        self.each(index, self.all, &mut |neighbour| {
            open.retain(|measure| measure.cost(&neighbour.tally) >= measure.cost(&here));
            !open.is_empty()
        });
        !open.is_empty()
    }

    /// The best move from a board, if by every measure some move gives less than the board `rival`.
    pub fn better(
        &mut self,
        index: usize,
        rival: usize,
        among: Among,
        measures: &[CostMeasure],
    ) -> Option<Better> {
        let n = self.trace.n;
        let mut best = None;
        let mut lowest: Vec<_> = measures.iter().map(|it| it.cost(&self.tallies[rival])).collect();
        let mut beaten = vec![false; measures.len()];
        self.each(index, among, &mut |&NextBoard { to, partner, tally, .. }| {
            for (which, measure) in measures.iter().enumerate() {
                if measure.cost(&tally) < lowest[which] {
                    lowest[which] = measure.cost(&tally);
                    beaten[which] = true;
                    if which == 0 {
                        best = Some(Better { to, partner, cost: measure.printed(&tally, n) });
                    }
                }
            }
            true
        });
        best.filter(|_| !beaten.contains(&false))
    }

    /// A move that improves on a board, whichever kind of move the program may be making.
    pub fn improvement(&mut self, index: usize) -> Option<Better> {
        if self.is_kind_open {
            self.better(index, index, Among { moves: MoveKind::Shift, row: None }, self.measures)?;
        }
        self.better(index, index, self.all, self.measures)
    }

    /// Visits each neighbour of a board once, until `visit` says false.
    pub fn each(
        &mut self,
        index: usize,
        Among { moves, row: only }: Among,
        visit: &mut dyn FnMut(&NextBoard) -> bool,
    ) {
        let board = self.trace.board(index);
        let n = self.trace.n;
        let counter = &mut self.counter;
        (self.progress)(index as f64 / self.trace.len() as f64);
        counter.set(board);
        let is_swap = moves == MoveKind::Swap;
        // If the program may count from 0, our last column may not be on its board.
        let targets = n - usize::from(self.trace.is_base_open && !is_swap);
        for row in only.map_or(0..n, |row| row..row + 1) {
            self.looked_at += n;
            // Among all rows, a swap with an earlier row has been visited.
            let first = if is_swap && only.is_none() { row + 1 } else { 0 };
            for target in first..targets {
                let (other, column) =
                    if is_swap { (target, board[target]) } else { (row, target as u16) };
                if column == board[row]
                    || !self.reach.allows(n, row.abs_diff(other), column.abs_diff(board[row]))
                {
                    continue;
                }
                let attacked = u32::from(counter.is_attacked(row))
                    + u32::from(is_swap && counter.is_attacked(other));
                let hops = &[(row, column), (other, board[row])][..=usize::from(is_swap)];
                hops.iter().for_each(|&(row, column)| counter.shift(row, column));
                let tally = counter.tally();
                hops.iter().for_each(|&(row, _)| counter.shift(row, board[row]));
                let to = Square::new(row as u32, column.into());
                let partner = is_swap.then_some(other as u32);
                if !visit(&NextBoard { to, partner, attacked, tally }) {
                    return;
                }
            }
        }
    }
}
