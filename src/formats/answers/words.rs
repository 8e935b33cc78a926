//! The words of a text, and where a colour's name is a label.

use super::tokens::{Token, tokens};
use crate::formats::vocabulary::Word;
use crate::problem::Colour;

/// The words as they are written.
pub fn spelled(text: &str) -> impl Iterator<Item = &str> {
    tokens(text, 0).filter_map(|(token, _)| token.word())
}

pub fn words(text: &str) -> impl Iterator<Item = Word> {
    spelled(text).map(Word::new)
}

pub fn has_colour(text: &str) -> bool {
    words(text).any(|word| word.colour().is_some())
}

#[derive(Clone, Copy, PartialEq)]
pub struct Label {
    pub colour: Colour,
    /// A single letter, or a colour among other words, may be a name or a title.
    pub sure: bool,
}

/// The text before the byte `at`, as far back as a label may stand.
pub fn before(text: &str, at: u32) -> &str {
    let at = at as usize;
    (at.saturating_sub(400)..at).find_map(|from| text.get(from..at)).unwrap_or_default()
}

/// What stands before the byte `at` on its line, or since the list before it.
pub fn lead(text: &str, at: u32) -> &str {
    before(text, at).rsplit(['\n', '\r', ']']).next().unwrap_or_default()
}

/// Whether what begins at the byte `at` surely has a label.
pub fn is_named(text: &str, at: u32) -> bool {
    label(text, at).is_some_and(|label| label.sure)
}

/// The label of what begins at the byte `at`. It stands before it on its line, or on the line above.
pub fn label(text: &str, at: u32) -> Option<Label> {
    let mut lines = before(text, at).rsplit(['\n', '\r']);
    let own = lines.next()?;
    // A frame may stand between a label and its board, but not a whole drawing.
    let mut near = lines.filter(|line| !line.trim().is_empty()).take(super::FEWEST);
    let above = near.find(|line| line.contains(char::is_alphanumeric));
    for (line, is_own) in [(own, true), (above.unwrap_or_default(), false)] {
        let mut label = None::<Label>;
        let mut numbers = 0;
        let mut plain = true;
        for (token, _) in tokens(line, 0) {
            numbers += usize::from(matches!(token, Token::Whole(_) | Token::Fraction));
            let Token::Word(written) = token else { continue };
            let word = Word::new(written);
            plain &= word.is_plain();
            let Some(colour) = word.colour() else { continue };
            // "Black and white" is a title.
            if numbers == 0 && label.is_some_and(|label| label.colour != colour) {
                return None;
            }
            label = Some(Label { colour, sure: written.len() > 1 });
            numbers = 0;
        }
        // A label belongs to the first list after it, and "Black conflicts: 0" labels nothing.
        // Nor does "White: failed", above a line with words of its own.
        let has_own_words = words(own).any(|word| !word.is_plain());
        let signs = [!plain, numbers > 0, has_own_words];
        let is_remark = !is_own && signs.into_iter().filter(|&sign| sign).count() >= 2;
        if numbers >= super::FEWEST || is_remark {
            return None;
        }
        if let Some(label) = label {
            return Some(Label { sure: label.sure && plain, ..label });
        }
    }
    None
}
