//! An audit's sentences.

use serde::Serialize;
use tsify::Tsify;

use crate::analysis::audit::{
    Audit, BandPoint, Better, CostCheck, CostMeasure, Count, Exit, Finding, HeatCheck, Intent, Lag,
    Mistake, Period, Reach, RightRuns, Sense, Slip, Stall,
};
use crate::board::MoveKind;
use crate::formats::trace::Read;
use crate::problem::{Formulation, Square};
use crate::solvers::hill_climbing::Choice;
use crate::text::{Blank, Message, message};

const MOST_VISITED: usize = 1000;
/// A stall that is no mistake is worth a remark from so many steps on.
const LONG_STALL: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum AuditVerdict {
    Mistakes,
    /// Both the costs and the choice of moves were judged.
    Clean,
    Unjudged,
}

#[derive(Clone, Serialize, Tsify)]
pub struct AuditReport {
    pub n: usize,
    #[serde(rename = "move")]
    pub moves: MoveKind,
    pub formulation: Formulation,
    pub steps: usize,
    pub restarts: usize,
    pub solved: bool,
    pub verdict: AuditVerdict,
    pub headline: Message,
    pub findings: Vec<NamedFinding>,
    /// How the run ends, and what could not be checked.
    pub summary: Vec<Message>,
    /// For a class's table: the first finding with its line, or else what could not be checked.
    pub gist: Vec<Message>,
    pub schedule: Option<BetterSchedule>,
    /// What was read, and what was checked.
    pub notes: Vec<Message>,
    /// Empty if there are no right runs.
    pub band: Vec<BandPoint>,
}

/// A schedule that solves more runs than the printed one, in as many steps.
#[derive(Clone, Serialize, Tsify)]
pub struct BetterSchedule {
    pub sentences: Vec<Message>,
    /// The settings of a run that it solves.
    pub settings: Vec<(String, String)>,
}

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

impl AuditReport {
    pub fn new(read: &Read, audit: &Audit) -> Self {
        let (verdict, headline) = match audit.findings.len() {
            0 if audit.is_complete() => (AuditVerdict::Clean, message!("audit.clean")),
            0 => (AuditVerdict::Unjudged, message!("audit.unjudged")),
            count => (AuditVerdict::Mistakes, message!("audit.findings", count = count)),
        };
        let findings: Vec<_> = audit.findings.iter().map(|it| name(read, audit, it)).collect();
        let gist = match findings.first() {
            Some(first) => {
                [&[message!("audit.at-line", line = first.line)], &first.sentences[..]].concat()
            }
            None if verdict == AuditVerdict::Unjudged => {
                unchecked(audit).map(Message::new).collect()
            }
            None => Vec::new(),
        };
        Self {
            n: read.trace.n,
            moves: audit.moves,
            formulation: read.formulation,
            steps: audit.steps(),
            restarts: audit.restarts(),
            solved: audit.solved,
            verdict,
            headline,
            findings,
            gist,
            summary: summary(read, audit),
            schedule: None,
            notes: notes(read, audit),
            band: audit.right_runs.as_ref().map_or(Vec::new(), |right| right.band.clone()),
        }
    }
}

