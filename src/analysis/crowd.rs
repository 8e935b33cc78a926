//! Many runs with the same settings and the seeds that follow, kept at one count of steps.

use crate::run::{HeldHeat, Run, Setup, Status, Stop};
use crate::work::OutOfMemory;

pub const MOST_RUNS: u32 = 1000;
/// All its runs together have at most so many rows, and take at most so many bytes.
const MOST_ROWS: u64 = 1_000_000;
const MOST_MEMORY: u64 = 100_000_000;

/// The largest crowd that these settings allow.
pub fn largest(setup: &Setup) -> u32 {
    let most = (MOST_ROWS / u64::from(setup.problem.n)).min(MOST_MEMORY / setup.memory());
    most.min(MOST_RUNS.into()) as u32
}

pub struct Crowd {
    runs: Vec<Run>,
    /// The step that it is on its way to.
    goal: u64,
    /// How many runs are there.
    arrived: usize,
}

impl Crowd {
    pub fn new(setup: &Setup, size: u32) -> Result<Self, OutOfMemory> {
        let run =
            |offset| Run::new(&Setup { seed: setup.seed.wrapping_add(offset), ..setup.clone() });
        Ok(Self {
            runs: (1..=size.into()).map(run).collect::<Result<_, _>>()?,
            goal: 0,
            arrived: 0,
        })
    }

    /// Does about `units` of work. True once every run is at the step, or has ended.
    pub fn advance_to(&mut self, step: u64, units: u32) -> bool {
        /// What one call of a run is taken to cost, however little the run does in it.
        const SHARE: u32 = 100;
        if self.goal != step {
            self.goal = step;
            self.arrived = 0;
        }
        for _ in 0..units.div_ceil(SHARE) {
            let Some(run) = self.runs.get_mut(self.arrived) else { break };
            self.arrived +=
                usize::from(matches!(run.advance_to(step, SHARE), Stop::Step | Stop::End));
        }
        self.arrived == self.runs.len()
    }

    pub fn set_heat(&mut self, heat: &HeldHeat) -> Result<(), OutOfMemory> {
        self.arrived = 0;
        self.runs.iter_mut().try_for_each(|run| run.set_heat(heat.clone()))
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The median temperature of the runs that have come furthest. Restarts make their temperatures differ.
    pub fn temperature(&self) -> Option<f64> {
        let furthest = self.runs.iter().map(Run::steps).max()?;
        let going = self.runs.iter().filter(|run| run.steps() == furthest);
        let mut all: Vec<f64> = going.filter_map(Run::temperature).collect();
        all.sort_unstable_by(f64::total_cmp);
        all.get(all.len() / 2).copied()
    }

    /// The step at which the last run ended, once all have.
    pub fn last_step(&self) -> Option<u64> {
        let ended = |run: &Run| (run.status() != Status::Running).then(|| run.steps());
        self.runs.iter().try_fold(0, |last, run| Some(last.max(ended(run)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::count_pairs;
    use crate::testing::{finish, setup};

    fn after(settings: &str, size: u32, step: u64) -> Crowd {
        let mut crowd = Crowd::new(&setup(settings), size).unwrap();
        while !crowd.advance_to(step, 1000) {}
        crowd
    }

    #[test]
    fn its_runs_are_those_of_the_next_seeds() {
        let crowd = after("n=9 seed=5", 3, u64::MAX);
        let alone = [6, 7, 8].map(|seed| finish(&format!("n=9 seed={seed}")).state());
        assert_eq!(crowd.runs().iter().map(Run::state).collect::<Vec<_>>(), alone);
        assert_eq!(crowd.last_step(), alone.iter().map(|state| state.steps).max());
    }

    /// The shares are exact ones, from a separate program. The margin is 3.5 standard errors.
    #[test]
    fn at_a_held_temperature_as_many_are_solved_in_100_steps_as_should_be() {
        let exact =
            [(6, [10.9, 16.3, 38.4, 53.3, 53.3, 44.8]), (8, [59.3, 59.7, 59.9, 52.1, 39.5, 23.9])];
        for (n, shares) in exact {
            for (temperature, share) in [0.0, 0.25, 0.5, 1.0, 2.0, 10.0].into_iter().zip(shares) {
                let crowd =
                    after(&format!("n={n} pick=any white=none heat=0:{temperature}"), 10_000, 100);
                let solved =
                    crowd.runs().iter().filter(|run| run.status() == Status::Solved).count();
                assert!(
                    (solved as f64 / 100.0 - share).abs() < 1.75,
                    "{n} {temperature}: {solved}"
                );
            }
        }
    }

    /// These shares are exact ones too, with the same margin.
    #[test]
    fn runs_that_go_on_past_a_solution_end_on_one_as_often_as_they_should() {
        const RUNS: u32 = 1000;
        for (settings, share) in [
            ("temperature=0 cooling=1", 0.109),
            ("temperature=0.2 cooling=1", 0.312),
            ("temperature=0.25 cooling=1", 0.506),
            ("temperature=0.3 cooling=1", 0.566),
            ("temperature=0.4 cooling=1", 0.396),
            ("temperature=1 cooling=1", 0.069),
            ("temperature=10 cooling=1", 0.008),
            ("temperature=0.2 cooling=1 max-steps=10000", 0.864),
            ("temperature=0.5 cooling=0.9", 0.113),
            ("temperature=0.5 cooling=0.999", 0.563),
            ("temperature=0.5 cooling=0.9999 max-steps=10000", 0.830),
        ] {
            let crowd = after(&format!("n=6 until=steps {settings}"), RUNS, u64::MAX);
            let mut solved = 0;
            for run in crowd.runs() {
                let is_solution = count_pairs(run.solver().columns()) == 0;
                let status = if is_solution { Status::Solved } else { Status::OutOfSteps };
                let steps = run.setup().method.max_steps;
                assert_eq!((run.status(), run.steps(), run.state().restarts), (status, steps, 0));
                solved += u32::from(is_solution);
            }
            let error = (share * (1.0 - share) / f64::from(RUNS)).sqrt();
            let found = f64::from(solved) / f64::from(RUNS);
            assert!((found - share).abs() < 3.5 * error, "{settings}: {found}");
        }
    }
}
