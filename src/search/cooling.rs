//! The ways in which the temperature falls.

use serde::Serialize;
use tsify::Tsify;

/// Below this, even the smallest step uphill is taken less than once in 20,000 tries.
pub const FROZEN: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Schedule {
    Geometric,
    Linear,
    Logarithmic,
}

/// The temperature, on its way down.
#[derive(Clone, Copy)]
pub struct Thermostat {
    schedule: Schedule,
    first: f64,
    /// From 0 (at once) to 1 (never).
    cooling: f64,
    steps: f64,
    temperature: f64,
    /// Whether a reader holds it, so that it never cools or freezes.
    held: bool,
}

impl Thermostat {
    pub fn new(schedule: Schedule, first: f64, cooling: f64) -> Self {
        Self { schedule, first, cooling, steps: 0.0, temperature: first, held: false }
    }

    pub fn temperature(&self) -> f64 {
        self.temperature
    }

    pub fn cool(&mut self) {
        let now = self.temperature;
        self.steps += 1.0;
        self.temperature = match self.schedule {
            // Arithmetic on numbers any closer to zero is many times slower.
            Schedule::Geometric if now < 1e-200 => 0.0,
            Schedule::Geometric => now * self.cooling,
            Schedule::Linear | Schedule::Logarithmic => self.after(self.steps),
        };
    }

    /// The temperature so many steps after the first.
    pub fn after(&self, steps: f64) -> f64 {
        let rate = 1.0 - self.cooling;
        match self.schedule {
            Schedule::Geometric => self.first * libm::pow(self.cooling, steps),
            Schedule::Linear => self.first * (1.0 - rate * steps).max(0.0),
            Schedule::Logarithmic => self.first / (1.0 + rate * libm::log(1.0 + steps)),
        }
    }

    pub fn is_frozen(&self) -> bool {
        self.temperature < FROZEN && !self.held
    }

    /// Whether going back to the first temperature would let a frozen board move again.
    pub fn can_thaw(&self) -> bool {
        self.first > FROZEN
    }

    pub fn reheat(&mut self) {
        self.steps = 0.0;
        self.temperature = self.first;
    }

    pub fn hold(&mut self, temperature: f64) {
        // A cooling of 1 means never, and a reheat then comes back to the same temperature.
        *self = Self { held: true, ..Self::new(Schedule::Linear, temperature, 1.0) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn schedules_follow_their_formulas() {
        let after = |schedule, steps: u32| {
            let mut thermostat = Thermostat::new(schedule, 2.0, 0.9);
            let mut temperatures = Vec::new();
            for _ in 0..=steps {
                temperatures.push(thermostat.temperature());
                thermostat.cool();
            }
            assert!((thermostat.after(steps.into()) - temperatures[steps as usize]).abs() < 1e-12);
            temperatures[steps as usize]
        };
        assert!((after(Schedule::Geometric, 3) - 1.458).abs() < 1e-12);
        assert!((after(Schedule::Linear, 3) - 1.4).abs() < 1e-12);
        assert_eq!(after(Schedule::Linear, 11), 0.0);
        assert!((after(Schedule::Logarithmic, 3) - 1.756_498).abs() < 1e-6);
    }
}
