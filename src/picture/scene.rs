//! What is to be seen in a part of a board. Its size is bounded, whatever N is.

use serde::Serialize;
use tsify::Tsify;

use super::census::{Census, Scale};
use super::view::View;
use crate::problem::{Colour, Formulation, Square};

/// In a view of up to so many rows, an arrow points to each queen to the left or the right of it.
pub const MOST_ROWS_WITH_ARROWS: f64 = 100.0;

/// The most marks of one kind.
const MOST_MARKS: usize = 20_000;

/// A queen, which may be between squares. `x` and `y` are her square's top left corner.
#[derive(Clone, Copy)]
pub struct Piece {
    pub x: f64,
    pub y: f64,
    pub colour: Colour,
    pub faint: bool,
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
    /// Where she would have gone.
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
    /// Its queen is in the fault that the reader has chosen. It shows from any distance.
    Chosen,
    /// The cost after moving here, and whether that is a best move and no worse than the board.
    Cost(u64, bool),
}

/// An entry of the legend.
#[derive(Clone, Copy, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Sign {
    Attack,
    Active,
    Left,
    Refused,
    Aimed,
    Tabu,
    RuledOut,
    Blocked,
    Fault,
    Best,
    Faint,
    Magnifier,
}

/// What is in a scene that needs a word of explanation.
#[derive(Serialize, Tsify)]
pub struct Key {
    /// Each only once.
    pub signs: Vec<Sign>,
    pub scale: Option<Scale>,
}

pub struct Scene {
    pub n: u32,
    pub view: View,
    pub pieces: Vec<Piece>,
    /// In the place of the pieces, if the view is crowded.
    pub census: Option<Census>,
    /// A few squares around one real queen, where the view is too wide to show any.
    pub magnifier: Option<(Square, Box<Scene>)>,
    pub attacks: Vec<[Square; 2]>,
    pub marks: Vec<(Square, Mark)>,
}

impl Scene {
    pub fn new(n: u32, view: View) -> Self {
        Self {
            n,
            view,
            pieces: Vec::new(),
            census: None,
            magnifier: None,
            attacks: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The scene that `make` gives for a view, with both as the formulation draws them.
    pub fn drawn(formulation: Formulation, view: View, make: impl FnOnce(View) -> Self) -> Self {
        let mut scene = make(view.transposed_for(formulation));
        if formulation == Formulation::Textbook {
            scene.view = view;
            scene.pieces.iter_mut().for_each(|piece| std::mem::swap(&mut piece.x, &mut piece.y));
            let squares = scene
                .attacks
                .iter_mut()
                .flatten()
                .chain(scene.marks.iter_mut().map(|(square, _)| square));
            squares.for_each(|square| *square = formulation.square(*square));
            scene.census = scene.census.map(|census| census.transposed());
        }
        scene
    }

    pub fn key(&self) -> Key {
        let sign = |&(_, mark): &(Square, Mark)| match mark {
            Mark::Blocked => Some(Sign::Blocked),
            Mark::RuledOut => Some(Sign::RuledOut),
            Mark::Active => Some(Sign::Active),
            Mark::Left => Some(Sign::Left),
            Mark::Refused => Some(Sign::Refused),
            Mark::Found => None,
            Mark::Aimed => Some(Sign::Aimed),
            Mark::Tabu(_) => Some(Sign::Tabu),
            Mark::Fault | Mark::Chosen | Mark::EmptyRow => Some(Sign::Fault),
            Mark::Cost(_, best) => best.then_some(Sign::Best),
        };
        let mut signs = Vec::from_iter((!self.attacks.is_empty()).then_some(Sign::Attack));
        signs.extend(self.pieces.iter().any(|piece| piece.faint).then_some(Sign::Faint));
        signs.extend(self.magnifier.is_some().then_some(Sign::Magnifier));
        for sign in self.marks.iter().filter_map(sign) {
            signs.extend((!signs.contains(&sign)).then_some(sign));
        }
        Key { signs, scale: self.census.as_ref().map(|census| census.scale(self.n)) }
    }

    /// A queen to the left or the right of the view is kept if few rows show, to be pointed at.
    pub fn add(&mut self, square: Square, colour: Colour, faint: bool) {
        let piece = Piece { x: square.column.into(), y: square.row.into(), colour, faint };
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
