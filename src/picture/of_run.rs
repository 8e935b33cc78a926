//! The scene of a run at its current step.

use std::f64::consts::PI;

use serde::Deserialize;
use tsify::Tsify;

use super::census::{Census, FEWEST_FOR_HEAT, Subject};
use super::scene::{Mark, Piece, SMALL, Scene};
use super::view::View;
use crate::board::{Board, Hop};
use crate::problem::{Colour, EMPTY, Forbidden, Queens, Square, Symmetry, White};
use crate::run::{Run, Status};
use crate::search::tabu_list::TabuList;
use crate::search::{Action, Details, Setback};

/// With more attacked queens than this on a heat map, their marks would hide all else.
const MOST_SUSPECTS: u32 = 1200;
/// The magnifier shows so many squares across.
const MAGNIFIED: u32 = 5;
/// The largest board whose squares have room for their costs.
pub const LARGEST_WITH_COSTS: u32 = 20;

/// The largest board whose tabu squares are marked.
const LARGEST_WITH_TABU: u32 = 64;

/// What the page adds to the plain state.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
pub struct Look {
    /// Whether to show what each move would cost.
    pub costs: bool,
    /// The share of their way that the queens just moved still have to go.
    pub slide: f64,
    /// The angle through which white has turned out of black so far, from 0 to π.
    #[tsify(optional)]
    pub turn: Option<f64>,
    #[tsify(optional)]
    pub held: Option<Held>,
    /// The reader points at the move of this row's queen to this column.
    #[tsify(optional)]
    pub aim: Option<Square>,
    /// The target of the move that the next step will try. It is shown in place of the latest step.
    #[tsify(optional)]
    pub coming: Option<Square>,
    /// The row that the reader has gone to.
    #[tsify(optional)]
    pub found: Option<u32>,
}

/// A queen that is being dragged, and how far along its row it is.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Held {
    pub row: u32,
    pub x: f64,
}

/// The view is of the board as it is drawn. A crowded one needs its census.
pub fn scene(run: &Run, view: View, look: Look, census: Option<&Census>) -> Scene {
    let formulation = run.setup().problem.formulation;
    Scene::drawn(formulation, view, |view| Scene {
        census: census.cloned(),
        ..by_rows(run, view, look)
    })
}

/// A few squares around one queen, if the view is too wide to show any. The square is that queen's, as it is drawn.
pub fn magnified(run: &Run, view: View, look: Look) -> Option<(Square, Scene)> {
    let formulation = run.setup().problem.formulation;
    let queen = formulation.square(magnified_queen(run, view.transposed_for(formulation), look)?);
    let edge = |line: u32| f64::from(line.saturating_sub(MAGNIFIED / 2).min(run.n() - MAGNIFIED));
    let close = View { x: edge(queen.column), y: edge(queen.row), span: MAGNIFIED.into() };
    let mut scene = scene(run, close, Look::default(), None);
    let is_inside = |at: f64, from: f64| (from..from + close.span).contains(&at);
    scene.pieces.retain(|piece| is_inside(piece.x, close.x) && is_inside(piece.y, close.y));
    scene.attacks.clear();
    Some((queen, scene))
}

/// The queen of the row that was asked for, or else one near the middle, or the last that was placed.
fn magnified_queen(run: &Run, view: View, look: Look) -> Option<Square> {
    if !view.is_distant() {
        return None;
    }
    let black = run.black();
    let middle = (view.x + view.span / 2.0, view.y + view.span / 2.0);
    let last = || black.square(run.solver().columns().len().checked_sub(1)? as u32);
    let found = look.found.and_then(|row| black.square(row));
    found.or_else(|| view.nearest(black, middle, view.span.min(2000.0))).or_else(last)
}

/// Makes one more pass of a view's census. The one before must be of the same board, or `None`.
pub fn count(run: &Run, view: View, before: Option<Census>) -> Option<Census> {
    let view =
        Some(view.transposed_for(run.setup().problem.formulation)).filter(View::is_crowded)?;
    let board = run.full_board();
    let is_solved = run.status() == Status::Solved;
    let subject = match board {
        Some(_) if is_solved => Subject::Density,
        Some(_) => Subject::Attacked,
        None => Subject::Dots,
    };
    let before = before.filter(|census| census.view == view);
    let mut census = before.unwrap_or_else(|| Census::new(run.n(), view, subject));
    match board.filter(|_| census.subject == Subject::Attacked) {
        Some(board) => {
            let queens = Queens::new(run.n(), board.columns());
            let forbidden = run.forbidden();
            census.advance(&[queens], |row| board.is_attacked(row, &forbidden));
        }
        None if is_solved => census.advance(&run.colours(), |_| false),
        None => census.advance(&[run.black()], |_| false),
    }
    Some(census)
}

