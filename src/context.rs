//! What a run lends its solver for one slice: the dice, the counters and a budget of work.

use crate::dice::Dice;
use crate::forbidden::Forbidden;
use crate::step::Step;

#[derive(Clone, Copy, Default)]
pub struct Counters {
    pub steps: u64,
    pub evaluations: u64,
    pub accepted: u64,
    pub uphill: u64,
    pub restarts: u64,
}

pub struct Context<'a> {
    pub dice: Dice,
    pub counters: Counters,
    pub forbidden: Forbidden<'a>,
    /// The step to halt at. It is the only one that gets explained.
    pub stop_at: u64,
    /// The latest explained step, with its number.
    pub explained: Option<(u64, Step)>,
    /// Units of work left; a unit is about one scored move. A piece of work that has begun is
    /// finished, and the next slice pays the debt, so the slicing never shows in the run.
    budget: i64,
}

impl Context<'_> {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed),
            counters: Counters::default(),
            forbidden: Forbidden::default(),
            stop_at: u64::MAX,
            explained: None,
            budget: 0,
        }
    }

    /// Runs `work` with these squares forbidden.
    pub fn forbidding<T>(
        &mut self,
        forbidden: Forbidden,
        work: impl FnOnce(&mut Context) -> T,
    ) -> T {
        let (dice, explained) = (self.dice.clone(), self.explained.take());
        let mut inner = Context { dice, explained, forbidden, ..*self };
        let result = work(&mut inner);
        *self = Context { forbidden: Forbidden::default(), ..inner };
        result
    }

    /// Starts a slice. A debt carries over, and what the last slice left unspent does not.
    pub fn grant(&mut self, units: u32) {
        self.budget = self.budget.min(0) + i64::from(units);
    }

    #[inline(always)]
    pub fn spend(&mut self, units: u64) {
        self.budget -= units as i64;
    }

    #[inline(always)]
    pub fn has_budget(&self) -> bool {
        self.budget > 0
    }

    #[inline(always)]
    pub fn steps_left(&self) -> u64 {
        self.stop_at.saturating_sub(self.counters.steps)
    }

    /// Counts one step. `explain` is called only if somebody will look at it.
    #[inline(always)]
    pub fn step(&mut self, explain: impl FnOnce() -> Step) {
        self.steps(1, explain);
    }

    /// Counts several steps, of which `explain` describes the last.
    #[inline(always)]
    pub fn steps(&mut self, count: u64, explain: impl FnOnce() -> Step) {
        self.counters.steps += count;
        if self.counters.steps == self.stop_at && count > 0 {
            self.record(explain);
        }
    }

    #[cold]
    fn record(&mut self, explain: impl FnOnce() -> Step) {
        self.explained = Some((self.counters.steps, explain()));
    }
}
