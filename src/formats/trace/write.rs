//! Writes one of our own runs as a program would print it: a line for each step.

use std::fmt::Write;

use super::WITH_FORBIDDEN;
use crate::analysis::audit::LARGEST;
use crate::problem::{Colour, White};
use crate::run::{Run, Setup, Status, Stop};
use crate::text::{Result, message};

pub struct Tracer {
    pub run: Run,
    has_begun: bool,
}

impl Tracer {
    pub fn new(setup: &Setup) -> Result<Self> {
        if setup.problem.n > LARGEST {
            return Err(message!("error.run-large", n = setup.problem.n, max = LARGEST));
        }
        let run = Run::new(setup)?;
        if run.details().board.is_none() {
            return Err(message!("error.no-trace"));
        }
        Ok(Self { run, has_begun: false })
    }

    /// Takes one step or one restart, and adds its lines. False once the run has ended.
    pub fn write_next(&mut self, text: &mut String) -> bool {
        if self.run.status() != Status::Running {
            return false;
        }
        let problem = &self.run.setup().problem;
        if !self.has_begun && (problem.white == White::Search || !problem.blocked.is_empty()) {
            text.extend([WITH_FORBIDDEN, "\n"]);
        }
        let colour = self.run.searching();
        let mut step = self.run.steps();
        if self.run.setback().is_some() {
            self.run.try_again();
            text.push_str("restart\n");
        } else if self.has_begun {
            step += 1;
        } else {
            self.has_begun = true;
        }
        while self.run.advance_to(step, u32::MAX) == Stop::Budget {}
        if (colour, self.run.searching()) == (Colour::Black, Colour::White) {
            self.write_board(Colour::Black, 0, text);
            text.push_str("restart, for white\n");
        }
        self.write_board(self.run.searching(), self.run.solver().cost().unwrap_or(0), text);
        if self.run.status() == Status::OutOfSteps {
            text.push_str("out of steps\n");
        }
        true
    }

    fn write_board(&self, colour: Colour, cost: u64, text: &mut String) {
        let mut put =
            |part: std::fmt::Arguments| text.write_fmt(part).expect("a string takes any text");
        put(format_args!("step {}  cost {cost}", self.run.steps()));
        match self.run.temperature() {
            Some(heat) if heat > 0.0 && heat < 0.01 => put(format_args!("  T {heat:.2e}")),
            Some(heat) => put(format_args!("  T {heat:.4}")),
            None => {}
        }
        put(format_args!("  board"));
        let queens = self.run.colours()[usize::from(colour == Colour::White)];
        (0..queens.n).for_each(|row| put(format_args!(" {}", queens.column(row) + 1)));
        put(format_args!("\n"));
    }
}
