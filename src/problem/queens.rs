//! One colour's queens, as stored or as an image of the other colour.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The column of a row that has no queen.
pub const EMPTY: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Square {
    pub row: u32,
    pub column: u32,
}

impl Square {
    pub fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Whether queens on two different squares share a row, a column or a diagonal.
    pub fn attacks(self, other: Self) -> bool {
        let down = self.row.abs_diff(other.row);
        let across = self.column.abs_diff(other.column);
        down == 0 || across == 0 || down == across
    }

    /// How many diagonals go through both squares: two only if they are the same square.
    pub fn diagonals_shared(self, other: Self) -> usize {
        usize::from(self.row + self.column == other.row + other.column)
            + usize::from(self.row + other.column == other.row + self.column)
    }

    /// Where half a turn of the board takes it.
    pub fn opposite(self, n: u32) -> Self {
        Self::new(n - 1 - self.row, n - 1 - self.column)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub fn name(self) -> &'static str {
        ["black", "white"][self as usize]
    }
}

/// How white follows from black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Symmetry {
    /// Left to right. With no middle column, no queen can land on itself.
    Mirror,
    /// About the centre. It collides on the centre, and where two queens are opposite.
    HalfTurn,
}

impl Symmetry {
    pub fn of(n: u32) -> Self {
        if n.is_multiple_of(2) { Self::Mirror } else { Self::HalfTurn }
    }
}

/// A view of at most one queen a row. An image is derived as it is read, and takes no memory.
#[derive(Clone, Copy)]
pub struct Queens<'a> {
    pub n: u32,
    columns: &'a [u32],
    image: Option<Symmetry>,
}

impl<'a> Queens<'a> {
    /// Rows past the end of `columns` are empty.
    pub fn new(n: u32, columns: &'a [u32]) -> Self {
        Self { n, columns, image: None }
    }

    pub fn image(self) -> Self {
        Self { image: Some(Symmetry::of(self.n)), ..self }
    }

    pub fn column(&self, row: u32) -> u32 {
        let last = self.n - 1;
        let source = if self.image == Some(Symmetry::HalfTurn) { last - row } else { row };
        match self.columns.get(source as usize) {
            None | Some(&EMPTY) => EMPTY,
            Some(&column) if self.image.is_some() => last - column,
            Some(&column) => column,
        }
    }

    pub fn square(&self, row: u32) -> Option<Square> {
        Some(Square::new(row, self.column(row))).filter(|square| square.column != EMPTY)
    }
}

/// The first of `rows` whose queen the half turn would cover, on a full board.
pub fn half_turn_collision(columns: &[u32], mut rows: std::ops::Range<u32>) -> Option<Square> {
    let last = columns.len() as u32 - 1;
    rows.find(|&row| columns[row as usize] + columns[(last - row) as usize] == last)
        .map(|row| Square::new(row, columns[row as usize]))
}

/// Counts attacking pairs the classroom way, by looking at every pair.
pub fn count_pairs(columns: &[u32]) -> u64 {
    let mut pairs = 0;
    for (row, &column) in columns.iter().enumerate() {
        let mut left = column;
        let mut right = column;
        for &other in &columns[row + 1..] {
            left = left.wrapping_sub(1);
            right += 1;
            if other == column || other == left || other == right {
                pairs += 1;
            }
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn image(black: &[u32]) -> Vec<u32> {
        let n = black.len() as u32;
        let columns: Vec<u32> = black.iter().map(|column| column - 1).collect();
        (0..n).map(|row| Queens::new(n, &columns).image().column(row) + 1).collect()
    }

    #[test]
    fn white_is_the_mirror_or_the_half_turn() {
        assert_eq!(image(&[3, 1, 4, 2]), [2, 4, 1, 3]);
        assert_eq!(image(&[2, 4, 1, 3, 5]), [1, 3, 5, 2, 4]);
    }

    #[test]
    fn a_queen_on_the_centre_collides() {
        assert_eq!(half_turn_collision(&[1, 3, 0, 2, 4], 0..3), None);
        assert_eq!(half_turn_collision(&[1, 4, 2, 0, 3], 2..3), Some(Square::new(2, 2)));
    }

    #[test]
    fn four_queens_on_a_line_are_six_pairs() {
        assert_eq!(count_pairs(&[0, 1, 2, 3]), 6);
        assert_eq!(count_pairs(&[2, 2, 2, 2]), 6);
    }
}
