//! The name and the sentences of each finding.

use serde::Serialize;
use tsify::Tsify;

use super::share;
use crate::analysis::audit::{Audit, Better, Exit, Finding, Mistake, Period, Slip, Stall};
use crate::board::MoveKind;
use crate::formats::trace::Read;
use crate::problem::Square;
use crate::text::{Message, message};

/// So many repeats of a mistake are listed.
const MOST_REPEATS: usize = 1000;
/// With so many repeats, a mistake may be one that the program always makes.
const HABIT: usize = 2;

#[derive(Clone, Serialize, Tsify)]
pub struct NamedFinding {
    #[tsify(
        type = r#""wrong-cost" | "not-a-move" | "uphill" | "not-best" | "stopped-early" | "too-cold" | "too-hot" | "stuck" | "off-course" | "stays-hot" | "unmoved-queen" | "false-success""#
    )]
    pub kind: &'static str,
    pub line: u32,
    /// The index of its board.
    pub at: usize,
    /// The first of the boards where it comes again.
    pub repeats: Vec<usize>,
    pub sentences: Vec<Message>,
    /// A better move: the index of the board that it is from, and where it takes a queen.
    pub better: Option<(usize, Square)>,
}

impl NamedFinding {
    pub fn new(read: &Read, audit: &Audit, finding: &Finding) -> Self {
        let Finding { mistake, at, ref repeats } = *finding;
        let better = match mistake {
            Mistake::NotBest { better, .. } => Some((at - 1, better.to)),
            Mistake::StoppedEarly { better, .. } => Some((at, better.to)),
            _ => None,
        };
        let mut sentences = explain(read, audit, finding);
        if !repeats.is_empty() {
            sentences.push(message!("audit.repeats", count = repeats.len()));
        }
        if better.is_some() && audit.course.may_be_short {
            sentences.push(message!("audit.may-be-short"));
        }
        let repeats = repeats.iter().copied().take(MOST_REPEATS).collect();
        Self { kind: kind(mistake), line: read.lines[at], at, repeats, sentences, better }
    }
}

fn kind(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::WrongCost { .. } => "wrong-cost",
        Mistake::NotAMove { .. } => "not-a-move",
        Mistake::Uphill { .. } => "uphill",
        Mistake::NotBest { .. } => "not-best",
        Mistake::StoppedEarly { .. } => "stopped-early",
        Mistake::TooCold(_) => "too-cold",
        Mistake::TooHot(_) => "too-hot",
        Mistake::Stuck(_) => "stuck",
        Mistake::OffCourse { .. } => "off-course",
        Mistake::StaysHot { .. } => "stays-hot",
        Mistake::UnmovedQueen { .. } => "unmoved-queen",
        Mistake::FalseSuccess { .. } => "false-success",
    }
}

/// From here on the page shows no decimals. The command has to say the same.
const WHOLE_IN_PAGE: f64 = 100.0;

/// To one decimal, and from `whole_from` on to none.
fn rounded(value: f64, whole_from: f64, round: fn(f64) -> f64) -> f64 {
    if value < whole_from { round(10.0 * value) / 10.0 } else { round(value) }
}

