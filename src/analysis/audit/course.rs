//! How each board came from the one before it: by a move, by none, or by a restart.

use std::collections::BTreeSet;

use super::neighbours::{Reach, Scanner};
use super::{Finding, Intent, Mistake, Trace};
use crate::board::{MoveKind, is_permutation};

/// If a run has so many moves and all are short, its program may make no others. With the second
/// number, it surely makes no others.
const SOME_SHORT_MOVES: usize = 3;
const ENOUGH_SHORT_MOVES: usize = 6;
/// How often a restart has to be expected next to its dead end, for a move uphill to be taken for one:
/// in a run that shows other restarts, and in one that is only solved in the end.
const RARE_WITH_RESTARTS: f64 = 1e-4;
const RARE_WITHOUT: f64 = 2e-3;
/// So many moves with no jump show that the steps between them were rejected.
const ENOUGH_MOVES: usize = 8;
/// So many jumps show that each is a new board.
const ENOUGH_JUMPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// A try begins with this board.
    Start,
    /// It is the same board: a move was rejected.
    Same,
    Shift,
    Swap,
    /// It is more than one move away.
    Jump,
}

impl Change {
    pub fn between<T: PartialEq>(before: &[T], after: &[T]) -> Self {
        let mut rows = (0..before.len()).filter(|&row| before[row] != after[row]);
        match [rows.next(), rows.next(), rows.next()] {
            [None, ..] => Self::Same,
            [_, None, _] => Self::Shift,
            [Some(one), Some(other), None]
                if before[one] == after[other] && before[other] == after[one] =>
            {
                Self::Swap
            }
            _ => Self::Jump,
        }
    }

    pub fn is_move(self) -> bool {
        matches!(self, Self::Shift | Self::Swap)
    }

    /// Whether it is one step of a search.
    pub fn is_step(self) -> bool {
        self.is_move() || self == Self::Same
    }
}

/// The indices of the boards that a move led to.
pub fn moves(changes: &[Change]) -> impl Iterator<Item = usize> + Clone {
    (0..changes.len()).filter(|&at| changes[at].is_move())
}

fn jumps(changes: &[Change]) -> impl Iterator<Item = usize> {
    (0..changes.len()).filter(|&at| changes[at] == Change::Jump)
}

/// Whether a board is repeated on the way, and not only as the result of a try.
pub fn rejects(changes: &[Change]) -> bool {
    changes.windows(2).any(|pair| pair[0] == Change::Same && pair[1].is_step())
}

/// The share of some boards that are more than one move from the one before. 1 for a single board.
pub fn jump_share<'a>(boards: impl Iterator<Item = &'a [i32]> + Clone) -> f64 {
    let changes = boards.clone().zip(boards.skip(1)).map(|(one, next)| Change::between(one, next));
    let changes: Vec<_> = changes.collect();
    if changes.is_empty() {
        1.0
    } else {
        count(&changes, Change::Jump) as f64 / changes.len() as f64
    }
}

#[derive(Clone)]
pub struct Course {
    /// How each board came from the one before it.
    pub changes: Vec<Change>,
    pub moves: MoveKind,
    /// Whether no move was made, and the board would suit either kind.
    pub is_kind_open: bool,
    /// Whether it makes both kinds of move.
    pub is_mixed: bool,
    /// The shortest reach that covers all the moves, if they are enough to suggest it.
    pub likely_reach: Reach,
    /// The same, if they are enough to be sure of it.
    pub sure_reach: Reach,
    /// Whether all the moves are short, but too few for either.
    pub may_be_short: bool,
    /// Whether its step numbers skip.
    pub skips: bool,
    /// Whether some of its moves were not printed.
    pub has_gaps: bool,
    /// Whether it takes a whole new board for a neighbour.
    pub redraws: bool,
}

fn count(changes: &[Change], kind: Change) -> usize {
    changes.iter().filter(|&&change| change == kind).count()
}

impl Course {
    /// With the restarts that the text shows by itself.
    pub fn new(trace: &Trace, given: Option<MoveKind>) -> Self {
        let mut changes = vec![Change::Start];
        let mut skipped = BTreeSet::new();
        for (index, lines) in (1..).zip(trace.printed.windows(2)) {
            let change = Change::between(trace.board(index - 1), trace.board(index));
            let counted = trace.counted(index);
            let is_hotter = (lines[0].temperature.zip(lines[1].temperature))
                .is_some_and(|(before, after)| after.value > before.value);
            let is_start = lines[1].restarts
                || counted.is_some_and(|steps| steps < 0)
                || (change == Change::Jump && (is_hotter || counted == Some(0)));
            skipped.extend(counted.filter(|&steps| !is_start && steps > 1));
            changes.push(if is_start { Change::Start } else { change });
        }

        let shifts = count(&changes, Change::Shift);
        let swaps = count(&changes, Change::Swap);
        let is_swaps = swaps > shifts || (swaps == shifts && is_permutation(trace.board(0)));
        let moves = given.unwrap_or(if is_swaps { MoveKind::Swap } else { MoveKind::Shift });
        // A program that often makes both kinds of move means to.
        let is_mixed = given.is_none() && shifts.min(swaps) > 2.max((shifts + swaps) / 5);
        let other = if moves == MoveKind::Swap { Change::Shift } else { Change::Swap };
        for change in changes.iter_mut().filter(|change| **change == other && !is_mixed) {
            *change = Change::Jump;
        }

        let made = self::moves(&changes).count();
        let keeps_to =
            |reach: &Reach| self::moves(&changes).all(|index| reach.covers(trace, index));
        let reach = Reach::SHORT.into_iter().find(keeps_to);
        let given_so_many = |fewest| reach.filter(|_| made >= fewest).unwrap_or(Reach::Any);
        // A program that prints every tenth step skips evenly, and one that prints its moves does not.
        let shows_every_move =
            skipped.len() > 2 && made >= ENOUGH_MOVES && count(&changes, Change::Jump) == 0;
        Self {
            moves,
            is_kind_open: given.is_none() && is_swaps && swaps == 0,
            is_mixed,
            likely_reach: given_so_many(SOME_SHORT_MOVES),
            sure_reach: given_so_many(ENOUGH_SHORT_MOVES),
            may_be_short: reach.is_some() && (1..SOME_SHORT_MOVES).contains(&made),
            skips: !skipped.is_empty(),
            has_gaps: !skipped.is_empty() && !shows_every_move,
            redraws: false,
            changes,
        }
    }

