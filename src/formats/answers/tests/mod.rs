mod examples;
mod last;
mod printers;
mod properties;
mod surroundings;

use super::Found;
use crate::tasks::check::Options;
use crate::testing::entries;

/// Each board as `N form base faults`, or the key of the refusal.
fn verdicts(text: &str, options: &str) -> String {
    let Options { hints, rules } = Options::read(&entries(options)).unwrap();
    let describe = |Found { answer, .. }: &Found| {
        let form = format!("{:?}", answer.form).to_lowercase();
        format!("{} {form} {} {}", answer.n, answer.base, rules.mark(answer).fault_count)
    };
    match super::read(text, hints) {
        Ok(answers) => answers.iter().map(describe).collect::<Vec<_>>().join(", "),
        Err(why) => why.cause.key.into(),
    }
}
