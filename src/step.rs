//! The facts of one step, for the page to put into words and pictures.

use serde::Serialize;

use crate::message::Message;
use crate::queens::Square;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    /// What was decided, with its numbers. The key also marks a line of the pseudocode.
    pub decision: Message,
    /// The move that was considered.
    pub change: Option<Change>,
    /// The square that got a queen.
    pub placed: Option<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    /// One queen for a shift, two for a swap.
    pub from: Vec<Square>,
    pub to: Vec<Square>,
    pub before: u64,
    pub after: u64,
    pub made: bool,
}

impl Step {
    pub fn new(decision: Message) -> Self {
        Self { decision, change: None, placed: None }
    }

    pub fn moving(change: Change, decision: Message) -> Self {
        Self { change: Some(change), ..Self::new(decision) }
    }

    pub fn placing(square: Square, decision: Message) -> Self {
        let decision = decision
            .with("row", (square.row + 1).into())
            .with("column", (square.column + 1).into());
        Self { placed: Some(square), ..Self::new(decision) }
    }
}