/// The scene with a queen in each row, as the core has the board.
fn by_rows(run: &Run, view: View, look: Look) -> Scene {
    let problem = &run.setup().problem;
    let mut scene = Scene::new(problem.n, view);
    let solver = run.solver();
    let forbidden = run.forbidden();
    let searched = Queens::new(problem.n, solver.columns());
    let solved = run.status() == Status::Solved;
    let board = run.full_board();
    let costs =
        board.filter(|board| look.costs && board.n() <= LARGEST_WITH_COSTS && board.cost() > 0);
    let collision = match run.setback() {
        Some(Setback::Collision { square, opposite }) => Some([square, opposite]),
        _ => None,
    };

    // White goes first, so that black covers it where they meet.
    let symmetric = problem.white == White::Symmetry;
    let is_preview = symmetric && !solved && collision.is_none();
    let unfinished =
        run.setup().method.algorithm.is_exhaustive() && solver.columns().contains(&EMPTY);
    for (&queens, colour) in run.colours().iter().zip([Colour::Black, Colour::White]).rev() {
        let is_small = is_preview && colour == Colour::White;
        // Costs and crosses need the squares that small queens would stand on.
        if view.is_crowded() || (is_small && (costs.is_some() || unfinished)) {
            continue;
        }
        let size = if is_small { SMALL } else { 1.0 };
        view.queens(queens)
            .for_each(|square| scene.add(Piece { size, ..Piece::on(square, colour) }));
    }

    scene.mark(problem.blocked.iter().copied(), Mark::Blocked);
    if unfinished {
        show_ruled_out(&mut scene, searched, &forbidden);
    }
    if !solved && collision.is_none() {
        match board.zip(look.coming).and_then(|(board, to)| Some(board.hops(board.move_to(to)?))) {
            Some(hops) => hops.for_each(|Hop { from, to }| {
                scene.mark([from], Mark::Active);
                scene.mark([to], Mark::Refused);
                scene.trails.push([from, to]);
            }),
            // The squares of a step would be too small to see.
            None if view.is_distant() => {}
            None => show_step(&mut scene, run, look.slide, costs.is_none()),
        }
        show_attacks(&mut scene, run, searched);
    }
    if let Some((board, tabu)) = board.zip(run.details().tabu)
        && board.n() <= LARGEST_WITH_TABU
        && board.cost() > 0
    {
        show_tabu(&mut scene, board, tabu);
    }
    if let Some((board, aim)) = board.zip(look.aim) {
        let hops = board.move_to(aim).into_iter().flat_map(|step| board.hops(step));
        scene.mark(hops.map(|hop| hop.to).filter(|&to| to != aim).chain([aim]), Mark::Aimed);
    }
    if let Some(board) = costs {
        show_costs(&mut scene, board, &forbidden);
    }
    match (look.turn.filter(|_| symmetric), collision) {
        (Some(angle), _) => turn_white(&mut scene, angle),
        (None, Some(squares)) => squares.into_iter().for_each(|square| scene.mark_shared(square)),
        (None, None) => {}
    }
    scene.mark(look.found.and_then(|row| run.black().square(row)), Mark::Found);
    scene.mark(magnified_queen(run, view, look), Mark::Magnified);
    if let Some(Held { row, x }) = look.held {
        place(&mut scene, run.searching(), row, x);
    }
    scene
}

/// In each empty row, the squares that a queen attacks or that are forbidden.
fn show_ruled_out(scene: &mut Scene, queens: Queens, forbidden: &Forbidden) {
    let placed: Vec<_> = (0..queens.n).filter_map(|row| queens.square(row)).collect();
    for row in (0..queens.n).filter(|&row| queens.square(row).is_none()) {
        let is_out = |square: &Square| {
            forbidden.contains(*square) || placed.iter().any(|queen| queen.attacks(*square))
        };
        scene.mark(
            (0..queens.n).map(|column| Square::new(row, column)).filter(is_out),
            Mark::RuledOut,
        );
    }
}

/// On each empty square that is tabu, for how many more steps it is.
fn show_tabu(scene: &mut Scene, board: &Board, tabu: &TabuList) {
    for row in 0..board.n() {
        for square in (0..board.n()).map(|column| Square::new(row, column)) {
            let steps = tabu.steps_left(square);
            if steps > 0 && square != board.queen(row) {
                scene.marks.push((square, Mark::Tabu(steps)));
            }
        }
    }
}

/// Draws a row's queen at `x`, which may be between two squares.
fn place(scene: &mut Scene, colour: Colour, row: u32, x: f64) {
    let held =
        scene.pieces.iter_mut().find(|piece| piece.colour == colour && piece.y == f64::from(row));
    if let Some(piece) = held {
        piece.x = x;
    }
}