    pub fn shows_moves(&self) -> bool {
        !self.has_gaps && !self.redraws
    }

    /// The kinds of move that its program may make.
    pub fn possible_moves(&self) -> &[MoveKind] {
        if self.shows_moves() && !self.is_mixed && !self.is_kind_open {
            std::slice::from_ref(&self.moves)
        } else {
            &[MoveKind::Swap, MoveKind::Shift]
        }
    }

    /// A jump from a dead end or from a solution is a restart. If other jumps are left, and most
    /// boards jump, then steps were left out, unless their numbers say otherwise.
    pub fn explain_jumps(&mut self, scanner: &mut Scanner, intent: Option<Intent>) {
        let is_climb = matches!(intent, Some(Intent::Climbing(_)));
        if is_climb || intent.is_none() {
            self.find_counted_restarts(scanner);
        }
        let trace = scanner.trace;
        let jumps: Vec<_> = jumps(&self.changes).collect();
        let moves: Vec<_> = moves(&self.changes).collect();
        let is_far =
            |&&at: &&usize| Change::between(trace.board(at - 1), trace.board(at)) == Change::Jump;
        let mostly_jumps = 2 * jumps.iter().filter(is_far).count() > jumps.len() + moves.len();
        if mostly_jumps && !jumps.iter().all(|at| scanner.is_dead_end(at - 1)) {
            self.redraws = !self.skips && self.are_redrawn(scanner, &jumps);
            self.has_gaps |= !self.redraws;
        }

        let mut restarts = jumps;
        restarts.retain(|at| {
            if self.shows_moves() {
                mostly_jumps || scanner.is_dead_end(at - 1)
            } else {
                scanner.is_solved(at - 1)
            }
        });
        if is_climb && !self.has_gaps {
            let mut rises = moves;
            rises.retain(|&at| scanner.is_uphill(at) && scanner.is_dead_end(at - 1));
            if self.may_be_restarts(scanner, rises.len(), restarts.len()) {
                restarts.extend(rises);
            }
        }
        restarts.into_iter().for_each(|at| self.changes[at] = Change::Start);
    }

    /// After a try of one board, a count that starts again only repeats its number.
    fn find_counted_restarts(&mut self, scanner: &mut Scanner) {
        let trace = scanner.trace;
        for at in 1..trace.len() {
            if self.changes[at - 1] == Change::Start
                && self.changes[at].is_move()
                && trace.counted(at) == Some(0)
                && scanner.is_dead_end(at - 1)
            {
                self.changes[at] = Change::Start;
            }
        }
    }

    /// Whether each jump is one step by its number, and moves most of the queens. The rounds of an
    /// outer loop can look like that too, so it has to reject some of them, or have our form and fail.
    fn are_redrawn(&self, scanner: &Scanner, jumps: &[usize]) -> bool {
        let trace = scanner.trace;
        let is_new = |&&at: &&usize| {
            trace.counted(at) == Some(1) && 2 * trace.changed_rows(at).count() >= trace.n
        };
        let new = jumps.iter().filter(is_new).count();
        let all = self.changes.iter().filter(|&&it| it == Change::Jump || it.is_move()).count();
        let rejected =
            jumps.iter().filter(is_new).filter(|&at| self.changes[at - 1] == Change::Same);
        let is_one_step = rejected.count() >= ENOUGH_JUMPS
            || (trace.is_recommended && !scanner.is_solved(trace.len() - 1));
        new >= ENOUGH_JUMPS && 10 * new >= 9 * all && is_one_step
    }

    /// On a small board, a restart may land next to the dead end that it left. That explains a few
    /// moves uphill in a climb that is seen to restart, or that could not have been solved otherwise.
    fn may_be_restarts(&self, scanner: &Scanner, rises: usize, restarts: usize) -> bool {
        let n = scanner.trace.n as f64;
        let boards = match self.moves {
            // Each swap is among the N(N − 1) below twice.
            MoveKind::Swap => 2.0 * libm::tgamma(n + 1.0),
            MoveKind::Shift => libm::pow(n, n),
        };
        let expected = (rises + restarts) as f64 * n * (n - 1.0) / boards;
        let is_solved = scanner.is_solved(scanner.trace.len() - 1);
        let is_possible = if restarts > 0 {
            expected > RARE_WITH_RESTARTS
        } else {
            is_solved && expected > RARE_WITHOUT
        };
        // A count of rare events is hardly ever above this.
        is_possible && rises as f64 <= 2.0 + 3.0 * expected
    }

    pub fn not_a_move(&self, trace: &Trace) -> Option<Finding> {
        if self.has_gaps {
            return None;
        }
        let mistake = |at| (at, Mistake::NotAMove { queens: trace.changed_rows(at).count() });
        Finding::group(jumps(&self.changes).map(mistake))
    }
}
