//! A class's verdicts as CSV, for a spreadsheet.

use std::collections::HashMap;

use serde::Deserialize;
use tsify::Tsify;

use super::sheet;

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Valid,
    Invalid,
    Unreadable,
    Skipped,
}

impl Grade {
    pub fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Invalid => "invalid",
            Self::Unreadable => "unreadable",
            Self::Skipped => "skipped",
        }
    }
}

/// An answer, or a file that has none.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VerdictRow {
    pub file: String,
    pub verdict: Grade,
    #[tsify(optional)]
    pub n: Option<u32>,
    #[tsify(optional)]
    pub fault_count: Option<u64>,
    /// The first fault, or why there is no verdict.
    pub note: String,
    /// Which of the file's answers it is, from 1.
    #[tsify(optional)]
    pub board: Option<u32>,
    /// Another file that ends with the same queens, if this is a file's last answer.
    #[tsify(optional)]
    pub same_as: Option<String>,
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
pub fn csv(rows: &[VerdictRow]) -> String {
    let number = |number: Option<u64>| number.map_or(String::new(), |number| number.to_string());
    let cells = |row: &VerdictRow| {
        let (n, faults) = (number(row.n.map(u64::from)), number(row.fault_count));
        let (board, same_as) =
            (number(row.board.map(u64::from)), row.same_as.clone().unwrap_or_default());
        [row.file.clone(), row.verdict.name().into(), n, faults, row.note.clone(), board, same_as]
    };
    let heading =
        ["file", "verdict", "n", "faults", "first_fault", "board", "same_as"].map(String::from);
    let lines = [heading].into_iter().chain(rows.iter().map(cells));
    "\u{feff}".to_owned()
        + &lines.map(|cells| sheet::line(cells, csv::Terminator::CRLF)).collect::<String>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        let row = |file: &str| VerdictRow {
            file: file.into(),
            verdict: Grade::Valid,
            n: Some(8),
            fault_count: Some(0),
            note: String::new(),
            board: Some(1),
            same_as: Some("@x".into()),
        };
        assert_eq!(
            csv(&["=1+1", "张三/a, \"b\".txt"].map(row)),
            "\u{feff}file,verdict,n,faults,first_fault,board,same_as\r\n'=1+1,valid,8,0,,1,'@x\r\n\"张三/a, \"\"b\"\".txt\",valid,8,0,,1,'@x\r\n"
        );
    }
}
