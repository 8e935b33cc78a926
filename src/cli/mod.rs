//! The command line. Exit codes: 0 for solved or valid, 1 for neither, 2 for unusable input.

mod audit;
mod check;
mod class;
mod compare;
mod count;
mod flags;
mod input;
mod landscape;
mod progress;
mod solve;
mod table;
mod walk;
mod words;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Command;

use crate::text::Message;

enum Failure {
    Input(Message),
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Input(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// A command's exit code.
type Exit = Result<u8, Failure>;

/// Prints to standard error, which may be closed too.
fn report(text: &str) {
    writeln!(io::stderr(), "{text}").ok();
}

pub fn main() -> ExitCode {
    let matches = Command::new("queens2n")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Places N black and N white queens so that no two of a colour attack each other")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            solve::command(),
            check::command(),
            audit::command(),
            count::command(),
            compare::command(),
            landscape::command(),
        ])
        .get_matches();
    let mut out = BufWriter::new(io::stdout().lock());
    let exit = match matches.subcommand() {
        Some(("solve", matches)) => solve::run(matches, &mut out),
        Some(("check", matches)) => check::run(matches, &mut out),
        Some(("audit", matches)) => audit::run(matches, &mut out),
        Some(("count", matches)) => count::run(matches, &mut out),
        Some(("compare", matches)) => compare::run(matches, &mut out),
        Some(("landscape", matches)) => landscape::run(matches, &mut out),
        _ => unreachable!("clap requires one of the commands"),
    };
    let exit = exit.and_then(|code| {
        out.flush()?;
        Ok(code)
    });
    ExitCode::from(match exit {
        Ok(code) => code,
        // The program that reads the output has stopped, as `head` does. That is no error.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(Failure::Output(error)) => {
            report(&format!("error: cannot write the output: {error}"));
            2
        }
        Err(Failure::Input(message)) => {
            report(&format!("error: {}", words::say_for(flags::formulation(&matches), &message)));
            2
        }
    })
}
