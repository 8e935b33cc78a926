//! The text that goes in and out: answers, printed runs, a class's files, boards with blocked
//! squares, variants, and results.

pub mod answers;
pub mod board;
pub mod class;
pub mod markup;
pub mod sheet;
pub mod trace;
pub mod trials;
pub mod variant;
mod vocabulary;
pub mod write;
