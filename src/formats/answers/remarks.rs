//! What a verdict must say about the reading, beside its form and size.

use super::Skip;
use super::pairing::Pair;
use crate::text::{Message, message};

pub fn of_each(text: &str, pairs: &[Pair]) -> Vec<Vec<Message>> {
    let lost = text.contains(char::REPLACEMENT_CHARACTER).then(|| message!("read.lost-characters"));
    let of =
        |pair| [skipped(pair), names(text, pair), lost.clone()].into_iter().flatten().collect();
    pairs.iter().map(of).collect()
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
