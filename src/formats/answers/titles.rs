//! The words that stand before a board: on its line, and above it.

use super::FEWEST;
use super::reading::Placement;
use super::tokens::{Token, tokens};
use super::words::{before, lead, words};
use crate::formats::vocabulary::{Role, Word};

/// So many lines at the end of a text are taken as what its program prints after an answer.
const CLOSING_LINES: usize = 20;

/// The kinds of word that lead to a placement. Those of one `print` have the same.
pub fn lead_words(text: &str, placement: &Placement) -> Vec<Word> {
    words(lead(text, placement.at)).collect()
}

/// The lines with words between the byte `at` and the board before it, the nearest first. A colour's
/// label is no title.
pub fn titles(text: &str, at: u32) -> impl Iterator<Item = &str> {
    let lines = before(text, at).rsplit(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let is_label =
        |line| words(line).any(|word| word.colour().is_some()) && words(line).all(Word::is_plain);
    let is_drawn = |line: &str| !has_word(line) && line.contains(char::is_alphabetic);
    lines
        .take_while(move |line| !is_list(line) && !is_drawn(line))
        .filter(move |line| has_word(line) && !is_label(line))
}

/// Whether a title such as `Initial board:` says that what follows is where a search began.
pub fn names_start(title: &str) -> bool {
    words(title).any(|word| word == Word::Start) && title.trim_end().ends_with(':')
}

fn has_word(line: &str) -> bool {
    tokens(line, 0).any(|(token, _)| matches!(token, Token::Word(word) if word.len() > 1))
}

fn is_list(line: &str) -> bool {
    tokens(line, 0).filter(|(token, _)| matches!(token, Token::Whole(_))).count() >= FEWEST
}

/// What a placement is called, on its line or else on the line above. Empty if nothing is.
pub fn name<'a>(text: &'a str, placement: &Placement) -> &'a str {
    let is_letter = |mark: char| mark.is_alphanumeric() || mark == char::REPLACEMENT_CHARACTER;
    let has_letter = |line: &str| line.contains(|mark: char| is_letter(mark) && !mark.is_numeric());
    let above = before(text, placement.at).rsplit(['\n', '\r']).skip(1).find(|it| !it.is_empty());
    let mut lines = [lead(text, placement.at)].into_iter().chain(above);
    let name = lines.find(|line| has_letter(line)).filter(|line| !is_list(line));
    name.unwrap_or_default().trim_matches(|mark| !is_letter(mark))
}

/// How a board is introduced. It is the same for all boards that one part of a program prints.
#[derive(PartialEq)]
pub struct Introduction {
    lead: Vec<String>,
    title: Vec<String>,
    has_label: bool,
}

impl Introduction {
    /// A board with no title of its own stands under the title before it. A line that also follows
    /// the last board, such as the time taken, closes an answer and is no title.
    pub fn of_each<'a>(
        text: &str,
        boards: impl Iterator<Item = &'a Placement<'a>> + Clone,
    ) -> Vec<Self> {
        let end = &text[boards.clone().last().map_or(0, |last| last.at as usize)..];
        let after = end.split_once(['\n', '\r']).map_or("", |(_, after)| after);
        let closing: Vec<_> = after.rsplit(['\n', '\r']).take(CLOSING_LINES).map(wording).collect();
        let is_heading = |line: &&str| words(line).any(|it| matches!(it, Word::Row | Word::Column));
        let mut title = Vec::new();
        let introduce = |board: &Placement| {
            let own_line = before(text, board.at).rsplit(['\n', '\r']).next().unwrap_or_default();
            let above = titles(text, board.at - own_line.len() as u32);
            let mut above = above.filter(|line| !is_heading(line)).map(wording);
            if let Some(own) = above.find(|line| !closing.contains(line)) {
                title = own;
            }
            let lead = wording(lead(text, board.at));
            // What a search says between its steps, such as "restart", is no title.
            let is_step = lead.iter().any(|word| Role::Step.fits(word));
            let title = if is_step { Vec::new() } else { title.clone() };
            Self { lead, title, has_label: board.label.is_some() }
        };
        boards.map(introduce).collect()
    }

    /// Whether it calls its board a result or a colour, or says nothing against that.
    pub fn may_be_outcome(&self) -> bool {
        let nearest = if self.lead.is_empty() { &self.title } else { &self.lead };
        self.has_label || nearest.is_empty() || nearest.iter().any(|word| Role::Outcome.fits(word))
    }
}

/// A line's words, without its numbers and the names of colours.
fn wording(line: &str) -> Vec<String> {
    let letters = |(token, _)| match token {
        Token::Word(word) if Word::new(word).colour().is_none() => {
            Some(word.matches(char::is_alphabetic).collect::<String>().to_lowercase())
        }
        _ => None,
    };
    tokens(line, 0).filter_map(letters).filter(|word| !word.is_empty()).collect()
}
