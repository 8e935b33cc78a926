//! A genetic algorithm on permutations, with order crossover (Davis, 1985).
//!
//! The best boards live on. Every other place goes to a child of two parents, each the winner of a
//! tournament, and the child may then mutate by a swap.

use super::parts::population::{self, Breeder, Member};
use super::{Algorithm, Limits};
use crate::context::Context;
use crate::dice::Dice;
use crate::message::{Message, message};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "genetic",
    settings: &["population", "mutation", "restarts", "blocked", "board"],
    complete: |_| Ok(()),
    limits: |_| Limits { largest: 100, quick: 100, max_steps: 200_000, bytes_a_row: 10_000 },
    build: |settings| {
        let genetic = Genetic { mutation: settings.mutation, next: Vec::new(), mutants: 0 };
        population::solver(genetic, settings, settings.population, 20 + 5 * u64::from(settings.n))
    },
};

const ELITE: usize = 2;
const TOURNAMENT: usize = 5;

struct Genetic {
    mutation: f64,
    next: Vec<Member>,
    mutants: u32,
}

impl Breeder for Genetic {
    fn breed(&mut self, parents: &[Member], cx: &mut Context) -> Option<(Vec<Member>, Message)> {
        if self.next.is_empty() {
            self.next.extend_from_slice(&parents[..ELITE]);
        }
        let (mother, father) =
            (tournament(parents, &mut cx.dice), tournament(parents, &mut cx.dice));
        let n = mother.len() as u32;
        let (one, other) = (cx.dice.below(n) as usize, cx.dice.below(n) as usize);
        let mut child = order_crossover(mother, father, one.min(other), one.max(other) + 1);
        if cx.dice.unit() < self.mutation && n > 1 {
            let row = cx.dice.below(n);
            child.swap(row as usize, cx.dice.other(n, row) as usize);
            self.mutants += 1;
        }
        cx.counters.evaluations += 1;
        Member::new(child, cx).join(&mut self.next);

        (self.next.len() == parents.len()).then(|| {
            let (children, mutants) = (parents.len() - ELITE, std::mem::take(&mut self.mutants));
            let decision = message!("step.generation", children = children, mutants = mutants);
            (std::mem::take(&mut self.next), decision)
        })
    }
}

/// The best of a few members drawn at random. They are in order, so it is the lowest index.
fn tournament<'a>(members: &'a [Member], dice: &mut Dice) -> &'a [u32] {
    let entrants = (0..TOURNAMENT).map(|_| dice.below(members.len() as u32));
    &members[entrants.fold(u32::MAX, u32::min) as usize].columns
}

/// The mother's rows `start..end`, with the other columns around them in the father's order.
fn order_crossover(mother: &[u32], father: &[u32], start: usize, end: usize) -> Vec<u32> {
    let mut inherited = vec![false; mother.len()];
    for &column in &mother[start..end] {
        inherited[column as usize] = true;
    }
    let mut rest = father.iter().copied().filter(|&column| !inherited[column as usize]);
    let mut child: Vec<u32> = rest.by_ref().take(start).collect();
    child.extend_from_slice(&mother[start..end]);
    child.extend(rest);
    child
}

#[cfg(test)]
mod tests {
    #[test]
    fn crossover_keeps_the_mothers_slice_and_the_fathers_order() {
        let child = super::order_crossover(&[0, 1, 2, 3, 4, 5], &[5, 3, 1, 4, 2, 0], 2, 4);
        assert_eq!(child, [5, 1, 2, 3, 4, 0]);
    }
}
