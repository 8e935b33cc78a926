//! Asks of an answer: may the first or the last number of each colour be no column?

use super::numbers::{Number, base, beyond, misfits, values};
use super::pairing::Pair;
use super::reading::Placement;
use super::tokens::{NO_QUEEN, Token, tokens};
use super::words::lead;
use super::{FEWEST, Form, Hints, Skip};
use crate::formats::vocabulary::Word;

/// An end without which the colours fit a board at least as well.
#[derive(Clone, Copy)]
pub struct LooseEnd {
    pub skip: Skip,
    /// Whether a word beside it, or the lab form, gives it another meaning.
    pub is_explained: bool,
    /// Whether the colours fit their board badly with it.
    pub is_odd: bool,
}

pub fn find(text: &str, pair: &Pair) -> Option<LooseEnd> {
    let ends = [Skip::Last, Skip::First].into_iter().filter_map(|skip| at_end(text, pair, skip));
    ends.max_by_key(|end| end.is_explained)
}

/// Leaves out a loose end if an option says so. N does not cut a list that fills a larger board.
pub fn settle<'a>(text: &str, pair: Pair<'a>, hints: Hints) -> Pair<'a> {
    let may_be_cut = hints.n.map_or(hints.skip.is_some(), |n| n as usize + 1 == pair.n());
    if !may_be_cut {
        return pair;
    }
    let is_asked_for = |end: &LooseEnd| hints.skip.map_or(end.is_odd, |skip| skip == end.skip);
    match find(text, &pair).filter(is_asked_for) {
        Some(end) => pair.without(end.skip),
        None => pair,
    }
}

/// Whether a run in the lab form begins with N, and has one N more than its colours can hold.
pub fn may_lack_queen(pair: &Pair) -> bool {
    let n = pair.n() as i32;
    let columns = || pair.placements().flat_map(Placement::columns);
    let room = if base(columns()) == 0 { 0 } else { pair.placements().count() };
    pair.form == Form::Lab
        && pair.first.skipped == Skip::None
        && pair.first.first_number == n
        && columns().filter(|&column| column == n).count() > room
}

fn at_end(text: &str, pair: &Pair, skip: Skip) -> Option<LooseEnd> {
    let is_open = |one: &Placement| pair.form == Form::Lines || one.open_ends.includes(skip);
    let lists = pair.placements().map(|one| one.as_list().filter(|_| is_open(one)));
    let whole: Vec<_> = lists.collect::<Option<_>>().filter(|_| pair.n() > FEWEST)?;
    let cut: Vec<_> = whole.iter().map(|list| skip.columns(list)).collect();
    let size = pair.n() as i32 - 1;
    let end = |list: &[Number]| if skip.first() { list[0] } else { list[list.len() - 1] };
    if whole.iter().any(|list| end(list).value == NO_QUEEN) {
        return None;
    }

    let is_odd = oddities(&whole) > 0;
    let explains = |list: &&[Number]| {
        let word = word_beside(text, end(list), skip, size).filter(|word| word.colour().is_none());
        pair.form == Form::Lab || word.is_some_and(|word| word == Word::Unknown || is_odd)
    };
    let needs_no_room = |list: &&[Number]| {
        let rest = skip.columns(list);
        let fits = values(rest).max() < Some(size + base(values(rest)));
        let fits_as_well = beyond(size as usize, rest) == 0 && misfits(rest) <= misfits(list);
        fits || end(list).value > size + 1 || (pair.form == Form::Lab && fits_as_well)
    };
    let is_explained = whole.iter().all(|list| explains(list) && needs_no_room(list));
    // With no word before it, a first number can be N, or the unused slot 0 of an array.
    let may_be_extra = |list: &&[Number]| match skip {
        Skip::First => [0, size].contains(&list[0].value),
        _ => ends_openly(text, list),
    };
    let is_loose = is_explained || (oddities(&cut) == 0 && whole.iter().all(may_be_extra));
    is_loose.then_some(LooseEnd { skip, is_explained, is_odd })
}

/// Whether anything may have been printed after a list on its line: no bracket closes it, and its
/// last number was not carried over to a new line.
fn ends_openly(text: &str, list: &[Number]) -> bool {
    let [.., before, last] = list else { return false };
    let is_carried_over = text[before.at as usize..last.at as usize].contains(['\n', '\r']);
    let is_closed = matches!(tokens(text, last.at as usize).nth(1), Some((Token::Close, _)));
    !is_carried_over && !is_closed
}

/// The columns that are repeated or off the board, and the squares that hold both colours.
fn oddities(lists: &[&[Number]]) -> usize {
    let shared = match lists {
        [black, white] => values(black).zip(values(white)).filter(|(a, b)| a == b).count(),
        _ => 0,
    };
    shared + lists.iter().map(|list| misfits(list)).sum::<usize>()
}

/// The word that a number at an end may belong to: `14 swaps`, `Run 2`, or `Size: 8`.
fn word_beside(text: &str, number: Number, skip: Skip, size: i32) -> Option<Word> {
    let token = if skip.last() {
        tokens(text, number.at as usize).nth(1)?.0
    } else {
        let before = tokens(lead(text, number.at), 0).map(|(token, _)| token);
        before.filter(|&token| token != Token::Colon || number.value != size).last()?
    };
    token.word().map(Word::new)
}
