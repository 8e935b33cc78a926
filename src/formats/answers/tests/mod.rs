mod doubts;
mod examples;
mod last;
mod printers;
mod properties;
mod surroundings;

use super::Found;
use crate::analysis::marking::Verdict;
use crate::tasks::check::Options;
use crate::testing::entries;

/// Each board as `N form base faults`, or the key of the refusal.
fn verdicts(text: &str, options: &str) -> String {
    let describe = |(Found { answer, .. }, verdict): &(Found, Verdict)| {
        let form = format!("{:?}", answer.form).to_lowercase();
        format!("{} {form} {} {}", answer.n, answer.base, verdict.fault_count)
    };
    match Options::read(&entries(options)).unwrap().check(text.into()) {
        Ok(answers) => answers.iter().map(describe).collect::<Vec<_>>().join(", "),
        Err(why) => why.cause.key.into(),
    }
}
