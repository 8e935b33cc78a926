//! The scene of somebody's answer, with the faults that its verdict names.

use super::census::{Census, Subject};
use super::scene::{Mark, Piece, Scene};
use super::view::View;
use crate::analysis::marking::{Answer, Fault, Rules, Verdict};
use crate::problem::{Colour, EMPTY, Queens, Square};

/// The side of a view that shows a fault closely, with the numbers of its rows and columns.
const CLOSE: u32 = 12;
/// In a wider view, single squares are too small for an outline.
const MOST_OUTLINED: f64 = 40.0;

/// With a `chosen` fault, only that one is shown, and its squares are lit.
pub fn scene(
    answer: &Answer,
    rules: &Rules,
    verdict: &Verdict,
    view: View,
    chosen: Option<usize>,
) -> Scene {
    let mut scene = Scene::new(answer.n, view);
    let rows = view.rows(answer.n);
    scene.mark(rules.blocked_for(answer).iter().copied(), Mark::Blocked);
    if view.is_crowded() {
        scene.census = Some(census(answer, view));
    } else {
        // Here an arrow means a queen that is off the board, so a queen that is only out of view gets none.
        let columns = view.columns(answer.n);
        let in_view = |queen: &Square| rows.contains(&queen.row) && columns.contains(&queen.column);
        for colour in [Colour::White, Colour::Black] {
            let queens = answer.on_board(colour).filter(in_view);
            queens.for_each(|square| scene.add(Piece::on(square, colour)));
        }
    }
    let chosen = chosen.and_then(|index| verdict.faults.get(index..=index));
    for &fault in chosen.unwrap_or(&verdict.faults) {
        match fault {
            Fault::Attack { queens, .. } => scene.attacks.push(queens),
            Fault::Blocked { square, .. } | Fault::Shared { square } => scene.mark_shared(square),
            Fault::EmptyRow { row, .. } => mark_row(&mut scene, row),
            Fault::OffBoard { colour, row, value } => {
                mark_row(&mut scene, row);
                // A queen beside the view is painted as an arrow at its edge.
                let x = if value < answer.base { view.x - 2.0 } else { view.x + view.span + 1.0 };
                let queen = Piece { x, y: row.into(), colour, size: 1.0 };
                scene.pieces.extend(rows.contains(&row).then_some(queen));
            }
            Fault::Size { .. } | Fault::NoSuchRow { .. } | Fault::Missing { .. } => {}
        }
        if chosen.is_some() {
            if let Fault::Attack { queens, .. } = fault {
                scene.mark(queens, Mark::Chosen);
            }
            scene.mark(corners(answer, fault).into_iter().flatten(), Mark::Active);
        }
    }
    scene
}

fn census(answer: &Answer, view: View) -> Census {
    let columns = [Colour::Black, Colour::White].map(|colour| {
        let mut columns = vec![EMPTY; answer.n as usize];
        answer.on_board(colour).for_each(|queen| columns[queen.row as usize] = queen.column);
        columns
    });
    let mut census = Census::new(answer.n, view, Subject::Dots);
    while !census.is_complete() {
        census.advance(&columns.each_ref().map(|it| Queens::new(answer.n, it)), |_| false);
    }
    census
}

/// A row that lacks a queen is outlined, or from afar has a ring at each end.
fn mark_row(scene: &mut Scene, row: u32) {
    let columns = scene.view.columns(scene.n);
    if scene.view.span <= MOST_OUTLINED {
        scene.mark(columns.map(|column| Square::new(row, column)), Mark::EmptyRow);
    } else {
        let ends = [columns.start, columns.end.saturating_sub(1)];
        scene.mark(ends.map(|column| Square::new(row, column)), Mark::Fault);
    }
}

/// The two squares between which a fault lies. They are the same, except for an attack.
fn corners(answer: &Answer, fault: Fault) -> Option<[Square; 2]> {
    Some(match fault {
        Fault::Attack { queens, .. } => queens,
        Fault::Blocked { square, .. } | Fault::Shared { square } => [square; 2],
        Fault::OffBoard { row, value, .. } if value >= answer.base => {
            [Square::new(row, answer.n - 1); 2]
        }
        Fault::OffBoard { row, .. } | Fault::EmptyRow { row, .. } => [Square::new(row, 0); 2],
        Fault::Size { .. } | Fault::NoSuchRow { .. } | Fault::Missing { .. } => return None,
    })
}

/// The closest view that holds a fault. It is the whole board for one that has no square.
pub fn view_of(answer: &Answer, fault: Fault) -> View {
    let Some([one, other]) = corners(answer, fault) else { return View::whole(answer.n) };
    let reach = one.row.abs_diff(other.row).max(one.column.abs_diff(other.column));
    let span = (reach + 3).max(CLOSE).min(answer.n);
    let start = |one: u32, other: u32| {
        (one + other + 1).saturating_sub(span).div_ceil(2).min(answer.n - span)
    };
    View {
        x: start(one.column, other.column).into(),
        y: start(one.row, other.row).into(),
        span: span.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::answers::{self, Hints};

    #[test]
    fn every_fault_with_a_place_shows_in_its_view() {
        // A valid board of 1,000 rows, with an empty row, a queen off each side, and one moved.
        let mut columns: Vec<_> = (2..=1000)
            .step_by(2)
            .chain((1..1000).step_by(2))
            .map(|column| column.to_string())
            .collect();
        for (row, value) in [(0, "null"), (400, "-5"), (700, "5000"), (999, "6")] {
            columns[row] = value.into();
        }
        let rules = Rules { one_colour: true, ..Rules::default() };
        let answer = answers::read(columns.join(" "), Hints::default()).unwrap().remove(0).answer;
        let verdict = rules.mark(&answer);
        assert!(verdict.faults.len() >= 4);
        for (index, &fault) in verdict.faults.iter().enumerate() {
            let scene = scene(&answer, &rules, &verdict, view_of(&answer, fault), Some(index));
            let count = |wanted| scene.marks.iter().filter(|(_, mark)| *mark == wanted).count();
            assert_eq!(count(Mark::Active), 2, "{fault:?}");
            match fault {
                Fault::Attack { queens, .. } => assert_eq!(scene.attacks, [queens]),
                _ => assert_eq!(count(Mark::EmptyRow), CLOSE as usize, "{fault:?}"),
            }
        }
    }
}
