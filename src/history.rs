//! Samples of a run for its chart, in bounded memory however long it goes on.

use crate::run::{Run, Stop};

const MOST_SAMPLES: usize = 600;

/// Steps, attacking pairs and temperature (NaN if there is none), at evenly spaced steps.
pub struct History {
    samples: Vec<[f64; 3]>,
    spacing: u64,
}

impl Default for History {
    fn default() -> Self {
        Self { samples: Vec::new(), spacing: 1 }
    }
}

impl History {
    pub fn samples(&self) -> &[[f64; 3]] {
        &self.samples
    }

    /// As `Run::advance_to`, but a slice also ends where a sample is due. A replay of the same run
    /// passes through what is recorded, and leaves it as it is.
    pub fn advance(&mut self, run: &mut Run, step: u64, units: u32) -> Stop {
        let due = self.samples.len() as u64 * self.spacing;
        let stop = run.advance_to(step.min(due), units);
        if stop == Stop::Step && run.steps() == due {
            self.record(run);
        }
        if stop == Stop::Step && run.steps() < step { Stop::Budget } else { stop }
    }

    fn record(&mut self, run: &Run) {
        let solver = run.solver();
        let temperature = solver.temperature().unwrap_or(f64::NAN);
        self.samples.push([run.steps() as f64, solver.conflicts() as f64, temperature]);
        if self.samples.len() == MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::settings;

    #[test]
    fn a_long_run_keeps_few_samples_evenly_spaced() {
        let mut run = Run::new(&settings("n=50 cooling=1 temperature=9")).unwrap();
        let mut history = History::default();
        while history.advance(&mut run, 100_000, 1000) != Stop::Step {}
        assert_eq!(run.steps(), 100_000);
        let steps: Vec<f64> = history.samples().iter().map(|sample| sample[0]).collect();
        assert_eq!(steps, (0..=100_000).step_by(256).map(f64::from).collect::<Vec<_>>());
    }
}
