//! A genetic algorithm on permutations, with order crossover (Davis, 1985).
//!
//! The best boards live on. Every other place goes to a child of two parents, each the winner of a
//! tournament, and the child may then mutate by a swap.

use crate::search::member::{Birth, Member};
use crate::search::population::Breeder;
use crate::search::{Context, Decision};
use crate::work::Dice;

const ELITE: u32 = 2;
const TOURNAMENT: usize = 5;

#[derive(Default)]
pub struct OfPermutations {
    mutation: f64,
    next: Vec<Member>,
    mutants: u32,
    /// The page shows it as an example.
    last_birth: Option<Birth>,
}

impl OfPermutations {
    pub fn new(mutation: f64) -> Self {
        Self { mutation, ..Self::default() }
    }
}

impl Breeder for OfPermutations {
    fn first_board(&self, n: u32, dice: &mut Dice) -> Vec<u32> {
        dice.permutation(n)
    }

    fn breed(&mut self, place: usize, parents: &[Member], cx: &mut Context) {
        if place < ELITE as usize {
            return parents[place].clone().join(&mut self.next);
        }
        let mother = tournament(parents, &mut cx.dice);
        let father = tournament(parents, &mut cx.dice);
        let (start, end) = stretch(mother.len(), &mut cx.dice);
        let mut child = linear_order_crossover(mother, father, start, end);
        let mutation =
            (cx.dice.unit() < self.mutation).then(|| two_rows(child.len(), &mut cx.dice));
        if place + 1 == parents.len() {
            let mother = mother.into();
            let father = father.into();
            self.last_birth =
                Some(Birth::Order { mother, father, start, end, child: child.clone(), mutation });
        }
        if let Some((row, other)) = mutation {
            child.swap(row as usize, other as usize);
            self.mutants += 1;
        }
        Member::evaluate(child, cx).join(&mut self.next);
    }

    fn finish(&mut self, _: &mut Context) -> (Vec<Member>, Decision) {
        let children = self.next.len() as u32 - ELITE;
        let mutants = std::mem::take(&mut self.mutants);
        (std::mem::take(&mut self.next), Decision::Offspring { elite: ELITE, children, mutants })
    }

    fn birth(&self) -> Option<&Birth> {
        self.last_birth.as_ref()
    }
}

/// The best of a few members drawn at random. They are in order, so it is the lowest index.
fn tournament<'a>(members: &'a [Member], dice: &mut Dice) -> &'a [u32] {
    let entrants = (0..TOURNAMENT).map(|_| dice.below(members.len() as u32));
    &members[entrants.fold(u32::MAX, u32::min) as usize].columns
}

/// A random stretch of rows.
fn stretch(n: usize, dice: &mut Dice) -> (usize, usize) {
    let [one, other] = [(); 2].map(|()| dice.below(n as u32) as usize);
    (one.min(other), one.max(other) + 1)
}

/// The mother's rows `start..end`. The other rows, from the top, get the other columns in the
/// father's order. The better known OX1 fills them from `end` on instead, and wraps round.
fn linear_order_crossover(mother: &[u32], father: &[u32], start: usize, end: usize) -> Vec<u32> {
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

fn two_rows(n: usize, dice: &mut Dice) -> (u32, u32) {
    let row = dice.below(n as u32);
    (row, dice.other(n as u32, row))
}

#[cfg(test)]
mod tests {
    #[test]
    fn crossover_keeps_the_mothers_slice_and_the_fathers_order() {
        let child = super::linear_order_crossover(&[0, 1, 2, 3, 4, 5], &[5, 3, 1, 4, 2, 0], 2, 4);
        assert_eq!(child, [5, 1, 2, 3, 4, 0]);
    }
}
