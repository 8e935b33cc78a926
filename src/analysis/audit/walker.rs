//! One right run, which keeps step with the lines of a printed one.
//!
//! The solvers cannot do this: it has the program's own measure of cost, reach and temperatures.

use std::collections::VecDeque;

use super::measure::Recounter;
use super::program::{Pace, Program, Rule, Way};
use super::{Change, Intent};
use crate::board::MoveKind;
use crate::search::metropolis::exp;
use crate::work::Dice;

/// The work of scoring a neighbour, where drawing a queen or a square is 1.
const SCORING: usize = 8;

/// The queen of `row` goes to `column`. In a swap, that of `other` takes its place.
#[derive(Clone, Copy)]
struct Move {
    row: usize,
    column: u16,
    other: Option<usize>,
}

pub struct Walker<'a> {
    program: &'a Program<'a>,
    way: Way,
    dice: Dice,
    board: Recounter,
    cost: i32,
    has_stopped: bool,
    /// The squares that tabu search may not go back to, the latest first.
    tabu: VecDeque<(usize, u16)>,
    pub work: usize,
    /// For each row, how often its queen has moved.
    pub moves: Vec<u32>,
    pub has_solved: bool,
}

impl Way {
    /// About the work of one step.
    pub fn work(&self, n: usize) -> usize {
        match self.rule {
            Rule::RandomNeighbour => SCORING,
            Rule::MinConflicts => SCORING * n,
            Rule::Steepest | Rule::Tabu => SCORING * n * n,
        }
    }
}

impl<'a> Walker<'a> {
    pub fn new(program: &'a Program, way: Way, seed: usize) -> Self {
        let n = program.trace.n;
        Self {
            program,
            way,
            dice: Dice::new(seed as u64),
            board: Recounter::new(n),
            cost: 0,
            has_stopped: false,
            tabu: VecDeque::new(),
            work: 0,
            moves: vec![0; n],
            has_solved: false,
        }
    }

    pub fn columns(&self) -> &[u16] {
        self.board.columns()
    }

    pub fn pairs(&self) -> i32 {
        self.board.pairs()
    }

    /// Begins a try on a printed board.
    pub fn start_at(&mut self, at: usize) {
        self.board.set(self.program.trace.board(at));
        self.work += 2 * self.program.trace.n;
        self.has_stopped = false;
        self.tabu.clear();
        self.arrive();
    }

    /// Does what the program did between a board and the one before it. It breaks off once its
    /// work has passed `most_work`.
    pub fn follow(&mut self, at: usize, most_work: usize) {
        let Program { changes, temperatures, pace, .. } = self.program;
        if changes[at] == Change::Start {
            return self.start_at(at);
        }
        let steps = self.program.steps_to(at);
        let heat = |at: usize| if self.way.is_heated { temperatures[at].value.into() } else { 0.0 };
        let [before, after]: [f64; 2] = [at - 1, at].map(heat);
        for step in 1..=steps {
            if self.has_stopped || self.work > most_work {
                return;
            }
            let share = if *pace == Pace::Steps { step as f64 / steps as f64 } else { 1.0 };
            let has_moved = self.step(before + share * (after - before));
            if *pace == Pace::Moves {
                self.has_stopped |= !has_moved && step == steps;
                if has_moved {
                    return;
                }
            }
        }
    }

    /// Whether it has made a move.
    fn step(&mut self, temperature: f64) -> bool {
        let rows = 0..self.program.trace.n;
        let chosen = match self.way.rule {
            Rule::RandomNeighbour => self.random_move().filter(|&it| self.takes(it, temperature)),
            Rule::MinConflicts => {
                let row = self.random_row();
                self.best_move(row..row + 1, Some(self.cost))
            }
            Rule::Steepest => self.best_move(rows, None).filter(|&it| self.takes(it, 0.0)),
            Rule::Tabu => self.best_move(rows, None),
        };
        match chosen {
            Some(chosen) => self.make(chosen),
            None => self.has_stopped = matches!(self.way.rule, Rule::Steepest | Rule::Tabu),
        }
        chosen.is_some()
    }

