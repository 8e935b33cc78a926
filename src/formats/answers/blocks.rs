//! A text's numbers in blocks: a list, or lines that look alike.

use std::ops::Range;

use super::numbers::Number;
use crate::formats::vocabulary::Word;
use crate::text::Message;

/// A block of more numbers is no part of a drawing.
const MOST_DRAWN: usize = 100_000;

#[derive(Clone, PartialEq)]
pub enum Kind {
    List,
    /// Lines of up to three numbers each.
    Rows {
        width: usize,
        look: Look,
    },
    Spoiled(Message),
}

#[derive(Clone, PartialEq)]
pub enum Look {
    /// Only numbers, which may all be written as `3.0`.
    Bare { pointed: bool },
    /// With brackets, a colon, or these words: `(1, 3)`, `Row 1: column 3`.
    Marked(Vec<Word>),
    /// Pairs that share a line.
    Set,
    /// Under a heading, which gives each number one of these words.
    Headed(&'static [Word]),
}

pub struct Block {
    pub kind: Kind,
    pub numbers: Range<usize>,
    /// The indices in `numbers` of those that come after an empty line.
    pub gaps: Vec<usize>,
    /// Whether it stands right under the block before, with no word or bracket on its line.
    pub continues: bool,
}

impl Block {
    pub fn is_spoiled(&self) -> bool {
        matches!(self.kind, Kind::Spoiled(_))
    }
}

pub struct Blocks {
    pub numbers: Vec<Number>,
    pub blocks: Vec<Block>,
    /// Whether a line was left that is no comment.
    pub has_other_text: bool,
}

impl Blocks {
    /// The parts of the text that may hold a drawing.
    pub fn outside_long<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut parts = Vec::new();
        let mut from = 0;
        for block in self.blocks.iter().filter(|block| block.numbers.len() > MOST_DRAWN) {
            let long = self.of(block);
            parts.push(&text[from..long[0].at as usize]);
            from = long[long.len() - 1].at as usize;
        }
        parts.push(&text[from..]);
        parts
    }

    pub fn of(&self, block: &Block) -> &[Number] {
        &self.numbers[block.numbers.clone()]
    }
}
