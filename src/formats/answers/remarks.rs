//! What a verdict must say about the reading, beside its form and size.

use super::Skip;
use super::pairing::Pair;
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

fn names(text: &str, pair: &Pair) -> Option<Message> {
    let [black, white] = pair.unknown_names(text)?;
    Some(message!("read.names", black = black, white = white))
}
