//! Reads answers in the forms in which students' programs print them.
//!
//! `items` says what each line is. This file groups the items into colours, with `table`, `lab` and
//! `picture` for those forms, and pairs the colours up into answers.

mod items;
mod lab;
mod picture;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use serde::Serialize;

use crate::message::{Result, message};
use crate::queens::Colour;
use items::{Item, Items, Kind};

const MOST_ANSWERS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Lines,
    Lab,
    Table,
    Picture,
}

impl Form {
    pub const ALL: [Self; 4] = [Self::Lines, Self::Lab, Self::Table, Self::Picture];
    pub const NAMES: [&str; 4] = ["lines", "lab", "table", "picture"];
}

/// What the user says of a text, where it would otherwise be guessed.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    pub form: Option<Form>,
    pub base: Option<i32>,
    pub one_colour: bool,
}

/// A row, counted from 0, with its column as it was written.
pub type Written = (u32, i32);

pub struct Answer {
    pub n: u32,
    pub form: Form,
    /// The number of the first column: 0 or 1.
    pub base: i32,
    /// Black and white, each by rows.
    pub colours: [Option<Vec<Written>>; 2],
}

/// The queens of one colour, which the text may not have named.
struct Half {
    line: u32,
    form: Form,
    colour: Option<Colour>,
    n: u32,
    queens: Vec<Written>,
}

impl Half {
    fn new(line: u32, form: Form, colour: Option<Colour>, columns: &[i32]) -> Self {
        let queens = (0..).zip(columns.iter().copied()).collect();
        Self { line, form, colour, n: columns.len() as u32, queens }
    }

    fn goes_with(&self, next: &Self, hints: Hints) -> bool {
        match (self.colour, next.colour) {
            (None, None) => !hints.one_colour,
            (Some(one), Some(other)) => one != other,
            (one, other) => one == Some(Colour::Black) || other == Some(Colour::White),
        }
    }
}

pub fn read(text: &str, hints: Hints) -> Result<Vec<Answer>> {
    let all = items::read(text, hints.form)?;
    let (mut halves, mut rest) = (Vec::new(), &all.items[..]);
    let mut after_picture = false;
    while !rest.is_empty() {
        let used = group(&all, rest, hints, after_picture, &mut halves)?;
        after_picture = rest[0].kind == Kind::Squares;
        rest = &rest[used..];
        if halves.len() > 2 * MOST_ANSWERS {
            return Err(message!("error.too-many-answers", max = MOST_ANSWERS));
        }
    }
    // One number on its own is a time or an N, unless the text has nothing else.
    if halves.len() > 1 {
        halves.retain(|half| half.n > 1 || half.colour.is_some());
    }
    let mut scraps = halves.iter().filter(|half| half.n < 4 && half.form == Form::Lines);
    match (scraps.nth(2), hints.form) {
        (Some(half), None) => Err(message!("error.scraps", line = half.line)),
        _ if halves.is_empty() => Err(message!("error.no-answer")),
        _ => pair_up(halves, hints),
    }
}

