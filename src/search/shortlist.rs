//! Keeps the best few of many boards' neighbours, with no board twice.

use super::member::Member;
use super::{Context, Scoring};
use crate::board::{Board, MoveKind};
use crate::work::OutOfMemory;

/// A cost, and then a random draw that breaks ties.
type Rank = (u64, u64);

pub struct Shortlist {
    room: usize,
    /// For scoring a parent's neighbours in O(1) each.
    board: Board,
    scored: u32,
    kept: Vec<(Rank, Vec<u32>)>,
}

impl Shortlist {
    pub fn new(n: u32, room: u32, moves: MoveKind) -> Result<Self, OutOfMemory> {
        let board = Board::new(n, moves)?;
        Ok(Self { room: room as usize, board, scored: 0, kept: Vec::new() })
    }

    /// Scores every neighbour of a board, and keeps those that are among the best so far.
    pub fn offer_neighbours(&mut self, parent: &Member, cx: &mut Context) {
        self.board.set(&parent.columns, &cx.forbidden, &mut cx.budget);
        for step in self.board.moves() {
            let delta = Scoring::Incremental.score(&self.board, step, cx).delta;
            let rank = (parent.cost.wrapping_add_signed(delta), cx.dice.bits());
            self.scored += 1;
            if self.kept.get(self.room - 1).is_some_and(|(worst, _)| *worst <= rank) {
                continue;
            }
            let columns = self.board.after(step);
            if self.kept.iter().all(|(_, kept)| *kept != columns) {
                let place = self.kept.partition_point(|(kept, _)| *kept <= rank);
                self.kept.insert(place, (rank, columns));
                self.kept.truncate(self.room);
            }
        }
    }

    /// Empties the list. Returns its boards, best first, and how many neighbours were scored.
    pub fn take(&mut self, cx: &mut Context) -> (Vec<Member>, u32) {
        let kept = self.kept.drain(..).map(|(_, columns)| Member::recount(columns, cx)).collect();
        (kept, std::mem::take(&mut self.scored))
    }
}
