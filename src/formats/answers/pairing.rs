//! Pairs the colours of a text up into answers.

use std::ops::Range;

use super::reading::Placement;
use super::titles::{lead_words, name};
use super::{Form, Hints, MOST_ANSWERS, Readable, Unreadable};
use crate::analysis::marking::Answer;
use crate::analysis::marking::Written;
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
    let mut pairs = Vec::<Pair>::new();
    for (form, next) in all {
        let takes = |pair: &&mut Pair| match (pair.first.colour(), next.colour()) {
            _ if pair.second.is_some() => false,
            (Some(one), Some(other)) => one != other,
            (_, Some(Black)) if form != Form::Lines => false,
            _ => {
                pair.form == form
                    && !hints.one_colour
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
    match pairs.len() {
        0 if text.contains(char::REPLACEMENT_CHARACTER) => Err(message!("error.encoding").into()),
        0 => Err(message!("error.no-answer").into()),
        1..=MOST_ANSWERS => Ok(pairs),
        _ => Err(super::too_many()),
    }
}

/// Whether two lists are led in alike, share one plain heading, or follow each other with a name each.
fn go_together(text: &str, one: &Placement, other: &Placement) -> bool {
    let between = &text[one.at as usize..one.at.max(other.at) as usize];
    let lines = between.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let are_neighbours = || lines.take(3).count() <= 2;
    let [one, other] = [one, other].map(|list| lead_words(text, list));
    let is_no_log = !one.iter().chain(&other).any(|word| matches!(word, Word::Count | Word::Time));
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

    /// What black and white are called, if they have two names and one of those is not known.
    pub fn unknown_names<'t>(&self, text: &'t str) -> Option<[&'t str; 2]> {
        let [black, white] = self.colours();
        let names = [name(text, black?), name(text, white?)];
        let is_legible =
            |name: &&str| !name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER);
        let is_unknown = self.placements().any(|one| one.label.is_none());
        (is_unknown && names[0] != names[1] && names.iter().all(is_legible)).then_some(names)
    }

    pub fn is_one_drawing(&self) -> bool {
        self.form == Form::Picture && self.placements().all(|one| one.at == self.first.at)
    }

    /// The number of the first column. No board has both a column 0 and a column N. If both appear, it
    /// is known only where each colour has the one, and a single queen the other.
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
