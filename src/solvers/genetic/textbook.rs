//! The textbook's genetic algorithm (Russell and Norvig, chapter 4).
//!
//! A board is any string of N digits. Each child has two parents, which are drawn in proportion to
//! their fitness. It is the first up to a random cut and the second from there on, and then one of
//! its digits may be drawn anew. The children take the place of all the parents.

use crate::search::member::{Birth, Member, Parent, total_fitness};
use crate::search::population::Breeder;
use crate::search::{Context, Decision};
use crate::work::Dice;

#[derive(Default)]
pub struct OfStrings {
    mutation: f64,
    next: Vec<Member>,
    mutants: u32,
    /// The page shows it as an example.
    last_birth: Option<Birth>,
}

impl OfStrings {
    pub fn new(mutation: f64) -> Self {
        Self { mutation, ..Self::default() }
    }

    /// Now and then it draws one digit anew, and returns its place and its value.
    fn mutate(&mut self, child: &mut [u32], dice: &mut Dice) -> Option<(u32, u32)> {
        if dice.unit() >= self.mutation {
            return None;
        }
        let (row, column) = dice.two_below(child.len() as u32);
        child[row as usize] = column;
        self.mutants += 1;
        Some((row, column))
    }
}

impl Breeder for OfStrings {
    fn first_board(&self, n: u32, dice: &mut Dice) -> Vec<u32> {
        dice.digits(n)
    }

    fn breed(&mut self, place: usize, parents: &[Member], cx: &mut Context) {
        let mother = by_fitness(parents, cx);
        let father = by_fitness(parents, cx);
        let n = mother.columns.len() as u32;
        let cut = 1 + cx.dice.below(n - 1) as usize;
        let mut child = reproduce(mother, father, cut);
        let mutation = self.mutate(&mut child, &mut cx.dice);
        Member::evaluate(child, cx).join(&mut self.next);

        let is_last = place + 1 == parents.len();
        if is_last {
            self.last_birth = Some(birth(parents, [mother, father], cut, mutation));
        }
    }

    fn finish(&mut self, _: &mut Context) -> (Vec<Member>, Decision) {
        let children = self.next.len() as u32;
        let mutants = std::mem::take(&mut self.mutants);
        (std::mem::take(&mut self.next), Decision::Children { children, mutants })
    }

    fn birth(&self) -> Option<&Birth> {
        self.last_birth.as_ref()
    }
}

fn reproduce(mother: &Member, father: &Member, cut: usize) -> Vec<u32> {
    [&mother.columns[..cut], &father.columns[cut..]].concat()
}

/// How a child came about, for the page to show.
fn birth(
    all: &[Member],
    [mother, father]: [&Member; 2],
    cut: usize,
    mutation: Option<(u32, u32)>,
) -> Birth {
    let child = reproduce(mother, father, cut);
    Birth::Cut {
        mother: Parent::among(all, mother),
        father: Parent::among(all, father),
        cut,
        child,
        mutation,
    }
}

