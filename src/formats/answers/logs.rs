//! Tells the colours of a text from its other lists: those of a log, and the numbers of columns.

use super::numbers::count_up;
use super::reading::Placement;
use super::titles::{lead_words, names_start, titles};
use super::words::{label, lead, words};
use super::{Form, Hints, Readable, Unreadable};
use crate::formats::vocabulary::Word;
use crate::problem::Colour;
use crate::text::message;

/// Returns the colours, with the labels that count.
pub fn leave_out<'a>(
    text: &str,
    mut all: Vec<(Form, Placement<'a>)>,
    hints: Hints,
) -> Readable<Vec<(Form, Placement<'a>)>> {
    drop_rulers(text, &mut all);
    drop_starts(text, &mut all);
    let has_both = add_labels(text, &mut all);
    let kept = drop_logs(text, all, has_both, hints)?;
    // A list that counts up may be a diagonal, or the rows of the next. An odd one out may be a heading.
    if let [(Form::Lines, first), (Form::Lines, next), ..] = &kept[..]
        && (first.label.is_none() && first.n == next.n && count_up(first.columns()))
        && (hints.one_colour || kept.len() % 2 == 1)
        && hints.form.is_none()
    {
        return Err(Unreadable::at(text, first.at, message!("error.maybe-rows")));
    }
    Ok(kept)
}

/// A list that only counts up numbers the columns of a drawing or a table beside it, or the rows of
/// the columns that follow it.
fn drop_rulers(text: &str, all: &mut Vec<(Form, Placement)>) {
    for index in (0..all.len()).rev() {
        let is_drawn = |index| matches!(all.get(index), Some((Form::Picture | Form::Table, _)));
        let (form, list) = &all[index];
        let is_bare = *form == Form::Lines && lead_words(text, list).is_empty();
        let names = |word, one| lead_words(text, one).contains(&word);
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

/// Leaves out all that stands under a title such as `Initial board:`, if another title follows.
fn drop_starts(text: &str, all: &mut Vec<(Form, Placement)>) {
    let mut kept = Vec::new();
    let mut start = None;
    for one in all.drain(..) {
        if let Some(title) = titles(text, one.1.at).next() {
            kept.truncate(start.unwrap_or(kept.len()));
            start = names_start(title).then_some(kept.len());
        }
        kept.push(one);
    }
    *all = kept;
}

/// A label that may be a name counts only if both colours have a label, and not both a sure one.
/// Says whether both have.
fn add_labels(text: &str, all: &mut [(Form, Placement)]) -> bool {
    for (_, one) in all.iter_mut() {
        // Of two that are equally sure, the placement's own wins.
        one.label = label(text, one.at).into_iter().chain(one.label).max_by_key(|own| own.sure);
    }
    let both_have = |sure: bool| {
        let labels = || all.iter().filter_map(|(_, one)| one.label).filter(|own| own.sure || !sure);
        [Colour::Black, Colour::White]
            .iter()
            .all(|&colour| labels().any(|own| own.colour == colour))
    };
    let has_both = both_have(false);
    let needs_unsure = both_have(false) && !both_have(true);
    for (_, one) in all {
        one.label = one.label.filter(|own| own.sure || needs_unsure);
    }
    has_both
}

/// Leaves out the lists that belong to a log or a heading.
fn drop_logs<'a>(
    text: &str,
    all: Vec<(Form, Placement<'a>)>,
    has_both: bool,
    hints: Hints,
) -> Readable<Vec<(Form, Placement<'a>)>> {
    let sizes: Vec<_> =
        all.iter().filter(|(_, one)| !one.is_no_board).map(|(_, one)| one.n).collect();
    let count = |colour| all.iter().filter(|(_, one)| one.colour() == Some(colour)).count();
    // While a colour lacks its partner, a board with no label may be that partner.
    let are_all_paired =
        has_both && (hints.only_last || count(Colour::Black) == count(Colour::White));
    let mut kept = Vec::<(Form, Placement)>::new();
    for (form, one) in all {
        let lead = lead(text, one.at);
        let is_bare_list = form == Form::Lines && one.label.is_none();
        let is_log = match words(lead).next() {
            // `Conflicts per row: 0 0 1 1`
            Some(Word::Count | Word::Time) if !lead.contains(char::is_numeric) => true,
            Some(Word::Row | Word::Column) if sizes.len() > 1 && count_up(one.columns()) => true,
            Some(_) => are_all_paired,
            None => has_both && count_up(one.columns()),
        };
        // Beside two named colours, a drawing with no name may be the board that was read in.
        let is_aside = (form == Form::Lines && words(lead).any(|word| word == Word::Start))
            || (form == Form::Picture && one.label.is_none() && are_all_paired);
        let is_apart = one.label.is_none() && !sizes.is_empty() && !sizes.contains(&one.n);
        let follows_black = matches!(kept.last(), Some((Form::Lines, last)) if last.colour() == Some(Colour::Black));
        // A colour's name above a search labels only its first step, which is not its last board.
        let is_next_step = hints.only_last
            && is_bare_list
            && has_both
            && kept
                .last()
                .is_some_and(|(_, last)| lead_words(text, last) == lead_words(text, &one));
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
