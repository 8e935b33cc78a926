//! Says what each line of a text is: a list, a number, a drawn row, or words.

use std::ops::Range;

use super::tokens::{Token, colour, tokens};
use super::{Form, picture, table};
use crate::formats::text;
use crate::message::{Result, message};
use crate::queens::Colour;
use crate::settings::number::narrow;

/// Enough for both colours of a million rows, a line each, twice over.
const MOST_ITEMS: usize = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Several numbers, or a colour's name with any.
    List,
    /// One whole number, alone on its line.
    Single,
    /// A row of a drawn board.
    Squares,
    /// A whole column of a table with a heading.
    Column,
    /// A number with a fraction.
    Time,
    /// A title or a note. It has a colour if that is all that it says.
    Words,
}

pub struct Item {
    pub line: u32,
    pub kind: Kind,
    pub colour: Option<Colour>,
    /// Whether an empty line comes before it.
    pub gap: bool,
    values: Range<usize>,
}

impl Item {
    pub fn len(&self) -> usize {
        self.values.len()
    }
}

#[derive(Default)]
pub struct Items {
    pub items: Vec<Item>,
    values: Vec<i32>,
    line: u32,
    gap: bool,
    /// Whether the latest single was written as `3.0`, as all are by some programs.
    pointed: bool,
}

/// Numbers with nothing but separators between them.
struct Run {
    values: Range<usize>,
    colour: Option<Colour>,
    bracketed: bool,
    /// Whether its bracket follows `:` or `=`, unlike that of `black[8]`.
    assigned: bool,
}

/// What has been seen of a line, and of those before it while a list's bracket stays open.
#[derive(Default)]
struct Sentence {
    runs: Vec<Run>,
    numbers: Vec<i32>,
    /// Whether the latest number's run goes on.
    running: bool,
    /// The bracket just opened, if only numbers have come since.
    bracket: Option<char>,
    after_break: bool,
    colour: Option<Colour>,
    words: u32,
    colour_words: u32,
    pointed: bool,
    fraction: bool,
    /// What stood between two numbers and is none.
    slip: Option<String>,
}

pub fn read(text: &str, form: Option<Form>) -> Result<Items> {
    let (mut all, mut sentence) = (Items::default(), Sentence::default());
    let (mut lines, mut tidy) = (text::lines(text)?, String::new());
    while let Some((number, line)) = lines.next() {
        tidy.clear();
        tidy.extend(line.chars().map(|character| narrow(character).to_ascii_lowercase()));
        if sentence.bracket != Some('[') {
            all.line = number;
            let has_letters =
                !tidy.bytes().all(|byte| byte.is_ascii_digit() || b" ,;\t".contains(&byte));
            if has_letters && all.add_special(&tidy, &mut lines, form)? {
                continue;
            }
        }
        sentence.hear(&tidy);
        if sentence.bracket != Some('[') {
            all.add_sentence(&mut sentence)?;
        }
        if all.items.len() + sentence.runs.len() > MOST_ITEMS {
            return Err(message!("error.too-many-lines", max = MOST_ITEMS));
        }
    }
    all.add_sentence(&mut sentence)?;
    Ok(all)
}

impl Sentence {
    fn hear(&mut self, line: &str) {
        let mut stray = None;
        for token in tokens(line) {
            let was_running = std::mem::replace(&mut self.running, false);
            let value = match token {
                Token::Whole(value) | Token::Pointed(value) => Some(value),
                _ => None,
            };
            let before = stray.take();
            if let Some(value) = value {
                self.slip = self.slip.take().or(before.map(String::from));
                self.pointed = token != Token::Whole(value);
                self.add(value, was_running);
                continue;
            }
            self.bracket = if let Token::Open(bracket) = token { Some(bracket) } else { None };
            self.after_break =
                token == Token::Break || (self.after_break && self.bracket.is_some());
            match token {
                Token::Word(word) => {
                    let named = colour(word);
                    self.colour = named.or(self.colour);
                    (self.words, self.colour_words) =
                        (self.words + 1, self.colour_words + u32::from(named.is_some()));
                    let like_a_number =
                        word.len() <= 2 || word.contains(|mark: char| mark.is_ascii_digit());
                    stray = Some(word).filter(|_| was_running && named.is_none() && like_a_number);
                }
                Token::Fraction(text) => {
                    (self.fraction, stray) = (true, was_running.then_some(text))
                }
                _ => {}
            }
        }
    }

