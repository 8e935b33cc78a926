//! What a file's name says: whether it is skipped, and why.

use serde::Serialize;
use tsify::Tsify;

use super::submitters;
use crate::text::{Message, message};

const ARCHIVES: &str = "zip 7z rar tar gz tgz bz2 xz zst";
const DOCUMENTS: &str = "pdf doc docx xls xlsx ppt pptx odt ods rtf png jpg jpeg gif exe class jar";
const PROGRAMS: &str = "py c h cc cpp hpp cs java js mjs ts rs go rb m r jl kt";
const TEXTS: &str = "txt text out log csv tsv dat md json ipynb html htm";
const SYSTEM: &str = "__macosx __pycache__ thumbs.db desktop.ini venv node_modules site-packages";
/// The endings of a project's settings.
const SETTINGS: &str = "yml yaml toml lock cfg ini xml iml sln vcxproj gradle sh bat";
/// The names of files that describe a project.
const DESCRIPTIONS: &str = "readme license licence copying metadata";
/// The names of files and folders that a starter project brings. An `s` may follow.
const STARTERS: &str =
    "makefile cmakelist requirement instruction handout example sample expected template input";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Skipped {
    Archive,
    Earlier,
    EmptyFolder,
    Hidden,
    NotAsked,
    NotText,
    Program,
    Receipt,
    Replaced,
    Starter,
}

impl Skipped {
    /// `path` has `/` between its parts, and begins below the folder that was chosen. That of an empty
    /// folder ends with `/`. A file that was chosen by itself is opened even if it is hidden or a program.
    pub fn by_name(path: &str, in_folder: bool) -> Option<Self> {
        let reasons = [
            (Self::Hidden, in_folder && path.split('/').any(is_hidden)),
            (Self::EmptyFolder, path.ends_with('/')),
            (Self::Archive, has_ending(path, ARCHIVES)),
            (Self::NotText, has_ending(path, DOCUMENTS)),
            (Self::Program, in_folder && has_ending(path, PROGRAMS)),
        ];
        reasons.into_iter().find(|(_, applies)| *applies).map(|(reason, _)| reason)
    }

    /// Looks at the start of a file, once it is decoded.
    pub fn by_content(text: &str) -> Option<Self> {
        if text.starts_with("PK\u{3}\u{4}") {
            return Some(Self::Archive);
        }
        text.bytes().take(1000).any(|byte| byte == 0).then_some(Self::NotText)
    }

    pub fn sentence(self) -> Message {
        message!(match self {
            Self::Archive => "skipped.archive",
            Self::Earlier => "skipped.earlier",
            Self::EmptyFolder => "skipped.empty-folder",
            Self::Hidden => "skipped.hidden",
            Self::NotAsked => "skipped.not-asked",
            Self::NotText => "skipped.not-text",
            Self::Program => "skipped.program",
            Self::Receipt => "skipped.receipt",
            Self::Replaced => "skipped.replaced",
            Self::Starter => "skipped.starter",
        })
    }
}

/// `words` has spaces between them. Letter case does not count.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn has_ending(name: &str, endings: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| is_among(ending, endings))
}

pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || is_among(name, SYSTEM)
}

/// A hidden folder stands for all that is in it.
pub fn up_to_hidden(path: &str) -> &str {
    let mut end = 0;
    for part in path.split('/') {
        end += part.len();
        if is_hidden(part) {
            return &path[..end];
        }
        end += 1;
    }
    path
}

/// Whether a file is opened as a folder.
pub fn is_zip(path: &str, in_folder: bool) -> bool {
    has_ending(path, "zip") && Skipped::by_name(path, in_folder) == Some(Skipped::Archive)
}

fn first_word(name: &str) -> &str {
    name.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default()
}

/// Whether a file only describes the folder that it is in.
pub fn is_description(name: &str) -> bool {
    is_among(stem(name), DESCRIPTIONS) || name == submitters::FILE_NAME
}

/// Whether a path in a student's folder is named as no work of theirs: by a folder's whole name, or
/// by the file's first word.
pub fn is_starter(path: &str) -> bool {
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
    let mut words = folders.split('/').chain([first_word(name)]);
    words.any(|word| is_among(word.trim_end_matches(['s', 'S']), STARTERS))
        || is_among(first_word(name), DESCRIPTIONS)
        || has_ending(name, SETTINGS)
}

/// A name without its ending, if that is a known one. Any other may be a part of a student's name.
pub fn stem(name: &str) -> &str {
    let is_known = [ARCHIVES, DOCUMENTS, PROGRAMS, TEXTS].iter().any(|it| has_ending(name, it));
    name.rsplit_once('.').filter(|_| is_known).map_or(name, |(stem, _)| stem)
}

/// A name as text. A byte that is not UTF-8 is written as in a link, so that two such names stay apart.
pub fn readable(name: &[u8]) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// The name of a later file that is called like an earlier one.
pub fn numbered(name: &str, copy: usize) -> String {
    let (stem, ending) = name.split_at(stem(name).len());
    format!("{stem} ({copy}){ending}")
}

#[cfg(test)]
mod tests {
    use super::Skipped::{self, *};

    #[test]
    fn a_name_or_a_start_gives_the_reason() {
        for (path, in_folder, alone) in [
            ("Ann/output.txt", None, None),
            ("v1.zip/output", None, None),
            ("Ann/LAB.RAR", Some(Archive), Some(Archive)),
            ("__MACOSX/Ann/output.txt", Some(Hidden), None),
            ("Ann/venv/LICENSE.txt", Some(Hidden), None),
            ("Ann/", Some(EmptyFolder), Some(EmptyFolder)),
            (".answer", Some(Hidden), None),
            ("report.docx", Some(NotText), Some(NotText)),
            ("queens.py", Some(Program), None),
        ] {
            assert_eq!(
                [true, false].map(|inside| Skipped::by_name(path, inside)),
                [in_folder, alone]
            );
        }
        let starts = ["3 1 4 2", "PK\u{3}\u{4}\0", "\u{7f}ELF\0"];
        assert_eq!(starts.map(Skipped::by_content), [None, Some(Archive), Some(NotText)]);
    }
}
