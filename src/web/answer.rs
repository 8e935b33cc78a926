//! A solution on its way to a file or the clipboard.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::from_js;
use crate::formats::write::{self, Layout};
use crate::problem::{Formulation, Queens, White};
use crate::run::Run;
use crate::text::Result;
use crate::work::memory;

#[wasm_bindgen]
pub struct Answer {
    formulation: Formulation,
    has_image: bool,
    /// The columns of each colour that was searched for.
    searched: Vec<Vec<u32>>,
}

impl Answer {
    pub(super) fn of(run: &Run) -> Result<Self> {
        let problem = &run.setup().problem;
        let mut searched = Vec::new();
        let has_image = problem.white == White::Symmetry;
        for queens in run.colours().into_iter().take(if has_image { 1 } else { 2 }) {
            let mut columns = memory::reserve(queens.n as usize)?;
            columns.extend((0..queens.n).map(|row| queens.column(row)));
            searched.push(columns);
        }
        Ok(Self { formulation: problem.formulation, has_image, searched })
    }

    fn colours(&self) -> Vec<Queens<'_>> {
        let mut colours: Vec<_> =
            self.searched.iter().map(|it| Queens::new(it.len() as u32, it)).collect();
        colours.extend(self.has_image.then(|| colours[0].image()));
        colours
    }
}

#[wasm_bindgen]
impl Answer {
    pub fn pieces(&self, layout: Ts<Layout>) -> u32 {
        write::pieces(from_js(layout), &self.colours())
    }

    /// With these labels for the colours.
    pub fn piece(
        &self,
        layout: Ts<Layout>,
        black: &str,
        white: &str,
        index: u32,
    ) -> Option<String> {
        write::piece(from_js(layout), self.formulation, &self.colours(), [black, white], index)
    }
}
