//! The text that goes in and out: answers, printed runs, boards with blocked squares, variants, and results.

pub mod answers;
pub mod board;
pub mod files;
pub mod markup;
mod sheet;
pub mod trace;
pub mod trials;
pub mod variant;
pub mod verdicts;
mod vocabulary;
pub mod write;
