//! Gives each board the numbers and the remarks that belong to it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::clues::{Clue, Label, Said, Wording};
use super::sightings::Sightings;
use crate::analysis::audit::{Change, Printed, Rounded};

/// A clue, and the index of the board that it stands beside or before.
struct Placed<'a> {
    clue: &'a Clue,
    index: usize,
    is_beside: bool,
}

/// The same, for a clue that is a number with a label.
struct Labelled {
    number: Rounded,
    wording: Wording,
    index: usize,
    is_beside: bool,
}

pub fn to_boards(clues: &[Clue], seen: &Sightings) -> Vec<Printed> {
    let places: Vec<_> = seen.places().collect();
    let boards: Vec<_> = seen.boards().collect();
    let mut printed = vec![Printed::default(); places.len()];
    for (index, step) in numbers(clues, &places, Label::Step) {
        printed[index].step = Some(step.value as u32);
    }
    for (index, cost) in numbers(clues, &places, Label::Cost) {
        printed[index].cost = Some(cost.value);
    }
    for (index, temperature) in numbers(clues, &places, Label::Temperature) {
        printed[index].temperature = Some(temperature);
    }
    drop_clock(&mut printed);
    add_remarks(clues, &places, &boards, &mut printed);
    printed
}

/// `places` are those of the boards.
fn placed<'a>(clues: &'a [Clue], places: &[Range<u32>]) -> impl Iterator<Item = Placed<'a>> {
    let mut index = 0;
    clues.iter().map(move |clue| {
        index += places[index..].iter().take_while(|place| place.end <= clue.at).count();
        let is_beside = places.get(index).is_some_and(|place| place.start <= clue.at);
        Placed { clue, index, is_beside }
    })
}

/// The numbers with one label, each with the index of its board. They come from the last to the
/// first, so that a board's first number replaces its others.
fn numbers(
    clues: &[Clue],
    places: &[Range<u32>],
    label: Label,
) -> impl Iterator<Item = (usize, Rounded)> {
    let boards = places.len();
    let own =
        placed(clues, places).filter_map(|Placed { clue, index, is_beside }| match clue.said {
            Said::Number(its, number) if its == label => {
                Some(Labelled { number, wording: clue.wording, index, is_beside })
            }
            _ => None,
        });
    let (beside, apart): (Vec<_>, Vec<_>) = own.partition(|it| it.is_beside);
    let apart = one_for_each(apart, boards)
        .filter(|apart| beside.len() < apart.len() && 2 * beside.len() <= boards);
    // They stand all above their boards, or all below.
    let is_below =
        |apart: &Vec<Labelled>| apart[0].index > 0 && apart[apart.len() - 1].index == boards;
    let below = usize::from(apart.as_ref().is_some_and(is_below));
    let numbers = apart.unwrap_or(beside).into_iter().rev();
    numbers.map(move |it| (it.index - below, it.number)).filter(move |&(index, _)| index < boards)
}

/// Labels on lines of their own count only if nearly every board has one. If there are more, those
/// of one wording may do: the shortest, as in "h = 3" beside "successors with smaller h: 4".
fn one_for_each(labels: Vec<Labelled>, boards: usize) -> Option<Vec<Labelled>> {
    let mut by_wording = BTreeMap::<_, usize>::new();
    labels.iter().for_each(|label| *by_wording.entry(label.wording).or_default() += 1);
    let is_about_all = |count: usize| count.abs_diff(boards) <= 2 + boards / 5;
    let are_doubled = by_wording.values().filter(|&&count| count >= boards.max(2)).count() > 1;
    if is_about_all(labels.len()) && !are_doubled {
        return Some(labels);
    }
    let fitting = by_wording.into_iter().filter(|&(_, count)| count.abs_diff(boards) <= 1);
    let (wording, _) = fitting.min_by_key(|&(wording, count)| (count != boards, wording))?;
    Some(labels.into_iter().filter(|label| label.wording == wording).collect())
}

/// A `t` that mostly rises is the time.
fn drop_clock(printed: &mut [Printed]) {
    let value = |line: &Printed| line.temperature.map(|it| it.value);
    let pairs = || printed.windows(2).filter_map(|pair| value(&pair[0]).zip(value(&pair[1])));
    if 2 * pairs().filter(|(before, after)| after > before).count() > pairs().count().max(2) {
        printed.iter_mut().for_each(|line| line.temperature = None);
    }
}

/// Notes where a try begins, where the steps ran out, and where a solution is claimed.
fn add_remarks(clues: &[Clue], places: &[Range<u32>], boards: &[&[i32]], printed: &mut [Printed]) {
    let is_jump = |at: usize| {
        (1..boards.len()).contains(&at)
            && Change::between(boards[at - 1], boards[at]) == Change::Jump
    };
    // Words that stand beside most boards, as in "step 3 out of 100" or "restart: false", are no news.
    let is_news = |is_it: fn(Said) -> bool| {
        let beside = placed(clues, places).filter(|it| it.is_beside && is_it(it.clue.said));
        2 * beside.count() <= places.len()
    };
    let restart_is_news = is_news(|said| matches!(said, Said::Restart));
    let limit_is_news = is_news(|said| matches!(said, Said::RanOut));
    let restart = |printed: &mut [Printed], index: usize, is_beside: bool| {
        // "Stuck at …, restart" is about the next board.
        let is_about_next = is_beside && !is_jump(index) && is_jump(index + 1);
        if let Some(line) = printed.get_mut(index + usize::from(is_about_next)) {
            line.restarts = true;
        }
    };
    let mut last_try = None;
    for Placed { clue, index, is_beside } in placed(clues, places) {
        match clue.said {
            Said::Restart if !is_beside || restart_is_news => restart(printed, index, is_beside),
            Said::Number(Label::Try, number) => {
                // On a board's line it may be a counter, which says something only when it changes.
                if !is_beside || last_try != Some(number) {
                    restart(printed, index, is_beside);
                }
                last_try = Some(number);
            }
            Said::RanOut if is_beside && limit_is_news => printed[index].ran_out = true,
            Said::RanOut if !is_beside && index > 0 => printed[index - 1].ran_out = true,
            Said::Solved if is_beside => printed[index].claims_solution = true,
            _ => {}
        }
    }
}
