//! Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983).
//!
//! Propose a random neighbour. Take it if it is no worse; if it is worse by Δ, take it with
//! probability e^(−Δ/T). Then cool. When the board has frozen short of a solution, reheat it.

use super::Algorithm;
use super::parts::local::{self, Rule, Verdict};
use super::parts::patience::Patience;
use crate::board::Board;
use crate::context::Context;
use crate::message::{Result, message};
use crate::settings::{MoveKind, Pick, Schedule, Settings};
use crate::step::Step;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "annealing",
    settings: &[
        "schedule",
        "temperature",
        "cooling",
        "move",
        "start",
        "pick",
        "scoring",
        "restarts",
        "blocked",
        "board",
    ],
    complete,
    limits: |settings| {
        let focused = settings.pick == Pick::Attacked && settings.moves == MoveKind::Swap;
        let quick = if focused { 5_000_000 } else { 10_000 };
        local::limits(settings, 10_000_000, quick, 50_000_000 + 1000 * u64::from(settings.n))
    },
    build: |settings| local::solver(Annealing::new(settings), settings),
};

/// Below this, even the smallest step uphill is taken less than once in 20,000 tries.
const FROZEN: f64 = 0.1;

/// Small boards start hot enough to be seen going uphill. On large ones heat only makes work.
/// The default cooling reaches `FROZEN` at about the step where a typical run ends.
fn complete(settings: &mut Settings) -> Result<()> {
    let n = f64::from(settings.n);
    if !settings.is_given("temperature") {
        settings.temperature = (600.0 / n.sqrt()).clamp(20.0, 200.0).round() / 100.0;
    }
    if !settings.is_given("cooling") {
        let steps = 10.0 * n + 150.0;
        settings.cooling = match settings.schedule {
            Schedule::Geometric => {
                libm::exp(libm::log(FROZEN / settings.temperature.max(2.0 * FROZEN)) / steps)
            }
            Schedule::Linear => 1.0 - 1.0 / steps,
            Schedule::Logarithmic => 0.0,
        };
    }
    Ok(())
}

struct Annealing {
    pick: Pick,
    heat: Heat,
    patience: Patience,
}

impl Annealing {
    fn new(settings: &Settings) -> Self {
        Self {
            pick: settings.pick,
            heat: Heat::new(settings.schedule, settings.temperature, settings.cooling),
            patience: Patience::new(10 * u64::from(settings.n)),
        }
    }
}

impl Rule for Annealing {
    #[inline(always)]
    fn step(&mut self, board: &mut Board, cx: &mut Context) -> Verdict {
        let neighbour = board.random_move(self.pick, cx);
        let delta = board.score(neighbour, cx);
        let draw = cx.dice.unit();
        let accepted = self.heat.allows(delta, draw);
        cx.step(|| {
            Step::moving(board.describe(neighbour, delta, accepted), self.heat.explain(delta, draw))
        });
        if accepted {
            board.make(neighbour, cx);
        }
        self.heat.cool();
        let frozen = self.heat.temperature < FROZEN && self.patience.runs_out(board.cost());
        if frozen { Verdict::Stalled } else { Verdict::GoOn }
    }

    fn reset(&mut self) {
        self.heat = Heat::new(self.heat.schedule, self.heat.initial, self.heat.cooling);
        self.patience.renew();
    }

    /// Reheating to a frozen temperature would change nothing, so that takes a new board.
    fn keeps_board(&self) -> bool {
        self.heat.initial > FROZEN
    }

    fn temperature(&self) -> Option<f64> {
        Some(self.heat.temperature)
    }
}

/// The temperature, its schedule, and the chances that follow from it.
struct Heat {
    schedule: Schedule,
    initial: f64,
    cooling: f64,
    steps: f64,
    temperature: f64,
    /// e^(−1/T) at some earlier, hotter time. No uphill move has a better chance now, so most
    /// draws lose without an exponential being worked out.
    best_chance: f64,
}

impl Heat {
    fn new(schedule: Schedule, initial: f64, cooling: f64) -> Self {
        Self { schedule, initial, cooling, steps: 0.0, temperature: initial, best_chance: 1.0 }
    }

