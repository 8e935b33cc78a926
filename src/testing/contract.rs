//! What every solver has to keep to, under any settings.

use proptest::prelude::*;
use proptest::sample::select;

use super::{algorithms, columns, config, entries, finish, go_to, setup};
use crate::problem::{Queens, Square, count_pairs};
use crate::run::{Run, State, Status, Stop};
use crate::search::Action;
use crate::settings;

const OPTIONS: &[&[&str]] = &[
    &["white=search", "white=none"],
    &["until=steps"],
    &["move=shift", "move=swap"],
    &["start=greedy", "start=diagonals", "start=random"],
    &["pick=any"],
    &["restarts=0", "restarts=2"],
    &["choice=steepest", "choice=stochastic"],
    &["sideways=1", "sideways=100"],
    &["schedule=linear", "schedule=logarithmic"],
    &["temperature=0", "temperature=50"],
    &["cooling=0", "cooling=0.5", "cooling=1"],
    &["heat=0:0", "heat=3:2,20:0.05,21:50"],
    &["formulation=textbook"],
    &["tenure=0", "tenure=1000"],
    &["width=1", "width=100"],
    &["breeding=textbook"],
    &["population=4"],
    &["mutation=0", "mutation=1"],
    &["ordering=mrv"],
    &["blocked=1:1", "blocked=1:2,2:4,3:3,4:1"],
];

fn is_taken(text: &str) -> bool {
    settings::setup(&entries(text)).is_ok()
}

/// These settings, with those of some random options that the algorithm takes.
fn with_options(base: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let options: Vec<_> = OPTIONS.iter().map(|&values| prop::option::of(select(values))).collect();
    (base, options).prop_map(|(base, options)| {
        options.into_iter().flatten().fold(base, |text, option| {
            let more = format!("{text} {option}");
            if is_taken(&more) { more } else { text }
        })
    })
}

fn any_settings() -> impl Strategy<Value = String> {
    with_options((select(algorithms()), 1..14u32, any::<u64>(), 0..300u32).prop_map(
        |(algorithm, n, seed, steps)| {
            format!("algorithm={algorithm} n={n} seed={seed} max-steps={steps}")
        },
    ))
}

/// Boards on which the parts that are tuned for huge boards take over.
fn huge_settings() -> impl Strategy<Value = String> {
    let fits = |algorithm: &&str| is_taken(&format!("algorithm={algorithm} n=5000"));
    let algorithms: Vec<_> = algorithms().into_iter().filter(fits).collect();
    with_options((select(algorithms), 4097..5000u32, any::<u64>(), 0..12_000u32).prop_map(
        |(algorithm, n, seed, steps)| {
            // A step of min-conflicts scores a whole row.
            let steps = if algorithm == "min-conflicts" { steps / 100 } else { steps };
            format!("algorithm={algorithm} n={n} seed={seed} max-steps={steps}")
        },
    ))
}

/// Backtracking may or may not have taken its last queens back when it ends as impossible.
fn look(run: &Run) -> (State, Vec<Vec<u32>>) {
    let colours = run.colours().into_iter().filter(|_| run.status() != Status::Impossible);
    (run.state(), colours.map(columns).collect())
}

fn recount(queens: Queens) -> u64 {
    let squares: Vec<Square> = (0..queens.n).filter_map(|row| queens.square(row)).collect();
    let attacked_by_earlier = |index: usize| {
        squares[..index].iter().filter(|other| other.attacks(squares[index])).count()
    };
    (0..squares.len()).map(attacked_by_earlier).sum::<usize>() as u64
}

fn counters_equal_a_recount(text: &str, units: u32) {
    let mut run = Run::new(&setup(text)).unwrap();
    let method = run.setup().method.clone();
    loop {
        let status = run.advance(units);
        let state = run.state();
        assert_eq!(state.conflicts, recount(Queens::new(state.n, run.solver().columns())));
        assert!(state.uphill <= state.accepted && state.accepted <= state.steps);
        assert!(state.steps <= method.max_steps);
        assert!(run.solver().cost().is_none_or(|cost| state.best.is_some_and(|best| best <= cost)));
        assert!(method.restarts.is_none_or(|restarts| state.restarts <= restarts));
        assert!(state.temperature.is_none_or(|temperature| temperature >= 0.0));
        if status != Status::Running {
            return;
        }
        assert!(run.white().is_none());
    }
}

fn slicing_does_not_show(text: &str, slices: &[u32]) {
    let [mut sliced, mut whole] = [(); 2].map(|()| Run::new(&setup(text)).unwrap());
    for &units in slices {
        sliced.advance(units);
    }
    whole.advance(slices.iter().sum());
    assert_eq!(look(&sliced), look(&whole));
}

fn stepping_and_jumping_agree(text: &str, step: u64) {
    let [mut stepped, mut jumped] = [(); 2].map(|()| Run::new(&setup(text)).unwrap());
    for step in 0..=step {
        if go_to(&mut stepped, step) == Stop::Step {
            assert_eq!((stepped.steps(), stepped.last_step().is_some()), (step, step > 0));
        }
    }
    if go_to(&mut jumped, step) == Stop::Step {
        assert_eq!(stepped.snapshot(), jumped.snapshot());
    }
    assert_eq!(look(&stepped), look(&jumped));
    go_to(&mut jumped, u64::MAX);
    assert_eq!(look(&jumped), look(&finish(text)));
}

