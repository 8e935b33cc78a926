//! A class's table: a row for each answer or run, or one for each student.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::By;
use super::roll::Student;
use crate::formats::class::files::Skipped;
use crate::text::{Blank, Message, message};

/// So many of the most common mistakes are named.
const MOST_COMMON: usize = 3;
/// The same queens are pointed out only if a class has less than this chance of them.
const RARE: f64 = 0.01;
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

#[derive(Serialize, Tsify)]
pub struct Table {
    pub rows: Vec<Row>,
    /// How many rows have each grade.
    pub tally: Vec<(Grade, usize)>,
    /// The most common mistakes, with how many rows have each.
    pub common: Vec<Message>,
    /// By file, it names the students who have no row with a verdict.
    #[tsify(optional)]
    pub unread: Option<Message>,
}

#[derive(Serialize, Tsify)]
pub struct Row {
    pub grade: Grade,
    #[tsify(optional)]
    pub student: Option<usize>,
    /// The indices of the file and the mark that it shows. A student may have no file.
    #[tsify(optional)]
    pub shows: Option<(usize, usize)>,
    /// What has to be said about a student's other files.
    #[tsify(optional)]
    pub remark: Option<Message>,
    /// Somebody else who has the same queens.
    #[tsify(optional)]
    pub twin: Option<String>,
}

/// How much a mark says about a student. Their row shows the one that says most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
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
    fn leading(&self) -> usize {
        let wrong = self.marks.iter().position(|mark| mark.weight() == Weight::Wrong);
        wrong.unwrap_or(self.marks.len() - 1)
    }

    fn weight(&self) -> Weight {
        self.marks[self.leading()].weight()
    }
}

impl MarkedClass {
    pub fn table(&self) -> Table {
        let twins = self.unlikely_twins();
        let rows: Vec<_> = match self.by {
            By::File => (0..self.files.len()).flat_map(|it| self.file_rows(it, &twins)).collect(),
            By::Student => {
                (0..self.students.len()).map(|it| self.student_row(it, &twins)).collect()
            }
        };
        Table { tally: self.tally(&rows), common: self.common(&rows), unread: self.unread(), rows }
    }

    pub fn mark_of(&self, row: &Row) -> Option<&Mark> {
        row.shows.map(|(file, mark)| &self.files[file].marks[mark])
    }

    fn file_rows(&self, file: usize, twins: &Twins) -> impl Iterator<Item = Row> {
        let marks = &self.files[file].marks;
        let twin = twins.get(&file).map(|&(other, _)| &self.files[other].name);
        marks.iter().enumerate().map(move |(index, mark)| Row {
            grade: mark.grade,
            student: None,
            shows: Some((file, index)),
            remark: None,
            twin: twin.filter(|_| index + 1 == marks.len()).cloned(),
        })
    }

    fn student_row(&self, student: usize, twins: &Twins) -> Row {
        let files = &self.students[student].files;
        let weight = |file: usize| self.files[file].weight();
        let Some(file) = files.iter().copied().min_by_key(|&file| Reverse(weight(file))) else {
            let remark = Some(message!("class.no-file"));
            return Row {
                grade: Grade::Nothing,
                student: Some(student),
                shows: None,
                remark,
                twin: None,
            };
        };
        let mark = self.files[file].leading();
        let others = files.iter().copied().filter(|&other| other != file);
        let other = |weights: &[Weight]| others.clone().find(|&it| weights.contains(&weight(it)));
        let right = other(&[Weight::Right]).filter(|_| weight(file) == Weight::Wrong);
        let unsure =
            other(&[Weight::Doubtful, Weight::Unjudged]).filter(|_| weight(file) == Weight::Right);
        let grade = match self.files[file].marks[mark].grade {
            _ if right.is_some() => Grade::Mixed,
            Grade::Skipped => Grade::Nothing,
            grade => grade,
        };
        let name =
            |key, file: usize| message!(key, file = Blank::Text(self.files[file].name.clone()));
        let remark = right.map(|it| name("class.other-right", it));
        let remark = remark.or(unsure.map(|it| name("class.other-unsure", it)));
        let twin = twins.get(&file).map(|&(_, other)| self.students[other].name.clone());
        Row { grade, student: Some(student), shows: Some((file, mark)), remark, twin }
    }

