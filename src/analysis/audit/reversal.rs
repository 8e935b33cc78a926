//! Tests whether annealing has the sign of Δ reversed, so that it takes every worse board and a
//! better one only by chance.
//!
//! Each move is more likely under one rule than under another, and the logarithms of those ratios
//! are summed. A right program reaches `ENOUGH` in fewer than one run of 50,000.

const ENOUGH: f64 = 11.0;
/// One rule fits clearly better than another: twenty times as well.
const CLEARLY: f64 = 3.0;
/// No single move counts for more.
const MOST_FOR_ONE: f64 = 7.0;

#[derive(Default)]
pub struct Reversal {
    /// Each Δ of the proposals from the board at hand, with its weight.
    proposals: Vec<(i32, f64)>,
    over_right: f64,
    over_random: f64,
}

impl Reversal {
    pub fn begin_board(&mut self) {
        self.proposals.clear();
    }

    pub fn add(&mut self, delta: i32, weight: f64) {
        match self.proposals.iter_mut().find(|(its, _)| *its == delta) {
            Some((_, sum)) => *sum += weight,
            None => self.proposals.push((delta, weight)),
        }
    }

    /// A move whose temperature was somewhere from `low` to `high`.
    pub fn note(&mut self, delta: i32, (low, high): (f64, f64)) {
        let own = self.weight(|its| f64::from(u8::from(its == delta)));
        if own == 0.0 {
            return;
        }
        // The right rule gets the benefit of the doubt about T.
        let right = own * chance(delta, high) / self.weight(|its| chance(its, low));
        let reversed = own * chance(-delta, high) / self.weight(|its| chance(-its, high));
        let random = own / self.weight(|_| 1.0);
        let evidence = |rival: f64| libm::log(reversed / rival).min(MOST_FOR_ONE);
        self.over_right += evidence(right.min(1.0));
        self.over_random += evidence(random);
    }

    pub fn is_shown(&self) -> bool {
        self.over_right > ENOUGH && self.over_random > CLEARLY
    }

    /// Whether the right rule fits clearly better than a reversed one, and than taking every move.
    pub fn is_ruled_out(&self) -> bool {
        self.over_right < -CLEARLY && self.over_random - self.over_right > CLEARLY
    }

    /// Of the proposals that a rule takes.
    fn weight(&self, takes: impl Fn(i32) -> f64) -> f64 {
        self.proposals.iter().map(|&(delta, weight)| weight * takes(delta)).sum()
    }
}

/// That of a right rule. It is never quite 0, so that two chances have a ratio.
fn chance(delta: i32, temperature: f64) -> f64 {
    if delta <= 0 { 1.0 } else { libm::exp(-f64::from(delta) / temperature).max(1e-100) }
}
