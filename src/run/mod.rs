//! One run: a problem, a method and a seed go in, and typed facts come out. It drives a solver in
//! slices, gets the white queens, and decides how things end.

mod facts;
mod heat;
mod history;
pub mod plateau;
mod replay;
mod report;

pub use facts::{Ending, Event, Impossibility, Snapshot, State, Status};
pub use heat::{HeldHeat, Hold, MOST_HOLDS};
pub use history::{History, Sample};
pub use replay::Recording;

use std::cell::OnceCell;

use crate::board::DeadEnd;
use crate::problem::{Checker, Colour, Forbidden, Problem, Queens, White, half_turn_collision};
use crate::search::{Decision, Driver, Outcome, Setback, Solver, Step};
use crate::solvers::Algorithm;
use crate::work::OutOfMemory;
use facts::Journal;

/// How often white may get stuck before black is taken to have no partner.
const TRIES_FOR_WHITE: u32 = 10;

const ROWS_AT_A_TIME: u32 = 4096;

/// How to search, and when to give up.
#[derive(Clone)]
pub struct Method {
    pub algorithm: Algorithm,
    /// `None` for no limit.
    pub restarts: Option<u64>,
    pub max_steps: u64,
    pub heat: HeldHeat,
}

/// All that decides a run.
#[derive(Clone)]
pub struct Setup {
    pub problem: Problem,
    pub method: Method,
    pub seed: u64,
}

impl Setup {
    /// About how much memory a checked run takes, in bytes.
    pub fn memory(&self) -> u64 {
        let searches = if self.problem.white == White::Search { 2 } else { 1 };
        let bytes_a_row = self.method.algorithm.limits(self.problem.n).bytes_a_row;
        let n = u64::from(self.problem.n);
        n * u64::from(bytes_a_row) * searches + n * 5 / 8
    }
}

/// Why a slice ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Budget,
    Step,
    /// The half turn has just collided. The board is still there to be looked at.
    Collision,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Searching,
    /// Looking for a half-turn collision, from this row on.
    Turning(u32),
    Checking,
    /// About to try again. The restart waits for the next step, so that the stuck board can be shown.
    Retrying(Setback),
}

pub struct Run {
    setup: Setup,
    driver: Driver,
    black: Box<dyn Solver>,
    /// The second search, for `white=search`.
    white: Option<Box<dyn Solver>>,
    searching: Colour,
    white_tries: u32,
    checker: Option<Checker>,
    phase: Phase,
    status: Status,
    /// Whose solver took the latest step, while it still has the board that the step left.
    stepped: Option<Colour>,
    journal: Journal,
    /// The step at which the held temperature is next due to change.
    next_hold: Option<u64>,
    last_dead_end: OnceCell<Option<DeadEnd>>,
}

impl Run {
    /// A run that is solved only once the checker agrees.
    pub fn new(setup: &Setup) -> Result<Self, OutOfMemory> {
        Ok(Self { checker: Some(Checker::new(setup.problem.n)?), ..Self::unchecked(setup)? })
    }

    /// A run whose solution is not checked, for timing the search alone.
    pub fn unchecked(setup: &Setup) -> Result<Self, OutOfMemory> {
        let solver = || setup.method.algorithm.solver(setup.problem.n);
        let mut white = (setup.problem.white == White::Search).then(solver).transpose()?;
        // A board that the user gave is for black's first try alone.
        if let Some(white) = &mut white {
            white.start_over();
        }
        let possible = Impossibility::at_a_glance(&setup.problem).is_none();
        Ok(Self {
            setup: setup.clone(),
            driver: Driver::new(setup.seed),
            black: solver()?,
            white,
            searching: Colour::Black,
            white_tries: 0,
            checker: None,
            phase: Phase::Searching,
            status: if possible { Status::Running } else { Status::Impossible },
            stepped: None,
            journal: Journal::default(),
            next_hold: setup.method.heat.0.first().map(|hold| hold.step),
            last_dead_end: OnceCell::new(),
        })
    }

    /// Does about `units` of work.
    pub fn advance(&mut self, units: u32) -> Status {
        self.driver.budget.grant(units);
        while self.proceed(u64::MAX) == Stop::Collision {}
        self.status
    }