    /// The usual two grades are always counted.
    fn tally(&self, rows: &[Row]) -> Vec<(Grade, usize)> {
        let mut counts = BTreeMap::from(match self.task {
            Task::Check => [(Grade::Valid, 0), (Grade::Invalid, 0)],
            Task::Audit => [(Grade::Clean, 0), (Grade::Mistakes, 0)],
        });
        for row in rows {
            *counts.entry(row.grade).or_default() += 1;
        }
        counts.into_iter().collect()
    }

    fn common(&self, rows: &[Row]) -> Vec<Message> {
        let mut counts = BTreeMap::<&str, usize>::new();
        let marks = rows.iter().filter_map(|row| self.mark_of(row));
        for kind in marks.filter(|mark| mark.figures.is_some()).flat_map(Mark::distinct_kinds) {
            *counts.entry(kind).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let name = |(kind, count): (&str, usize)| {
            let mistake = Blank::Term { term: format!("finding.{kind}") };
            message!("class.mistake", mistake = mistake, count = count)
        };
        counts.into_iter().take(MOST_COMMON).map(name).collect()
    }

    fn unread(&self) -> Option<Message> {
        let is_skipped = |&file: &usize| self.files[file].marks[0].grade == Grade::Skipped;
        let unread = self.students.iter().filter(|student| student.files.iter().all(is_skipped));
        let names: Vec<_> = unread.map(|student| student.name.as_str()).collect();
        let is_news = self.by == By::File && self.students.len() > 1 && !names.is_empty();
        is_news.then(|| message!("class.unread", names = Blank::Text(names.join(", "))))
    }

    /// Files that end with the same queens as another student's, where chance cannot explain that.
    fn unlikely_twins(&self) -> Twins {
        let mut owners = BTreeMap::new();
        for (student, Student { files, .. }) in self.students.iter().enumerate() {
            for &file in files {
                owners.entry(file).or_insert(student);
            }
        }
        let mut alike = HashMap::<u64, Vec<(usize, usize)>>::new();
        for (&file, &student) in &owners {
            if let Some(fingerprint) = self.files[file].fingerprint {
                alike.entry(fingerprint).or_default().push((file, student));
            }
        }
        let answers = alike.values().map(Vec::len).sum::<usize>() as f64;
        let pairs = answers * (answers - 1.0) / 2.0;
        let mut twins = Twins::new();
        for files in alike.values() {
            for &(file, student) in files {
                let figures = self.files[file].marks.last().and_then(|mark| mark.figures);
                let is_unlikely = figures.is_some_and(|(n, _)| pairs < RARE * fewest_solutions(n));
                let twin = files.iter().find(|&&(_, other)| is_unlikely && other != student);
                twins.extend(twin.map(|&twin| (file, twin)));
            }
        }
        twins
    }
}

impl Mark {
    /// In the order in which they first come.
    pub fn distinct_kinds(&self) -> impl Iterator<Item = &str> {
        let firsts =
            self.kinds.iter().enumerate().filter(|&(at, it)| !self.kinds[..at].contains(it));
        firsts.map(|(_, kind)| kind.as_str())
    }
}

/// For a file, another file and its student.
type Twins = HashMap<usize, (usize, usize)>;

/// One colour has about (0.143 N)ᴺ solutions on a large board (Simkin, 2021), and at least ten times
/// that on the small ones. The margin allows for a search that finds some more often than others.
fn fewest_solutions(n: u32) -> f64 {
    libm::pow(0.143 * f64::from(n), f64::from(n))
}