/// Reads the colours that begin with the first of `items`. Returns how many items that took.
fn group(
    all: &Items,
    items: &[Item],
    hints: Hints,
    after_picture: bool,
    halves: &mut Vec<Half>,
) -> Result<usize> {
    let (first, next) = (&items[0], items.get(1));
    let allows = |form| hints.form.is_none_or(|given| given == form);
    let leading = |items: &[Item], test: &dyn Fn(&Item) -> bool| {
        items.iter().take_while(|item| test(item)).count()
    };
    let unnamed =
        |item: &Item| item.colour.is_none() && matches!(item.kind, Kind::List | Kind::Single);
    let width = first.len();
    // A drawn board of digits, or the body of a table with no heading, is a stack of equal lines.
    let stack = |most: usize, test: &dyn Fn(&[i32]) -> bool| {
        leading(&items[..most.min(items.len())], &|item| {
            unnamed(item) && item.len() == width && test(all.of(item))
        })
    };
    let is_matrix = |values: &[i32]| values.iter().all(|value| (0..=2).contains(value));

    match first.kind {
        Kind::Squares if allows(Form::Picture) => {
            let rows = leading(items, &|item| item.kind == Kind::Squares);
            picture::read(all, &items[..rows], halves)?;
            Ok(rows)
        }
        Kind::Column if allows(Form::Table) => {
            halves.push(Half::new(first.line, Form::Table, first.colour, all.of(first)));
            Ok(1)
        }
        Kind::Words
            if first.colour.is_some() && next.is_some_and(unnamed) && allows(Form::Lines) =>
        {
            let section = &items[1..][..leading(&items[1..], &unnamed)];
            Ok(1 + labelled_section(all, section, first.colour, halves)?)
        }
        Kind::List | Kind::Single
            if hints.form == Some(Form::Lab) || first.kind == Kind::Single && allows(Form::Lab) =>
        {
            let belongs = |item: &Item| match item.kind {
                Kind::List => hints.form.is_some() && item.len() > 2,
                kind => kind == Kind::Single,
            };
            let count = leading(items, &belongs).max(1);
            let timed = items.get(count).is_some_and(|item| item.kind == Kind::Time);
            lab::read(all, &items[..count], timed, hints, halves)?;
            Ok(count)
        }
        Kind::List if width >= 4 && allows(Form::Picture) && stack(width, &is_matrix) == width => {
            picture::read_digits(all, &items[..width], halves);
            Ok(width)
        }
        Kind::List
            if width <= 3
                && allows(Form::Table)
                && stack(4, &|_| true) >= if allows(Form::Lines) { 4 } else { 1 } =>
        {
            let rows = leading(items, &|item| unnamed(item) && item.kind == Kind::List);
            table::read_bare(all, &items[..rows], None, halves)?;
            Ok(rows)
        }
        Kind::List | Kind::Single if allows(Form::Lines) => {
            let values = all.of(first);
            let heads = next.is_some_and(|next| {
                next.kind == Kind::Squares || next.colour == Some(Colour::Black)
            });
            let is_ruler =
                first.colour.is_none() && (heads || after_picture) && table::counts_up(values);
            if first.colour.is_none() && hints.form.is_none() && lab::is_both_colours(values) {
                return Err(message!(
                    "error.maybe-both",
                    line = first.line,
                    count = width,
                    n = width / 2
                ));
            }
            halves.extend(
                (!is_ruler).then(|| Half::new(first.line, Form::Lines, first.colour, values)),
            );
            Ok(1)
        }
        _ => Ok(1),
    }
}

/// What stands under a line that only names a colour: its columns, over any number of lines.
/// Returns how many of the items are that colour's.
fn labelled_section(
    all: &Items,
    section: &[Item],
    colour: Option<Colour>,
    halves: &mut Vec<Half>,
) -> Result<usize> {
    let first = &section[0];
    if section.len() >= 4 && first.len() == 2 {
        table::read_bare(all, section, colour, halves)?;
        return Ok(section.len());
    }
    if section.len() >= 4
        && all.joined(section).iter().all(|value| (0..=2).contains(value))
        && first.len() == section.len()
    {
        return Ok(0);
    }
    let mut values = all.joined(section);
    let partner = halves.last().filter(|half| half.colour.is_some() && half.colour != colour);
    let ends_alone = section[section.len() - 1].kind == Kind::Single;
    if ends_alone
        && partner.is_some_and(|half| half.n as usize + 1 == values.len())
        && halves.len() % 2 == 1
    {
        values = &values[..values.len() - 1];
    }
    let form = if first.kind == Kind::Single { Form::Lab } else { Form::Lines };
    if lab::is_both_colours(values) {
        return Ok(0);
    }
    halves.push(Half::new(first.line, form, colour, values));
    Ok(section.len())
}

fn pair_up(halves: Vec<Half>, hints: Hints) -> Result<Vec<Answer>> {
    let (mut answers, mut halves) = (Vec::new(), halves.into_iter().peekable());
    while let Some(first) = halves.next() {
        let second = halves.next_if(|next| first.goes_with(next, hints));
        if let Some(second) = second.as_ref().filter(|second| second.n != first.n) {
            let (short, long) =
                if second.n < first.n { (second, &first) } else { (&first, second) };
            return Err(message!(
                "error.uneven",
                line = short.line,
                count = short.n,
                n = long.n,
                other = long.line
            ));
        }
        let (n, form, white_first) = (first.n, first.form, first.colour == Some(Colour::White));
        let mut colours = [Some(first.queens), second.map(|half| half.queens)];
        if white_first && (colours[1].is_some() || !hints.one_colour) {
            colours.reverse();
        }
        let has_zero = colours.iter().flatten().flatten().any(|&(_, column)| column == 0);
        let base = hints.base.filter(|_| form != Form::Picture).unwrap_or((!has_zero).into());
        answers.push(Answer { n, form, base, colours });
    }
    Ok(answers)
}
