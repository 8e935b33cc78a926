//! Reads one line: its lists of numbers, its squares, and what kind of words stand around them.

use std::ops::Range;

use super::numbers::{Number, beyond};
use super::tokens::{Token, tokens};
use super::{FEWEST, MOST_LISTS};
use crate::formats::vocabulary::Word;
use crate::text::{Message, message};

/// Numbers with nothing but punctuation between them.
#[derive(Default)]
pub struct List {
    /// Indices into the numbers that `Line::read` adds to. Never empty.
    pub numbers: Range<usize>,
    pub bracket: Option<char>,
    /// Where something stands in it that is no whole number.
    pub stray: Option<Range<usize>>,
    /// Whether its printer left a part out, and wrote dots.
    cut_short: bool,
    /// Whether it follows `N =`, so that its first number may be the size.
    after_size: bool,
    colons: usize,
    /// What came after its last number, and may yet turn out to be a stray.
    odd: Option<Range<usize>>,
}

/// A line, with those that follow while a list's bracket stays open.
#[derive(Default)]
pub struct Line {
    pub lists: Vec<List>,
    /// The index of the first number of each `(1, 3)` or `1: 3`.
    pub pairs: Vec<usize>,
    pub words: Vec<Word>,
    /// Whether it has a bracket or a colon.
    pub marked: bool,
    pub has_fraction: bool,
    /// Its bytes in the text, with the line end.
    pub place: Range<usize>,
}

impl Line {
    /// Becomes the next line of a tidy text, and adds its numbers to `numbers`. False at the end.
    pub fn read(&mut self, text: &str, numbers: &mut Vec<Number>) -> bool {
        self.lists.clear();
        self.pairs.clear();
        self.words.clear();
        self.marked = false;
        self.has_fraction = false;
        self.place = self.place.end..text.len();
        let mut list = List::default();
        let mut opened = None;
        let mut word = Word::Unknown;
        for (token, place) in tokens(text, self.place.start) {
            let count = list.numbers.len();
            let inside = list.bracket.is_some();
            let is_odd = match token {
                Token::Whole(value) => {
                    list.after_size |= word == Word::Size;
                    word = Word::Unknown;
                    list.numbers = numbers.len() - count..numbers.len() + 1;
                    list.stray = list.stray.or(list.odd.take());
                    numbers.push(Number { value, at: place.start as u32 });
                    continue;
                }
                Token::LineEnd if list.bracket == Some('[') || (inside && count > 0) => continue,
                Token::LineEnd => {
                    self.place.end = place.end;
                    break;
                }
                // The colons of `{1: 3, 2: 1}` do not end its list.
                Token::Colon if count == 2 * list.colons + 1 && list.odd.is_none() => {
                    list.colons += 1;
                    self.marked = true;
                    continue;
                }
                Token::Word(written) => {
                    word = Word::new(written);
                    self.words.push(word);
                    list.take_word(word, text, place.clone(), numbers)
                }
                Token::Fraction | Token::Hole | Token::Dots => {
                    self.has_fraction |= token == Token::Fraction;
                    count > 0 || inside
                }
                Token::Colon | Token::Open(_) | Token::Close => {
                    self.marked = true;
                    false
                }
            };
            if is_odd {
                // In `3 1 4 2 ... done` the dots leave nothing out.
                let next = || tokens(text, place.end).next();
                list.cut_short |= token == Token::Dots
                    && (inside || !matches!(next(), Some((Token::Word(_), _))));
                list.odd = list.odd.or(Some(place));
                continue;
            }
            if token == Token::Close {
                list.stray = list.stray.or(list.odd.take().filter(|_| inside));
                let is_pair = |&first: &usize| numbers.len() == first + 2 && list.colons == 0;
                if let Some(first) = opened.take().filter(is_pair) {
                    self.pairs.push(first);
                    list = List::default();
                }
            }
            self.add(std::mem::take(&mut list), text, numbers);
            if let Token::Open(bracket) = token {
                list.bracket = Some(bracket);
                opened = Some(numbers.len());
                word = Word::Unknown;
            }
        }
        self.add(list, text, numbers);
        !self.place.is_empty()
    }

    /// Whether it has no word, bracket or colon.
    pub fn is_bare(&self) -> bool {
        self.words.is_empty() && !self.marked
    }

    /// Whether all its words are about queens and their squares.
    pub fn is_plain(&self) -> bool {
        self.words.iter().all(|word| word.is_plain())
    }

    pub fn has_colour(&self) -> bool {
        self.words.iter().any(|word| word.colour().is_some())
    }

