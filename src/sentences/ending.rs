//! The sentence for each ending, which both front ends show.

use crate::board::Survey;
use crate::problem::White;
use crate::run::{Ending, Impossibility, Run};
use crate::search::Setback;
use crate::text::{Message, message};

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
        Ending::OutOfSteps { maybe_impossible: false } => "end.out-of-steps",
        Ending::Stuck { setback, survey } => return Some(stuck(setback, survey)),
    };
    Some(message!(key, n = run.n(), steps = run.steps()))
}

fn stuck(setback: Setback, survey: Option<Survey>) -> Message {
    let key = match (setback, survey.map(|survey| survey.level)) {
        (Setback::DeadEnd { .. }, Some(0)) => "end.local-minimum",
        (Setback::DeadEnd { sideways_left: false }, Some(_)) => "end.plateau",
        (Setback::DeadEnd { sideways_left: true }, Some(_)) => "end.plateau-unseen",
        (Setback::DeadEnd { .. } | Setback::Stalled, _) => "end.no-better",
        (Setback::Frozen, _) => "end.frozen",
        (Setback::Stagnant | Setback::Unrepaired, _) => "end.stagnant",
        (Setback::Collision { .. }, _) => "end.collision",
        (Setback::NoPartner, _) => "end.no-partner",
    };
    let Survey { better, level, worse } = survey.unwrap_or_default();
    message!(key, neighbours = better + level + worse, level = level)
}