    fn add(&mut self, value: i32, goes_on: bool) {
        let end = self.numbers.len() + 1;
        self.numbers.push(value);
        self.running = true;
        match self.runs.last_mut() {
            Some(run) if goes_on => run.values.end = end,
            _ => self.runs.push(Run {
                values: end - 1..end,
                colour: self.colour,
                bracketed: self.bracket.is_some(),
                assigned: self.bracket == Some('[') && self.after_break,
            }),
        }
    }

    /// Makes it new, but keeps its memory.
    fn clear(&mut self) {
        let (mut runs, mut numbers) =
            (std::mem::take(&mut self.runs), std::mem::take(&mut self.numbers));
        runs.clear();
        numbers.clear();
        *self = Self { runs, numbers, ..Self::default() };
    }
}

impl Items {
    pub fn of(&self, item: &Item) -> &[i32] {
        &self.values[item.values.clone()]
    }

    /// The values of items that follow each other.
    pub fn joined(&self, items: &[Item]) -> &[i32] {
        &self.values[items[0].values.start..items[items.len() - 1].values.end]
    }

    fn push(&mut self, kind: Kind, colour: Option<Colour>, values: &[i32]) {
        let (start, gap) = (self.values.len(), std::mem::take(&mut self.gap));
        self.values.extend_from_slice(values);
        self.items.push(Item {
            line: self.line,
            kind,
            colour,
            gap,
            values: start..self.values.len(),
        });
    }

    /// Takes a table with its heading, a drawn row or a comment. False if the line is none of them.
    fn add_special<'a>(
        &mut self,
        line: &str,
        later: &mut (impl Iterator<Item = (u32, &'a str)> + Clone),
        form: Option<Form>,
    ) -> Result<bool> {
        let heading =
            table::Heading::read(line).filter(|_| form.is_none_or(|form| form == Form::Table));
        if let Some(columns) =
            heading.map(|heading| heading.read_body(later)).transpose()?.flatten()
        {
            columns
                .iter()
                .for_each(|(colour, values)| self.push(Kind::Column, Some(*colour), values));
        } else if let Some(squares) =
            picture::squares(line).filter(|row| row.len() > 2 || form == Some(Form::Picture))
        {
            self.push(Kind::Squares, None, &squares);
        } else if line.trim_start().starts_with(['#', '%']) || line.trim_start().starts_with("//") {
            self.push(Kind::Words, None, &[]);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn add_sentence(&mut self, sentence: &mut Sentence) -> Result<()> {
        let Sentence {
            ref runs, ref numbers, colour, words, colour_words, pointed, fraction, ..
        } = *sentence;

        let bracketed = || runs.iter().filter(|run| run.bracketed);
        let is_list = |run: &&Run| match run.values.len() {
            4.. => true,
            length => run.colour.is_some() && (run.assigned || length == 3),
        };
        // Where a program's locale writes a time as `0,217`, it looks like two numbers.
        let is_time = match (self.items.last(), &numbers[..]) {
            (Some(last), [_, _]) if last.kind == Kind::Single => !self.is_stated_n(),
            (Some(last), [_]) if last.kind == Kind::Single => pointed && !self.pointed,
            (Some(last), &[_, thousandths]) => last.len() >= 4 && thousandths > 2,
            _ => false,
        };

        if bracketed().count() >= 4 && bracketed().all(|run| run.values.len() == 2) {
            // Rows with their columns: each pair stands for a line of a table.
            let mut label = None;
            for run in bracketed() {
                if std::mem::replace(&mut label, run.colour) != run.colour {
                    self.push(Kind::Words, run.colour, &[]);
                }
                self.push(Kind::List, None, &numbers[run.values.clone()]);
            }
        } else if runs.iter().any(|run| is_list(&run)) {
            if let Some(slip) = &sentence.slip {
                return Err(message!("error.slip", line = self.line, text = slip.as_str()));
            }
            for run in runs.iter().filter(is_list) {
                self.push(Kind::List, run.colour, &numbers[run.values.clone()]);
            }
        } else if fraction || (is_time && words == 0) {
            self.push(Kind::Time, None, &[]);
        } else if numbers.is_empty() && words == 0 {
            self.gap = true;
        } else if numbers.is_empty() || words > 1 || words > colour_words {
            self.push(Kind::Words, colour.filter(|_| colour_words == 1 && numbers.is_empty()), &[]);
        } else if numbers.len() == 1 && words == 0 {
            self.pointed = pointed;
            self.push(Kind::Single, None, numbers);
        } else {
            self.push(Kind::List, colour, numbers);
        }
        sentence.clear();
        Ok(())
    }

    /// Whether the latest item is a single with no other before it.
    fn is_stated_n(&self) -> bool {
        self.items.iter().nth_back(1).is_none_or(|item| item.kind != Kind::Single)
    }
}
