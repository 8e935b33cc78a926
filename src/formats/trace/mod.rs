//! A run as a program prints it: a board after each step, with labelled numbers beside it.
//!
//! `clues` finds the labels and the remarks, `sightings` the boards, and this file puts them together.

mod clues;
mod sightings;
#[cfg(test)]
mod tests;
pub mod write;

use std::collections::BTreeMap;
use std::ops::Range;

use super::answers::boards::LONGEST_LINE;
use super::answers::tidy;
use crate::analysis::audit::{Change, LARGEST, Printed, Rounded, Trace, jump_share};
use crate::problem::Formulation;
use crate::text::{Message, Result, lines, message};
use clues::{Clue, Label, Said, Wording};
use sightings::Sightings;

/// The first line of a trace of ours that an audit would misjudge, as it knows only attacking pairs.
const WITH_FORBIDDEN: &str = "# The cost also counts queens on forbidden squares.";

pub struct Read {
    pub trace: Trace,
    /// A drawing shows whether each row has a queen, or each column.
    pub formulation: Formulation,
    /// The number of the first column.
    pub base: i32,
    /// For each board, the number of its line.
    pub lines: Vec<u32>,
    /// For each board, where its lines begin and end, in UTF-16 units, as JavaScript counts.
    pub places: Vec<u32>,
    /// The lines that are not empty, and hold no board of the run.
    pub passed_over: usize,
}

/// `progress` hears the share of the work that is done.
pub fn read(text: &str, formulation: Formulation, progress: &dyn Fn(f64)) -> Result<Read> {
    if let Some((line, _)) = lines::numbered(text)?.find(|(_, line)| line.len() > LONGEST_LINE) {
        return Err(line_too_long(line as usize));
    }
    let text = tidy(text.into());
    if text.trim_start().starts_with(WITH_FORBIDDEN) {
        return Err(message!("error.run-forbidden"));
    }
    let (clues, without_labels) = clues::find(&text, &|share| progress(0.3 * share));
    let seen =
        Sightings::find(&text, &without_labels, formulation, &|share| progress(0.3 + 0.7 * share))?;
    let n = seen.n;
    if n > LARGEST as usize {
        return Err(message!("error.run-large", n = n, max = LARGEST));
    }
    let (lines, passed_over) = count_lines(&text, &seen.places().collect::<Vec<_>>());

    let zero = seen.first_from_zero();
    let last = seen.boards().position(|board| board.contains(&(n as i32)));
    let base = i32::from(zero.is_none());
    let mut columns = Vec::with_capacity(n * lines.len());
    for (board, &line) in seen.boards().zip(&lines) {
        for &value in board {
            if !(base..base + n as i32).contains(&value) {
                return Err(match zero.filter(|_| value == n as i32) {
                    Some(zero) => {
                        message!("error.run-base", line = line, other = lines[zero], n = n)
                    }
                    None => message!("error.run-off", line = line, n = n),
                });
            }
            columns.push((value - base) as u16);
        }
    }
    let printed = attach(&clues, &seen);
    let mut places: Vec<_> = seen.places().flat_map(|it| [it.start, it.end]).collect();
    lines::count_in_utf16(&text, places.iter_mut().collect());
    let is_base_open = zero.or(last).is_none();
    let trace = Trace { n, columns, printed, is_base_open, is_recommended: seen.is_recommended };
    Ok(Read { trace, formulation: seen.formulation, base, lines, places, passed_over })
}

fn line_too_long(line: usize) -> Message {
    message!("error.run-line", line = line, megabytes = LONGEST_LINE / 1_000_000)
}

/// Whether the start of a text is more like a run than like answers, which are no moves apart.
pub fn looks_like_run(start: &str) -> bool {
    let text = tidy(start.into());
    let (_, without_labels) = clues::find(&text, &|_| {});
    Sightings::find(&text, &without_labels, Formulation::default(), &|_| {}).is_ok_and(|seen| {
        let moves = seen.boards().zip(seen.boards().skip(1));
        let moves = moves.filter(|(one, next)| Change::between(one, next).is_move());
        moves.count() >= 2 && jump_share(seen.boards()) < 0.5
    })
}

