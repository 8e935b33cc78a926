//! A class's table as CSV, for a spreadsheet.

use std::collections::HashMap;

use super::By;
use super::marks::{MarkedClass, Task};
use super::table::{Row, Table};
use crate::formats::sheet;
use crate::text::Message;

impl MarkedClass {
    /// It begins with a byte order mark, without which Excel does not take it for UTF-8.
    pub fn csv(&self, table: &Table, say: &dyn Fn(&Message) -> String) -> String {
        let columns = match (self.task, self.by) {
            (Task::Check, By::File) => "file verdict n faults first_fault board same_as",
            (Task::Check, By::Student) => "student id file verdict n faults first_fault",
            (Task::Audit, By::File) => "file verdict n steps findings first_finding",
            (Task::Audit, By::Student) => "student id file verdict n steps findings first_finding",
        };
        let same_queens = self.same_queens();
        let line = |cells: Vec<String>| sheet::line(cells, csv::Terminator::CRLF);
        let mut csv = format!("\u{feff}{}", line(columns.split(' ').map(String::from).collect()));
        for row in &table.rows {
            let cell = |column| self.cell(row, column, &same_queens, say).unwrap_or_default();
            csv += &line(columns.split(' ').map(cell).collect());
        }
        csv
    }

    fn cell(
        &self,
        row: &Row,
        column: &str,
        same_queens: &HashMap<u64, Vec<usize>>,
        say: &dyn Fn(&Message) -> String,
    ) -> Option<String> {
        let mark = self.mark_of(row);
        let judged = mark.filter(|mark| mark.figures.is_some());
        Some(match column {
            "student" => self.students[row.student?].name.clone(),
            "id" => self.students[row.student?].id.clone(),
            "file" => self.files[row.shows?.0].name.clone(),
            "verdict" => row.grade.name().into(),
            "n" => mark?.figures?.0.to_string(),
            "faults" | "steps" => mark?.figures?.1.to_string(),
            "findings" => judged?.distinct_kinds().collect::<Vec<_>>().join(" "),
            "first_fault" | "first_finding" => {
                let note = mark.map_or("", |mark| &mark.note);
                let remark = row.remark.as_ref().map(say).unwrap_or_default();
                format!("{note} {remark}").trim().into()
            }
            "board" => (judged.and(row.shows)?.1 + 1).to_string(),
            "same_as" => {
                let is_last = |&(file, at): &(usize, usize)| at + 1 == self.files[file].marks.len();
                let (file, _) = row.shows.filter(is_last)?;
                let alike = &same_queens[&self.files[file].fingerprint?];
                self.files[*alike.iter().find(|&&other| other != file)?].name.clone()
            }
            _ => unreachable!("each column has its cell"),
        })
    }

    /// The files that end with each fingerprint.
    fn same_queens(&self) -> HashMap<u64, Vec<usize>> {
        let mut alike = HashMap::<u64, Vec<usize>>::new();
        for (index, file) in self.files.iter().enumerate() {
            if let Some(fingerprint) = file.fingerprint {
                alike.entry(fingerprint).or_default().push(index);
            }
        }
        alike
    }
}
