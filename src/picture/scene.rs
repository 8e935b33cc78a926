//! What is to be seen in a part of a board. Its size is bounded, whatever N is.

use super::census::Census;
use super::view::View;
use crate::problem::{Colour, Formulation, Square};

/// In a view of up to so many rows, an arrow points to each queen to the left or the right of it.
pub const MOST_ROWS_WITH_ARROWS: f64 = 100.0;

/// The most marks of one kind.
const MOST_MARKS: usize = 20_000;

/// The size of a white queen that only shows where white will be, once black is solved.
pub const SMALL: f64 = 0.52;

/// A queen, which may be between squares. `x` and `y` are its square's top left corner.
#[derive(Clone, Copy)]
pub struct Piece {
    pub x: f64,
    pub y: f64,
    pub colour: Colour,
    /// 1 for a queen that fills its square.
    pub size: f64,
}

impl Piece {
    pub fn on(square: Square, colour: Colour) -> Self {
        Self { x: square.column.into(), y: square.row.into(), colour, size: 1.0 }
    }

    pub fn is_small(&self) -> bool {
        self.size < 1.0
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Blocked,
    /// A queen that is already placed rules it out.
    RuledOut,
    /// Its queen is the one that this step is about.
    Active,
    /// Where that queen came from.
    Left,
    /// Where it would have gone.
    Refused,
    /// Its row of an answer lacks a queen.
    EmptyRow,
    /// Where the move that the reader points at would put a queen.
    Aimed,
    /// No queen may go there for so many steps.
    Tabu(u64),
    /// Its queen is attacked, or may not stand there.
    Fault,
    /// Its queen is in the row that the reader has asked for.
    Found,
    /// Its queen is the one that the magnifier shows.
    Magnified,
    /// Its queen is in the fault that the reader has chosen. It shows from any distance.
    Chosen,
    /// The cost after moving here, and whether that is a best move and no worse than the board.
    Cost(u64, bool),
}

impl Mark {
    /// A ring goes around its queen, and is drawn over all else.
    pub fn is_ring(self) -> bool {
        matches!(self, Self::Fault | Self::Chosen | Self::Magnified)
    }
}

pub struct Scene {
    pub n: u32,
    pub view: View,
    pub pieces: Vec<Piece>,
    /// In the place of the pieces, if the view is crowded.
    pub census: Option<Census>,
    pub attacks: Vec<[Square; 2]>,
    /// From a queen of the latest step to the square that it came from, or would have gone to.
    pub trails: Vec<[Square; 2]>,
    pub marks: Vec<(Square, Mark)>,
}

impl Scene {
    pub fn new(n: u32, view: View) -> Self {
        Self {
            n,
            view,
            pieces: Vec::new(),
            census: None,
            attacks: Vec::new(),
            trails: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The scene that `make` gives for a view, with both as the formulation draws them.
    pub fn drawn(formulation: Formulation, view: View, make: impl FnOnce(View) -> Self) -> Self {
        let mut scene = make(view.transposed_for(formulation));
        if formulation == Formulation::Textbook {
            scene.view = view;
            scene.pieces.iter_mut().for_each(|piece| std::mem::swap(&mut piece.x, &mut piece.y));
            let ends = scene.attacks.iter_mut().chain(&mut scene.trails).flatten();
            let squares = ends.chain(scene.marks.iter_mut().map(|(square, _)| square));
            squares.for_each(|square| *square = formulation.square(*square));
            scene.census = scene.census.map(|census| census.transposed());
        }
        scene
    }

    /// A queen to the left or the right of the view is kept if few rows show, to be pointed at.
    pub fn add(&mut self, piece: Piece) {
        let View { x, span, .. } = self.view;
        if (piece.x + 1.0 > x && piece.x < x + span) || span <= MOST_ROWS_WITH_ARROWS {
            self.pieces.push(piece);
        }
    }

    /// Marks a fault, and parts the queens on its square so that both colours are seen.
    pub fn mark_shared(&mut self, square: Square) {
        self.mark([square], Mark::Fault);
        let is_there =
            |piece: &Piece| (piece.x, piece.y) == (square.column.into(), square.row.into());
        if self.pieces.iter().filter(|piece| is_there(piece)).count() > 1 {
            for piece in self.pieces.iter_mut().filter(|piece| is_there(piece)) {
                piece.x += if piece.colour == Colour::Black { 0.14 } else { -0.14 };
            }
        }
    }

    /// Marks those of the squares that are in view, up to a bound.
    pub fn mark(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        let rows = self.view.rows(self.n);
        let columns = self.view.columns(self.n);
        let seen = squares
            .into_iter()
            .filter(|square| rows.contains(&square.row) && columns.contains(&square.column));
        self.marks.extend(seen.take(MOST_MARKS).map(|square| (square, mark)));
    }
}
