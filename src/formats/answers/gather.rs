//! Gathers a text's lines into blocks. Other lines are left.

use std::ops::Range;

use super::blocks::{Block, Blocks, Kind, Look};
use super::heading::Heading;
use super::line::{Line, List};
use super::numbers::Number;
use super::tokens::{Token, UNSEEN, tokens};
use super::words::has_colour;
use super::{FEWEST, MOST_LISTS};
use crate::formats::vocabulary::Word;
use crate::problem::Formulation;
use crate::text::{Result, message};

#[derive(Default)]
struct Gatherer<'a> {
    text: &'a str,
    numbers: Vec<Number>,
    blocks: Vec<Block>,
    /// Whether a line was left since the last block.
    parted: bool,
    /// Whether one was empty.
    gap: bool,
    /// Whether one had only dots.
    dots: bool,
    /// Where the next line goes on in a long list, if MATLAB's `Column 14` says so.
    resumes_at: Option<i32>,
}

pub fn blocks(text: &str, formulation: Formulation) -> Result<Blocks> {
    // Room for every number at once: growing by steps would take twice the memory.
    let is_end = |pair: &&[u8]| pair[0].is_ascii_digit() & !pair[1].is_ascii_digit();
    let numbers = Vec::with_capacity(text.as_bytes().windows(2).filter(is_end).count() + 64);
    let mut all = Gatherer { text, numbers, ..Gatherer::default() };
    let mut has_other_text = false;
    let mut line = Line::default();
    let mut heading = None::<Heading>;
    let mut first = 0;
    while line.read(text, &mut all.numbers) {
        let written =
            text[line.place.clone()].trim_start_matches(|mark| matches!(mark, ' ' | '\t' | UNSEEN));
        let has_numbers = all.numbers.len() > first;
        if !has_numbers && line.words.is_empty() && !line.has_fraction {
            all.gap = true;
            all.dots |= written.starts_with("..") || written.starts_with(['…', '⋮']);
        } else if written.starts_with(['#', '%', '/']) && !written[1..].starts_with([',', ';']) {
            all.parted = true;
            heading = None;
        } else if let Some(kind) =
            heading.as_mut().and_then(|heading| heading.row(text, &line, &mut all.numbers, first))
        {
            all.add(kind, first..all.numbers.len(), false);
        } else {
            heading =
                if has_numbers { None } else { Heading::read(written.trim_end(), formulation) };
            let is_taken = all.add_line(&line, first);
            all.parted |= !is_taken;
            has_other_text |= !is_taken;
        }
        first = all.blocks.last().map_or(0, |block| block.numbers.end);
        all.numbers.truncate(first);
        if all.blocks.len().max(line.lists.len()) > MOST_LISTS {
            return Err(message!("error.too-many-lists", max = MOST_LISTS));
        }
    }
    Ok(Blocks { numbers: all.numbers, blocks: all.blocks, has_other_text })
}

