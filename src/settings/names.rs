//! The names of the choices, and how a value of each type stands in a `Given`.

use super::Value;
use crate::analysis::experiment::statistics::Statistic;
use crate::analysis::experiment::tally::Over;
use crate::analysis::marking::Form;
use crate::board::MoveKind;
use crate::problem::{Formulation, White};
use crate::run::HeldHeat;
use crate::search::cooling::Schedule;
use crate::search::{Pick, Scoring, Start};
use crate::solvers::annealing::Until;
use crate::solvers::backtracking::Ordering;
use crate::solvers::genetic::Breeding;
use crate::solvers::hill_climbing::Choice;

/// A type that a setting can have.
pub trait Settable: Sized {
    /// The names that it takes, if it takes names.
    const NAMES: &[&str] = &[];

    fn from_value(value: &Value) -> Option<Self>;

    fn to_value(&self) -> Value;
}

macro_rules! named {
    ($($type:ident { $($variant:ident = $name:literal),* })*) => {$(
        impl Settable for $type {
            const NAMES: &[&str] = &[$($name),*];

            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    $(Value::Name($name) => Some(Self::$variant),)*
                    _ => None,
                }
            }

            fn to_value(&self) -> Value {
                Value::Name(match self { $(Self::$variant => $name),* })
            }
        }
    )*};
}

named! {
    Formulation { TwoColours = "2n", Textbook = "textbook" }
    White { Symmetry = "symmetry", Search = "search", None = "none" }
    MoveKind { Swap = "swap", Shift = "shift" }
    Pick { Attacked = "attacked", Any = "any" }
    Scoring { Incremental = "incremental", Rescan = "rescan" }
    Choice { First = "first", Steepest = "steepest", Stochastic = "stochastic" }
    Schedule { Geometric = "geometric", Linear = "linear", Logarithmic = "logarithmic" }
    Until { Solved = "solved", Steps = "steps" }
    Ordering { Rows = "rows", Mrv = "mrv" }
    Breeding { Permutation = "permutation", Textbook = "textbook" }
    Statistic { Median = "median", Mean = "mean" }
    Over { Solved = "solved", Unsolved = "unsolved", All = "all" }
    Form { Lines = "lines", Lab = "lab", Table = "table", Picture = "picture" }
}

impl Settable for Start {
    const NAMES: &[&str] = &["shuffle", "random", "diagonals", "greedy"];

    fn from_value(value: &Value) -> Option<Self> {
        let named = [Self::Shuffle, Self::Random, Self::Diagonals, Self::Greedy];
        match value {
            Value::Columns(columns) => Some(Self::Columns { columns: columns.clone() }),
            _ => named.into_iter().find(|start| start.to_value() == *value),
        }
    }

    fn to_value(&self) -> Value {
        match self {
            Self::Shuffle => Value::Name("shuffle"),
            Self::Random => Value::Name("random"),
            Self::Diagonals => Value::Name("diagonals"),
            Self::Greedy => Value::Name("greedy"),
            Self::Columns { columns } => Value::Columns(columns.clone()),
        }
    }
}

impl Settable for u64 {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Whole(number) = *value { Some(number) } else { None }
    }

    fn to_value(&self) -> Value {
        Value::Whole(*self)
    }
}

impl Settable for u32 {
    fn from_value(value: &Value) -> Option<Self> {
        u64::from_value(value)?.try_into().ok()
    }

    fn to_value(&self) -> Value {
        Value::Whole((*self).into())
    }
}

/// An allowance, which may have no limit.
impl Settable for Option<u64> {
    fn from_value(value: &Value) -> Option<Self> {
        Some(u64::from_value(value))
    }

    fn to_value(&self) -> Value {
        self.map_or(Value::Unlimited, Value::Whole)
    }
}

impl Settable for f64 {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Real(number) = *value { Some(number) } else { None }
    }

    fn to_value(&self) -> Value {
        Value::Real(*self)
    }
}

impl Settable for HeldHeat {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Heat(heat) = value { Some(heat.clone()) } else { None }
    }

    fn to_value(&self) -> Value {
        Value::Heat(self.clone())
    }
}
