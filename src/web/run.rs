//! A run, for the JavaScript API and for the page.

use std::rc::Rc;

use js_sys::Uint32Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::answer::Answer;
use super::canvas::Canvas;
use super::{Entries, from_js, to_js};
use crate::analysis::experiment::convergence::Convergence;
use crate::board::{Board, DeadEnd, Hop, MoveKind};
use crate::picture::census::{Census, Scale};
use crate::picture::figure::{self, FigureFormat};
use crate::picture::of_run::{self, Look};
use crate::picture::scene::Mark;
use crate::picture::view::View;
use crate::problem::{Colour, Square};
use crate::run::{self, History, Recording, Sample, Setup, Snapshot, State, Status, Stop};
use crate::search::member::{Birth, Parent};
use crate::sentences::ending;
use crate::settings::{self, Value};
use crate::text::{Message, Result};

/// An unchecked run is checked all the same up to this size, where that costs next to nothing.
const ALWAYS_CHECKED: u32 = 100_000;

const REWIND_FAILED: &str = "a run that failed to rewind is not used again";

/// The largest board for work by hand. A larger one has squares that are too small to point at, and
/// too many moves to list between two frames.
pub const LARGEST_BY_HAND: u32 = 64;

/// A board's cost, and every move from it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Neighbours {
    cost: u64,
    moves: Vec<ScoredMove>,
    /// Why no move helps an unsolved board, if none does.
    dead_end: Option<DeadEnd>,
}

#[derive(Serialize, Tsify)]
pub struct ScoredMove {
    hops: Vec<Hop>,
    /// That of the board after it.
    cost: u64,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Strip(figure::Strip);

#[wasm_bindgen]
impl Strip {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// It frees the strip.
    pub fn svg(self) -> String {
        self.0.svg()
    }
}

#[wasm_bindgen]
pub struct Run {
    setup: Setup,
    /// It is `None` only if a rewind found no memory.
    run: Option<run::Run>,
    history: History,
    convergence: Convergence,
    /// The latest census. The steps, restarts, status and placed rows tell which board it counted.
    census: Option<((u64, u64, Status, usize), Census)>,
    /// What it plays back, if it is somebody else's run.
    recording: Option<Rc<Recording>>,
}

impl Run {
    fn run(&self) -> &run::Run {
        self.run.as_ref().expect(REWIND_FAILED)
    }

    fn black_board(&self) -> Option<&Board> {
        self.run().full_board().filter(|_| self.run().searching() == Colour::Black)
    }

    fn census(&self) -> Option<&Census> {
        self.census.as_ref().map(|(_, census)| census)
    }

    /// Makes one more pass of the census, if the view needs one.
    fn count(&mut self, view: View) {
        let State { steps, restarts, status, .. } = self.run().state();
        let board = (steps, restarts, status, self.run().solver().columns().len());
        let before = self.census.take().filter(|(of, _)| *of == board).map(|(_, census)| census);
        self.census = of_run::count(self.run(), view, before).map(|census| (board, census));
    }

    fn parts(&mut self) -> (&mut run::Run, &mut History) {
        (self.run.as_mut().expect(REWIND_FAILED), &mut self.history)
    }
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(entries: Ts<Entries>, checked: bool) -> Result<Self> {
        let setup = settings::setup(&from_js(entries).0)?;
        let checked = checked || setup.problem.n <= ALWAYS_CHECKED;
        let run = if checked { run::Run::new(&setup) } else { run::Run::unchecked(&setup) }?;
        Ok(Self {
            setup,
            run: Some(run),
            history: History::default(),
            convergence: Convergence::default(),
            census: None,
            recording: None,
        })
    }

    /// Plays back boards of the settings' size, with a temperature or NaN for each.
    pub fn replay(
        entries: Ts<Entries>,
        moves: Ts<MoveKind>,
        columns: Vec<u16>,
        temperatures: Vec<f32>,
    ) -> Result<Self> {
        let recording = Rc::new(Recording { moves: from_js(moves), columns, temperatures });
        let history = recording.history()?;
        let mut run = Self { history, recording: Some(recording), ..Self::new(entries, true)? };
        run.rewind()?;
        Ok(run)
    }

    /// True while it is running.
    pub fn advance(&mut self, units: u32) -> bool {
        self.parts().0.advance(units) == Status::Running
    }