    fn add(&mut self, mut list: List, text: &str, numbers: &[Number]) {
        if list.numbers.is_empty() {
            return;
        }
        let own = &numbers[list.numbers.clone()];
        let gap =
            |index: usize| Gap::new(&text[own[index].at as usize..own[index + 1].at as usize]);
        // As in `1,3 2,1 3,4 4,2`.
        let alternates = own.len() >= 8
            && own.len().is_multiple_of(2)
            && gap(0).mark != gap(1).mark
            && (2..own.len() - 1).all(|index| gap(index).mark == gap(index % 2).mark);
        if own.len() == 2 * list.colons || alternates {
            return self.pairs.extend(list.numbers.step_by(2));
        }
        // What follows a list is its last value, if its columns need just one more row.
        let needs_room = |_: &Range<usize>| beyond(own.len(), own) > beyond(own.len() + 1, own);
        // So is one letter or `?` that ends its line.
        let is_mark = |odd: &Range<usize>| {
            let rest = text[odd.end..].trim_start_matches([' ', '\t']);
            odd.len() == 1 && (rest.is_empty() || rest.starts_with(['\n', '\r']))
        };
        list.stray = list.stray.or(list.odd.take().filter(|odd| needs_room(odd) || is_mark(odd)));
        // After a prompt for N that was not echoed, the first number is a column.
        let size = own[0].value.max(0) as usize;
        let rest = &own[1..];
        let is_size =
            list.after_size && [size, 2 * size].contains(&rest.len()) && beyond(size, rest) == 0;
        if list.colons > 0 || is_size {
            list.numbers.start += 1;
        } else if own.len() > 4 && list.bracket.is_none() && list.stray.is_none() {
            let inner = || (1..20.min(own.len() - 2)).map(gap);
            list.numbers.start += usize::from(gap(0).sets_apart(inner()));
            list.numbers.end -= usize::from(gap(own.len() - 2).sets_apart(inner()));
        }
        if self.lists.len() <= MOST_LISTS && !list.numbers.is_empty() {
            self.lists.push(list);
        }
    }
}

impl List {
    /// Whether it has enough numbers for a board.
    pub fn is_long(&self) -> bool {
        self.numbers.len() + usize::from(self.cut_short) >= FEWEST
    }

    /// Why it cannot be read.
    pub fn flaw(&self, text: &str) -> Option<Message> {
        if self.cut_short {
            return Some(message!("error.cut-short"));
        }
        self.stray.clone().map(|stray| message!("error.stray", text = &text[stray]))
    }

    /// Meets the word at a place of the text. Says whether it may stand in place of a column.
    fn take_word(
        &mut self,
        word: Word,
        text: &str,
        place: Range<usize>,
        numbers: &[Number],
    ) -> bool {
        let is_short =
            place.len() <= 2 || text[place.clone()].contains(|mark: char| mark.is_ascii_digit());
        let is_open = self.numbers.len() > 1 && self.odd.is_none();
        if is_open && self.gives_last_number_to(word, text, place, numbers) {
            self.numbers.end -= 1;
            let last = numbers[self.numbers.end - 1].at as usize;
            self.stray.take_if(|stray| stray.start > last);
            return false;
        }
        match word {
            Word::Unknown | Word::Filler if is_open => is_short || self.bracket.is_some(),
            Word::Unknown | Word::Filler => is_short && self.bracket == Some('['),
            _ => false,
        }
    }

    /// In `… 2 4, 12 swaps` the last number is set apart, and belongs to the word. In `… 2 4 12 steps`
    /// only a known unit shows that, and not if it has a number of its own, as in `… 2 4 cost is 0`.
    fn gives_last_number_to(
        &self,
        word: Word,
        text: &str,
        place: Range<usize>,
        numbers: &[Number],
    ) -> bool {
        let is_set_apart = || {
            let gaps = numbers[self.numbers.clone()].windows(2).rev().take(3);
            let marks: Vec<_> = gaps
                .map(|pair| Gap::new(&text[pair[0].at as usize..pair[1].at as usize]).mark)
                .collect();
            marks.len() > 1 && !marks[1..].contains(&marks[0])
        };
        let clause = text[place.end..].chars().take_while(|mark| !",;\n\r".contains(*mark));
        let has_own_number = || clause.take(40).any(char::is_numeric);
        match word {
            Word::Time | Word::Count => is_set_apart() || !has_own_number(),
            Word::Unknown => {
                let may_be_unit = place.len() > 2 && self.bracket.is_none();
                may_be_unit && self.numbers.len() > FEWEST && is_set_apart()
            }
            _ => false,
        }
    }
}

/// From the start of one number to the start of the next.
struct Gap {
    mark: Option<char>,
    spaces: usize,
    width: usize,
}

impl Gap {
    fn new(text: &str) -> Self {
        let mark = text.chars().find(|mark| ",;\t|>".contains(*mark));
        let mark = mark.or(text.contains(". ").then_some('.'));
        Self { mark, spaces: text.matches(' ').count(), width: text.len() }
    }

    /// Whether the number beyond it is no part of the list, as in `1. 3 1 4 2` or `3 1 4 2 -> 0`.
    /// A comma among spaces, or a space among commas, is only careless typing.
    fn sets_apart(&self, mut others: impl Iterator<Item = Self>) -> bool {
        let is_strong = self.mark.is_some_and(|mark| mark != ',');
        others.all(|other| (is_strong && other.mark != self.mark) || self.spaces > other.width)
    }
}
