//! The bindings for `www/`. Settings cross as text, and facts come back as plain objects, whose
//! types are in `www/core/facts.ts`. An error is a thrown `Message`.

mod easel;
mod lab;
mod marker;
mod plan;
mod search;

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::message::Message;
use crate::settings::Pairs;

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        to_js(&message)
    }
}

/// Names and values cross in one list, taking turns.
fn pairs(flat: Vec<String>) -> Pairs {
    let mut items = flat.into_iter();
    std::iter::from_fn(|| Some((items.next()?, items.next()?))).collect()
}
