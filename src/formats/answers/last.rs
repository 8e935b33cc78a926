//! Finds the colours that a text ends with, where all before them may be the steps of a search.

use super::reading::Colours;
use super::{Hints, Readable, Unreadable};
use crate::problem::Colour;
use crate::text::message;

/// Keeps two colours at most. It comes before the pairing, which would pair one step with the next.
pub fn keep<'a>(text: &str, mut all: Colours<'a>, hints: Hints) -> Readable<Colours<'a>> {
    if all.len() <= 2 {
        return Ok(all);
    }
    let next_to_last = all.len() - 2;
    let partner = if hints.one_colour {
        Some(next_to_last)
    } else {
        by_label(&all).or(ends_apart(&all).then_some(next_to_last))
    };
    let last = all.pop().expect("there are three or more");
    match partner {
        Some(partner) => Ok(vec![all.swap_remove(partner), last]),
        None => Err(Unreadable::at(text, last.1.at, message!("error.last-colours"))),
    }
}

/// The index of the other colour's last board. A black that follows a whole answer has no white yet.
fn by_label(all: &Colours) -> Option<usize> {
    let first =
        all.iter().rposition(|(_, one)| one.colour().is_none()).map_or(0, |index| index + 1);
    let searches: Vec<_> =
        all[first..].chunk_by(|one, next| one.1.colour() == next.1.colour()).collect();
    let [.., _, last] = searches[..] else { return None };
    let is_whole = last[0].1.colour() == Some(Colour::White) || searches.len() % 2 == 0;
    is_whole.then(|| all.len() - last.len() - 1)
}

/// Whether the last two have one shape, and are printed unlike any board before them.
fn ends_apart(all: &Colours) -> bool {
    let looks: Vec<_> = all.iter().map(|(form, one)| (form, &one.caption.lead)).collect();
    matches!(&looks[..], [earlier @ .., one, other]
        if one.0 == other.0 && !earlier.contains(one) && !earlier.contains(other))
}
