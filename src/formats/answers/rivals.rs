//! Asks of each answer: may another board of the text be the answer in its place?

use super::caption::Claim;
use super::numbers::misfits;
use super::pairing::Pair;
use super::reading::Placement;
use super::words::is_named;
use super::{Form, Hints};
use crate::analysis::marking::Rules;
use crate::problem::Colour;

/// What is compared of two answers.
struct Standing {
    n: usize,
    queens: u64,
    /// Its wording, and whether it has a label.
    look: (u64, bool),
    claim: Claim,
    /// Whether a colour's name stands before it.
    is_named: bool,
    lacks_colour: bool,
    is_right: bool,
}

/// For each answer, the byte at which its rival begins.
pub fn of_each(text: &str, pairs: &[Pair], hints: Hints) -> Vec<Option<u32>> {
    let standings: Vec<_> = match pairs {
        [_] => Vec::new(),
        _ => pairs.iter().map(|pair| Standing::new(text, pair, hints)).collect(),
    };
    let rival = |(index, pair): (usize, &Pair)| {
        let other = standings.iter().rposition(|other| standings[index].yields_to(other, hints));
        let other = other.map(|other| &pairs[other].first).or_else(|| false_partner(pair, hints));
        other.map(|other| other.at)
    };
    pairs.iter().enumerate().map(rival).collect()
}

impl Standing {
    fn new(text: &str, pair: &Pair, hints: Hints) -> Self {
        let first = &pair.first;
        Self {
            n: pair.n(),
            queens: pair.answer(hints).fingerprint(),
            look: (first.caption.wording, first.label.is_some()),
            claim: first.caption.claim,
            is_named: is_named(text, first.at),
            lacks_colour: pair.second.is_none() && !hints.one_colour,
            is_right: pair.is_right(hints),
        }
    }

    /// Boards that are printed alike are a series of answers. Of two that are not, one gives way if
    /// the other is more clearly called the answer, may be its other colour, or is right.
    fn yields_to(&self, other: &Self, hints: Hints) -> bool {
        let may_be_mispaired = self.lacks_colour || other.lacks_colour;
        let is_fragment = self.lacks_colour != other.lacks_colour && self.n != other.n;
        if self.queens == other.queens || (self.look == other.look && !is_fragment) {
            return false;
        }
        let is_surely_meant = (self.is_named && other.is_named)
            || (self.claim > other.claim && other.claim < Claim::Neutral)
            || (self.claim > other.claim && hints.only_last);
        other.claim > self.claim || may_be_mispaired || (other.is_right && !is_surely_meant)
    }
}

/// The second of two boards that were taken as black and white, if one of them may be a start or a
/// list of costs. Names that are not known pass for colours only on lists that are named alike.
fn false_partner<'a>(pair: &'a Pair, hints: Hints) -> Option<&'a Placement<'a>> {
    let first = &pair.first;
    let second = pair.second.as_ref()?;
    let labels = pair.placements().filter(|one| one.label.is_some()).count();
    let [one, other] = [&first.caption, &second.caption];
    if labels == 2 || one.wording == other.wording {
        return None;
    }
    let lists = first.as_list().zip(second.as_list());
    let look_unlike = lists.is_some_and(|(one, other)| misfits(one).abs_diff(misfits(other)) > 1);
    let count_words = |name: &str| name.split_whitespace().count();
    let are_named_alike = pair.form != Form::Picture
        && one.claim == other.claim
        && count_words(&one.name) == count_words(&other.name);
    let may_be_unrelated =
        one.claim < Claim::Neutral || (!other.name.is_empty() && !are_named_alike);
    let lesser = if other.claim < one.claim { Colour::White } else { Colour::Black };
    let is_lesser_wrong = || !Rules::default().is_solved(&pair.answer(hints), lesser);
    let is_false = (!other.name.is_empty() && look_unlike)
        || (labels == 0 && may_be_unrelated && is_lesser_wrong());
    is_false.then_some(second)
}
