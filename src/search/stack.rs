//! A search that places safe queens one by one, and can take them back in the opposite order.

use super::choices::Choices;
use super::{Action, Context, Decision, Outcome, Recovery, Setback, Solver, Standing, Step, Work};
use crate::problem::{EMPTY, Forbidden, Square};

/// The queens on the board, in the order in which they came.
pub struct Stack<C> {
    choices: C,
    columns: Vec<u32>,
    rows: [u8; 64],
    depth: usize,
}

impl<C: Choices> Stack<C> {
    /// The next square to try, beside the queens that are there. It is not offered again.
    pub fn next_safe_square(&mut self) -> Option<Square> {
        self.choices.take(self.depth)
    }

    pub fn place(&mut self, square: Square) {
        self.columns[square.row as usize] = square.column;
        self.rows[self.depth] = square.row as u8;
        self.depth += 1;
    }

    pub fn take_back(&mut self) {
        self.depth -= 1;
        self.columns[usize::from(self.rows[self.depth])] = EMPTY;
    }

    pub fn is_empty(&self) -> bool {
        self.depth == 0
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    New,
    Placing,
    /// The full board collided or had no white, so the next step goes on to another.
    PassingOver,
    Exhausted,
}

struct StackSearch<C, F> {
    stack: Stack<C>,
    place_next: F,
    phase: Phase,
    /// How many queens there were before the latest step.
    depth_before: usize,
}

/// `place_next` takes one step, or returns false if there is none left.
pub fn solver<C: Choices + 'static>(
    choices: C,
    n: u32,
    place_next: impl Fn(&mut Stack<C>) -> bool + 'static,
) -> Box<dyn Solver> {
    let stack = Stack { choices, columns: vec![EMPTY; n as usize], rows: [0; 64], depth: 0 };
    Box::new(StackSearch { stack, place_next, phase: Phase::New, depth_before: 0 })
}

impl<C: Choices, F: Fn(&mut Stack<C>) -> bool> Solver for StackSearch<C, F> {
    fn prepare(&mut self, cx: &mut Context) -> Standing {
        let n = self.stack.columns.len();
        match self.phase {
            Phase::New => {
                self.stack.choices.reset(&cx.forbidden.open_squares(n as u32));
                self.phase = Phase::Placing;
                Standing::Busy
            }
            Phase::Placing if self.stack.depth == n => Standing::Over(Outcome::Solved),
            Phase::Placing | Phase::PassingOver => Standing::Ready,
            Phase::Exhausted => Standing::Over(Outcome::Exhausted),
        }
    }

    #[inline(always)]
    fn step(&mut self, cx: &mut Context) -> Work {
        self.depth_before = self.stack.depth + usize::from(self.phase == Phase::PassingOver);
        if !(self.place_next)(&mut self.stack) {
            self.phase = Phase::Exhausted;
            return Work::UNFINISHED;
        }
        self.phase = Phase::Placing;
        cx.evaluated(1, 1);
        Work::placements(1)
    }

    fn can_step(&self) -> bool {
        (0..=self.stack.depth).any(|depth| self.stack.choices.any(depth))
    }

    fn start_over(&mut self) {
        self.stack.columns.fill(EMPTY);
        self.stack.depth = 0;
        self.phase = Phase::New;
    }

    fn retry(&mut self, _: Setback, _: &mut Context) -> Recovery {
        self.stack.take_back();
        self.phase = Phase::PassingOver;
        Recovery::NextSolution
    }

    fn last_step(&self, _: &Forbidden) -> Option<Step> {
        let Stack { choices, columns, rows, depth } = &self.stack;
        let level = depth.checked_sub(1)?;
        let square = Square::new(rows[level].into(), columns[usize::from(rows[level])]);
        let decision = match (self.depth_before - level) as u32 {
            0 => choices.reason(level),
            undone => Decision::TakeBack { undone, dead_end: self.depth_before < columns.len() },
        };
        Some(Step::new(Action::Place { square }, decision))
    }

    fn columns(&self) -> &[u32] {
        &self.stack.columns
    }
}
