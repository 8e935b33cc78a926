//! Chooses among the readings of a text, by their shapes alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::reading::{Colours, Meaning, Reading};
use super::{Form, Hints, MOST_PLACEMENTS, Readable, Skip, Unreadable, Way};
use crate::text::message;

/// Where readings overlap, the longest that could be a board wins. Two of one place are a question.
/// Returns the colours of the winners, in the text's order.
pub fn choose<'a>(
    text: &str,
    mut readings: Vec<Reading<'a>>,
    hints: Hints,
) -> Readable<Colours<'a>> {
    readings.sort_by_cached_key(|reading| (reading.is_no_board(), Reverse(reading.place.len())));
    let mut winners = BTreeMap::<u32, Vec<Reading>>::new();
    for reading in readings {
        match winners.range_mut(..reading.place.end).next_back() {
            Some((_, rivals)) if rivals[0].place.end > reading.place.start => {
                if rivals[0].place == reading.place && !reading.is_no_board() {
                    rivals.push(reading);
                }
            }
            _ => {
                winners.insert(reading.place.start, vec![reading]);
            }
        }
    }
    let mut all = Vec::new();
    let mut lists = 0;
    for (at, mut rivals) in winners {
        // The size that is asked for answers a question, but never changes the only reading.
        let has_size = |reading: &Reading| reading.n() == hints.n.map(|n| n as usize);
        if hints.n.is_some() && rivals.iter().any(has_size) {
            rivals.retain(has_size);
        }
        let choices: Vec<_> = rivals.iter().filter_map(way).collect();
        if choices.len() > 1 {
            let mut question = Unreadable::at(text, at, message!("error.question"));
            question.choices = choices;
            return Err(question);
        }
        let Reading { form, found, .. } = rivals.swap_remove(0);
        let found = found.map_err(|cause| Unreadable::at(text, at, cause))?;
        lists += usize::from(form == Form::Lines && found.len() == 1);
        all.extend(found.into_iter().map(|placement| (form, placement)));
    }
    // Any number of lists may lead up to the last answer. The readers of other shapes stop at the limit.
    let counted = if hints.only_last { all.len() - lists } else { all.len() };
    if counted > MOST_PLACEMENTS {
        return Err(super::too_many());
    }
    all.drain(..all.len().saturating_sub(MOST_PLACEMENTS));
    Ok(all)
}

/// The option that prefers a reading to its rivals.
fn way(reading: &Reading) -> Option<Way> {
    let form = reading.form;
    let n = reading.n()? as u32;
    let (name, value, key) = match (reading.meaning, form) {
        (Meaning::Plain, Form::Lines) => ("form", "lines", "choice.lines"),
        (Meaning::Plain, Form::Lab) => ("form", "lab", "choice.lab"),
        (Meaning::Plain, Form::Table) => ("form", "table", "choice.colours"),
        (Meaning::Plain, Form::Picture) => return None,
        (Meaning::Numbered, _) => ("form", "table", "choice.numbered"),
        (Meaning::Squares, _) => ("white", "none", "choice.squares"),
        (Meaning::Without(Skip::None), _) => ("skip", "none", "choice.skip-none"),
        (Meaning::Without(Skip::First), _) => ("skip", "first", "choice.skip-first"),
        (Meaning::Without(Skip::Last), _) => ("skip", "last", "choice.skip-last"),
        (Meaning::Without(Skip::Both), _) => ("skip", "both", "choice.skip-both"),
    };
    Some(Way::new(form, n, (name, value), key))
}
