//! Auditing a printed run, and printing one of our own.

use std::cell::Cell;

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Entries, from_js, to_js};
use crate::analysis::audit::{Change, Printed};
use crate::formats::trace::{self, write};
use crate::sentences::audit::AuditReport;
use crate::settings;
use crate::tasks::{self, audit::Options};
use crate::text::{Result, lines};

/// More than the lines of one step can take.
const LAST_STEP_BYTES: usize = 20_000;

/// The lists have an item for each board.
#[wasm_bindgen]
pub struct Audited(tasks::audit::Audited);

#[wasm_bindgen]
impl Audited {
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        entries: Ts<Entries>,
        #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] progress: &Function,
    ) -> Result<Self> {
        let told = Cell::new(0.0);
        let tell = |share: f64| {
            if share > told.get() + 0.02 {
                told.set(share);
                progress.call1(&JsValue::NULL, &share.into()).ok();
            }
        };
        Options::read(&from_js(entries).0)?.audit(text, &tell).map(Self)
    }

    pub fn report(&self) -> Ts<AuditReport> {
        to_js(self.0.report.clone())
    }

    /// N for each board.
    pub fn columns(&self) -> Vec<u16> {
        self.0.read.trace.columns.clone()
    }

    /// With NaN where none was printed.
    pub fn temperatures(&self) -> Vec<f32> {
        let temperature = |line: &Printed| line.temperature.map_or(f32::NAN, |it| it.value);
        self.0.read.trace.printed.iter().map(temperature).collect()
    }

    pub fn lines(&self) -> Vec<u32> {
        self.0.read.lines.clone()
    }

    /// Two for each board: where its text begins and ends.
    pub fn places(&self) -> Vec<u32> {
        self.0.read.places.clone()
    }

    /// The indices of the boards that begin a try.
    pub fn starts(&self) -> Vec<u32> {
        let changes = (0..).zip(&self.0.audit.course.changes);
        changes.filter(|(_, change)| **change == Change::Start).map(|(index, _)| index).collect()
    }
}

/// The report alone, for a class's table.
#[wasm_bindgen]
pub fn judge_run(text: &str, entries: Ts<Entries>) -> Result<Ts<AuditReport>> {
    let report = Options::read(&from_js(entries).0)?.judge(text, &|_| {})?.report;
    Ok(to_js(AuditReport { band: Vec::new(), ..report }))
}

/// Throws if the options are bad.
#[wasm_bindgen]
pub fn audit_options(entries: Ts<Entries>) -> Result<()> {
    Options::read(&from_js(entries).0).map(drop)
}

/// The first few thousand characters of a text are enough.
#[wasm_bindgen]
pub fn looks_like_run(start: &str) -> bool {
    trace::looks_like_run(start)
}

/// A run's trace. It is cut off where an audit could not read it any more.
#[wasm_bindgen]
pub fn trace(entries: Ts<Entries>) -> Result<Vec<u8>> {
    let mut tracer = write::Tracer::new(&settings::setup(&from_js(entries).0)?)?;
    let mut text = String::new();
    while tracer.write_next(&mut text) {
        if text.len() > lines::LARGEST_TEXT - LAST_STEP_BYTES {
            text.push_str("the file has reached its size limit\n");
            break;
        }
    }
    Ok(text.into_bytes())
}
