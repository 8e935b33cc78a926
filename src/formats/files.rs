//! Which of a class's files are skipped, and why.

use serde::Serialize;
use tsify::Tsify;

use crate::text::{Message, message};

const ARCHIVES: &str = "zip 7z rar tar gz tgz bz2 xz zst";
const DOCUMENTS: &str = "pdf doc docx xls xlsx ppt pptx odt ods rtf png jpg jpeg gif exe class jar";
const PROGRAMS: &str = "py ipynb c h cc cpp hpp cs java js mjs ts rs go rb m r jl kt";
const SYSTEM: &str = "__macosx __pycache__ thumbs.db desktop.ini";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Skipped {
    Archive,
    EmptyFolder,
    Hidden,
    NotText,
    Program,
}

impl Skipped {
    /// `path` has `/` between its parts, and begins below the folder that was chosen. That of an empty
    /// folder ends with `/`, unless it is the chosen one. A file that was chosen by itself is opened
    /// even if it is hidden or a program.
    pub fn by_name(path: &str, in_folder: bool) -> Option<Self> {
        let path = path.to_ascii_lowercase();
        let is_in = |names: &str, name: &str| names.split(' ').any(|known| known == name);
        let is_hidden = |part: &str| part.starts_with(['.', '~']) || is_in(SYSTEM, part);
        let ending = path.rsplit_once('.').map_or("", |(_, ending)| ending);
        let reasons = [
            (Self::Hidden, in_folder && path.split('/').any(is_hidden)),
            (Self::EmptyFolder, in_folder && (path.is_empty() || path.ends_with('/'))),
            (Self::Archive, is_in(ARCHIVES, ending)),
            (Self::NotText, is_in(DOCUMENTS, ending)),
            (Self::Program, in_folder && is_in(PROGRAMS, ending)),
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
            Self::EmptyFolder => "skipped.empty-folder",
            Self::Hidden => "skipped.hidden",
            Self::NotText => "skipped.not-text",
            Self::Program => "skipped.program",
        })
    }
}

/// Names the folders in which every file was skipped, as each may be a student with no verdict. `files`
/// has each path below the class's folder, and whether it was skipped.
pub fn unread_folders<'a>(files: impl Iterator<Item = (&'a str, bool)>) -> Option<Message> {
    let mut folders = Vec::<(&str, bool)>::new();
    for (path, is_skipped) in files {
        let Some((folder, _)) = path.split_once('/') else { continue };
        match folders.iter_mut().find(|(known, _)| *known == folder) {
            Some((_, is_unread)) => *is_unread &= is_skipped,
            None => folders.push((folder, is_skipped)),
        }
    }
    let is_shown = |name| Skipped::by_name(name, true) != Some(Skipped::Hidden);
    let names: Vec<_> = folders
        .iter()
        .filter(|&&(name, is_unread)| is_unread && is_shown(name))
        .map(|it| it.0)
        .collect();
    (!names.is_empty()).then(|| message!("skipped.folders", names = &*names.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::Skipped::{self, *};

    #[test]
    fn a_name_or_a_start_gives_the_reason() {
        for (path, in_folder, alone) in [
            ("Ann/output.txt", None, None),
            ("v1.zip/output", None, None),
            ("Ann/LAB.ZIP", Some(Archive), Some(Archive)),
            ("__MACOSX/Ann/output.txt", Some(Hidden), None),
            ("Ann/", Some(EmptyFolder), None),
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