    /// As `advance`, and records the convergence on the way.
    pub fn converge(&mut self, units: u32) -> bool {
        let run = self.run.as_mut().expect(REWIND_FAILED);
        self.convergence.advance(run, units) == Status::Running
    }

    pub fn convergence(&self) -> Vec<f64> {
        self.convergence.pairs.iter().map(|&pairs| pairs as f64).collect()
    }

    /// Advances towards a step, and records the history on the way.
    pub fn advance_to(&mut self, step: f64, units: u32) -> Ts<Stop> {
        let (run, history) = self.parts();
        to_js(history.advance(run, step as u64, units))
    }

    /// Works towards the first step past `after` that goes uphill, meets a setback or ends the run.
    pub fn next_event(&mut self, after: f64, units: u32) -> Option<f64> {
        self.parts().0.next_event(after as u64, units).map(|step| step as f64)
    }

    pub fn try_again(&mut self) {
        self.parts().0.try_again();
    }

    /// Goes back to before the start. The history stays, as the run will be the same.
    pub fn rewind(&mut self) -> Result<()> {
        // A huge run has to go before its successor comes, or both take memory at once.
        self.run = None;
        self.run = Some(match &self.recording {
            Some(recording) => run::Run::replay(&self.setup, recording.clone()),
            None => run::Run::new(&self.setup),
        }?);
        Ok(())
    }

    pub fn steps(&self) -> f64 {
        self.run().steps() as f64
    }

    pub fn evaluations(&self) -> f64 {
        self.run().evaluations() as f64
    }

    pub fn is_checking(&self) -> bool {
        self.run().check_progress().is_some()
    }

    pub fn state(&self) -> Ts<State> {
        to_js(self.run().state())
    }

    pub fn snapshot(&self) -> Ts<Snapshot> {
        to_js(self.run().snapshot())
    }

    /// The ending in a sentence, which the command line has too.
    pub fn ending(&self) -> Option<Ts<Message>> {
        ending::message(self.run()).map(to_js)
    }

    pub fn history(&self) -> Vec<Ts<Sample>> {
        self.history.samples(self.run()).map(to_js).collect()
    }

    /// A copy of the first `rows` of black, or of white once it is solved.
    pub fn columns(&self, colour: Ts<Colour>, rows: Option<u32>) -> Option<Uint32Array> {
        const PIECE: u32 = 16_384;
        let queens = match from_js(colour) {
            Colour::Black => self.run().black(),
            Colour::White => self.run().white()?,
        };
        let rows = rows.map_or(queens.n, |rows| rows.min(queens.n));
        let copy = Uint32Array::new_with_length(rows);
        for first in (0..rows).step_by(PIECE as usize) {
            let end = rows.min(first + PIECE);
            let piece: Vec<u32> = (first..end).map(|row| queens.column(row)).collect();
            copy.subarray(first, end).copy_from(&piece);
        }
        Some(copy)
    }

    /// A copy of the solution, which outlasts the run.
    pub fn answer(&self) -> Result<Option<Answer>> {
        (self.run().status() == Status::Solved).then(|| Answer::of(self.run())).transpose()
    }

    /// The column of a row's black queen.
    pub fn column(&self, row: u32) -> Option<u32> {
        self.run().black().square(row).map(|square| square.column)
    }

    /// The black queen that is nearest to a point of the drawn board, among so many rows around it.
    pub fn nearest(&self, view: Ts<View>, x: f64, y: f64, rows: f64) -> Option<Ts<Square>> {
        let formulation = self.setup.problem.formulation;
        let View { x, y, .. } = View { x, y, span: 0.0 }.transposed_for(formulation);
        let queen =
            from_js(view).transposed_for(formulation).nearest(self.run().black(), (x, y), rows)?;
        Some(to_js(formulation.square(queen)))
    }

    /// The value of `start` for black as it stands, or after a row's queen has moved to a square.
    pub fn as_start(&self, moved_to: Option<Ts<Square>>) -> Option<String> {
        let board = self.black_board()?;
        let columns = match moved_to {
            Some(square) => board.after(board.move_to(from_js(square))?),
            None => board.columns().into(),
        };
        Some(Value::Columns(columns.into()).to_string())
    }

