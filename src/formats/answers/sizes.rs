//! Asks of an answer: may its numbers be those of a board of another size, or of none?

use super::numbers::{Number, base, misfits};
use super::pairing::Pair;
use super::reading::Placement;
use super::{Form, Hints};
use crate::text::{Message, message};

pub fn other_size(pair: &Pair, hints: Hints) -> Option<Message> {
    let n = pair.n();
    if hints.n == Some(n as u32) || pair.form == Form::Picture {
        return None;
    }
    if pair.second.is_none() && is_lone_number(&pair.first) {
        return Some(message!("error.maybe-number", n = n));
    }
    // A list with both a 0 and an N is asked how it counts. After that, its size is not asked too.
    let is_about_base = hints.base.is_some() || pair.base(hints).is_none();
    if hints.n.is_some() || (is_about_base && !pair.first.names_squares()) {
        return None;
    }
    let size = needed_size(&pair.first)?;
    let agree = pair.placements().all(|one| needed_size(one) == Some(size));
    agree.then(|| message!("error.maybe-size", count = n, size = size))
}

/// Whether it is the digits of one number, which nothing shows to be a board.
fn is_lone_number(one: &Placement) -> bool {
    let is_packed = |list: &[Number]| matches!(list, [first, next, ..] if first.at + 1 == next.at);
    one.label.is_none() && one.as_list().is_some_and(|list| is_packed(list) && misfits(list) > 0)
}

/// The size that a colour's numbers point to, if that is not their count. Seven squares that name a
/// row 8 point to 8. So does `1 5 8 3 7 2 4`, but in `1 5 20 3 7 2 4` the 20 is only off the board.
fn needed_size(one: &Placement) -> Option<usize> {
    let first_column = i64::from(base(one.columns()));
    let reach =
        |(row, column): (i32, i32)| i64::from(row).max(i64::from(column) - first_column) + 1;
    let n = one.n as i64;
    let size = one.queens().map(reach).max()?;
    let off_board = one.queens().filter(|&queen| reach(queen) > n).count() as i64;
    let rows_fit = one.queens().all(|(row, _)| i64::from(row) < n) && size >= n;
    let is_shown = (one.names_squares() && !rows_fit) || (1..2 * off_board).contains(&(size - n));
    is_shown.then_some(size.max(1) as usize)
}
