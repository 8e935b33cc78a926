//! One run: it drives a solver in slices, gets the white queens, and decides how things end.

use serde::Serialize;

use crate::checker::Checker;
use crate::context::Context;
use crate::forbidden::Forbidden;
use crate::message::{Message, Result, message};
use crate::queens::{Colour, Queens, half_turn_collision};
use crate::settings::{Settings, White};
use crate::solvers::{Outcome, Setback, Solver};
use crate::step::Step;

/// How often white may get stuck before black is taken to have no partner.
const TRIES_FOR_WHITE: u32 = 10;

const ROWS_AT_A_TIME: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Running,
    Solved,
    Stuck,
    OutOfSteps,
    Impossible,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    pub status: Status,
    pub n: u32,
    /// As text, because JavaScript's numbers would round it.
    pub seed: String,
    pub steps: u64,
    pub evaluations: u64,
    pub accepted: u64,
    pub uphill: u64,
    pub restarts: u64,
    pub conflicts: u64,
    pub temperature: Option<f64>,
}

/// Why a slice ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Budget,
    Step,
    /// The half turn has just collided. The board is still there to be looked at.
    Collision,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Searching,
    /// Looking for a half-turn collision, from this row on.
    Turning(u32),
    Checking,
    /// About to try again. That belongs to the next step, so this one shows what went wrong.
    Retrying(Setback),
}

pub struct Run {
    settings: Settings,
    cx: Context<'static>,
    black: Box<dyn Solver>,
    /// The second search, for `white=search`.
    white: Option<Box<dyn Solver>>,
    searching: Colour,
    white_tries: u32,
    checker: Option<Checker>,
    phase: Phase,
    status: Status,
    /// The latest setback, with the step that it followed.
    setback: Option<(u64, Setback)>,
}

impl Run {
    /// A run that is solved only once the checker agrees.
    pub fn new(settings: &Settings) -> Result<Self> {
        Ok(Self { checker: Some(Checker::new(settings.n)?), ..Self::unchecked(settings)? })
    }

    /// A run that takes the solver's word, for timing the search alone.
    pub fn unchecked(settings: &Settings) -> Result<Self> {
        let build = settings.algorithm.build;
        let white = (settings.white == White::Search).then(|| {
            build(&Settings {
                start: settings.start.for_later_tries(settings.moves),
                ..settings.clone()
            })
        });
        Ok(Self {
            settings: settings.clone(),
            cx: Context::new(settings.seed),
            black: build(settings)?,
            white: white.transpose()?,
            searching: Colour::Black,
            white_tries: 0,
            checker: None,
            phase: Phase::Searching,
            status: if too_small(settings).is_some() {
                Status::Impossible
            } else {
                Status::Running
            },
            setback: None,
        })
    }

    /// Does about `units` of work.
    pub fn advance(&mut self, units: u32) -> Status {
        self.cx.grant(units);
        while self.proceed(u64::MAX) == Stop::Collision {}
        self.status
    }

    /// Does about `units` of work, but stops after `step`, which it explains, and at a collision.
    pub fn advance_to(&mut self, step: u64, units: u32) -> Stop {
        self.cx.grant(units);
        self.proceed(step)
    }

    fn proceed(&mut self, step: u64) -> Stop {
        self.cx.stop_at = step.min(self.settings.max_steps);
        while self.status == Status::Running {
            if !self.cx.has_budget() {
                return Stop::Budget;
            }
            let stop = match self.phase {
                Phase::Searching => self.search(),
                Phase::Turning(row) => self.turn(row),
                Phase::Checking => self.check(),
                Phase::Retrying(setback) => self.retry(setback),
            };
            match stop {
                Some(Stop::Step) if self.steps() == self.settings.max_steps => {
                    self.status = Status::OutOfSteps;
                }
                Some(stop) if self.status == Status::Running => return stop,
                _ => {}
            }
        }
        Stop::End
    }

    fn search(&mut self) -> Option<Stop> {
        let (solver, black) = match (&mut self.white, self.searching) {
            (Some(white), Colour::White) => (white, self.black.columns()),
            _ => (&mut self.black, &[][..]),
        };
        let forbidden = Forbidden { blocked: &self.settings.blocked, black };
        match (self.cx.forbidding(forbidden, |cx| solver.search(cx)), self.searching) {
            (Outcome::Paused, _) => {}
            (Outcome::Halted, _) => return Some(Stop::Step),
            (Outcome::Solved, _) => self.colour_solved(),
            (Outcome::Exhausted, Colour::Black) => self.status = Status::Impossible,
            (Outcome::Exhausted, Colour::White) => self.suffer(Setback::NoPartner),
            (Outcome::Stuck, Colour::White) if self.white_tries + 1 == TRIES_FOR_WHITE => {
                self.suffer(Setback::NoPartner);
            }
            (Outcome::Stuck, _) => self.suffer(Setback::Stuck),
        }
        None
    }

    fn colour_solved(&mut self) {
        match (self.settings.white, self.searching) {
            (White::Search, Colour::Black) => {
                (self.searching, self.white_tries) = (Colour::White, 0)
            }
            (White::Symmetry, _) if self.settings.n % 2 == 1 => self.phase = Phase::Turning(0),
            _ => self.phase = Phase::Checking,
        }
    }

    /// But for the centre, collisions come in opposite pairs, so the upper half shows them all.
    fn turn(&mut self, row: u32) -> Option<Stop> {
        let (columns, rows) = (self.black.columns(), self.settings.n / 2);
        let end = rows.min(row + ROWS_AT_A_TIME);
        self.cx.spend(u64::from(end - row).div_ceil(8));
        let centre = half_turn_collision(columns, rows..rows + 1);
        if let Some(square) = centre.or_else(|| half_turn_collision(columns, row..end)) {
            self.suffer(Setback::Collision(square));
            return Some(Stop::Collision);
        }
        self.phase = if end == rows { Phase::Checking } else { Phase::Turning(end) };
        None
    }

