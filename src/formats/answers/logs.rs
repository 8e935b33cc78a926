//! Tells the colours of a text from its other lists: those of a log, and the numbers of columns.

use super::caption::{self, Claim};
use super::numbers::count_up;
use super::reading::{Colours, Placement};
use super::words::{label, lead, words};
use super::{Form, Hints, Readable, Unreadable};
use crate::formats::vocabulary::Word;
use crate::problem::Colour;
use crate::text::message;

/// A board that was read, and taken for no part of an answer.
pub struct LeftOut {
    pub at: u32,
    pub n: usize,
}

/// Returns the colours, with their captions and the labels that count, and the other boards.
pub fn leave_out<'a>(
    text: &str,
    mut all: Colours<'a>,
    hints: Hints,
) -> Readable<(Colours<'a>, Vec<LeftOut>)> {
    drop_rulers(text, &mut all);
    let places: Vec<_> = all.iter().map(|(form, one)| (*form, one.place())).collect();
    for ((_, one), caption) in all.iter_mut().zip(caption::of_each(text, &places)) {
        one.caption = caption;
    }
    let is_board = |one: &&Placement| !one.is_no_board && !is_about_counts(text, one);
    let boards = all.iter().map(|(_, one)| one).filter(is_board);
    let mut left_out: Vec<_> = boards.map(|one| LeftOut { at: one.at, n: one.n }).collect();
    let first_start = drop_starts(&mut all);
    let has_both = add_labels(text, &mut all);
    let kept = drop_logs(text, all, has_both, hints)?;
    if let Some(at) = first_start.filter(|_| kept.is_empty()) {
        return Err(Unreadable::at(text, at, message!("error.only-start")));
    }
    left_out.retain(|left| kept.iter().all(|(_, one)| one.at != left.at));
    // A list that counts up may be a diagonal, or the rows of the next. An odd one out may be a heading.
    // The last answer of one colour is the same either way.
    let first_matters = if hints.one_colour { !hints.only_last } else { kept.len() % 2 == 1 };
    if let [(Form::Lines, first), (Form::Lines, next), ..] = &kept[..]
        && (first.label.is_none() && first.n == next.n && count_up(first.columns()))
        && first_matters
        && hints.form.is_none()
    {
        return Err(Unreadable::at(text, first.at, message!("error.maybe-rows")));
    }
    Ok((kept, left_out))
}

/// A list that only counts up numbers the columns of a drawing or a table beside it, or the rows of
/// the columns that follow it.
fn drop_rulers(text: &str, all: &mut Colours) {
    for index in (0..all.len()).rev() {
        let is_drawn = |index| matches!(all.get(index), Some((Form::Picture | Form::Table, _)));
        let (form, list) = &all[index];
        let is_bare = *form == Form::Lines && words(lead(text, list.at)).next().is_none();
        let names = |word, one: &Placement| words(lead(text, one.at)).any(|own| own == word);
        let has_columns = names(Word::Row, list)
            && all.get(index + 1).is_some_and(|(_, next)| names(Word::Column, next));
        if (is_bare || has_columns) && count_up(list.columns()) {
            if has_columns || is_drawn(index + 1) {
                // A label above the numbers is that of the drawing.
                let ruler = all.remove(index).1;
                all[index].1.at = ruler.at;
            } else if is_drawn(index.wrapping_sub(1)) {
                all.remove(index);
            }
        }
    }
}

/// Leaves out the boards that a search began on. Returns the byte at which the first begins.
fn drop_starts(all: &mut Colours) -> Option<u32> {
    let sections: Vec<_> = all.chunk_by(|_, (_, next)| !next.caption.opens_section).collect();
    let claims: Vec<_> = sections.iter().map(|section| section[0].1.caption.claim).collect();
    let mut are_starts = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        let count = count_starts(section, &claims[index + 1..]);
        are_starts.extend((0..section.len()).map(|board| board < count));
    }
    let first = are_starts.iter().position(|&is_start| is_start).map(|index| all[index].1.at);
    let mut are_starts = are_starts.into_iter();
    all.retain(|_| are_starts.next() == Some(false));
    first
}

