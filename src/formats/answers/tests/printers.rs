//! The ways in which programs print boards, for the property tests.

use crate::analysis::marking::Form::{self, Lab, Lines, Picture, Table};

/// Each colour's columns, counted from `base`.
#[derive(Clone, Debug)]
pub struct Board {
    pub colours: Vec<Vec<u32>>,
    pub base: u32,
}

pub type Printer = (Form, fn(&Board) -> String);

const NAMES: [&str; 2] = ["Black", "White"];

pub fn join<T: ToString>(parts: impl IntoIterator<Item = T>, between: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(between)
}

impl Board {
    /// A line for each colour, from its name and its columns.
    pub fn each(&self, print: impl Fn(&str, &[u32]) -> String) -> String {
        join(self.colours.iter().zip(NAMES).map(|(columns, name)| print(name, columns)), "\n")
    }

    fn squares(&self, columns: &[u32]) -> Vec<(u32, u32)> {
        (self.base..).zip(columns.iter().copied()).collect()
    }

    /// A line for each row, from its number and its columns.
    fn rows(&self, print: impl Fn(usize, Vec<u32>) -> String) -> String {
        let row = |row| print(row, self.colours.iter().map(|columns| columns[row]).collect());
        join((0..self.colours[0].len()).map(row), "\n")
    }

    fn heading(&self, between: &str) -> String {
        if self.colours.len() == 1 { "Column".into() } else { NAMES.join(between) }
    }

    /// `symbols` are those of an empty square and of a queen.
    fn grid(&self, columns: &[u32], symbols: [&'static str; 2]) -> Vec<Vec<&'static str>> {
        let squares = self.base..self.base + columns.len() as u32;
        let row =
            |&own| squares.clone().map(|column| symbols[usize::from(column == own)]).collect();
        columns.iter().map(row).collect()
    }

    fn drawn(&self, symbols: [&'static str; 2], print: fn(Vec<&str>) -> String) -> String {
        self.each(|name, columns| {
            format!("{name}:\n{}", join(self.grid(columns, symbols).into_iter().map(print), "\n"))
        })
    }

    /// Both colours on one board.
    fn together(&self) -> String {
        let squares = self.base..self.base + self.colours[0].len() as u32;
        self.rows(|_, own| {
            let kind = |column| {
                usize::from(own[0] == column) + 2 * usize::from(own.get(1) == Some(&column))
            };
            join(squares.clone().map(|column| [".", "B", "W", "BW"][kind(column)]), " ")
        })
    }
}

pub const PRINTERS: [Printer; 20] = [
    (Lines, |board| board.each(|_, columns| join(columns, " "))),
    (Lines, |board| board.each(|_, columns| join(columns, ";"))),
    (Lines, |board| board.each(|_, columns| format!("{columns:?}"))),
    (Lines, |board| board.each(|_, columns| format!("{columns:#?}"))),
    (Lines, |board| {
        board.each(|name, columns| format!("{name}: {}, 12 steps", join(columns, " ")))
    }),
    (Lines, |board| {
        board.each(|name, columns| format!("{name} queens\n[{}.]", join(columns, ". ")))
    }),
    (Lines, |board| format!("{:?}", board.colours)),
    (Lab, |board| board.each(|_, columns| join(columns, "\n")) + "\n0.25"),
    (Lab, |board| board.each(|name, columns| format!("{name}:\n{}", join(columns, "\n")))),
    (Lab, |board| {
        let size = board.colours.get(1).map_or(String::new(), |white| white.len().to_string());
        format!("{size}\n{}\n3 ms", board.each(|_, columns| join(columns, "\n")))
    }),
    (Table, |board| {
        let rows = board.rows(|row, own| format!("{},{}", row as u32 + board.base, join(own, ",")));
        format!("Row,{}\n{rows}", board.heading(","))
    }),
    (Table, |board| {
        board.rows(|row, own| format!("{}\t{}", row as u32 + board.base, join(own, "\t")))
    }),
    (Table, |board| board.each(|_, columns| format!("{:?}", board.squares(columns)))),
    (Table, |board| {
        board.each(|name, columns| {
            let sentence = |(row, column)| format!("{name} queen in row {row}, column {column}");
            join(board.squares(columns).into_iter().rev().map(sentence), "\n")
        })
    }),
    (Picture, Board::together),
    (Picture, |board| board.drawn([".", "Q"], |row| row.concat())),
    (Picture, |board| board.drawn(["0", "1"], |row| row.join(" "))),
    (Picture, |board| board.drawn([" ", "Q"], |row| format!("+---+---+\n| {} |", row.join(" | ")))),
    (Picture, |board| board.drawn(["-", "*"], |row| format!("{row:?}"))),
    (Picture, |board| {
        board.each(|_, columns| format!("{:?}", board.grid(columns, ["0", "1"])).replace('"', ""))
    }),
];
