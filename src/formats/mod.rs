//! The text that goes in and out: answers, boards with blocked squares, and tables of results.

pub mod answers;
pub mod board;
pub mod grid;
mod text;
pub mod write;

#[cfg(target_arch = "wasm32")]
pub use text::check_length;
#[cfg(not(target_arch = "wasm32"))]
pub use text::{LARGEST_TEXT, decode};