    fn check(&mut self) -> Option<Stop> {
        let Some(checker) = &mut self.checker else {
            self.status = Status::Solved;
            return None;
        };
        let colours = colours(&self.settings, &*self.black, self.white.as_deref());
        let valid = checker.check(&colours, &self.settings.blocked, &mut self.cx)?;
        assert!(valid, "a solver took a wrong board for a solution");
        self.status = Status::Solved;
        None
    }

    fn suffer(&mut self, setback: Setback) {
        self.setback = Some((self.steps(), setback));
        self.phase = Phase::Retrying(setback);
        if self.cx.counters.restarts == self.settings.restarts {
            self.status = Status::Stuck;
        }
    }

    fn retry(&mut self, setback: Setback) -> Option<Stop> {
        if self.cx.steps_left() == 0 {
            return Some(Stop::Step);
        }
        self.cx.counters.restarts += 1;
        self.cx.spend(1);
        self.phase = Phase::Searching;
        match (&mut self.white, self.searching, setback) {
            (Some(white), Colour::White, Setback::Stuck) => {
                self.white_tries += 1;
                white.retry(setback, &mut self.cx);
            }
            (Some(white), Colour::White, _) => {
                white.retry(Setback::NewBlack, &mut self.cx);
                self.black.retry(setback, &mut self.cx);
                self.searching = Colour::Black;
            }
            _ => self.black.retry(setback, &mut self.cx),
        }
        None
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn steps(&self) -> u64 {
        self.cx.counters.steps
    }

    pub fn evaluations(&self) -> u64 {
        self.cx.counters.evaluations
    }

    pub fn state(&self) -> State {
        let counters = self.cx.counters;
        State {
            status: self.status,
            n: self.settings.n,
            seed: self.settings.seed.to_string(),
            steps: counters.steps,
            evaluations: counters.evaluations,
            accepted: counters.accepted,
            uphill: counters.uphill,
            restarts: counters.restarts,
            conflicts: self.solver().conflicts(),
            temperature: self.solver().temperature(),
        }
    }

    /// The colour being searched.
    pub fn searching(&self) -> Colour {
        self.searching
    }

    /// The solver of the colour being searched.
    pub fn solver(&self) -> &dyn Solver {
        match (&self.white, self.searching) {
            (Some(white), Colour::White) => &**white,
            _ => &*self.black,
        }
    }

    /// The squares that the colour being searched may not use.
    pub fn forbidden(&self) -> Forbidden<'_> {
        let black = if self.searching == Colour::White { self.black.columns() } else { &[] };
        Forbidden { blocked: &self.settings.blocked, black }
    }

    /// Black as it stands, and white as it stands unless `white=none`.
    pub fn colours(&self) -> Vec<Queens<'_>> {
        colours(&self.settings, &*self.black, self.white.as_deref())
    }

    pub fn black(&self) -> Queens<'_> {
        self.colours()[0]
    }

    /// White, once the board is solved.
    pub fn white(&self) -> Option<Queens<'_>> {
        self.colours().get(1).copied().filter(|_| self.status == Status::Solved)
    }

    /// The step just taken, if `advance_to` stopped for it.
    pub fn last_step(&self) -> Option<&Step> {
        let (number, step) = self.cx.explained.as_ref()?;
        (*number == self.steps()).then_some(step)
    }

    pub fn setback(&self) -> Option<(u64, Setback)> {
        self.setback
    }

    /// The share of the final check that is done, while it is under way.
    pub fn check_progress(&self) -> Option<f64> {
        let checker = self.checker.as_ref().filter(|_| self.phase == Phase::Checking)?;
        Some(checker.progress(self.settings.n, self.colours().len()))
    }

    /// Why the run ended as it did, with what to try next.
    pub fn ending(&self) -> Option<Message> {
        let settings = &self.settings;
        let blocked = !settings.blocked.is_empty();
        let key = match (self.status, self.phase) {
            (Status::Running, _) => return None,
            (Status::Solved, _) if settings.white == White::None => "end.solved-one",
            (Status::Solved, _) => "end.solved",
            (Status::Impossible, _) => too_small(settings).unwrap_or("end.proved"),
            (Status::OutOfSteps, _) if blocked && !settings.algorithm.proves() => "end.no-proof",
            (Status::OutOfSteps, _) => "end.out-of-steps",
            (Status::Stuck, Phase::Retrying(Setback::Collision(_))) => "end.collision",
            (Status::Stuck, _) if self.solver().temperature().is_some() => "end.frozen",
            (Status::Stuck, _) if self.solver().board().is_some() => "end.local-minimum",
            (Status::Stuck, _) => "end.stagnant",
        };
        Some(message!(key, n = settings.n, steps = self.steps()))
    }
}

fn colours<'a>(
    settings: &Settings,
    black: &'a dyn Solver,
    white: Option<&'a dyn Solver>,
) -> Vec<Queens<'a>> {
    let black = Queens::new(settings.n, black.columns());
    match (settings.white, white) {
        (White::None, _) => vec![black],
        (_, Some(white)) => vec![black, Queens::new(settings.n, white.columns())],
        (_, None) => vec![black, black.image()],
    }
}

/// Why the smallest boards need no search to be called impossible.
fn too_small(settings: &Settings) -> Option<&'static str> {
    match settings.n {
        1 if !settings.blocked.is_empty() => Some("end.only-square-blocked"),
        1 if settings.white != White::None => Some("end.one-square"),
        2 | 3 => Some("end.too-small"),
        _ => None,
    }
}
