//! Checking answers.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::canvas::Canvas;
use super::{Entries, from_js, to_js};
use crate::analysis::marking::Verdict;
use crate::formats::answers::{Found, MOST_SPANS, Readable, Unreadable};
use crate::picture::of_answer;
use crate::picture::scene::Scene;
use crate::picture::view::View;
use crate::problem::Formulation;
use crate::sentences::verdict::{Report, hint};
use crate::tasks::check::Options;
use crate::tasks::repair::Repair;
use crate::text::{Message, Result, lines};

/// The answers of one text with their verdicts, or why it has none.
#[wasm_bindgen]
pub struct Marked {
    options: Options,
    answers: Readable<Vec<(Found, Verdict)>>,
}

/// The text that was taken as each colour: starts and ends, as `slice` takes them.
#[derive(Serialize, Tsify)]
pub struct Spans {
    black: Vec<(u32, u32)>,
    white: Vec<(u32, u32)>,
    /// False if a colour has more queens than are listed here.
    complete: bool,
}

/// Throws if the options are bad.
#[wasm_bindgen]
pub fn check_options(entries: Ts<Entries>) -> Result<()> {
    Options::read(&from_js(entries).0).map(drop)
}

/// Throws if a file of this many bytes is too long, so that it need not be opened.
#[wasm_bindgen]
pub fn check_length(bytes: f64) -> Result<()> {
    lines::check_length(bytes as usize)
}

impl Marked {
    fn all(&self) -> &[(Found, Verdict)] {
        self.answers.as_deref().unwrap_or_default()
    }
}

#[wasm_bindgen]
impl Marked {
    /// Throws only if the options are bad.
    #[wasm_bindgen(constructor)]
    pub fn new(text: String, entries: Ts<Entries>) -> Result<Self> {
        let options = Options::read(&from_js(entries).0)?;
        Ok(Self { answers: options.check(text), options })
    }

    pub fn formulation(&self) -> Ts<Formulation> {
        to_js(self.options.hints.formulation)
    }

    /// Why there are no reports, if there are none.
    pub fn unreadable(&self) -> Option<Ts<Unreadable>> {
        self.answers.as_ref().err().map(|why| to_js(Unreadable::clone(why)))
    }

    pub fn reports(&self) -> Vec<Ts<Report>> {
        self.all().iter().map(|(found, verdict)| to_js(Report::new(found, verdict))).collect()
    }

    /// The fingerprint of the last answer.
    pub fn fingerprint(&self) -> Option<u64> {
        self.all().last().map(|(found, _)| found.answer.fingerprint())
    }

    /// A reminder of `white=none`, to be shown once for the text.
    pub fn hint(&self) -> Option<Ts<Message>> {
        hint(self.all()).map(to_js)
    }

    pub fn spans(&self, index: usize) -> Ts<Spans> {
        let spans = self.all()[index].0.spans.each_ref();
        let [black, white]: [Vec<_>; 2] =
            spans.map(|spans| spans.iter().map(|span| (span.start, span.end)).collect());
        let complete = black.len().max(white.len()) < MOST_SPANS;
        to_js(Spans { black, white, complete })
    }

    /// `fault` is an index into the report's faults. Without it, all of them are shown.
    pub fn paint(&self, index: usize, canvas: Canvas, view: Ts<View>, fault: Option<usize>) {
        let (Found { answer, .. }, verdict) = &self.all()[index];
        let scene = |view| of_answer::scene(answer, &self.options.rules, verdict, view, fault);
        canvas.paint(&Scene::drawn(self.options.hints.formulation, from_js(view), scene));
    }

    pub fn view_of(&self, index: usize, fault: usize) -> Ts<View> {
        let (Found { answer, .. }, verdict) = &self.all()[index];
        let view = of_answer::view_of(answer, verdict.faults[fault]);
        to_js(view.transposed_for(self.options.hints.formulation))
    }

    pub fn repair(&self, index: usize) -> Option<Ts<Repair>> {
        Repair::of(&self.all()[index].0.answer, &self.options).map(to_js)
    }
}
