//! `queens2n check`

use std::io::Write;

use clap::{ArgMatches, Command};

use super::class::{self, Marked, Marker};
use super::words::{self, printable};
use super::{Exit, flags};
use crate::formats::answers::Readable;
use crate::problem::Formulation;
use crate::sentences::verdict::{Report, hint};
use crate::tasks::check::{self, Options};
use crate::tasks::class::marks::{Grade, Mark, MarkedFile, Task};
use crate::text::message;

pub fn command() -> Command {
    Command::new("check")
        .about("Say whether answers are valid, and why not")
        .args(class::arguments(
            "Files of answers, or folders or zips of them; - is standard input",
            "Sentences, or a spreadsheet's row for each answer or student",
        ))
        .args(check::NAMES.iter().map(|name| flags::flag(name)))
        .mut_arg("n", |flag| flag.help(words::text("help.size").to_owned()))
}

pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Exit {
    let options = Options::read(&flags::given(matches, check::NAMES)?)?;
    class::run(matches, &options, out)
}

impl Marker for Options {
    const TASK: Task = Task::Check;

    fn formulation(&self) -> Formulation {
        self.hints.formulation
    }

    fn mark(&self, name: &str, text: String) -> Readable<Marked> {
        let all = self.check(text)?;
        let mut marks = Vec::new();
        let mut lines = Vec::new();
        for (number, (found, verdict)) in (1..).zip(&all) {
            let report = Report::new(found, verdict);
            let which = if all.len() > 1 { format!(", board {number}") } else { String::new() };
            lines.extend(describe(self, &(printable(name) + &which), &report));
            marks.push(Mark {
                grade: if report.valid { Grade::Valid } else { Grade::Invalid },
                figures: Some((report.n, report.fault_count)),
                kinds: report.faults.iter().map(|fault| fault.fact.kind()).collect(),
                note: report.faults.first().map(|it| self.say(&it.sentence)).unwrap_or_default(),
            });
        }
        lines.extend(hint(&all).map(|hint| format!("  {}", self.say(&hint))));
        let fingerprint = all.last().map(|(found, _)| found.answer.fingerprint());
        Ok(Marked { file: MarkedFile { name: name.into(), marks, fingerprint }, lines })
    }
}

/// The verdict with how the answer was read, and then a line for each fault.
fn describe(options: &Options, name: &str, report: &Report) -> Vec<String> {
    let verdict = match report.fault_count {
        0 => "valid".into(),
        count => format!("invalid, {}", options.say(&message!("faults", count = count))),
    };
    let reading = [&report.reading].into_iter().chain(&report.remarks);
    let reading: Vec<_> = reading.map(|sentence| options.say(sentence)).collect();
    let more = report.fault_count - report.faults.len() as u64;
    let more = (more > 0).then(|| message!("faults.more", count = more));
    let faults = report.faults.iter().map(|fault| &fault.sentence).chain(&more);
    let mut lines = vec![format!("{name}: {verdict}. {}", reading.join(" "))];
    lines.extend(faults.map(|fault| format!("  {}", options.say(fault))));
    lines
}
