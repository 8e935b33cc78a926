//! A run, for the JavaScript API and for the page.

use js_sys::Uint32Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::easel::Easel;
use super::{pairs, to_js};
use crate::formats::write::{self, Layout};
use crate::history::History;
use crate::message::{Message, Result, message};
use crate::picture::figure::{self, Format};
use crate::picture::of_run;
use crate::picture::scene::View;
use crate::queens::{Colour, Square, Symmetry};
use crate::run::{Phase, Run, State, Status};
use crate::settings::table::Slot;
use crate::settings::{Settings, Start};
use crate::solvers::Setback;
use crate::step::Step;

/// An unchecked run is checked all the same up to this size, where that costs next to nothing.
const ALWAYS_CHECKED: u32 = 100_000;

#[wasm_bindgen]
pub struct Search {
    run: Run,
    history: History,
}

/// All that the page shows of a run beside its board.
#[derive(Serialize)]
struct Snapshot<'a> {
    state: State,
    searching: Colour,
    symmetry: Symmetry,
    step: Option<&'a Step>,
    /// The latest setback, and the step that it followed.
    setback: Option<(u64, Message)>,
    ending: Option<Message>,
    /// Queens on forbidden squares.
    trespassers: u64,
    /// The share of rows that have a queen.
    placed: f64,
    checked: Option<f64>,
    population: usize,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(flat: Vec<String>, checked: bool) -> Result<Self> {
        let settings = Settings::parse(&pairs(flat))?;
        let build = if checked || settings.n <= ALWAYS_CHECKED { Run::new } else { Run::unchecked };
        Ok(Self { run: build(&settings)?, history: History::default() })
    }

    /// True while it is running.
    pub fn advance(&mut self, units: u32) -> bool {
        self.run.advance(units) == Status::Running
    }

    /// Advances towards a step, and records the history on the way.
    pub fn advance_to(&mut self, step: f64, units: u32) -> JsValue {
        to_js(&self.history.advance(&mut self.run, step as u64, units))
    }

    /// Goes back to before the start. The history stays, as the run will be the same.
    pub fn rewind(&mut self) -> Result<()> {
        let settings = self.run.settings().clone();
        // A huge run has to go before its successor comes, or both take memory at once.
        self.run = Run::unchecked(&Settings::default())?;
        self.run = Run::new(&settings)?;
        Ok(())
    }

    pub fn steps(&self) -> f64 {
        self.run.steps() as f64
    }

    pub fn is_checking(&self) -> bool {
        self.run.phase() == Phase::Checking
    }

    pub fn evaluations(&self) -> f64 {
        self.run.evaluations() as f64
    }

    pub fn state(&self) -> JsValue {
        to_js(&self.run.state())
    }

    pub fn snapshot(&self) -> JsValue {
        let (run, solver, n) = (&self.run, self.run.solver(), self.run.settings().n);
        let setback = run.setback().map(|(step, setback)| {
            let words = match setback {
                Setback::Collision(Square { row, column }) => {
                    let key = if 2 * row + 1 == n { "setback.centre" } else { "setback.opposite" };
                    message!(key, row = row + 1, column = column + 1, other = n - row)
                }
                Setback::NoPartner | Setback::NewBlack => message!("setback.no-partner"),
                Setback::Stuck if solver.temperature().is_some() => message!("setback.frozen"),
                Setback::Stuck => message!("setback.stuck"),
            };
            (step, words)
        });
        to_js(&Snapshot {
            state: run.state(),
            searching: run.searching(),
            symmetry: Symmetry::of(n),
            step: run.last_step(),
            setback,
            ending: run.ending(),
            trespassers: solver.board().map_or(0, |board| board.cost() - board.pairs()),
            placed: solver.columns().len() as f64 / f64::from(n),
            checked: run.check_progress(),
            population: solver.population().len(),
        })
    }

    /// Steps, attacking pairs and temperature, taking turns.
    pub fn history(&self) -> Vec<f64> {
        self.history.samples().as_flattened().into()
    }

    /// A copy of the first `rows` of black, or of white once it is solved.
    pub fn columns(&self, white: bool, rows: u32) -> Option<Uint32Array> {
        const PIECE: u32 = 16_384;
        let queens = if white { self.run.white()? } else { self.run.black() };
        let rows = rows.min(queens.n);
        let copy = Uint32Array::new_with_length(rows);
        for first in (0..rows).step_by(PIECE as usize) {
            let end = rows.min(first + PIECE);
            let piece: Vec<u32> = (first..end).map(|row| queens.column(row)).collect();
            copy.subarray(first, end).copy_from(&piece);
        }
        Some(copy)
    }

    /// One piece of the solution's text.
    pub fn text(&self, layout: &str, index: u32) -> Option<String> {
        let layout = match layout {
            "lab" => Layout::Lab,
            "csv" => Layout::Csv,
            _ => Layout::Lines,
        };
        (self.run.status() == Status::Solved)
            .then(|| write::piece(layout, &self.run.colours(), index))?
    }

    /// The column of a row's black queen.
    pub fn column(&self, row: u32) -> Option<u32> {
        self.run.black().square(row).map(|square| square.column)
    }

    /// The row of the black queen in view that is nearest to a point.
    pub fn nearest(&self, x: f64, y: f64, span: f64) -> Option<u32> {
        let view = View { x, y: y - span / 2.0, span };
        let distance = |queen: &Square| {
            (f64::from(queen.column) - x).abs().max((f64::from(queen.row) - y).abs()) as u32
        };
        view.sample(self.run.black()).min_by_key(distance).map(|queen| queen.row)
    }

    /// The value of `start` for black as it stands, but with a row's queen dragged to a column.
    pub fn dragged(&self, row: u32, column: u32) -> Option<String> {
        let board = self.run.solver().board().filter(|board| board.is_laid_out())?;
        let step = board.moves_of(row).find(|&step| board.destination(step).column == column)?;
        Slot::Start(&mut Start::Given(board.neighbour(step).into())).value().text()
    }

    pub fn figure(&self, tikz: bool, costs: bool) -> Result<String> {
        figure::write(&self.run, if tikz { Format::Tikz } else { Format::Svg }, costs)
    }

    pub fn paint(&self, easel: Easel) {
        let n = self.run.settings().n;
        easel.paint(&of_run::scene(&self.run, easel.view(n), easel.look));
    }

    pub fn paint_population(&self, easel: Easel, most: usize, across: u32, ink: &str) {
        let members = self.run.solver().population();
        easel.paint_population(&members[..most.min(members.len())], across, ink);
    }
}
