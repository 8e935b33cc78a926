//! Finds whose each file is: by a platform's layout, or else by its folder.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::formats::class::files;
use crate::formats::class::layouts::{Item, LAYOUTS, Label};

/// The deepest level at which students are looked for.
pub const DEEPEST: usize = 6;
/// The class may lie so many folders deep.
const MOST_SHARED: usize = 40;
/// A platform's downloads may lie in so many folders side by side, one for each section of a course.
const MOST_SECTIONS: usize = 20;

/// The file or folder that makes a path somebody's.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub label: Label<'a>,
    /// What the student has named of the path. It is empty if the file's name is the student's.
    pub own: &'a str,
}

pub struct Owners<'a> {
    /// None for a file that belongs to the class as a whole.
    pub of_paths: Vec<Option<Owner<'a>>>,
    pub platform: Option<&'static str>,
    /// For each level from 1, the name of one student that it would give.
    pub examples: Vec<&'a str>,
}

/// With a `level`, no platform's layout is looked for.
pub fn find<'a>(paths: &[&'a str], level: Option<usize>) -> Owners<'a> {
    let paths = below_shared_folders(paths);
    let found = match level {
        Some(_) => None,
        None => (1..=DEEPEST).find_map(|level| find_layout(&paths, level)),
    };
    let level = found.as_ref().map(|found| found.level).or(level).unwrap_or(1);
    let owner = |&path: &&'a str| {
        let head = head(path, level)?;
        let plain = Label { name: plain_name(head, path), ..Label::default() };
        let label = found.as_ref().and_then(|found| found.labels.get(head).copied());
        let label = label.unwrap_or(plain);
        let below = path[head.len()..].trim_start_matches('/');
        Some(Owner { label, own: if below.is_empty() { label.file } else { below } })
    };
    let example = |level| {
        let mut heads = paths.iter().filter_map(|&path| Some((head(path, level)?, path)));
        let (head, path) = heads.find(|(head, _)| head.split('/').count() == level)?;
        Some(plain_name(head, path))
    };
    Owners {
        of_paths: paths.iter().map(owner).collect(),
        platform: found.as_ref().map(|found| found.platform),
        examples: (1..=DEEPEST).map_while(example).collect(),
    }
}

/// A path's first parts, or all of it if it has fewer. None if they can be no student's.
fn head(path: &str, parts: usize) -> Option<&str> {
    let end = path.match_indices('/').nth(parts - 1).map(|(at, _)| at);
    let head = path[..end.unwrap_or(path.len())].trim_end_matches('/');
    let name = last_part(head);
    let is_file = head == path;
    let is_nobodys = is_file && (files::is_hidden(name) || files::is_description(name));
    (!is_nobodys).then_some(head)
}

/// A file or a zip loses its ending, and a folder has none.
fn plain_name<'a>(head: &'a str, path: &str) -> &'a str {
    if head == path || files::is_zip(head, false) { files::stem(head) } else { head }
}

pub fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

/// Takes off the folders that hold the class. Such a folder is the only one at its level, and has more
/// in it than there are files beside it.
fn below_shared_folders<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let below = |path: &'a str| path.split_once('/').filter(|(_, rest)| !rest.is_empty());
    let heads = |paths: &[&'a str]| -> HashSet<_> {
        paths.iter().filter_map(|path| head(path, 1)).collect()
    };
    let mut paths = paths.to_vec();
    for _ in 0..MOST_SHARED {
        let (folders, inside): (HashSet<_>, Vec<_>) =
            paths.iter().filter_map(|it| below(it)).unzip();
        let beside = heads(&paths).len().saturating_sub(1);
        let holds_class = folders.len() == 1 && heads(&inside).len() > beside;
        // A class of one student keeps that student's folder, if a platform has named it.
        if !holds_class || folders.into_iter().any(is_labelled) {
            break;
        }
        paths = paths.iter().map(|&path| below(path).map_or(path, |(_, rest)| rest)).collect();
    }
    paths
}

fn is_labelled(name: &str) -> bool {
    LAYOUTS.iter().any(|layout| layout.read(&[Item { name, inside: Vec::new() }]).is_some())
}

/// A level of folders whose names have a platform's layout.
struct FoundLayout<'a> {
    level: usize,
    platform: &'static str,
    /// For each file or folder at that level.
    labels: HashMap<&'a str, Label<'a>>,
}

fn find_layout<'a>(paths: &[&'a str], level: usize) -> Option<FoundLayout<'a>> {
    let mut heads = BTreeMap::<&str, Vec<&str>>::new();
    for &path in paths {
        let Some(head) = head(path, level) else { continue };
        heads.entry(head).or_default().extend(path[head.len()..].split('/').nth(1));
    }
    let above = |head: &&'a str| head.rsplit_once('/').map(|(folder, _)| folder);
    let sections = heads.keys().filter_map(above).collect::<HashSet<_>>().len();
    if sections > MOST_SECTIONS {
        return None;
    }
    let (heads, items): (Vec<_>, Vec<_>) = heads
        .into_iter()
        .map(|(head, inside)| (head, Item { name: last_part(head), inside }))
        .unzip();
    LAYOUTS.iter().find_map(|layout| {
        let labels = layout.read(&items)?;
        let students: HashSet<_> = labels.iter().flatten().map(|it| (it.name, it.id)).collect();
        // Students' own names for their files can look like a layout, which would make one student of many.
        if level > 1 && students.len() <= sections {
            return None;
        }
        let labelled = heads.iter().zip(labels).filter_map(|(&head, label)| Some((head, label?)));
        Some(FoundLayout { level, platform: layout.platform, labels: labelled.collect() })
    })
}
