//! Checking answers and counting placements.

use wasm_bindgen::prelude::*;

use super::easel::Easel;
use super::{pairs, to_js};
use crate::count::Counter;
use crate::formats::{self, answers::Answer};
use crate::marking::{self, Rules, Verdict};
use crate::message::Result;
use crate::settings::table::Slot;
use crate::settings::{Pairs, Start};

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

    /// The settings of a run that starts from an answer's black, if that has one queen a row.
    pub fn repair(&self, index: usize) -> JsValue {
        to_js(&self.start_from(&self.answers[index]))
    }

    fn start_from(&self, answer: &Answer) -> Option<Pairs> {
        let black = marking::on_board(answer, 0);
        if !black.iter().map(|queen| queen.row).eq(0..answer.n) {
            return None;
        }
        let mut start = Start::Given(black.iter().map(|queen| queen.column).collect());
        let mut settings = vec![("start".into(), Slot::Start(&mut start).value().text()?)];
        let mut add = |name: &str, value: String, wanted: bool| {
            settings.extend(wanted.then(|| (name.into(), value)))
        };
        let mut used = vec![false; black.len()];
        let repeats =
            black.iter().any(|queen| std::mem::replace(&mut used[queen.column as usize], true));
        add("move", "shift".into(), repeats);
        add("white", "none".into(), self.rules.hints.one_colour);
        let blocked = Slot::Squares(&mut self.rules.blocked[..].into()).value().text()?;
        add(
            "blocked",
            blocked,
            !self.rules.blocked.is_empty() && self.rules.size.is_none_or(|n| n == answer.n),
        );
        Some(settings)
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
