//! A line that names the columns of a table, and the rows under it.

use super::blocks::{Kind, Look};
use super::line::Line;
use super::numbers::Number;
use super::words::words;
use crate::formats::vocabulary::Word;
use crate::problem::Formulation;
use crate::text::message;

const LONGEST: usize = 1000;

/// The names of the cells that are read: the row, and then the colours or the column.
type Names = &'static [Word];

/// The first of these that a heading has is taken.
const NAMES: [Names; 7] = {
    use Word::{Black, Column, Row, White};
    [
        &[Row, Black, White],
        &[Black, White],
        &[Row, Black],
        &[Row, White],
        &[Row, Column],
        &[Black],
        &[White],
    ]
};

pub struct Heading {
    separator: Option<char>,
    width: usize,
    names: Names,
    /// The index of each name's cell.
    cells: Vec<usize>,
    has_rows: bool,
    /// The cell that names the textbook's columns, which stand for the rows.
    column_cell: Option<usize>,
}

impl Heading {
    pub fn read(line: &str, formulation: Formulation) -> Option<Self> {
        if line.len() > LONGEST {
            return None;
        }
        let separator =
            ['\t', ';', '|', '│', '┃', ','].into_iter().find(|&mark| line.contains(mark));
        let name = |cell| words(cell).filter(|&word| word != Word::Filler).min();
        // With only spaces to part them, "black queen" would be two cells.
        let all = line.split(separator.unwrap_or(' ')).map(name);
        let all: Vec<_> = all.filter(|name| separator.is_some() || name.is_some()).collect();
        let cells = |names: Names| {
            let cell = |&name| all.iter().position(|&own| own == Some(name));
            Some((names, names.iter().map(cell).collect::<Option<_>>()?))
        };
        let (names, cells) = NAMES.into_iter().find_map(cells)?;
        // "Black and white" and "Jo White, class 2" are titles.
        let is_plain = all.iter().flatten().all(|word| word.is_plain());
        let signs = [is_plain, separator.is_some(), names.len() > 1];
        // A frame may draw its heading with thicker lines.
        let separator = separator.map(|mark| if mark == '┃' { '│' } else { mark });
        let is_by_column =
            formulation == Formulation::Textbook && names == [Word::Black, Word::White];
        let column_cell = all.iter().position(|&name| is_by_column && name == Some(Word::Column));
        let heading =
            Self { separator, width: all.len(), names, cells, has_rows: false, column_cell };
        (signs.into_iter().filter(|&sign| sign).count() >= 2).then_some(heading)
    }

    /// If the line belongs to the table, keeps of its numbers, from `first` on, those that are read.
    pub fn row(
        &mut self,
        text: &str,
        line: &Line,
        numbers: &mut Vec<Number>,
        first: usize,
    ) -> Option<Kind> {
        let own = &numbers[first..];
        let written = text[line.place.clone()].trim_ascii_start();
        // A printed data frame has an index, which has no heading.
        let most = self.width + usize::from(self.separator.is_none());
        let is_prose = line.words.iter().filter(|word| !word.is_plain()).count() > 2
            && written.starts_with(char::is_alphabetic);
        if !(1..=most).contains(&own.len()) || is_prose || line.has_colour() {
            return None;
        }
        // Columns that have names, and no numbers, are taken in their order.
        if let Some(cell) = self.column_cell.take().filter(|_| own.len() == self.width) {
            self.names = &[Word::Row, Word::Black, Word::White];
            self.cells.insert(0, cell);
        }
        let mut row = [None; 3];
        // The cells before the number at hand.
        let mut passed = 0;
        let mut from = line.place.end - written.len();
        for (index, &number) in own.iter().enumerate() {
            let between = &text[from..number.at as usize];
            from = number.at as usize;
            passed = match self.separator {
                Some(mark) => passed + between.chars().filter(|&own| own == mark).count(),
                None if own.len() < self.width => break,
                None => (index + self.width).wrapping_sub(own.len()),
            };
            if let Some(name) = self.cells.iter().position(|&cell| cell == passed) {
                row[name].get_or_insert(number);
            }
        }
        if row.iter().flatten().count() == self.names.len() {
            self.has_rows = true;
            numbers.truncate(first);
            numbers.extend(row.into_iter().flatten());
            return Some(Kind::Rows { width: self.names.len(), look: Look::Headed(self.names) });
        }
        // A time or a row of totals ends the table. Any other row with a hole is a slip.
        let has_cells = self
            .separator
            .map_or(own.len() > 1 && line.words.is_empty(), |mark| written.contains(mark));
        let is_slip = has_cells && (!self.has_rows || (row[0].is_some() && own[0].value > 0));
        is_slip.then(|| Kind::Spoiled(message!("error.table-row")))
    }
}
