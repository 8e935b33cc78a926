//! What a verdict must say about the reading, beside its form and size.

use super::pairing::Pair;
use super::{Skip, titles};
use crate::text::{Message, message};

pub fn of(text: &str, pair: &Pair) -> Vec<Message> {
    skipped(pair).into_iter().chain(names(text, pair)).collect()
}

fn skipped(pair: &Pair) -> Option<Message> {
    Some(message!(match pair.first.skipped {
        Skip::None => return None,
        Skip::First => "read.without-first",
        Skip::Last => "read.without-last",
        Skip::Both => "read.without-both",
    }))
}

/// Which name was taken for which colour, where the reader knows neither.
fn names(text: &str, pair: &Pair) -> Option<Message> {
    let black = titles::name(text, &pair.first);
    let white = titles::name(text, pair.second.as_ref()?);
    let is_legible = |name: &str| !name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER);
    let are_unknown = pair.placements().all(|one| one.label.is_none());
    (are_unknown && black != white && is_legible(black) && is_legible(white))
        .then(|| message!("read.names", black = black, white = white))
}
