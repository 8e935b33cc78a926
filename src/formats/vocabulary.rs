//! Every word that the readers of answers and of printed runs know, in one list.

use crate::problem::Colour;

/// What a word means in an answer. Of several in one heading's cell, the first in this order counts.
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

/// What a word may say about a search. A word can have several roles.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Step,
    Restart,
    Temperature,
    Cost,
    /// It is a cost only on a line that has no better name for one.
    Vague,
    /// What follows is not about the current board: "best cost", "next board".
    Aside,
    /// It may stand between a label and its number.
    Link,
    /// It says that the steps ran out.
    Limit,
    /// It says so too, but only on a line that speaks of steps.
    Bound,
    Local,
    /// It speaks of the beginning of a search, also inside a Chinese phrase.
    Start,
    /// It names the board that a search ended on.
    Outcome,
}

type Spellings = &'static [&'static str];

/// The meaning, the roles, and the words that have them in English and in Chinese.
#[rustfmt::skip]
const WORDS: &[(Word, &[Role], Spellings, Spellings)] = {
    use {Role::*, Word::*};
    &[
        (Black, &[], &["b", "black", "blacks", "blackqueen", "blackqueens"], &["黑", "黑方", "黑棋", "黑子", "黑后"]),
        (White, &[], &["w", "white", "whites", "whitequeen", "whitequeens"], &["白", "白方", "白棋", "白子", "白后"]),
        (Row, &[], &["row", "rows", "r"], &[]),
        (Column, &[], &["column", "columns", "col", "cols", "c"], &[]),
        (Filler, &[], &["queen", "q", "x", "y", "board", "square", "placed", "position", "positions", "pos"], &[]),
        (Filler, &[], &["state", "configuration", "placement", "arrangement", "layout", "guess"], &[]),
        (Filler, &[], &["at", "in", "on", "for", "the", "with"], &[]),
        (Filler, &[Link], &["queens", "is", "of"], &[]),
        (Filler, &[Outcome], &["solution"], &[]),
        (Size, &[Link], &["n"], &[]),
        (Time, &[], &["time", "ms", "sec", "secs", "seconds"], &["用时", "秒", "毫秒"]),
        (Time, &[Link], &["s"], &[]),
        (Word::Start, &[Role::Start], &["initial", "start", "starting", "before"], &["初始", "初始状态", "初始解", "初始棋盘"]),
        (Count, &[], &["moves", "restarts", "tries", "costs", "history"], &["次"]),
        (Count, &[Step], &["steps", "iterations"], &["步"]),
        (Count, &[Cost], &["cost", "conflict", "conflicts", "attacks", "collisions", "clashes", "threats"], &["冲突", "代价"]),
        (Count, &[Cost, Link], &["h"], &[]),
        (Unknown, &[Cost], &["energy", "attacked", "pairs", "heuristic", "fitness", "objective"], &[]),
        (Unknown, &[Cost], &[], &["成本", "能量", "攻击", "适应度", "评估", "启发"]),
        (Unknown, &[Cost, Vague], &["score", "e", "eval", "f"], &[]),
        (Unknown, &[Cost, Vague, Link], &["value"], &[]),
        (Unknown, &[Step], &["step", "iteration", "iter", "it", "epoch"], &["迭代", "轮"]),
        (Unknown, &[Restart], &["restart", "restarting", "restarted"], &["重启", "重新开始", "重来"]),
        (Unknown, &[Temperature], &["t", "temp", "temperature"], &["温"]),
        (Unknown, &[Aside], &["min", "lowest", "new", "next", "old", "previous", "random"], &["最", "新"]),
        (Unknown, &[Aside], &["neighbor", "neighbour", "candidate", "proposed", "trying"], &["邻", "候选"]),
        (Unknown, &[Aside], &["delta", "d"], &["差", "变化", "Δ"]),
        (Unknown, &[Aside, Outcome], &["best"], &[]),
        (Unknown, &[Aside, Bound], &["max"], &[]),
        (Unknown, &[Link], &["count", "number", "no"], &[]),
        (Unknown, &[Limit], &["limit", "timeout", "exceeded", "exhausted", "budget"], &[]),
        (Unknown, &[Limit], &[], &["上限", "用完", "耗尽", "最大迭代", "最大步", "最大次", "已满"]),
        (Unknown, &[Bound], &["maximum", "out", "within", "more", "all"], &[]),
        (Unknown, &[Local], &["local"], &[]),
        (Unknown, &[Outcome], &["final", "result", "answer", "solved", "after"], &["解", "最终", "结果"]),
    ]
};

fn is_among(names: Spellings, word: &str) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

impl Role {
    /// Chinese has no spaces, so a piece of the word is enough there.
    pub fn fits(self, word: &str) -> bool {
        let mut entries = WORDS.iter().filter(|(_, roles, ..)| roles.contains(&self));
        if word.is_ascii() {
            entries.any(|(_, _, english, _)| is_among(english, word))
        } else {
            entries.any(|(.., chinese)| chinese.iter().any(|piece| word.contains(piece)))
        }
    }
}

impl Word {
    pub fn new(text: &str) -> Self {
        let is_english = text.is_ascii();
        let listed = WORDS.iter().find(|(_, _, english, chinese)| {
            is_among(if is_english { english } else { chinese }, text)
        });
        match listed {
            Some(&(word, ..)) => word,
            None if is_english => Self::Unknown,
            None => Self::of_phrase(text),
        }
    }

    /// A run of Chinese characters may hold a colour's name, or be part of a sentence that gives a square.
    fn of_phrase(text: &str) -> Self {
        let holds = |names: [&str; 2]| names.iter().any(|name| text.contains(name));
        let is_about_square = |mark| "第个皇后放在的位置于为是号行列".contains(mark);
        if holds(["黑皇后", "黑色"]) && !text.contains('白') {
            Self::Black
        } else if holds(["白皇后", "白色"]) && !text.contains('黑') {
            Self::White
        } else if !text.chars().all(is_about_square) {
            Self::Unknown
        } else if text.contains('行') {
            Self::Row
        } else if text.contains('列') {
            Self::Column
        } else {
            Self::Filler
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

#[cfg(test)]
mod tests {
    #[test]
    fn each_word_is_listed_once() {
        let spellings =
            super::WORDS.iter().flat_map(|&(_, _, english, chinese)| [english, chinese]);
        let mut all: Vec<_> = spellings.flatten().collect();
        all.sort();
        assert_eq!(all.windows(2).find(|pair| pair[0] == pair[1]), None);
    }
}
