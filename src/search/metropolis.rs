//! The chance of going uphill, and how often that has lately happened.

use serde::Serialize;
use tsify::Tsify;

/// The chance of accepting a move that changes the cost by `delta`: e^(−Δ/T), and at most 1.
pub fn chance(delta: i64, temperature: f64) -> f64 {
    if delta <= 0 { 1.0 } else { libm::exp(-delta as f64 / temperature) }
}

/// e to a power of 0 or less. It is worked out only as far as a comparison needs it.
pub struct Exp(f64);

pub fn exp(power: f64) -> Exp {
    Exp(power)
}

impl Exp {
    /// As e^x is more than 1 + x + x²/2, most draws are seen to lose without the slow exponential.
    #[inline(always)]
    pub fn exceeds(self, draw: f64) -> bool {
        /// A little more than 1, so that rounding cannot decide.
        const SURELY_ONE: f64 = 1.001;
        let x = -self.0;
        let surely_loses = draw * (1.0 + x + x * x / 2.0) > SURELY_ONE;
        !surely_loses && libm::exp(self.0) > draw
    }
}

/// How the latest uphill moves went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct UphillShare {
    pub taken: u32,
    pub tried: u32,
}

/// Remembers whether each of the last 50 uphill moves was taken.
#[derive(Default)]
pub struct RecentUphill {
    /// A bit for each move. The lowest bit is the latest move.
    taken: u64,
    tried: u64,
}

impl RecentUphill {
    const LENGTH: u64 = 50;

    pub fn note(&mut self, taken: bool) {
        self.taken = self.taken << 1 | u64::from(taken);
        self.tried += 1;
    }

    pub fn uphill_share(&self) -> UphillShare {
        let taken = (self.taken % (1 << Self::LENGTH)).count_ones();
        UphillShare { taken, tried: self.tried.min(Self::LENGTH) as u32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_wins_just_below_the_chance_and_loses_just_above() {
        // e^(−1/2) = 0.6065, e^(−3/2) = 0.2231 and e^(−1) = 0.3679.
        assert!(exp(-1.0 / 2.0).exceeds(0.606) && !exp(-1.0 / 2.0).exceeds(0.607));
        assert!(exp(-3.0 / 2.0).exceeds(0.223) && !exp(-3.0 / 2.0).exceeds(0.224));
        assert!(exp(-1.0).exceeds(0.367) && !exp(-1.0).exceeds(0.368));
        assert!(!exp(f64::NEG_INFINITY).exceeds(0.0));
    }

    #[test]
    fn the_short_cut_never_changes_who_wins() {
        for power in (-900..=60).map(|tenths| -libm::pow(1.1, tenths.into())) {
            let chance = libm::exp(power);
            for draw in [0.0, chance.next_down().max(0.0), chance, chance * 1.5, 0.999] {
                assert_eq!(exp(power).exceeds(draw), chance > draw, "e^{power} and {draw}");
            }
        }
    }
}
