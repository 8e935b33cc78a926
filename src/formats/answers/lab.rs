//! The lab form: a column to a line, black first. N may come first, and the time last.
//!
//! Nothing in it says where a colour or a run ends, and N and a whole time look like columns.
//! How many numbers there are, and how large they get, must say it.

use super::blocks::{Block, Blocks, Kind, Look};
use super::ends::Run;
use super::numbers::{Number, beyond, fall_short, in_last, parts, values};
use super::reading::{Meaning, Placement, Reading};
use super::skip::Skip;
use super::tokens::{Token, tokens};
use super::words::{before, is_named, words};
use super::{FEWEST, Form, Hints};
use crate::formats::vocabulary::Word;
use crate::problem::Colour;
use crate::text::{Message, message};

pub fn read<'a>(text: &str, all: &'a Blocks, hints: Hints, readings: &mut Vec<Reading<'a>>) {
    let mut lab = Lab { text, hints, readings };
    for block in &all.blocks {
        let numbers = all.of(block);
        let half = block.numbers.len() / 2;
        let has_two_halves = || {
            half >= FEWEST
                && numbers.len() == 2 * half
                && in_last(1, half, numbers) > 0
                && beyond(half, numbers) <= 1
        };
        match &block.kind {
            Kind::Rows { width: 1, look } if numbers.len() >= FEWEST => match look {
                Look::Marked(words) if !words.is_empty() => {}
                Look::Headed(_) => {}
                _ => lab.read_runs(block, numbers),
            },
            Kind::List if hints.form == Some(Form::Lab) => lab.read_run(numbers, false),
            Kind::List
                if has_two_halves() && !hints.one_colour && !is_named(text, numbers[0].at) =>
            {
                lab.offer(numbers, 2, Meaning::Plain, Skip::None);
            }
            _ => {}
        }
    }
}

struct Lab<'a, 'b> {
    text: &'b str,
    hints: Hints,
    readings: &'b mut Vec<Reading<'a>>,
}

