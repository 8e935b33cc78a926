//! An experiment's runs as CSV.

use super::{sheet, variant};
use crate::analysis::experiment::tally::{Finish, Trial};
use crate::analysis::experiment::{Experiment, Job};

const LINE_END: csv::Terminator = csv::Terminator::Any(b'\n');
const HEADING: [&str; 12] = [
    "algorithm",
    "n",
    "seed",
    "status",
    "steps",
    "evaluations",
    "accepted",
    "restarts",
    "conflicts",
    "milliseconds",
    "variant",
    "settings",
];

pub fn name(finish: Finish) -> &'static str {
    match finish {
        Finish::Solved => "solved",
        Finish::Impossible => "impossible",
        Finish::OutOfSteps => "out-of-steps",
        Finish::OutOfTime => "out-of-time",
        Finish::Stuck => "stuck",
    }
}

pub fn heading() -> String {
    sheet::line(HEADING.map(String::from), LINE_END)
}

/// `settings` is what follows the `#` of a link that replays the run.
pub fn row(experiment: &Experiment, job: Job, trial: &Trial) -> String {
    let cell = &experiment.cells[job.cell];
    let state = &trial.state;
    let settings = experiment.settings(job);
    let link: Vec<_> = settings.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let cells = [
        cell.variant.algorithm.clone(),
        cell.n.to_string(),
        state.seed.clone(),
        name(trial.finish()).into(),
        state.steps.to_string(),
        state.evaluations.to_string(),
        state.accepted.to_string(),
        state.restarts.to_string(),
        state.conflicts.to_string(),
        if trial.is_rough { String::new() } else { format!("{:.4}", trial.milliseconds) },
        variant::write(&cell.exact_variant()),
        link.join("&"),
    ];
    sheet::line(cells, LINE_END)
}

/// A row for each finished run.
pub fn csv(experiment: &Experiment) -> String {
    let rows = (0..experiment.cells.len()).flat_map(|cell| {
        let trials = experiment.tally(cell).trials();
        trials.map(move |(run, trial)| row(experiment, Job { cell, run }, trial))
    });
    [heading()].into_iter().chain(rows).collect()
}
