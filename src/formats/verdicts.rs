//! A class's verdicts as CSV, for a spreadsheet. A front end words the messages, and the rows are made here.

use std::collections::HashMap;

use serde::Deserialize;
use tsify::Tsify;

use super::sheet;

const HEADING: [&str; 7] = ["file", "verdict", "n", "faults", "first_fault", "board", "same_as"];

#[derive(Deserialize, Tsify)]
pub struct CheckedFile {
    pub name: String,
    pub outcome: FileOutcome,
    /// The fingerprint of its last answer, if it has any.
    #[tsify(optional, type = "bigint")]
    pub fingerprint: Option<u64>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum FileOutcome {
    Marked(Vec<CheckedAnswer>),
    /// With the cause.
    Unreadable(String),
    /// With the reason.
    Skipped(String),
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckedAnswer {
    pub n: u32,
    pub fault_count: u64,
    /// The first fault, or a remark on a valid answer.
    pub note: String,
}

/// Takes the fingerprint of each file's last answer. Gives for each the index of the first other file with the same.
pub fn twins(fingerprints: &[u64]) -> Vec<Option<usize>> {
    let mut files = HashMap::<u64, Vec<usize>>::new();
    for (file, &fingerprint) in fingerprints.iter().enumerate() {
        files.entry(fingerprint).or_default().push(file);
    }
    let twin =
        |(file, fingerprint)| files[fingerprint].iter().copied().find(|&other| other != file);
    fingerprints.iter().enumerate().map(twin).collect()
}

/// It begins with a byte order mark, without which Excel does not take it for UTF-8.
pub fn csv(files: &[CheckedFile]) -> String {
    let mut all = vec![HEADING.map(String::from)];
    for (file, twin) in files.iter().zip(twin_names(files)) {
        all.extend(rows(file, twin));
    }
    let lines = all.into_iter().map(|row| sheet::line(row, csv::Terminator::CRLF));
    format!("\u{feff}{}", lines.collect::<String>())
}

/// For each file, the name of another that ends with the same queens. Empty if there is none.
fn twin_names(files: &[CheckedFile]) -> Vec<&str> {
    let (marked, fingerprints): (Vec<usize>, Vec<u64>) =
        (0..files.len()).filter_map(|index| Some((index, files[index].fingerprint?))).unzip();
    let mut names = vec![""; files.len()];
    for (&index, twin) in marked.iter().zip(twins(&fingerprints)) {
        names[index] = twin.map_or("", |twin| &files[marked[twin]].name);
    }
    names
}

/// A row for each answer, or one row for a file that has none.
fn rows(file: &CheckedFile, twin: &str) -> Vec<[String; HEADING.len()]> {
    let unmarked =
        |verdict, why| vec![[&*file.name, verdict, "", "", why, "", ""].map(String::from)];
    let answers = match &file.outcome {
        FileOutcome::Marked(answers) => answers,
        FileOutcome::Unreadable(cause) => return unmarked("unreadable", cause),
        FileOutcome::Skipped(reason) => return unmarked("skipped", reason),
    };
    let row = |(board, answer): (usize, &CheckedAnswer)| {
        let verdict = if answer.fault_count == 0 { "valid" } else { "invalid" };
        let same_as = if board == answers.len() { twin } else { "" };
        [
            file.name.clone(),
            verdict.into(),
            answer.n.to_string(),
            answer.fault_count.to_string(),
            answer.note.clone(),
            board.to_string(),
            same_as.into(),
        ]
    };
    (1..).zip(answers).map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(name: &str, fault_counts: &[u64], fingerprint: u64) -> CheckedFile {
        let answer = |&fault_count| CheckedAnswer { n: 8, fault_count, note: String::new() };
        let outcome = FileOutcome::Marked(fault_counts.iter().map(answer).collect());
        CheckedFile { name: name.into(), outcome, fingerprint: Some(fingerprint) }
    }

    fn body(files: &[CheckedFile]) -> Vec<String> {
        csv(files).lines().skip(1).map(String::from).collect()
    }

    #[test]
    fn names_stay_text() {
        assert_eq!(
            body(&[marked("=1+1", &[0], 1), marked("张三/a, \"b\".txt", &[0], 2)]),
            ["'=1+1,valid,8,0,,1,", "\"张三/a, \"\"b\"\".txt\",valid,8,0,,1,"]
        );
    }

    #[test]
    fn only_the_last_answer_of_a_file_names_its_twin() {
        let outcome = FileOutcome::Skipped("Hidden.".into());
        let skipped = CheckedFile { name: ".a".into(), outcome, fingerprint: None };
        assert_eq!(
            body(&[skipped, marked("b", &[2, 0], 7), marked("@c", &[0], 7)]),
            [
                ".a,skipped,,,Hidden.,,",
                "b,invalid,8,2,,1,",
                "b,valid,8,0,,2,'@c",
                "'@c,valid,8,0,,1,b"
            ]
        );
    }
}
