//! Helpers for the tests, and the tests that span the whole core.

mod contract;
mod figures;

use proptest::test_runner::{Config, RngSeed};

use crate::queens::Queens;
use crate::run::{Run, Status};
use crate::settings::{Pairs, Settings};

/// `PROPTEST_CASES` asks for more cases than the quick default.
pub fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Reads `name=value` words.
pub fn pairs(text: &str) -> Pairs {
    let pair =
        |word: &str| word.split_once('=').map(|(name, value)| (name.into(), value.into())).unwrap();
    text.split_whitespace().map(pair).collect()
}

/// Settings from `name=value` words, with seed 1 unless they give another.
pub fn settings(text: &str) -> Settings {
    Settings::parse(&pairs(&format!("seed=1 {text}")))
        .unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

pub fn finish(text: &str) -> Run {
    let mut run = Run::new(&settings(text)).unwrap();
    while run.advance(1_000_000) == Status::Running {}
    run
}

pub fn columns(queens: Queens) -> Vec<u32> {
    (0..queens.n).map(|row| queens.column(row)).collect()
}
