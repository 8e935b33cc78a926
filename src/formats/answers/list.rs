//! A list of columns: a colour to a line.

use super::blocks::{Block, Blocks, Kind, Look};
use super::numbers::{Number, base, beyond, count_up, fall_short, in_last, values};
use super::reading::{Meaning, Placement, Reading};
use super::tokens::NO_QUEEN;
use super::words::{is_named, label};
use super::{FEWEST, Form};
use crate::problem::Colour;
use crate::text::message;

pub fn read<'a>(text: &str, all: &'a Blocks, readings: &mut Vec<Reading<'a>>) {
    for mut stack in all.blocks.chunk_by(|_, next| next.continues) {
        if read_numbered(all, stack, readings) {
            continue;
        }
        let mut may_wrap = true;
        while let Some(block) = stack.first() {
            let wrapped =
                if may_wrap && block.kind == Kind::List { wrapped(text, all, stack) } else { None };
            // Looking again after a miss would take quadratic time.
            may_wrap &= wrapped.is_some() || block.kind != Kind::List;
            let (list, taken) = wrapped.unwrap_or((all.of(block), 1));
            stack = &stack[taken..];
            let found = match &block.kind {
                Kind::Spoiled(cause) => Err(cause.clone()),
                Kind::List
                    if stack.first().is_some_and(|next| is_loose_end(text, all, list, next)) =>
                {
                    Err(message!("error.loose-end"))
                }
                Kind::List => Ok(vec![Placement::list(list)]),
                Kind::Rows { .. } => continue,
            };
            readings.push(Reading::new(Form::Lines, list, found));
        }
    }
}

/// Lists that begin with 1, 2, 3 are numbered if the columns' numbers stand above them, as in a data
/// frame. Without those, three or more may be, if no column needs the room.
fn read_numbered<'a>(all: &'a Blocks, stack: &[Block], readings: &mut Vec<Reading<'a>>) -> bool {
    let lists: Vec<_> =
        stack.iter().filter(|block| block.kind == Kind::List).map(|block| all.of(block)).collect();
    let has_ruler = match lists[..] {
        [top, next, ..] => top.len() + 1 == next.len() && count_up(values(top)),
        _ => false,
    };
    let lists = &lists[usize::from(has_ruler)..];
    let first_column = base(lists.iter().flat_map(|list| values(&list[1..]))) as usize;
    let has_room = |list: &&[Number]| {
        let columns = &list[1..];
        columns.len() >= FEWEST && beyond(first_column + columns.len() - 1, columns) == 0
    };
    let is_numbered = (has_ruler || (lists.len() >= 3 && lists.iter().all(has_room)))
        && !stack.iter().any(Block::is_spoiled)
        && lists.iter().all(|list| list.len() == lists[0].len())
        && count_up(lists.iter().map(|list| list[0].value));
    if is_numbered {
        let ends = [lists[0][0], lists[lists.len() - 1][lists[0].len() - 1]];
        let ways = [(Form::Lines, Meaning::Plain, 0), (Form::Table, Meaning::Numbered, 1)];
        for &(form, meaning, skipped) in &ways[usize::from(has_ruler)..] {
            let found = lists.iter().map(|list| Placement::list(&list[skipped..])).collect();
            readings.push(Reading { meaning, ..Reading::new(form, &ends, Ok(found)) });
        }
    }
    is_numbered
}

