//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983).
//!
//! Propose a random neighbour. Take it if it is no worse; if it is worse by Δ, take it with
//! probability e^(−Δ/T). Then cool. When the board has frozen short of a solution, reheat it.
//! The book has no reheat, and does not stop at a solution: that is `Until::Steps`.

use serde::Serialize;
use tsify::Tsify;

use super::{Advice, Limits, Parameters};
use crate::board::MoveKind;
use crate::search::cooling::{FROZEN, Schedule, Thermostat};
use crate::search::local::Ruling::{Leave, Take};
use crate::search::local::{self, Rule, Ruling};
use crate::search::metropolis::exp;
use crate::search::{Decision, Patience, Paused, Pick, Proposer, Search, Setback, Solver, Walk};
use crate::work::OutOfMemory;

/// When a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Until {
    Solved,
    /// When its steps are used up, wherever it has been on the way.
    Steps,
}

struct Annealer {
    until: Until,
    thermostat: Thermostat,
    patience: Patience,
}

impl Rule for Annealer {
    #[inline(always)]
    fn step(&mut self, search: &mut Search) -> Result<Ruling, Paused> {
        let neighbour = search.random_neighbour();
        let delta = neighbour.delta as f64;
        let temperature = self.thermostat.temperature();
        let draw = search.draw();
        let ruling = if delta <= 0.0 {
            Take(neighbour, Decision::NoWorse)
        } else if exp(-delta / temperature).exceeds(draw) {
            Take(neighbour, Decision::Gamble { draw })
        } else {
            Leave(neighbour, Decision::Gamble { draw })
        };
        self.thermostat.cool();
        Ok(ruling)
    }

    fn stalls(&mut self, cost: u64) -> Option<Setback> {
        let may_reheat = self.thermostat.is_frozen() && self.until == Until::Solved;
        (may_reheat && self.patience.runs_out(cost)).then_some(Setback::Frozen)
    }

    fn stops_at_solution(&self) -> bool {
        self.until == Until::Solved
    }

    fn restart(&mut self) {
        self.thermostat.reheat();
        self.patience.renew();
    }

    fn reheats(&self) -> bool {
        self.thermostat.can_thaw()
    }

    fn temperature(&self) -> Option<f64> {
        Some(self.thermostat.temperature())
    }

    fn hold(&mut self, temperature: f64) {
        self.thermostat.hold(temperature);
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Annealing {
    pub schedule: Schedule,
    pub temperature: f64,
    pub cooling: f64,
    pub until: Until,
    pub pick: Pick,
    pub walk: Walk,
}

impl Annealing {
    /// Small boards start hot enough to be seen going uphill. On large ones heat only makes work.
    pub fn default_temperature(n: u32) -> f64 {
        (600.0 / f64::from(n).sqrt()).clamp(20.0, 200.0).round() / 100.0
    }

    /// It freezes at about the step where a typical run ends.
    pub fn default_cooling(n: u32, schedule: Schedule, temperature: f64) -> f64 {
        let steps = 10.0 * f64::from(n) + 150.0;
        match schedule {
            Schedule::Geometric => {
                libm::exp(libm::log(FROZEN / temperature.max(2.0 * FROZEN)) / steps)
            }
            Schedule::Linear => 1.0 - 1.0 / steps,
            Schedule::Logarithmic => 0.0,
        }
    }

    fn thermostat(&self) -> Thermostat {
        Thermostat::new(self.schedule, self.temperature, self.cooling)
    }

    fn proposer(&self, n: u32) -> Proposer {
        Proposer::fastest(self.pick, self.walk.moves, n)
    }
}

impl Parameters for Annealing {
    fn solver(&self, n: u32) -> Result<Box<dyn Solver>, OutOfMemory> {
        let patience = Patience::new(10 * u64::from(n));
        // A lone queen has no move to go on with.
        let until = if n == 1 { Until::Solved } else { self.until };
        let rule = Annealer { until, thermostat: self.thermostat(), patience };
        local::solver(rule, n, &self.walk, self.proposer(n))
    }

    fn limits(&self, n: u32) -> Limits {
        let max_steps = if self.stops_at_solution() { Limits::tries(n) } else { 1000 };
        Limits::of_walk(&self.walk, 10_000_000, max_steps)
    }

    fn stops_at_solution(&self) -> bool {
        self.until == Until::Solved
    }

    fn advice(&self, n: u32) -> Option<Advice> {
        let coldest = self.thermostat().after(Limits::tries(n) as f64);
        match (self.walk.moves, self.pick) {
            _ if !self.stops_at_solution() => None,
            _ if n >= 30 && coldest > (100.0 / f64::from(n)).max(1.0) => Some(Advice::StaysHot),
            (MoveKind::Shift, Pick::Any) if n >= 200 => Some(Advice::ShiftsRunOut),
            (MoveKind::Swap, Pick::Attacked) => None,
            _ => (n > 10_000).then_some(Advice::Slow),
        }
    }

    fn is_tuned_for(&self, n: u32) -> bool {
        self.proposer(n).is_for_huge_boards()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::problem::count_pairs;
    use crate::search::{Scoring, Start};
    use crate::testing::boards_after_each_step;

    fn held_at(temperature: f64) -> Annealing {
        let walk =
            Walk { moves: MoveKind::Swap, start: Start::Shuffle, scoring: Scoring::Incremental };
        Annealing {
            schedule: Schedule::Geometric,
            temperature,
            cooling: 1.0,
            until: Until::Solved,
            pick: Pick::Any,
            walk,
        }
    }

    #[test]
    fn a_fixed_temperature_visits_boards_in_boltzmann_proportions() {
        const STEPS: usize = 2_000_000;
        let mut visits = BTreeMap::<Vec<u32>, u32>::new();
        for columns in boards_after_each_step(&held_at(1.5), 5).take(STEPS) {
            *visits.entry(columns).or_default() += 1;
        }
        assert_eq!(visits.len(), 120);
        let weight = |columns: &[u32]| libm::exp(-(count_pairs(columns) as f64) / 1.5);
        let total: f64 = visits.keys().map(|columns| weight(columns)).sum();
        for (columns, &seen) in &visits {
            let expected = STEPS as f64 * weight(columns) / total;
            // Visits come in runs, so they spread about four times as widely as independent draws.
            assert!(
                (f64::from(seen) - expected).abs() < 16.0 * expected.sqrt(),
                "{columns:?}: {seen}"
            );
        }
    }
}
