//! Checks answers, and finds the settings of a run that repairs one.

use serde::Serialize;
use tsify::Tsify;

use crate::analysis::marking::{Answer, Form, Rules, Verdict};
use crate::formats::answers::{self, Found, Hints, Readable, Skip};
use crate::problem::{Colour, Formulation, Queens, White};
use crate::settings::table;
use crate::settings::{Entry, Given, Settable, Value, allow_only};
use crate::text::{Message, Result, message};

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
            match name.as_str() {
                "form" => {
                    hints.form =
                        Form::from_value(&Value::Name(table::choice(name, text, Form::NAMES)?))
                }
                "skip" => {
                    let skip = table::choice(name, text, &Skip::NAMED.map(|(name, _)| name))?;
                    hints.skip = Skip::NAMED
                        .into_iter()
                        .find(|&(name, _)| name == skip)
                        .map(|(_, skip)| skip);
                }
                "base" => hints.base = table::choice(name, text, &["0", "1"])?.parse().ok(),
                "answers" => {
                    hints.only_last = table::choice(name, text, &["all", "last"])? == "last"
                }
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
    pub fn check(&self, text: String) -> Readable<Vec<(Found, Verdict)>> {
        let mark = |mut found: Found| {
            let verdict = self.rules.mark(&found.answer);
            match found.doubt.take() {
                Some(doubt) if !verdict.is_valid() => Err(Box::new(doubt)),
                _ => Ok((found, verdict)),
            }
        };
        answers::read(text, self.hints)?.into_iter().map(mark).collect()
    }

    /// A run that starts from an answer's black queens. `None` if black does not have one queen in
    /// each row, or if nothing needs mending.
    pub fn repair(&self, answer: &Answer) -> Option<Repair> {
        let rules = &self.rules;
        let black = answer.on_board(Colour::Black);
        if !black.clone().map(|queen| queen.row).eq(0..answer.n) {
            return None;
        }
        let columns: Vec<_> = black.map(|queen| queen.column).collect();
        let blocked = rules.blocked_for(answer);
        let image = Queens::new(answer.n, &columns).image();
        let image_fits = (0..).zip(&columns).all(|(row, &column)| image.column(row) != column);
        let has_shared =
            answer.on_board(Colour::White).any(|queen| columns[queen.row as usize] == queen.column);
        let work = match (rules.is_solved(answer, Colour::Black), rules.one_colour) {
            (false, true) => RepairKind::Black,
            (false, false) => RepairKind::Both,
            (true, true) => return None,
            (true, false) if rules.is_solved(answer, Colour::White) && !has_shared => return None,
            (true, false)
                if image_fits
                    && blocked.is_empty()
                    && self.hints.formulation == Formulation::default() =>
            {
                RepairKind::OnlyWhite
            }
            (true, false) => RepairKind::WhiteFirst,
        };

        let mut given = Given::default();
        let mut used = vec![false; columns.len()];
        if columns.iter().any(|&column| std::mem::replace(&mut used[column as usize], true)) {
            given.set("move", Value::Name("shift"));
        }
        given.set("start", Value::Columns(columns.into()));
        let formulation = self.hints.formulation;
        if formulation != Formulation::default() {
            given.set("formulation", formulation.to_value());
        }
        if rules.one_colour != (given.white() == White::None) {
            given.set(
                "white",
                if rules.one_colour { White::None } else { White::Search }.to_value(),
            );
        }
        given.add("blocked", Value::Squares(formulation.squares(blocked).into()));
        let key = match work {
            RepairKind::Black => "repair.black",
            RepairKind::Both => "repair.both",
            RepairKind::OnlyWhite => "repair.only-white",
            RepairKind::WhiteFirst => "repair.white-first",
        };
        Some(Repair { settings: given.entries(), work, sentence: message!(key) })
    }
}

#[derive(Serialize, Tsify)]
pub struct Repair {
    pub settings: Vec<(String, String)>,
    pub work: RepairKind,
    /// What the run will do.
    pub sentence: Message,
}

/// What a repair does. A run never starts from the answer's white.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum RepairKind {
    /// It mends black, which is the only colour.
    Black,
    /// It mends black, and then makes a new white.
    Both,
    /// Black is solved and stays. Its image replaces white, with no step taken.
    OnlyWhite,
    /// Black is solved, but may have to move before a new white fits beside it.
    WhiteFirst,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{entries, finish};

    fn repair(text: &str, options: &str) -> Option<Repair> {
        let options = Options::read(&entries(options)).unwrap();
        options.repair(&answers::read(text, options.hints).unwrap()[0].answer)
    }

    #[test]
    fn a_repair_says_what_it_will_do() {
        for (text, options, work) in [
            ("1 1 3 4\n2 4 1 3", "", Some(RepairKind::Both)),
            ("1 1 3 4", "white=none", Some(RepairKind::Black)),
            ("3 1 4 2\n1 2 3 4", "", Some(RepairKind::OnlyWhite)),
            ("3 1 4 2\n3 1 4 2", "", Some(RepairKind::OnlyWhite)),
            ("2 5 3 1 4\n1 2 3 4 5", "", Some(RepairKind::WhiteFirst)),
            ("3 1 4 2\n2 4 1 3", "", None),
            ("3 1 4 9\n2 4 1 3", "", None),
        ] {
            assert_eq!(repair(text, options).map(|repair| repair.work), work, "{text}");
        }
    }

    #[test]
    fn where_only_white_is_replaced_black_stays() {
        let settings = repair("3 1 4 2\n1 2 3 4", "").unwrap().settings;
        let words: Vec<_> =
            settings.iter().map(|(name, value)| format!("{name}={value}")).collect();
        assert_eq!(crate::testing::columns(finish(&words.join(" ")).colours()[0]), [2, 0, 3, 1]);
    }

    #[test]
    fn n_and_a_board_must_agree() {
        let size = |options| Options::read(&entries(options)).map(|options| options.rules.size);
        assert_eq!((size("n=8"), size("board=1")), (Ok(Some(8)), Ok(Some(1))));
        assert_eq!(size("n=8 board=1").unwrap_err().key, "error.board-size");
    }
}
