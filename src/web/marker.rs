//! Checking answers and counting placements.

use wasm_bindgen::prelude::*;

use super::easel::Easel;
use super::{pairs, to_js};
use crate::count::Counter;
use crate::formats::{self, answers::Answer};
use crate::marking::{Rules, Verdict};
use crate::message::Result;

/// The answers of one text, with their verdicts.
#[wasm_bindgen]
pub struct Marked {
    rules: Rules,
    answers: Vec<Answer>,
    verdicts: Vec<Verdict>,
}

/// Throws if the options are bad.
#[wasm_bindgen]
pub fn check_options(flat: Vec<String>) -> Result<()> {
    Rules::new(&pairs(flat)).map(drop)
}

/// Throws if a file of this many bytes is too long, so that it need not be opened.
#[wasm_bindgen]
pub fn check_length(bytes: f64) -> Result<()> {
    formats::check_length(bytes as usize)
}

#[wasm_bindgen]
impl Marked {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, flat: Vec<String>) -> Result<Self> {
        let rules = Rules::new(&pairs(flat))?;
        let answers = rules.read(text)?;
        let verdicts = answers.iter().map(|answer| rules.mark(answer)).collect();
        Ok(Self { rules, answers, verdicts })
    }

    pub fn verdicts(&self) -> JsValue {
        to_js(&self.verdicts)
    }

    pub fn paint(&self, index: usize, easel: Easel) {
        easel.paint(&self.rules.scene(&self.answers[index], &self.verdicts[index]));
    }

    pub fn repair(&self, index: usize) -> JsValue {
        to_js(&self.rules.repair(&self.answers[index]))
    }
}

#[wasm_bindgen]
pub struct Count(Counter);

#[wasm_bindgen]
impl Count {
    #[wasm_bindgen(constructor)]
    pub fn new(flat: Vec<String>) -> Result<Self> {
        Counter::new(&pairs(flat)).map(Self)
    }

    /// The count, once there is one.
    pub fn advance(&mut self) -> Option<f64> {
        self.0.advance().map(|count| count as f64)
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
