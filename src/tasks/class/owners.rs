//! Finds whose each file is: by a platform's layout, or else by its folder.

use std::collections::{BTreeMap, BTreeSet};

use crate::formats::class::files;
use crate::formats::class::layouts::{Item, LAYOUTS, Label};

/// The deepest level at which students are looked for.
pub const DEEPEST: usize = 6;
/// A platform's downloads may lie in so many folders side by side, one for each section of a course.
const MOST_SECTIONS: usize = 20;

/// The file or folder that makes a path somebody's.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub label: Label<'a>,
    /// Whether that is the path itself, and not a folder above it.
    pub is_itself: bool,
    /// Whether a platform has named it.
    pub is_labelled: bool,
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
    let by_platform = || (1..=DEEPEST).find_map(|level| by_platform(&paths, level));
    let (level, platform, labels) = match level {
        Some(level) => (level, None, BTreeMap::new()),
        None => by_platform().unwrap_or((1, None, BTreeMap::new())),
    };
    let owner = |&path: &&'a str| {
        let head = head(path, level)?;
        let label = labels.get(head).copied();
        let plain = Label { name: files::stem(head), ..Label::default() };
        let is_labelled = label.is_some();
        Some(Owner { label: label.unwrap_or(plain), is_itself: head == path, is_labelled })
    };
    let example = |level| {
        let mut heads = paths.iter().filter_map(|path| head(path, level));
        heads.find(|head| head.split('/').count() == level).map(files::stem)
    };
    Owners {
        of_paths: paths.iter().map(owner).collect(),
        platform,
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
    (!is_nobodys && !path.is_empty()).then_some(head)
}

pub fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

/// Takes off the folders that hold the whole class. What lies beside those becomes empty.
fn below_shared_folders<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let mut paths = paths.to_vec();
    loop {
        let below = |path: &'a str| path.split_once('/').filter(|(_, rest)| !rest.is_empty());
        let mut owned = paths.iter().filter(|path| head(path, 1).is_some());
        let Some((folder, _)) = owned.clone().next().and_then(|path| below(path)) else {
            return paths;
        };
        let holds = |path: &&'a str| below(path).is_some_and(|(its, _)| its == folder);
        // A class of one student keeps that student's folder, if a platform has named it.
        if !owned.all(holds) || is_labelled(folder) {
            return paths;
        }
        paths = paths.iter().map(|path| below(path).map_or("", |(_, rest)| rest)).collect();
    }
}

fn is_labelled(name: &str) -> bool {
    LAYOUTS.iter().any(|layout| layout.read(&[Item { name, inside: Vec::new() }]).is_some())
}

/// A level, the platform whose layout it has, and the label of each file or folder there.
type Labelled<'a> = (usize, Option<&'static str>, BTreeMap<&'a str, Label<'a>>);

fn by_platform<'a>(paths: &[&'a str], level: usize) -> Option<Labelled<'a>> {
    let mut heads = BTreeMap::<&str, Vec<&str>>::new();
    for &path in paths {
        let Some(head) = head(path, level) else { continue };
        heads.entry(head).or_default().extend(path[head.len()..].split('/').nth(1));
    }
    let above = |head: &&'a str| head.rsplit_once('/').map(|(folder, _)| folder);
    let sections = heads.keys().filter_map(above).collect::<BTreeSet<_>>().len();
    if sections > MOST_SECTIONS {
        return None;
    }
    let (heads, items): (Vec<_>, Vec<_>) = heads
        .into_iter()
        .map(|(head, inside)| (head, Item { name: last_part(head), inside }))
        .unzip();
    LAYOUTS.iter().find_map(|layout| {
        let labels = layout.read(&items)?;
        let students: BTreeSet<_> = labels.iter().flatten().map(|it| (it.name, it.id)).collect();
        // Students' own names for their files can look like a layout, which would make one student of many.
        if level > 1 && students.len() <= sections {
            return None;
        }
        let labelled = heads.iter().zip(labels).filter_map(|(&head, label)| Some((head, label?)));
        Some((level, Some(layout.platform), labelled.collect()))
    })
}
