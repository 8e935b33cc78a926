//! The one table of settings: names, ranges and parsing, for links, attributes, JS and the CLI.

use std::collections::BinaryHeap;
use std::rc::Rc;

use super::number::{self, tidy};
use super::{Settings, Start};
use crate::formats;
use crate::message::{Result, Value, message};
use crate::queens::Square;
use crate::solvers::{ALGORITHMS, Algorithm};

pub struct Setting {
    pub name: &'static str,
    pub slot: fn(&mut Settings) -> Slot<'_>,
}

/// The most steps that JavaScript's numbers count exactly, rounded down.
const MOST: u64 = 1_000_000_000_000_000;

pub const TABLE: &[Setting] = &[
    Setting { name: "n", slot: |s| Slot::Size(&mut s.n) },
    Setting { name: "algorithm", slot: |s| Slot::Choice(&mut s.algorithm) },
    Setting { name: "seed", slot: |s| Slot::Seed(&mut s.seed) },
    Setting { name: "schedule", slot: |s| Slot::Choice(&mut s.schedule) },
    Setting { name: "temperature", slot: |s| Slot::Real(&mut s.temperature, 1e6) },
    Setting { name: "cooling", slot: |s| Slot::Real(&mut s.cooling, 1.0) },
    Setting { name: "choice", slot: |s| Slot::Choice(&mut s.choice) },
    Setting { name: "sideways", slot: |s| Slot::Whole(&mut s.sideways, 0, MOST) },
    Setting { name: "ordering", slot: |s| Slot::Choice(&mut s.ordering) },
    Setting { name: "tenure", slot: |s| Slot::Whole(&mut s.tenure, 0, 1_000_000) },
    Setting { name: "width", slot: |s| Slot::Whole(&mut s.width, 1, 100) },
    Setting { name: "population", slot: |s| Slot::Whole(&mut s.population, 4, 1000) },
    Setting { name: "mutation", slot: |s| Slot::Real(&mut s.mutation, 1.0) },
    Setting { name: "move", slot: |s| Slot::Choice(&mut s.moves) },
    Setting { name: "start", slot: |s| Slot::Start(&mut s.start) },
    Setting { name: "pick", slot: |s| Slot::Choice(&mut s.pick) },
    Setting { name: "scoring", slot: |s| Slot::Choice(&mut s.scoring) },
    Setting { name: "restarts", slot: |s| Slot::Allowance(&mut s.restarts) },
    Setting { name: "white", slot: |s| Slot::Choice(&mut s.white) },
    Setting { name: "max-steps", slot: |s| Slot::Whole(&mut s.max_steps, 0, MOST) },
    Setting { name: "blocked", slot: |s| Slot::Squares(&mut s.blocked) },
    Setting { name: "board", slot: |s| Slot::Board(&mut s.board_size, &mut s.blocked) },
];

/// The settings that every algorithm honours.
pub const COMMON: &[&str] = &["n", "algorithm", "seed", "white", "max-steps"];

/// The largest N of any algorithm.
const LARGEST: u32 = 100_000_000;

const STARTS: [(&str, Start); 4] = [
    ("shuffle", Start::Shuffle),
    ("random", Start::Random),
    ("diagonals", Start::Diagonals),
    ("greedy", Start::Greedy),
];

