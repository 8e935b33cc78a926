//! An audit's report: its verdict and its summary.

mod findings;
mod notes;

use serde::Serialize;
use tsify::Tsify;

use crate::analysis::audit::{Audit, BandPoint, CostCheck, HeatCheck, Intent, RightRuns};
use crate::board::MoveKind;
use crate::formats::trace::Read;
use crate::problem::Formulation;
use crate::text::{Blank, Message, message};
pub use findings::NamedFinding;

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

impl AuditReport {
    pub fn new(read: &Read, audit: &Audit) -> Self {
        let (verdict, headline) = match audit.findings.len() {
            0 if audit.is_complete() => (AuditVerdict::Clean, message!("audit.clean")),
            0 => (AuditVerdict::Unjudged, message!("audit.unjudged")),
            count => (AuditVerdict::Mistakes, message!("audit.findings", count = count)),
        };
        let findings: Vec<_> =
            audit.findings.iter().map(|it| NamedFinding::new(read, audit, it)).collect();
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
            moves: audit.course.moves,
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
            notes: notes::of(read, audit),
            band: audit.right_runs.as_ref().map_or(Vec::new(), |right| right.band.clone()),
        }
    }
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
    summary.extend(unchecked(audit).map(Message::new));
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
        _ if audit.course.has_gaps => Some("audit.gaps"),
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
