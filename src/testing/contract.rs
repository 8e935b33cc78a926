//! What every solver has to keep to, under any settings.

use proptest::prelude::*;
use proptest::sample::select;

use super::{columns, config, finish, pairs, settings};
use crate::board::{Scan, Scope};
use crate::context::Context;
use crate::queens::{Queens, Square};
use crate::run::{Run, State, Status, Stop};
use crate::settings::Settings;
use crate::solvers::ALGORITHMS;

const OPTIONS: &[&[&str]] = &[
    &["white=search", "white=none"],
    &["move=shift", "move=swap"],
    &["start=greedy", "start=diagonals", "start=random"],
    &["pick=any"],
    &["restarts=0", "restarts=2"],
    &["choice=steepest", "choice=stochastic"],
    &["sideways=1", "sideways=100"],
    &["schedule=linear", "schedule=logarithmic"],
    &["temperature=0", "temperature=50"],
    &["cooling=0", "cooling=0.5", "cooling=1"],
    &["tenure=0", "tenure=1000"],
    &["width=1", "width=100"],
    &["population=4"],
    &["mutation=0", "mutation=1"],
    &["ordering=mrv"],
    &["blocked=1:1", "blocked=1:2,2:4,3:3,4:1"],
];

/// Any algorithm, with those of some random options that it takes.
fn any_settings() -> impl Strategy<Value = String> {
    let options: Vec<_> = OPTIONS.iter().map(|&values| prop::option::of(select(values))).collect();
    let algorithms: Vec<_> = ALGORITHMS.iter().map(|algorithm| algorithm.name).collect();
    (select(algorithms), 1..14u32, any::<u64>(), 0..300u32, options).prop_map(
        |(algorithm, n, seed, steps, options)| {
            let base = format!("algorithm={algorithm} n={n} seed={seed} max-steps={steps}");
            options.into_iter().flatten().fold(base, |text, option| {
                let more = format!("{text} {option}");
                if Settings::parse(&pairs(&more)).is_ok() { more } else { text }
            })
        },
    )
}

fn look(run: &Run) -> (State, Vec<Vec<u32>>) {
    (run.state(), run.colours().into_iter().map(columns).collect())
}

fn recount(queens: Queens) -> u64 {
    let squares: Vec<Square> = (0..queens.n).filter_map(|row| queens.square(row)).collect();
    let attacked_by_earlier = |index: usize| {
        squares[..index].iter().filter(|other| other.attacks(squares[index])).count()
    };
    (0..squares.len()).map(attacked_by_earlier).sum::<usize>() as u64
}

fn go_to(run: &mut Run, step: u64) -> Stop {
    let stops = std::iter::repeat_with(|| run.advance_to(step, 97));
    { stops }.find(|stop| matches!(stop, Stop::Step | Stop::End)).unwrap()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_counters_equal_a_recount(text in any_settings()) {
        let mut run = Run::new(&settings(&text)).unwrap();
        while run.advance(7) == Status::Running {
            let state = run.state();
            prop_assert_eq!(state.conflicts, recount(Queens::new(state.n, run.solver().columns())));
            prop_assert!(state.uphill <= state.accepted && state.accepted <= state.steps);
            prop_assert!(state.steps <= run.settings().max_steps && state.restarts <= run.settings().restarts);
            prop_assert!(state.temperature.is_none_or(|temperature| temperature >= 0.0));
            prop_assert!(run.white().is_none());
        }
    }

    #[test]
    fn slicing_does_not_show(text in any_settings(), slices in prop::collection::vec(0..400u32, 1..30)) {
        let (mut sliced, mut whole) = (Run::new(&settings(&text)).unwrap(), Run::new(&settings(&text)).unwrap());
        for &units in &slices {
            sliced.advance(units);
        }
        whole.advance(slices.iter().sum());
        prop_assert_eq!(look(&sliced), look(&whole));
    }

    #[test]
    fn stepping_and_jumping_give_the_same_run(text in any_settings(), step in 0..60u64) {
        let (mut stepped, mut jumped) = (Run::new(&settings(&text)).unwrap(), Run::new(&settings(&text)).unwrap());
        for step in 0..=step {
            if go_to(&mut stepped, step) == Stop::Step {
                prop_assert_eq!(stepped.steps(), step);
                prop_assert_eq!(stepped.last_step().is_some(), step > 0);
            }
        }
        if go_to(&mut jumped, step) == Stop::Step {
            prop_assert_eq!(stepped.last_step(), jumped.last_step());
        }
        prop_assert_eq!(look(&stepped), look(&jumped));
        go_to(&mut jumped, u64::MAX);
        prop_assert_eq!(look(&jumped), look(&finish(&text)));
    }

    #[test]
    fn an_ending_is_true_and_stays(text in any_settings()) {
        let mut run = finish(&text);
        let (ended, colours) = (look(&run), run.colours());
        match run.status() {
            Status::Solved => {
                for (index, &queens) in colours.iter().enumerate() {
                    prop_assert_eq!(recount(queens), 0);
                    for row in 0..queens.n {
                        let square = queens.square(row).unwrap();
                        prop_assert!(square.column < queens.n && !run.settings().blocked.contains(&square));
                        prop_assert!(index == 0 || colours[0].column(row) != square.column);
                    }
                }
            }
            Status::Impossible => prop_assert!(ended.0.n < 4 || text.contains("blocked")),
            Status::OutOfSteps => prop_assert_eq!(ended.0.steps, run.settings().max_steps),
            Status::Stuck => {
                prop_assert_eq!(ended.0.restarts, run.settings().restarts);
                if let Some(board) = run.solver().board() {
                    let mut cx = Context::new(0);
                    cx.grant(u32::MAX);
                    let better = cx.forbidding(run.forbidden(), |cx| {
                        Scan::new(Scope::All).best(board, cx, &|_, delta| (delta < 0).then_some(0))
                    });
                    prop_assert!(matches!(better, std::task::Poll::Ready(None)));
                }
            }
            Status::Running => unreachable!(),
        }
        run.advance(1000);
        prop_assert_eq!(look(&run), ended);
    }

    #[test]
    fn rescanning_is_the_very_same_run(text in any_settings()) {
        if settings(&text).honours("scoring") {
            prop_assert_eq!(look(&finish(&text)), look(&finish(&format!("{text} scoring=rescan"))));
        }
    }
}
