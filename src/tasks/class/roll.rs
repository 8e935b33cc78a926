//! The roll of a class: its files in order, which of them are read, and its students.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::owners::{self, Owner, last_part};
use super::{By, Options};
use crate::formats::class::files::{self, Skipped};
use crate::formats::class::submitters::{self, Submitter};
use crate::formats::class::zip::Limits;
use crate::text::lines::LARGEST_TEXT;
use crate::text::{Message, message};

/// The most files that are read for one student.
const MOST_FILES: usize = 1000;

/// A file, a folder or a zip that was chosen.
#[derive(Deserialize, Tsify)]
pub struct Chosen {
    pub name: String,
    pub files: Vec<Listed>,
}

#[derive(Deserialize, Tsify)]
pub struct Listed {
    /// Empty for a chosen file itself. Otherwise it begins with `/`, and a folder's also ends with `/`.
    pub path: String,
    pub size: u64,
    /// Whether it could not even be listed, as a damaged zip. Reading it gives the cause.
    pub failed: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Roll {
    pub by: By,
    pub files: Vec<Enrolled>,
    pub students: Vec<Student>,
    /// Says how the students were found.
    pub layout: Message,
    /// For each level of folders from 1, one student that it would give.
    pub levels: Vec<String>,
    /// The files that hold the students' names. Make the roll again with their texts.
    pub name_lists: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Enrolled {
    /// The indices of its `Chosen` and its `Listed`.
    pub place: (usize, usize),
    /// It begins below what was chosen, if that is one folder or zip.
    pub name: String,
    #[tsify(optional)]
    pub skipped: Option<Skipped>,
    /// Why it is not read, though it should be.
    #[tsify(optional)]
    pub refusal: Option<Message>,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub files: Vec<usize>,
}

impl Roll {
    pub fn new(chosen: &[Chosen], options: &Options, name_lists: &[String]) -> Self {
        let mut files = in_order(chosen);
        let listed = |file: &Enrolled| &chosen[file.place.0].files[file.place.1];
        let names: Vec<_> = files.iter().map(|file| file.name.clone()).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let owners = owners::find(&names, options.level);
        let submitters: Vec<_> = name_lists.iter().flat_map(|it| submitters::read(it)).collect();
        let students = students(&owners.of_paths, &submitters);

        let has_folders = files.iter().any(|file| !listed(file).path.is_empty());
        let is_class = has_folders || owners.platform.is_some();
        let by = match options.by {
            _ if students.is_empty() => By::File,
            Some(by) => by,
            None if is_class => By::Student,
            None => By::File,
        };
        for (file, owner) in files.iter_mut().zip(&owners.of_paths) {
            file.skipped = skip(&file.name, listed(file), *owner, by, options);
        }
        if by == By::Student {
            for student in &students {
                skip_earlier_attempts(student, &owners.of_paths, &mut files);
                skip_replaced(student, |file| listed(file).path.is_empty(), &mut files);
                refuse_too_much(student, |file| listed(file).size, &mut files);
            }
        }
        let is_name_list = |&at: &usize| {
            owners.of_paths[at].is_none() && names[at].ends_with(submitters::FILE_NAME)
        };
        let layout = match (owners.platform, options.level.unwrap_or(1)) {
            (Some(platform), _) => message!("class.platform", platform = platform),
            (None, 1) => message!("class.folders"),
            (None, level) => message!("class.level", level = level),
        };
        Self {
            by,
            name_lists: (0..files.len()).filter(is_name_list).collect(),
            files,
            students,
            layout,
            levels: owners.examples.into_iter().map(String::from).collect(),
        }
    }
}

/// What was chosen stays in its order, and its files come in the order of their paths. A hidden
/// folder is listed once, and any other only if it is empty.
fn in_order(chosen: &[Chosen]) -> Vec<Enrolled> {
    let mut enrolled = Vec::new();
    for (at, Chosen { name: folder, files }) in chosen.iter().enumerate() {
        let mut paths: Vec<_> =
            files.iter().map(|it| files::up_to_hidden(&it.path)).zip(0..).collect();
        paths.sort_by(|(one, _), (other, _)| one.split('/').cmp(other.split('/')));
        let mut copy = 1;
        for (position, &(path, index)) in paths.iter().enumerate() {
            let next = paths.get(position + 1).map_or("", |&(next, _)| next);
            let is_filled = path.ends_with('/') && next.starts_with(path);
            if is_filled || (next == path && files::is_hidden(last_part(path))) {
                continue;
            }
            let name = match path.strip_prefix('/') {
                Some(below) if chosen.len() == 1 && !below.is_empty() => below.into(),
                _ => format!("{folder}{path}"),
            };
            let name = if copy == 1 { name } else { files::numbered(&name, copy) };
            copy = if next == path { copy + 1 } else { 1 };
            enrolled.push(Enrolled { place: (at, index), name, skipped: None, refusal: None });
        }
    }
    enrolled
}

/// In the order of their names. Each member of a group gets the group's files.
fn students(owners: &[Option<Owner>], submitters: &[Submitter]) -> Vec<Student> {
    let mut found = BTreeMap::<(&str, &str), Vec<usize>>::new();
    let mut members = BTreeMap::<&str, Vec<(&str, &str)>>::new();
    for Submitter { folder, name, id } in submitters {
        let id = if id.is_empty() { folder.rsplit('_').next().unwrap_or_default() } else { id };
        members.entry(folder).or_default().push((name, id));
        found.entry((name, id)).or_default();
    }
    for (file, owner) in owners.iter().enumerate() {
        let Some(Owner { label, .. }) = owner else { continue };
        let alone = [(label.name, label.id)];
        for &student in members.get(label.name).map_or(&alone[..], Vec::as_slice) {
            found.entry(student).or_default().push(file);
        }
    }
    let student = |((name, id), files): ((&str, &str), _)| Student {
        name: name.into(),
        id: id.into(),
        files,
    };
    let mut students: Vec<_> = found.into_iter().map(student).collect();
    students.sort_by_cached_key(|student| sort_key(&student.name));
    students
}

/// Letter case does not count, and 9 comes before 10.
fn sort_key(name: &str) -> String {
    let letters: Vec<_> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let pad = |run: &[char]| {
        let text = String::from_iter(run);
        if run[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
    };
    runs.map(pad).collect()
}

fn skip(
    name: &str,
    listed: &Listed,
    owner: Option<Owner>,
    by: By,
    options: &Options,
) -> Option<Skipped> {
    let own = owner.map_or("", |owner| owner.own);
    let by_name = match listed.path.as_str() {
        "" => Skipped::by_name(last_part(name), by == By::Student),
        path => Skipped::by_name(path, true),
    };
    if listed.failed {
        return by_name.filter(|&reason| reason == Skipped::Hidden);
    }
    let is_asked = options.only.as_ref().is_none_or(|only| only.matches(name) || only.matches(own));
    let by_role = || match owner {
        None => Some(Skipped::Starter),
        Some(Owner { label, .. }) if label.is_receipt => Some(Skipped::Receipt),
        // The teacher has asked for such a file.
        _ if options.only.as_ref().is_some_and(|only| files::is_starter(&only.text)) => None,
        _ => files::is_starter(own).then_some(Skipped::Starter),
    };
    let by_role = if by == By::Student { by_role() } else { None };
    by_name.or(by_role).or((!is_asked).then_some(Skipped::NotAsked))
}

fn skip_earlier_attempts(student: &Student, owners: &[Option<Owner>], files: &mut [Enrolled]) {
    let attempt = |&file: &usize| owners[file].map(|owner| owner.label.attempt);
    let latest = student.files.iter().map(attempt).max().flatten();
    for &file in student.files.iter().filter(|file| attempt(file) < latest) {
        files[file].skipped = Some(Skipped::Earlier);
    }
}

/// A file that was chosen by itself takes the place of the student's file of that name in a folder.
fn skip_replaced(student: &Student, is_loose: impl Fn(&Enrolled) -> bool, files: &mut [Enrolled]) {
    let (loose, others): (Vec<usize>, Vec<usize>) =
        student.files.iter().partition(|&&it| is_loose(&files[it]));
    for file in others {
        let is_namesake =
            |&new: &usize| last_part(&files[new].name) == last_part(&files[file].name);
        if loose.iter().any(is_namesake) {
            files[file].skipped = Some(Skipped::Replaced);
        }
    }
}

fn refuse_too_much(student: &Student, size: impl Fn(&Enrolled) -> u64, files: &mut [Enrolled]) {
    let read: Vec<_> =
        student.files.iter().filter(|&&file| files[file].skipped.is_none()).collect();
    // A file that is too long is refused by itself.
    let sizes = read.iter().map(|&&file| size(&files[file]));
    let bytes: u64 = sizes.filter(|&size| size <= LARGEST_TEXT as u64).sum();
    if read.len() > MOST_FILES || bytes > Limits::STUDENT.bytes {
        let megabytes = Limits::STUDENT.bytes / 1_000_000;
        let cause = message!("error.student-size", max = MOST_FILES, megabytes = megabytes);
        for &file in read {
            files[file].refusal = Some(cause.clone());
        }
    }
}
