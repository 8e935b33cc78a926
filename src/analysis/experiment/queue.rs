//! The order of an experiment's runs. Each cell gets about the same time, so the quick ones are done
//! first, and an experiment that is cut short has something of most cells.

use super::{Cell, Job};

/// Before a cell's first run, it is guessed to take so many milliseconds for each square.
const GUESS_A_SQUARE: f64 = 1e-4;

/// Longer than any run. A cell that is expected to be slow comes last of all.
const UNKNOWN: f64 = 1e15;
const SLOW: f64 = 1e30;

/// Runs are handed out together for about so many milliseconds, and at most so many.
const BATCH_TIME: f64 = 20.0;
const LARGEST_BATCH: usize = 100;

#[derive(Clone, Copy, Default)]
struct Progress {
    started: usize,
    finished: usize,
    milliseconds: f64,
}

pub struct Queue(Vec<Progress>);

impl Queue {
    pub fn new(cells: usize) -> Self {
        Self(vec![Progress::default(); cells])
    }

    pub fn next(&mut self, cells: &[Cell]) -> Option<Job> {
        // The time that a cell will have had after one more run.
        let spent = |index: &usize| match (self.0[*index], &cells[*index]) {
            (Progress { started: 0, .. }, cell) if !cell.is_slow => {
                GUESS_A_SQUARE * f64::from(cell.n) * f64::from(cell.n)
            }
            // A cell with no finished run may be very slow. It gets a second worker only if no other cell needs one.
            (Progress { started, finished: 0, .. }, cell) => {
                (started + 1) as f64 * if cell.is_slow { SLOW } else { UNKNOWN }
            }
            (Progress { started, finished, milliseconds }, _) => {
                milliseconds / finished as f64 * (started + 1) as f64
            }
        };
        let open = (0..cells.len()).filter(|&index| self.0[index].started < cells[index].runs);
        let cell = open.min_by(|one, other| spent(one).total_cmp(&spent(other)))?;
        self.0[cell].started += 1;
        Some(Job { cell, run: self.0[cell].started - 1 })
    }

    /// More runs of a cell that is known to be quick. They are never more than have shown that.
    pub fn more(&mut self, cell: usize, cells: &[Cell]) -> impl Iterator<Item = Job> + use<> {
        let Progress { started, finished, milliseconds } = self.0[cell];
        let in_time = (BATCH_TIME * finished as f64 / milliseconds) as usize;
        let end = cells[cell].runs.min(started + in_time.min(finished).min(LARGEST_BATCH));
        self.0[cell].started = end;
        (started..end).map(move |run| Job { cell, run })
    }

    pub fn record(&mut self, cell: usize, milliseconds: f64) {
        self.0[cell].finished += 1;
        self.0[cell].milliseconds += milliseconds;
    }
}