fn show_step(scene: &mut Scene, run: &Run, slide: f64, with_others: bool) {
    // The step that solved black is followed at once by white's board, which it says nothing about.
    let step = run.last_step().filter(|(colour, _)| *colour == run.searching());
    let (hops, made) = match step.map(|(_, step)| step.action) {
        Some(Action::Move { hops, made, .. }) => (hops, made),
        Some(Action::Place { square }) => return scene.mark([square], Mark::Active),
        _ => return,
    };
    let ends = || hops.iter().map(|&Hop { from, to }| if made { (to, from) } else { (from, to) });
    scene.mark(ends().map(|(now, _)| now), Mark::Active);
    if with_others {
        scene.mark(ends().map(|(_, other)| other), if made { Mark::Left } else { Mark::Refused });
        scene.trails.extend(ends().map(|(now, other)| [now, other]));
    }
    for (to, from) in ends().filter(|_| made) {
        let x = f64::from(to.column) * (1.0 - slide) + f64::from(from.column) * slide;
        place(scene, run.searching(), to.row, x);
    }
}

fn show_attacks(scene: &mut Scene, run: &Run, queens: Queens) {
    let Details { board, suspects, .. } = run.details();
    let forbidden = run.forbidden();
    let attacked = |row: &u32| board.is_none_or(|board| board.is_attacked(*row, &forbidden));
    let view = scene.view;
    if view.is_distant() {
        // Attacked queens are marked, and not joined by lines.
        let candidates = if board.is_some() && view.expected_queens(queens.n) < FEWEST_FOR_HEAT {
            let columns = view.columns(queens.n);
            view.rows(queens.n).filter(|&row| columns.contains(&queens.column(row))).collect()
        } else {
            suspects.list(MOST_SUSPECTS)
        };
        let faults = candidates.into_iter().filter_map(|row| queens.square(row));
        return scene.mark(faults.filter(|queen| attacked(&queen.row)), Mark::Fault);
    }

    let seen: Vec<Square> = view.queens(queens).collect();
    for (index, &queen) in seen.iter().enumerate() {
        // The nearest attacker below in each direction is enough to draw every line whole.
        for side in [-1, 0, 1] {
            let on_line = |other: &&Square| {
                i64::from(other.column) - i64::from(queen.column)
                    == side * i64::from(other.row - queen.row)
            };
            scene
                .attacks
                .extend(seen[index + 1..].iter().find(on_line).map(|&other| [queen, other]));
        }
    }
    // Zoomed in, an attacker may be out of view, with no line to show for it.
    let zoomed = scene.view.span < queens.n.into();
    let listed = |row: &u32| board.is_some() || suspects.list(MOST_SUSPECTS).contains(row);
    let faults = seen.into_iter().filter(|queen| {
        forbidden.contains(*queen) || (zoomed && listed(&queen.row) && attacked(&queen.row))
    });
    scene.mark(faults, Mark::Fault);
}

/// On each empty square, the cost of the board with that row's queen moved there.
fn show_costs(scene: &mut Scene, board: &Board, forbidden: &Forbidden) {
    let costs: Vec<(Square, u64)> = (0..board.n())
        .flat_map(|row| board.moves_of(row))
        .map(|step| (board.destination(step), board.cost_after(step, forbidden)))
        .collect();
    let lowest = costs.iter().map(|&(_, cost)| cost).min().filter(|&lowest| lowest <= board.cost());
    scene.marks.extend(
        costs.iter().map(|&(square, cost)| (square, Mark::Cost(cost, Some(cost) == lowest))),
    );
}

/// White comes out of black, and grows on its way. The small queens stay until it has arrived.
fn turn_white(scene: &mut Scene, angle: f64) {
    let (sin, cos) = angle.sin_cos();
    let centre = f64::from(scene.n - 1) / 2.0;
    // A turning board shrinks, to keep its corners in sight.
    let scale = 1.0 / (cos.abs() + sin.abs());
    let is_white = |piece: &Piece| piece.colour == Colour::White;
    let mut waiting: Vec<Piece> = scene.pieces.iter().copied().filter(is_white).collect();
    waiting.iter_mut().for_each(|piece| piece.size = SMALL);
    for piece in scene.pieces.iter_mut().filter(|piece| is_white(piece)) {
        let x = centre - piece.x;
        let y = centre - piece.y;
        piece.size = SMALL + (1.0 - SMALL) * angle / PI;
        match Symmetry::of(scene.n) {
            Symmetry::Mirror => piece.x = centre + x * cos,
            Symmetry::HalfTurn => {
                piece.x = centre + (x * cos - y * sin) * scale;
                piece.y = centre + (x * sin + y * cos) * scale;
            }
        }
    }
    scene.pieces.splice(..0, waiting);
}
