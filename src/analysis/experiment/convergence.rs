//! A run's attacking pairs against its evaluations, in little memory however long it goes on.

use crate::run::{Run, Status, Stop};

/// The evaluations at which runs are compared: 1 to 9, and then ten for each power of ten.
pub fn checkpoint(index: usize) -> u64 {
    const DECADE: [u64; 10] = [10, 13, 16, 20, 25, 32, 40, 50, 63, 80];
    match index.checked_sub(9) {
        None => index as u64 + 1,
        Some(later) => DECADE[later % 10] * 10u64.pow(later as u32 / 10),
    }
}

#[derive(Default)]
pub struct Convergence {
    /// For each checkpoint that the run has passed, the attacking pairs after its last step within so
    /// many evaluations.
    pub pairs: Vec<u64>,
    latest: Option<u64>,
}

/// None while a board is being laid out, and for a search that places queens one by one.
fn pairs_of(run: &Run) -> Option<u64> {
    run.solver().cost().map(|_| run.solver().pairs())
}

impl Convergence {
    /// As `Run::advance`, in strides that get shorter as a checkpoint comes near.
    pub fn advance(&mut self, run: &mut Run, mut units: u32) -> Status {
        if run.steps() == 0 && self.latest.is_none() {
            if run.advance_to(0, units) == Stop::Budget {
                return run.status();
            }
            self.latest = pairs_of(run);
        }
        while units > 0 && run.status() == Status::Running {
            let left = checkpoint(self.pairs.len()).saturating_sub(run.evaluations());
            let stride = self.latest.map_or(units, |_| (left / 4).clamp(1, units.into()) as u32);
            units -= stride;
            run.advance(stride);
            while let Some(pairs) = self.latest
                && run.evaluations() > checkpoint(self.pairs.len())
            {
                self.pairs.push(pairs);
            }
            self.latest = pairs_of(run).or(self.latest);
        }
        run.status()
    }
}
