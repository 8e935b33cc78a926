//! A canvas to paint on, with how the page wants the board shown there.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::picture::canvas::{self, Painter};
use crate::picture::of_run::Look;
use crate::picture::scene::{Scene, View};
use crate::queens::{Colour, Queens};
use crate::solvers::Member;

#[wasm_bindgen]
pub struct Easel {
    context: CanvasRenderingContext2d,
    palette: &'static canvas::Palette,
    width: f64,
    ratio: f64,
    view: Option<View>,
    pub(super) look: Look,
}

#[wasm_bindgen]
impl Easel {
    /// `width` is in device pixels, of which `ratio` make a CSS pixel.
    #[wasm_bindgen(constructor)]
    pub fn new(context: CanvasRenderingContext2d, palette: &str, width: f64, ratio: f64) -> Self {
        let palette = match palette {
            "dark" => &canvas::DARK,
            "print" => &canvas::PRINT,
            _ => &canvas::LIGHT,
        };
        Self { context, palette, width, ratio, view: None, look: Look::default() }
    }

    pub fn frame(&mut self, x: f64, y: f64, span: f64) {
        self.view = Some(View { x, y, span });
    }

    pub fn style(&mut self, costs: bool, slide: f64) {
        (self.look.costs, self.look.slide) = (costs, slide);
    }

    pub fn turn(&mut self, cos: f64, sin: f64) {
        self.look.turn = Some((cos, sin));
    }

    pub fn hold(&mut self, row: u32, x: f64) {
        self.look.held = Some((row, x));
    }
}

impl Easel {
    pub(super) fn view(&self, n: u32) -> View {
        self.view.unwrap_or(View::whole(n))
    }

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

    /// Small boards, `across` to a row, each above its cost. A row is 1.25 times its pitch high.
    pub(super) fn paint_population(&self, members: &[Member], across: u32, ink: &str) {
        let pitch = self.width / f64::from(across);
        for (index, member) in (0..).zip(members) {
            let n = member.columns.len() as u32;
            let mut scene = Scene::new(n, View::whole(n));
            let queens = scene.view.sample(Queens::new(n, &member.columns));
            queens
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|square| scene.add(square, Colour::Black, false));
            let (left, top) =
                (f64::from(index % across) * pitch, f64::from(index / across) * pitch * 1.25);
            let side = (pitch * 0.9).floor();
            let mut painter = self.painter(&scene, left.floor(), top.floor(), side);
            painter.ratio *= 0.6;
            painter.paint();
            let size = (0.26 * pitch).min(13.0 * self.ratio);
            painter.label(
                &member.cost.to_string(),
                (left + side / 2.0, top + side + 0.7 * size),
                size,
                ink,
            );
        }
    }
}
