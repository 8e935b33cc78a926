mod doubts;
mod ends;
mod examples;
mod last;
mod printers;
mod properties;
mod rivals;
mod surroundings;

use super::Found;
use crate::analysis::marking::Verdict;
use crate::tasks::check::Options;
use crate::testing::entries;

/// `{B}` and `{W}` are a valid pair for N = 8, and `{S}` is a start. The others are answers for N = 4.
fn filled(text: &str) -> String {
    text.replace("{B}", "1 5 8 6 3 7 2 4")
        .replace("{W}", "4 2 7 3 6 8 5 1")
        .replace("{S}", "3 3 1 8 2 6 6 4")
        .replace("{right}", "Black: 3 1 4 2\nWhite: 2 4 1 3")
        .replace("{wrong}", "Black: 1 2 3 4\nWhite: 2 4 1 3")
}

/// The keys of the first verdict's remarks.
fn remarks(text: &str, options: &str) -> Vec<&'static str> {
    let marked = Options::read(&entries(options)).unwrap().check(filled(text)).unwrap();
    marked[0].0.remarks.iter().map(|remark| remark.key).collect()
}

/// Each board as `N form base faults`, or the key of the refusal.
fn verdicts(text: &str, options: &str) -> String {
    let describe = |(Found { answer, .. }, verdict): &(Found, Verdict)| {
        let form = format!("{:?}", answer.form).to_lowercase();
        format!("{} {form} {} {}", answer.n, answer.base, verdict.fault_count)
    };
    match Options::read(&entries(options)).unwrap().check(filled(text)) {
        Ok(answers) => answers.iter().map(describe).collect::<Vec<_>>().join(", "),
        Err(why) => why.cause.key.into(),
    }
}

#[track_caller]
fn assert_verdicts(options: &str, cases: &[(&str, &str)]) {
    let read = cases.iter().map(|(text, expected)| (text, verdicts(text, options), expected));
    let misread: Vec<_> = read.filter(|(_, read, expected)| read != *expected).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}
