//! Audits a printed run, and sets it beside a typical run of our own.

use crate::analysis::audit::{Audit, Intent};
use crate::board::MoveKind;
use crate::formats::trace::{self, Read};
use crate::problem::White;
use crate::run::{Run, Status};
use crate::sentences::audit::AuditReport;
use crate::settings::table;
use crate::settings::{Entry, Given, Settable, Value, allow_only};
use crate::solvers::hill_climbing::Choice;
use crate::text::{Blank, Message, Result, message};

pub const NAMES: &[&str] = &["algorithm", "choice", "move", "formulation"];

/// The algorithms that move one board from neighbour to neighbour.
pub const ALGORITHMS: &[&str] = &["annealing", "hill-climbing", "min-conflicts", "tabu"];

/// The work that all the runs of our own may take together.
const MOST_UNITS: u32 = 42_000_000;

pub struct Options {
    given: Given,
    intent: Option<Intent>,
}

pub struct Audited {
    pub read: Read,
    pub audit: Audit,
    pub report: AuditReport,
}

impl Options {
    pub fn read(entries: &[Entry]) -> Result<Self> {
        allow_only(entries, NAMES)?;
        for (name, text) in entries.iter().filter(|(name, _)| name == "algorithm") {
            table::choice(name, text, ALGORITHMS).map_err(|error| error.about("algorithm"))?;
        }
        let given = Given::read(entries)?;
        let choice: Option<Choice> = given.get("choice");
        let intent = match (given.value("algorithm").map(|_| given.algorithm()), choice) {
            (None, None) => None,
            (None | Some("hill-climbing"), _) => Some(Intent::Climbing(choice)),
            (Some(algorithm), Some(_)) => {
                let algorithm = Blank::algorithm(algorithm);
                let name = Blank::setting("choice");
                return Err(
                    message!("error.unused", algorithm = algorithm, name = name).about("choice")
                );
            }
            (Some("annealing"), _) => Some(Intent::Annealing),
            (Some("min-conflicts"), _) => Some(Intent::MinConflicts),
            (Some(_), _) => Some(Intent::Tabu),
        };
        Ok(Self { given, intent })
    }

    /// `progress` hears the share of the work that is done.
    pub fn audit(&self, text: &str, progress: &dyn Fn(f64)) -> Result<Audited> {
        let read = trace::read(text, self.given.formulation(), &|share| progress(0.6 * share))?;
        let moves = self.given.get("move");
        let audit =
            Audit::new(&read.trace, self.intent, moves, &|share| progress(0.6 + 0.4 * share));
        let mut report = AuditReport::new(&read, &audit);
        if let Some(intent) = audit.judged.filter(|_| audit.findings.is_empty()) {
            report.notes.extend(typical(intent, read.trace.n, audit.moves));
        }
        Ok(Audited { read, audit, report })
    }
}

/// What our own run of an algorithm takes. None if it does not take the board, or takes too long.
fn typical(intent: Intent, n: usize, moves: MoveKind) -> Option<Message> {
    let mut given = Given::default();
    let algorithm = match intent {
        Intent::Annealing => "annealing",
        Intent::Climbing(choice) => {
            choice.inspect(|choice| given.set("choice", choice.to_value()));
            "hill-climbing"
        }
        Intent::MinConflicts => "min-conflicts",
        Intent::Tabu => "tabu",
    };
    given.set("algorithm", Value::Name(algorithm));
    given.set("n", Value::Whole(n as u64));
    given.set("move", moves.to_value());
    given.set("white", White::None.to_value());
    let mut steps = Vec::new();
    // Runs on a small board differ the most, and cost the least.
    let runs = (5000 / n as u32).clamp(20, 400) | 1;
    for seed in 1..=runs {
        given.set("seed", Value::Whole(seed.into()));
        let mut run = Run::unchecked(&crate::settings::setup(&given.entries()).ok()?).ok()?;
        let is_solved = run.advance(MOST_UNITS / runs) == Status::Solved;
        steps.push(if is_solved { run.steps() as u32 } else { u32::MAX });
    }
    steps.sort_unstable();
    let median = Some(steps[steps.len() / 2]).filter(|&median| median < u32::MAX)?;
    Some(message!("audit.typical", steps = median, runs = runs, n = n))
}
