//! An experiment, for the Compare view. The page makes the runs, and hands their results in.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Entries, from_js, to_js};
use crate::analysis::experiment::statistics::Growth;
use crate::analysis::experiment::tally::{
    CurvePoint, FigureChoice, Finish, Measure, Over, Summary, Trial,
};
use crate::analysis::experiment::{self, Cell, Job, Variant};
use crate::formats::markup::{self, TableCell};
use crate::formats::trials;
use crate::sentences;
use crate::settings::experiment::{Design, VariantForm};
use crate::text::{Message, Result};

#[wasm_bindgen]
pub fn read_design(entries: Ts<Entries>) -> Result<Ts<Design>> {
    Design::read(&from_js(entries).0).map(to_js)
}

/// `repeat` gives each variant an entry of its own, which attributes cannot have.
#[wasm_bindgen]
pub fn write_design(design: Ts<Design>, repeat: bool) -> Ts<Entries> {
    to_js(Entries(from_js(design).entries(repeat)))
}

/// The design without the shared settings that none of its variants uses.
#[wasm_bindgen]
pub fn drop_unused(design: Ts<Design>) -> Ts<Design> {
    let mut design = from_js(design);
    design.drop_unused();
    to_js(design)
}

/// The design for another puzzle. None means the default.
#[wasm_bindgen]
pub fn formulate_design(design: Ts<Design>, formulation: Option<String>) -> Ts<Design> {
    to_js(from_js(design).formulate(formulation.as_deref()))
}

#[wasm_bindgen]
pub fn fresh_variant(design: Ts<Design>, algorithm: &str) -> Ts<Variant> {
    to_js(from_js(design).fresh_variant(algorithm))
}

#[wasm_bindgen]
pub fn variant_form(design: Ts<Design>, variant: Ts<Variant>) -> Result<Ts<VariantForm>> {
    from_js(design).form(&from_js(variant)).map(to_js)
}

/// With no text, the setting goes back to its default.
#[wasm_bindgen]
pub fn amend_variant(
    design: Ts<Design>,
    index: usize,
    name: &str,
    text: Option<String>,
) -> Result<Ts<Variant>> {
    let design = from_js(design);
    design.amend(&design.variants[index], name, text.as_deref()).map(to_js)
}

/// What the figures of a table are.
#[wasm_bindgen]
pub fn table_method(figures: Ts<FigureChoice>) -> Ts<Message> {
    to_js(sentences::experiment::method(from_js(figures)))
}

#[derive(Serialize, Tsify)]
pub struct Slope {
    series: usize,
    growth: Growth,
    sentence: Message,
}

#[derive(Serialize, Tsify)]
pub struct CellRow {
    cell: Cell,
    summary: Summary,
}

#[derive(Serialize, Tsify)]
pub struct ListedRun {
    run: usize,
    finish: Finish,
    steps: u64,
}

#[wasm_bindgen]
pub struct Experiment(experiment::Experiment);

#[wasm_bindgen]
impl Experiment {
    #[wasm_bindgen(constructor)]
    pub fn new(design: Ts<Design>) -> Result<Self> {
        from_js(design).experiment().map(Self)
    }

    /// Takes the names of a design, if that makes the very same runs. True if it does.
    pub fn take_names(&mut self, design: Ts<Design>) -> bool {
        from_js(design).experiment().is_ok_and(|other| self.0.take_names(other))
    }

    pub fn seed(&self) -> String {
        self.0.seed.to_string()
    }

    pub fn next_jobs(&mut self) -> Vec<Ts<Job>> {
        self.0.next_jobs().into_iter().map(to_js).collect()
    }

    pub fn settings(&self, job: Ts<Job>) -> Ts<Entries> {
        to_js(Entries(self.0.settings(from_js(job))))
    }

    pub fn record(&mut self, job: Ts<Job>, trial: Ts<Trial>) {
        self.0.record(from_js(job), from_js(trial));
    }

    pub fn cells(&self) -> Vec<Ts<Cell>> {
        self.0.cells.iter().cloned().map(to_js).collect()
    }

    pub fn rows(&self, figures: Ts<FigureChoice>) -> Vec<Ts<CellRow>> {
        let figures = from_js(figures);
        let row =
            |(index, cell)| to_js(CellRow { cell, summary: self.0.tally(index).summary(figures) });
        self.0.cells.iter().cloned().enumerate().map(row).collect()
    }

    /// What each of a cell's solved runs cost, in rising order.
    pub fn costs(&self, cell: usize, measure: Ts<Measure>) -> Vec<f64> {
        self.0.tally(cell).costs(from_js(measure), Over::Solved)
    }

    /// Of all of a cell's runs, in rising order.
    pub fn pairs_left(&self, cell: usize) -> Vec<f64> {
        self.0.tally(cell).pairs_left(Over::All)
    }

    pub fn convergence(&self, cell: usize, figures: Ts<FigureChoice>) -> Vec<Ts<CurvePoint>> {
        self.0.tally(cell).convergence(from_js(figures)).into_iter().map(to_js).collect()
    }

    pub fn slopes(&self, measure: Ts<Measure>, figures: Ts<FigureChoice>) -> Vec<Ts<Slope>> {
        let slope = |(cell, growth): (&Cell, _)| {
            to_js(Slope {
                series: cell.series,
                growth,
                sentence: sentences::experiment::growth(growth),
            })
        };
        self.0.growths(from_js(measure), from_js(figures)).into_iter().map(slope).collect()
    }

    pub fn runs(&self, cell: usize) -> Vec<Ts<ListedRun>> {
        let listed = |(run, trial): (usize, &Trial)| {
            to_js(ListedRun { run, finish: trial.finish(), steps: trial.state.steps })
        };
        self.0.tally(cell).trials().map(listed).collect()
    }

    pub fn csv(&self) -> String {
        trials::csv(&self.0)
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Markup {
    Markdown,
    Latex,
}

#[wasm_bindgen]
pub fn write_table(
    cells: Vec<Ts<TableCell>>,
    columns: usize,
    note: &str,
    markup: Ts<Markup>,
) -> String {
    let cells: Vec<_> = cells.into_iter().map(from_js).collect();
    match from_js(markup) {
        Markup::Markdown => markup::markdown(&cells, columns, note),
        Markup::Latex => markup::latex(&cells, columns, note),
    }
}
