//! Helpers for the tests, and the tests that span the whole core.

mod contract;
mod figures;

use proptest::test_runner::{Config, RngSeed};

use crate::problem::{Forbidden, Queens, Square};
use crate::run::{Run, Setup, Status, Stop};
use crate::search::{Driver, Outcome, Solver};
use crate::settings::{self, Entry};
use crate::solvers::Parameters;

/// `PROPTEST_CASES` asks for more cases than the quick default.
pub fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Reads `name=value` words.
pub fn entries(text: &str) -> Vec<Entry> {
    let entry =
        |word: &str| word.split_once('=').map(|(name, value)| (name.into(), value.into())).unwrap();
    text.split_whitespace().map(entry).collect()
}

/// A setup from `name=value` words, with seed 1 unless they give another.
pub fn setup(text: &str) -> Setup {
    settings::setup(&entries(&format!("seed=1 {text}")))
        .unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

pub fn finish(text: &str) -> Run {
    let mut run = Run::new(&setup(text)).unwrap();
    while run.advance(1_000_000) == Status::Running {}
    run
}

/// Takes a run to a step in small slices, or to its end if that comes first.
pub fn go_to(run: &mut Run, step: u64) -> Stop {
    loop {
        if let stop @ (Stop::Step | Stop::End) = run.advance_to(step, 97) {
            return stop;
        }
    }
}

pub fn columns(queens: Queens) -> Vec<u32> {
    (0..queens.n).map(|row| queens.column(row)).collect()
}

pub fn algorithms() -> Vec<&'static str> {
    settings::table::find("algorithm").unwrap().choices()
}

/// Looks at a solver before its first step and after each, until it is stuck. Its whole top row is
/// blocked, so that it is never solved, and every board costs one more than its pairs.
pub fn after_each_step<T, F: Fn(&dyn Solver) -> T>(
    parameters: &dyn Parameters,
    n: u32,
    look: F,
) -> impl Iterator<Item = T> + use<T, F> {
    let mut solver = parameters.solver(n).unwrap();
    let mut driver = Driver::new(1);
    let blocked: Vec<_> = (0..n).map(|column| Square::new(0, column)).collect();
    (0..).map_while(move |step| {
        driver.budget.grant(u32::MAX);
        let outcome = driver.drive(&mut *solver, Forbidden { blocked: &blocked, black: &[] }, step);
        (outcome == Outcome::Halted).then(|| look(&*solver))
    })
}

pub fn boards_after_each_step(
    parameters: &dyn Parameters,
    n: u32,
) -> impl Iterator<Item = Vec<u32>> + use<> {
    after_each_step(parameters, n, |solver| solver.columns().to_vec())
}
