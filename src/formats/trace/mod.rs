//! A run as a program prints it: a board after each step, with labelled numbers beside it.
//!
//! `clues` finds the labels and the remarks, `sightings` the boards, and `attach` puts them together.

mod attach;
mod clues;
mod sightings;
#[cfg(test)]
mod tests;
pub mod write;

use std::ops::Range;

use super::answers::boards::LONGEST_LINE;
use super::answers::tidy;
use crate::analysis::audit::{Change, LARGEST, Trace, jump_share};
use crate::problem::Formulation;
use crate::text::{Message, Result, lines, message};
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
    let printed = attach::to_boards(&clues, &seen);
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
        let end = start + line.len() as u32;
        while places.get(numbers.len()).is_some_and(|next| next.start <= end) {
            numbers.push(number);
        }
        let is_inside = before > 0 && places[before - 1].end > start;
        others += usize::from(numbers.len() == before && !is_inside && !line.trim().is_empty());
    }
    (numbers, others)
}
