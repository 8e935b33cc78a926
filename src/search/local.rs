//! Every search that keeps one full board and moves it to a neighbour. A `Rule` decides each step,
//! and this file makes the move, remembers it, and restarts.

use super::metropolis::RecentUphill;
use super::neighbours::Position;
use super::tabu_list::TabuList;
use super::{
    Action, Context, Decision, Details, Heat, Neighbour, Outcome, Paused, Proposer, Recovery,
    Scope, Search, Setback, Solver, Standing, Step, SuspectRows, Walk, Work, metropolis,
};
use crate::board::{Hop, Move};
use crate::problem::Forbidden;
use crate::work::OutOfMemory;

/// Above this size a half-turn collision moves one queen, and does not cost the whole board.
const KEEP_BOARD_ABOVE: u32 = 200;

/// How a local search decides.
pub trait Rule {
    /// Decides one step. If a scan is paused, this is called again from its top, and the scan goes
    /// on where it was. So a rule changes nothing before its scan is done.
    fn step(&mut self, search: &mut Search) -> Result<Ruling, Paused>;

    /// Hears the cost after each step. If it reports a setback, and no neighbour is better, the try
    /// is over.
    fn stalls(&mut self, _cost: u64) -> Option<Setback> {
        None
    }

    fn stops_at_solution(&self) -> bool {
        true
    }

    /// Forgets the try so far.
    fn restart(&mut self);

    /// Whether a restart can free a stuck board, so that no new one is needed.
    fn reheats(&self) -> bool {
        false
    }

    fn temperature(&self) -> Option<f64> {
        None
    }

    /// Keeps its temperature at this value from now on, if it has one.
    fn hold(&mut self, _temperature: f64) {}

    /// The squares that it keeps its queens off, to be shown on the board.
    fn tabu_list(&self) -> Option<&TabuList> {
        None
    }
}

/// What a rule has decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Take(Neighbour, Decision),
    Leave(Neighbour, Decision),
    Wait(Decision),
    /// It has no move to make, and gives the try up.
    Stuck {
        sideways_left: bool,
    },
}

#[derive(Clone, Copy)]
enum Phase {
    LayingOut,
    Stepping,
    /// The rule has stalled, and a scan looks whether any neighbour is better.
    LastLook(Setback),
    Stuck(Setback),
}

/// Just enough of a step to explain it later, from the board that it left.
#[derive(Clone, Copy)]
struct Remembered {
    /// For a move that was made, this holds the opposite move, which leads back to the board before.
    ruling: Ruling,
    temperature: Option<f64>,
}

struct LocalSearch<R> {
    rule: R,
    position: Position,
    phase: Phase,
    last: Option<Remembered>,
    recent_uphill: RecentUphill,
}

pub fn solver(
    rule: impl Rule + 'static,
    n: u32,
    walk: &Walk,
    proposer: Proposer,
) -> Result<Box<dyn Solver>, OutOfMemory> {
    let position = Position::new(n, walk, proposer)?;
    Ok(Box::new(LocalSearch {
        rule,
        position,
        phase: Phase::LayingOut,
        last: None,
        recent_uphill: RecentUphill::default(),
    }))
}

impl<R: Rule> Solver for LocalSearch<R> {
    #[inline(always)]
    fn prepare(&mut self, cx: &mut Context) -> Standing {
        match self.phase {
            Phase::LayingOut if self.position.board.is_full() => self.phase = Phase::Stepping,
            Phase::LayingOut => self.position.lay_out(cx),
            _ if self.position.board.cost() == 0 && self.rule.stops_at_solution() => {
                return Standing::Over(Outcome::Solved);
            }
            Phase::Stepping => return Standing::Ready,
            Phase::LastLook(setback) => {
                let mut search = Search::new(&mut self.position, cx);
                match search.best_allowed(Scope::Attacked, |_, it| it.is_better().then_some(0)) {
                    Ok(Some(_)) => self.phase = Phase::Stepping,
                    Ok(None) => self.phase = Phase::Stuck(setback),
                    Err(Paused) => {}
                }
            }
            Phase::Stuck(setback) => return Standing::Over(Outcome::Stuck(setback)),
        }
        Standing::Busy
    }

