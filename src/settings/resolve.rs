//! Fills the defaults in, and checks that the values suit each other.

use super::algorithms::Reader;
use super::conflict::Conflict;
use super::{Given, Value};
use crate::board::MoveKind;
use crate::problem::{Problem, White};
use crate::run::Method;
use crate::search::{Pick, Start};
use crate::solvers::Avoids;

const DEFAULT_N: u32 = 8;

pub struct Resolved {
    pub problem: Problem,
    pub method: Method,
    pub algorithm: &'static str,
    /// Every setting that the algorithm uses, given or not, but for the seed.
    pub values: Given,
}

impl Resolved {
    /// The algorithm's limit, if N is past it.
    pub fn limit(&self) -> Option<u32> {
        Some(self.method.algorithm.limits(self.problem.n).largest)
            .filter(|&max| self.problem.n > max)
    }
}

pub fn within_limits(given: &Given) -> Result<Resolved, Conflict> {
    let resolved = at_any_size(given)?;
    match resolved.limit() {
        Some(max) => {
            Err(Conflict::TooLarge { n: resolved.problem.n, algorithm: resolved.algorithm, max })
        }
        None => Ok(resolved),
    }
}

pub fn at_any_size(given: &Given) -> Result<Resolved, Conflict> {
    let problem = problem(given)?;
    let mut reader = Reader::new(given);
    let n = reader.take("n", problem.n);
    let (name, algorithm) = reader.algorithm(n);
    let restarts = if algorithm.can_get_stuck() { reader.take("restarts", None) } else { None };
    let max_steps = reader.take("max-steps", algorithm.limits(n).max_steps);
    reader.take("white", problem.white);
    reader.take("formulation", problem.formulation);
    let mut values = reader.taken;

    match (algorithm.avoids(), problem.blocked.is_empty(), problem.white) {
        (Avoids::AnySquares, false, White::Symmetry) => return Err(Conflict::BlockedSymmetry),
        (Avoids::AnySquares, ..) => values.set("blocked", Value::Squares(given.blocked())),
        (_, false, _) => return Err(Conflict::NoBlocks { algorithm: name }),
        (Avoids::Nothing, _, White::Search) => {
            return Err(Conflict::NoSecondSearch { algorithm: name });
        }
        _ => {}
    }
    let is_unused = |setting: &&str| *setting != "seed" && values.value(setting).is_none();
    if let Some(setting) = given.iter().map(|(setting, _)| setting).find(is_unused) {
        return Err(Conflict::Unused { setting, algorithm: name });
    }
    if given.goes_past_solutions() {
        check_past_solutions(&values)?;
    }
    if let (Some(start), Some(moves)) = (values.get("start"), values.get("move")) {
        check_start(&start, moves, n)?;
    }
    Ok(Resolved {
        problem,
        method: Method {
            algorithm,
            restarts,
            max_steps,
            heat: values.get("heat").unwrap_or_default(),
        },
        algorithm: name,
        values,
    })
}

/// N comes from `n`, or else from a board or from the starting columns.
pub fn problem(given: &Given) -> Result<Problem, Conflict> {
    let columns = given.columns().map(|columns| columns.len() as u32);
    let n = given.get("n").or(given.board_size).or(columns).unwrap_or(DEFAULT_N);
    if let Some(size) = given.board_size.filter(|&size| size != n) {
        return Err(Conflict::BoardSize { size, n });
    }
    let blocked = given.blocked();
    if let Some(&square) = blocked.iter().find(|square| square.row >= n || square.column >= n) {
        return Err(Conflict::OffBoard { square, n });
    }
    let formulation = given.formulation();
    Ok(Problem {
        formulation,
        n,
        blocked: formulation.squares(&blocked).into(),
        white: given.white(),
    })
}

/// A solution has no attacked queen to pick, and white would need black to stay as it is.
fn check_past_solutions(values: &Given) -> Result<(), Conflict> {
    if values.white() != White::None {
        return Err(Conflict::PastSolutions { setting: "white" });
    }
    if values.get("pick") != Some(Pick::Any) {
        return Err(Conflict::PastSolutions { setting: "pick" });
    }
    Ok(())
}

/// Swaps never change which columns are used, so they need each column once from the start.
fn check_start(start: &Start, moves: MoveKind, n: u32) -> Result<(), Conflict> {
    let swaps = moves == MoveKind::Swap;
    let columns = match start {
        Start::Random if swaps => return Err(Conflict::RandomNeedsShift),
        Start::Columns { columns } => columns,
        _ => return Ok(()),
    };
    if columns.len() != n as usize {
        return Err(Conflict::StartLength { count: columns.len(), n });
    }
    let mut used = vec![false; columns.len()];
    for &column in columns.iter() {
        match used.get_mut(column as usize).map(|used| std::mem::replace(used, true)) {
            None => return Err(Conflict::StartRange { column, n }),
            Some(true) if swaps => return Err(Conflict::StartRepeats { column }),
            Some(_) => {}
        }
    }
    Ok(())
}
