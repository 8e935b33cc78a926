//! `queens2n audit`

use std::io::Write;
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::progress::Progress;
use super::{Exit, flags, input, words};
use crate::tasks::audit::{self, Options};
use crate::text::{Message, message};

pub fn command() -> Command {
    let file = Arg::new("file").value_name("FILE").default_value("-");
    let meant = format!("{} [{}]", words::text("help.meant"), audit::ALGORITHMS.join(", "));
    Command::new("audit")
        .about("Find the mistakes in a run that your own program has printed")
        .arg(
            file.value_parser(value_parser!(PathBuf))
                .help("A board for each step; - is standard input"),
        )
        .args(audit::NAMES.iter().map(|name| flags::flag(name)))
        .mut_arg("algorithm", |flag| flag.help(meant))
}

pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Exit {
    let options = Options::read(&flags::given(matches, audit::NAMES.iter().copied())?)?;
    let text = input::read(matches.get_one::<PathBuf>("file").expect("it has a default"))?;
    let progress = Progress::start();
    let audited = options.audit(&text, &|share| progress.show(|| (share, "auditing".into())));
    progress.finish();
    let report = audited?.report;
    let say = |message: &Message| words::say_for(report.formulation, message);
    writeln!(out, "{}", say(&report.headline))?;
    for finding in &report.findings {
        let sentences: Vec<_> = finding.sentences.iter().map(say).collect();
        let line = say(&message!("audit.line", line = finding.line));
        writeln!(out, "  {line}, {}: {}", finding.kind, sentences.join(" "))?;
    }
    let advice = report.schedule.iter().flat_map(|schedule| &schedule.sentences);
    report.summary.iter().chain(advice).try_for_each(|it| writeln!(out, "{}", say(it)))?;
    if let Some(schedule) = &report.schedule {
        let flags = schedule.settings.iter().map(|(name, value)| format!(" --{name} {value}"));
        writeln!(out, "  queens2n solve{}", flags.collect::<String>())?;
    }
    writeln!(out)?;
    report.notes.iter().try_for_each(|note| writeln!(out, "{}", say(note)))?;
    Ok((!report.findings.is_empty()).into())
}
