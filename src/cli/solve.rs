//! `queens2n solve`

use std::io::{self, Write};
use std::time::Duration;

use clap::{ArgMatches, Command};
use indicatif::HumanCount;
use serde::{Serialize, Serializer};

use super::progress::Progress;
use super::{Exit, Failure, flags, report, words};
use crate::formats::trace::write::Tracer;
use crate::formats::write::{self, Layout};
use crate::picture::figure::{self, FigureFormat};
use crate::problem::Queens;
use crate::run::{Run, Setup, State, Status};
use crate::sentences::ending;
use crate::settings::{self, Given};
use crate::text::Message;

/// The units of work between two looks at the progress bar.
const SLICE: u32 = 1_000_000;

pub fn command() -> Command {
    let format = flags::format_flag(
        &["text", "json", "lab", "csv", "svg", "tikz", "trace", "none"],
        "What to print. Beside any but text and json, the summary goes to standard error",
    );
    Command::new("solve").about("Search for one placement").arg(format).args(flags::settings())
}

pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Exit {
    let entries = flags::given_settings(matches)?;
    let setup = settings::setup(&entries)?;
    let format = flags::format(matches);
    if format == "svg" || format == "tikz" {
        figure::check_size(setup.problem.n)?;
    }

    let given = Given::read(&entries)?;
    if let Some(book) = given.lacks_for_book() {
        report(&words::say_for(given.formulation(), &book.remark()));
    }

    let progress = Progress::start();
    let run = if format == "trace" { trace(&setup, out)? } else { search(&setup, &progress)? };
    let summary = summary(&run, given.algorithm(), progress.finish());

    match format {
        "text" => {
            summary.iter().try_for_each(|line| writeln!(out, "# {line}"))?;
            solution(&run, Layout::Lines, out)?;
        }
        "json" => {
            let json = Json {
                state: run.state(),
                black: Columns(run.black()),
                white: run.white().map(Columns),
            };
            serde_json::to_writer(&mut *out, &json).map_err(io::Error::from)?;
            writeln!(out)?;
        }
        "lab" => solution(&run, Layout::Lab, out)?,
        "csv" => solution(&run, Layout::Csv, out)?,
        "svg" => write!(out, "{}", figure::write(&run, FigureFormat::Svg, false)?)?,
        "tikz" => write!(out, "{}", figure::write(&run, FigureFormat::Tikz, false)?)?,
        _ => {}
    }
    if !["text", "json"].contains(&format) {
        out.flush()?;
        report(&summary.join("\n"));
    }
    Ok((run.status() != Status::Solved).into())
}

fn search(setup: &Setup, progress: &Progress) -> Result<Run, Message> {
    let mut run = Run::new(setup)?;
    let mut most_conflicts = 1;
    while run.advance(SLICE) == Status::Running {
        progress.show(|| status(&run, &mut most_conflicts));
    }
    Ok(run)
}

/// Prints each step as it is taken.
fn trace(setup: &Setup, out: &mut impl Write) -> Result<Run, Failure> {
    let mut tracer = Tracer::new(setup)?;
    let mut lines = String::new();
    while tracer.write_next(&mut lines) {
        out.write_all(lines.as_bytes())?;
        lines.clear();
    }
    Ok(tracer.run)
}

/// The share that is done of the stage at hand, and what that stage is.
fn status(run: &Run, most_conflicts: &mut u64) -> (f64, String) {
    let solver = run.solver();
    let placed = solver.columns().len() as f64 / f64::from(run.n());
    let conflicts = solver.pairs();
    let steps = HumanCount(run.steps());
    *most_conflicts = conflicts.max(*most_conflicts);
    match run.check_progress() {
        Some(share) => (share, "checking".into()),
        None if placed < 1.0 => (placed, "placing the queens".into()),
        None if conflicts == 0 => {
            (run.steps() as f64 / run.setup().method.max_steps as f64, format!("{steps} steps"))
        }
        None => {
            let words = format!("{steps} steps, {} attacking pairs", HumanCount(conflicts));
            (1.0 - conflicts as f64 / *most_conflicts as f64, words)
        }
    }
}

fn summary(run: &Run, algorithm: &str, time: Duration) -> [String; 2] {
    let state = run.state();
    let figures = format!(
        "{algorithm}, seed {}: steps {}, evaluations {}, restarts {}, time {time:.2?}",
        state.seed,
        HumanCount(state.steps),
        HumanCount(state.evaluations),
        HumanCount(state.restarts),
    );
    [ending::message(run).as_ref().map(words::say).unwrap_or_default(), figures]
}

fn solution(run: &Run, layout: Layout, out: &mut impl Write) -> io::Result<()> {
    if run.status() != Status::Solved {
        return Ok(());
    }
    let colours = run.colours();
    let formulation = run.setup().problem.formulation;
    let piece = |index| write::piece(layout, formulation, &colours, write::LABELS, index);
    (0..).map_while(piece).try_for_each(|piece| out.write_all(piece.as_bytes()))
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    state: State,
    black: Columns<'a>,
    white: Option<Columns<'a>>,
}

/// Counted from 1, with `null` for an empty row.
struct Columns<'a>(Queens<'a>);

impl Serialize for Columns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let column = |row| self.0.square(row).map(|queen| queen.column + 1);
        serializer.collect_seq((0..self.0.n).map(column))
    }
}