impl Gatherer<'_> {
    /// Whether the line has any of the shapes. Its numbers begin at the index `first`.
    fn add_line(&mut self, line: &Line, first: usize) -> bool {
        // The lines of the longest texts are short and bare, and can only be rows.
        let is_short = self.numbers.len() - first < FEWEST - 1;
        if is_short && line.is_bare() && self.resumes_at.is_none() {
            return self.add_row(line, first);
        }
        self.resume_list(line, first)
            || self.add_broken_row(line, first)
            || self.add_lists(line)
            || self.add_broken_square(line)
            || self.add_squares(line, first)
            || self.add_row(line, first)
    }

    /// R and MATLAB print a long list in parts, and say where each begins: `[26]`, `Column 14`.
    fn resume_list(&mut self, line: &Line, first: usize) -> bool {
        let lead = self.numbers.get(first).map(|lead| lead.value);
        let count = self.numbers.len() - first;
        let at = match (&line.words[..], &line.lists[..]) {
            ([Word::Column], _) | ([Word::Column, Word::Unknown], _)
                if count == line.words.len() =>
            {
                self.resumes_at = lead;
                return true;
            }
            ([], [index, _]) if index.bracket.is_some() && index.numbers.len() == 1 => lead,
            _ => self.resumes_at.take(),
        };
        let (Some(block), Some(list)) = (self.blocks.last_mut(), line.lists.last()) else {
            return false;
        };
        let resumes = block.kind == Kind::List && at == Some(block.numbers.len() as i32 + 1);
        if resumes {
            self.numbers.drain(first..list.numbers.start);
            block.numbers.end += list.numbers.len();
        }
        resumes
    }

    fn add_lists(&mut self, line: &Line) -> bool {
        // A short list is one only after a colour's name, as in `"black": [1]`.
        let is_named = line.pairs.is_empty() && line.has_colour();
        let is_short = |list: &List, at: usize| {
            let lead = self.text[..at].trim_end_matches([' ', '[']);
            is_named
                && lead.ends_with([':', '='])
                && (list.numbers.len() > 2 || list.bracket.is_some())
        };
        let is_list = |list: &&List| {
            list.is_long() || is_short(list, self.numbers[list.numbers.start].at as usize)
        };
        let found: Vec<_> = line.lists.iter().filter(is_list).collect();
        found.iter().for_each(|list| self.add_list(list, line.is_bare()));
        !found.is_empty()
    }

    fn add_list(&mut self, list: &List, bare: bool) {
        let kind = list.flaw(self.text).map_or(Kind::List, Kind::Spoiled);
        self.parted |= kind != Kind::List;
        self.add(kind, list.numbers.clone(), bare);
    }

    /// A row that goes on with the count but has no column, as `Row 5: not placed`, spoils its table.
    fn add_broken_row(&mut self, line: &Line, first: usize) -> bool {
        let Some(Block {
            kind: Kind::Rows { width: 2, look: Look::Marked(words) }, numbers, ..
        }) = self.blocks.last()
        else {
            return false;
        };
        let next_row = self.numbers[numbers.end - 2].value.checked_add(1);
        let is_next = matches!(self.numbers[first..], [only] if Some(only.value) == next_row);
        let is_broken = is_next
            && !self.parted
            && !self.gap
            && line.marked
            && words.first() == line.words.first().filter(|word| word.is_plain());
        if is_broken {
            self.add(Kind::Spoiled(message!("error.table-row")), first..first + 1, false);
        }
        is_broken
    }

    /// A square such as `(5, 2.5)` spoils the squares around it.
    fn add_broken_square(&mut self, line: &Line) -> bool {
        let follows = !self.parted && line.is_plain();
        let is_among = line.pairs.len() > 1
            || (follows && self.blocks.last().is_some_and(|last| last.kind != Kind::List));
        let is_broken = |list: &&List| is_among && list.numbers.len() == 1 && list.stray.is_some();
        let Some(broken) = line.lists.iter().find(is_broken) else { return false };
        self.add_list(broken, false);
        true
    }

    /// Several squares on a line: `(1, 3), (2, 1)`, or `c1 a2 d3 b4` as in chess.
    fn add_squares(&mut self, line: &Line, mut next: usize) -> bool {
        let fewest = if line.is_plain() { 2 } else { FEWEST };
        let squares: Vec<_> = if line.pairs.len() >= fewest {
            line.pairs.iter().map(|&pair| [self.numbers[pair], self.numbers[pair + 1]]).collect()
        } else if line.words.len() >= FEWEST {
            chess_squares(self.text, line)
        } else {
            return false;
        };
        for square in &squares {
            let from = next.checked_sub(1).map_or(0, |last| self.numbers[last].at as usize);
            self.parted |= ends_set(&self.text[from..square[0].at as usize]);
            self.numbers.truncate(next);
            self.numbers.extend(square);
            self.add(Kind::Rows { width: 2, look: Look::Set }, next..next + 2, false);
            next += 2;
        }
        !squares.is_empty()
    }

    fn add_row(&mut self, line: &Line, first: usize) -> bool {
        let width = self.numbers.len() - first;
        let bare = line.is_bare();
        let is_row = (1..FEWEST).contains(&width) && !line.has_fraction && line.is_plain();
        if is_row {
            let pointed =
                width == 1 && self.text[line.place.clone()].bytes().any(|byte| byte == b'.');
            let look = if bare { Look::Bare { pointed } } else { Look::Marked(line.words.clone()) };
            self.add(Kind::Rows { width, look }, first..first + width, bare);
        }
        is_row
    }

    fn add(&mut self, kind: Kind, numbers: Range<usize>, bare: bool) {
        let parted = std::mem::take(&mut self.parted);
        let gap = std::mem::take(&mut self.gap);
        let dots = std::mem::take(&mut self.dots);
        match self.blocks.last_mut() {
            Some(block) if block.kind == kind && kind != Kind::List && !parted => {
                block.gaps.extend(gap.then_some(block.numbers.len()));
                block.numbers.end = numbers.end;
                if dots {
                    block.kind = Kind::Spoiled(message!("error.cut-short"));
                }
            }
            _ => {
                let continues = bare && !parted && !gap;
                self.blocks.push(Block { kind, numbers, gaps: Vec::new(), continues });
            }
        }
    }
}

/// Whether the text between two squares parts two sets: with a set's closing bracket, a colour's
/// name, or a line end that has no comma before it.
fn ends_set(between: &str) -> bool {
    let own_brackets = usize::from(between.contains(['(', '[', '{']));
    between.matches([')', ']', '}']).count() > own_brackets
        || (between.contains(['\n', '\r']) && !between.contains(','))
        || has_colour(between)
}

pub fn chess_squares(text: &str, line: &Line) -> Vec<[Number; 2]> {
    let square = |(token, place): (Token, Range<usize>)| {
        let Token::Word(word) = token else { return None };
        let column = i32::from(word.as_bytes()[0].to_ascii_lowercase()) - i32::from(b'a') + 1;
        let row = word.get(1..)?.parse().ok().filter(|_| column > 0)?;
        Some([row, column].map(|value| Number { value, at: place.start as u32 }))
    };
    let squares: Vec<_> =
        tokens(&text[..line.place.end], line.place.start).filter_map(square).collect();
    // `q1 q2 q3 q4` are names.
    let differ = squares.windows(2).any(|pair| pair[0][1].value != pair[1][1].value);
    if differ && squares.len() >= FEWEST { squares } else { Vec::new() }
}
