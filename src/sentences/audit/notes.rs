//! What an audit has read, and what it has checked.

use crate::analysis::audit::{Audit, CostCheck, CostMeasure, Count, HeatCheck, Intent, Lag, Reach};
use crate::board::MoveKind;
use crate::formats::trace::Read;
use crate::solvers::hill_climbing::Choice;
use crate::text::{Blank, Message, message};

pub fn of(read: &Read, audit: &Audit) -> Vec<Message> {
    let mut notes = vec![message!(
        "audit.read",
        boards = read.trace.len(),
        n = read.trace.n,
        base = read.base,
        others = read.passed_over
    )];
    if let CostCheck::Recounted { costs, measure, lag } = audit.costs {
        let [count, twist] = name_measure(measure);
        notes.push(message!("audit.costs", costs = costs, count = count, twist = twist));
        notes.extend((measure != CostMeasure::PAIRS).then(|| message!("audit.own-measure")));
        notes.extend(match lag {
            Lag::Own => None,
            Lag::Previous => Some(message!("audit.lag-previous")),
            Lag::Next => Some(message!("audit.lag-next")),
        });
    }
    if audit.has_moves() && !audit.course.has_gaps {
        notes.push(message!(match (audit.course.moves, audit.reach) {
            (_, Reach::NextColumn { .. }) => "audit.next-column",
            (_, Reach::NextRow { .. }) => "audit.next-row",
            (MoveKind::Swap, _) => "audit.swaps",
            (MoveKind::Shift, _) => "audit.shifts",
        }));
    }
    notes.extend(match (audit.judged, audit.heat) {
        (_, Some(HeatCheck::Judged { moves, uphill, .. })) => {
            Some(message!("audit.as-annealing", moves = moves, uphill = uphill))
        }
        (Some(Intent::Climbing(Some(Choice::Steepest))), _) => Some(message!("audit.as-steepest")),
        (Some(Intent::Climbing(_)), _) => Some(message!("audit.as-climb")),
        (Some(Intent::MinConflicts), _) => Some(message!("audit.as-min-conflicts")),
        _ => None,
    });
    notes.extend(
        audit.remark.as_ref().map(|remark| message!("audit.remark", line = read.lines[remark.at])),
    );
    if let Some(right) = &audit.right_runs {
        notes.push(message!("audit.right-runs", runs = right.runs));
        notes.extend(right.solved.is_none().then(|| message!("audit.broke-off")));
    }
    notes.extend(audit.sampled.then(|| message!("audit.sampled")));
    notes
}

fn name_measure(CostMeasure { count, scale, sense }: CostMeasure) -> [Blank; 2] {
    let count = match (count, sense.is_complement()) {
        (Count::AttackedQueens, true) => "measure.safe",
        (Count::AttackedQueens, false) => "measure.attacked",
        (Count::DirectPairs, true) => "measure.not-direct",
        (Count::DirectPairs, false) => "measure.direct",
        (_, true) => "measure.peaceful",
        (_, false) => "measure.pairs",
    };
    let twist = match (scale, sense.is_negative()) {
        (1, true) => "measure.negative",
        (_, true) => "measure.twice-negative",
        (1, false) => "measure.once",
        (_, false) => "measure.twice",
    };
    [count, twist].map(|key| Blank::Phrase { phrase: key })
}
