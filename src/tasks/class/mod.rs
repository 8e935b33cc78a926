//! Marks a class, for Check and the audit alike.
//!
//! A front end lists the files. `roll` says which of them to read, and `owners` whose they are. The
//! front end gives those their `marks`. `table` makes a row for each file or student, `twins` finds
//! those with the same queens, and `csv` writes the rows.

mod csv;
pub mod marks;
mod owners;
pub mod roll;
pub mod table;
mod twins;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::settings::{Entry, table as settings};
use crate::text::{Blank, Result, message};

pub const NAMES: &[&str] = &["by", "only", "level"];

const LONGEST_PATTERN: usize = 200;

/// What a row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum By {
    File,
    Student,
}

#[derive(Default)]
pub struct Options {
    /// If it is not said, it suits what was given.
    pub by: Option<By>,
    only: Option<Pattern>,
    /// How deep the students' folders lie, from 1.
    level: Option<usize>,
}

impl Options {
    /// Takes its own options, and gives the others back.
    pub fn take(entries: &[Entry]) -> Result<(Self, Vec<Entry>)> {
        let mut options = Self::default();
        let mut others = Vec::new();
        for entry @ (name, text) in entries {
            match name.as_str() {
                "by" => {
                    let is_file = settings::choice(name, text, &["file", "student"])? == "file";
                    options.by = Some(if is_file { By::File } else { By::Student });
                }
                "only" => options.only = Some(Pattern::read(text.trim())?),
                "level" => {
                    let deepest = owners::DEEPEST as u64;
                    let level = settings::whole(Blank::setting(name), text, 1, deepest)?;
                    options.level = Some(level as usize);
                }
                _ => others.push(entry.clone()),
            }
        }
        Ok((options, others))
    }
}

/// A name in which `*` stands for any characters, and `?` for one.
struct Pattern {
    text: String,
    regex: Regex,
}

impl Pattern {
    fn read(text: &str) -> Result<Self> {
        if !(1..=LONGEST_PATTERN).contains(&text.chars().count()) {
            return Err(message!("error.only", max = LONGEST_PATTERN).about("only"));
        }
        let parts = text.chars().map(|character| match character {
            '*' => "[^/]*".into(),
            '?' => "[^/]".into(),
            _ => regex_lite::escape(&character.to_string()),
        });
        let regex = Regex::new(&format!("(?i)(^|/){}$", parts.collect::<String>()));
        Ok(Self { text: text.into(), regex: regex.expect("all else is escaped") })
    }

    fn matches(&self, path: &str) -> bool {
        self.regex.is_match(path)
    }
}
