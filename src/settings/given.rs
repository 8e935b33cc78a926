//! The values that a user has given. Each is in its range, but they may not suit each other.

use std::rc::Rc;

use super::names::Settable;
use super::{Entry, Value, fresh_seed};
use crate::problem::{Formulation, Square, White};
use crate::solvers::annealing::Until;
use crate::text::Result;

/// A board's text is kept as its size and its blocked squares.
#[derive(Clone, Default)]
pub struct Given {
    values: Vec<(&'static str, Value)>,
    pub board_size: Option<u32>,
}

impl Given {
    pub fn add(&mut self, name: &'static str, value: Value) {
        match value {
            Value::Board { n, blocked } => {
                self.board_size = Some(n);
                self.add("blocked", Value::Squares(blocked));
            }
            Value::Squares(squares) if squares.is_empty() => {}
            Value::Heat(heat) if heat.0.is_empty() => self.remove(name),
            Value::Squares(squares) => {
                let mut all = [squares, self.blocked()].concat();
                all.sort_unstable();
                all.dedup();
                self.set(name, Value::Squares(all.into()));
            }
            value => self.set(name, value),
        }
    }

    pub fn set(&mut self, name: &'static str, value: Value) {
        match self.values.iter_mut().find(|(given, _)| *given == name) {
            Some((_, old)) => *old = value,
            None => self.values.push((name, value)),
        }
    }

    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.values.retain(|(name, _)| keep(name));
    }

    pub fn remove(&mut self, name: &str) {
        self.retain(|given| given != name);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.values.iter().map(|(name, value)| (*name, value))
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.iter().find(|(given, _)| *given == name).map(|(_, value)| value)
    }

    pub fn get<T: Settable>(&self, name: &str) -> Option<T> {
        T::from_value(self.value(name)?)
    }

    /// Sorted.
    pub fn blocked(&self) -> Rc<[Square]> {
        if let Some(Value::Squares(squares)) = self.value("blocked") {
            squares.clone()
        } else {
            Rc::default()
        }
    }

    /// The columns to start from, if they are given one by one.
    pub fn columns(&self) -> Option<&[u32]> {
        if let Some(Value::Columns(columns)) = self.value("start") { Some(columns) } else { None }
    }

    pub fn formulation(&self) -> Formulation {
        self.get("formulation").unwrap_or_default()
    }

    pub fn goes_past_solutions(&self) -> bool {
        self.get("until") == Some(Until::Steps)
    }

    /// As it is given, or else its default.
    pub fn white(&self) -> White {
        self.get("white").unwrap_or(match self.formulation() {
            _ if self.goes_past_solutions() => White::None,
            Formulation::Textbook => White::None,
            Formulation::TwoColours if self.blocked().is_empty() => White::Symmetry,
            Formulation::TwoColours => White::Search,
        })
    }

    /// The seed that is given, or a fresh one.
    pub fn seed(&self) -> Result<u64> {
        self.get("seed").map_or_else(fresh_seed, Ok)
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.iter().map(|(name, value)| (name.into(), value.to_string())).collect()
    }
}
