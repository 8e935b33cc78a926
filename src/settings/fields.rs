//! What a form shows of each setting that an algorithm uses.

use serde::Serialize;
use tsify::Tsify;

use super::offers::{self, Offer};
use super::table::TABLE;
use super::{Given, Value, resolve};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Field {
    pub name: &'static str,
    pub value: FieldValue,
    /// The text of the value, if it was given.
    pub given: Option<String>,
    /// Whether it would have the same value if it were not given.
    pub is_default: bool,
    pub choices: Vec<Offer>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FieldValue {
    Number {
        number: f64,
    },
    Unlimited,
    Choice {
        name: &'static str,
    },
    /// Columns or squares.
    List,
}

/// `values` are the given ones with the defaults filled in.
pub(super) fn of(given: &Given, values: &Given) -> Vec<Field> {
    let fields = TABLE.iter().filter_map(|setting| {
        Some(Field {
            name: setting.name,
            value: values.value(setting.name)?.into(),
            given: given.value(setting.name).map(Value::to_string),
            is_default: is_default(given, setting.name),
            choices: offers::of_setting(given, setting),
        })
    });
    fields.collect()
}

fn is_default(given: &Given, name: &str) -> bool {
    let Some(value) = given.value(name) else { return true };
    let mut without = given.clone();
    without.remove(name);
    resolve::at_any_size(&without).is_ok_and(|resolved| resolved.values.value(name) == Some(value))
}

impl From<&Value> for FieldValue {
    fn from(value: &Value) -> Self {
        match *value {
            Value::Whole(number) => Self::Number { number: number as f64 },
            Value::Real(number) => Self::Number { number },
            Value::Unlimited => Self::Unlimited,
            Value::Name(name) => Self::Choice { name },
            Value::Columns(_) | Value::Squares(_) | Value::Board { .. } | Value::Heat(_) => {
                Self::List
            }
        }
    }
}
