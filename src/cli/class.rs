//! What `check` and `audit` share: each file is read and marked, and the class's table is printed.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Arg, ArgMatches, value_parser};
use rayon::prelude::*;

use super::progress::Progress;
use super::walk::Walk;
use super::words::{self, printable};
use super::{Exit, flags, report};
use crate::formats::answers::{Readable, Unreadable, Way};
use crate::formats::class::files::Skipped;
use crate::formats::class::unwrap;
use crate::problem::Formulation;
use crate::tasks::class::marks::{Grade, Mark, MarkedClass, MarkedFile, Task};
use crate::tasks::class::roll::{Enrolled, Roll};
use crate::tasks::class::table::{Row, Table};
use crate::tasks::class::{self, By, Options};
use crate::text::{Message, Result, message};

/// So many files are held in memory, and marked side by side.
const BATCH: usize = 8;

/// One of the two commands.
pub trait Marker: Sync {
    const TASK: Task;

    fn formulation(&self) -> Formulation;

    fn mark(&self, name: &str, text: String) -> Readable<Marked>;

    fn say(&self, message: &Message) -> String {
        words::say_for(self.formulation(), message)
    }
}

pub struct Marked {
    pub file: MarkedFile,
    /// What is printed about it, when the rows are files.
    pub lines: Vec<String>,
}

pub fn arguments(files_help: &'static str, format_help: &'static str) -> Vec<Arg> {
    let files = Arg::new("files").value_name("FILE").num_args(0..).default_value("-");
    let mut arguments = vec![
        files.value_parser(value_parser!(PathBuf)).help(files_help),
        flags::format_flag(&["text", "csv"], format_help),
    ];
    arguments.extend(class::NAMES.iter().map(|name| flags::flag(name).help_heading("A class")));
    arguments
}

pub fn paths(matches: &ArgMatches) -> Vec<&PathBuf> {
    matches.get_many("files").into_iter().flatten().collect()
}

/// A file that cannot be read does not keep the others from their verdicts.
pub fn run<M: Marker>(matches: &ArgMatches, marker: &M, out: &mut impl Write) -> Exit {
    let (mut options, _) = Options::take(&flags::given(matches, class::NAMES)?)?;
    options.by.get_or_insert(By::File);
    let mut walk = Walk::new(&paths(matches));
    let roll = call_roll(&mut walk, &options);
    let is_csv = flags::format(matches) == "csv";
    let mut files = Vec::new();
    let progress = Progress::start();
    for batch in roll.files.chunks(BATCH) {
        let texts: Vec<_> = batch.iter().map(|file| open(&mut walk, file)).collect();
        let marked = batch.par_iter().zip(texts).map(|(file, it)| mark(marker, &file.name, it));
        for marked in marked.collect::<Vec<_>>() {
            if roll.by == By::File && !is_csv {
                progress.pause_for(|| print_file(&marked, out))?;
            }
            files.push(marked.file);
        }
        progress.show(|| (files.len() as f64 / roll.files.len() as f64, "marking".into()));
    }
    progress.finish();

    let class = MarkedClass { task: M::TASK, by: roll.by, files, students: roll.students.clone() };
    let table = class.table();
    let say = |message: &Message| marker.say(message);
    if is_csv {
        out.write_all(class.csv(&table, &say).as_bytes())?;
    } else if roll.by == By::Student {
        writeln!(out, "{}", say(&roll.layout))?;
        print_summary(&table, out)?;
        writeln!(out)?;
        table.rows.iter().try_for_each(|row| print_student(&class, row, &say, out))?;
    } else if M::TASK == Task::Audit {
        print_summary(&table, out)?;
    }
    out.flush()?;
    let complaints = complaints(&walk, &roll, &class);
    complaints.iter().chain(&table.unread).for_each(|notice| report(&say(notice)));
    let codes = table.rows.iter().map(|row| exit_code(row, &class, &walk, &roll));
    Ok(if complaints.is_empty() { codes.max().unwrap_or(0) } else { 2 })
}

fn call_roll(walk: &mut Walk, options: &Options) -> Roll {
    let roll = Roll::new(&walk.chosen, options, &[]);
    let lists = roll.name_lists.iter().filter_map(|&list| walk.read(roll.files[list].place).ok());
    let lists: Vec<_> = lists.collect();
    if lists.is_empty() { roll } else { Roll::new(&walk.chosen, options, &lists) }
}

fn open(walk: &mut Walk, file: &Enrolled) -> Result<String> {
    if let Some(cause) = file.skipped.map(Skipped::sentence).or(file.refusal.clone()) {
        return Err(cause);
    }
    let text = walk.read(file.place)?;
    match Skipped::by_content(&text) {
        Some(reason) => Err(reason.sentence()),
        None => unwrap(&file.name, text),
    }
}

