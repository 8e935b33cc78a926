//! Plays back the boards of somebody else's run, as if a solver were finding them.

use std::rc::Rc;

use super::{History, Run, Sample, Setup};
use crate::board::{Board, Hop, MoveKind, is_permutation};
use crate::problem::{Forbidden, Square};
use crate::search::{Action, Context, Decision, Details, Outcome, Solver, Standing, Step, Work};
use crate::work::{Budget, OutOfMemory};

/// At least one board. Each after the first is one step.
pub struct Recording {
    pub moves: MoveKind,
    /// The columns of one board after another.
    pub columns: Vec<u16>,
    /// One for each board: NaN where there is none.
    pub temperatures: Vec<f32>,
}

impl Recording {
    fn columns_of(&self, index: usize) -> &[u16] {
        let n = self.columns.len() / self.temperatures.len();
        &self.columns[index * n..][..n]
    }

    fn board(&self, index: usize) -> impl Iterator<Item = u32> {
        self.columns_of(index).iter().map(|&column| column.into())
    }

    fn temperature(&self, index: usize) -> Option<f64> {
        Some(f64::from(self.temperatures[index])).filter(|it| !it.is_nan())
    }

    pub fn history(&self) -> Result<History, OutOfMemory> {
        let mut board = Board::new(self.board(0).count() as u32, MoveKind::Shift)?;
        Ok(History::known(self.temperatures.len() as u64 - 1, |step| {
            let columns: Vec<_> = self.board(step as usize).collect();
            board.set(&columns, &Forbidden::default(), &mut Budget::default());
            Sample {
                step,
                evaluations: 0,
                pairs: board.pairs(),
                temperature: self.temperature(step as usize),
            }
        }))
    }
}

impl Run {
    /// A run that plays a recording. It uses the setup's problem, and not its method or seed.
    pub fn replay(setup: &Setup, recording: Rc<Recording>) -> Result<Self, OutOfMemory> {
        let mut run = Self::new(setup)?;
        let n = setup.problem.n;
        run.setup.method.max_steps = recording.temperatures.len() as u64 - 1;
        let boards = [Board::new(n, recording.moves)?, Board::new(n, MoveKind::Shift)?];
        run.black = Box::new(Replayer { recording, boards, shown: 0, at: 0, before: None });
        Ok(run)
    }
}

struct Replayer {
    recording: Rc<Recording>,
    /// A board for swaps does not count the queens in each column. So printed boards that have two
    /// queens in a column are shown on the second board, which is one for shifts.
    boards: [Board; 2],
    shown: usize,
    at: usize,
    /// The cost before the latest step.
    before: Option<u64>,
}

impl Replayer {
    fn lay_out(&mut self, cx: &mut Context) {
        let columns: Vec<_> = self.recording.board(self.at).collect();
        self.shown = usize::from(!is_permutation(self.recording.columns_of(self.at)));
        self.boards[self.shown].set(&columns, &cx.forbidden, &mut cx.budget);
    }
}

impl Solver for Replayer {
    fn prepare(&mut self, cx: &mut Context) -> Standing {
        if !self.boards[self.shown].is_full() {
            self.lay_out(cx);
        }
        let is_last = self.at + 1 == self.recording.temperatures.len();
        if is_last && self.pairs() == 0 { Standing::Over(Outcome::Solved) } else { Standing::Ready }
    }

    fn step(&mut self, cx: &mut Context) -> Work {
        let before = self.pairs();
        self.at += 1;
        self.before = Some(before);
        let made = !self.recording.board(self.at).eq(self.columns().iter().copied());
        cx.budget.spend(1 + self.columns().len() as u64 / 8);
        if made {
            self.lay_out(cx);
        }
        Work::step(made, self.pairs() as i64 - before as i64)
    }

    fn start_over(&mut self) {
        unreachable!("a replay has no setback")
    }

    fn last_step(&self, _: &Forbidden) -> Option<Step> {
        let before = self.before?;
        let hop =
            |(row, (from, to))| Hop { from: Square::new(row, from), to: Square::new(row, to) };
        let rows = (0..).zip(self.recording.board(self.at - 1).zip(self.recording.board(self.at)));
        let hops: Vec<_> = rows.map(hop).filter(|hop| hop.from != hop.to).collect();
        let action = match hops.len() {
            0 => Action::Stay,
            _ => Action::Move { hops, before, after: self.pairs(), made: true },
        };
        Some(Step::new(action, Decision::Recorded))
    }

    fn columns(&self) -> &[u32] {
        self.boards[self.shown].columns()
    }

    fn pairs(&self) -> u64 {
        self.boards[self.shown].pairs()
    }

    fn temperature(&self) -> Option<f64> {
        self.recording.temperature(self.at)
    }

    fn details(&self, _: &Forbidden) -> Details<'_> {
        Details { board: Some(&self.boards[self.shown]), ..Details::default() }
    }

    fn cost(&self) -> Option<u64> {
        self.boards[self.shown].is_full().then(|| self.pairs())
    }
}