fn an_ending_is_true_and_stays(text: &str) {
    let mut run = finish(text);
    let ended = look(&run);
    let colours = run.colours();
    let setup = run.setup();
    match run.status() {
        Status::Solved => {
            for (index, &queens) in colours.iter().enumerate() {
                assert_eq!(recount(queens), 0);
                for row in 0..queens.n {
                    let square = queens.square(row).unwrap();
                    assert!(square.column < queens.n && !setup.problem.blocked.contains(&square));
                    assert!(index == 0 || colours[0].column(row) != square.column);
                }
            }
        }
        Status::Impossible => assert!(ended.0.n < 4 || text.contains("blocked")),
        Status::OutOfSteps => assert_eq!(ended.0.steps, setup.method.max_steps),
        Status::Stuck => {
            assert_eq!(Some(ended.0.restarts), setup.method.restarts);
            if let Some(board) = run.details().board.filter(|board| board.cost() > 0) {
                let cost = |columns: &[u32]| count_pairs(columns) + run.forbidden().count(columns);
                assert!(
                    board.moves().all(|step| cost(&board.after(step)) >= cost(board.columns()))
                );
            }
        }
        Status::Running => unreachable!(),
    }
    run.advance(1000);
    assert_eq!(look(&run), ended);
}

/// The moves are recounted from the boards, and the chances worked out anew.
#[test]
fn on_a_huge_board_uphill_moves_are_taken_as_often_as_their_chance_says() {
    let mut run = Run::new(&setup("n=5000 white=none temperature=1.5 cooling=1")).unwrap();
    let mut offered = [0.0; 9];
    let mut taken = [0.0; 9];
    let mut accepted = 0;
    go_to(&mut run, 0);
    // The queens on each diagonal: the rising ones, and then the falling ones.
    let mut counts = vec![0_u8; 20_000];
    let lines = |queen: Square| {
        [queen.row + queen.column, 15_000 + queen.row - queen.column].map(|line| line as usize)
    };
    let queens = (0..).zip(run.solver().columns()).map(|(row, &column)| Square::new(row, column));
    queens.flat_map(lines).for_each(|line| counts[line] += 1);
    for step in 1..=20_000 {
        go_to(&mut run, step);
        let Action::Move { hops, .. } = run.last_step().unwrap().1.action else { panic!() };
        let mut moved = counts.clone();
        let mut lost = 0;
        let mut gained = 0;
        for line in hops.iter().flat_map(|hop| lines(hop.from)) {
            moved[line] -= 1;
            lost += moved[line];
        }
        for line in hops.iter().flat_map(|hop| lines(hop.to)) {
            gained += moved[line];
            moved[line] += 1;
        }
        let is_made = run.solver().columns()[hops[0].to.row as usize] == hops[0].to.column;
        if is_made {
            counts = moved;
            accepted += 1;
        }
        match usize::from(gained.saturating_sub(lost)) {
            0 => assert!(is_made),
            delta => {
                offered[delta.min(8)] += 1.0;
                taken[delta.min(8)] += f64::from(u8::from(is_made));
            }
        }
    }
    for delta in 1..=3 {
        let expected = offered[delta] * libm::exp(-(delta as f64) / 1.5);
        assert!(expected > 50.0 && (taken[delta] - expected).abs() < 3.0 * expected.sqrt());
    }
    let state = run.state();
    assert_eq!((state.accepted, state.uphill as f64), (accepted, taken.iter().sum()));
    assert_eq!(state.conflicts, count_pairs(run.solver().columns()));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_solver_keeps_the_contract(
        text in any_settings(),
        slices in prop::collection::vec(0..400u32, 1..30),
        step in 0..60u64,
    ) {
        counters_equal_a_recount(&text, 7);
        slicing_does_not_show(&text, &slices);
        stepping_and_jumping_agree(&text, step);
        an_ending_is_true_and_stays(&text);
    }

    #[test]
    fn rescanning_is_the_very_same_run(text in any_settings()) {
        let rescanning = format!("{text} scoring=rescan");
        if is_taken(&rescanning) {
            prop_assert_eq!(look(&finish(&text)), look(&finish(&rescanning)));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: config().cases / 8, ..config() })]

    #[test]
    fn every_solver_keeps_the_contract_on_huge_boards(
        text in huge_settings(),
        slices in prop::collection::vec(0..4000u32, 1..30),
        step in 0..60u64,
    ) {
        counters_equal_a_recount(&text, 40_000);
        slicing_does_not_show(&text, &slices);
        stepping_and_jumping_agree(&text, step);
        an_ending_is_true_and_stays(&text);
    }
}

/// Annealing on a huge board lists only the later queen of each pair. A draw from such a list would
/// favour the lower rows.
#[test]
fn min_conflicts_draws_its_queen_at_random_on_a_huge_board_too() {
    let first_row = |seed| {
        let run =
            finish(&format!("algorithm=min-conflicts move=swap n=5000 max-steps=1 seed={seed}"));
        let Action::Move { hops, .. } = run.last_step().unwrap().1.action else { unreachable!() };
        hops[0].from.row
    };
    let upper_half = (0..100).filter(|&seed| first_row(seed) < 2500).count();
    assert!((35..65).contains(&upper_half), "{upper_half}");
}