/// How many boards of a section are starts, given what the later sections are called. All are, if
/// the answer comes later. Otherwise it may be among them, and only those on the word's own line are.
fn count_starts(section: &[(Form, Placement)], later: &[Claim]) -> usize {
    let on_line = section.iter().take_while(|(_, one)| one.caption.is_on_line).count();
    let has_bare_board = section.get(on_line).is_some_and(|(_, one)| one.caption.name.is_empty());
    let next = later.iter().copied().find(|&claim| claim > Claim::MaybeStart);
    let caption = &section[0].1.caption;
    // "Initial" describes a board, where "starting" and "before" may speak of a run.
    let is_initial = caption.name.to_lowercase().starts_with("initial");
    let answer_needs = if is_initial { Claim::Neutral } else { Claim::Best };
    match caption.claim {
        Claim::Start if later.iter().any(|&claim| claim > Claim::Start) => section.len(),
        Claim::Start => on_line,
        Claim::MaybeStart if next >= Some(answer_needs) => section.len(),
        Claim::MaybeStart if has_bare_board => on_line,
        _ => 0,
    }
}

/// Gives each board its label, and says whether both colours have one.
///
/// A label that is not sure, as in `b = …` or `Black step 3: …`, counts only where the text needs it
/// to name both colours, or where it gives an outcome after the last sure one: `Final black: …`.
fn add_labels(text: &str, all: &mut [(Form, Placement)]) -> bool {
    for (_, one) in all.iter_mut() {
        // Of two that are equally sure, the placement's own wins.
        one.label = label(text, one.at).into_iter().chain(one.label).max_by_key(|own| own.sure);
    }
    let both_have = |sure: bool| {
        let labels = || all.iter().filter_map(|(_, one)| one.label).filter(|own| own.sure || !sure);
        let has = |colour| labels().any(|own| own.colour == colour);
        has(Colour::Black) && has(Colour::White)
    };
    let has_both = both_have(false);
    let needs_unsure = has_both && !both_have(true);
    let last_sure = all.iter().rfind(|(_, one)| one.label.is_some_and(|own| own.sure));
    let last_sure = last_sure.filter(|_| has_both).map(|(_, one)| (one.at, one.n));
    for (_, one) in all {
        let is_last_word = one.caption.claim > Claim::Neutral
            && last_sure.is_some_and(|(at, n)| one.at > at && one.n == n);
        one.label = one.label.filter(|own| own.sure || needs_unsure || is_last_word);
    }
    has_both
}

/// `Conflicts per row: 0 0 1 1`
fn is_about_counts(text: &str, one: &Placement) -> bool {
    matches!(one.caption.lead.first(), Some(Word::Count | Word::Time))
        && !lead(text, one.at).contains(char::is_numeric)
}

/// Leaves out the lists that belong to a log or a heading.
fn drop_logs<'a>(
    text: &str,
    all: Colours<'a>,
    has_both: bool,
    hints: Hints,
) -> Readable<Colours<'a>> {
    let sizes: Vec<_> =
        all.iter().filter(|(_, one)| !one.is_no_board).map(|(_, one)| one.n).collect();
    let count = |colour| all.iter().filter(|(_, one)| one.colour() == Some(colour)).count();
    // While a colour lacks its partner, a board with no label may be that partner.
    let are_all_paired =
        has_both && (hints.only_last || count(Colour::Black) == count(Colour::White));
    let mut kept = Colours::new();
    for (form, one) in all {
        let is_bare_list = form == Form::Lines && one.label.is_none();
        let is_log = match one.caption.lead.first() {
            _ if is_about_counts(text, &one) => true,
            Some(Word::Row | Word::Column) if sizes.len() > 1 && count_up(one.columns()) => true,
            Some(_) => are_all_paired,
            None => has_both && count_up(one.columns()),
        };
        // Beside two named colours, a drawing with no name may be the board that was read in.
        let is_aside = form == Form::Picture && one.label.is_none() && are_all_paired;
        let is_apart = one.label.is_none() && !sizes.is_empty() && !sizes.contains(&one.n);
        let follows_black = kept.last().is_some_and(|(form, last)| {
            *form == Form::Lines && last.colour() == Some(Colour::Black)
        });
        // A colour's name above a search labels only its first step, which is not its last board.
        let labels_search =
            |last: &Placement| last.label.is_some() && last.caption.lead == one.caption.lead;
        let is_next_step = hints.only_last
            && is_bare_list
            && has_both
            && kept.last().is_some_and(|(_, last)| labels_search(last));
        let cause = if is_next_step {
            message!("error.last-colours")
        } else if is_aside || (is_bare_list && is_log) || (is_apart && one.is_no_board) {
            continue;
        } else if one.is_no_board {
            message!("error.no-board-numbers", n = one.n)
        } else if is_bare_list && has_both && follows_black {
            message!("error.no-label")
        } else {
            kept.push((form, one));
            continue;
        };
        return Err(Unreadable::at(text, one.at, cause));
    }
    Ok(kept)
}
