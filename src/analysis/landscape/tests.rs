//! The landscape, against a separate enumeration.

use super::*;
use MoveKind::{Shift, Swap};

fn survey(n: u32, moves: MoveKind) -> (Figures, Option<Terrain>) {
    let mut surveyor = Surveyor::new(n, moves).unwrap();
    while !surveyor.advance() {}
    surveyor.finish()
}

fn assert_figures(n: u32, moves: MoveKind, counts: [u32; 4], chance: f64) {
    let Figures { boards, solutions, minima, plateaus, success } = survey(n, moves).0;
    assert_eq!([boards, solutions, minima, plateaus], counts, "{n} {moves:?}");
    assert!((success - chance).abs() < 1e-6, "{n} {moves:?}: {success}");
}

#[test]
fn the_figures_are_those_of_a_separate_enumeration() {
    assert_figures(4, Swap, [24, 2, 0, 0], 1.0);
    assert_figures(5, Swap, [120, 10, 0, 16], 0.8);
    assert_figures(6, Swap, [720, 4, 0, 68], 0.179042);
    assert_figures(8, Swap, [40_320, 92, 0, 832], 0.420781);
    assert_figures(4, Shift, [256, 2, 0, 16], 0.419320);
    assert_figures(6, Shift, [46_656, 4, 0, 530], 0.101827);
}

#[test]
fn steepest_descent_solves_14_per_cent_of_the_textbooks_boards() {
    assert_figures(8, Shift, [16_777_216, 92, 28, 22_370], 0.140325);
}

fn drawn() -> impl Iterator<Item = Terrain> {
    let all =
        [Swap, Shift].into_iter().flat_map(|moves| (SMALLEST..=LARGEST).map(move |n| (n, moves)));
    all.filter(|&(n, moves)| has_picture(n, moves)).map(|(n, moves)| survey(n, moves).1.unwrap())
}

/// How many boards and solutions each part of a cost holds, sorted.
fn parts_at(n: u32, moves: MoveKind, cost: u8) -> Vec<(usize, usize)> {
    fn count(part: &parts::Part, highest: u8) -> usize {
        let own = if part.cost <= highest { part.boards.len() } else { 0 };
        own + part.hollows.iter().map(|hollow| count(hollow, highest)).sum::<usize>()
    }
    let mut surveyor = Surveyor::new(n, moves).unwrap();
    while !surveyor.advance() {}
    let mut parts = vec![surveyor.joiner.unwrap().finish()];
    while parts[0].cost > cost {
        parts = parts.into_iter().flat_map(|part| part.hollows).collect();
    }
    let mut sizes: Vec<_> = parts.iter().map(|part| (count(part, cost), count(part, 0))).collect();
    sizes.sort_unstable();
    sizes
}

#[test]
fn the_parts_are_those_of_a_separate_enumeration() {
    assert_eq!(parts_at(4, Swap, 1), [(5, 1); 2]);
    assert_eq!(parts_at(5, Swap, 1), [(1, 1); 10]);
    assert_eq!(parts_at(6, Swap, 1), [&[(1, 1); 4][..], &[(2, 0); 2], &[(14, 0); 4]].concat());
    assert_eq!(parts_at(6, Swap, 2), [(224, 4)]);
    let (traps, others): (Vec<_>, Vec<_>) =
        parts_at(7, Swap, 1).into_iter().partition(|&(_, solutions)| solutions == 0);
    assert_eq!((traps, others.len()), (vec![(1, 0); 16], 6));
    assert_eq!(parts_at(8, Swap, 1), [(980, 92)]);
    assert_eq!(parts_at(6, Shift, 1), [(4, 0), (4, 0), (208, 4)]);
    for (n, moves) in [(4, Swap), (5, Swap), (7, Swap), (8, Swap), (6, Shift)] {
        assert_eq!(parts_at(n, moves, 2).len(), 1, "{n} {moves:?}");
    }
}

/// There are 6 and 12 kinds of solution at N = 7 and 8, but at each, two kinds are one swap apart.
#[test]
fn only_a_landscape_with_many_hollows_is_folded() {
    let holes = |n| {
        let terrain = survey(n, Swap).1.unwrap();
        (terrain.floors.iter().filter(|floor| floor.cost == 0).count(), terrain.is_folded)
    };
    assert_eq!([5, 6, 7, 8].map(holes), [(10, false), (4, false), (5, true), (11, true)]);
}

/// The highest corner of the ground between two places.
fn ridge(terrain: &Terrain, one: f64, other: f64) -> u8 {
    let between = |x: f64| one.min(other) < x && x < one.max(other);
    terrain.outline.iter().filter(|&&(x, _)| between(x)).map(|&(_, cost)| cost).max().unwrap_or(0)
}

#[test]
fn no_move_crosses_ground_that_is_higher_than_both_its_boards() {
    for terrain in drawn() {
        let space = terrain.space;
        let place = |index| terrain.place(space.board(index).columns()).unwrap();
        let places: Vec<_> = (0..space.boards()).map(place).collect();
        for (index, &(x, cost)) in places.iter().enumerate() {
            assert_eq!(u64::from(cost), count_pairs(space.board(index).columns()));
            for &neighbour in space.neighbours(space.board(index), &mut [0; MOST_NEIGHBOURS]) {
                let (to, its) = places[neighbour];
                assert!(its > cost || ridge(&terrain, x, to) <= cost);
            }
        }
    }
}

/// From each board at the bottom, a flood that rises to a cost reaches just the boards that no higher
/// ground parts from it.
#[test]
fn a_ridge_is_no_lower_than_a_search_has_to_go() {
    for terrain in drawn().filter(|terrain| !terrain.is_folded) {
        let space = terrain.space;
        let place = |index| terrain.place(space.board(index).columns()).unwrap();
        for height in 0..=2 {
            let low: Vec<_> =
                (0..space.boards()).filter(|&index| place(index).1 <= height).collect();
            for &start in low.iter().take(30) {
                let mut reached = std::collections::BTreeSet::from([start]);
                let mut waiting = vec![start];
                while let Some(index) = waiting.pop() {
                    for &next in space.neighbours(space.board(index), &mut [0; MOST_NEIGHBOURS]) {
                        if low.binary_search(&next).is_ok() && reached.insert(next) {
                            waiting.push(next);
                        }
                    }
                }
                for &other in &low {
                    let is_open = ridge(&terrain, place(start).0, place(other).0) <= height;
                    assert_eq!(is_open, reached.contains(&other));
                }
            }
        }
    }
}

#[test]
fn a_board_is_found_at_its_place() {
    let terrain = survey(6, Swap).1.unwrap();
    for board in (0..720).map(|index| terrain.space.board(index)) {
        let (x, cost) = terrain.place(board.columns()).unwrap();
        assert_eq!(terrain.place(&terrain.board_at(x, cost)), Some((x, cost)));
    }
}
