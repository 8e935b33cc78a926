//! What the algorithms are built from: one driver, and the ways to propose, accept, cool and
//! restart. They keep the budget, the counters and the tricks for speed out of `solvers`.

pub mod choices;
mod context;
pub mod cooling;
mod details;
mod driver;
mod facts;
pub mod huge;
pub mod local;
pub mod member;
pub mod metropolis;
mod neighbours;
mod patience;
pub mod population;
mod proposer;
mod scan;
mod scoring;
pub mod shortlist;
mod solver;
pub mod stack;
mod start;
mod suspects;
pub mod tabu_list;

pub use context::{BestSoFar, Context, Counters};
pub use details::{Details, SuspectRows};
pub use driver::Driver;
pub use facts::{Action, Decision, Heat, Recovery, Setback, Source, Step};
pub use neighbours::{Search, Walk};
pub use patience::Patience;
pub use proposer::{Pick, Proposer};
pub use scan::{Best, Paused, Scope};
pub use scoring::{Neighbour, Scoring};
pub use solver::{Outcome, Solver, Standing, Work};
pub use start::Start;
