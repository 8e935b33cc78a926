//! Every search that keeps several boards and replaces them a generation at a time. A `Breeder`
//! makes each generation, and this file scores the boards, keeps them in order, and restarts.

use super::member::{Birth, Member};
use super::{
    Action, Context, Decision, Details, Outcome, Patience, Setback, Solver, Standing, Step, Work,
};
use crate::problem::Forbidden;
use crate::work::Dice;

/// How one generation follows from another. Generations are kept best first.
pub trait Breeder {
    /// A random board for the first generation.
    fn first_board(&self, n: u32, dice: &mut Dice) -> Vec<u32>;

    /// Does one turn's share of the next generation. There are as many turns as parents.
    fn breed(&mut self, turn: usize, parents: &[Member], cx: &mut Context);

    /// The next generation, after the last turn.
    fn finish(&mut self, cx: &mut Context) -> (Vec<Member>, Decision);

    /// How one child of the latest generation was made.
    fn birth(&self) -> Option<&Birth> {
        None
    }
}

struct PopulationSearch<B> {
    breeder: B,
    n: u32,
    size: usize,
    members: Vec<Member>,
    founded: bool,
    turn: usize,
    patience: Option<Patience>,
    stagnant: bool,
    last: Option<Step>,
}

/// A search that begins with `size` random boards. With no `patience`, it is never stuck.
pub fn solver(
    breeder: impl Breeder + 'static,
    n: u32,
    size: u32,
    patience: Option<Patience>,
) -> Box<dyn Solver> {
    Box::new(PopulationSearch {
        breeder,
        n,
        size: size as usize,
        members: Vec::new(),
        founded: false,
        turn: 0,
        patience,
        stagnant: false,
        last: None,
    })
}

impl<B: Breeder> Solver for PopulationSearch<B> {
    fn prepare(&mut self, cx: &mut Context) -> Standing {
        if !self.founded {
            let board = self.breeder.first_board(self.n, &mut cx.dice);
            Member::evaluate(board, cx).join(&mut self.members);
            self.founded = self.members.len() == self.size;
            Standing::Busy
        } else if self.members[0].cost == 0 {
            Standing::Over(Outcome::Solved)
        } else if self.stagnant {
            Standing::Over(Outcome::Stuck(Setback::Stagnant))
        } else {
            Standing::Ready
        }
    }

    fn step(&mut self, cx: &mut Context) -> Work {
        self.breeder.breed(self.turn, &self.members, cx);
        self.turn = (self.turn + 1) % self.members.len();
        if self.turn > 0 {
            return Work::UNFINISHED;
        }
        let (next, decision) = self.breeder.finish(cx);
        let before = self.members[0].cost;
        let after = next[0].cost;
        self.members = next;
        self.stagnant = self.patience.as_mut().is_some_and(|patience| patience.runs_out(after));
        self.last = Some(Step::new(Action::Generation { before, after }, decision));
        Work::step(true, after as i64 - before as i64)
    }

    fn start_over(&mut self) {
        self.members.clear();
        if let Some(patience) = &mut self.patience {
            patience.renew();
        }
        self.founded = false;
        self.stagnant = false;
    }

    fn last_step(&self, _: &Forbidden) -> Option<Step> {
        self.last.clone()
    }

    fn columns(&self) -> &[u32] {
        self.members.first().map_or(&[], |best| &best.columns)
    }

    fn pairs(&self) -> u64 {
        self.members.first().map_or(0, |best| best.pairs)
    }

    fn cost(&self) -> Option<u64> {
        self.founded.then(|| self.members[0].cost)
    }

    fn details(&self, _: &Forbidden) -> Details<'_> {
        Details {
            trespassers: self.members.first().map_or(0, |best| best.cost - best.pairs),
            population: &self.members,
            birth: self.breeder.birth(),
            ..Details::default()
        }
    }
}
