//! Settings, for the page's controls.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Entries, from_js, to_js};
use crate::analysis::{audit, count, crowd, landscape};
use crate::board::MoveKind;
use crate::picture::of_run::LARGEST_WITH_COSTS;
use crate::picture::scene::MOST_ROWS_WITH_ARROWS;
use crate::picture::{figure, view::MOST_ROWS_NEAR};
use crate::run::Hold;
use crate::search::metropolis;
use crate::settings::plan::Plan;
use crate::settings::table::{self, TABLE};
use crate::settings::{self, experiment};
use crate::tasks::{check, class};
use crate::text::{Blank, Result, number};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    /// Of all settings: a run's, an experiment's, and those for checking.
    names: Vec<&'static str>,
    of_runs: Vec<&'static str>,
    default_runs: u64,
    most_variants: usize,
    largest_with_costs: u32,
    /// With more in view, queens are dots or are counted into cells, and a magnifier shows one of them.
    most_rows_near: f64,
    largest_counted: u32,
    largest_by_hand: u32,
    /// Of a landscape with shifts.
    largest_drawn_with_shifts: u32,
    /// In a view of up to so many rows, arrows point to the queens that are outside it.
    most_rows_with_arrows: f64,
    largest_crowd: u32,
    /// Of a board that is saved as SVG or TikZ.
    largest_figure: u32,
    largest_trace: u32,
}

#[wasm_bindgen]
pub fn catalogue() -> Ts<Catalogue> {
    let of_runs = TABLE.iter().map(|setting| setting.name);
    to_js(Catalogue {
        of_runs: of_runs.clone().collect(),
        names: of_runs.chain([experiment::NAMES, check::NAMES, class::NAMES].concat()).collect(),
        default_runs: experiment::DEFAULT_RUNS,
        most_variants: experiment::MOST_VARIANTS,
        largest_with_costs: LARGEST_WITH_COSTS,
        most_rows_near: MOST_ROWS_NEAR,
        largest_counted: count::LARGEST,
        largest_by_hand: super::run::LARGEST_BY_HAND,
        largest_drawn_with_shifts: landscape::largest_drawn(MoveKind::Shift),
        most_rows_with_arrows: MOST_ROWS_WITH_ARROWS,
        largest_crowd: crowd::MOST_RUNS,
        largest_figure: figure::LARGEST,
        largest_trace: audit::LARGEST,
    })
}

#[wasm_bindgen]
pub fn plan(entries: Ts<Entries>) -> Result<Ts<Plan>> {
    Plan::new(&from_js(entries).0).map(to_js)
}

/// Changes one setting, and others if they have to give way. No text means the default.
#[wasm_bindgen]
pub fn amend(entries: Ts<Entries>, name: &str, text: Option<String>) -> Result<Ts<Entries>> {
    settings::amend(&from_js(entries).0, name, text.as_deref()).map(Entries).map(to_js)
}

/// The settings with a temperature held from a step on. Throws if `heat` is full.
#[wasm_bindgen]
pub fn hold(entries: Ts<Entries>, step: f64, temperature: f64) -> Result<Ts<Entries>> {
    settings::hold(&from_js(entries).0, Hold { step: step as u64, temperature })
        .map(Entries)
        .map(to_js)
}

/// The chance that annealing takes a move that adds `delta` to the cost.
#[wasm_bindgen]
pub fn chance(delta: i32, temperature: f64) -> f64 {
    metropolis::chance(delta.into(), temperature)
}

#[wasm_bindgen]
pub fn with_defaults(entries: Ts<Entries>) -> Result<Ts<Entries>> {
    settings::with_defaults(&from_js(entries).0).map(Entries).map(to_js)
}

/// Reads a whole number for one of the page's own settings.
#[wasm_bindgen]
pub fn read_whole(setting: &str, text: &str, min: f64, max: f64) -> Result<f64> {
    table::whole(Blank::setting(setting), text, min as u64, max as u64).map(|number| number as f64)
}

#[wasm_bindgen]
pub fn read_real(text: &str) -> Option<f64> {
    number::real(text)
}