/// A field of `Settings`, with the kind of text that it takes.
pub enum Slot<'a> {
    Size(&'a mut u32),
    Seed(&'a mut u64),
    /// With its least and its greatest value.
    Whole(&'a mut u64, u64, u64),
    /// A whole number, or `unlimited`.
    Allowance(&'a mut u64),
    /// From zero to its greatest value.
    Real(&'a mut f64, f64),
    Choice(&'a mut dyn Choose),
    Start(&'a mut Start),
    Squares(&'a mut Rc<[Square]>),
    Board(&'a mut Option<u32>, &'a mut Rc<[Square]>),
}

/// One of a few named values.
pub trait Choose {
    fn names(&self) -> Vec<&'static str>;
    fn name(&self) -> &'static str;
    fn choose(&mut self, index: usize);
}

impl Choose for &'static Algorithm {
    fn names(&self) -> Vec<&'static str> {
        ALGORITHMS.iter().map(|algorithm| algorithm.name).collect()
    }

    fn name(&self) -> &'static str {
        self.name
    }

    fn choose(&mut self, index: usize) {
        *self = ALGORITHMS[index];
    }
}

/// Reads one of `names`, in any letter case.
pub fn choice(name: &str, text: &str, names: &[&str]) -> Result<usize> {
    let wanted = tidy(text);
    names.iter().position(|&name| name == wanted).ok_or_else(|| {
        message!("error.choice", name = name, text = text, choices = Value::Text(names.join(", ")))
    })
}

/// Reads a whole number from `min` to `max`.
pub fn whole(name: &str, text: &str, min: u64, max: u64) -> Result<u64> {
    number::whole(text)
        .filter(|number| (min..=max).contains(number))
        .ok_or_else(|| message!("error.whole", name = name, text = text, min = min, max = max))
}

/// The items of a list. A comma always separates, and so does a space.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', ';', '\t', '\r', '\n', '[', ']']).filter(|item| !item.is_empty())
}

/// A row or a column, counted from 1 in the text and from 0 in the result.
fn coordinate(text: &str) -> Option<u32> {
    text.parse::<u32>().ok()?.checked_sub(1)
}

fn block(blocked: &mut Rc<[Square]>, mut squares: Vec<Square>) {
    squares.extend_from_slice(blocked);
    // A heap sort adds a tenth of the code that the standard sort does.
    let mut squares = BinaryHeap::from(squares).into_sorted_vec();
    squares.dedup();
    *blocked = squares.into();
}

impl Slot<'_> {
    pub fn read(self, name: &str, text: &str) -> Result<()> {
        match self {
            Self::Size(n) => *n = whole("N", text, 1, LARGEST.into())? as u32,
            Self::Seed(seed) => {
                *seed = number::whole(text).ok_or_else(|| message!("error.seed", text = text))?;
            }
            Self::Whole(number, min, max) => *number = whole(name, text, min, max)?,
            Self::Allowance(number) => {
                let unlimited = ["unlimited", "infinity"].contains(&tidy(text).as_str());
                *number = if unlimited { Some(u64::MAX) } else { number::whole(text) }
                    .ok_or_else(|| message!("error.allowance", name = name, text = text))?;
            }
            Self::Real(number, max) => {
                *number = number::real(text)
                    .filter(|&number| number <= max)
                    .ok_or_else(|| message!("error.real", name = name, text = text, max = max))?;
            }
            Self::Choice(value) => value.choose(choice(name, text, &value.names())?),
            Self::Start(start) => {
                let tidy = tidy(text);
                let named =
                    STARTS.into_iter().find(|(name, _)| *name == tidy).map(|(_, start)| start);
                let given = || items(&tidy).map(coordinate).collect::<Option<Vec<_>>>();
                *start = named
                    .or_else(|| {
                        given().filter(|all| !all.is_empty()).map(|all| Start::Given(all.into()))
                    })
                    .ok_or_else(|| message!("error.start", text = text))?;
            }
            Self::Squares(blocked) => {
                let square = |item: &str| {
                    let (row, column) = item.split_once(':')?;
                    Some(Square::new(coordinate(row)?, coordinate(column)?))
                };
                let tidy = tidy(text);
                let squares = items(&tidy)
                    .map(|item| square(item).ok_or_else(|| message!("error.blocked", text = item)));
                block(blocked, squares.collect::<Result<_>>()?);
            }
            Self::Board(size, blocked) => {
                let board = formats::board::read(text)?;
                *size = Some(board.n);
                block(blocked, board.blocked);
            }
        }
        Ok(())
    }

    /// The names that it takes, if it takes names.
    pub fn choices(&self) -> Vec<&'static str> {
        match self {
            Self::Choice(value) => value.names(),
            Self::Start(_) => STARTS.iter().map(|(name, _)| *name).collect(),
            _ => Vec::new(),
        }
    }

    /// Its value, in a form that `read` takes. A board shows as its blocked squares.
    pub fn value(&self) -> Value {
        let list = |items: &mut dyn Iterator<Item = String>| {
            Value::Text(items.collect::<Vec<_>>().join(","))
        };
        match self {
            Self::Size(n) => (**n).into(),
            Self::Seed(seed) => Value::Text(seed.to_string()),
            Self::Allowance(number) if **number == u64::MAX => "unlimited".into(),
            Self::Whole(number, ..) | Self::Allowance(number) => (**number).into(),
            Self::Real(number, _) => (**number).into(),
            Self::Choice(value) => value.name().into(),
            Self::Start(Start::Given(columns)) => {
                list(&mut columns.iter().map(|column| (column + 1).to_string()))
            }
            Self::Start(start) => {
                STARTS.iter().find(|(_, known)| known == *start).map_or("", |(name, _)| name).into()
            }
            Self::Squares(squares) => list(
                &mut squares
                    .iter()
                    .map(|square| format!("{}:{}", square.row + 1, square.column + 1)),
            ),
            Self::Board(..) => "".into(),
        }
    }
}
