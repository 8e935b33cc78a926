//! Pairs the colours of a text up into answers.

use std::ops::Range;

use super::caption::Claim;
use super::reading::{Colours, Placement};
use super::{Form, Hints, MOST_ANSWERS, Readable, Skip, Unreadable};
use crate::analysis::marking::{Answer, Rules, Written};
use crate::formats::vocabulary::Word;
use crate::problem::Colour::{Black, White};
use crate::problem::Formulation;
use crate::text::{lines, message};

pub struct Pair<'a> {
    pub form: Form,
    pub first: Placement<'a>,
    pub second: Option<Placement<'a>>,
    /// Whether the first is white.
    is_reversed: bool,
}

/// A colour goes with the next one of its shape, or with the next that is labelled as its opposite.
pub fn pair_up<'a>(text: &str, all: Colours<'a>, hints: Hints) -> Readable<Vec<Pair<'a>>> {
    let uneven = |one: &Placement, other: &Placement| {
        let (short, long) = if other.n < one.n { (other, one) } else { (one, other) };
        let other = lines::number_at(text, long.at as usize);
        let cause = message!("error.uneven", count = short.n, n = long.n, other = other);
        Unreadable::at(text, short.at, cause)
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
                    && !is_start_and_outcome(&pair.first, &next)
                    && (form != Form::Lines || go_together(text, &pair.first, &next))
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
    let is_start = |one: &Placement| one.caption.is_start();
    match &pairs[..] {
        [] if text.contains(char::REPLACEMENT_CHARACTER) => Err(message!("error.encoding").into()),
        [] => Err(message!("error.no-answer").into()),
        [only] if only.first.caption.opens_section && only.placements().all(is_start) => {
            Err(Unreadable::at(text, only.first.at, message!("error.only-start")))
        }
        _ if pairs.len() > MOST_ANSWERS => Err(super::too_many()),
        _ => Ok(pairs),
    }
}

fn is_start_and_outcome(one: &Placement, next: &Placement) -> bool {
    one.caption.claim < Claim::Neutral && next.caption.claim > Claim::Neutral
}

/// Whether two lists are led in alike, share one plain heading, or follow each other with a name each.
fn go_together(text: &str, one: &Placement, other: &Placement) -> bool {
    let between = &text[one.at as usize..one.at.max(other.at) as usize];
    let lines = between.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let are_neighbours = || lines.take(3).count() <= 2;
    let [one, other] = [&one.caption.lead, &other.caption.lead];
    let is_no_log = !one.iter().chain(other).any(|word| matches!(word, Word::Count | Word::Time));
    one.len() == other.len()
        || (is_no_log && (other.is_empty() || (!one.is_empty() && are_neighbours())))
}

impl Pair<'_> {
    pub fn n(&self) -> usize {
        self.first.n
    }

    /// Its colours, in the order of the text.
    pub fn placements(&self) -> impl Iterator<Item = &Placement<'_>> + Clone {
        [&self.first].into_iter().chain(&self.second)
    }

    /// The same lists without an end.
    pub fn without(&self, skip: Skip) -> Self {
        let second = self.second.as_ref().map(|second| second.without(skip));
        Self { first: self.first.without(skip), second, ..*self }
    }

    /// Whether the colours that it has solve the puzzle, on a board with no blocked squares.
    pub fn is_right(&self, hints: Hints) -> bool {
        let rules = Rules { one_colour: true, ..Rules::default() };
        rules.mark(&self.answer(hints)).is_valid()
    }

    /// The number of the first column. A text with both a 0 and an N leaves it open, unless it has just
    /// one 0 and an N in each colour, or just one N and a 0 in each colour.
    pub fn base(&self, hints: Hints) -> Option<i32> {
        if self.form == Form::Picture {
            return Some(1);
        }
        let counts = |column: i32| -> Vec<usize> {
            let count = |one: &Placement| one.columns().filter(|&own| own == column).count();
            self.placements().map(count).collect()
        };
        let is_outweighed = |own: &[usize], other: &[usize]| match own.iter().sum() {
            0usize => true,
            total => total == 1 && other == [1, 1],
        };
        let zeroes = counts(0);
        let lasts = counts(self.n() as i32);
        let from_one = is_outweighed(&zeroes, &lasts).then_some(1);
        let from_zero = is_outweighed(&lasts, &zeroes).then_some(0);
        hints.base.or(from_one).or(from_zero)
    }

    /// Black and white.
    pub fn colours(&self) -> [Option<&Placement<'_>>; 2] {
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
        // Where it is not known, a queen is off the board either way, and a question is asked.
        let base = self.base(hints).unwrap_or(0);
        let from_zero =
            base == 0 || self.placements().any(|one| matches!(one.cells.row, Some((_, 0))));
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
        let labelled = self.placements().any(|one| one.label.is_some());
        let colours = self.colours().map(|one| one.map(sorted));
        Answer { n: n as u32, form, base, from_zero, labelled, colours }
    }
}
