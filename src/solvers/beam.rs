//! Local beam search (Russell and Norvig, chapter 4).
//!
//! Keep `width` boards. Score every neighbour of every one, and keep the `width` best of them all,
//! whichever board they came from, with no board twice.

use super::parts::population::{self, Breeder, Member};
use super::{Algorithm, Limits};
use crate::board::Board;
use crate::context::Context;
use crate::message::{Message, message};
use crate::settings::Start;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "beam",
    settings: &["width", "restarts", "blocked", "board"],
    complete: |_| Ok(()),
    limits: |_| Limits { largest: 200, quick: 200, max_steps: 100_000, bytes_a_row: 1000 },
    build: |settings| {
        let (width, board) = (settings.width as usize, Board::new(settings)?);
        let beam = Beam { width, board, expanded: 0, scored: 0, kept: Vec::new() };
        population::solver(beam, settings, settings.width, PATIENCE)
    },
};

/// Generations with no better best before the beam counts as stuck.
const PATIENCE: u64 = 20;

struct Beam {
    width: usize,
    board: Board,
    /// How many of the parents have had their neighbours scored.
    expanded: usize,
    scored: u64,
    /// The best successors so far, in order of cost, and then of a random draw that breaks ties.
    kept: Vec<((u64, u64), Vec<u32>)>,
}

impl Beam {
    fn expand(&mut self, parent: &Member, cx: &mut Context) {
        let board = &mut self.board;
        board.clear_for(Start::Given(parent.columns.as_slice().into()));
        while !board.is_laid_out() {
            board.lay_out(cx);
        }
        let neighbours = (0..board.n()).flat_map(|row| board.moves_of(row));
        for neighbour in neighbours.filter(|&neighbour| board.is_canonical(neighbour)) {
            let rank =
                (board.cost().wrapping_add_signed(board.score(neighbour, cx)), cx.dice.bits());
            self.scored += 1;
            if self.kept.get(self.width - 1).is_some_and(|(worst, _)| *worst <= rank) {
                continue;
            }
            let successor = board.neighbour(neighbour);
            if self.kept.iter().all(|(_, kept)| *kept != successor) {
                let place = self.kept.partition_point(|(kept, _)| *kept <= rank);
                self.kept.insert(place, (rank, successor));
                self.kept.truncate(self.width);
            }
        }
    }
}

impl Breeder for Beam {
    fn breed(&mut self, parents: &[Member], cx: &mut Context) -> Option<(Vec<Member>, Message)> {
        self.expand(&parents[self.expanded], cx);
        self.expanded += 1;
        if self.expanded < parents.len() {
            return None;
        }
        let decision = message!("step.beam", scored = self.scored, kept = self.kept.len());
        (self.expanded, self.scored) = (0, 0);
        let next = self.kept.drain(..).map(|(_, columns)| Member::new(columns, cx));
        Some((next.collect(), decision))
    }
}
