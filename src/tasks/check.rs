//! Checks answers.

use crate::analysis::marking::{Form, Rules, Verdict};
use crate::formats::answers::{self, Found, Hints, Readable, Skip};
use crate::problem::White;
use crate::settings::table;
use crate::settings::{Entry, Given, Settable, Value, allow_only};
use crate::text::{Result, message};

pub const NAMES: &[&str] =
    &["n", "formulation", "white", "board", "blocked", "form", "skip", "base", "answers"];

pub struct Options {
    pub hints: Hints,
    pub rules: Rules,
}

impl Options {
    pub fn read(entries: &[Entry]) -> Result<Self> {
        allow_only(entries, NAMES)?;
        let mut hints = Hints::default();
        let mut others = Vec::new();
        for entry @ (name, text) in entries {
            let one_of = |names: &[&'static str]| table::choice(name, text, names);
            match name.as_str() {
                "form" => hints.form = Form::from_value(&Value::Name(one_of(Form::NAMES)?)),
                "skip" => hints.skip = Skip::named(one_of(&Skip::ALL.map(Skip::name))?),
                "base" => hints.base = one_of(&["0", "1"])?.parse().ok(),
                "answers" => hints.only_last = one_of(&["all", "last"])? == "last",
                _ => others.push(entry.clone()),
            }
        }
        let given = Given::read(&others)?;
        hints.one_colour = given.white() == White::None;
        hints.formulation = given.formulation();
        hints.n = given.get("n").or(given.board_size);
        if let Some((n, size)) = hints.n.zip(given.board_size).filter(|(n, size)| n != size) {
            return Err(message!("error.board-size", size = size, n = n).about("n"));
        }
        let blocked = hints.formulation.squares(&given.blocked());
        let rules = Rules { one_colour: hints.one_colour, blocked, size: hints.n };
        Ok(Self { hints, rules })
    }

    /// Reads a text, and marks its answers. A fault is named only on a board that was surely read.
    ///
    /// An answer in doubt may be wrong, so its text must not pass. If another answer surely has a
    /// fault, it does not, and the sure answers keep their verdicts. A question is always asked,
    /// because its choice holds for all answers.
    pub fn check(&self, text: String) -> Readable<Vec<(Found, Verdict)>> {
        let mut sure = Vec::new();
        let mut first_doubt = None;
        for mut found in answers::read(text, self.hints)? {
            let verdict = self.rules.mark(&found.answer);
            match found.doubt.take().filter(|_| !verdict.is_valid()) {
                None => sure.push((found, verdict)),
                Some(question) if !question.choices.is_empty() => return Err(question.into()),
                Some(why) => first_doubt = first_doubt.or(Some((found.line, why))),
            }
        }
        if let Some((line, why)) = first_doubt {
            let (wrong, _) = sure.iter_mut().find(|(_, it)| !it.is_valid()).ok_or(why)?;
            wrong.remarks.push(message!("read.unsure", line = line));
        }
        Ok(sure)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::entries;

    #[test]
    fn n_and_a_board_must_agree() {
        let size = |options| Options::read(&entries(options)).map(|options| options.rules.size);
        assert_eq!((size("n=8"), size("board=1")), (Ok(Some(8)), Ok(Some(1))));
        assert_eq!(size("n=8 board=1").unwrap_err().key, "error.board-size");
    }
}
