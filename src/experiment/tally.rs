//! The results of one cell, and their statistics.

use serde::Serialize;

/// How one run ended.
#[derive(Clone)]
pub struct Trial {
    /// A run's status, or `out-of-time` where the page's time limit cut it short.
    pub status: String,
    pub steps: u64,
    pub evaluations: u64,
    pub accepted: u64,
    pub restarts: u64,
    pub conflicts: u64,
    pub milliseconds: f64,
}

/// Values in rising order.
#[derive(Default)]
pub struct Sample(pub Vec<f64>);

impl Sample {
    fn add(&mut self, value: f64) {
        self.0.insert(self.0.partition_point(|&other| other <= value), value);
    }

    /// Between two values it interpolates, as spreadsheets and NumPy do.
    fn quantile(&self, share: f64) -> Option<f64> {
        let place = share * self.0.len().checked_sub(1)? as f64;
        let (below, above) = (self.0[place as usize], self.0[place.ceil() as usize]);
        Some(below + (above - below) * place.fract())
    }

    fn quartiles(&self) -> Option<[f64; 3]> {
        Some([self.quantile(0.25)?, self.quantile(0.5)?, self.quantile(0.75)?])
    }
}

#[derive(Default)]
pub struct Tally {
    trials: Vec<Option<Trial>>,
    /// The steps, evaluations and milliseconds of the solved runs.
    pub costs: [Sample; 3],
    /// The attacking pairs that the other runs left.
    conflicts: Sample,
    failures: Vec<(String, usize)>,
    restarts: u64,
    /// Moves made by the solved runs, and by the others.
    moves: [u64; 2],
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Summary {
    pub finished: usize,
    pub solved: usize,
    /// How many runs ended in each other way.
    pub failures: Vec<(String, usize)>,
    /// The quartiles of steps, evaluations and milliseconds, over the solved runs alone.
    pub costs: [Option<[f64; 3]>; 3],
    /// The mean over all runs.
    pub restarts: Option<f64>,
    /// The median over the unsolved runs.
    pub conflicts: Option<f64>,
    /// The mean over the solved runs, and over the others.
    pub moves: [Option<f64>; 2],
}

impl Tally {
    pub fn new(runs: usize) -> Self {
        Self { trials: vec![None; runs], ..Self::default() }
    }

    pub fn record(&mut self, run: usize, trial: Trial) {
        let solved = trial.status == "solved";
        if solved {
            let costs = [trial.steps as f64, trial.evaluations as f64, trial.milliseconds];
            self.costs.iter_mut().zip(costs).for_each(|(sample, cost)| sample.add(cost));
        } else {
            self.conflicts.add(trial.conflicts as f64);
            match self.failures.binary_search_by(|(status, _)| status.cmp(&trial.status)) {
                Ok(index) => self.failures[index].1 += 1,
                Err(index) => self.failures.insert(index, (trial.status.clone(), 1)),
            }
        }
        self.restarts += trial.restarts;
        self.moves[usize::from(!solved)] += trial.accepted;
        self.trials[run] = Some(trial);
    }

    /// The finished runs, with their numbers.
    pub fn trials(&self) -> impl Iterator<Item = (usize, &Trial)> {
        self.trials.iter().enumerate().filter_map(|(run, trial)| Some((run, trial.as_ref()?)))
    }

    pub fn summary(&self) -> Summary {
        let (solved, unsolved) = (self.costs[0].0.len(), self.conflicts.0.len());
        let mean = |sum: u64, count: usize| (count > 0).then(|| sum as f64 / count as f64);
        Summary {
            finished: solved + unsolved,
            solved,
            failures: self.failures.clone(),
            costs: self.costs.each_ref().map(Sample::quartiles),
            restarts: mean(self.restarts, solved + unsolved),
            conflicts: self.conflicts.quantile(0.5),
            moves: [mean(self.moves[0], solved), mean(self.moves[1], unsolved)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failures_are_counted_apart_and_never_as_successes() {
        let mut tally = Tally::new(8);
        let runs = [
            ("solved", 40, 0),
            ("stuck", 3, 1),
            ("solved", 10, 0),
            ("out-of-steps", 1000, 6),
            ("solved", 100, 0),
            ("stuck", 5, 2),
            ("solved", 20, 0),
        ];
        for (run, (status, steps, conflicts)) in runs.into_iter().enumerate() {
            let (status, restarts, milliseconds) = (status.into(), run as u64, steps as f64 / 10.0);
            let (evaluations, accepted) = (2 * steps, steps);
            tally.record(
                run,
                Trial { status, steps, evaluations, accepted, restarts, conflicts, milliseconds },
            );
        }
        // The solved runs took 10, 20, 40 and 100 steps. The quartiles lie at places 0.75, 1.5 and 2.25.
        let expected = Summary {
            finished: 7,
            solved: 4,
            failures: vec![("out-of-steps".into(), 1), ("stuck".into(), 2)],
            costs: [Some([17.5, 30.0, 55.0]), Some([35.0, 60.0, 110.0]), Some([1.75, 3.0, 5.5])],
            restarts: Some(3.0),
            conflicts: Some(2.0),
            moves: [Some(42.5), Some(336.0)],
        };
        assert_eq!(tally.summary(), expected);
        assert_eq!(Tally::new(3).summary().costs, [None; 3]);
    }
}
