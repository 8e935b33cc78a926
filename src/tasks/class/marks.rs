//! The marks that a front end has given to a class's files.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::By;
use super::roll::Student;
use crate::formats::class::files::Skipped;

/// A text with fewer steps may be an answer, and no run.
const FEWEST_STEPS: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Check,
    Audit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Valid,
    Clean,
    Invalid,
    Mistakes,
    /// A student's files disagree.
    Mixed,
    Unjudged,
    Unreadable,
    /// None of a student's files could be used.
    Nothing,
    Skipped,
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Clean => "clean",
            Self::Invalid => "invalid",
            Self::Mistakes => "mistakes",
            Self::Mixed => "mixed",
            Self::Unjudged => "unjudged",
            Self::Unreadable => "unreadable",
            Self::Nothing => "nothing",
            Self::Skipped => "skipped",
        }
    }
}

/// The verdict on one answer or run, or why a file has none.
#[derive(Deserialize, Tsify)]
pub struct Mark {
    pub grade: Grade,
    /// N, and the number of an answer's faults or of a run's steps.
    #[tsify(optional)]
    pub figures: Option<(u32, u64)>,
    /// The kinds of its faults or findings. With no verdict, the key of the cause.
    pub kinds: Vec<String>,
    /// The first of those in words, or a remark on a valid answer.
    pub note: String,
}

#[derive(Deserialize, Tsify)]
pub struct MarkedFile {
    pub name: String,
    /// At least one.
    pub marks: Vec<Mark>,
    /// That of its last answer, if it has any.
    #[tsify(optional, type = "bigint")]
    pub fingerprint: Option<u64>,
}

#[derive(Deserialize, Tsify)]
pub struct MarkedClass {
    pub task: Task,
    pub by: By,
    pub files: Vec<MarkedFile>,
    pub students: Vec<Student>,
}

/// How much a mark says about a student. Their row shows the one that says most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// Not the student's work, or no longer.
    Foreign,
    Unusable,
    /// A text with no answer or run.
    Empty,
    /// A file that may have one.
    Doubtful,
    Unjudged,
    Right,
    Wrong,
}

impl Mark {
    /// In the order in which they first come.
    pub fn distinct_kinds(&self) -> impl Iterator<Item = &str> {
        let firsts =
            self.kinds.iter().enumerate().filter(|&(at, it)| !self.kinds[..at].contains(it));
        firsts.map(|(_, kind)| kind.as_str())
    }

    fn weight(&self) -> Weight {
        let is_due_to = |keys: &[&str]| self.kinds.iter().any(|kind| keys.contains(&kind.as_str()));
        let foreign =
            [Skipped::Hidden, Skipped::Earlier, Skipped::Replaced].map(|it| it.sentence().key);
        let is_short = self.figures.is_some_and(|(_, steps)| steps < FEWEST_STEPS);
        match self.grade {
            Grade::Skipped if is_due_to(&foreign) => Weight::Foreign,
            Grade::Skipped if is_due_to(&[Skipped::Archive.sentence().key]) => Weight::Doubtful,
            Grade::Skipped | Grade::Nothing => Weight::Unusable,
            Grade::Unreadable if is_due_to(&["error.no-answer", "error.no-run"]) => Weight::Empty,
            Grade::Unreadable => Weight::Doubtful,
            Grade::Clean | Grade::Mistakes | Grade::Unjudged if is_short => Weight::Empty,
            Grade::Unjudged => Weight::Unjudged,
            Grade::Valid | Grade::Clean => Weight::Right,
            Grade::Invalid | Grade::Mistakes | Grade::Mixed => Weight::Wrong,
        }
    }
}

impl MarkedFile {
    /// The index of its first wrong mark, or else of its last.
    pub(super) fn leading(&self) -> usize {
        let wrong = self.marks.iter().position(|mark| mark.weight() == Weight::Wrong);
        wrong.unwrap_or(self.marks.len() - 1)
    }

    pub(super) fn weight(&self) -> Weight {
        self.marks[self.leading()].weight()
    }
}
