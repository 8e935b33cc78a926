//! The landscape and the crowd, for their panel.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Entries, from_js, to_js};
use crate::analysis::crowd;
use crate::analysis::landscape::{Figures, Surveyor, Terrain};
use crate::picture::of_landscape::{self, TerrainPicture, Wording};
use crate::run::{Ending, Status};
use crate::search::Setback;
use crate::settings::{self, Value};
use crate::text::{Message, Result, message};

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

    /// What its picture says. `picture` and `svg` take these as texts, in the same order. There are
    /// none if it has no picture.
    pub fn messages(&self) -> Vec<Ts<Message>> {
        self.terrain.iter().flat_map(of_landscape::messages).map(to_js).collect()
    }

    pub fn picture(&self, width: f64, height: f64, texts: Vec<String>) -> Ts<TerrainPicture> {
        to_js(of_landscape::picture(self.terrain(), (width, height), &wording(texts)))
    }

    pub fn svg(&self, texts: Vec<String>) -> String {
        of_landscape::svg(self.terrain(), &wording(texts))
    }

    /// The place of each of some full boards, whose columns follow each other. It is NaN for a board
    /// that the moves cannot reach.
    pub fn places(&self, boards: &[u32]) -> Vec<f64> {
        let terrain = self.terrain();
        let place = |board| terrain.place(board).map_or(f64::NAN, |(x, _)| x);
        boards.chunks_exact(terrain.space.n()).map(place).collect()
    }

    pub fn spot(&self, x: f64, cost: u8) -> Option<Ts<Spot>> {
        let columns = self.terrain().board_at(x, cost);
        let (x, cost) = self.terrain().place(&columns)?;
        let start = Value::Columns(columns[..].into()).to_string();
        Some(to_js(Spot { x, cost, columns, start }))
    }
}

impl Landscape {
    fn terrain(&self) -> &Terrain {
        self.terrain.as_ref().expect("the page draws only a landscape that has a picture")
    }
}

fn wording(texts: Vec<String>) -> Wording {
    texts.try_into().expect("the page words every message")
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

    /// How many have ended on a solution for black whose half turn collides with it.
    pub fn collided(&self) -> usize {
        let is_collision = |ending: &Ending| {
            matches!(ending, Ending::Stuck { setback: Setback::Collision { .. } })
        };
        self.0.runs().iter().filter_map(|run| run.ending()).filter(is_collision).count()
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
