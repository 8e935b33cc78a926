//! The one table of settings: their names, their ranges, and how each is read and written.

use super::algorithms::ALGORITHMS;
use super::names::Settable;
use super::{Entry, Given, Value};
use crate::board::MoveKind;
use crate::formats;
use crate::problem::{Formulation, Square, White};
use crate::run::{HeldHeat, Hold, MOST_HOLDS};
use crate::search::cooling::Schedule;
use crate::search::{Pick, Scoring, Start};
use crate::solvers::annealing::Until;
use crate::solvers::backtracking::Ordering;
use crate::solvers::genetic::Breeding;
use crate::solvers::hill_climbing::Choice;
use crate::text::number::{self, tidy};
use crate::text::{Blank, Result, message};

/// The most steps that JavaScript's numbers count exactly, rounded down.
const MOST: u64 = 1_000_000_000_000_000;

const HOTTEST: f64 = 1e6;

pub const TABLE: &[Setting] = &[
    Setting { name: "n", kind: Kind::Whole(1, 100_000_000) },
    Setting { name: "algorithm", kind: Kind::Algorithm },
    Setting { name: "seed", kind: Kind::Seed },
    Setting { name: "formulation", kind: Kind::Choice(Formulation::NAMES) },
    Setting { name: "schedule", kind: Kind::Choice(Schedule::NAMES) },
    Setting { name: "temperature", kind: Kind::Real(HOTTEST) },
    Setting { name: "cooling", kind: Kind::Real(1.0) },
    Setting { name: "heat", kind: Kind::Heat },
    Setting { name: "until", kind: Kind::Choice(Until::NAMES) },
    Setting { name: "choice", kind: Kind::Choice(Choice::NAMES) },
    Setting { name: "sideways", kind: Kind::Whole(0, MOST) },
    Setting { name: "ordering", kind: Kind::Choice(Ordering::NAMES) },
    Setting { name: "tenure", kind: Kind::Whole(0, 1_000_000) },
    Setting { name: "width", kind: Kind::Whole(1, 100) },
    Setting { name: "breeding", kind: Kind::Choice(Breeding::NAMES) },
    Setting { name: "population", kind: Kind::Whole(4, 1000) },
    Setting { name: "mutation", kind: Kind::Real(1.0) },
    Setting { name: "move", kind: Kind::Choice(MoveKind::NAMES) },
    Setting { name: "start", kind: Kind::Start },
    Setting { name: "pick", kind: Kind::Choice(Pick::NAMES) },
    Setting { name: "scoring", kind: Kind::Choice(Scoring::NAMES) },
    Setting { name: "restarts", kind: Kind::Allowance },
    Setting { name: "white", kind: Kind::Choice(White::NAMES) },
    Setting { name: "max-steps", kind: Kind::Whole(0, MOST) },
    Setting { name: "blocked", kind: Kind::Squares },
    Setting { name: "board", kind: Kind::Board },
];

pub struct Setting {
    pub name: &'static str,
    kind: Kind,
}

enum Kind {
    /// With its least and its greatest value.
    Whole(u64, u64),
    Seed,
    /// A whole number, or `unlimited`.
    Allowance,
    /// From zero to its greatest value.
    Real(f64),
    Choice(&'static [&'static str]),
    Algorithm,
    /// A name, or columns.
    Start,
    Squares,
    Board,
    Heat,
}

pub fn find(name: &str) -> Result<&'static Setting> {
    let wanted = tidy(name);
    let found = TABLE.iter().find(|setting| setting.name == wanted);
    found.ok_or_else(|| message!("error.unknown", name = name))
}

impl Given {
    /// Of a name that comes twice, the later value counts. Blocked squares add up.
    pub fn read(entries: &[Entry]) -> Result<Self> {
        let mut given = Self::default();
        for (name, text) in entries {
            let setting = find(name)?;
            given.add(setting.name, setting.read(text)?);
        }
        Ok(given)
    }
}