/// The first list with the lines under it, if its numbers need so large a board, and how many lines
/// those are. After a label, it takes all the lines if together they just fill a board.
fn wrapped<'a>(text: &str, all: &'a Blocks, stack: &[Block]) -> Option<(&'a [Number], usize)> {
    let through = |last: usize| &all.numbers[stack[0].numbers.start..stack[last].numbers.end];
    let first = through(0);
    let whole = through(stack.len() - 1);
    // A lone number at the end may be a time, so it is no sign of a larger board.
    let lone = usize::from(stack[stack.len() - 1].numbers.len() == 1);
    if stack.len() > 1
        && is_named(text, first[0].at)
        && beyond(whole.len(), whole) == 0
        && in_last(1, whole.len(), &whole[..whole.len() - lone]) > 0
        && !stack.iter().any(Block::is_spoiled)
    {
        return Some((whole, stack.len()));
    }
    let mut largest = 0;
    let mut first_column = 1;
    let last = stack.iter().position(|block| {
        largest = values(all.of(block)).fold(largest, i32::max);
        first_column = first_column.min(base(values(all.of(block))));
        (largest - first_column) < (block.numbers.end - stack[0].numbers.start) as i32
    })?;
    let whole = through(last);
    let wraps = beyond(first.len() - 1 + first_column as usize, first) > 1
        && !fall_short(whole.len(), whole);
    wraps.then_some((whole, last + 1))
}

/// Whether the numbers right under a list are too few or too large for one of their own, and may be its end.
fn is_loose_end(text: &str, all: &Blocks, list: &[Number], next: &Block) -> bool {
    let end = all.of(next);
    let colour = |at| label(text, at).map(|label| label.colour);
    let is_loose = match next.kind {
        // A lone number is the time, unless the list needs one more row, or it stands between the
        // colours and is the next column.
        Kind::Rows { width: 1, .. } => {
            let after = all.numbers.get(next.numbers.end).and_then(|number| colour(number.at));
            let is_between =
                (colour(list[0].at), after) == (Some(Colour::Black), Some(Colour::White));
            let next_column = list.len() as i32 + base(values(list));
            let is_last = |numbers| values(numbers).max() == Some(next_column);
            end.len() == 1 && (is_last(list) || (is_last(end) && is_between))
        }
        // `0,21` is a time.
        Kind::Rows { width, .. } => {
            end.len() == width && !(width == 2 && text[..end[1].at as usize].ends_with(','))
        }
        _ => end.len() < list.len() && beyond(end.len(), end) > 1,
    };
    is_loose && beyond(list.len() + end.len(), end) == 0
}

/// The digits of a number such as `15863724`, if there are as many as a board could have.
pub fn packed(text: &str, number: &Number) -> Option<Vec<Number>> {
    let digits = text[number.at as usize..].bytes().take_while(u8::is_ascii_digit).take(11);
    let digit = |(digit, at): (u8, u32)| Number { value: (digit - b'0').into(), at };
    let digits: Vec<_> = digits.zip(number.at..).map(digit).collect();
    (FEWEST..=10).contains(&digits.len()).then_some(digits)
}

/// Answers too small to be told from other numbers: `15863724`, `1 3 2`, or a lone `1`.
/// They count only where the text has no other.
pub fn read_small<'a>(text: &str, all: &'a Blocks, readings: &mut Vec<Reading<'a>>) {
    let digits = |number| packed(text, number).map(Placement::list);
    let is_alone = !all.has_other_text && all.blocks.len() <= 2;
    for block in &all.blocks {
        let (Kind::Rows { width, look }, numbers) = (&block.kind, all.of(block)) else { continue };
        let packed =
            numbers.iter().take(super::MOST_PLACEMENTS + 1).map(digits).collect::<Option<Vec<_>>>();
        let found = match packed {
            Some(lists) if *width == 1 && (lists.len() > 1 || is_alone) => lists,
            // A program that has failed may print `None`.
            _ if is_alone
                && numbers.len() <= 2 * width
                && values(numbers).any(|value| value != NO_QUEEN) =>
            {
                numbers.chunks(*width).map(Placement::list).collect()
            }
            _ => continue,
        };
        let is_lab = found[0].n == 1 && matches!(look, Look::Bare { .. });
        let form = if is_lab { Form::Lab } else { Form::Lines };
        readings.push(Reading::new(form, numbers, Ok(found)));
    }
}
