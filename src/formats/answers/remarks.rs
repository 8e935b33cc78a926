//! What a verdict must say about the reading, beside its form and size.

use super::Form;
use super::logs::LeftOut;
use super::pairing::Pair;
use crate::text::{Message, lines, message};

pub fn of_each(text: &str, pairs: &[Pair], left_out: &[LeftOut]) -> Vec<Vec<Message>> {
    let of = |pair| [first_end(pair), last_end(pair), names(pair)].into_iter().flatten().collect();
    let mut all: Vec<Vec<_>> = pairs.iter().map(of).collect();
    if let Some(first) = all.first_mut() {
        first.extend(unchecked(text, pairs, left_out));
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        all.iter_mut().for_each(|own| own.push(message!("read.lost-characters")));
    }
    all
}

fn first_end(pair: &Pair) -> Option<Message> {
    let is_size = pair.first.first_number == pair.n() as i32;
    let key = if is_size { "read.without-size" } else { "read.without-first" };
    pair.first.skipped.first().then(|| message!(key))
}

fn last_end(pair: &Pair) -> Option<Message> {
    let key = if pair.form == Form::Lab { "read.without-time" } else { "read.without-last" };
    pair.first.skipped.last().then(|| message!(key))
}

/// What black and white are called, if they have two names and one of those is not known.
fn names(pair: &Pair) -> Option<Message> {
    let [black, white] = pair.colours();
    let [black, white] = [&black?.caption, &white?.caption];
    let are_legible = [black, white].iter().all(|own| !own.name.is_empty() && !own.is_lost());
    let is_unknown = pair.placements().any(|one| one.label.is_none());
    (is_unknown && are_legible && black.name != white.name)
        .then(|| message!("read.names", black = &*black.name, white = &*white.name))
}

/// The boards that were left out, though they have the size of an answer.
fn unchecked(text: &str, pairs: &[Pair], left_out: &[LeftOut]) -> Option<Message> {
    let boards = left_out.iter().filter(|left| pairs.iter().any(|pair| pair.n() == left.n));
    let first = boards.map(|left| left.at).min()?;
    Some(message!("read.left-out", line = lines::number_at(text, first as usize)))
}
