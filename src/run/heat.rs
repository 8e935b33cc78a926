//! Temperatures that a reader has held by hand, so that the run can be replayed.

use std::rc::Rc;

pub const MOST_HOLDS: usize = 500;

/// Once this many steps are done, the temperature is held at this value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub step: u64,
    pub temperature: f64,
}

/// In the order of their steps, with no step twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeldHeat(pub Rc<[Hold]>);

impl HeldHeat {
    /// The holds that are due once so many steps are done, and those that come later.
    fn split(&self, steps: u64) -> (&[Hold], &[Hold]) {
        self.0.split_at(self.0.partition_point(|hold| hold.step <= steps))
    }

    /// The temperature that is held once so many steps are done.
    pub fn at(&self, steps: u64) -> Option<f64> {
        self.split(steps).0.last().map(|hold| hold.temperature)
    }

    /// The step of the next hold after so many.
    pub(super) fn next_after(&self, steps: u64) -> Option<u64> {
        self.split(steps).1.first().map(|hold| hold.step)
    }

    /// With this hold in place of those from its step on. `None` if that would be too many.
    pub fn with(&self, hold: Hold) -> Option<Self> {
        let earlier = &self.0[..self.0.partition_point(|old| old.step < hold.step)];
        (earlier.len() < MOST_HOLDS).then(|| Self([earlier, &[hold]].concat().into()))
    }

    /// The first step at which the two differ.
    pub fn parts_from(&self, other: &Self) -> u64 {
        let same =
            self.0.iter().zip(other.0.iter()).take_while(|(one, other)| one == other).count();
        [self, other]
            .iter()
            .filter_map(|heat| Some(heat.0.get(same)?.step))
            .min()
            .unwrap_or(u64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::run::Run;
    use crate::settings::Value;
    use crate::testing::{columns, config, finish, go_to, setup};

    #[test]
    fn a_held_run_never_cools_freezes_or_reheats() {
        let state = finish("n=4 white=none blocked=1:2,1:3 heat=5:0 max-steps=5000").state();
        assert_eq!((state.steps, state.restarts, state.temperature), (5000, 0, Some(0.0)));
    }

    #[test]
    fn heat_after_cold_goes_uphill_again() {
        let uphill = |heat| {
            finish(&format!("n=30 cooling=0 temperature=0 max-steps=300 heat={heat}"))
                .state()
                .uphill
        };
        assert!(uphill("100:0") == 0 && uphill("100:5") > 50);
    }

    #[test]
    fn it_outlasts_a_collision_and_applies_to_white() {
        for settings in ["n=9 seed=6 heat=39:0.7", "n=8 seed=2 white=search heat=72:0.7"] {
            let run = finish(settings);
            assert!(run.steps() > 80 && run.state().temperature == Some(0.7), "{settings}");
        }
    }

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn a_run_that_is_held_on_the_way_is_the_run_of_its_link(
            n in 5..10u32,
            seed: u32,
            more in prop::sample::select(&["", "cooling=0", "cooling=0 restarts=0", "white=search"][..]),
            holds in prop::collection::vec((0..70u64, 0..4u32), 1..6),
        ) {
            let settings = format!("n={n} seed={seed} max-steps=400 {more}");
            let mut run = Run::new(&setup(&settings)).unwrap();
            let mut heat = HeldHeat::default();
            let mut step = 0;
            for (wait, level) in holds {
                go_to(&mut run, step + wait);
                step = run.steps();
                heat = heat.with(Hold { step, temperature: f64::from(level) / 2.0 }).unwrap();
                run.set_heat(heat.clone()).unwrap();
            }
            go_to(&mut run, u64::MAX);
            let replayed = finish(&format!("{settings} heat={}", Value::Heat(heat)));
            prop_assert_eq!(run.state(), replayed.state());
            prop_assert_eq!(columns(run.black()), columns(replayed.black()));
        }
    }
}
