//! What a run reports.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::DeadEnd;
use crate::problem::{Colour, Problem, White};
use crate::search::metropolis::UphillShare;
use crate::search::{BestSoFar, Recovery, Setback, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Running,
    Solved,
    Stuck,
    OutOfSteps,
    Impossible,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct State {
    pub status: Status,
    pub n: u32,
    /// As text, because JavaScript's numbers would round it.
    pub seed: String,
    pub steps: u64,
    pub evaluations: u64,
    pub accepted: u64,
    pub uphill: u64,
    pub restarts: u64,
    pub conflicts: u64,
    /// That of the next step.
    pub temperature: Option<f64>,
    /// The lowest cost since the last collision or change of colour.
    pub best: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Ending {
    Solved {
        white: White,
    },
    Impossible {
        proof: Impossibility,
    },
    /// `maybe_impossible` is true where squares are blocked, it has met no solution, and the algorithm
    /// cannot prove anything.
    OutOfSteps {
        maybe_impossible: bool,
    },
    /// No restart was left after this setback.
    Stuck {
        setback: Setback,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Impossibility {
    OnlySquareBlocked,
    /// One square cannot hold both colours.
    OneSquare,
    /// Two or three rows.
    TooSmall,
    AllTried,
}

impl Impossibility {
    /// The smallest boards need no search.
    pub(super) fn at_a_glance(problem: &Problem) -> Option<Self> {
        match problem.n {
            1 if !problem.blocked.is_empty() => Some(Self::OnlySquareBlocked),
            1 if problem.white != White::None => Some(Self::OneSquare),
            2 | 3 => Some(Self::TooSmall),
            _ => None,
        }
    }
}

/// Something that happens between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    Setback {
        setback: Setback,
    },
    /// The search goes on, at this temperature if it has one.
    Recovery {
        recovery: Recovery,
        temperature: Option<f64>,
    },
    /// Black is solved, and the second search has a board of its own.
    WhiteBegins,
}

/// All that there is to say of a run beside its board.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub state: State,
    pub searching: Colour,
    /// What happened on the way from the step before, from the first recovery on.
    pub before: Vec<Event>,
    /// The latest step, unless its board is gone.
    pub step: Option<Step>,
    /// Whether queens could stand on forbidden squares in that step, so that its costs count them.
    pub counts_trespassers: bool,
    /// What has happened since the latest step.
    pub after: Vec<Event>,
    /// Why a climb is stuck on this board, unless the board is too large to tell.
    pub dead_end: Option<DeadEnd>,
    pub last_setback: Option<PastSetback>,
    pub ending: Option<Ending>,
    /// The temperature of the latest step, and else of the next.
    pub temperature: Option<f64>,
    /// The temperature that the reader holds for the next step.
    pub held_at: Option<f64>,
    pub uphill_share: UphillShare,
    pub best: Option<BestSoFar>,
    /// Queens on forbidden squares.
    pub trespassers: u64,
    /// Those and the attacking pairs.
    pub cost: u64,
    /// The share of rows that are laid out. In backtracking, such a row may still be empty.
    pub placed: f64,
    /// The share of the final check that is done, while it is under way.
    pub checked: Option<f64>,
    /// How many boards the search keeps, if several.
    pub population: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct PastSetback {
    /// The step that it followed.
    pub step: u64,
    pub setback: Setback,
}

/// A small board can be solved and given up many times with no step between. Only the last few
/// events say anything about the board that is there now.
const MOST_EVENTS: usize = 12;

/// The latest events, each with the step that it followed.
#[derive(Default)]
pub(super) struct Journal {
    events: Vec<(u64, Event)>,
    pub last_setback: Option<PastSetback>,
}

impl Journal {
    pub fn note(&mut self, step: u64, event: Event) {
        if self.events.len() == MOST_EVENTS {
            self.events.remove(0);
        }
        self.events.push((step, event));
        if let Event::Setback { setback } = event {
            self.last_setback = Some(PastSetback { step, setback });
        }
    }

    pub fn after(&self, step: u64) -> impl Iterator<Item = Event> {
        self.events.iter().filter(move |(after, _)| *after == step).map(|(_, event)| *event)
    }

    /// A run that stops at a step stops before any recovery, so those are told with the next step.
    pub fn before(&self, step: u64) -> impl Iterator<Item = Event> {
        let events = step.checked_sub(1).into_iter().flat_map(|earlier| self.after(earlier));
        events.skip_while(|event| !matches!(event, Event::Recovery { .. }))
    }
}
