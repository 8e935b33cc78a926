//! Pairs the colours of a text up into answers.

use std::ops::Range;

use super::logs::lead_words;
use super::reading::Placement;
use super::words::Word;
use super::{Form, Hints, MOST_ANSWERS, Readable, Unreadable, numbers};
use crate::analysis::marking::Answer;
use crate::analysis::marking::Written;
use crate::problem::Colour::{Black, White};
use crate::problem::Formulation;
use crate::text::{lines, message};

pub struct Pair<'a> {
    form: Form,
    first: Placement<'a>,
    second: Option<Placement<'a>>,
    /// Whether the first is white.
    is_reversed: bool,
}

/// A colour goes with the next one of its shape, or with the next that is labelled as its opposite.
pub fn pair_up<'a>(
    text: &str,
    all: Vec<(Form, Placement<'a>)>,
    hints: Hints,
) -> Readable<Vec<Pair<'a>>> {
    let uneven = |one: &Placement, other: &Placement| {
        let (short, long) = if other.n < one.n { (other, one) } else { (one, other) };
        let other = lines::number_at(text, long.at as usize);
        Unreadable::at(
            text,
            short.at,
            message!("error.uneven", count = short.n, n = long.n, other = other),
        )
    };
    // Two lists are led in alike, as by `a =` and `b =`, or share one plain heading.
    let go_together = |one: &Placement, other: &Placement| {
        let [one, other] = [one, other].map(|list| lead_words(text, list));
        one.len() == other.len()
            || (other.is_empty()
                && one.iter().all(|word| !matches!(word, Word::Count | Word::Time)))
    };
    let mut pairs = Vec::<Pair>::new();
    for (form, next) in all {
        let takes = |pair: &&mut Pair| match (pair.first.colour(), next.colour()) {
            _ if pair.second.is_some() => false,
            (Some(one), Some(other)) => one != other,
            (_, Some(Black)) if form != Form::Lines => false,
            _ => {
                pair.form == form
                    && !hints.one_colour
                    && (form != Form::Lines || go_together(&pair.first, &next))
            }
        };
        // Each colour may be shown twice, as a list and as a drawing.
        match pairs.iter_mut().rev().take(2).find(takes) {
            Some(pair) if pair.first.n != next.n => return Err(uneven(&pair.first, &next)),
            Some(pair) => {
                pair.is_reversed =
                    pair.first.colour() == Some(White) || next.colour() == Some(Black);
                pair.second = Some(next);
            }
            None => {
                let is_reversed = next.colour() == Some(White) && !hints.one_colour;
                pairs.push(Pair { form, first: next, second: None, is_reversed });
            }
        }
    }
    // A colour that is left alone may be a log's. It is an answer if it looks like its neighbour.
    let lead = |pair: &Pair| lead_words(text, &pair.first);
    for (one, other) in pairs.iter().zip(pairs.iter().skip(1)) {
        let alone =
            [one, other].into_iter().filter(|pair| pair.second.is_none()).collect::<Vec<_>>();
        let is_alike = one.form == other.form && lead(one) == lead(other);
        if one.first.n != other.first.n && (alone.len() == 1 || (alone.len() == 2 && !is_alike)) {
            return Err(uneven(&one.first, &other.first));
        } else if let [.., last] = alone[..]
            && (alone.len() == 1 || !hints.one_colour)
            && last.first.label.is_none()
            && one.form == other.form
            && !is_alike
        {
            return Err(Unreadable::at(text, last.first.at, message!("error.left-over")));
        }
    }
    match pairs.len() {
        0 if text.contains(char::REPLACEMENT_CHARACTER) => Err(message!("error.encoding").into()),
        0 => Err(message!("error.no-answer").into()),
        1..=MOST_ANSWERS => Ok(pairs),
        _ => Err(super::too_many()),
    }
}

impl Pair<'_> {
    /// Black and white.
    fn colours(&self) -> [Option<&Placement<'_>>; 2] {
        let first = Some(&self.first);
        let second = self.second.as_ref();
        if self.is_reversed { [second, first] } else { [first, second] }
    }

    pub fn spans(&self, text: &str) -> [Vec<Range<u32>>; 2] {
        self.colours().map(|one| one.map_or(Vec::new(), |one| one.spans(text, self.form)))
    }

    pub fn answer(&self, hints: Hints) -> Answer {
        let n = self.first.n;
        let form = self.form;
        let both = || self.colours().into_iter().flatten();
        let base = numbers::base(both().flat_map(Placement::columns));
        let base = hints.base.filter(|_| form != Form::Picture).unwrap_or(base);
        let from_zero = base == 0 || both().any(|one| matches!(one.cells.row, Some((_, 0))));
        let sorted = |one: &Placement| {
            let mut queens = Vec::with_capacity(n);
            // Lists go by the textbook's columns already. Squares are as they are drawn.
            let is_transposed = hints.formulation == Formulation::Textbook && one.names_squares();
            let transposed =
                |(row, column): Written| (column.saturating_sub(base), row.saturating_add(base));
            queens.extend(
                one.queens().map(|queen| if is_transposed { transposed(queen) } else { queen }),
            );
            // A square that is given twice holds one queen.
            queens.sort_unstable();
            queens.dedup();
            queens
        };
        let labelled = both().any(|one| one.label.is_some());
        let colours = self.colours().map(|one| one.map(sorted));
        Answer { n: n as u32, form, base, from_zero, labelled, colours }
    }
}
