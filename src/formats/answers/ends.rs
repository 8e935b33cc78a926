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

/// Keeps the ways that pass a test, if any does.
fn prefer(skips: &mut Vec<Skip>, test: impl Fn(Skip) -> bool) {
    if skips.len() > 1 && skips.iter().any(|&skip| test(skip)) {
        skips.retain(|&skip| test(skip));
    }
}

impl Run<'_> {
    /// The ways to read it. If there are several, they are about equally plain.
    pub fn skips(&self, hints: Hints) -> Vec<Skip> {
        let mut skips: Vec<_> = Skip::ALL.into_iter().filter(|&skip| self.allows(skip)).collect();
        if skips.len() < 2 {
            return skips;
        }
        let least = skips.iter().map(|&skip| self.oddities(skip)).min();
        let mut plainest = skips.clone();
        plainest.retain(|&skip| Some(self.oddities(skip)) == least);

        prefer(&mut skips, |skip| Some(skip) == hints.skip);
        prefer(&mut skips, |skip| skip == Skip::None && self.is_whole(&plainest, hints));
        prefer(&mut skips, |skip| self.has_known_size(skip));
        prefer(&mut skips, |skip| plainest == [skip] && self.is_clear(skip));
        prefer(&mut skips, |skip| self.may_fit(skip, &plainest));
        prefer(&mut skips, |skip| skip.first() && self.must_begin_with_n());
        skips
    }

    /// The ends of one colour that may be N or the time, where no option has chosen.
    pub fn open_ends(&self, hints: Hints) -> Skip {
        let is_open = self.colours == 1 && hints.form.is_none() && self.known_n.is_none();
        match [Skip::First, Skip::Last].map(|end| is_open && self.allows(end)) {
            [true, true] => Skip::Both,
            [true, false] => Skip::First,
            [false, true] => Skip::Last,
            [false, false] => Skip::None,
        }
    }

    /// Whether all its numbers fill a board, and no shorter reading has the size that is known.
    fn is_whole(&self, plainest: &[Skip], hints: Hints) -> bool {
        let may_be_shorter =
            plainest.iter().any(|&skip| skip != Skip::None && self.has_known_size(skip));
        let fills = plainest.contains(&Skip::None) && self.at_edge(Skip::None) >= self.colours;
        (fills && !may_be_shorter) || (self.colours == 1 && hints.form.is_some())
    }

    fn has_known_size(&self, skip: Skip) -> bool {
        Some(self.n(skip)) == self.known_n
    }

    /// With one colour, a wrong last column and a time look the same. A run has only one time.
    fn is_clear(&self, skip: Skip) -> bool {
        let has_sign = self.oddities(skip) == 0 || self.ends_in_time(skip);
        self.colours == 2 && has_sign && !(self.is_timed && skip.last())
    }

    /// Whether some queen needs so large a board, or nothing calls for a smaller one.
    fn may_fit(&self, skip: Skip, plainest: &[Skip]) -> bool {
        let is_one_colour = self.colours == 1;
        match skip {
            Skip::None if is_one_colour || self.is_timed => true,
            _ => self.at_edge(skip) > 0 || (is_one_colour && plainest == [skip]),
        }
    }

    /// Counted from 0, N is no column.
    fn must_begin_with_n(&self) -> bool {
        let zeroes = values(self.numbers).filter(|&value| value == 0).count();
        zeroes > 1 && self.colours == 2 && self.numbers.len() % 2 == 1
    }

    /// How many queens stand in the last column.
    fn at_edge(&self, skip: Skip) -> usize {
        in_last(1, self.n(skip), skip.columns(self.numbers))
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
