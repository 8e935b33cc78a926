//! What a reader makes of a part of the text.

use std::borrow::Cow;
use std::ops::Range;

use super::caption::Caption;
use super::numbers::Number;
use super::tokens::NO_QUEEN;
use super::words::Label;
use super::{FEWEST, Form, Skip};
use crate::analysis::marking::Written;
use crate::problem::Colour;
use crate::text::Message;

/// Of a colour that is scattered over the text, only so many queens are highlighted.
pub const MOST_SPANS: usize = 200;

pub struct Reading<'a> {
    pub form: Form,
    /// The bytes that it took. It leaves all others.
    pub place: Range<u32>,
    /// Its colours, or why it has this shape and still cannot be read.
    pub found: Result<Vec<Placement<'a>>, Message>,
    pub meaning: Meaning,
}

/// The boards of a text in its order, each of one colour.
pub type Colours<'a> = Vec<(Form, Placement<'a>)>;

/// What a reading takes the numbers for, where its form leaves that open.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Plain,
    /// The first number of each list only counts the lines.
    Numbered,
    /// Each pair is a row and a column, of one colour.
    Squares,
    /// The lab form, without these numbers at its ends.
    Without(Skip),
}

impl<'a> Reading<'a> {
    pub fn new(form: Form, numbers: &[Number], found: Result<Vec<Placement<'a>>, Message>) -> Self {
        let place = numbers[0].at..numbers[numbers.len() - 1].at + 1;
        Self { form, place, found, meaning: Meaning::Plain }
    }

    /// The size of its first board.
    pub fn n(&self) -> Option<usize> {
        Some(self.found.as_ref().ok()?.first()?.n)
    }

    pub fn is_no_board(&self) -> bool {
        self.found.iter().flatten().any(|placement| placement.is_no_board)
    }
}

/// Which of the numbers are a queen's. Each queen has `width` of them.
#[derive(Clone, Copy)]
pub struct Cells {
    pub width: usize,
    pub column: usize,
    /// The index of the row's number, and the number of the first row. Without it, rows are in order.
    pub row: Option<(usize, i32)>,
    /// The other end of the text that is highlighted with the column.
    pub shown_from: usize,
}

/// The queens of one colour. It only points at its numbers, so a reading that loses costs little.
pub struct Placement<'a> {
    pub n: usize,
    numbers: Cow<'a, [Number]>,
    pub cells: Cells,
    pub label: Option<Label>,
    /// The byte at which it begins.
    pub at: u32,
    /// Whether many of its numbers are too large, or it is one row of a drawing of ones and zeroes.
    pub is_no_board: bool,
    pub caption: Caption,
    /// The ends of its list or run that were not taken as columns.
    pub skipped: Skip,
    /// The value at the first end, whether or not it was taken.
    pub first_number: i32,
    /// The ends of its run, in the lab form, that were taken as columns but may be N or the time.
    pub open_ends: Skip,
}

impl<'a> Placement<'a> {
    pub fn new(n: usize, numbers: Cow<'a, [Number]>, cells: Cells) -> Self {
        let Number { at, value: first_number } = numbers[0];
        let mut new = Self {
            n,
            at,
            numbers,
            cells,
            label: None,
            is_no_board: false,
            skipped: Skip::None,
            first_number,
            open_ends: Skip::None,
            caption: Caption::default(),
        };
        let large = new.queens().filter(|&(row, column)| row.max(column) > n as i32).count();
        let is_row = n >= FEWEST && new.columns().filter(|&column| column != 0).eq([1]);
        new.is_no_board = large == n || (large > 2 && 3 * large > n) || is_row;
        new
    }

    pub fn list(list: impl Into<Cow<'a, [Number]>>) -> Self {
        let list = list.into();
        Self::new(list.len(), list, Cells { width: 1, column: 0, row: None, shown_from: 0 })
    }

    pub fn coloured(self, colour: Option<Colour>) -> Self {
        Self { label: colour.map(|colour| Label { colour, sure: true }), ..self }
    }

    /// The same list without an end.
    pub fn without(&self, skip: Skip) -> Self {
        let Self { label, at, first_number, .. } = *self;
        let shorter = Self::list(skip.columns(&self.numbers).to_vec());
        Self { label, at, first_number, skipped: skip, caption: self.caption.clone(), ..shorter }
    }

    /// From its first byte to that of its last number.
    pub fn place(&self) -> Range<u32> {
        self.at..self.numbers[self.numbers.len() - 1].at
    }

    /// Whether each queen has a row and a column written, as in a drawing or a set of squares.
    pub fn names_squares(&self) -> bool {
        self.cells.shown_from != self.cells.column
    }

    /// Its numbers, if they are only columns.
    pub fn as_list(&self) -> Option<&[Number]> {
        (self.cells.width == 1).then_some(&self.numbers)
    }

    pub fn colour(&self) -> Option<Colour> {
        self.label.map(|label| label.colour)
    }

    /// In the order of the text.
    pub fn queens(&self) -> impl Iterator<Item = Written> + Clone {
        let Cells { width, column, row, .. } = self.cells;
        let queen = move |(own, index): (&[Number], i32)| {
            let row = row.map_or(index, |(row, first)| own[row].value.saturating_sub(first));
            (row, own[column].value)
        };
        self.numbers.chunks(width).zip(0..).map(queen).filter(|queen| queen.1 != NO_QUEEN)
    }

    pub fn columns(&self) -> impl Iterator<Item = i32> + Clone {
        self.queens().map(|queen| queen.1)
    }

    /// The bytes of its queens.
    pub fn spans(&self, text: &str, form: Form) -> Vec<Range<u32>> {
        let span = |one: Number, other: Number| {
            let last = one.at.max(other.at) as usize;
            let mut rest = text[last..].chars();
            let first = rest.next().map_or(0, char::len_utf8);
            // In a drawing, the next digit may be the next square.
            let digits = rest.take_while(|mark| mark.is_ascii_digit() && form != Form::Picture);
            let end = last + first + digits.count();
            one.at.min(other.at)..end as u32
        };
        let Cells { width, column, shown_from, .. } = self.cells;
        if width == 1 {
            return vec![span(self.numbers[0], self.numbers[self.n - 1])];
        }
        let queens = self.numbers.chunks(width).take(MOST_SPANS);
        queens.map(|own| span(own[shown_from], own[column])).collect()
    }
}
