//! The sentence for each ending, which both front ends show.

use crate::board::DeadEndKind;
use crate::problem::White;
use crate::run::{Ending, Impossibility, Run};
use crate::search::Setback;
use crate::text::{Blank, Message, message};

/// Why the run ended as it did, with what to try next.
pub fn message(run: &Run) -> Option<Message> {
    let key = match run.ending()? {
        Ending::Solved { white: White::None } => "end.solved-one",
        Ending::Solved { .. } => "end.solved",
        Ending::Impossible { proof } => match proof {
            Impossibility::OnlySquareBlocked => "end.only-square-blocked",
            Impossibility::OneSquare => "end.one-square",
            Impossibility::TooSmall => "end.too-small",
            Impossibility::AllTried => "end.proved",
        },
        Ending::OutOfSteps { maybe_impossible: true } => "end.no-proof",
        Ending::OutOfSteps { .. } if !run.setup().method.algorithm.stops_at_solution() => {
            "end.off-solution"
        }
        Ending::OutOfSteps { .. } => "end.out-of-steps",
        Ending::Stuck { setback } => return Some(stuck(setback, run)),
    };
    Some(message!(key, n = run.n(), steps = run.steps()))
}

/// Its cause has the same text as in the step that gets stuck while restarts are left.
fn stuck(setback: Setback, run: &Run) -> Message {
    let dead_end = run.dead_end();
    let (cause, advice) = match (setback, dead_end.map(|dead_end| dead_end.kind)) {
        (_, Some(DeadEndKind::Minimum)) => ("stuck.minimum", "advice.restarts"),
        (_, Some(DeadEndKind::FlatMinimum)) => ("stuck.flat-minimum", "advice.restarts"),
        (_, Some(DeadEndKind::Plateau)) => ("stuck.plateau", "advice.sideways"),
        (_, Some(DeadEndKind::PlateauUnseen)) => ("stuck.plateau-unseen", "advice.restarts"),
        (Setback::DeadEnd { .. }, None) => ("stuck.dead-end", "advice.restarts"),
        (Setback::Frozen, None) => ("stuck.frozen", "advice.cooling"),
        (Setback::Stalled, None) => ("stuck.stalled", "advice.restarts"),
        (Setback::Stagnant, None) => ("stuck.stagnant", "advice.restarts"),
        (Setback::Unrepaired, None) => ("stuck.unrepaired", "advice.restarts"),
        (Setback::Collision { .. }, None) => ("stuck.collision", "advice.restarts"),
        (Setback::NoPartner, None) => ("stuck.no-partner", "advice.restarts"),
    };
    message!(
        "end.stuck",
        cause = Blank::Phrase { phrase: cause },
        advice = Blank::Phrase { phrase: advice },
        neighbours = dead_end.map_or(0, |dead_end| dead_end.neighbours),
        level = dead_end.map_or(0, |dead_end| dead_end.level),
    )
}