impl Setting {
    /// The names that it takes, if it takes names.
    pub fn choices(&self) -> Vec<&'static str> {
        match self.kind {
            Kind::Choice(names) => names.into(),
            Kind::Algorithm => ALGORITHMS.iter().map(|(name, _)| *name).collect(),
            Kind::Start => Start::NAMES.into(),
            _ => Vec::new(),
        }
    }

    pub fn read(&self, text: &str) -> Result<Value> {
        let name = self.name;
        let label = Blank::setting(self.name);
        match self.kind {
            Kind::Whole(min, max) => whole(label, text, min, max).map(Value::Whole),
            Kind::Seed => number::whole(text)
                .map(Value::Whole)
                .ok_or_else(|| message!("error.seed", text = text)),
            Kind::Allowance => allowance(text)
                .ok_or_else(|| message!("error.allowance", name = label, text = text)),
            Kind::Real(max) => number::real(text)
                .filter(|&number| number <= max)
                .map(Value::Real)
                .ok_or_else(|| message!("error.real", name = label, text = text, max = max)),
            Kind::Choice(_) | Kind::Algorithm => {
                choice(name, text, &self.choices()).map(Value::Name)
            }
            Kind::Start => {
                choice(name, text, Start::NAMES).map(Value::Name).or_else(|_| columns(text))
            }
            Kind::Squares => squares(text),
            Kind::Heat => heat(text),
            Kind::Board => formats::board::read(text)
                .map(|board| Value::Board { n: board.n, blocked: board.blocked.into() }),
        }
        .map_err(|error| error.about(name))
    }
}

/// Reads one of `names`, in any letter case.
pub fn choice(name: &str, text: &str, names: &[&'static str]) -> Result<&'static str> {
    let wanted = tidy(text);
    names.iter().copied().find(|&name| name == wanted).ok_or_else(|| {
        message!("error.choice", name = name, text = text, choices = Blank::Text(names.join(", ")))
    })
}

/// Reads a whole number from `min` to `max`.
pub fn whole(label: Blank, text: &str, min: u64, max: u64) -> Result<u64> {
    number::whole(text)
        .filter(|number| (min..=max).contains(number))
        .ok_or_else(|| message!("error.whole", name = label, text = text, min = min, max = max))
}

fn allowance(text: &str) -> Option<Value> {
    // The last is what the Chinese page shows in an empty field.
    let unlimited = ["unlimited", "infinity", "不限"].contains(&tidy(text).as_str());
    if unlimited { Some(Value::Unlimited) } else { number::whole(text).map(Value::Whole) }
}

/// The items of a list. A comma always separates, and so does a space.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', ';', '\t', '\r', '\n', '[', ']']).filter(|item| !item.is_empty())
}

/// A row or a column, counted from 1 in the text and from 0 in the result.
fn coordinate(text: &str) -> Option<u32> {
    text.parse::<u32>().ok()?.checked_sub(1)
}

/// They count from 0 if one of them is 0, as in a list that is copied from a program.
fn columns(text: &str) -> Result<Value> {
    let list = tidy(text).replace(['(', ')', '{', '}'], " ");
    let numbers: Option<Vec<u32>> = items(&list).map(|item| item.parse().ok()).collect();
    let numbers = numbers.filter(|numbers| !numbers.is_empty());
    let numbers = numbers.ok_or_else(|| message!("error.start", text = text))?;
    if !numbers.contains(&0) {
        return Ok(Value::Columns(numbers.iter().map(|number| number - 1).collect()));
    }
    let last = numbers.len() - 1;
    match numbers.iter().find(|&&column| column as usize > last) {
        Some(&column) => Err(message!("error.start-from-zero", column = column, last = last)),
        None => Ok(Value::Columns(numbers.into())),
    }
}

fn squares(text: &str) -> Result<Value> {
    let square = |item: &str| {
        let (row, column) = item.split_once(':')?;
        Some(Square::new(coordinate(row)?, coordinate(column)?))
    };
    let text = tidy(text);
    let squares =
        items(&text).map(|item| square(item).ok_or_else(|| message!("error.blocked", text = item)));
    squares.collect::<Result<_>>().map(Value::Squares)
}

fn heat(text: &str) -> Result<Value> {
    let text = tidy(text);
    let mut holds = Vec::<Hold>::new();
    for item in items(&text) {
        let hold = item.split_once(':').and_then(|(step, temperature)| {
            Some(Hold { step: number::whole(step)?, temperature: number::real(temperature)? })
        });
        let fits = |hold: &Hold| {
            hold.temperature <= HOTTEST && holds.last().is_none_or(|last| last.step < hold.step)
        };
        holds.push(
            hold.filter(fits).ok_or_else(|| message!("error.heat", text = item, max = HOTTEST))?,
        );
        if holds.len() > MOST_HOLDS {
            return Err(message!("error.heat-full", max = MOST_HOLDS));
        }
    }
    Ok(Value::Heat(HeldHeat(holds.into())))
}
