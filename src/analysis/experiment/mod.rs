//! An experiment: variants of algorithms, each run many times at several sizes.
//!
//! It says which runs to make and keeps their results. Its caller has the threads and the clock.

pub mod convergence;
mod queue;
pub mod statistics;
pub mod tally;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use queue::Queue;
use statistics::{AtSize, Growth};
use tally::{FigureChoice, Measure, Tally, Trial};

/// An algorithm's name, with the settings that are its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Variant {
    pub algorithm: String,
    pub own: Vec<(String, String)>,
    /// What the user calls it.
    pub name: Option<String>,
}

impl Variant {
    pub fn new(algorithm: &str) -> Self {
        Self { algorithm: algorithm.into(), own: Vec::new(), name: None }
    }
}

/// One variant at one N, and at one value of a sweep.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    pub variant: Variant,
    /// The same for all the cells of a variant, and counted from 0.
    pub series: usize,
    pub n: u32,
    /// The swept setting with its value, if the variant has that setting.
    pub swept: Option<(String, String)>,
    /// 0, if N is past the algorithm's limit.
    pub runs: usize,
    /// That limit, if it is.
    pub limit: Option<u32>,
    /// About how many bytes a run takes.
    pub memory: u64,
    /// Whether a later variant is the same at this N, and so has no cell of its own.
    pub is_repeated: bool,
    /// Whether a run can take minutes.
    #[serde(skip)]
    pub is_slow: bool,
    /// All but N, the algorithm and the seed.
    #[serde(skip)]
    pub settings: Vec<(String, String)>,
}

impl Cell {
    fn has_runs_of(&self, other: &Self) -> bool {
        (self.n, self.runs, &self.variant.algorithm, &self.settings)
            == (other.n, other.runs, &other.variant.algorithm, &other.settings)
    }

    /// With the swept value, and with no name.
    pub fn exact_variant(&self) -> Variant {
        let own = self.variant.own.iter().chain(&self.swept).cloned().collect();
        Variant { own, ..Variant::new(&self.variant.algorithm) }
    }
}

/// One run of one cell.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Job {
    pub cell: usize,
    pub run: usize,
}

pub struct Experiment {
    pub cells: Vec<Cell>,
    /// The seed of each cell's first run. Later runs count up from it.
    pub seed: u64,
    tallies: Vec<Tally>,
    queue: Queue,
}

impl Experiment {
    pub fn new(cells: Vec<Cell>, seed: u64) -> Self {
        let tallies = cells.iter().map(|cell| Tally::new(cell.runs)).collect();
        Self { queue: Queue::new(cells.len()), cells, seed, tallies }
    }

    /// Takes the names of another experiment, if that makes the very same runs. True if it does.
    pub fn take_names(&mut self, other: Self) -> bool {
        let is_same = self.seed == other.seed
            && self.cells.len() == other.cells.len()
            && self.cells.iter().zip(&other.cells).all(|(one, other)| one.has_runs_of(other));
        if is_same {
            self.cells = other.cells;
        }
        is_same
    }

    /// Hands out each run once, those of the quick cells first.
    pub fn next_job(&mut self) -> Option<Job> {
        self.queue.next(&self.cells)
    }

    /// As `next_job`, with as many more of that cell's runs as make a short piece of work.
    pub fn next_jobs(&mut self) -> Vec<Job> {
        let Some(first) = self.next_job() else { return Vec::new() };
        [first].into_iter().chain(self.queue.more(first.cell, &self.cells)).collect()
    }

    pub fn seed_of(&self, run: usize) -> u64 {
        self.seed.wrapping_add(run as u64)
    }

    /// The settings that make this run, here or on its own.
    pub fn settings(&self, job: Job) -> Vec<(String, String)> {
        let cell = &self.cells[job.cell];
        let first = [
            ("n".into(), cell.n.to_string()),
            ("algorithm".into(), cell.variant.algorithm.clone()),
            ("seed".into(), self.seed_of(job.run).to_string()),
        ];
        [&first, &cell.settings[..]].concat()
    }

    /// A run may come a second time, with a better time.
    pub fn record(&mut self, job: Job, trial: Trial) {
        if !self.tallies[job.cell].has(job.run) {
            self.queue.record(job.cell, trial.milliseconds);
        }
        self.tallies[job.cell].record(job.run, trial);
    }

    pub fn tally(&self, cell: usize) -> &Tally {
        &self.tallies[cell]
    }

    /// How each variant's cost grows with N, beside its first cell. A swept one has no single line.
    pub fn growths(&self, measure: Measure, figures: FigureChoice) -> Vec<(&Cell, Growth)> {
        let cells = |series| {
            let all = self.cells.iter().zip(&self.tallies);
            all.filter(move |(cell, _)| cell.series == series && cell.swept.is_none())
        };
        let sized = |(cell, tally): (&Cell, &Tally)| {
            let cost = tally.spread(measure, figures).map(|spread| spread.middle);
            Some(AtSize { n: cell.n, cost, percent_solved: tally.percent_solved()? })
        };
        let growth = |series| {
            let sizes: Vec<_> = cells(series).filter_map(sized).collect();
            Some((cells(series).next()?.0, Growth::fit(&sizes)))
        };
        (0..=self.cells.iter().map(|cell| cell.series).max().unwrap_or(0))
            .filter_map(growth)
            .collect()
    }
}
