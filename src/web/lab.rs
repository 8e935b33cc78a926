//! An experiment, for the Compare view. The page makes the runs, and hands their results in.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{pairs, to_js};
use crate::experiment::{Cell, Experiment, Job, Summary, Trial};
use crate::formats::grid;
use crate::message::Result;

#[wasm_bindgen]
pub struct Lab(Experiment);

#[derive(Serialize)]
struct Row<'a> {
    cell: &'a Cell,
    summary: Summary,
}

#[wasm_bindgen]
impl Lab {
    #[wasm_bindgen(constructor)]
    pub fn new(flat: Vec<String>) -> Result<Self> {
        Experiment::new(&pairs(flat)).map(Self)
    }

    pub fn seed(&self) -> String {
        self.0.seed.to_string()
    }

    /// Each job's cell and run, in the order in which to make them.
    pub fn jobs(&self) -> JsValue {
        to_js(&self.0.jobs().iter().map(|job| [job.cell, job.run]).collect::<Vec<_>>())
    }

    pub fn settings(&self, cell: usize, run: usize) -> JsValue {
        to_js(&self.0.settings(Job { cell, run }))
    }

    /// The figures are steps, evaluations, accepted, restarts, conflicts and milliseconds.
    pub fn record(&mut self, cell: usize, run: usize, status: String, figures: &[f64]) {
        let [steps, evaluations, accepted, restarts, conflicts] =
            std::array::from_fn(|index| figures[index] as u64);
        let milliseconds = figures[5];
        let trial =
            Trial { status, steps, evaluations, accepted, restarts, conflicts, milliseconds };
        self.0.record(Job { cell, run }, trial);
    }

    pub fn rows(&self) -> JsValue {
        let row = |(index, cell)| Row { cell, summary: self.0.tally(index).summary() };
        to_js(&self.0.cells.iter().enumerate().map(row).collect::<Vec<_>>())
    }

    /// The steps (0), evaluations (1) or milliseconds (2) of a cell's solved runs, rising.
    pub fn costs(&self, cell: usize, measure: usize) -> Vec<f64> {
        self.0.tally(cell).costs[measure].0.clone()
    }

    /// The number, status and steps of each of a cell's finished runs.
    pub fn trials(&self, cell: usize) -> JsValue {
        let trials = self.0.tally(cell).trials();
        to_js(&trials.map(|(run, trial)| (run, &trial.status, trial.steps)).collect::<Vec<_>>())
    }

    pub fn csv(&self) -> String {
        self.0.csv()
    }
}

#[wasm_bindgen]
pub fn write_table(cells: Vec<String>, columns: usize, note: &str, latex: bool) -> String {
    if latex { grid::latex(&cells, columns, note) } else { grid::markdown(&cells, columns, note) }
}
