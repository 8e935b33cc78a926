//! A canvas of the page, to paint on.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::from_js;
use crate::picture::canvas::Painter;
use crate::picture::figure::raster;
use crate::picture::palette::{self, Palette};
use crate::picture::scene::{Piece, Scene};
use crate::picture::view::View;
use crate::problem::{Colour, Formulation, Queens};
use crate::run::Run;
use crate::search::member::Member;
use crate::text::Result;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
    Print,
}

#[wasm_bindgen]
pub struct Canvas {
    context: CanvasRenderingContext2d,
    palette: &'static Palette,
    width: f64,
    ratio: f64,
}

#[wasm_bindgen]
impl Canvas {
    /// `width` is in device pixels, of which `ratio` make a CSS pixel.
    #[wasm_bindgen(constructor)]
    pub fn new(
        context: CanvasRenderingContext2d,
        theme: Ts<Theme>,
        width: f64,
        ratio: f64,
    ) -> Self {
        let palette = match from_js(theme) {
            Theme::Light => &palette::LIGHT,
            Theme::Dark => &palette::DARK,
            Theme::Print => &palette::PRINT,
        };
        Self { context, palette, width, ratio }
    }
}

impl Canvas {
    fn painter<'a>(&'a self, scene: &'a Scene, left: f64, top: f64, side: f64) -> Painter<'a> {
        Painter {
            context: &self.context,
            palette: self.palette,
            left,
            top,
            side,
            ratio: self.ratio,
            scene,
        }
    }

    pub(super) fn paint(&self, scene: &Scene) {
        self.painter(scene, 0.0, 0.0, self.width).paint();
    }

    pub(super) fn paint_figure(&self, run: &Run, costs: bool) -> Result<()> {
        raster::paint(&self.context, self.width, run, costs)
    }

    /// Small boards, `across` to a row, each above its cost. A row is 1.25 times its pitch high.
    pub(super) fn paint_population(
        &self,
        members: &[Member],
        across: u32,
        formulation: Formulation,
    ) {
        let pitch = self.width / f64::from(across);
        for (index, member) in (0..).zip(members) {
            let n = member.columns.len() as u32;
            let view = View::whole(n);
            let queens = Queens::new(n, &member.columns);
            let mut scene = Scene::new(n, view);
            view.queens(queens)
                .for_each(|square| scene.add(Piece::on(formulation.square(square), Colour::Black)));
            let left = f64::from(index % across) * pitch;
            let top = f64::from(index / across) * pitch * 1.25;
            let side = (pitch * 0.9).floor();
            let mut painter = self.painter(&scene, left.floor(), top.floor(), side);
            painter.ratio *= 0.6;
            painter.paint();
            let size = (0.26 * pitch).min(13.0 * self.ratio);
            let below = (left + side / 2.0, top + side + 0.7 * size);
            painter.label(&member.cost.to_string(), below, size, self.palette.caption);
        }
    }
}
