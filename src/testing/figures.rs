//! Known answers, and what the defaults have to solve.

use super::{columns, finish};
use crate::run::{Ending, State, Status};
use crate::search::Setback;

fn solves(algorithm: &str, sizes: impl IntoIterator<Item = u32>, seeds: u32) {
    for n in sizes {
        for seed in 0..seeds {
            let text = format!("algorithm={algorithm} n={n} seed={seed}");
            assert_eq!(finish(&text).status(), Status::Solved, "{text}");
        }
    }
}

#[test]
fn the_fast_searches_solve_every_small_board() {
    for algorithm in ["annealing", "hill-climbing", "greedy-repair"] {
        solves(algorithm, (4..=200).chain([1000, 1001]), 20);
        solves(algorithm, [4096, 4097, 30_001], 3);
        solves(&format!("{algorithm} white=search"), (4..=20).chain([5000]), 5);
    }
}

#[test]
fn the_other_searches_solve_classroom_boards() {
    for algorithm in ["min-conflicts", "tabu", "beam", "genetic"] {
        solves(algorithm, 4..=20, 20);
        solves(&format!("{algorithm} white=search"), 4..=10, 3);
    }
    solves("beam move=shift", 4..=20, 20);
    solves("genetic breeding=textbook", 4..=8, 3);
    solves("min-conflicts", [1000], 3);
    solves("backtracking ordering=mrv", [48], 1);
}

#[test]
fn the_formula_gives_both_colours_without_a_search() {
    solves("formula", 4..=2000, 1);
    assert_eq!(finish("algorithm=formula n=99").state().evaluations, 0);
}

#[test]
fn backtracking_places_the_known_number_of_queens() {
    for (n, placed) in [(8, 113), (10, 102), (16, 10_052), (20, 199_635), (28, 3_006_298)] {
        let state = finish(&format!("algorithm=backtracking white=none n={n}")).state();
        assert_eq!((state.status, state.steps), (Status::Solved, placed));
    }
    assert_eq!(columns(finish("algorithm=backtracking").black()), [0, 4, 7, 5, 2, 6, 1, 3]);
    solves("backtracking", 4..=21, 1);
    solves("backtracking white=search", 4..=16, 1);
}

#[test]
fn the_smallest_boards_are_impossible_at_once() {
    for n in 1..=3 {
        let state = finish(&format!("n={n}")).state();
        assert_eq!((state.status, state.steps), (Status::Impossible, 0));
    }
    for algorithm in super::algorithms() {
        solves(&format!("{algorithm} white=none"), [1], 1);
    }
}

#[test]
fn a_collision_counts_as_a_restart() {
    let run = finish("start=2,5,3,1,4 restarts=0");
    assert!(matches!(run.ending(), Some(Ending::Stuck { setback: Setback::Collision { .. }, .. })));
    let state = finish("start=2,5,3,1,4").state();
    assert!(state.status == Status::Solved && state.restarts >= 1);
    assert_eq!(columns(finish("start=2,4,1,3,5").white().unwrap()), [0, 2, 4, 1, 3]);
}

#[test]
fn a_huge_board_is_kept_through_a_collision() {
    let runs =
        (0..12).map(|seed| finish(&format!("algorithm=greedy-repair n=50001 seed={seed}")).state());
    let collided: Vec<State> = runs.filter(|state| state.restarts > 0).collect();
    assert!(!collided.is_empty());
    assert!(collided.iter().all(|state| state.accepted < 51_000), "{collided:?}");
}

#[test]
fn large_boards_never_stall_for_want_of_partners() {
    for (algorithm, seed) in (0..12).flat_map(|seed| [("annealing", seed), ("hill-climbing", seed)])
    {
        let state = finish(&format!("algorithm={algorithm} n=10001 seed={seed}")).state();
        assert!(state.status == Status::Solved && state.evaluations < 150_000, "{state:?}");
    }
}

#[test]
fn two_seeds_share_almost_no_square() {
    let board =
        |seed| columns(finish(&format!("algorithm=greedy-repair n=200000 seed={seed}")).black());
    assert!(board(1).into_iter().zip(board(2)).filter(|(one, other)| one == other).count() < 40);
}

#[test]
fn a_full_diagonal_overflows_no_counter() {
    for n in [8u64, 100_000] {
        let diagonal: Vec<String> = (1..=n).map(|column| column.to_string()).collect();
        let start = format!("start={}", diagonal.join(","));
        assert_eq!(finish(&format!("{start} max-steps=0")).state().conflicts, n * (n - 1) / 2);
        assert_eq!(finish(&start).status(), Status::Solved);
    }
}

#[test]
fn annealing_goes_uphill_and_cools() {
    for n in [8, 25, 100_000] {
        let start = finish(&format!("n={n} max-steps=0")).state();
        let end = finish(&format!("n={n} white=none")).state();
        assert!(end.uphill > 0 && end.temperature < start.temperature, "{end:?}");
    }
}

/// Russell and Norvig's experiment. The expected values are from 100,000 trials of another program.
#[test]
fn steepest_descent_gives_the_textbook_statistics() {
    let trials = |more: &str| -> Vec<State> {
        let text = "algorithm=hill-climbing choice=steepest move=shift start=random white=none";
        (0..10_000).map(|seed| finish(&format!("{text} {more} seed={seed}")).state()).collect()
    };
    let mean = |states: &[State], value: fn(&State) -> u64| {
        states.iter().map(value).sum::<u64>() as f64 / states.len() as f64
    };
    let near = |measured: f64, expected: f64| {
        assert!((measured / expected - 1.0).abs() < 0.15, "{measured} is not {expected}");
    };
    for (sideways, percent, when_solved, when_stuck) in
        [(0, 14.2, 4.08, 3.06), (100, 94.3, 19.0, 62.5)]
    {
        let (solved, stuck): (Vec<_>, Vec<_>) = trials(&format!("restarts=0 sideways={sideways}"))
            .into_iter()
            .partition(|state| state.status == Status::Solved);
        assert!((solved.len() as f64 / 100.0 - percent).abs() < 1.5, "{} solved", solved.len());
        near(mean(&solved, |state| state.accepted), when_solved);
        near(mean(&stuck, |state| state.accepted), when_stuck);
    }
    let restarted = trials("");
    near(mean(&restarted, |state| state.restarts + 1), 7.06);
    near(mean(&restarted, |state| state.accepted), 22.7);
}
