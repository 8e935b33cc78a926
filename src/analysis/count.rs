//! Counts the placements of a board exactly: ordered pairs of solutions that share no square.
//!
//! Backtracking lists the one-colour solutions, and each square gets the set of those that use it.
//! A solution's partners are then what the sets of its N squares leave over, so no pair is ever
//! compared. Neighbours in the list begin alike, and share the work for those rows.

use crate::problem::{Problem, White};
use crate::search::choices::{Choices, InRowOrder};

pub const LARGEST: u32 = 14;

/// The share of the time that the listing takes, roughly.
const LISTING: f64 = 0.1;

type Solution = [u8; LARGEST as usize];

pub struct Counter {
    n: usize,
    both_colours: bool,
    choices: InRowOrder,
    board: Solution,
    /// The rows of `board` that have a queen, or `None` once all solutions are listed.
    depth: Option<usize>,
    solutions: Vec<Solution>,
    /// For each square, a bit for each solution that has a queen on it.
    users: Vec<Vec<u64>>,
    /// For each row of the current solution, those that share a square with it above that row.
    clashes: Vec<Vec<u64>>,
    paired: usize,
    /// Those found so far, with the colours not told apart.
    placements: u64,
}

impl Counter {
    /// N must be at most `LARGEST`.
    pub fn new(problem: &Problem) -> Self {
        let n = problem.n as usize;
        let mut choices = InRowOrder::default();
        choices.reset(&problem.forbidden(&[]).open_squares(problem.n));
        Self {
            n,
            both_colours: problem.white != White::None,
            choices,
            board: Solution::default(),
            depth: Some(0),
            solutions: Vec::new(),
            users: vec![Vec::new(); n * n],
            clashes: vec![Vec::new(); n + 1],
            paired: 0,
            placements: 0,
        }
    }

    /// Does about a millisecond's work, and gives the count once there is one.
    pub fn advance(&mut self) -> Option<u64> {
        if self.depth.is_some() {
            self.list();
        } else if !self.both_colours {
            return Some(self.solutions.len() as u64);
        } else if self.paired == self.solutions.len() {
            return Some(2 * self.placements);
        } else {
            self.pair_up();
        }
        None
    }

    pub fn progress(&self) -> f64 {
        let paired = self.paired as f64 / self.solutions.len().max(1) as f64;
        match self.depth {
            Some(_) => LISTING * f64::from(self.board[0]) / self.n as f64,
            None => LISTING + (1.0 - LISTING) * paired * paired,
        }
    }

    fn list(&mut self) {
        for _ in 0..100_000 {
            let Some(depth) = self.depth else { return };
            self.depth = depth.checked_sub(1);
            if depth == self.n {
                self.add_solution();
            } else if let Some(square) = self.choices.take(depth) {
                self.board[depth] = square.column as u8;
                self.depth = Some(depth + 1);
            }
        }
    }

    fn add_solution(&mut self) {
        let index = self.solutions.len();
        if index.is_multiple_of(64) {
            self.users.iter_mut().chain(&mut self.clashes).for_each(|set| set.push(0));
        }
        for (row, &column) in self.board[..self.n].iter().enumerate() {
            self.users[row * self.n + usize::from(column)][index / 64] |= 1 << (index % 64);
        }
        self.solutions.push(self.board);
    }

    /// Counts the partners of the next 64 solutions, among those that come before each.
    fn pair_up(&mut self) {
        let first = self.paired;
        let words = self.paired / 64 + 1;
        self.paired = self.solutions.len().min(first + 64);
        for index in first..self.paired {
            let solution = self.solutions[index];
            let previous = self.solutions[index.max(1) - 1];
            let alike =
                (0..self.n).take_while(|&row| index > first && solution[row] == previous[row]);
            for row in alike.count()..self.n {
                let users = &self.users[row * self.n + usize::from(solution[row])][..words];
                let (above, below) = self.clashes.split_at_mut(row + 1);
                for ((all, above), users) in below[0].iter_mut().zip(&above[row]).zip(users) {
                    *all = above | users;
                }
            }
            let clashes = &self.clashes[self.n][..words];
            let later = u64::MAX << (index % 64);
            let earlier: u32 = clashes[..words - 1].iter().map(|word| word.count_zeros()).sum();
            self.placements += u64::from(earlier + (clashes[words - 1] | later).count_zeros());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Square;
    use crate::run::Status;
    use crate::settings::problem_to_count;
    use crate::testing::{entries, finish};
    use crate::work::Dice;

    fn count(text: &str) -> u64 {
        let mut counter = Counter::new(&problem_to_count(&entries(text)).unwrap());
        std::iter::repeat_with(|| counter.advance()).flatten().next().unwrap()
    }

    #[test]
    fn open_boards_have_the_known_counts() {
        let one = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712];
        let both =
            [0, 0, 0, 2, 40, 12, 496, 3252, 48_328, 205_188, 2_732_488, 76_261_328, 2_054_853_832];
        for (n, expected) in (1..).zip(one.into_iter().zip(both)) {
            assert_eq!((count(&format!("n={n} white=none")), count(&format!("n={n}"))), expected);
        }
        assert_eq!(problem_to_count(&entries("n=15")).err().unwrap().key, "error.count-large");
    }

    fn brute_force(n: u32, blocked: &[Square]) -> u64 {
        let mut boards = vec![Vec::<Square>::new()];
        for row in 0..n {
            let extend = |board: &Vec<Square>| {
                let squares = (0..n).map(|column| Square::new(row, column));
                let safe = |square: &Square| !board.iter().any(|queen| queen.attacks(*square));
                let open = squares.filter(safe).filter(|square| !blocked.contains(square));
                open.map(|square| [board, &[square][..]].concat()).collect::<Vec<_>>()
            };
            boards = boards.iter().flat_map(extend).collect();
        }
        let pairs = boards.iter().flat_map(|black| boards.iter().map(move |white| (black, white)));
        pairs.filter(|(black, white)| black.iter().all(|queen| !white.contains(queen))).count()
            as u64
    }

    #[test]
    fn blocked_boards_agree_with_a_brute_force() {
        let mut dice = Dice::new(1);
        let mut impossible = 0;
        for case in 0..600 {
            let n = 4 + case % 6;
            let squares = 1 + dice.below(n * n * (n - 3) / 12);
            let blocked: Vec<_> =
                (0..squares).map(|_| Square::new(dice.below(n), dice.below(n))).collect();
            let list: Vec<_> =
                blocked.iter().map(|at| format!("{}:{}", at.row + 1, at.column + 1)).collect();
            let text = format!("n={n} blocked={}", list.join(","));
            let expected = brute_force(n, &blocked);
            assert_eq!(count(&text), expected, "{text}");

            let ends = |more: &str| finish(&format!("{text} seed={case} {more}")).status();
            let proof = if expected == 0 { Status::Impossible } else { Status::Solved };
            assert_eq!(ends("algorithm=backtracking"), proof, "{text}");
            assert_eq!(ends("algorithm=backtracking ordering=mrv"), proof, "{text}");
            for local in ["", "algorithm=hill-climbing"] {
                match expected {
                    0 => assert_eq!(ends(&format!("{local} max-steps=2000")), Status::OutOfSteps),
                    _ => assert_eq!(ends(local), Status::Solved, "{text} {local}"),
                }
            }
            impossible += u32::from(expected == 0);
        }
        assert!((100..500).contains(&impossible), "{impossible} of the boards have no placement");
    }
}
