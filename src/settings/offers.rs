//! The choices that a control may offer. Each is tried first, so that none is offered and then refused.

use serde::Serialize;
use tsify::Tsify;

use super::amend::changed;
use super::table::Setting;
use super::{Given, Value};
use crate::text::Message;

#[derive(Serialize, Tsify)]
pub struct Offer {
    pub name: &'static str,
    /// Why it cannot be chosen now, in a few words.
    pub obstacle: Option<Message>,
}

pub(super) fn obstacle(
    given: &Given,
    setting: &'static str,
    choice: &'static str,
) -> Option<Message> {
    changed(given, setting, Some(Value::Name(choice))).err().map(|conflict| conflict.obstacle())
}

pub(super) fn of_setting(given: &Given, setting: &Setting) -> Vec<Offer> {
    let offer = |name| Offer { name, obstacle: obstacle(given, setting.name, name) };
    setting.choices().into_iter().map(offer).collect()
}
