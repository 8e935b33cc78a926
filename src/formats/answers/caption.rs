//! What a text calls each of its boards. `words::label` finds a colour's name, and this file reads
//! all other words around a board.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::tokens::{Token, tokens};
use super::words::{before, has_colour, lead, spelled, words};
use super::{FEWEST, Form};
use crate::formats::vocabulary::{Role, Word};

/// So many lines at the end of a text are taken as what its program prints after an answer.
const CLOSING_LINES: usize = 20;
/// So many characters after a list may name it.
const LONGEST_TAIL: usize = 100;
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// How strongly a board's words say that it is the answer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// `Initial board:`
    Start,
    /// `Starting run 1:`
    MaybeStart,
    /// `Random board`
    Aside,
    #[default]
    Neutral,
    /// `Best`, which a search also says on its way.
    Best,
    /// `Solution`
    Outcome,
}

#[derive(Clone, Default)]
pub struct Caption {
    /// The kinds of word before it on its line.
    pub lead: Vec<Word>,
    /// The nearest words before it, as they are written. Empty if it has none of its own.
    pub name: String,
    /// The same for all boards that one part of a program prints.
    pub wording: u64,
    pub claim: Claim,
    /// Whether the claim stands on its own line, and not in a title.
    pub is_on_line: bool,
    /// Whether words part it from the board before it. If not, both are in one section.
    pub opens_section: bool,
}

impl Caption {
    /// Whether it cannot be the answer, even where the text has no other board.
    pub fn is_start(&self) -> bool {
        self.claim == Claim::Start || (self.claim == Claim::MaybeStart && self.is_on_line)
    }

    pub fn is_lost(&self) -> bool {
        self.name.contains(char::REPLACEMENT_CHARACTER)
    }
}

/// The caption of each board. A board's place reaches from its first number to its last.
pub fn of_each(text: &str, boards: &[(Form, Range<u32>)]) -> Vec<Caption> {
    let end = boards.last().map_or(0, |(_, place)| place.end as usize);
    let last_lines = text[end..].split_once(LINE_ENDS).map_or("", |(_, lines)| lines);
    let closing = last_lines.rsplit(LINE_ENDS).take(CLOSING_LINES).map(wording).collect();
    let mut reader = Reader { closing, ..Reader::default() };
    let mut captions = Vec::<Caption>::new();
    let mut from = 0;
    for (form, place) in boards {
        let near = before(text, place.start);
        let between = text.get(from..place.start as usize).unwrap_or_default();
        let between = if between.len() < near.len() { between } else { near };
        let lead: Vec<_> = words(lead(text, place.start)).collect();
        let shares_line = !between.contains(LINE_ENDS) && !is_title(between);
        let caption = match captions.last().filter(|_| shares_line) {
            Some(last) => Caption {
                lead: if lead.is_empty() { last.lead.clone() } else { lead },
                name: name([between]),
                opens_section: false,
                ..last.clone()
            },
            None => {
                let mut lines: Vec<_> = between.rsplit(LINE_ENDS).collect();
                if !captions.is_empty() && lines.len() > 1 {
                    // The board before it ends on that line.
                    lines.pop();
                }
                let tail = if *form == Form::Lines { tail(text, place.end) } else { String::new() };
                Caption { lead, ..reader.read(lines[0], &lines[1..], &tail) }
            }
        };
        captions.push(caption);
        from = place.end as usize;
    }
    captions
}

#[derive(Default)]
struct Reader {
    /// The lines after the last board. Such a line, like the time taken, ends an answer and is no title.
    closing: Vec<Vec<String>>,
    /// A board with no title of its own stands under the title before it.
    title: Vec<String>,
    title_claim: Claim,
    /// Whether the section began with words on a board's line, of which none was a colour.
    is_under_unlabelled_line: bool,
}

