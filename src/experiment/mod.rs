//! An experiment: variants of algorithms, each run many times at several sizes.
//!
//! It says which runs to make and keeps their results. Its caller has the threads and the clock.

mod design;
mod tally;

pub use design::{Cell, NAMES};
pub use tally::{Summary, Trial};

use crate::formats::grid;
use crate::message::Result;
use crate::settings::Pairs;
use tally::Tally;

pub struct Experiment {
    pub cells: Vec<Cell>,
    /// The seed of each cell's first run. Later runs count up from it.
    pub seed: u64,
    tallies: Vec<Tally>,
}

/// One run of one cell.
#[derive(Clone, Copy)]
pub struct Job {
    pub cell: usize,
    pub run: usize,
}

impl Experiment {
    pub fn new(pairs: &[(String, String)]) -> Result<Self> {
        let (cells, seed) = design::read(pairs)?;
        let tallies = cells.iter().map(|cell| Tally::new(cell.runs)).collect();
        Ok(Self { cells, seed, tallies })
    }

    /// A first run of every cell, then a second, so that an experiment cut short is still even.
    pub fn jobs(&self) -> Vec<Job> {
        let mut jobs = Vec::new();
        for run in 0..self.cells.iter().map(|cell| cell.runs).max().unwrap_or(0) {
            let cells = (0..self.cells.len()).filter(|&cell| run < self.cells[cell].runs);
            jobs.extend(cells.map(|cell| Job { cell, run }));
        }
        jobs
    }

    fn seed_of(&self, run: usize) -> String {
        self.seed.wrapping_add(run as u64).to_string()
    }

    /// The settings that make this run, here or on its own.
    pub fn settings(&self, job: Job) -> Pairs {
        let mut pairs = self.cells[job.cell].settings.clone();
        pairs.insert(2, ("seed".into(), self.seed_of(job.run)));
        pairs
    }

    pub fn record(&mut self, job: Job, trial: Trial) {
        self.tallies[job.cell].record(job.run, trial);
    }

    pub fn tally(&self, cell: usize) -> &Tally {
        &self.tallies[cell]
    }

    /// A row for each finished run. `settings` is what follows the `#` of a link that replays it.
    pub fn csv(&self) -> String {
        let mut text = "algorithm,n,seed,status,steps,evaluations,accepted,restarts,conflicts,\
                        milliseconds,variant,settings\n"
            .to_owned();
        for (index, cell) in self.cells.iter().enumerate() {
            for (run, trial) in self.tallies[index].trials() {
                let settings = self.settings(Job { cell: index, run });
                let link: Vec<_> =
                    settings.iter().map(|(name, value)| [name, "=", value].concat()).collect();
                let nanoseconds = (trial.milliseconds * 1e6) as u64;
                text += &grid::csv_row(&[
                    cell.algorithm.into(),
                    cell.n.to_string(),
                    self.seed_of(run),
                    trial.status.clone(),
                    trial.steps.to_string(),
                    trial.evaluations.to_string(),
                    trial.accepted.to_string(),
                    trial.restarts.to_string(),
                    trial.conflicts.to_string(),
                    format!("{}.{:04}", nanoseconds / 1_000_000, nanoseconds / 100 % 10_000),
                    cell.variant.clone(),
                    link.join("&"),
                ]);
            }
        }
        text
    }
}