    #[inline(always)]
    fn step(&mut self, cx: &mut Context) -> Work {
        let temperature = self.rule.temperature();
        let Ok(mut ruling) = self.rule.step(&mut Search::new(&mut self.position, cx)) else {
            return Work::UNFINISHED;
        };
        if let Ruling::Take(_, Decision::Gamble { .. })
        | Ruling::Leave(_, Decision::Gamble { .. }) = ruling
        {
            self.recent_uphill.note(matches!(ruling, Ruling::Take(..)));
        }
        let mut work = Work::step(false, 0);
        match &mut ruling {
            Ruling::Take(Neighbour { step, delta }, _) => {
                let back = self.position.board.opposite(*step);
                self.position.make(*step, &cx.forbidden);
                *step = back;
                work = Work::step(true, *delta);
            }
            &mut Ruling::Stuck { sideways_left } => {
                self.phase = Phase::Stuck(Setback::DeadEnd { sideways_left });
            }
            Ruling::Leave(..) | Ruling::Wait(_) => {}
        }
        self.last = Some(Remembered { ruling, temperature });
        if let Some(setback) = self.rule.stalls(self.position.board.cost()) {
            self.phase = Phase::LastLook(setback);
        }
        work
    }

    fn start_over(&mut self) {
        self.rule.restart();
        self.position.clear();
        self.phase = Phase::LayingOut;
    }

    fn retry(&mut self, setback: Setback, cx: &mut Context) -> Recovery {
        let n = self.position.board.n();
        self.phase = Phase::Stepping;
        match setback {
            Setback::Collision { square, .. } if n > KEEP_BOARD_ABOVE => {
                let target = cx.dice.other(n, self.position.board.idle_target(square.row));
                self.position.make(Move { row: square.row, target }, &cx.forbidden);
                Recovery::QueenMoved { row: square.row }
            }
            Setback::Frozen if self.rule.reheats() => {
                self.rule.restart();
                Recovery::Reheated
            }
            _ => {
                self.start_over();
                Recovery::NewBoard
            }
        }
    }

    fn last_step(&self, _: &Forbidden) -> Option<Step> {
        let Remembered { ruling, temperature } = self.last?;
        let board = &self.position.board;
        let cost = board.cost();
        let (action, decision, delta) = match ruling {
            Ruling::Take(Neighbour { step: back, delta }, decision) => {
                let hops = board.hops(back).map(Hop::reversed).collect();
                let before = cost.wrapping_add_signed(-delta);
                (Action::Move { hops, before, after: cost, made: true }, decision, delta)
            }
            Ruling::Leave(Neighbour { step, delta }, decision) => {
                let hops = board.hops(step).collect();
                let after = cost.wrapping_add_signed(delta);
                (Action::Move { hops, before: cost, after, made: false }, decision, delta)
            }
            Ruling::Wait(decision) => (Action::Stay, decision, 0),
            Ruling::Stuck { .. } => (Action::Stay, Decision::DeadEnd, 0),
        };
        let heat =
            |temperature| Heat { temperature, chance: metropolis::chance(delta, temperature) };
        Some(Step { action, decision, heat: temperature.map(heat) })
    }

    fn columns(&self) -> &[u32] {
        self.position.board.columns()
    }

    fn pairs(&self) -> u64 {
        self.position.board.pairs()
    }

    fn temperature(&self) -> Option<f64> {
        self.rule.temperature()
    }

    fn hold(&mut self, temperature: f64) {
        self.rule.hold(temperature);
        if let Phase::Stuck(Setback::Frozen) = self.phase {
            self.phase = Phase::Stepping;
        }
    }

    fn cost(&self) -> Option<u64> {
        self.position.board.is_full().then(|| self.position.board.cost())
    }

    fn details(&self, _: &Forbidden) -> Details<'_> {
        let Position { board, suspects, .. } = &self.position;
        Details {
            trespassers: board.cost() - board.pairs(),
            board: Some(board),
            suspects: SuspectRows::Marked(suspects),
            uphill_share: self.recent_uphill.uphill_share(),
            tabu: self.rule.tabu_list(),
            ..Details::default()
        }
    }
}
