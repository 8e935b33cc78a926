//! Finds the students who have the same queens, where chance cannot explain that.

use std::collections::{BTreeMap, HashMap};

use super::marks::MarkedClass;
use super::roll::Student;

/// The same queens are pointed out only if a class has less than this chance of them.
const RARE: f64 = 0.01;

/// The indices of a file and of its student.
#[derive(Clone, Copy)]
pub struct Twin {
    pub file: usize,
    pub student: usize,
}

/// For the index of a file, another student's file that ends with the same queens.
pub type Twins = HashMap<usize, Twin>;

pub fn find(class: &MarkedClass) -> Twins {
    // A group's file counts once.
    let mut owners = BTreeMap::new();
    for (student, Student { files, .. }) in class.students.iter().enumerate() {
        for &file in files {
            owners.entry(file).or_insert(student);
        }
    }
    let mut by_queens = HashMap::<u64, Vec<Twin>>::new();
    for (file, student) in owners {
        if let Some(fingerprint) = class.files[file].fingerprint {
            by_queens.entry(fingerprint).or_default().push(Twin { file, student });
        }
    }
    let answers = by_queens.values().map(Vec::len).sum::<usize>() as f64;
    let pairs = answers * (answers - 1.0) / 2.0;
    let mut twins = Twins::new();
    for alike in by_queens.values() {
        for &Twin { file, student } in alike {
            let figures = class.files[file].marks.last().and_then(|mark| mark.figures);
            let is_unlikely = figures.is_some_and(|(n, _)| pairs < RARE * fewest_solutions(n));
            if is_unlikely && let Some(&twin) = alike.iter().find(|it| it.student != student) {
                twins.insert(file, twin);
            }
        }
    }
    twins
}

/// One colour has about (0.143 N)ᴺ solutions on a large board (Simkin, 2021), and at least ten times
/// that on the small ones. The margin allows for a search that finds some more often than others.
fn fewest_solutions(n: u32) -> f64 {
    libm::pow(0.143 * f64::from(n), f64::from(n))
}
