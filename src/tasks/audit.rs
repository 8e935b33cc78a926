//! Audits a printed run, from the options to the report.

use super::schedule;
use crate::analysis::audit::{Audit, Intent};
use crate::board::MoveKind;
use crate::formats::trace::{self, Read};
use crate::problem::Formulation;
use crate::sentences::audit::AuditReport;
use crate::settings::{Entry, Given, allow_only, table};
use crate::solvers::hill_climbing::Choice;
use crate::text::{Blank, Result, message};

pub const NAMES: &[&str] = &["algorithm", "choice", "move", "formulation"];

/// The algorithms that move one board from neighbour to neighbour.
pub const ALGORITHMS: &[&str] = &["annealing", "hill-climbing", "min-conflicts", "tabu"];

pub struct Options {
    pub formulation: Formulation,
    intent: Option<Intent>,
    moves: Option<MoveKind>,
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
        let intent = intent(&given)?;
        Ok(Self { formulation: given.formulation(), intent, moves: given.get("move") })
    }

    /// `progress` hears the share of the work that is done.
    pub fn audit(&self, text: &str, progress: &dyn Fn(f64)) -> Result<Audited> {
        let mut audited = self.judge(text, progress)?;
        audited.report.schedule = schedule::better(&audited.read, &audited.audit);
        Ok(audited)
    }

    /// The audit without the search for a better schedule, which a class's table does not show.
    pub fn judge(&self, text: &str, progress: &dyn Fn(f64)) -> Result<Audited> {
        let read = trace::read(text, self.formulation, &|share| progress(0.4 * share))?;
        let auditing = |share| progress(0.4 + 0.5 * share);
        let audit = Audit::new(&read.trace, self.intent, self.moves, &auditing);
        let report = AuditReport::new(&read, &audit);
        Ok(Audited { read, audit, report })
    }
}

/// A `choice` with no algorithm means hill climbing.
fn intent(given: &Given) -> Result<Option<Intent>> {
    let algorithm = given.value("algorithm").map(|_| given.algorithm());
    let choice: Option<Choice> = given.get("choice");
    match (algorithm, choice) {
        (None, None) => Ok(None),
        (None | Some("hill-climbing"), _) => Ok(Some(Intent::Climbing(choice))),
        (Some("annealing"), None) => Ok(Some(Intent::Annealing)),
        (Some("min-conflicts"), None) => Ok(Some(Intent::MinConflicts)),
        (Some(_), None) => Ok(Some(Intent::Tabu)),
        (Some(algorithm), Some(_)) => {
            let algorithm = Blank::algorithm(algorithm);
            let name = Blank::setting("choice");
            Err(message!("error.unused", algorithm = algorithm, name = name).about("choice"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::trace::write::Tracer;
    use crate::run::{Run, Setup};
    use crate::settings::setup;

    /// The solvers share no code with the audit's right runs.
    #[test]
    fn the_band_holds_most_of_our_own_runs_and_little_more() {
        const RUNS: u64 = 400;
        let start = (1..=16).map(|column| column.to_string()).collect::<Vec<_>>().join(",");
        for moves in ["swap", "shift"] {
            let settings = [
                ("white", "none"),
                ("move", moves),
                ("pick", "any"),
                ("start", &start),
                ("temperature", "8"),
                ("cooling", "0.995"),
                ("max-steps", "400"),
                ("seed", "0"),
            ];
            let setup = setup(&settings.map(|(name, value)| (name.into(), value.into()))).unwrap();
            let mut tracer = Tracer::new(&setup).unwrap();
            let mut text = String::new();
            while tracer.write_next(&mut text) {}
            let band = Options::read(&[]).unwrap().audit(&text, &|_| {}).unwrap().report.band;
            assert_eq!((band[0].at, band[band.len() - 1].at), (0, 400));

            let mut inside = 0;
            let mut well_inside = 0;
            for seed in 1..=RUNS {
                let mut run = Run::new(&Setup { seed, ..setup.clone() }).unwrap();
                for point in &band {
                    run.advance_to(point.at as u64, u32::MAX);
                    let pairs = run.solver().pairs() as i32;
                    inside += u32::from((point.low..=point.high).contains(&pairs));
                    well_inside += u32::from((point.low + 1..point.high).contains(&pairs));
                }
            }
            let share = |count: u32| f64::from(count) / RUNS as f64 / band.len() as f64;
            assert!(share(inside) > 0.94 && share(well_inside) < 0.95, "{inside} {well_inside}");
        }
    }
}
