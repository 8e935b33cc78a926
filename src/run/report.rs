//! The questions that a run answers. None of them changes it.

use super::{Ending, Impossibility, Phase, Run, Setup, Snapshot, State, Status, colours, plateau};
use crate::board::{Board, DeadEnd};
use crate::problem::{Colour, Forbidden, Queens};
use crate::search::{Counters, Details, Setback, Solver, Step};

impl Run {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn n(&self) -> u32 {
        self.setup.problem.n
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn steps(&self) -> u64 {
        self.driver.counters().steps
    }

    pub fn evaluations(&self) -> u64 {
        self.driver.counters().evaluations
    }

    /// With the board as it stands, which the driver may not have looked at yet.
    fn counters(&self) -> Counters {
        let mut counters = self.driver.counters();
        counters.note_cost(self.solver().cost());
        counters
    }

    pub fn state(&self) -> State {
        let counters = self.counters();
        State {
            status: self.status,
            n: self.n(),
            seed: self.setup.seed.to_string(),
            steps: counters.steps,
            evaluations: counters.evaluations,
            accepted: counters.accepted,
            uphill: counters.uphill,
            restarts: counters.restarts,
            conflicts: self.solver().pairs(),
            temperature: self.solver().temperature(),
            best: counters.best.map(|best| best.cost),
        }
    }

    /// The colour being searched.
    pub fn searching(&self) -> Colour {
        self.searching
    }

    /// The solver of the colour being searched.
    pub fn solver(&self) -> &dyn Solver {
        self.solver_of(self.searching)
    }

    /// What that solver has to show.
    pub fn details(&self) -> Details<'_> {
        self.solver().details(&self.forbidden())
    }

    /// That solver's board, if it moves from neighbour to neighbour and every row has its queen.
    pub fn full_board(&self) -> Option<&Board> {
        self.details().board.filter(|board| board.is_full())
    }

    /// The squares that the colour being searched may not use.
    pub fn forbidden(&self) -> Forbidden<'_> {
        self.forbidden_to(self.searching)
    }

    fn solver_of(&self, colour: Colour) -> &dyn Solver {
        self.white.as_deref().filter(|_| colour == Colour::White).unwrap_or(&*self.black)
    }

    fn forbidden_to(&self, colour: Colour) -> Forbidden<'_> {
        let black = if colour == Colour::White { self.black.columns() } else { &[] };
        self.setup.problem.forbidden(black)
    }

    /// Black as it stands, and white as it stands unless `white=none`.
    pub fn colours(&self) -> Vec<Queens<'_>> {
        colours(&self.setup.problem, &*self.black, self.white.as_deref())
    }

    pub fn black(&self) -> Queens<'_> {
        self.colours()[0]
    }

    /// White, once the board is solved.
    pub fn white(&self) -> Option<Queens<'_>> {
        self.colours().get(1).copied().filter(|_| self.status == Status::Solved)
    }

    /// The latest step with the colour that took it, unless a restart has come since.
    pub fn last_step(&self) -> Option<(Colour, Step)> {
        let colour = self.stepped?;
        Some((colour, self.solver_of(colour).last_step(&self.forbidden_to(colour))?))
    }

    /// The temperature of the latest step, and else of the next.
    pub fn temperature(&self) -> Option<f64> {
        let next = self.solver().temperature()?;
        Some(self.last_step().and_then(|(_, step)| step.heat).map_or(next, |heat| heat.temperature))
    }

    /// The setback that the run is looking at, before it tries again.
    pub fn setback(&self) -> Option<Setback> {
        if let Phase::Retrying(setback) = self.phase { Some(setback) } else { None }
    }

    /// The share of the final check that is done, while it is under way.
    pub fn check_progress(&self) -> Option<f64> {
        let checking = self.phase == Phase::Checking && self.status == Status::Running;
        let checker = self.checker.as_ref().filter(|_| checking)?;
        Some(checker.progress(self.n(), self.colours().len()))
    }

    /// Why a climb is stuck on its board, unless that is too large to tell. The plateau that a run
    /// ends on is explored, once.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        let Setback::DeadEnd { sideways_left } = self.setback()? else { return None };
        let board = self.details().board?;
        let forbidden = self.forbidden();
        let surveyed = || board.survey(&forbidden)?.dead_end(sideways_left);
        if self.status != Status::Stuck {
            return surveyed();
        }
        *self.last_dead_end.get_or_init(|| Some(plateau::explored(surveyed()?, board, &forbidden)))
    }

    pub fn ending(&self) -> Option<Ending> {
        let Setup { problem, method, .. } = &self.setup;
        let has_met_solution = !method.algorithm.stops_at_solution()
            && self.counters().best.is_some_and(|best| best.cost == 0);
        Some(match self.status {
            Status::Running => return None,
            Status::Solved => Ending::Solved { white: problem.white },
            Status::Impossible => Ending::Impossible {
                proof: Impossibility::at_a_glance(problem).unwrap_or(Impossibility::AllTried),
            },
            Status::OutOfSteps => Ending::OutOfSteps {
                maybe_impossible: !problem.blocked.is_empty()
                    && !method.algorithm.is_exhaustive()
                    && !has_met_solution,
            },
            Status::Stuck => Ending::Stuck { setback: self.setback()? },
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        let solver = self.solver();
        let (colour, step) = self.last_step().unzip();
        let Details { trespassers, uphill_share, population, .. } = self.details();
        Snapshot {
            state: self.state(),
            searching: self.searching,
            before: self.journal.before(self.steps()).collect(),
            step,
            counts_trespassers: !self.forbidden_to(colour.unwrap_or(self.searching)).is_empty(),
            after: self.journal.after(self.steps()).collect(),
            dead_end: self.dead_end(),
            last_setback: self.journal.last_setback,
            ending: self.ending(),
            temperature: self.temperature(),
            held_at: self.setup.method.heat.at(self.steps()),
            uphill_share,
            best: self.counters().best,
            trespassers,
            cost: solver.pairs() + trespassers,
            placed: solver.columns().len() as f64 / f64::from(self.n()),
            checked: self.check_progress(),
            population: population.len(),
        }
    }
}
