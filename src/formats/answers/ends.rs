//! Decides which ends of a run in the lab form are no columns: N first, and the time last.

use super::numbers::{Number, base, beyond, in_last, misfits_from, values};
use super::skip::Skip;
use super::{FEWEST, Hints};

pub struct Run<'a> {
    pub numbers: &'a [Number],
    pub colours: usize,
    /// Whether a time follows that cannot be taken for a column.
    pub is_timed: bool,
    /// Whether it stands under a colour's label.
    pub is_named: bool,
    pub known_n: Option<usize>,
}

impl Run<'_> {
    /// The ways to read it. If there are several, they are about equally plain.
    pub fn skips(&self, hints: Hints) -> Vec<Skip> {
        let all = Skip::NAMED.map(|(_, skip)| skip);
        let mut skips: Vec<_> = all.into_iter().filter(|&skip| self.allows(skip)).collect();
        if skips.len() < 2 {
            return skips;
        }
        let least = skips.iter().map(|&skip| self.oddities(skip)).min();
        let mut plainest = skips.clone();
        plainest.retain(|&skip| Some(self.oddities(skip)) == least);

        let is_one_colour = self.colours == 1;
        let at_edge = |skip: Skip| in_last(1, self.n(skip), skip.columns(self.numbers));
        // Without an end that may be N or the time, it may have just the size that is known.
        let has_known_size =
            |&skip: &Skip| skip != Skip::None && Some(self.n(skip)) == self.known_n;
        let may_be_shorter = plainest.iter().any(has_known_size);
        let is_whole = plainest.contains(&Skip::None)
            && at_edge(Skip::None) >= self.colours
            && !may_be_shorter;
        // With one colour, a wrong last column and a time look the same. A run has only one time.
        let is_clear = |skip: Skip| {
            let has_sign = least == Some(0) || self.ends_in_time(skip);
            !is_one_colour && has_sign && !(self.is_timed && skip.last())
        };
        let may_fit = |skip| match skip {
            Skip::None if is_one_colour || self.is_timed => true,
            _ => at_edge(skip) > 0 || (is_one_colour && plainest == [skip]),
        };
        // Counted from 0, N is no column.
        let zeroes = values(self.numbers).filter(|&value| value == 0).count();
        let must_begin_with_n = zeroes > 1 && !is_one_colour && self.numbers.len() % 2 == 1;

        // Each test in turn keeps the ways that pass it, if any does.
        let tests: [&dyn Fn(Skip) -> bool; 6] = [
            &|skip| Some(skip) == hints.skip,
            &|skip| skip == Skip::None && (is_whole || (is_one_colour && hints.form.is_some())),
            &|skip| Some(self.n(skip)) == self.known_n,
            &|skip| plainest == [skip] && is_clear(skip),
            &may_fit,
            &|skip| skip.first() && must_begin_with_n,
        ];
        for test in tests {
            if skips.len() > 1 && skips.iter().any(|&skip| test(skip)) {
                skips.retain(|&skip| test(skip));
            }
        }
        skips
    }

    /// A way to read one colour that is as plain as taking every number, where no option has chosen.
    /// In `4 1 3 0 2` the first number may be N, and in `2 4 1 3 0` the last may be the time.
    pub fn rival(&self, hints: Hints) -> Option<Skip> {
        let is_open = hints.skip.is_none() && hints.form.is_none() && self.known_n.is_none();
        let is_as_plain = |&skip: &Skip| {
            self.allows(skip)
                && beyond(self.n(skip), skip.columns(self.numbers)) == 0
                && self.oddities(skip) <= self.oddities(Skip::None)
        };
        let ways = if is_open && self.colours == 1 { &[Skip::First, Skip::Last][..] } else { &[] };
        ways.iter().copied().find(is_as_plain)
    }

    fn n(&self, skip: Skip) -> usize {
        skip.columns(self.numbers).len() / self.colours
    }

    fn allows(&self, skip: Skip) -> bool {
        if skip != Skip::None && self.numbers.len() <= FEWEST {
            return false;
        }
        let n = self.n(skip);
        // A student's number, say, is far too large for a column that went wrong.
        let is_title = beyond(100 * self.numbers.len(), &self.numbers[..1]) > 0;
        let is_size = self.numbers[0].value as usize == n;
        let may_skip_first = n >= FEWEST && !self.is_named && (is_size || is_title);
        let may_skip_last = !self.is_timed || (self.colours == 1 && self.ends_in_time(skip));
        skip.columns(self.numbers).len().is_multiple_of(self.colours)
            && (!skip.first() || may_skip_first)
            && (skip != Skip::Last || may_skip_last)
    }

    fn ends_beyond(&self, n: usize) -> bool {
        beyond(n, &self.numbers[self.numbers.len() - 1..]) > 0
    }

    /// Whether it leaves out a last number that is too large for a column.
    fn ends_in_time(&self, skip: Skip) -> bool {
        skip.last() && self.ends_beyond(self.n(skip))
    }

    /// How much speaks against a way: each column that is repeated or off the board, a last column
    /// that is larger than N, and two colours that both begin with N.
    fn oddities(&self, skip: Skip) -> usize {
        let n = self.n(skip);
        let columns = skip.columns(self.numbers);
        let first = base(values(columns));
        let misfits: usize = columns.chunks(n).map(|list| misfits_from(first, list)).sum();
        let ends_too_large = !skip.last() && self.ends_beyond(n);
        let begin_with_n = columns.chunks(n).all(|list| list[0].value as usize == n);
        let begin_alike = self.colours == 2 && !skip.first() && begin_with_n;
        misfits + usize::from(ends_too_large) + usize::from(begin_alike)
    }
}