    /// Does about `units` of work, but stops after `step`, and at a collision.
    pub fn advance_to(&mut self, step: u64, units: u32) -> Stop {
        self.driver.budget.grant(units);
        self.proceed(step)
    }

    /// Does about `units` of work towards the first step past `after` that goes uphill, takes a queen
    /// back, meets a setback or ends the run. Returns that step once it is there.
    pub fn next_event(&mut self, after: u64, units: u32) -> Option<u64> {
        self.driver.budget.grant(units);
        loop {
            let steps = self.steps();
            let uphill = self.driver.counters().uphill;
            // A step is looked at once all that follows from it is done.
            let stop = match self.proceed(steps) {
                Stop::Step => self.proceed(after.max(steps + 1)),
                stop => stop,
            };
            let takes_back = || {
                matches!(
                    self.last_step(),
                    Some((_, Step { decision: Decision::TakeBack { .. }, .. }))
                )
            };
            let is_event = self.setback().is_some()
                || (stop == Stop::Step && takes_back())
                || self.driver.counters().uphill > uphill;
            if stop == Stop::End || (is_event && self.steps() > after) {
                return Some(self.steps());
            }
            if stop == Stop::Budget {
                return None;
            }
        }
    }

    /// Goes on past the setback that it is looking at, which otherwise waits for the next step.
    pub fn try_again(&mut self) {
        if let (Status::Running, Phase::Retrying(setback)) = (self.status, self.phase) {
            self.retry(setback);
        }
    }

    fn proceed(&mut self, step: u64) -> Stop {
        let stop_at = step.min(self.setup.method.max_steps);
        while self.status == Status::Running {
            if !self.driver.budget.is_left() {
                return Stop::Budget;
            }
            let stop = match self.phase {
                Phase::Searching => self.search(stop_at),
                Phase::Turning(row) => self.turn(row),
                Phase::Checking => {
                    self.check();
                    None
                }
                Phase::Retrying(_) if self.steps() >= stop_at => Some(Stop::Step),
                Phase::Retrying(setback) => {
                    self.retry(setback);
                    None
                }
            };
            match stop {
                Some(Stop::Step) if self.steps() == self.setup.method.max_steps => self.run_out(),
                Some(stop) if self.status == Status::Running => return stop,
                _ => {}
            }
        }
        Stop::End
    }

    /// A search that goes on past solutions is judged by its last board.
    fn run_out(&mut self) {
        if self.phase == Phase::Searching && self.solver().cost() == Some(0) {
            self.colour_solved();
        } else {
            self.status = Status::OutOfSteps;
        }
    }

    /// The driver, the solver of the colour being searched, and the squares that it may not use.
    fn parts(&mut self) -> (&mut Driver, &mut dyn Solver, Forbidden<'_>) {
        let (solver, black) = match (&mut self.white, self.searching) {
            (Some(white), Colour::White) => (white, self.black.columns()),
            _ => (&mut self.black, &[][..]),
        };
        (&mut self.driver, &mut **solver, self.setup.problem.forbidden(black))
    }

    fn search(&mut self, stop_at: u64) -> Option<Stop> {
        let before = self.steps();
        let next_hold = self.next_hold.unwrap_or(u64::MAX);
        let (driver, solver, forbidden) = self.parts();
        let mut outcome = driver.drive(solver, forbidden, stop_at.min(next_hold));
        if self.steps() >= next_hold && outcome != Outcome::Paused {
            self.hold();
            // It has halted only for the hold, and a held run does not freeze. So it goes on.
            if matches!(outcome, Outcome::Halted | Outcome::Stuck(Setback::Frozen)) {
                outcome = Outcome::Paused;
            }
        }
        if self.steps() > before {
            self.stepped = Some(self.searching);
        }
        match (outcome, self.searching) {
            (Outcome::Paused, _) => {}
            (Outcome::Halted, _) => return Some(Stop::Step),
            (Outcome::Solved, _) => self.colour_solved(),
            (Outcome::Exhausted, Colour::Black) => self.status = Status::Impossible,
            (Outcome::Exhausted, Colour::White) => self.set_back(Setback::NoPartner),
            (Outcome::Stuck(_), Colour::White) if self.white_tries + 1 == TRIES_FOR_WHITE => {
                self.set_back(Setback::NoPartner);
            }
            (Outcome::Stuck(setback), _) => self.set_back(setback),
        }
        None
    }

