//! A class's table: a row for each answer or run, or one for each student.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::By;
use super::marks::{Grade, Mark, MarkedClass, MarkedFile, Task, Weight};
use super::twins::{self, Twins};
use crate::text::{Blank, Message, message};

/// So many of the most common mistakes are named.
const MOST_COMMON: usize = 3;

#[derive(Serialize, Tsify)]
pub struct Table {
    pub rows: Vec<Row>,
    /// For each file, the index of the mark that stands for it.
    pub leading: Vec<usize>,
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

impl MarkedClass {
    pub fn table(&self) -> Table {
        let twins = twins::find(self);
        let rows: Vec<_> = match self.by {
            By::File => (0..self.files.len()).flat_map(|it| self.file_rows(it, &twins)).collect(),
            By::Student => {
                (0..self.students.len()).map(|it| self.student_row(it, &twins)).collect()
            }
        };
        Table {
            leading: self.files.iter().map(MarkedFile::leading).collect(),
            tally: self.tally(&rows),
            common: self.common(&rows),
            unread: self.unread(),
            rows,
        }
    }

    pub fn mark_of(&self, row: &Row) -> Option<&Mark> {
        row.shows.map(|(file, mark)| &self.files[file].marks[mark])
    }

    fn file_rows(&self, file: usize, twins: &Twins) -> impl Iterator<Item = Row> {
        let marks = &self.files[file].marks;
        let twin = twins.get(&file).map(|twin| &self.files[twin.file].name);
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
        let twin = twins.get(&file).map(|twin| self.students[twin.student].name.clone());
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
}
