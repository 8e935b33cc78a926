//! Settings: names and text go in, and out comes a setup that a run can trust.
//!
//! `table` reads each value on its own, into a `Given`. `resolve` fills the defaults in, and finds
//! any `Conflict` between values.

mod algorithms;
mod amend;
mod book;
mod conflict;
pub mod experiment;
mod fields;
mod given;
mod names;
pub mod offers;
pub mod plan;
mod resolve;
pub mod table;
mod value;

pub use amend::{amend, hold, with_defaults};
pub use given::Given;
pub use names::Settable;
pub use value::Value;

use crate::board::MoveKind;
use crate::problem::Problem;
use crate::run::Setup;
use crate::text::{Result, message};

/// A name with its text, as a link, an attribute or a flag gives it.
pub type Entry = (String, String);

pub fn setup(entries: &[Entry]) -> Result<Setup> {
    let given = Given::read(entries)?;
    let resolve::Resolved { problem, method, .. } = resolve::within_limits(&given)?;
    Ok(Setup { problem, method, seed: given.seed()? })
}

/// The options of a count.
pub const PROBLEM: &[&str] = &["n", "board", "blocked", "white"];

/// The problem whose placements are to be counted.
pub fn problem_to_count(entries: &[Entry]) -> Result<Problem> {
    allow_only(entries, PROBLEM)?;
    let problem = resolve::problem(&Given::read(entries)?)?;
    let max = crate::analysis::count::LARGEST;
    if problem.n > max {
        return Err(message!("error.count-large", n = problem.n, max = max));
    }
    Ok(problem)
}

/// The options of a landscape.
pub const LANDSCAPE: &[&str] = &["n", "move"];

pub fn landscape(entries: &[Entry]) -> Result<(u32, MoveKind)> {
    use crate::analysis::landscape::{LARGEST, SMALLEST};
    allow_only(entries, LANDSCAPE)?;
    let given = Given::read(entries)?;
    match resolve::problem(&given)?.n {
        n @ SMALLEST..=LARGEST => Ok((n, given.get("move").unwrap_or(MoveKind::Swap))),
        n => Err(message!("error.landscape-size", n = n, min = SMALLEST, max = LARGEST)),
    }
}

/// Refuses any name that is not among `names`.
pub fn allow_only(entries: &[Entry], names: &[&str]) -> Result<()> {
    match entries.iter().find(|(name, _)| !names.contains(&name.as_str())) {
        Some((name, _)) => Err(message!(
            "error.not-option",
            name = name.as_str(),
            names = names.join(", ").as_str()
        )),
        None => Ok(()),
    }
}

/// A seed that is short enough to read out in a lecture.
pub fn fresh_seed() -> Result<u64> {
    getrandom::u32().map(|bits| u64::from(bits % 1_000_000)).map_err(|_| message!("error.no-seed"))
}