    fn chance(&self, delta: i64) -> f64 {
        libm::exp(-delta as f64 / self.temperature)
    }

    #[inline(always)]
    fn allows(&mut self, delta: i64, draw: f64) -> bool {
        if draw < self.best_chance && delta > 0 {
            self.best_chance = self.chance(1);
            return draw < self.chance(delta);
        }
        delta <= 0
    }

    #[inline(always)]
    fn cool(&mut self) {
        self.steps += 1.0;
        let rate = 1.0 - self.cooling;
        self.temperature = match self.schedule {
            // Arithmetic on numbers any closer to zero is many times slower.
            Schedule::Geometric if self.temperature < 1e-200 => 0.0,
            Schedule::Geometric => self.temperature * self.cooling,
            Schedule::Linear => self.initial * (1.0 - rate * self.steps).max(0.0),
            Schedule::Logarithmic => self.initial / (1.0 + rate * libm::log(1.0 + self.steps)),
        };
    }

    fn explain(&self, delta: i64, draw: f64) -> crate::message::Message {
        if delta <= 0 {
            return message!("step.no-worse");
        }
        let chance = self.chance(delta);
        let key = if draw < chance { "step.lucky" } else { "step.unlucky" };
        message!(key, delta = delta, temperature = self.temperature, chance = chance, draw = draw)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::queens::count_pairs;
    use crate::testing::settings;

    #[test]
    fn a_draw_wins_just_below_the_chance_and_loses_just_above() {
        let mut heat = Heat::new(Schedule::Geometric, 2.0, 0.5);
        // e^(−1/2) = 0.6065, e^(−3/2) = 0.2231 and e^(−1) = 0.3679.
        assert!(heat.allows(1, 0.606) && !heat.allows(1, 0.607));
        assert!(heat.allows(3, 0.223) && !heat.allows(3, 0.224));
        heat.cool();
        assert!(!heat.allows(1, 0.368) && heat.allows(1, 0.367));
        assert!(heat.allows(0, 0.999) && heat.allows(-1, 0.999));
        assert!(!Heat::new(Schedule::Geometric, 0.0, 0.5).allows(1, 0.0));
    }

    #[test]
    fn schedules_follow_their_formulas() {
        let after = |schedule, steps| {
            let mut heat = Heat::new(schedule, 2.0, 0.9);
            (0..steps).for_each(|_| heat.cool());
            heat.temperature
        };
        assert!((after(Schedule::Geometric, 3) - 1.458).abs() < 1e-12);
        assert!((after(Schedule::Linear, 3) - 1.4).abs() < 1e-12);
        assert_eq!(after(Schedule::Linear, 11), 0.0);
        assert!((after(Schedule::Logarithmic, 3) - 1.756_498).abs() < 1e-6);
    }

    #[test]
    fn a_fixed_temperature_visits_boards_in_boltzmann_proportions() {
        const STEPS: u32 = 2_000_000;
        let settings = settings("n=5 pick=any temperature=1.5 cooling=1");
        let (mut rule, mut board) = (Annealing::new(&settings), Board::new(&settings).unwrap());
        let mut cx = Context::new(1);
        while !board.is_laid_out() {
            board.lay_out(&mut cx);
        }
        let mut visits = BTreeMap::<Vec<u32>, u32>::new();
        for _ in 0..STEPS {
            rule.step(&mut board, &mut cx);
            *visits.entry(board.columns().to_vec()).or_default() += 1;
        }

        let all = (0..5u32.pow(5)).map(|code| [1, 5, 25, 125, 625].map(|place| code / place % 5));
        let weights: Vec<_> = all
            .filter(|columns| (0..5).all(|column| columns.contains(&column)))
            .map(|columns| (columns, libm::exp(-(count_pairs(&columns) as f64) / 1.5)))
            .collect();
        assert_eq!(weights.len(), 120);
        let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
        for (columns, weight) in weights {
            let expected = f64::from(STEPS) * weight / total;
            let seen = f64::from(visits[&columns[..]]);
            // Visits come in runs, so they spread about four times as widely as independent draws.
            assert!((seen - expected).abs() < 16.0 * expected.sqrt(), "{columns:?}: {seen}");
        }
    }
}
