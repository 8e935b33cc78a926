//! The few words that the reader knows, and where a colour's name is a label.

use super::tokens::{Token, tokens};
use crate::problem::Colour;

/// Of several in one heading's cell, the first in this order counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Word {
    Black,
    White,
    Row,
    Column,
    /// It may stand in a label, or in a sentence that gives a square.
    Filler,
    /// `N`.
    Size,
    Time,
    /// What a program counts: `12 steps`.
    Count,
    /// It names the board that a search began on, which is no answer.
    Start,
    Unknown,
}

impl Word {
    pub fn new(text: &str) -> Self {
        // Chinese has no spaces, so a colour's name may be inside a longer run of characters.
        let holds = |names: [&str; 2]| !text.is_ascii() && names.iter().any(|n| text.contains(n));
        match text.to_ascii_lowercase().as_str() {
            "b" | "black" | "blacks" | "blackqueen" | "blackqueens" => Self::Black,
            "w" | "white" | "whites" | "whitequeen" | "whitequeens" => Self::White,
            "黑" | "黑方" | "黑棋" | "黑子" | "黑后" => Self::Black,
            "白" | "白方" | "白棋" | "白子" | "白后" => Self::White,
            "row" | "rows" | "r" => Self::Row,
            "column" | "columns" | "col" | "cols" | "c" => Self::Column,
            "queen" | "queens" | "q" | "x" | "y" | "board" | "solution" | "square" | "placed"
            | "position" | "positions" | "pos" | "at" | "in" | "is" | "on" | "of" | "for"
            | "the" => Self::Filler,
            "initial" | "start" | "starting" | "before" | "初始" | "初始状态" | "初始解"
            | "初始棋盘" => Self::Start,
            "n" => Self::Size,
            "time" | "s" | "ms" | "sec" | "secs" | "seconds" | "用时" | "秒" | "毫秒" => {
                Self::Time
            }
            "steps" | "moves" | "iterations" | "restarts" | "conflicts" | "tries" | "cost"
            | "costs" | "conflict" | "attacks" | "history" | "步" | "次" => Self::Count,
            _ if holds(["黑皇后", "黑色"]) && !text.contains('白') => Self::Black,
            _ if holds(["白皇后", "白色"]) && !text.contains('黑') => Self::White,
            _ if !text.chars().all(|mark| "第个皇后放在的位置于为是号行列".contains(mark)) => {
                Self::Unknown
            }
            _ if text.contains('行') => Self::Row,
            _ if text.contains('列') => Self::Column,
            _ => Self::Filler,
        }
    }

    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Black => Some(Colour::Black),
            Self::White => Some(Colour::White),
            _ => None,
        }
    }

    /// Whether it is about queens and their squares, and not about a search or anything else.
    pub fn is_plain(self) -> bool {
        !matches!(self, Self::Time | Self::Count | Self::Start | Self::Unknown)
    }
}

pub fn words(text: &str) -> impl Iterator<Item = Word> {
    tokens(text, 0).filter_map(|(token, _)| match token {
        Token::Word(word) => Some(Word::new(word)),
        _ => None,
    })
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

/// Whether what begins at the byte `at` surely has a label.
pub fn is_named(text: &str, at: u32) -> bool {
    label(text, at).is_some_and(|label| label.sure)
}

/// The label of what begins at the byte `at`. It stands before it on its line, or on the line above.
pub fn label(text: &str, at: u32) -> Option<Label> {
    let mut lines = before(text, at).rsplit(['\n', '\r']);
    let own = lines.next();
    let above = lines.find(|line| line.contains(char::is_alphanumeric));
    for (line, is_own) in [(own?, true), (above.unwrap_or_default(), false)] {
        let mut label = None::<Label>;
        let mut numbers = 0;
        let mut plain = true;
        for (token, _) in tokens(line, 0) {
            numbers += usize::from(matches!(token, Token::Whole(_) | Token::Fraction));
            let Token::Word(word) = token else { continue };
            plain &= Word::new(word).is_plain();
            let Some(colour) = Word::new(word).colour() else { continue };
            // "Black and white" is a title.
            if numbers == 0 && label.is_some_and(|label| label.colour != colour) {
                return None;
            }
            label = Some(Label { colour, sure: word.len() > 1 });
            numbers = 0;
        }
        // A label belongs to the first list after it, and "Black conflicts: 0" labels nothing.
        // Nor does "White: failed", above a line with words of its own.
        let is_remark = !is_own
            && !plain
            && (numbers > 0 || own.is_some_and(|own| words(own).any(|word| !word.is_plain())));
        if numbers >= super::FEWEST || is_remark {
            return None;
        }
        if let Some(label) = label {
            return Some(Label { sure: label.sure && plain, ..label });
        }
    }
    None
}
