//! Marks somebody else's answer: finds its faults, in time and memory linear in its size.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use tsify::Tsify;

use crate::problem::{Colour, Square};

/// The most faults that are named.
const MOST_NAMED: usize = 20;

const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];

/// How an answer was written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Lines,
    Lab,
    Table,
    Picture,
}

/// A row, counted from 0, with its column as it was written. Either may be off the board.
pub type Written = (i32, i32);

pub struct Answer {
    pub n: u32,
    pub form: Form,
    /// The number of the first column: 0 or 1.
    pub base: i32,
    /// Whether the text counts its rows or its columns from 0.
    pub from_zero: bool,
    /// Whether the text says which colour is which, by a label or by its shape.
    pub labelled: bool,
    /// Black and white, each sorted.
    pub colours: [Option<Vec<Written>>; 2],
}

impl Answer {
    /// A colour's queens that are on the board, in order.
    pub fn on_board(&self, colour: Colour) -> impl Iterator<Item = Square> + Clone {
        let square = |&(row, column): &Written| {
            Square::new(row as u32, column.wrapping_sub(self.base) as u32)
        };
        let written = self.colours[colour as usize].iter().flatten();
        written.map(square).filter(|square| square.row.max(square.column) < self.n)
    }

    /// The same for two answers with the same queens, however they were written.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.n.hash(&mut hasher);
        for written in self.colours.iter().map(|colour| colour.as_deref().unwrap_or_default()) {
            written.len().hash(&mut hasher);
            for &(row, column) in written {
                (row, column.wrapping_sub(self.base)).hash(&mut hasher);
            }
        }
        hasher.finish()
    }
}

/// Rows and columns count from 0 here.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Fault {
    /// The answer is not of the size that was asked for.
    Size {
        wanted: u32,
    },
    /// `value` is the column as it was written.
    OffBoard {
        colour: Colour,
        row: u32,
        value: i32,
    },
    /// A square that the answer names is above or below the board.
    NoSuchRow {
        colour: Colour,
        row: i32,
    },
    EmptyRow {
        colour: Colour,
        row: u32,
    },
    Attack {
        colour: Colour,
        queens: [Square; 2],
    },
    Blocked {
        colour: Colour,
        square: Square,
    },
    Shared {
        square: Square,
    },
    /// A colour is missing. `alone` says that nothing else is wrong.
    Missing {
        colour: Colour,
        alone: bool,
    },
}

impl Fault {
    /// As JavaScript gets it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn kind(self) -> String {
        let fault = serde_json::to_value(self).expect("a fault is plain data");
        fault["kind"].as_str().expect("it has a tag").into()
    }
}

#[derive(Debug, Default)]
pub struct Verdict {
    /// The first few.
    pub faults: Vec<Fault>,
    pub fault_count: u64,
}

impl Verdict {
    pub fn is_valid(&self) -> bool {
        self.fault_count == 0
    }

    fn has_room(&self) -> bool {
        self.faults.len() < MOST_NAMED
    }

    fn add(&mut self, fault: Fault) {
        self.fault_count += 1;
        if self.has_room() {
            self.faults.push(fault);
        }
    }
}

/// What an answer has to keep to, beside the puzzle's own rules.
#[derive(Default)]
pub struct Rules {
    pub one_colour: bool,
    /// Sorted.
    pub blocked: Vec<Square>,
    pub size: Option<u32>,
}

impl Rules {
    pub fn mark(&self, answer: &Answer) -> Verdict {
        let mut verdict = Verdict::default();
        if let Some(wanted) = self.size.filter(|&size| size != answer.n) {
            // On the board that was meant, its queens may stand in other rows.
            verdict.add(Fault::Size { wanted });
            return verdict;
        }
        COLOURS.into_iter().for_each(|colour| self.mark_colour(answer, colour, &mut verdict));
        let mut white = answer.on_board(Colour::White).peekable();
        for black in answer.on_board(Colour::Black) {
            while white.next_if(|&white| white < black).is_some() {}
            if white.peek() == Some(&black) {
                verdict.add(Fault::Shared { square: black });
            }
        }
        for colour in COLOURS {
            if answer.colours[colour as usize].is_none() && !self.one_colour {
                verdict.add(Fault::Missing { colour, alone: verdict.is_valid() });
            }
        }
        verdict
    }

    /// The blocked squares, unless they belong to a board of another size than the answer's.
    pub fn blocked_for(&self, answer: &Answer) -> &[Square] {
        if self.size.is_none_or(|size| size == answer.n) { &self.blocked } else { &[] }
    }

    /// Whether nothing is wrong with one colour, taken alone.
    pub fn is_solved(&self, answer: &Answer, colour: Colour) -> bool {
        let mut verdict = Verdict::default();
        self.mark_colour(answer, colour, &mut verdict);
        answer.colours[colour as usize].is_some() && verdict.is_valid()
    }

    fn mark_colour(&self, answer: &Answer, colour: Colour, verdict: &mut Verdict) {
        let Some(written) = &answer.colours[colour as usize] else { return };
        let n = answer.n;
        let mut rows = vec![false; n as usize];
        for &(row, value) in written {
            let Some(has_queen) = rows.get_mut(row as usize) else {
                verdict.add(Fault::NoSuchRow { colour, row });
                continue;
            };
            *has_queen = true;
            if !(answer.base..answer.base + n as i32).contains(&value) {
                verdict.add(Fault::OffBoard { colour, row: row as u32, value });
            }
        }
        for row in (0..n).filter(|&row| !rows[row as usize]) {
            verdict.add(Fault::EmptyRow { colour, row });
        }
        attacks(answer, colour, verdict);
        let blocked = self.blocked_for(answer);
        let is_blocked = |square: &Square| blocked.binary_search(square).is_ok();
        for square in answer.on_board(colour).filter(is_blocked) {
            verdict.add(Fault::Blocked { colour, square });
        }
    }
}

/// Counts the attacking pairs from the number of queens on each line. The two queens of a pair are
/// looked up only for the few faults that are named.
fn attacks(answer: &Answer, colour: Colour, verdict: &mut Verdict) {
    let n = answer.n;
    let queens = answer.on_board(colour);
    let directions: [fn(u32, Square) -> u32; 4] = [
        |_, queen| queen.row,
        |_, queen| queen.column,
        |n, queen| n + queen.column - queen.row,
        |_, queen| queen.column + queen.row,
    ];
    let mut counts = Vec::new();
    for line in directions {
        // Usually no line holds two queens. Flags show that faster than counts, as they take less memory.
        let mut taken = vec![false; 2 * n as usize];
        let meets_another = |queen| std::mem::replace(&mut taken[line(n, queen) as usize], true);
        if !queens.clone().any(meets_another) {
            continue;
        }
        counts.clear();
        counts.resize(2 * n as usize, 0u32);
        for (index, queen) in queens.clone().enumerate() {
            let count = &mut counts[line(n, queen) as usize];
            let total = verdict.fault_count + u64::from(*count);
            if *count > 0 && verdict.has_room() {
                let earlier = queens.clone().take(index);
                for other in earlier.filter(|&other| line(n, other) == line(n, queen)) {
                    verdict.add(Fault::Attack { colour, queens: [other, queen] });
                }
            }
            verdict.fault_count = total;
            *count += 1;
        }
    }
}
