//! `queens2n count`

use std::io::Write;

use clap::{Arg, ArgMatches, Command};

use super::progress::Progress;
use super::{Exit, flags, input};
use crate::analysis::count::Counter;
use crate::settings::{self, PROBLEM};

pub fn command() -> Command {
    let file = Arg::new("file").value_name("FILE").conflicts_with("board");
    Command::new("count")
        .about("Print the exact number of placements, with the colours told apart")
        .arg(file.help("A board. Without one and without --n, it is read from standard input"))
        .args(PROBLEM.iter().map(|name| flags::flag(name)))
}

pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Exit {
    let mut entries = flags::given(matches, PROBLEM)?;
    if let Some(path) = matches.get_one::<String>("file") {
        entries.push(("board".into(), input::read(path)?));
    } else if !matches.contains_id("n") && !matches.contains_id("board") {
        entries.push(("board".into(), input::read("-")?));
    }
    let mut counter = Counter::new(&settings::problem_to_count(&entries)?);
    let progress = Progress::start();
    let count = loop {
        match counter.advance() {
            Some(count) => break count,
            None => progress.show(|| (counter.progress(), "counting".into())),
        }
    };
    progress.finish();
    writeln!(out, "{count}")?;
    Ok(0)
}
