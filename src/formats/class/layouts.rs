//! How each platform names a student's files.

use std::collections::HashSet;

use regex_lite::Regex;

pub struct Layout {
    pub platform: &'static str,
    /// For the name of a student's file or folder. It captures the student's `name` and `id`, the time
    /// of the `attempt`, and the name that the student gave the `file`. A `receipt` is the platform's own.
    pattern: &'static str,
    /// Each name begins with the assignment's title, and this mark ends that.
    title_end: Option<char>,
    /// The name of something in the student's folder begins so.
    sign: Option<&'static str>,
    /// Whether other names often look so too, as `hw_1_2026001_ann.txt` does.
    is_common: bool,
}

pub const LAYOUTS: [Layout; 5] = [
    Layout::new("Moodle", r"^(?<name>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.+)?$"),
    Layout {
        title_end: Some('_'),
        ..Layout::new(
            "Blackboard",
            r"^(?<name>.+?)_attempt_(?<attempt>\d{4}(-\d\d){5})((?<receipt>\.txt)|_(?<file>.+))$",
        )
    },
    Layout::new("Gradescope", r"^(?<name>submission_(?<id>\d+))$"),
    Layout {
        is_common: true,
        ..Layout::new(
            "Canvas",
            r"^(?<name>.+?)_((LATE|late)_)?(?<id>\d+)_(\d+_(?<file>.+)|(text|link)\.html)$",
        )
    },
    Layout {
        title_end: Some('-'),
        sign: Some(".git"),
        ..Layout::new("GitHub Classroom", r"^(?<name>.+-.+)$")
    },
];

/// A file or a folder that may be a student's.
pub struct Item<'a> {
    pub name: &'a str,
    /// The names of what is directly inside it.
    pub inside: Vec<&'a str>,
}

/// What a name says. What it does not say is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Label<'a> {
    pub name: &'a str,
    pub id: &'a str,
    /// A later one sorts after an earlier one.
    pub attempt: &'a str,
    pub file: &'a str,
    pub is_receipt: bool,
}

impl Layout {
    const fn new(platform: &'static str, pattern: &'static str) -> Self {
        Self { platform, pattern, title_end: None, sign: None, is_common: false }
    }

    /// A label for each item that has this layout, if more than half of them have.
    pub fn read<'a>(&self, items: &[Item<'a>]) -> Option<Vec<Option<Label<'a>>>> {
        let pattern = Regex::new(self.pattern).expect("the pattern is valid");
        let mut labels: Vec<_> = items.iter().map(|item| label(&pattern, item.name)).collect();
        let is_signed = |item: &Item| {
            self.sign.is_none_or(|sign| item.inside.iter().any(|name| name.starts_with(sign)))
        };
        let fitting =
            items.iter().zip(&labels).filter(|(it, label)| label.is_some() && is_signed(it));
        if 2 * fitting.count() <= items.len() {
            return None;
        }
        if self.is_common && !are_people(&labels) {
            return None;
        }
        if let Some(mark) = self.title_end {
            drop_title(mark, labels.iter_mut().flatten().collect());
        }
        Some(labels)
    }
}

fn label<'a>(pattern: &Regex, name: &'a str) -> Option<Label<'a>> {
    let captures = pattern.captures(name)?;
    let part = |group| captures.name(group).map_or("", |found| found.as_str());
    Some(Label {
        name: part("name"),
        id: part("id"),
        attempt: part("attempt"),
        file: part("file"),
        is_receipt: !part("receipt").is_empty(),
    })
}

/// People differ in name and in number. The title of an assignment, or a program's N, comes again and again.
fn are_people(labels: &[Option<Label>]) -> bool {
    let people: HashSet<_> = labels.iter().flatten().map(|label| (label.name, label.id)).collect();
    let (names, ids): (HashSet<_>, HashSet<_>) = people.iter().copied().unzip();
    let distinct = names.len().min(ids.len());
    labels.len() == 1 || (distinct > 1 && 2 * distinct > people.len())
}

/// The title is the longest beginning that all names share, up to a mark.
fn drop_title(mark: char, labels: Vec<&mut Label>) {
    let first = labels[0].name;
    let mut titles = first.rmatch_indices(mark).map(|(at, _)| &first[..=at]);
    let is_shared = |title: &&str| {
        labels.iter().all(|label| label.name.strip_prefix(*title).is_some_and(|it| !it.is_empty()))
    };
    let title = titles.find(is_shared).unwrap_or_default();
    for label in labels {
        label.name = &label.name[title.len()..];
    }
}
