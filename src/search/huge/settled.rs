//! Greedy repair's board, which takes under five bytes a row.
//!
//! Nearly all of its queens are settled: they never attack each other, so a bit for each line is
//! enough. The few others are loose, and stand in a list.

use super::free_lines::FreeLines;
use super::greedy_start::GreedyStart;
use crate::board::Hop;
use crate::problem::{Forbidden, Square};
use crate::search::{Action, Context, Decision, Step, Work};
use crate::work::{OutOfMemory, memory};

pub struct SettledBoard {
    n: u32,
    columns: Vec<u32>,
    /// The lines that no settled queen holds.
    lines: FreeLines,
    prepared: bool,
    start: GreedyStart,
    /// The rows of the loose queens: a few dozen, whatever N is.
    loose: Vec<u32>,
    /// Whether the last loose queen has to move even if it is safe.
    must_move: bool,
    /// How many leftovers were placed since the latest swap was tried.
    leftovers: u32,
    last_swap: Option<Swap>,
}

/// Just enough of a swap to explain it later.
#[derive(Clone, Copy)]
struct Swap {
    rows: [u32; 2],
    made: bool,
    leftovers: u32,
}

impl SettledBoard {
    pub fn new(n: u32) -> Result<Self, OutOfMemory> {
        Ok(Self {
            n,
            columns: memory::reserve(n as usize)?,
            lines: FreeLines::new(n)?,
            prepared: false,
            start: GreedyStart::new(n)?,
            loose: Vec::new(),
            must_move: false,
            leftovers: 0,
            last_swap: None,
        })
    }

    pub fn clear(&mut self) {
        self.columns.clear();
        self.loose.clear();
        self.lines.clear();
        self.start.reset();
        self.prepared = false;
        self.must_move = false;
        self.leftovers = 0;
        self.last_swap = None;
    }

    /// Readies a piece of an empty board, or settles a loose queen who has turned out to be safe.
    /// False if there is nothing of either kind to do.
    pub fn prepare(&mut self, cx: &mut Context) -> bool {
        if !self.prepared {
            self.prepared = !self.lines.prepare(&mut cx.budget);
            return true;
        }
        let Some(&row) = self.loose.last() else { return false };
        let settled = !self.must_move && self.settle(self.queen(row), &cx.forbidden);
        if settled {
            self.loose.pop();
        }
        settled
    }

    pub fn n(&self) -> u32 {
        self.n
    }

    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    pub fn loose(&self) -> &[u32] {
        &self.loose
    }

    pub fn is_solved(&self) -> bool {
        self.columns.len() == self.n as usize && self.loose.is_empty()
    }

    fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    /// Gives some more rows a safe column. Returns how many, or `None` if the next row has none.
    pub fn place_safely(&mut self, cx: &mut Context) -> Option<u64> {
        let before = self.columns.len();
        if self.start.has_given_up() {
            return None;
        }
        self.start.place(&mut self.columns, &mut self.lines, cx);
        Some((self.columns.len() - before) as u64)
    }

    /// Gives the empty rows the columns that are left, as loose queens. That is no step.
    pub fn place_leftovers(&mut self) -> Work {
        self.loose.extend(self.columns.len() as u32..self.n);
        self.columns.extend_from_slice(self.start.leftovers());
        self.leftovers = self.loose.len() as u32;
        Work::UNFINISHED
    }

    /// Makes a settled queen leave its square at the next repair.
    pub fn loosen(&mut self, queen: Square) {
        self.lines.toggle(queen);
        self.loose.push(queen.row);
        self.must_move = true;
    }

    /// Swaps a loose queen with another row's, if no settled queen then attacks either.
    pub fn swap_if_safe(&mut self, row: u32, other: u32, cx: &mut Context) -> bool {
        cx.evaluated(1, 2);
        let [queen, partner] = self.hops(row, other);
        let partner_was_settled = !self.loose.contains(&other);
        if partner_was_settled {
            self.lines.toggle(partner.from);
        }
        let safe = self.settle_both(queen.to, partner.to, &cx.forbidden);
        if safe {
            self.columns.swap(row as usize, other as usize);
            self.loose.retain(|&loose| loose != row && loose != other);
            self.must_move = false;
        } else if partner_was_settled {
            self.lines.toggle(partner.from);
        }
        let leftovers = std::mem::take(&mut self.leftovers);
        self.last_swap = Some(Swap { rows: [row, other], made: safe, leftovers });
        safe
    }

    fn hops(&self, row: u32, other: u32) -> [Hop; 2] {
        let hop = |row, other| Hop {
            from: self.queen(row),
            to: Square::new(row, self.queen(other).column),
        };
        [hop(row, other), hop(other, row)]
    }

    /// Settles a queen on a square, if no settled queen attacks it.
    fn settle(&mut self, square: Square, forbidden: &Forbidden) -> bool {
        let safe = self.lines.attackers(square) == 0 && !forbidden.contains(square);
        if safe {
            self.lines.toggle(square);
        }
        safe
    }

    /// Settles both queens, or neither.
    fn settle_both(&mut self, one: Square, other: Square, forbidden: &Forbidden) -> bool {
        if !self.settle(one, forbidden) {
            return false;
        }
        let settled = self.settle(other, forbidden);
        if !settled {
            self.lines.toggle(one);
        }
        settled
    }

    pub fn pairs(&self) -> u64 {
        self.cost(&Forbidden::default())
    }

    pub fn cost(&self, forbidden: &Forbidden) -> u64 {
        self.cost_after(&[], forbidden)
    }

    /// The attacking pairs plus the queens on forbidden squares, if these hops were made.
    fn cost_after(&self, hops: &[Hop], forbidden: &Forbidden) -> u64 {
        let stays = |row: &&u32| hops.iter().all(|hop| hop.from.row != **row);
        let loose = self.loose.iter().filter(stays).map(|&row| self.queen(row));
        let queens: Vec<Square> = loose.chain(hops.iter().map(|hop| hop.to)).collect();
        // A settled queen that would move is still counted on its old lines, so that is taken off.
        let gone =
            || hops.iter().map(|hop| hop.from).filter(|from| !self.loose.contains(&from.row));
        let conflicts = queens.iter().enumerate().map(|(index, &queen)| {
            let gone: usize = gone().map(|from| queen.diagonals_shared(from)).sum();
            let settled = usize::from(self.lines.attackers(queen)) - gone;
            let loose = queens[..index].iter().filter(|other| queen.attacks(**other)).count();
            (settled + loose) as u64 + u64::from(forbidden.contains(queen))
        });
        conflicts.sum()
    }

    pub fn last_step(&self, forbidden: &Forbidden) -> Option<Step> {
        let Some(Swap { rows: [row, other], made, leftovers }) = self.last_swap else {
            let row = (self.columns.len() - self.leftovers as usize).checked_sub(1)? as u32;
            let decision = Decision::Greedy { source: self.start.source(row) };
            return Some(Step::new(Action::Place { square: self.queen(row) }, decision));
        };
        let hops = self.hops(row, other);
        let now = self.cost(forbidden);
        let swapped = self.cost_after(&hops, forbidden);
        let action = match made {
            true => Action::Move {
                hops: hops.map(Hop::reversed).into(),
                before: swapped,
                after: now,
                made,
            },
            false => Action::Move { hops: hops.into(), before: now, after: swapped, made },
        };
        Some(Step::new(action, Decision::Repair { leftovers }))
    }
}
