//! What a search did and why, for the front ends to put into words and pictures.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Hop;
use crate::problem::Square;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Step {
    pub action: Action,
    pub decision: Decision,
    pub heat: Option<Heat>,
}

impl Step {
    pub fn new(action: Action, decision: Decision) -> Self {
        Self { action, decision, heat: None }
    }
}

/// What a step was about. `before` and `after` are costs.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    /// `after` is what the move gives, or would have given.
    Move {
        hops: Vec<Hop>,
        before: u64,
        after: u64,
        made: bool,
    },
    Place {
        square: Square,
    },
    /// The costs are those of the best boards.
    Generation {
        before: u64,
        after: u64,
    },
    /// No move was chosen.
    Stay,
}

/// The temperature of a step, and the chance that it gave its move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Heat {
    pub temperature: f64,
    pub chance: f64,
}

/// Why a step went as it did. `ties` counts the equally good moves, the chosen one included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Decision {
    NoWorse,
    /// The move goes uphill, so a draw decides.
    Gamble {
        draw: f64,
    },

    Better,
    NoBetter,
    /// After so many tries in vain, a scan of the attacked queens' moves found a better one.
    LastLook {
        misses: u32,
    },
    Steepest {
        scored: u32,
        ties: u32,
    },
    Stochastic {
        scored: u32,
        better: u32,
    },
    Sideways {
        count: u64,
        limit: u64,
    },
    /// It found no move to make.
    DeadEnd,

    FewestConflicts {
        ties: u32,
    },
    AllWorse,

    NotTabu {
        tenure: u64,
    },
    /// The move is tabu, but gives less than the `lowest` cost of this try.
    Aspiration {
        lowest: u64,
    },
    AllTabu,

    Beam {
        scored: u32,
        kept: u32,
    },
    Offspring {
        elite: u32,
        children: u32,
        mutants: u32,
    },
    /// They have taken the place of all their parents.
    Children {
        children: u32,
        mutants: u32,
    },

    LowestColumn,
    FewestSquares,
    LoneColumn,
    /// Queens were taken back first: from a dead end, or else from a solution that collided or had no white.
    TakeBack {
        undone: u32,
        dead_end: bool,
    },

    Greedy {
        source: Source,
    },
    /// A swap that is made if it leaves both queens safe. `leftovers` were placed just before it.
    Repair {
        leftovers: u32,
    },

    Formula,

    /// Another program made the step, for reasons of its own.
    Recorded,
}

/// Where greedy repair found a safe column.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// It was the next in a shuffled list of the free columns.
    Shuffle,
    /// It was drawn from a window of neighbouring columns.
    Window,
    /// It was the next of the free columns from left to right.
    Sweep,
}

/// Why a search has to try again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Setback {
    /// A climb has no better neighbour.
    DeadEnd { sideways_left: bool },
    /// It is too cold to go uphill, and no neighbour is better.
    Frozen,
    /// There was no new low for long, and no neighbour is better.
    Stalled,
    /// Many generations brought no better board.
    Stagnant,
    /// Too many swaps in a row failed to repair a queen.
    Unrepaired,
    /// The half turn puts white on these two black queens. On the centre they are one.
    Collision { square: Square, opposite: Square },
    /// No white was found for this black.
    NoPartner,
}

/// How a search went on after a setback.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Recovery {
    NewBoard,
    /// It kept its board, and got its first temperature back.
    Reheated,
    /// It moved the queen at fault at random, which is no step.
    QueenMoved {
        row: u32,
    },
    /// The queen at fault has to move, though no queen attacks it.
    QueenLoosened {
        row: u32,
    },
    /// It goes on from this solution to the next in its order.
    NextSolution,
}