fn name(read: &Read, audit: &Audit, finding: &Finding) -> NamedFinding {
    let &Finding { fault, at, ref repeats } = finding;
    let offer = |Better { to, partner, cost }: Better| match partner {
        Some(other) => message!(
            "audit.better-swap",
            row = to.row + 1,
            other = other + 1,
            cost = cost,
            from = read.base
        ),
        None => message!(
            "audit.better-shift",
            row = to.row + 1,
            column = to.column + 1,
            cost = cost,
            from = read.base
        ),
    };
    let stretch = |key, Period { last, uphill, expected, .. }| {
        let expected =
            if expected < 10.0 { (10.0 * expected).round() / 10.0 } else { expected.round() };
        message!(key, last = read.lines[last], uphill = uphill, expected = expected)
    };
    let (kind, sentences, better) = match fault {
        Mistake::WrongCost { printed, recount, slip } => {
            let wrong =
                message!("audit.wrong-cost", printed = f64::from(printed), recount = recount);
            let slip = slip.map(|slip| name_slip(slip, read.trace.n));
            let cost = |index: usize| read.trace.printed[index].cost;
            let is_stale = |&index: &usize| index > 0 && cost(index) == cost(index - 1);
            let is_habit = repeats.len() >= 2 && repeats.iter().chain([&at]).all(is_stale);
            let hint = slip.or(is_habit.then(|| message!("audit.stale-cost")));
            ("wrong-cost", [wrong].into_iter().chain(hint).collect(), None)
        }
        Mistake::NotAMove { queens } => {
            let key = if audit.moves == MoveKind::Swap {
                "audit.not-a-swap"
            } else {
                "audit.not-a-shift"
            };
            let hint = if audit.redraws { "audit.redraws" } else { "audit.not-a-move.hint" };
            ("not-a-move", vec![message!(key, queens = queens), message!(hint)], None)
        }
        Mistake::Uphill { before, after } => {
            let worse = message!("audit.uphill", before = before, after = after);
            let moves = audit.changes.iter().filter(|change| change.is_move()).count();
            let is_habit = repeats.len() >= 2 && repeats.len() + 1 == moves;
            let hint = is_habit.then(|| message!("audit.always-uphill"));
            ("uphill", [worse].into_iter().chain(hint).collect(), None)
        }
        Mistake::NotBest { taken, better } => (
            "not-best",
            vec![message!("audit.not-best", taken = taken), offer(better)],
            Some((at - 1, better.to)),
        ),
        Mistake::StoppedEarly { cost, better } => (
            "stopped-early",
            vec![
                message!("audit.stopped-early", cost = cost),
                offer(better),
                message!("audit.stopped-early.hint"),
            ],
            Some((at, better.to)),
        ),
        Mistake::TooCold(it) => {
            ("too-cold", vec![stretch("audit.heat", it), message!("audit.too-cold")], None)
        }
        Mistake::TooHot(it) => {
            ("too-hot", vec![stretch("audit.heat", it), message!("audit.too-hot")], None)
        }
        Mistake::Stuck(stall) => ("stuck", name_stall(stall), None),
        Mistake::OffCourse { last, mean, highest, is_reversed } => {
            let far = message!(
                "audit.off-course",
                last = read.lines[last],
                mean = (10.0 * mean).round() / 10.0,
                highest = (10.0 * highest).ceil() / 10.0
            );
            let cause = if is_reversed { "audit.reversed" } else { "audit.off-course.hint" };
            ("off-course", vec![far, message!(cause)], None)
        }
        Mistake::StaysHot { coldest, rise } => {
            let chance = (100.0 * libm::exp(-f64::from(rise / coldest))).round();
            let printed = coldest.to_string().parse::<f64>().unwrap_or_default();
            let hot = message!(
                "audit.stays-hot",
                temperature = printed,
                rise = f64::from(rise),
                percent = chance
            );
            let sentences = [Some(hot), share(audit), Some(message!("audit.stays-hot.hint"))];
            ("stays-hot", sentences.into_iter().flatten().collect(), None)
        }
        Mistake::UnmovedQueen { row, fewest } => {
            let still = message!("audit.unmoved", row = row + 1, from = read.base, fewest = fewest);
            ("unmoved-queen", vec![still, message!("audit.unmoved.hint")], None)
        }
        Mistake::FalseSuccess { printed, pairs } => {
            let claim = match printed {
                Some(printed) => message!("audit.false-success", printed = printed, pairs = pairs),
                None => message!("audit.false-claim", pairs = pairs),
            };
            ("false-success", vec![claim, message!("audit.false-success.hint")], None)
        }
    };
    let again = (!repeats.is_empty()).then(|| message!("audit.repeats", count = repeats.len()));
    let doubt = (better.is_some() && audit.may_be_short).then(|| message!("audit.may-be-short"));
    let sentences = sentences.into_iter().chain(again).chain(doubt).collect();
    let repeats = repeats.iter().copied().take(MOST_VISITED).collect();
    NamedFinding { kind, line: read.lines[at], at, repeats, sentences, better }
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

/// To a tenth.
pub fn percent(part: usize, all: usize) -> f64 {
    (1000.0 * part as f64 / all as f64).round() / 10.0
}

/// How many of the right runs reach a solution.
fn share(audit: &Audit) -> Option<Message> {
    let &RightRuns { runs, solved, steps, .. } = audit.right_runs.as_ref()?;
    let key =
        if audit.intent == Some(Intent::Annealing) { "audit.share-heated" } else { "audit.share" };
    let length =
        Blank::Phrase { phrase: if steps.is_some() { "audit.in-steps" } else { "audit.in-moves" } };
    Some(message!(key, runs = runs, percent = percent(solved?, runs), length = length))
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

fn name_measure(CostMeasure { count, scale, sense }: CostMeasure) -> [Blank; 2] {
    let is_complement = matches!(sense, Sense::Complement | Sense::NegativeComplement);
    let is_negative = matches!(sense, Sense::Negative | Sense::NegativeComplement);
    let count = match (count, is_complement) {
        (Count::AttackedQueens, true) => "measure.safe",
        (Count::AttackedQueens, false) => "measure.attacked",
        (Count::DirectPairs, true) => "measure.not-direct",
        (Count::DirectPairs, false) => "measure.direct",
        (_, true) => "measure.peaceful",
        (_, false) => "measure.pairs",
    };
    let twist = match (scale, is_negative) {
        (1, true) => "measure.negative",
        (_, true) => "measure.twice-negative",
        (1, false) => "measure.once",
        (_, false) => "measure.twice",
    };
    [count, twist].map(|key| Blank::Phrase { phrase: key })
}

fn summary(read: &Read, audit: &Audit) -> Vec<Message> {
    let ending = if audit.solved { "audit.solved" } else { "audit.unsolved" };
    let mut summary = vec![message!(ending, steps = audit.steps(), restarts = audit.restarts())];
    let is_annealing = audit.intent == Some(Intent::Annealing);
    if audit.findings.is_empty() && !audit.solved {
        summary.extend(audit.is_at_dead_end.then(|| message!("audit.dead-end")));
        summary.extend(share(audit));
        let stall = audit.stall.filter(|stall| stall.steps >= LONG_STALL && !is_annealing);
        summary.extend(
            stall.map(|it| message!("audit.may-stay", line = read.lines[it.at], steps = it.steps)),
        );
    }
    if read.trace.has_temperatures() && !is_annealing {
        summary.push(message!("audit.has-heat"));
    }
    summary.extend(unchecked(audit).map(|key| message!(key)));
    summary
}

/// Why the costs were not judged, and why the moves were not.
fn unchecked(audit: &Audit) -> impl Iterator<Item = &'static str> {
    let costs = match audit.costs {
        CostCheck::Absent | CostCheck::Fractions => Some("audit.no-costs"),
        CostCheck::Unknown => Some("audit.unknown-costs"),
        CostCheck::Recounted { .. } => (!audit.has_enough_costs()).then_some("audit.few-costs"),
    };
    let moves = match (audit.intent, audit.heat) {
        _ if audit.has_gaps => Some("audit.gaps"),
        (None, _) => Some("audit.no-intent"),
        (Some(Intent::Tabu), _) => Some("audit.as-tabu"),
        (_, Some(HeatCheck::NoTemperature)) => Some("audit.no-heat"),
        (_, Some(HeatCheck::Unknown)) => Some("audit.unknown-chances"),
        _ if !audit.findings.is_empty() => None,
        _ if !audit.has_moves() => Some("audit.no-moves"),
        _ if audit.looks_reversed() => Some("audit.may-be-reversed"),
        (_, Some(HeatCheck::TooShort)) => Some("audit.too-short"),
        _ => None,
    };
    costs.into_iter().chain(moves)
}

fn notes(read: &Read, audit: &Audit) -> Vec<Message> {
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
    if audit.has_moves() && !audit.has_gaps {
        notes.push(message!(match (audit.moves, audit.reach) {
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
