//! The rule for calling an answer invalid: every number of it is accounted for, and no other reading
//! is about as plain. This file finds what speaks against that. A doubt never changes a reading, so
//! it cannot make a wrong answer pass. It only takes the place of the faults.

use super::numbers::misfits;
use super::pairing::Pair;
use super::reading::Placement;
use super::sizes::other_size;
use super::titles::{self, Introduction};
use super::tokens::{Token, tokens};
use super::{Form, Hints, Skip, Unreadable, Way};
use crate::text::{lines, message};

/// For each answer, why its faults must not be named, if it has any.
pub fn find(text: &str, pairs: &[Pair], hints: Hints) -> Vec<Option<Unreadable>> {
    let sizes: Vec<_> = pairs.iter().map(|pair| other_size(text, pair, hints)).collect();
    // One answer whose size is plain vouches for the others of that size.
    let is_vouched_for =
        |n| pairs.iter().zip(&sizes).any(|(pair, doubt)| pair.n() == n && doubt.is_none());
    let has_lost_characters = text.contains(char::REPLACEMENT_CHARACTER);
    let strangers = strangers(text, pairs, hints);
    let may_be_drawing = hints.form.is_none() && may_be_drawing(pairs);
    let lines = line_numbers(text, pairs);
    let doubt = |(index, pair): (usize, &Pair)| {
        let mut choices = Vec::new();
        let cause = if has_lost_characters && (pairs.len() > 1 || has_lost_label(text, pair)) {
            message!("error.lost-labels")
        } else if let Some(other) = strangers[index] {
            message!("error.maybe-log", other = lines[other])
        } else if titles::titles(text, pair.first.at).next().is_some_and(titles::names_start) {
            message!("error.only-start")
        } else if let Some(below) = unlike_partner(text, pair) {
            message!("error.maybe-log", other = lines[index] + below)
        } else if may_be_drawing {
            message!("error.maybe-drawing")
        } else if let Some(rival) = pair.first.rival.filter(|_| pair.second.is_none()) {
            choices = ends(pair, rival);
            message!("error.question")
        } else if let Some(cause) = sizes[index].clone().filter(|_| !is_vouched_for(pair.n())) {
            cause
        } else if pairs.len() == 1 && has_unread_colour(text, pair, hints) {
            message!("error.left-over")
        } else if pair.base(hints).is_none() {
            choices = bases(pair);
            message!("error.maybe-base", n = pair.n())
        } else {
            return None;
        };
        Some(Unreadable { cause: cause.with("line", lines[index].into()), choices })
    };
    pairs.iter().enumerate().map(doubt).collect()
}

/// The line on which each answer begins, in one pass over the text.
fn line_numbers(text: &str, pairs: &[Pair]) -> Vec<usize> {
    let mut from = 0;
    let mut line = 1;
    let next = |pair: &Pair| {
        let at = from.max(pair.first.at as usize);
        line += lines::number_at(&text[from..], at - from) - 1;
        from = at;
        line
    };
    pairs.iter().map(next).collect()
}

/// A title stands only before the first colour, so what stands before the second was its label.
fn has_lost_label(text: &str, pair: &Pair) -> bool {
    let second = pair.second.as_ref().filter(|_| !pair.is_one_drawing());
    second.is_some_and(|second| titles::name(text, second).contains(char::REPLACEMENT_CHARACTER))
}

/// For each answer, another that is printed in another way. Then either may be a start or a log.
fn strangers(text: &str, pairs: &[Pair], hints: Hints) -> Vec<Option<usize>> {
    if pairs.len() == 1 {
        return vec![None];
    }
    let introductions = Introduction::of_each(text, pairs.iter().map(|pair| &pair.first));
    let queens: Vec<_> = pairs.iter().map(|pair| pair.answer(hints).fingerprint()).collect();
    let stranger = |one: usize| {
        let is_fragment_beside = |other: &Pair| {
            pairs[one].second.is_none() && other.second.is_some() && other.n() != pairs[one].n()
        };
        let differs = |&other: &usize| {
            queens[other] != queens[one]
                && (introductions[other] != introductions[one] || is_fragment_beside(&pairs[other]))
        };
        // The last board was asked for, and only words of its own can say that it is something else.
        let is_asked_for = hints.only_last && introductions[one].may_be_outcome();
        (0..pairs.len()).find(differs).filter(|_| !is_asked_for)
    };
    (0..pairs.len()).map(stranger).collect()
}

/// How many lines below the first list the second begins, if their names are not known and only one
/// of them looks like a colour.
fn unlike_partner(text: &str, pair: &Pair) -> Option<usize> {
    pair.unknown_names(text)?;
    let second = pair.second.as_ref()?;
    let is_unlike = misfits(pair.first.as_list()?).abs_diff(misfits(second.as_list()?)) > 1;
    let between = text.get(pair.first.at as usize..second.at as usize).filter(|_| is_unlike)?;
    Some(lines::number_at(between, between.len()) - 1)
}

/// Whether the lists make squares in which each row has one 2 and one 3, as a drawing of 0 to 3 has.
fn may_be_drawing(pairs: &[Pair]) -> bool {
    let lists = || pairs.iter().flat_map(Pair::placements);
    let count = lists().count();
    let is_row = |list: &Placement| {
        let queens = list.columns().filter(|value| ![0, 1].contains(value));
        count.is_multiple_of(list.n)
            && list.label.is_none()
            && (queens.clone().eq([2, 3]) || queens.eq([3, 2]))
    };
    lists().all(is_row) && lists().any(|list| list.as_list().is_some_and(|it| misfits(it) > 0))
}

/// Whether a table lacks a colour, while enough numbers for one were left.
fn has_unread_colour(text: &str, pair: &Pair, hints: Hints) -> bool {
    let n = pair.n();
    let is_column = |token| matches!(token, Token::Whole(value) if (0..=n as i32).contains(&value));
    let columns = || tokens(text, 0).filter(|&(token, _)| is_column(token)).count();
    let lacks_colour = pair.second.is_none() && !hints.one_colour;
    pair.form == Form::Table && lacks_colour && columns() >= n * (pair.first.cells.width + 1)
}

fn ends(pair: &Pair, rival: Skip) -> Vec<Way> {
    let n = pair.n() as u32;
    let shorter = match rival {
        Skip::First => Way::new(pair.form, n - 1, ("skip", "first"), "choice.skip-first"),
        _ => Way::new(pair.form, n - 1, ("skip", "last"), "choice.skip-last"),
    };
    vec![Way::new(pair.form, n, ("skip", "none"), "choice.skip-none"), shorter]
}

fn bases(pair: &Pair) -> Vec<Way> {
    let n = pair.n() as u32;
    vec![
        Way::new(pair.form, n, ("base", "1"), "choice.from-one"),
        Way::new(pair.form, n, ("base", "0"), "choice.from-zero"),
    ]
}
