//! Doubts about the size of an answer.

use super::numbers::{Number, base, misfits, values};
use super::pairing::Pair;
use super::reading::Placement;
use super::tokens::{Token, tokens};
use super::words::lead;
use super::{Form, Hints};
use crate::formats::vocabulary::Word;
use crate::text::{Message, message};

/// Why the numbers may be those of a board of another size, or of none.
pub fn other_size(text: &str, pair: &Pair, hints: Hints) -> Option<Message> {
    let n = pair.n();
    if hints.n == Some(n as u32) || pair.form == Form::Picture {
        return None;
    }
    let lists = || pair.placements().map(Placement::as_list);
    if pair.form == Form::Lines
        && lists().all(|list| list.is_some_and(|it| has_loose_end(text, it)))
    {
        return Some(message!("error.maybe-count", n = n));
    }
    if hints.n.is_some() {
        return None;
    }
    if pair.second.is_none() && is_lone_number(&pair.first) {
        return Some(message!("error.maybe-number", n = n));
    }
    // How a list counts is a question of its own, whose answer says which queen is off the board.
    if !pair.first.names_squares() && (hints.base.is_some() || pair.base(hints).is_none()) {
        return None;
    }
    let size = needed_size(&pair.first)?;
    let agree = pair.placements().all(|one| needed_size(one) == Some(size));
    agree.then(|| message!("error.maybe-size", count = n, size = size))
}

/// Whether a number at an end of a list may belong to the word beside it, as in `… 2 4 14 swaps`.
fn has_loose_end(text: &str, list: &[Number]) -> bool {
    let [first, .., last] = list else { return false };
    let is_regular = misfits(list) == 0;

    let others = &list[..list.len() - 1];
    let others_fit = values(others).max() < Some(others.len() as i32 + base(values(others)));
    let last_is_loose = match tokens(text, last.at as usize).nth(1) {
        Some((Token::Word(word), _)) => match Word::new(word) {
            Word::Black | Word::White => false,
            Word::Unknown => true,
            _ => !is_regular,
        },
        _ => false,
    };

    let before: Vec<_> = tokens(lead(text, first.at), 0).map(|(token, _)| token).collect();
    let may_be_size = |word| first.value == others.len() as i32 && Word::new(word) == Word::Unknown;
    let first_is_loose = match before[..] {
        [.., Token::Word(word)] => {
            may_be_size(word) || (!is_regular && Word::new(word).colour().is_none())
        }
        [.., Token::Word(word), Token::Colon] => may_be_size(word),
        _ => false,
    };
    let last_is_odd = others_fit || last.value > list.len() as i32;
    (last_is_loose && last_is_odd) || (first_is_loose && misfits(&list[1..]) == 0)
}

/// Whether it is the digits of one number, which nothing shows to be a board.
fn is_lone_number(one: &Placement) -> bool {
    let is_packed = |list: &[Number]| matches!(list, [first, next, ..] if first.at + 1 == next.at);
    one.label.is_none() && one.as_list().is_some_and(|list| is_packed(list) && misfits(list) > 0)
}

/// The size that a colour's numbers point to, if that is not their count. Squares show it by naming
/// other rows. A list shows it if a larger board would lack about as many queens as this has off its edge.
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
