//! The landscape and the crowd, for their panel.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Entries, from_js, to_js};
use crate::analysis::crowd;
use crate::analysis::landscape::{Figures, Surveyor, Terrain, Valley};
use crate::picture::of_landscape;
use crate::run::Status;
use crate::settings::{self, Value};
use crate::text::{Result, message};

#[wasm_bindgen]
pub struct Landscape {
    surveyor: Option<Surveyor>,
    figures: Option<Figures>,
    terrain: Option<Terrain>,
}

/// The board at a place of the landscape.
#[derive(Serialize, Tsify)]
pub struct Spot {
    x: f64,
    cost: u8,
    columns: Vec<u32>,
    /// The value of `start` that begins from it.
    start: String,
}

#[wasm_bindgen]
impl Landscape {
    #[wasm_bindgen(constructor)]
    pub fn new(entries: Ts<Entries>) -> Result<Self> {
        let (n, moves) = settings::landscape(&from_js(entries).0)?;
        Ok(Self { surveyor: Some(Surveyor::new(n, moves)?), figures: None, terrain: None })
    }

    /// Does about a millisecond's work. True once all is done.
    pub fn advance(&mut self) -> bool {
        if let Some((figures, terrain)) =
            self.surveyor.take_if(Surveyor::advance).map(Surveyor::finish)
        {
            self.figures = Some(figures);
            self.terrain = terrain;
        }
        self.surveyor.is_none()
    }

    pub fn progress(&self) -> f64 {
        self.surveyor.as_ref().map_or(1.0, Surveyor::progress)
    }

    pub fn figures(&self) -> Option<Ts<Figures>> {
        self.figures.map(to_js)
    }

    pub fn valleys(&self) -> Vec<Ts<Valley>> {
        self.terrain.iter().flat_map(|terrain| terrain.valleys.iter().cloned()).map(to_js).collect()
    }

    /// The place of each of some full boards, whose columns follow each other. It is NaN for a board
    /// that the moves cannot reach.
    pub fn places(&self, boards: &[u32], n: usize) -> Vec<f64> {
        self.terrain
            .iter()
            .flat_map(|terrain| {
                boards
                    .chunks_exact(n)
                    .map(|board| if terrain.has(board) { terrain.place(board).0 } else { f64::NAN })
            })
            .collect()
    }

    pub fn spot(&self, x: f64) -> Option<Ts<Spot>> {
        let terrain = self.terrain.as_ref()?;
        let columns = terrain.board_at(x);
        let (x, cost) = terrain.place(&columns);
        let start = Value::Columns(columns[..].into()).to_string();
        Some(to_js(Spot { x, cost, columns, start }))
    }

    pub fn svg(&self, title: &str, caption: &str) -> Option<String> {
        Some(of_landscape::svg(self.terrain.as_ref()?, title, caption))
    }
}

#[wasm_bindgen]
pub struct Crowd(crowd::Crowd);

#[wasm_bindgen]
impl Crowd {
    #[wasm_bindgen(constructor)]
    pub fn new(entries: Ts<Entries>, size: u32) -> Result<Self> {
        let setup = settings::setup(&from_js(entries).0)?;
        let max = crowd::largest(&setup);
        if size > max {
            return Err(message!("error.crowd", max = max));
        }
        Ok(Self(crowd::Crowd::new(&setup, size)?))
    }

    /// True once every run is at the step, or has ended.
    pub fn advance_to(&mut self, step: f64, units: u32) -> bool {
        self.0.advance_to(step as u64, units)
    }

    /// Takes the `heat` of these settings.
    pub fn set_heat(&mut self, entries: Ts<Entries>) -> Result<()> {
        Ok(self.0.set_heat(&settings::setup(&from_js(entries).0)?.method.heat)?)
    }

    /// The step at which the last run ended, once all have.
    pub fn last_step(&self) -> Option<f64> {
        self.0.last_step().map(|step| step as f64)
    }

    pub fn temperature(&self) -> Option<f64> {
        self.0.temperature()
    }

    pub fn solved(&self) -> usize {
        self.0.runs().iter().filter(|run| run.status() == Status::Solved).count()
    }

    /// The cost of each run that has a full board.
    pub fn costs(&self) -> Vec<f64> {
        self.0.runs().iter().filter_map(|run| Some(run.solver().cost()? as f64)).collect()
    }

    /// Those runs' boards, one after another.
    pub fn boards(&self) -> Vec<u32> {
        self.0
            .runs()
            .iter()
            .filter(|run| run.solver().cost().is_some())
            .flat_map(|run| run.solver().columns())
            .copied()
            .collect()
    }
}
