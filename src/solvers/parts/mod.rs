//! Parts that algorithms are built from, so that each one's own file can read like its pseudocode.

pub mod choices;
pub mod free_lines;
pub mod greedy_start;
pub mod local;
pub mod patience;
pub mod population;
