//! Pictures of a board. A `Scene` says what is in view, and the others draw it.

#[cfg(target_arch = "wasm32")]
pub mod canvas;
pub mod census;
pub mod figure;
pub mod of_answer;
pub mod of_landscape;
pub mod of_run;
#[cfg(target_arch = "wasm32")]
pub mod palette;
pub mod ramp;
pub mod scene;
pub mod view;

use crate::problem::Square;

/// A queen, as polygons in a square of 100 by 100: the crown and its base.
pub const QUEEN: [&[(u8, u8)]; 2] = [
    &[
        (23, 68),
        (12, 31),
        (29, 50),
        (31, 22),
        (43, 48),
        (50, 17),
        (57, 48),
        (69, 22),
        (71, 50),
        (88, 31),
        (77, 68),
    ],
    &[(23, 74), (77, 74), (80, 84), (20, 84)],
];

fn is_dark(square: Square) -> bool {
    (square.row + square.column) % 2 == 1
}

/// Words as the text of an SVG element.
fn escaped(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;")
}