fn mark(marker: &impl Marker, name: &str, text: Result<String>) -> Marked {
    let marked = text.map_err(Box::from).and_then(|text| marker.mark(name, text));
    marked.unwrap_or_else(|why| unmarked(marker, name, &why))
}

/// It gives the cause, and then each choice with its flag.
fn unmarked(marker: &impl Marker, name: &str, why: &Unreadable) -> Marked {
    let grade =
        if why.cause.key.starts_with("skipped.") { Grade::Skipped } else { Grade::Unreadable };
    let offer = |Way { name, value, description, .. }: &Way| {
        format!("{} (--{name} {value}).", marker.say(description))
    };
    let cause = marker.say(&why.cause);
    let sentences: Vec<_> = [cause].into_iter().chain(why.choices.iter().map(offer)).collect();
    let kinds = vec![why.cause.key.into()];
    let marks = vec![Mark { grade, figures: None, kinds, note: sentences.join(" ") }];
    Marked {
        file: MarkedFile { name: name.into(), marks, fingerprint: None },
        lines: vec![format!("{}: {}. {}", printable(name), grade.name(), sentences.join("\n  "))],
    }
}

/// Verdicts go to `out`, and the files that have none to standard error.
fn print_file(Marked { file, lines }: &Marked, out: &mut impl Write) -> io::Result<()> {
    if file.marks[0].figures.is_some() {
        return lines.iter().try_for_each(|line| writeln!(out, "{line}"));
    }
    out.flush()?;
    lines.iter().for_each(|line| report(line));
    Ok(())
}

fn print_summary(table: &Table, out: &mut impl Write) -> io::Result<()> {
    let count = |&(grade, count): &(Grade, usize)| format!("{count} {}", grade.name());
    writeln!(out, "{}.", table.tally.iter().map(count).collect::<Vec<_>>().join(", "))?;
    if table.common.is_empty() {
        return Ok(());
    }
    let mistakes = table.common.iter().map(words::say).collect::<Vec<_>>().join(", ");
    writeln!(out, "{}", words::say(&message!("class.common", mistakes = &*mistakes)))
}

fn print_student(
    class: &MarkedClass,
    row: &Row,
    say: &dyn Fn(&Message) -> String,
    out: &mut impl Write,
) -> io::Result<()> {
    let student = &class.students[row.student.expect("the rows are students")];
    let id = if student.id.is_empty() { String::new() } else { format!(" ({})", student.id) };
    let file = row.shows.map_or(String::new(), |(file, _)| format!(", {}", class.files[file].name));
    writeln!(out, "{}", printable(&format!("{}{id}: {}{file}", student.name, row.grade.name())))?;
    let note = class.mark_of(row).map(|mark| mark.note.clone()).filter(|note| !note.is_empty());
    let twin = row.twin.as_deref().map(|twin| message!("class.twin", other = twin));
    let mut notes = note.into_iter().chain(row.remark.iter().chain(&twin).map(say));
    notes.try_for_each(|note| writeln!(out, "  {note}"))
}

/// By file, each folder or zip that was chosen gets a complaint if none of its files was read.
fn complaints(walk: &Walk, roll: &Roll, class: &MarkedClass) -> Vec<Message> {
    if roll.by == By::Student {
        return Vec::new();
    }
    let mut is_unread = vec![true; walk.chosen.len()];
    for (enrolled, file) in roll.files.iter().zip(&class.files) {
        if is_loose(walk, enrolled) || file.marks[0].grade != Grade::Skipped {
            is_unread[enrolled.place.0] = false;
        }
    }
    let unread = walk.chosen.iter().zip(is_unread).filter(|&(_, is_unread)| is_unread);
    unread.map(|(chosen, _)| message!("error.no-files", path = &*chosen.name)).collect()
}

/// Whether a file was chosen by itself.
fn is_loose(walk: &Walk, file: &Enrolled) -> bool {
    walk.chosen[file.place.0].files[file.place.1].path.is_empty()
}

fn exit_code(row: &Row, class: &MarkedClass, walk: &Walk, roll: &Roll) -> u8 {
    let is_due_to = |reason: Skipped| {
        class.mark_of(row).is_some_and(|mark| mark.kinds == [reason.sentence().key])
    };
    let is_chosen = row.shows.is_some_and(|(file, _)| is_loose(walk, &roll.files[file]));
    match row.grade {
        Grade::Valid | Grade::Clean | Grade::Unjudged => 0,
        Grade::Invalid | Grade::Mistakes | Grade::Mixed => 1,
        Grade::Skipped if is_due_to(Skipped::NotAsked) => 0,
        // An archive may hold somebody's answer.
        Grade::Skipped if !is_chosen && !is_due_to(Skipped::Archive) => 0,
        Grade::Skipped | Grade::Unreadable | Grade::Nothing => 2,
    }
}