/// A roulette wheel, on which each member has as many places as its fitness. If none has any, all
/// have the same chance.
fn by_fitness<'a>(members: &'a [Member], cx: &mut Context) -> &'a Member {
    cx.budget.spend(members.len() as u64 / 8);
    let total = total_fitness(members);
    if total == 0 {
        return &members[cx.dice.below(members.len() as u32) as usize];
    }
    let ball = cx.dice.below(total);
    let mut passed = 0;
    let winner = members.iter().find(|member| {
        passed += member.fitness();
        ball < passed
    });
    winner.expect("the ball is on the wheel")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{Forbidden, Square, count_pairs};
    use crate::run::Status;
    use crate::search::Solver;
    use crate::solvers::genetic::{Breeding, Genetic};
    use crate::testing::{after_each_step, finish};

    /// The pairs that do not attack, less one for the blocked top row of `after_each_step`.
    fn recount(columns: &[u32]) -> f64 {
        let queens: Vec<_> = (0..).zip(columns).map(|(row, &at)| Square::new(row, at)).collect();
        let peaceful = |(index, queen): (usize, &Square)| {
            queens[..index].iter().filter(|other| !other.attacks(*queen)).count()
        };
        queens.iter().enumerate().map(peaceful).sum::<usize>().saturating_sub(1) as f64
    }

    /// Each generation's boards, with the birth of its last child.
    fn generations(n: u32, mutation: f64, count: usize) -> Vec<(Vec<Vec<u32>>, Option<Birth>)> {
        let look = |solver: &dyn Solver| {
            let details = solver.details(&Forbidden::default());
            let boards = details.population.iter().map(|member| member.columns.clone());
            (boards.collect(), details.birth.cloned())
        };
        let genetic = Genetic { breeding: Breeding::Textbook, population: 6, mutation };
        after_each_step(&genetic, n, look).take(count).collect()
    }

    /// Four queens have a fitness from 0 to 5, so a fair draw or a tournament would be far off.
    #[test]
    fn parents_are_drawn_in_proportion_to_their_fitness() {
        let mut drawn = [0.0; 6];
        let mut expected = [0.0; 6];
        for pair in generations(4, 1.0, 20_000).windows(2) {
            let [(boards, _), (_, Some(Birth::Cut { mother, father, .. }))] = pair else {
                panic!("each generation has a birth")
            };
            let total: f64 = boards.iter().map(|board| recount(board)).sum();
            for parent in [mother, father] {
                let fitness = recount(&parent.columns);
                assert!(boards.contains(&parent.columns));
                assert_eq!((parent.fitness.into(), parent.chance), (fitness, fitness / total));
                drawn[fitness as usize] += 1.0;
                for board in boards {
                    expected[recount(board) as usize] += recount(board) / total;
                }
            }
        }
        assert!(expected[1..].iter().all(|&count| count > 200.0), "{expected:?}");
        for (drawn, expected) in drawn.into_iter().zip(expected) {
            assert!((drawn - expected).abs() <= 3.0 * expected.sqrt(), "{drawn} for {expected}");
        }
    }

    #[test]
    fn a_child_is_cut_at_one_point_and_may_have_one_digit_drawn_anew() {
        let mut cuts = [0; 8];
        let mut mutants = 0;
        for (boards, birth) in generations(8, 0.1, 5001).into_iter().skip(1) {
            let Some(Birth::Cut { mother, father, cut, mut child, mutation }) = birth else {
                panic!("each generation has a birth")
            };
            assert!(child[..cut] == mother.columns[..cut] && child[cut..] == father.columns[cut..]);
            cuts[cut] += 1;
            if let Some((row, column)) = mutation {
                child[row as usize] = column;
                mutants += 1;
            }
            assert!(boards.contains(&child));
        }
        assert!(cuts[0] == 0 && cuts[1..].iter().all(|count| (630..800).contains(count)));
        assert!((440..560).contains(&mutants), "{mutants}");
    }

    #[test]
    fn no_board_is_kept_and_nothing_restarts() {
        let all = generations(8, 0.1, 2000);
        let best: Vec<_> = all.iter().map(|(boards, _)| count_pairs(&boards[0])).collect();
        assert!(all.len() == 2000 && best.windows(2).any(|pair| pair[1] > pair[0]));
    }

    /// Two other programs solved 65% and 73% within 1,000 generations, with medians of 387 and 342.
    #[test]
    fn it_solves_eight_queens_as_other_programs_of_it_do() {
        let text = "algorithm=genetic breeding=textbook formulation=textbook max-steps=1000";
        let runs = (0..400).map(|seed| finish(&format!("{text} seed={seed}")).state());
        let solved = runs.filter(|state| state.status == Status::Solved);
        let mut steps: Vec<_> = solved.map(|state| state.steps).collect();
        steps.sort_unstable();
        assert!((245..=315).contains(&steps.len()), "{} solved", steps.len());
        assert!((270..=460).contains(&steps[steps.len() / 2]), "{steps:?}");
    }
}