impl<'a> Lab<'a, '_> {
    /// One colour, if a third of the numbers would be off the board of two.
    fn colours(&self, numbers: &[Number]) -> usize {
        let count = numbers.len();
        let off_board = in_last(count.div_ceil(2), count, numbers);
        // In an odd count, one may be N or the time. With too few for two colours, less will do.
        let allowed = count + 2 * (count % 2) - usize::from(count < 2 * FEWEST);
        let is_wide = 3 * off_board > allowed;
        let is_named = is_named(self.text, numbers[0].at);
        if self.hints.one_colour || is_wide || (is_named && !fall_short(count, numbers)) {
            1
        } else {
            2
        }
    }

    fn is_one_run(&self, numbers: &[Number]) -> bool {
        numbers.len() >= FEWEST && !fall_short(numbers.len() / self.colours(numbers), numbers)
    }

    /// Numbers that are too small for one run are several, parted by empty lines or by their times.
    fn read_runs(&mut self, block: &Block, numbers: &'a [Number]) {
        let parts = || parts(numbers, &block.gaps).filter(|part| part.len() > 1);
        let colours = if self.hints.one_colour { 1 } else { 2 };
        if self.follows_prompt(numbers) {
            self.refuse(numbers, message!("error.prompt"));
        } else if self.is_one_run(numbers) {
            self.read_run(numbers, self.time_follows(numbers));
        } else if parts().count() > 1 && parts().all(|part| self.is_one_run(part)) {
            parts().take(super::MOST_PLACEMENTS + 1).for_each(|part| self.read_run(part, false));
        } else if let Some(runs) = timed_runs(numbers, colours) {
            for run in runs {
                self.offer(run, colours, Meaning::Plain, Skip::None);
            }
        } else if self.hints.form.is_some() {
            self.read_run(numbers, self.time_follows(numbers));
        } else {
            self.refuse(numbers, message!("error.maybe-runs", count = numbers.len()));
        }
    }

    /// Offers each way to read the ends of one run that fits.
    fn read_run(&mut self, numbers: &'a [Number], is_timed: bool) {
        let colours = self.colours(numbers);
        // White under its own label is as long as the black before it.
        let before = self.readings.last().filter(|reading| reading.form == Form::Lab);
        let known_n = match before.and_then(|reading| reading.found.as_deref().ok()) {
            Some([black]) if !self.hints.one_colour => Some(black.n),
            _ => self.hints.n.map(|n| n as usize),
        };
        let is_named = is_named(self.text, numbers[0].at);
        let run = Run { numbers, colours, is_timed, is_named, known_n };
        let skips = run.skips(self.hints);
        if skips.is_empty() {
            self.refuse(numbers, message!("error.odd-count", count = numbers.len()));
        }
        for skip in skips {
            let open_ends = if skip == Skip::None { run.open_ends(self.hints) } else { Skip::None };
            self.offer(numbers, colours, Meaning::Without(skip), open_ends);
        }
    }

    fn offer(&mut self, run: &'a [Number], colours: usize, meaning: Meaning, open_ends: Skip) {
        let skipped = if let Meaning::Without(skip) = meaning { skip } else { Skip::None };
        let columns = skipped.columns(run);
        let lists = columns.chunks(columns.len() / colours).zip([Colour::Black, Colour::White]);
        let found = lists.map(|(list, colour)| {
            let mut placement = Placement::list(list).coloured((colours == 2).then_some(colour));
            placement.skipped = skipped;
            placement.first_number = run[0].value;
            placement.open_ends = open_ends;
            placement
        });
        let reading = Reading::new(Form::Lab, run, Ok(found.collect()));
        self.readings.push(Reading { meaning, ..reading });
    }

    fn refuse(&mut self, run: &[Number], cause: Message) {
        self.readings.push(Reading::new(Form::Lab, run, Err(cause)));
    }

    /// Whether the line before ends in `N:` and a number that is not their size, but may be their
    /// first column. A program prints that when the N that it reads is not echoed.
    fn follows_prompt(&self, numbers: &[Number]) -> bool {
        let above = before(self.text, numbers[0].at).trim_end_matches([' ', '\t']);
        let line = above.lines().next_back().unwrap_or_default();
        let last: Vec<_> = tokens(line, 0).map(|(token, _)| token).collect();
        let [.., Token::Word(_), Token::Word(name), Token::Colon, Token::Whole(n)] = last[..]
        else {
            return false;
        };
        let n = n.max(0) as usize;
        let count = numbers.len();
        Word::new(name) == Word::Size
            && n <= count + 1
            && (count < n
                || beyond(n, &numbers[..count - 1]) > 1
                || (count > n + 1 && count < 2 * n))
    }

    /// Whether the next line is a time that cannot be taken for a column: `0.21`, `0,21` or `3 ms`.
    fn time_follows(&self, numbers: &[Number]) -> bool {
        let lines = self.text[numbers[numbers.len() - 1].at as usize..].split(['\n', '\r']);
        let line = lines.skip(1).find(|line| !line.trim().is_empty()).unwrap_or_default();
        let rest = line.trim_start_matches(|mark: char| !mark.is_alphabetic());
        line.len() < 30
            && line.contains(|mark: char| mark.is_ascii_digit())
            && words(rest).all(|word| word == Word::Time)
    }
}

/// The columns of runs that each end in a whole time. A run is as long as its largest column says.
fn timed_runs(mut numbers: &[Number], colours: usize) -> Option<Vec<&[Number]>> {
    let mut runs = Vec::new();
    while !numbers.is_empty() && runs.len() <= super::MOST_PLACEMENTS {
        let mut largest = 0;
        let mut has_zero = false;
        let last = values(numbers).zip(1..).position(|(value, count)| {
            largest = largest.max(value);
            has_zero = has_zero || value == 0;
            let n = count / colours;
            n >= FEWEST && count % colours == 0 && n == largest as usize + usize::from(has_zero)
        })?;
        // Each colour has a queen in the last column.
        let run = &numbers[..=last];
        if in_last(1, run.len() / colours, run) < colours {
            return None;
        }
        runs.push(run);
        numbers = numbers.get(last + 2..)?;
    }
    (runs.len() > 1).then_some(runs)
}
