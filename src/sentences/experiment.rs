//! The sentences that go with an experiment's table, in the page and on the command line.

use crate::analysis::experiment::statistics::{Growth, Statistic};
use crate::analysis::experiment::tally::{FigureChoice, Over};
use crate::text::{Blank, Message, message};

/// What the table's figures are.
pub fn method(FigureChoice { statistic, over }: FigureChoice) -> Message {
    let statistic = match statistic.unwrap_or_default() {
        Statistic::Median => Blank::Phrase { phrase: "table.median" },
        Statistic::Mean => Blank::Phrase { phrase: "table.mean" },
    };
    let phrase = match over {
        None => return message!("table.method", statistic = statistic),
        Some(Over::Solved) => "runs.solved",
        Some(Over::Unsolved) => "runs.unsolved",
        Some(Over::All) => "runs.all",
    };
    message!("table.method-over", statistic = statistic, runs = Blank::Phrase { phrase })
}

pub fn growth(growth: Growth) -> Message {
    match growth {
        Growth::Power { exponent, from, to } => {
            // Adding zero turns −0 into 0.
            let exponent = (exponent * 10.0).round() / 10.0 + 0.0;
            message!(
                "growth.power",
                exponent = Blank::Text(format!("{exponent:.1}")),
                from = from,
                to = to
            )
        }
        Growth::FewSizes => message!("growth.few-sizes"),
        Growth::ManyFailed => message!("growth.many-failed"),
        Growth::NoLine => message!("growth.no-line"),
    }
}