    /// Every move from the board that is being searched, unless it is too large or not yet full.
    pub fn neighbours(&self) -> Option<Ts<Neighbours>> {
        let board = self.run().full_board().filter(|board| board.n() <= LARGEST_BY_HAND)?;
        let forbidden = self.run().forbidden();
        let neighbour = |step| ScoredMove {
            hops: board.hops(step).collect(),
            cost: board.cost_after(step, &forbidden),
        };
        let dead_end = board.survey(&forbidden)?.dead_end(false).filter(|_| board.cost() > 0);
        Some(to_js(Neighbours {
            cost: board.cost(),
            moves: board.moves().map(neighbour).collect(),
            dead_end: dead_end.map(|dead_end| run::plateau::explored(dead_end, board, &forbidden)),
        }))
    }

    /// How one child of the latest generation was made.
    pub fn birth(&self) -> Option<Ts<Birth>> {
        self.run().last_step().and(self.run().details().birth).cloned().map(to_js)
    }

    /// The best boards, each with its chance to be a parent in the textbook's breeding.
    pub fn parents(&self, most: usize) -> Vec<Ts<Parent>> {
        let members = self.run().details().population;
        members.iter().take(most).map(|member| to_js(Parent::among(members, member))).collect()
    }

    /// The temperature that `heat` holds at a step, which may be past this run's end.
    pub fn held_at(&self, step: f64) -> Option<f64> {
        self.setup.method.heat.at(step as u64)
    }

    /// Takes the `heat` of these settings. It may have to go back to its start for that.
    pub fn set_heat(&mut self, entries: Ts<Entries>) -> Result<()> {
        let heat = settings::setup(&from_js(entries).0)?.method.heat;
        self.history.forget_after(self.setup.method.heat.parts_from(&heat));
        self.setup.method.heat = heat.clone();
        Ok(self.parts().0.set_heat(heat)?)
    }

    /// The value of `blocked` with one square blocked or freed.
    pub fn toggled(&self, row: u32, column: u32) -> String {
        let square = Square::new(row, column);
        let mut blocked = self.setup.problem.blocked.to_vec();
        match blocked.binary_search(&square) {
            Ok(index) => {
                blocked.remove(index);
            }
            Err(index) => blocked.insert(index, square),
        }
        Value::Squares(self.setup.problem.formulation.squares(&blocked).into()).to_string()
    }

    pub fn figure(&self, format: Ts<FigureFormat>, costs: bool) -> Result<String> {
        figure::write(self.run(), from_js(format), costs)
    }

    pub fn add_to(&self, strip: &mut Strip, caption: &str) -> Result<()> {
        strip.0.add(self.run(), caption)
    }

    /// Returns how to read the picture of a crowded view, which gets more exact with each call.
    pub fn paint(&mut self, canvas: Canvas, view: Ts<View>, look: Ts<Look>) -> Option<Ts<Scale>> {
        let view = from_js(view);
        self.count(view);
        canvas.paint(&of_run::scene(self.run(), view, from_js(look), self.census()));
        self.census().map(|census| to_js(census.scale(self.run().n())))
    }

    /// Paints a few squares around one queen, if the view is too wide to show any. Returns that queen's square.
    pub fn magnify(&self, canvas: Canvas, view: Ts<View>, look: Ts<Look>) -> Option<Ts<Square>> {
        let (queen, scene) = of_run::magnified(self.run(), from_js(view), from_js(look))?;
        canvas.paint(&scene);
        Some(to_js(queen))
    }

    /// Paints what `figure` writes. A board that is too large for that is painted whole, as on the page.
    pub fn paint_figure(&mut self, canvas: Canvas, costs: bool) -> Result<()> {
        let n = self.run().n();
        if n <= figure::LARGEST {
            return canvas.paint_figure(self.run(), costs);
        }
        let view = View::whole(n);
        self.count(view);
        while !self.is_painted_in_full() {
            self.count(view);
        }
        let mut scene = of_run::scene(self.run(), view, Look::default(), self.census());
        scene.pieces.retain(|piece| !piece.is_small());
        scene.marks.retain(|&(_, mark)| mark != Mark::Magnified);
        canvas.paint(&scene);
        Ok(())
    }

    /// Whether the latest picture has counted every queen.
    pub fn is_painted_in_full(&self) -> bool {
        self.census().is_none_or(Census::is_complete)
    }

    pub fn paint_population(&self, canvas: Canvas, most: usize, across: u32) {
        let members = self.run().details().population;
        canvas.paint_population(
            &members[..most.min(members.len())],
            across,
            self.setup.problem.formulation,
        );
    }
}
