//! The rule for calling an answer invalid: it is the answer, and no other reading of its numbers is
//! about as plain. A doubt never changes a reading, so it cannot make a wrong answer pass. It only
//! takes the place of the faults.

use super::caption::Claim;
use super::loose::{self, LooseEnd};
use super::numbers::misfits;
use super::pairing::Pair;
use super::reading::Placement;
use super::sizes::other_size;
use super::tokens::{Token, tokens};
use super::{Form, Hints, Unreadable, Way, rivals};
use crate::text::{Message, lines, message};

/// Why an answer's faults must not be named.
struct Doubt {
    /// The byte at which the other board begins, if the doubt is about two.
    other: Option<u32>,
    cause: Message,
    choices: Vec<Way>,
}

impl Doubt {
    fn new(cause: Message) -> Self {
        Self { other: None, cause, choices: Vec::new() }
    }

    fn question(cause: Message, choices: Vec<Way>) -> Self {
        Self { choices, ..Self::new(cause) }
    }
}

/// For each answer its line, and what is to be said in place of its faults.
pub fn find(text: &str, pairs: &[Pair], hints: Hints) -> Vec<(usize, Option<Unreadable>)> {
    let rivals = rivals::of_each(text, pairs, hints);
    let ends: Vec<_> = pairs.iter().map(|pair| loose::find(text, pair)).collect();
    let sizes: Vec<_> = pairs.iter().map(|pair| other_size(pair, hints)).collect();
    // An answer that is right, or that shows its size plainly, vouches for the others of that size.
    // That does not outweigh a word beside a loose end, or the place of N and the time in the lab form.
    let is_explained = |index: usize| ends[index].is_some_and(|end| end.is_explained);
    let vouches = |&(index, pair): &(usize, &Pair)| {
        let is_plain = || ends[index].is_none() && sizes[index].is_none();
        pairs.len() > 1 && !is_explained(index) && (is_plain() || pair.is_right(hints))
    };
    let vouched: Vec<_> = pairs.iter().enumerate().filter(vouches).map(|(_, it)| it.n()).collect();
    let may_be_drawing = hints.form.is_none() && may_be_drawing(pairs);
    let lines = line_numbers(text, pairs);
    let line_at = |at: u32| lines[lines.partition_point(|&(start, _)| start < at)].1;

    let doubt = |index: usize, pair: &Pair| {
        let size = || {
            let end = ends[index].and_then(|end| ask_about_end(pair, end, hints));
            let is_settled = vouched.contains(&pair.n()) && !is_explained(index);
            end.or(sizes[index].clone().map(Doubt::new)).filter(|_| !is_settled)
        };
        is_it_the_answer(pair, pairs, rivals[index])
            .or_else(|| may_be_drawing.then(|| Doubt::new(message!("error.maybe-drawing"))))
            .or_else(size)
            .or_else(|| ask_about_first(pair, hints))
            .or_else(|| unread_colour(text, pair, pairs, hints))
            .or_else(|| ask_about_base(pair, hints))
    };
    let word = |(index, pair): (usize, &Pair)| {
        let line = line_at(pair.first.at);
        let with_lines = |Doubt { other, cause, choices }| {
            let cause = match other.map(line_at) {
                None => cause.with("line", line.into()),
                Some(other) if other == line => message!("error.which-on-line", line = line),
                Some(other) => {
                    cause.with("line", line.min(other).into()).with("other", line.max(other).into())
                }
            };
            Unreadable { cause, choices }
        };
        (line, doubt(index, pair).map(with_lines))
    };
    pairs.iter().enumerate().map(word).collect()
}

/// The byte and the line at which each colour begins, sorted, from one pass over the text.
fn line_numbers(text: &str, pairs: &[Pair]) -> Vec<(u32, usize)> {
    let mut starts: Vec<_> = pairs.iter().flat_map(Pair::placements).map(|one| one.at).collect();
    starts.sort_unstable();
    let mut from = 0;
    let mut line = 1;
    let next = |at: u32| {
        line += lines::number_at(&text[from..], at as usize - from) - 1;
        from = at as usize;
        (at, line)
    };
    starts.into_iter().map(next).collect()
}

fn is_it_the_answer(pair: &Pair, all: &[Pair], rival: Option<u32>) -> Option<Doubt> {
    // Lost words above a text's only answer are just its title. Any others may have told boards apart.
    let boards = all.iter().flat_map(Pair::placements);
    let has_lost_words = boards.skip(usize::from(all.len() == 1)).any(|one| one.caption.is_lost());
    if has_lost_words && pair.placements().any(|one| one.label.is_none()) {
        Some(Doubt::new(message!("error.lost-labels")))
    } else if pair.first.caption.claim == Claim::Start {
        Some(Doubt::new(message!("error.only-start")))
    } else {
        rival.map(|other| Doubt { other: Some(other), ..Doubt::new(message!("error.which-board")) })
    }
}

/// Many a list fills a board both with and without its end. That alone is no reason to ask.
fn ask_about_end(pair: &Pair, end: LooseEnd, hints: Hints) -> Option<Doubt> {
    let n = pair.n() as u32;
    let is_open = hints.skip.is_none() && hints.n.is_none_or(|asked| asked == n - 1);
    if !is_open || !(end.is_explained || end.is_odd || pair.without(end.skip).is_right(hints)) {
        return None;
    }
    let shorter = if end.skip.first() {
        Way::new(pair.form, n - 1, ("skip", "first"), "choice.without-first")
    } else {
        Way::new(pair.form, n - 1, ("skip", "last"), "choice.without-last")
    };
    Some(Doubt::question(message!("error.question"), vec![every_number(pair), shorter]))
}

fn ask_about_first(pair: &Pair, hints: Hints) -> Option<Doubt> {
    (hints.skip.is_none() && loose::may_lack_queen(pair))
        .then(|| Doubt::question(message!("error.maybe-short"), vec![every_number(pair)]))
}

fn every_number(pair: &Pair) -> Way {
    Way::new(pair.form, pair.n() as u32, ("skip", "none"), "choice.skip-none")
}

fn ask_about_base(pair: &Pair, hints: Hints) -> Option<Doubt> {
    let n = pair.n() as u32;
    let choices = vec![
        Way::new(pair.form, n, ("base", "1"), "choice.from-one"),
        Way::new(pair.form, n, ("base", "0"), "choice.from-zero"),
    ];
    let question = Doubt::question(message!("error.maybe-base", n = n), choices);
    pair.base(hints).is_none().then_some(question)
}

/// A text's only table lacks a colour, while enough numbers for one were left.
fn unread_colour(text: &str, pair: &Pair, all: &[Pair], hints: Hints) -> Option<Doubt> {
    let n = pair.n();
    let is_column = |token| matches!(token, Token::Whole(value) if (0..=n as i32).contains(&value));
    let columns = || tokens(text, 0).filter(|&(token, _)| is_column(token)).count();
    let lacks_colour = all.len() == 1 && pair.second.is_none() && !hints.one_colour;
    (pair.form == Form::Table && lacks_colour && columns() >= n * (pair.first.cells.width + 1))
        .then(|| Doubt::new(message!("error.left-over")))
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
