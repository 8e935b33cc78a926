//! The bindings for `www/`. Settings cross as text, and facts come back as plain objects, whose
//! types are generated. An error is a thrown `Message`.

mod answer;
mod audit;
mod canvas;
mod check;
mod class;
mod count;
mod experiment;
mod landscape;
mod run;
mod settings;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::text::Message;

/// Names with their values, as text.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Entries(Vec<(String, String)>);

fn to_js<T: Tsify + Serialize>(value: T) -> Ts<T> {
    value.into_ts().expect("every fact fits its declared type")
}

fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: Ts<T>) -> T {
    value.to_rust().expect("the page keeps to the declared types")
}

impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        to_js(message).into()
    }
}