/// The number of the line on which each place begins, and how many lines with text are in none.
fn count_lines(text: &str, places: &[Range<u32>]) -> (Vec<u32>, usize) {
    let mut numbers = Vec::with_capacity(places.len());
    let mut others = 0;
    for (number, line) in lines::numbered(text).into_iter().flatten() {
        let start = (line.as_ptr() as usize - text.as_ptr() as usize) as u32;
        let before = numbers.len();
        while places.get(numbers.len()).is_some_and(|next| next.start <= start + line.len() as u32)
        {
            numbers.push(number);
        }
        let is_inside = before > 0 && places[before - 1].end > start;
        others += usize::from(numbers.len() == before && !is_inside && !line.trim().is_empty());
    }
    (numbers, others)
}

/// A number with a label, and the index of the board that it stands beside or before.
struct Labelled {
    index: usize,
    is_beside: bool,
    number: Rounded,
    wording: Wording,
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

/// Gives each board the labels of its own line, and the remarks around it.
fn attach(clues: &[Clue], seen: &Sightings) -> Vec<Printed> {
    let (places, boards): (Vec<_>, Vec<_>) = (seen.places().collect(), seen.boards().collect());
    let mut printed = vec![Printed::default(); places.len()];
    // Each clue, with the index of the board that it stands beside or before.
    let placed = || {
        clues.iter().scan(0, |next, clue| {
            *next += places[*next..].iter().take_while(|place| place.end <= clue.at).count();
            Some((*next, places.get(*next).is_some_and(|place| place.start <= clue.at), clue))
        })
    };
    for label in [Label::Step, Label::Cost, Label::Temperature] {
        let own = placed().filter_map(|(index, is_beside, clue)| match clue.said {
            Said::Number(its, number) if its == label => {
                Some(Labelled { index, is_beside, number, wording: clue.wording })
            }
            _ => None,
        });
        let (beside, apart): (Vec<_>, Vec<_>) = own.partition(|it| it.is_beside);
        let apart = one_for_each(apart, places.len())
            .filter(|apart| beside.len() < apart.len() && 2 * beside.len() <= places.len());
        // They stand all above their boards, or all below.
        let is_below = |apart: &Vec<Labelled>| {
            apart[0].index > 0 && apart[apart.len() - 1].index == places.len()
        };
        let below = usize::from(apart.as_ref().is_some_and(is_below));
        for &Labelled { index, number, .. } in apart.unwrap_or(beside).iter().rev() {
            let Some(line) = printed.get_mut(index - below) else { continue };
            match label {
                Label::Step => line.step = Some(number.value as u32),
                Label::Cost => line.cost = Some(number.value),
                _ => line.temperature = Some(number),
            }
        }
    }
    drop_clock(&mut printed);

    let is_jump = |at: usize| {
        (1..boards.len()).contains(&at)
            && Change::between(boards[at - 1], boards[at]) == Change::Jump
    };
    // Words that stand beside most boards, as in "step 3 out of 100" or "restart: false", are no news.
    let is_news = |is_it: fn(&Said) -> bool| {
        2 * placed().filter(|(_, is_beside, clue)| *is_beside && is_it(&clue.said)).count()
            <= places.len()
    };
    let restart_is_news = is_news(|said| matches!(said, Said::Restart));
    let limit_is_news = is_news(|said| matches!(said, Said::RanOut));
    let mut tries = None;
    for (index, is_beside, clue) in placed() {
        let restarts = match clue.said {
            Said::Restart => !is_beside || restart_is_news,
            // On a board's line it may be a counter, which says something only when it changes.
            Said::Number(Label::Try, number) => tries.replace(number) != Some(number) || !is_beside,
            Said::RanOut if (is_beside && limit_is_news) || (!is_beside && index > 0) => {
                printed[index - usize::from(!is_beside)].ran_out = true;
                false
            }
            Said::Solved if is_beside => {
                printed[index].claims_solution = true;
                false
            }
            _ => false,
        };
        // "Stuck at …, restart" is about the next board.
        let index = index + usize::from(is_beside && !is_jump(index) && is_jump(index + 1));
        if let Some(line) = printed.get_mut(index).filter(|_| restarts) {
            line.restarts = true;
        }
    }
    printed
}

/// A `t` that mostly rises is the time.
fn drop_clock(printed: &mut [Printed]) {
    let value = |line: &Printed| line.temperature.map(|it| it.value);
    let pairs = || printed.windows(2).filter_map(|pair| value(&pair[0]).zip(value(&pair[1])));
    if 2 * pairs().filter(|(before, after)| after > before).count() > pairs().count().max(2) {
        printed.iter_mut().for_each(|line| line.temperature = None);
    }
}
