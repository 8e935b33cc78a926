//! Reads answers in the shapes in which students' programs print them.
//!
//! `tokens`, `line` and `gather` find the numbers, and `rows` the drawn rows. `list`, `lab`, `table`
//! and `grid` each offer a `Reading` of every part of the text that has their shape. `choose` decides
//! among those, `caption` reads what each board is called, `logs` leaves out those that are no colour,
//! and `pairing` makes answers of the rest, or of those that `last` keeps. They may ask how large the
//! numbers are, but never whether two queens attack each other. `doubts` says where the faults of such
//! a reading must not be named. It may ask that, as it changes no reading.

mod blocks;
pub mod boards;
mod caption;
mod choose;
mod doubts;
mod ends;
mod gather;
mod grid;
mod heading;
mod lab;
mod last;
mod line;
mod list;
mod logs;
mod loose;
mod numbers;
mod pairing;
mod reading;
mod remarks;
mod rivals;
mod rows;
mod sizes;
mod skip;
mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use std::borrow::Cow;
use std::iter::zip;
use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use crate::analysis::marking::{Answer, Form};
use crate::problem::Formulation;
use crate::text::{Message, lines, message};
use blocks::Blocks;
pub use reading::MOST_SPANS;
use reading::Reading;
pub use skip::Skip;
pub use tokens::{Token, tidy, tokens};
pub use words::spelled;

const MOST_ANSWERS: usize = 1000;
const MOST_PLACEMENTS: usize = 2 * MOST_ANSWERS;
const MOST_LISTS: usize = 200_000;
/// Fewer numbers than this may be anything, and no smaller board has a solution, except N = 1.
const FEWEST: usize = 4;

/// What the user says of a text.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    pub form: Option<Form>,
    pub skip: Option<Skip>,
    pub base: Option<i32>,
    pub n: Option<u32>,
    pub one_colour: bool,
    /// Whether only the text's last answer is wanted.
    pub only_last: bool,
    pub formulation: Formulation,
}

pub struct Found {
    pub answer: Answer,
    /// The line on which it begins.
    pub line: usize,
    /// The text that was taken as black and as white, in UTF-16 units, as JavaScript counts.
    pub spans: [Vec<Range<u32>>; 2],
    /// What was assumed in reading it.
    pub remarks: Vec<Message>,
    /// What is to be said in place of its faults, if it was not surely read.
    pub doubt: Option<Unreadable>,
}

/// Why a text gets no verdict. Where it can be read in several ways, those are the choices.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Unreadable {
    pub cause: Message,
    pub choices: Vec<Way>,
}

/// One way to read a text. Setting the option `name` to `value` selects it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Way {
    pub form: Form,
    pub n: u32,
    pub name: &'static str,
    pub value: &'static str,
    pub description: Message,
}

impl Way {
    fn new(
        form: Form,
        n: u32,
        (name, value): (&'static str, &'static str),
        key: &'static str,
    ) -> Self {
        Self { form, n, name, value, description: message!(key, n = n) }
    }
}

impl Unreadable {
    /// Gives the cause the line that holds the byte `at`.
    fn at(text: &str, at: u32, cause: Message) -> Box<Self> {
        cause.with("line", lines::number_at(text, at as usize).into()).into()
    }
}

impl From<Message> for Box<Unreadable> {
    fn from(cause: Message) -> Self {
        Box::new(Unreadable { cause, choices: Vec::new() })
    }
}

pub type Readable<T> = Result<T, Box<Unreadable>>;

fn too_many() -> Box<Unreadable> {
    message!("error.too-many-answers", max = MOST_ANSWERS).into()
}

/// A text that is handed over is freed before the answers take their memory.
pub fn read<'a>(text: impl Into<Cow<'a, str>>, hints: Hints) -> Readable<Vec<Found>> {
    let text = text.into();
    lines::check_length(text.len())?;
    let text = tidy(text);
    let blocks = gather::blocks(&text, hints.formulation)?;
    let readings = readings(&text, &blocks, hints);
    let chosen = choose::choose(&text, readings, hints)?;
    let (mut colours, left_out) = logs::leave_out(&text, chosen, hints)?;
    if hints.only_last {
        colours = last::keep(&text, colours, hints)?;
    }
    let pairs = pairing::pair_up(&text, colours, hints)?;
    let mut pairs: Vec<_> = pairs.into_iter().map(|it| loose::settle(&text, it, hints)).collect();
    let mut doubts = doubts::find(&text, &pairs, hints);
    if hints.only_last {
        pairs.drain(..pairs.len() - 1);
        doubts.drain(..doubts.len() - 1);
    }
    let remarks = remarks::of_each(&text, &pairs, &left_out);
    let mut spans: Vec<_> = pairs.iter().map(|pair| pair.spans(&text)).collect();
    let ends =
        spans.iter_mut().flatten().flatten().flat_map(|span| [&mut span.start, &mut span.end]);
    lines::count_in_utf16(&text, ends.collect());
    drop(text);
    let mut found = Vec::new();
    for ((pair, spans), (remarks, (line, doubt))) in zip(zip(&pairs, spans), zip(remarks, doubts)) {
        found.push(Found { answer: pair.answer(hints), line, spans, remarks, doubt });
    }
    Ok(found)
}

/// What each reader makes of the text.
fn readings<'a>(text: &str, blocks: &'a Blocks, hints: Hints) -> Vec<Reading<'a>> {
    let drawings = blocks.outside_long(text).into_iter().flat_map(|part| grid::read(text, part));
    let mut readings: Vec<_> = drawings.take(MOST_LISTS).collect();
    list::read(text, blocks, &mut readings);
    lab::read(text, blocks, hints, &mut readings);
    table::read(text, blocks, hints, &mut readings);
    if readings.iter().all(Reading::is_no_board) {
        list::read_small(text, blocks, &mut readings);
    }
    readings.retain(|reading| hints.form.is_none_or(|form| form == reading.form));
    readings
}
