//! A class's files and its table.

use std::io;

use js_sys::{Function, Uint8Array};
use rawzip::ReaderAt;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Entries, from_js, to_js};
use crate::formats::class::files::{self, Skipped};
use crate::formats::class::{self, zip};
use crate::tasks::class::Options;
use crate::tasks::class::marks::MarkedClass;
use crate::tasks::class::roll::{Chosen, Roll};
use crate::tasks::class::table::Table;
use crate::text::{Message, Result};

/// Bytes that stay in JavaScript, because wasm memory never shrinks.
struct Outside(Uint8Array);

impl ReaderAt for Outside {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let start = offset.min(self.0.length().into()) as u32;
        let part = self.0.subarray(start, start.saturating_add(buffer.len() as u32));
        let count = part.length() as usize;
        part.copy_to(&mut buffer[..count]);
        Ok(count)
    }
}

#[derive(Serialize, Tsify)]
pub struct Zipped {
    /// It begins with `/`.
    path: String,
    size: f64,
    #[tsify(optional)]
    refusal: Option<Message>,
}

#[wasm_bindgen]
pub struct Zip(zip::Zip);

#[wasm_bindgen]
impl Zip {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Uint8Array, in_folder: bool) -> Result<Self> {
        let size = bytes.length().into();
        zip::Zip::open(Outside(bytes), size, in_folder).map(Self)
    }

    pub fn items(&self) -> Vec<Ts<Zipped>> {
        let zipped = |zip::Item { path, size, refusal, .. }| {
            to_js(Zipped { path, size: size.min(u32::MAX.into()) as f64, refusal })
        };
        self.0.items.iter().cloned().map(zipped).collect()
    }

    pub fn read(&mut self, index: usize) -> Result<Vec<u8>> {
        self.0.read(index)
    }
}

#[wasm_bindgen]
pub fn is_zip(name: &str, in_folder: bool) -> bool {
    files::is_zip(name, in_folder)
}

/// A hidden folder stands for all that is in it.
#[wasm_bindgen]
pub fn up_to_hidden(path: &str) -> String {
    files::up_to_hidden(path).into()
}

#[wasm_bindgen]
pub fn numbered(name: &str, copy: usize) -> String {
    files::numbered(name, copy)
}

/// Why a file that was chosen by itself is not opened.
#[wasm_bindgen]
pub fn skip_by_name(name: &str) -> Option<Ts<Message>> {
    Skipped::by_name(name, false).map(|reason| to_js(reason.sentence()))
}

/// Why a file is not marked. The first 1,000 characters of its text are enough.
#[wasm_bindgen]
pub fn skip_by_content(start: &str) -> Option<Ts<Message>> {
    Skipped::by_content(start).map(|reason| to_js(reason.sentence()))
}

#[wasm_bindgen]
pub fn is_wrapped(name: &str) -> bool {
    class::is_wrapped(name)
}

/// A notebook's outputs, or the words of HTML.
#[wasm_bindgen]
pub fn unwrap(name: &str, text: String) -> Result<String> {
    class::unwrap(name, text)
}

/// The options that are not about the class. Throws if one that is has a bad value.
#[wasm_bindgen]
pub fn other_options(entries: Ts<Entries>) -> Result<Ts<Entries>> {
    Options::take(&from_js(entries).0).map(|(_, others)| to_js(Entries(others)))
}

#[wasm_bindgen]
pub fn roll(
    chosen: Vec<Ts<Chosen>>,
    entries: Ts<Entries>,
    name_lists: Vec<String>,
) -> Result<Ts<Roll>> {
    let (options, _) = Options::take(&from_js(entries).0)?;
    let chosen: Vec<_> = chosen.into_iter().map(from_js).collect();
    Ok(to_js(Roll::new(&chosen, &options, &name_lists)))
}

#[wasm_bindgen]
pub fn class_table(class: Ts<MarkedClass>) -> Ts<Table> {
    to_js(from_js(class).table())
}

/// As bytes, because a string would lose its byte order mark on the way out.
#[wasm_bindgen]
pub fn class_csv(
    class: Ts<MarkedClass>,
    #[wasm_bindgen(unchecked_param_type = "(message: Message) => string")] say: &Function,
) -> Vec<u8> {
    let say = |message: &Message| {
        let said = say.call1(&JsValue::NULL, &message.clone().into());
        said.ok().and_then(|said| said.as_string()).unwrap_or_default()
    };
    let class = from_js(class);
    class.csv(&class.table(), &say).into_bytes()
}
