//! One setting that an experiment takes through several values.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{MOST_IN_A_LIST, numbers};
use crate::formats::variant;
use crate::settings::{Entry, Value, table};
use crate::text::{Blank, Result, message, number};

/// These cannot be swept: an experiment takes a list of them already, or each value is a list.
const NOT_SWEPT: [&str; 7] = ["n", "algorithm", "seed", "formulation", "heat", "blocked", "board"];

/// As it is written, which may still be refused.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Sweep {
    pub setting: String,
    /// With commas between.
    pub values: String,
}

impl Sweep {
    pub(super) fn read(text: &str) -> Result<Self> {
        let (setting, values) = variant::split(text)
            .ok_or_else(|| message!("error.sweep", text = text).about("sweep"))?;
        Ok(Self { setting, values: values.into() })
    }

    pub(super) fn write(&self) -> String {
        format!("{}:{}", self.setting, self.values)
    }

    /// The setting with its first value, if the sweep can be read.
    pub(super) fn first(&self) -> Option<Entry> {
        let (name, values) = self.values().ok()?;
        Some((name.into(), values[0].to_string()))
    }

    /// The setting's name, and its values with none twice.
    pub(super) fn values(&self) -> Result<(&'static str, Vec<Value>)> {
        let setting = table::find(&self.setting)?;
        if NOT_SWEPT.contains(&setting.name) {
            return Err(message!("error.not-swept", name = Blank::setting(setting.name)));
        }
        let list = number::tidy(&self.values);
        let items = numbers(&list)?;
        if !(1..=MOST_IN_A_LIST).contains(&items.len()) {
            return Err(message!("error.sweep-values", max = MOST_IN_A_LIST));
        }
        let mut values = Vec::new();
        for item in items {
            let value = setting.read(item)?;
            if !values.contains(&value) {
                values.push(value);
            }
        }
        Ok((setting.name, values))
    }
}
