//! Questions about boards and about many runs: counts, the landscape, crowds, experiments, marking
//! and the audit.

pub mod audit;
pub mod count;
pub mod crowd;
pub mod experiment;
pub mod landscape;
pub mod marking;
