//! Lists the files, folders and zips that a command is given, and reads their texts.

use std::fs::File;
use std::path::{Path, PathBuf};

use rawzip::FileReader;
use walkdir::WalkDir;

use super::input;
use crate::formats::class::files;
use crate::formats::class::zip::Zip;
use crate::tasks::class::roll::{Chosen, Listed};
use crate::text::{Message, Result, lines};

enum Source {
    File(PathBuf),
    /// The index of an item in a zip.
    InZip(ZipFile, usize),
    Failed(Message),
}

#[derive(Clone, PartialEq)]
struct ZipFile {
    path: PathBuf,
    in_folder: bool,
}

#[derive(Default)]
pub struct Walk {
    pub chosen: Vec<Chosen>,
    /// One for each `Listed`.
    sources: Vec<Vec<Source>>,
    /// A class may have more zips than a program can keep open.
    open: Option<(ZipFile, Zip)>,
}

impl Walk {
    pub fn new(paths: &[&PathBuf]) -> Self {
        let mut walk = Self::default();
        for path in paths {
            let is_piped = path.as_os_str() == "-";
            let name = if is_piped { "standard input".into() } else { name_of(path) };
            walk.chosen.push(Chosen { name: name.trim_end_matches('/').into(), files: Vec::new() });
            walk.sources.push(Vec::new());
            if path.is_dir() && !is_piped {
                walk.add_folder(path);
            } else {
                walk.add_file(path, String::new());
            }
        }
        walk
    }

    pub fn read(&mut self, (chosen, index): (usize, usize)) -> Result<String> {
        match &self.sources[chosen][index] {
            Source::File(path) => input::read(path),
            &Source::InZip(ref file, item) => {
                let file = file.clone();
                lines::decode(&self.zip(file)?.read(item)?)
            }
            Source::Failed(cause) => Err(cause.clone()),
        }
    }

    fn zip(&mut self, wanted: ZipFile) -> Result<&mut Zip> {
        let zip = match self.open.take().filter(|(file, _)| *file == wanted) {
            Some((_, zip)) => zip,
            None => {
                let failure = |error| input::failure(&wanted.path, &error);
                let file = File::open(&wanted.path).map_err(failure)?;
                let size = file.metadata().map_err(failure)?.len();
                Zip::open(FileReader::from(file), size, wanted.in_folder)?
            }
        };
        Ok(&mut self.open.insert((wanted, zip)).1)
    }

    fn add(&mut self, path: String, size: u64, source: Source) {
        let last = self.chosen.len() - 1;
        let failed = matches!(source, Source::Failed(_));
        self.chosen[last].files.push(Listed { path, size, failed });
        self.sources[last].push(source);
    }

    /// `below` is empty for a file that was chosen by itself.
    fn add_file(&mut self, file: &Path, below: String) {
        let in_folder = !below.is_empty();
        if !files::is_zip(&name_of(file.file_name().unwrap_or_default().as_ref()), in_folder) {
            let size = file.metadata().map_or(0, |metadata| metadata.len());
            return self.add(below, size, Source::File(file.into()));
        }
        let zip = ZipFile { path: file.into(), in_folder };
        let items = match self.zip(zip.clone()) {
            Ok(zip) => zip.items.clone(),
            Err(cause) => return self.add(below, 0, Source::Failed(cause)),
        };
        self.add(format!("{below}/"), 0, Source::File(file.into()));
        for (index, item) in items.into_iter().enumerate() {
            let source = item.refusal.map_or(Source::InZip(zip.clone(), index), Source::Failed);
            self.add(below.clone() + &item.path, item.size, source);
        }
    }

    fn add_folder(&mut self, folder: &Path) {
        let below = |file: &Path| -> String {
            let parts = file.strip_prefix(folder).unwrap_or(file).iter();
            parts.map(|part| format!("/{}", name_of(part.as_ref()))).collect()
        };
        let mut entries = WalkDir::new(folder).follow_links(true).into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    let path = below(entry.path());
                    if path.split('/').any(files::is_hidden) {
                        entries.skip_current_dir();
                    }
                    self.add(path + "/", 0, Source::File(entry.into_path()));
                }
                Ok(entry) if entry.file_type().is_file() => {
                    self.add_file(entry.path(), below(entry.path()))
                }
                // A pipe or a device might never end.
                Ok(entry) => {
                    let cause = files::Skipped::NotText.sentence();
                    self.add(below(entry.path()), 0, Source::Failed(cause))
                }
                Err(error) => {
                    let file = error.path().unwrap_or(folder);
                    self.add(below(file), 0, Source::Failed(input::failure(file, &error)))
                }
            }
        }
    }
}

fn name_of(path: &Path) -> String {
    files::readable(path.as_os_str().as_encoded_bytes())
}
