//! Finds the settings of a run that repairs an answer.

use serde::Serialize;
use tsify::Tsify;

use super::check::Options;
use crate::analysis::marking::Answer;
use crate::board::MoveKind;
use crate::problem::{Colour, Formulation, Queens, White};
use crate::settings::{Given, Settable, Value};
use crate::text::{Message, message};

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

impl Repair {
    /// A run that starts from an answer's black queens. `None` if black does not have one queen in
    /// each row, or if nothing needs mending.
    pub fn of(answer: &Answer, Options { hints, rules }: &Options) -> Option<Self> {
        let black = answer.on_board(Colour::Black);
        if !black.clone().map(|queen| queen.row).eq(0..answer.n) {
            return None;
        }
        let columns: Vec<_> = black.map(|queen| queen.column).collect();
        let blocked = rules.blocked_for(answer);
        let formulation = hints.formulation;
        let image = Queens::new(answer.n, &columns).image();
        let image_fits = (0..).zip(&columns).all(|(row, &column)| image.column(row) != column);
        let takes_image = image_fits && blocked.is_empty() && formulation == Formulation::default();
        let has_shared =
            answer.on_board(Colour::White).any(|queen| columns[queen.row as usize] == queen.column);
        let work = match (rules.is_solved(answer, Colour::Black), rules.one_colour) {
            (false, true) => RepairKind::Black,
            (false, false) => RepairKind::Both,
            (true, true) => return None,
            (true, false) if rules.is_solved(answer, Colour::White) && !has_shared => return None,
            (true, false) if takes_image => RepairKind::OnlyWhite,
            (true, false) => RepairKind::WhiteFirst,
        };

        let mut given = Given::default();
        let mut used = vec![false; columns.len()];
        let is_repeat = |&column: &u32| std::mem::replace(&mut used[column as usize], true);
        if columns.iter().any(is_repeat) {
            given.set("move", MoveKind::Shift.to_value());
        }
        given.set("start", Value::Columns(columns.into()));
        if formulation != Formulation::default() {
            given.set("formulation", formulation.to_value());
        }
        if rules.one_colour != (given.white() == White::None) {
            let white = if rules.one_colour { White::None } else { White::Search };
            given.set("white", white.to_value());
        }
        given.add("blocked", Value::Squares(formulation.squares(blocked).into()));
        let key = match work {
            RepairKind::Black => "repair.black",
            RepairKind::Both => "repair.both",
            RepairKind::OnlyWhite => "repair.only-white",
            RepairKind::WhiteFirst => "repair.white-first",
        };
        Some(Self { settings: given.entries(), work, sentence: message!(key) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::answers;
    use crate::testing::{entries, finish};

    fn repair(text: &str, options: &str) -> Option<Repair> {
        let options = Options::read(&entries(options)).unwrap();
        Repair::of(&answers::read(text, options.hints).unwrap()[0].answer, &options)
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
}
