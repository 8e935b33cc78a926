//! Whether sideways moves could get a climb off its plateau.

use std::collections::{BTreeSet, VecDeque};

use crate::board::{Board, DeadEnd, DeadEndKind};
use crate::problem::Forbidden;
use crate::work::Budget;

/// It looks at about so many neighbours at most, which fits between two frames.
const MOST_LOOKS: u64 = 500_000;

/// Tells a flat minimum from a plateau. One that is too large to tell stays a plateau.
pub fn explored(dead_end: DeadEnd, board: &Board, forbidden: &Forbidden) -> DeadEnd {
    let is_plateau = dead_end.kind == DeadEndKind::Plateau;
    if is_plateau && has_way_down(board, forbidden) == Some(false) {
        DeadEnd { kind: DeadEndKind::FlatMinimum, ..dead_end }
    } else {
        dead_end
    }
}

/// Whether level moves lead from this board to one with a better neighbour. None if the plateau is
/// too large to tell. It is no part of any search, and counts as no evaluation.
fn has_way_down(start: &Board, forbidden: &Forbidden) -> Option<bool> {
    let mut board = Board::new(start.n(), start.kind()).ok()?;
    let mut seen = BTreeSet::from([start.columns().to_vec()]);
    let mut waiting = VecDeque::from([start.columns().to_vec()]);
    let mut looks = 0;
    while let Some(columns) = waiting.pop_front() {
        board.set(&columns, forbidden, &mut Budget::default());
        for step in board.moves() {
            looks += 1;
            match board.delta(step, forbidden) {
                ..0 => return Some(true),
                0 if seen.insert(board.after(step)) => {
                    waiting.push_back(board.after(step));
                    looks += u64::from(board.n());
                }
                _ => {}
            }
            if looks > MOST_LOOKS {
                return None;
            }
        }
    }
    Some(false)
}
