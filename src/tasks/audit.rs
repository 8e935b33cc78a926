//! Audits a printed run, from the options to the report.

use super::schedule;
use crate::analysis::audit::{Audit, Intent};
use crate::formats::trace::{self, Read};
use crate::sentences::audit::AuditReport;
use crate::settings::{Entry, Given, allow_only, table};
use crate::solvers::hill_climbing::Choice;
use crate::text::{Blank, Result, message};

pub const NAMES: &[&str] = &["algorithm", "choice", "move", "formulation"];

/// The algorithms that move one board from neighbour to neighbour.
pub const ALGORITHMS: &[&str] = &["annealing", "hill-climbing", "min-conflicts", "tabu"];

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
        let read = trace::read(text, self.given.formulation(), &|share| progress(0.4 * share))?;
        let moves = self.given.get("move");
        let audit =
            Audit::new(&read.trace, self.intent, moves, &|share| progress(0.4 + 0.5 * share));
        let mut report = AuditReport::new(&read, &audit);
        report.schedule = schedule::better(&read, &audit);
        Ok(Audited { read, audit, report })
    }
}
