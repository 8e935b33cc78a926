//! The text that goes in and out: answers, and boards with blocked squares.

pub mod board;
mod text;
pub mod write;

#[cfg(not(target_arch = "wasm32"))]
pub use text::{LARGEST_TEXT, decode};
