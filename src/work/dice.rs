//! Random draws that are the same on every target.
//!
//! The draws are derived from the generator's raw output here, and not by `rand`'s distributions,
//! because those may change between its versions and a seed must not.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.bits() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// Two whole numbers in `0..bound`, from one draw.
    pub fn two_below(&mut self, bound: u32) -> (u32, u32) {
        let bits = self.bits();
        let scaled = |half: u32| ((u64::from(half) * u64::from(bound)) >> 32) as u32;
        (scaled((bits >> 32) as u32), scaled(bits as u32))
    }

    /// A whole number in `0..bound` that is not `except`.
    pub fn other(&mut self, bound: u32, except: u32) -> u32 {
        let draw = self.below(bound - 1);
        draw + u32::from(draw >= except)
    }

    /// A real number from 0 up to, but never, 1.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as i64 as f64 / (1u64 << 53) as f64
    }

    /// `n` numbers in `0..n`, each drawn on its own.
    pub fn digits(&mut self, n: u32) -> Vec<u32> {
        (0..n).map(|_| self.below(n)).collect()
    }

    /// The numbers `0..n` in a random order.
    pub fn permutation(&mut self, n: u32) -> Vec<u32> {
        let mut items: Vec<u32> = (0..n).collect();
        self.shuffle(&mut items);
        items
    }

    pub fn shuffle(&mut self, items: &mut [u32]) {
        let n = items.len() as u32;
        for index in 0..n {
            items.swap(index as usize, (index + self.below(n - index)) as usize);
        }
    }
}
