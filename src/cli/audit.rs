//! `queens2n audit`

use std::io::Write;
use std::path::Path;

use clap::{ArgMatches, Command};

use super::class::{self, Marked, Marker};
use super::progress::Progress;
use super::words::{self, printable};
use super::{Exit, flags, input};
use crate::formats::answers::Readable;
use crate::formats::class::{files, unwrap};
use crate::problem::Formulation;
use crate::sentences::audit::{AuditReport, AuditVerdict, NamedFinding};
use crate::tasks::audit::{self, Options};
use crate::tasks::class::NAMES as CLASS_NAMES;
use crate::tasks::class::marks::{Grade, Mark, MarkedFile, Task};
use crate::text::{Message, message};

pub fn command() -> Command {
    let meant = format!("{} [{}]", words::text("help.meant"), audit::ALGORITHMS.join(", "));
    Command::new("audit")
        .about("Find the mistakes in a run that a program has printed")
        .args(class::arguments(
            "A board for each step, or folders or zips of such files; - is standard input",
            "Sentences, or a spreadsheet's row for each run or student",
        ))
        .args(audit::NAMES.iter().map(|name| flags::flag(name)))
        .mut_arg("algorithm", |flag| flag.help(meant))
}

pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Exit {
    let options = Options::read(&flags::given(matches, audit::NAMES)?)?;
    let wants_table =
        flags::format(matches) == "csv" || CLASS_NAMES.iter().any(|name| matches.contains_id(name));
    let is_plain = |path: &Path| !path.is_dir() && !files::is_zip(&path.to_string_lossy(), false);
    match class::paths(matches)[..] {
        [path] if is_plain(path) && !wants_table => audit_one(path, &options, out),
        _ => class::run(matches, &options, out),
    }
}

/// One run also gets advice, and a note on what was checked.
fn audit_one(path: &Path, options: &Options, out: &mut impl Write) -> Exit {
    let text = unwrap(&path.to_string_lossy(), input::read(path)?)?;
    let progress = Progress::start();
    let audited = options.audit(&text, &|share| progress.show(|| (share, "auditing".into())));
    progress.finish();
    let report = audited?.report;
    let say = |message: &Message| words::say_for(report.formulation, message);
    writeln!(out, "{}", say(&report.headline))?;
    report.findings.iter().try_for_each(|it| writeln!(out, "{}", describe(&report, it)))?;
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

fn describe(report: &AuditReport, finding: &NamedFinding) -> String {
    let line = words::say(&message!("audit.line", line = finding.line));
    format!("  {line}, {}: {}", finding.kind, in_words(report, &finding.sentences))
}

fn in_words(report: &AuditReport, sentences: &[Message]) -> String {
    let say = |sentence| words::say_for(report.formulation, sentence);
    sentences.iter().map(say).collect::<Vec<_>>().join(" ")
}

impl Marker for Options {
    const TASK: Task = Task::Audit;

    fn formulation(&self) -> Formulation {
        self.formulation
    }

    fn mark(&self, name: &str, text: String) -> Readable<Marked> {
        let report = self.judge(&text, &|_| {})?.report;
        let mark = Mark {
            grade: match report.verdict {
                AuditVerdict::Mistakes => Grade::Mistakes,
                AuditVerdict::Clean => Grade::Clean,
                AuditVerdict::Unjudged => Grade::Unjudged,
            },
            figures: Some((report.n as u32, report.steps as u64)),
            kinds: report.findings.iter().map(|finding| finding.kind.into()).collect(),
            note: in_words(&report, &report.gist),
        };
        let mut lines = vec![format!("{}: {}", printable(name), words::say(&report.headline))];
        lines.extend(report.findings.iter().map(|finding| describe(&report, finding)));
        lines.push(format!("  {}", in_words(&report, &report.summary)));
        let file = MarkedFile { name: name.into(), marks: vec![mark], fingerprint: None };
        Ok(Marked { file, lines })
    }
}
