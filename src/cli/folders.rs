//! Finds the files that `check` is given, by name or in folders.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::input;
use crate::formats::files::Skipped;
use crate::text::{Message, message};

pub struct Entry {
    /// As it is shown. What is not UTF-8 in it is replaced.
    pub name: String,
    pub in_folder: bool,
    pub source: Source,
}

pub enum Source {
    File(PathBuf),
    Skipped(Skipped),
    Failed(Message),
}

/// The file at `path`, or all in the folder there, in the order of their names. Names begin below
/// the folder if it is the only path, and otherwise with it.
pub fn entries(path: &Path, is_only: bool) -> Vec<Entry> {
    if path == Path::new("-") || !path.is_dir() {
        let name =
            if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() };
        let source =
            Skipped::by_name(&name, false).map_or(Source::File(path.into()), Source::Skipped);
        return vec![Entry { name: name.into(), in_folder: false, source }];
    }
    let below = |file: &Path| {
        let parts =
            file.strip_prefix(path).unwrap_or(file).iter().map(|part| part.to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    };
    let entry = |file: &Path, source| {
        let name =
            if is_only && file != path { below(file) } else { file.to_string_lossy().into() };
        Entry { name, in_folder: true, source }
    };
    let mut entries = Vec::new();
    let mut walk =
        WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    while let Some(found) = walk.next() {
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                let file = error.path().unwrap_or(path);
                entries.push(entry(file, Source::Failed(input::failure(file, &error))));
                continue;
            }
        };
        let source = match Skipped::by_name(&below(found.path()), true) {
            // A hidden folder is listed once, and not entered.
            Some(Skipped::Hidden) if found.file_type().is_dir() => {
                walk.skip_current_dir();
                Source::Skipped(Skipped::Hidden)
            }
            _ if found.file_type().is_dir() => {
                if found.path().read_dir().is_ok_and(|mut inside| inside.next().is_none()) {
                    let mut empty = entry(found.path(), Source::Skipped(Skipped::EmptyFolder));
                    empty.name.push('/');
                    entries.push(empty);
                }
                continue;
            }
            Some(reason) => Source::Skipped(reason),
            // A pipe or a device might never end.
            None if !found.file_type().is_file() => Source::Skipped(Skipped::NotText),
            None => Source::File(found.path().into()),
        };
        entries.push(entry(found.path(), source));
    }
    if entries.iter().all(|entry| matches!(entry.source, Source::Skipped(_))) {
        entries.push(entry(
            path,
            Source::Failed(message!("error.no-files", path = &*path.to_string_lossy())),
        ));
    }
    entries
}
