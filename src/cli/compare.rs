//! `queens2n compare`

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use clap::{ArgAction, ArgMatches, Command};

use super::progress::Progress;
use super::{Exit, flags, report, table, words};
use crate::analysis::experiment::tally::Trial;
use crate::analysis::experiment::{Experiment, Job};
use crate::formats::trials;
use crate::run::{Run, Status};
use crate::settings::experiment::{self, Design};
use crate::settings::{self, Entry, Given};
use crate::text::{Result, message};

pub fn command() -> Command {
    let format =
        flags::format_flag(&["text", "csv"], "A table of statistics, or a row for each run");
    Command::new("compare")
        .about("Run algorithms many times, on all cores. --n and --algorithm take comma lists")
        .arg(format)
        .args(experiment::NAMES.iter().copied().map(flags::flag))
        .mut_arg("variant", |flag| flag.action(ArgAction::Append))
        .args(flags::settings())
}

pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Exit {
    let mut entries = flags::given_settings(matches)?;
    entries.extend(flags::given(matches, experiment::NAMES)?);
    let design = Design::read(&entries)?;
    let mut experiment = design.experiment()?;
    let is_csv = flags::format(matches) == "csv";
    warn(&experiment, is_csv);
    remark(&experiment)?;
    if is_csv {
        out.write_all(trials::heading().as_bytes())?;
        out.flush()?;
    }
    let mut workers = Workers::new();
    let progress = Progress::start();
    let total: usize = experiment.cells.iter().map(|cell| cell.runs).sum();
    for done in 0..total {
        let show =
            || progress.show(|| (done as f64 / total as f64, format!("{done} of {total} runs")));
        let (job, trial) = workers.finish_one(&mut experiment, show)?;
        if is_csv {
            let row = trials::row(&experiment, job, &trial);
            progress.pause_for(|| out.write_all(row.as_bytes()).and_then(|()| out.flush()))?;
        }
        experiment.record(job, trial);
    }
    progress.finish();
    if !is_csv {
        out.write_all(table::write(&experiment, design.figures).as_bytes())?;
    }
    Ok(0)
}

/// Warns of the cells that will take long, and of those that the CSV will lack.
fn warn(experiment: &Experiment, is_csv: bool) {
    for cell in &experiment.cells {
        let warning = match cell.limit {
            Some(max) if is_csv => message!("table.limit", max = max),
            None if cell.is_slow => message!("table.slow"),
            _ => continue,
        };
        report(&format!("{} at N = {}: {}", table::name(cell), cell.n, words::say(&warning)));
    }
}

/// Remarks on the variants that are there twice, and on those that are not as the textbook has them.
fn remark(experiment: &Experiment) -> Result<()> {
    let mut remarks = BTreeSet::new();
    for (index, cell) in experiment.cells.iter().enumerate() {
        let given = Given::read(&experiment.settings(Job { cell: index, run: 0 }))?;
        if let Some(book) = given.lacks_for_book() {
            remarks.insert(words::say_for(given.formulation(), &book.remark()));
        }
        if cell.is_repeated {
            let name = table::name(cell);
            remarks.insert(words::say(&message!("table.repeated", name = name.as_str())));
        }
    }
    remarks.iter().for_each(|remark| report(remark));
    Ok(())
}

/// Keeps every core at work.
struct Workers {
    busy: usize,
    sender: mpsc::Sender<(Job, Result<Trial>)>,
    results: mpsc::Receiver<(Job, Result<Trial>)>,
}

impl Workers {
    fn new() -> Self {
        let (sender, results) = mpsc::channel();
        Self { busy: 0, sender, results }
    }

    /// The experiment must have a run that is not finished. `waiting` is called now and then.
    fn finish_one(
        &mut self,
        experiment: &mut Experiment,
        waiting: impl Fn(),
    ) -> Result<(Job, Trial)> {
        while self.busy < rayon::current_num_threads()
            && let Some(job) = experiment.next_job()
        {
            let entries = experiment.settings(job);
            let results = self.sender.clone();
            rayon::spawn(move || drop(results.send((job, trial(&entries)))));
            self.busy += 1;
        }
        loop {
            waiting();
            if let Ok((job, trial)) = self.results.recv_timeout(Duration::from_millis(100)) {
                self.busy -= 1;
                return Ok((job, trial?));
            }
        }
    }
}

fn trial(entries: &[Entry]) -> Result<Trial> {
    let setup = settings::setup(entries)?;
    let started = Instant::now();
    let mut run = Run::new(&setup)?;
    while run.advance(u32::MAX) == Status::Running {}
    let milliseconds = started.elapsed().as_secs_f64() * 1e3;
    Ok(Trial { milliseconds, is_rough: false, state: run.state(), convergence: Vec::new() })
}