    fn takes(&mut self, step: Move, temperature: f64) -> bool {
        match self.cost_after(step) - self.cost {
            ..0 => true,
            0 => self.way.goes_sideways,
            delta => {
                temperature > 0.0 && exp(-f64::from(delta) / temperature).exceeds(self.dice.unit())
            }
        }
    }

    fn draw(&mut self, bound: usize) -> usize {
        self.work += 1;
        self.dice.below(bound as u32) as usize
    }

    fn random_row(&mut self) -> usize {
        let must_be_attacked = self.way.picks_attacked && self.cost > 0;
        loop {
            let row = self.draw(self.program.trace.n);
            if !must_be_attacked || self.board.is_attacked(row) {
                return row;
            }
        }
    }

    /// None if it draws the queen's own square, as many programs can.
    fn random_move(&mut self) -> Option<Move> {
        let row = self.random_row();
        loop {
            let target = self.draw(self.program.trace.n);
            let step = self.move_to(row, target);
            if step.column == self.columns()[row] {
                return None;
            }
            if self.is_in_reach(step) {
                return Some(step);
            }
        }
    }

    /// Ties are broken at random. With `staying`, the board as it is takes part, at that cost.
    fn best_move(&mut self, rows: std::ops::Range<usize>, staying: Option<i32>) -> Option<Move> {
        let mut best = None;
        let mut lowest = staying.unwrap_or(i32::MAX);
        let mut ties = 1;
        for row in rows {
            for target in 0..self.program.trace.n {
                self.work += 1;
                let step = self.move_to(row, target);
                let is_tabu = self.tabu.contains(&(row, step.column));
                if step.column == self.columns()[row] || !self.is_in_reach(step) || is_tabu {
                    continue;
                }
                let cost = self.cost_after(step);
                if cost < lowest {
                    lowest = cost;
                    ties = 0;
                }
                if cost == lowest {
                    ties += 1;
                    if self.draw(ties) == 0 {
                        best = Some(step);
                    }
                }
            }
        }
        best
    }

    /// The target is a column to shift to, or a row to swap with.
    fn move_to(&self, row: usize, target: usize) -> Move {
        match self.way.moves {
            MoveKind::Shift => Move { row, column: target as u16, other: None },
            MoveKind::Swap => Move { row, column: self.columns()[target], other: Some(target) },
        }
    }

    fn is_in_reach(&self, Move { row, column, other }: Move) -> bool {
        let rows = other.map_or(0, |other| other.abs_diff(row));
        let Program { trace, reach, .. } = self.program;
        // If the program may count from 0, our last column may not be on its board.
        let is_on_board = !trace.is_base_open || usize::from(column) + 1 < trace.n;
        is_on_board && reach.allows(trace.n, rows, column.abs_diff(self.columns()[row]))
    }

    /// Returns the move that takes it back.
    fn apply(&mut self, step: Move) -> Move {
        let from = self.columns()[step.row];
        self.board.shift(step.row, step.column);
        if let Some(other) = step.other {
            self.board.shift(other, from);
        }
        Move { column: from, ..step }
    }

    fn cost_after(&mut self, step: Move) -> i32 {
        self.work += SCORING;
        let back = self.apply(step);
        let cost = self.way.measure.cost(&self.board.tally());
        self.apply(back);
        cost
    }

    fn make(&mut self, step: Move) {
        /// A printed run does not show its tenure.
        const TABU_SQUARES: usize = 8;
        for row in [Some(step.row), step.other].into_iter().flatten() {
            self.moves[row] += 1;
            if self.way.rule == Rule::Tabu {
                self.tabu.push_front((row, self.columns()[row]));
                self.tabu.truncate(TABU_SQUARES);
            }
        }
        self.apply(step);
        self.arrive();
    }

    /// Annealing goes on past a solution, because the printed run may not have met one.
    fn arrive(&mut self) {
        self.cost = self.way.measure.cost(&self.board.tally());
        self.has_solved |= self.cost == 0;
        self.has_stopped |= self.cost == 0 && self.program.intent != Intent::Annealing;
    }
}