    /// Gives both colours' solvers the temperature that is due.
    fn hold(&mut self) {
        let heat = &self.setup.method.heat;
        let steps = self.steps();
        self.next_hold = heat.next_after(steps);
        if let Some(temperature) = heat.at(steps) {
            std::iter::once(&mut self.black)
                .chain(&mut self.white)
                .for_each(|solver| solver.hold(temperature));
        }
    }

    /// Becomes the run that has these temperatures held. If it is already past the place where that
    /// makes a difference, it goes back to its start.
    pub fn set_heat(&mut self, heat: HeldHeat) -> Result<(), OutOfMemory> {
        let parting = self.setup.method.heat.parts_from(&heat);
        let steps = self.steps();
        let is_between_steps = self.status == Status::Running
            && self.phase == Phase::Searching
            && self.journal.after(steps).next().is_none();
        let goes_on = parting > steps
            || (parting == steps
                && is_between_steps
                && heat.0.iter().any(|hold| hold.step == steps));
        self.setup.method.heat = heat;
        if goes_on {
            self.next_hold = self.next_hold.into_iter().chain([parting]).min();
        } else {
            *self = Self::new(&self.setup)?;
        }
        Ok(())
    }

    fn colour_solved(&mut self) {
        match (self.setup.problem.white, self.searching) {
            (White::Search, Colour::Black) => {
                self.searching = Colour::White;
                self.white_tries = 0;
                self.journal.note(self.steps(), Event::WhiteBegins);
                self.driver.forget_best();
            }
            (White::Symmetry, _) if self.n() % 2 == 1 => self.phase = Phase::Turning(0),
            _ => self.phase = Phase::Checking,
        }
    }

    /// Looks for a half-turn collision. Apart from the centre, a collision has a queen in each half of
    /// the board, so it is enough to look at the upper half.
    fn turn(&mut self, row: u32) -> Option<Stop> {
        let columns = self.black.columns();
        let rows = self.n() / 2;
        let end = rows.min(row + ROWS_AT_A_TIME);
        self.driver.budget.spend(u64::from(end - row).div_ceil(8));
        let centre = half_turn_collision(columns, rows..rows + 1);
        if let Some(square) = centre.or_else(|| half_turn_collision(columns, row..end)) {
            self.set_back(Setback::Collision { square, opposite: square.opposite(self.n()) });
            return Some(Stop::Collision);
        }
        self.phase = if end == rows { Phase::Checking } else { Phase::Turning(end) };
        None
    }

    fn check(&mut self) {
        if let Some(checker) = &mut self.checker {
            let problem = &self.setup.problem;
            let colours = colours(problem, &*self.black, self.white.as_deref());
            let verdict = checker.check(&colours, &problem.blocked, &mut self.driver.budget);
            let Some(valid) = verdict else { return };
            assert!(valid, "a solver took a wrong board for a solution");
        }
        self.status = Status::Solved;
    }

    fn set_back(&mut self, setback: Setback) {
        self.journal.note(self.steps(), Event::Setback { setback });
        self.phase = Phase::Retrying(setback);
        if Some(self.driver.counters().restarts) == self.setup.method.restarts {
            self.status = Status::Stuck;
        }
    }

    fn retry(&mut self, setback: Setback) {
        self.white_tries += 1;
        if let (Setback::NoPartner, Some(white)) = (setback, &mut self.white) {
            white.start_over();
            self.searching = Colour::Black;
        }
        if matches!(setback, Setback::Collision { .. } | Setback::NoPartner) {
            self.driver.forget_best();
        }
        let (driver, solver, forbidden) = self.parts();
        let recovery = driver.retry(solver, setback, forbidden);
        let temperature = solver.temperature();
        self.journal.note(self.steps(), Event::Recovery { recovery, temperature });
        self.phase = Phase::Searching;
        self.stepped = None;
    }
}

fn colours<'a>(
    problem: &Problem,
    black: &'a dyn Solver,
    white: Option<&'a dyn Solver>,
) -> Vec<Queens<'a>> {
    let black = Queens::new(problem.n, black.columns());
    match (problem.white, white) {
        (White::None, _) => vec![black],
        (_, Some(white)) => vec![black, Queens::new(problem.n, white.columns())],
        (_, None) => vec![black, black.image()],
    }
}