impl Reader {
    /// Takes the text before a board on its line, the lines above from the nearest on, and what follows it.
    fn read(&mut self, own: &str, above: &[&str], tail: &str) -> Caption {
        let above = above.iter().copied().filter(|line| !line.trim().is_empty());
        let above = above.take_while(|line| !is_board(line));
        let mut titles = above.clone().filter(|line| is_title(line)).peekable();
        let is_on_line = is_title(own);
        let opens_section = is_on_line
            || titles.peek().is_some()
            || (self.is_under_unlabelled_line && has_colour(own));
        if let Some(title) = titles.find(|line| !self.is_routine(line)) {
            self.title = wording(title);
            self.title_claim = claim(title, ends_in_colon(title));
        } else if opens_section {
            self.title_claim = self.title_claim.max(Claim::Neutral);
        }
        if opens_section {
            self.is_under_unlabelled_line = is_on_line && !has_colour(own);
        }
        let has_tail = !has_word(own) && is_title(tail);
        let claim = if is_on_line {
            self.title_claim = self.title_claim.max(Claim::Neutral);
            claim(own, true)
        } else if self.title_claim < Claim::Neutral {
            self.title_claim
        } else if has_tail {
            claim(tail, false)
        } else {
            self.title_claim.max(claim(own, false))
        };
        let line = wording(if has_tail { tail } else { own });
        // What a search says between its steps, such as "restart", is no title.
        let is_step = line.iter().any(|word| Role::Step.fits(word));
        let mut hasher = DefaultHasher::new();
        (line, (!is_step || has_tail).then_some(&self.title)).hash(&mut hasher);
        let name = name([own].into_iter().chain(above.take(1)));
        let wording = hasher.finish();
        Caption { lead: Vec::new(), name, wording, claim, is_on_line, opens_section }
    }

    /// Whether a line heads a table or closes an answer, as it would for any board.
    fn is_routine(&self, line: &str) -> bool {
        let is_heading = words(line).any(|word| matches!(word, Word::Row | Word::Column));
        !ends_in_colon(line) && (is_heading || self.closing.contains(&wording(line)))
    }
}

/// The first word that speaks of a start or an outcome decides. A start must point at the board, by
/// a colon or by standing on its line: "Starting…" only says that the program runs.
fn claim(line: &str, points_at_board: bool) -> Claim {
    let all: Vec<_> = spelled(line).collect();
    let is_known = |word: &&str| Word::new(word) != Word::Unknown || Role::Aside.fits(word);
    match all.iter().find(|word| Role::Start.fits(word) || Role::Outcome.fits(word)) {
        Some(word) if Role::Start.fits(word) => {
            let is_verb = all.len() == 1 && word.eq_ignore_ascii_case("starting");
            if !points_at_board {
                Claim::Aside
            } else if all.iter().all(is_known) && !is_verb {
                Claim::Start
            } else {
                Claim::MaybeStart
            }
        }
        Some(word) if word.eq_ignore_ascii_case("best") => Claim::Best,
        Some(_) => Claim::Outcome,
        None if all.iter().any(|word| Role::Aside.fits(word)) => Claim::Aside,
        None => Claim::Neutral,
    }
}

/// The rest of the line from the byte `at` on, unless another board stands there.
fn tail(text: &str, at: u32) -> String {
    let rest = text[at as usize..].chars().take_while(|mark| !LINE_ENDS.contains(mark));
    let tail: String = rest.take(LONGEST_TAIL).collect();
    if is_board(&tail) { String::new() } else { tail }
}

/// The first of the lines that has a letter, without the punctuation around it.
fn name<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let is_letter = |mark: char| mark.is_alphabetic() || mark == char::REPLACEMENT_CHARACTER;
    let line = lines.into_iter().find(|line| line.contains(is_letter)).unwrap_or_default();
    let line = line.trim_start_matches(|mark| !is_letter(mark));
    line.trim_end_matches(|mark: char| !is_letter(mark) && !mark.is_numeric()).into()
}

/// A line's words, without its numbers and the names of colours.
fn wording(line: &str) -> Vec<String> {
    let letters = |word: &str| word.matches(char::is_alphabetic).collect::<String>().to_lowercase();
    let others = spelled(line).filter(|word| Word::new(word).colour().is_none());
    others.map(letters).filter(|word| !word.is_empty()).collect()
}

/// Whether it has words, and is more than a colour's label.
fn is_title(line: &str) -> bool {
    has_word(line) && !(has_colour(line) && words(line).all(Word::is_plain))
}

/// Whether it is a list, or a row of a drawing.
fn is_board(line: &str) -> bool {
    let numbers = tokens(line, 0).filter(|(token, _)| matches!(token, Token::Whole(_))).count();
    numbers >= FEWEST || (!has_word(line) && spelled(line).next().is_some() && !ends_in_colon(line))
}

fn has_word(line: &str) -> bool {
    spelled(line).any(|word| word.len() > 1)
}

fn ends_in_colon(line: &str) -> bool {
    line.trim_end().ends_with(':')
}