/// What is wrong, and then its likely cause.
fn explain(read: &Read, audit: &Audit, finding: &Finding) -> Vec<Message> {
    match finding.mistake {
        Mistake::WrongCost { printed, recount, slip } => {
            let wrong =
                message!("audit.wrong-cost", printed = f64::from(printed), recount = recount);
            let hint = match slip {
                Some(slip) => Some(name_slip(slip, read.trace.n)),
                None => is_cost_stale(read, finding).then(|| message!("audit.stale-cost")),
            };
            [wrong].into_iter().chain(hint).collect()
        }
        Mistake::NotAMove { queens } => {
            let key = match audit.course.moves {
                MoveKind::Swap => "audit.not-a-swap",
                MoveKind::Shift => "audit.not-a-shift",
            };
            let hint = if audit.course.redraws { "audit.redraws" } else { "audit.not-a-move.hint" };
            vec![message!(key, queens = queens), message!(hint)]
        }
        Mistake::Uphill { before, after } => {
            let worse = message!("audit.uphill", before = before, after = after);
            let moves = audit.course.changes.iter().filter(|change| change.is_move()).count();
            let repeats = finding.repeats.len();
            let is_always = repeats >= HABIT && repeats + 1 == moves;
            [worse].into_iter().chain(is_always.then(|| message!("audit.always-uphill"))).collect()
        }
        Mistake::NotBest { taken, better } => {
            vec![message!("audit.not-best", taken = taken), name_move(read, better)]
        }
        Mistake::StoppedEarly { cost, better } => vec![
            message!("audit.stopped-early", cost = cost),
            name_move(read, better),
            message!("audit.stopped-early.hint"),
        ],
        Mistake::TooCold(period) => vec![name_period(read, period), message!("audit.too-cold")],
        Mistake::TooHot(period) => vec![name_period(read, period), message!("audit.too-hot")],
        Mistake::Stuck(stall) => name_stall(stall),
        Mistake::OffCourse { last, mean, highest, is_reversed } => {
            let far = message!(
                "audit.off-course",
                last = read.lines[last],
                mean = rounded(mean, WHOLE_IN_PAGE, f64::round),
                highest = rounded(highest, WHOLE_IN_PAGE, f64::ceil)
            );
            let cause = if is_reversed { "audit.reversed" } else { "audit.off-course.hint" };
            vec![far, message!(cause)]
        }
        Mistake::StaysHot { coldest, rise } => {
            let chance = (100.0 * libm::exp(-f64::from(rise / coldest))).round();
            let hot = message!(
                "audit.stays-hot",
                // As text it keeps the digits that were printed, where the page would round a number.
                temperature = coldest.to_string().as_str(),
                rise = f64::from(rise),
                percent = chance
            );
            let sentences = [Some(hot), share(audit), Some(message!("audit.stays-hot.hint"))];
            sentences.into_iter().flatten().collect()
        }
        Mistake::UnmovedQueen { row, fewest } => {
            let still = message!("audit.unmoved", row = row + 1, from = read.base, fewest = fewest);
            vec![still, message!("audit.unmoved.hint")]
        }
        Mistake::FalseSuccess { printed, pairs } => {
            let claim = match printed {
                Some(printed) => message!("audit.false-success", printed = printed, pairs = pairs),
                None => message!("audit.false-claim", pairs = pairs),
            };
            vec![claim, message!("audit.false-success.hint")]
        }
    }
}

/// Whether each wrong cost only repeats that of the line before.
fn is_cost_stale(read: &Read, Finding { at, repeats, .. }: &Finding) -> bool {
    let cost = |index: usize| read.trace.printed[index].cost;
    let is_stale = |&index: &usize| index > 0 && cost(index) == cost(index - 1);
    repeats.len() >= HABIT && repeats.iter().chain([at]).all(is_stale)
}

fn name_move(read: &Read, Better { to, partner, cost }: Better) -> Message {
    let sentence = match partner {
        Some(other) => message!("audit.better-swap", row = to.row + 1, other = other + 1),
        None => message!("audit.better-shift", row = to.row + 1, column = to.column + 1),
    };
    sentence.with("cost", cost.into()).with("from", read.base.into())
}

fn name_period(read: &Read, Period { last, uphill, expected, .. }: Period) -> Message {
    let expected = rounded(expected, 10.0, f64::round);
    message!("audit.heat", last = read.lines[last], uphill = uphill, expected = expected)
}

fn name_stall(Stall { steps, boards, could_improve, right_runs, .. }: Stall) -> Vec<Message> {
    let is_still = boards == 1;
    let what = if is_still { "audit.stands-still" } else { "audit.circles" };
    let keys: &[&'static str] = match right_runs {
        Exit::GetOut if could_improve => &["audit.get-out", "audit.get-out.unmade"],
        Exit::GetOut => &["audit.get-out", "audit.get-out.ties"],
        _ if is_still => &["audit.no-exit"],
        _ => &["audit.no-limit"],
    };
    let rest = keys.iter().map(|&key| message!(key));
    [message!(what, steps = steps, boards = boards)].into_iter().chain(rest).collect()
}

fn name_slip(slip: Slip, n: usize) -> Message {
    match slip {
        Slip::NoRising => message!("slip.no-rising"),
        Slip::NoFalling => message!("slip.no-falling"),
        Slip::NoDiagonals => message!("slip.no-diagonals"),
        Slip::NoColumns => message!("slip.no-columns"),
        Slip::NoFirstQueen => message!("slip.no-first"),
        Slip::NoLastQueen => message!("slip.no-last"),
        Slip::Offset(offset) if (offset as usize).is_multiple_of(n) && offset > 0 => {
            message!("slip.itself", offset = offset)
        }
        Slip::Offset(offset) => message!("slip.offset", offset = offset.unsigned_abs()),
    }
}
