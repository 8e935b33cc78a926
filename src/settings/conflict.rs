//! Values that are each in their range, but do not go together.

use super::algorithms::FOR_HUGE_BOARDS;
use crate::problem::Square;
use crate::text::{Blank, Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conflict {
    TooLarge { n: u32, algorithm: &'static str, max: u32 },
    Unused { setting: &'static str, algorithm: &'static str },
    NoBlocks { algorithm: &'static str },
    NoSecondSearch { algorithm: &'static str },
    BlockedSymmetry,
    PastSolutions { setting: &'static str },
    BoardSize { size: u32, n: u32 },
    OffBoard { square: Square, n: u32 },
    RandomNeedsShift,
    StartLength { count: usize, n: u32 },
    StartRange { column: u32, n: u32 },
    StartRepeats { column: u32 },
}

impl Conflict {
    /// The settings that could change to end it, without changing the board. They are tried in this
    /// order.
    pub fn could_give_way(self) -> Vec<&'static str> {
        match self {
            Self::Unused { setting, .. } => vec![setting],
            Self::PastSolutions { setting } => vec![setting, "until"],
            Self::NoSecondSearch { .. } | Self::BlockedSymmetry => vec!["white"],
            Self::RandomNeedsShift | Self::StartRepeats { .. } => vec!["move", "start"],
            _ => Vec::new(),
        }
    }

    /// A few words to stand beside a choice that it rules out.
    pub fn obstacle(self) -> Message {
        match self {
            Self::TooLarge { max, .. } => message!("obstacle.size", max = max),
            Self::NoBlocks { .. } | Self::BlockedSymmetry => message!("obstacle.blocked"),
            _ => message!("obstacle.algorithm"),
        }
    }
}

impl From<Conflict> for Message {
    fn from(conflict: Conflict) -> Self {
        let label = Blank::algorithm;
        match conflict {
            Conflict::TooLarge { n, algorithm, max } => {
                let fits = label(FOR_HUGE_BOARDS);
                let instead =
                    vec![("n".into(), n.to_string()), ("algorithm".into(), FOR_HUGE_BOARDS.into())];
                let error = message!(
                    "error.too-large",
                    n = n,
                    algorithm = label(algorithm),
                    max = max,
                    fits = fits
                );
                Self { instead: Some(instead), ..error.about("n") }
            }
            Conflict::Unused { setting, algorithm } => {
                let name = Blank::setting(setting);
                message!("error.unused", name = name, algorithm = label(algorithm)).about(setting)
            }
            Conflict::NoBlocks { algorithm } => {
                message!("error.no-blocks", algorithm = label(algorithm)).about("blocked")
            }
            Conflict::NoSecondSearch { algorithm } => {
                message!("error.no-second-search", algorithm = label(algorithm)).about("white")
            }
            Conflict::BlockedSymmetry => message!("error.blocked-symmetry").about("white"),
            Conflict::PastSolutions { setting } => {
                message!("error.past-solutions", name = Blank::setting(setting)).about(setting)
            }
            Conflict::BoardSize { size, n } => {
                message!("error.board-size", size = size, n = n).about("n")
            }
            Conflict::OffBoard { square, n } => {
                message!("error.off-board", row = square.row + 1, column = square.column + 1, n = n)
                    .about("blocked")
            }
            Conflict::RandomNeedsShift => message!("error.random-needs-shift").about("start"),
            Conflict::StartLength { count, n } => {
                message!("error.start-length", count = count, n = n).about("start")
            }
            Conflict::StartRange { column, n } => {
                message!("error.start-range", column = u64::from(column) + 1, n = n).about("start")
            }
            Conflict::StartRepeats { column } => {
                message!("error.start-repeats", column = column + 1).about("start")
            }
        }
    }
}
