//! `queens2n check`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::folders::{self, Entry, Source};
use super::words::{self, printable};
use super::{Exit, flags, input, report};
use crate::analysis::marking::Verdict;
use crate::formats::answers::{Found, Unreadable, Way};
use crate::formats::files::{self, Skipped};
use crate::formats::verdicts::{self, CheckedAnswer, CheckedFile, FileOutcome};
use crate::sentences::verdict::{Report, hint};
use crate::tasks::check::{self, Options};
use crate::text::{Message, message};

/// What became of a file.
enum Marking {
    Marked(Vec<(Found, Verdict)>),
    Unreadable(Box<Unreadable>),
    Skipped(Skipped),
}

/// Puts a message into the words of the board's formulation.
type Say<'a> = &'a dyn Fn(&Message) -> String;

pub fn command() -> Command {
    let files = Arg::new("files").value_name("FILE").num_args(0..).default_value("-");
    let files = files.value_parser(value_parser!(PathBuf));
    Command::new("check")
        .about("Say whether answers are valid, and why not")
        .arg(files.help("Files of answers, or folders of them; - is standard input"))
        .arg(flags::format_flag(
            &["text", "csv"],
            "Sentences, or a spreadsheet's row for each answer",
        ))
        .args(check::NAMES.iter().map(|name| flags::flag(name)))
        .mut_arg("n", |flag| flag.help(words::text("help.size").to_owned()))
}

/// A file that cannot be read does not keep the others from their verdicts.
pub fn run(matches: &ArgMatches, out: &mut impl Write) -> Exit {
    let options = Options::read(&flags::given(matches, check::NAMES.iter().copied())?)?;
    let say = |message: &Message| words::say_for(options.hints.formulation, message);
    let paths: Vec<_> = matches.get_many::<PathBuf>("files").into_iter().flatten().collect();
    let is_csv = flags::format(matches) == "csv";
    let mut checked = Vec::new();
    let mut code = 0;
    let mut seen = Vec::new();
    for Entry { name, in_folder, source } in
        paths.iter().flat_map(|path| folders::entries(path, paths.len() == 1))
    {
        let outcome = open(source, &options);
        code = code.max(match &outcome {
            Marking::Marked(all) => all.iter().any(|(_, verdict)| !verdict.is_valid()).into(),
            // An archive may hold somebody's answer.
            Marking::Skipped(reason) if in_folder && *reason != Skipped::Archive => 0,
            _ => 2,
        });
        if is_csv {
            checked.push(in_words(&name, &outcome, &say));
        } else {
            print(&printable(&name), &outcome, &say, out)?;
        }
        seen.push((name, matches!(outcome, Marking::Skipped(_))));
    }
    let unread =
        files::unread_folders(seen.iter().map(|(name, is_skipped)| (&**name, *is_skipped)));
    if let Some(unread) = unread.filter(|_| paths.len() == 1 && paths[0].is_dir()) {
        out.flush()?;
        report(&printable(&say(&unread)));
    }
    if is_csv {
        out.write_all(verdicts::csv(&checked).as_bytes())?;
    }
    Ok(code)
}

fn open(source: Source, options: &Options) -> Marking {
    let text = match source {
        Source::File(path) => input::read(path),
        Source::Skipped(reason) => return Marking::Skipped(reason),
        Source::Failed(cause) => Err(cause),
    };
    if let Some(reason) = text.as_deref().ok().and_then(Skipped::by_content) {
        return Marking::Skipped(reason);
    }
    match text.map_err(Into::into).and_then(|text| options.check(text)) {
        Ok(all) => Marking::Marked(all),
        Err(why) => Marking::Unreadable(why),
    }
}

/// The cause, and then each choice with its flag.
fn explain(why: &Unreadable, say: Say) -> Vec<String> {
    let offer = |Way { name, value, description, .. }: &Way| {
        format!("{} (--{name} {value}).", say(description))
    };
    [say(&why.cause)].into_iter().chain(why.choices.iter().map(offer)).collect()
}

/// Verdicts go to `out`, and the files that have none to standard error.
fn print(name: &str, outcome: &Marking, say: Say, out: &mut impl Write) -> io::Result<()> {
    let all = match outcome {
        Marking::Marked(all) => all,
        Marking::Unreadable(why) => {
            out.flush()?;
            report(&format!("{name}: unreadable. {}", explain(why, say).join("\n  ")));
            return Ok(());
        }
        Marking::Skipped(reason) => {
            out.flush()?;
            report(&format!("{name}: skipped. {}", say(&reason.sentence())));
            return Ok(());
        }
    };
    for (number, (found, verdict)) in (1..).zip(all) {
        let report = Report::new(found, verdict);
        let which = if all.len() > 1 { format!(", board {number}") } else { String::new() };
        let verdict = match report.fault_count {
            0 => "valid".into(),
            count => format!("invalid, {}", say(&message!("faults", count = count))),
        };
        let reading: Vec<_> =
            [&report.reading].into_iter().chain(&report.remarks).map(say).collect();
        writeln!(out, "{name}{which}: {verdict}. {}", reading.join(" "))?;
        let more = report.fault_count - report.faults.len() as u64;
        let more = (more > 0).then(|| message!("faults.more", count = more));
        let mut faults = report.faults.iter().map(|fault| &fault.sentence).chain(&more);
        faults.try_for_each(|fault| writeln!(out, "  {}", say(fault)))?;
    }
    hint(all).iter().try_for_each(|hint| writeln!(out, "  {}", say(hint)))
}

/// Puts what became of a file into words, for the CSV.
fn in_words(name: &str, marking: &Marking, say: Say) -> CheckedFile {
    let answer = |(found, verdict): &(Found, Verdict)| {
        let report = Report::new(found, verdict);
        let note = report.faults.first().map_or(String::new(), |fault| say(&fault.sentence));
        CheckedAnswer { n: report.n, fault_count: report.fault_count, note }
    };
    let mut fingerprint = None;
    let outcome = match marking {
        Marking::Marked(all) => {
            fingerprint = all.last().map(|(found, _)| found.answer.fingerprint());
            FileOutcome::Marked(all.iter().map(answer).collect())
        }
        Marking::Unreadable(why) => FileOutcome::Unreadable(explain(why, say).join(" ")),
        Marking::Skipped(reason) => FileOutcome::Skipped(say(&reason.sentence())),
    };
    CheckedFile { name: name.into(), outcome, fingerprint }
}
