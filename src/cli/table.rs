//! An experiment's table, for the terminal.

use comfy_table::{CellAlignment, Table, presets};
use indicatif::HumanCount;

use super::words;
use crate::analysis::experiment::statistics::{Growth, Spread, Statistic};
use crate::analysis::experiment::tally::{FigureChoice, Finish, Measure, Summary};
use crate::analysis::experiment::{Cell, Experiment};
use crate::formats::{trials, variant};
use crate::sentences;
use crate::text::message;

const HEADINGS: [&str; 9] =
    ["variant", "n", "solved", "unsolved", "steps", "evaluations", "time", "restarts", "conflicts"];

pub fn write(experiment: &Experiment, figures: FigureChoice) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING);
    table.set_header(HEADINGS.map(|name| words::text(&format!("column.{name}")).to_owned()));
    for (index, cell) in experiment.cells.iter().enumerate() {
        let summary = experiment.tally(index).summary(figures);
        table.add_row(row(cell, &summary, figures.statistic.unwrap_or_default()));
    }
    for column in table.column_iter_mut().skip(1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    let seeds = message!("table.seeds", seed = experiment.seed.to_string().as_str());
    let notes = [sentences::experiment::method(figures), seeds].map(|note| words::say(&note));
    let mut text = format!("{}\n\n{}\n", table.trim_fmt(), notes.join(" "));
    for (cell, growth) in experiment.growths(Measure::Time, figures) {
        if let Growth::Power { .. } = growth {
            let growth = words::say(&sentences::experiment::growth(growth));
            text += &format!("{}: {} {growth}.\n", name(cell), words::text("growth.time"));
        }
    }
    text
}

pub fn name(cell: &Cell) -> String {
    match (&cell.variant.name, &cell.swept) {
        (Some(name), Some((setting, value))) => format!("{name}, {setting} {value}"),
        (Some(name), None) => name.clone(),
        (None, _) => variant::write(&cell.exact_variant()),
    }
}

/// With three significant digits, or as a whole number if that has more.
fn number(value: f64) -> String {
    if value >= 99.95 || value == 0.0 {
        return HumanCount(value.round() as u64).to_string();
    }
    let text = format!("{value:.*}", (2.0 - value.log10().floor()) as usize);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

fn time(milliseconds: f64) -> String {
    match milliseconds {
        ..1.0 => format!("{}µs", number(milliseconds * 1e3)),
        1e3.. => format!("{}s", number(milliseconds / 1e3)),
        _ => format!("{}ms", number(milliseconds)),
    }
}

fn row(cell: &Cell, summary: &Summary, statistic: Statistic) -> [String; 9] {
    let spread = |spread: Option<Spread>, word: fn(f64) -> String| {
        spread.map(|Spread { low, middle, high }| match statistic {
            Statistic::Median => format!("{} ({}–{})", word(middle), word(low), word(high)),
            Statistic::Mean => format!("{} (±{})", word(middle), word(high - middle)),
        })
    };
    let failure = |&(finish, count): &(Finish, usize)| {
        format!("{count} {}", words::text(&format!("status.{}", trials::name(finish))))
    };
    let unsolved = match cell.limit {
        Some(max) => words::say(&message!("table.limit", max = max)),
        None => summary.failures.iter().map(failure).collect::<Vec<_>>().join(", "),
    };
    let Summary { solved, finished, .. } = *summary;
    [
        Some(name(cell)),
        Some(number(cell.n.into())),
        summary.percent_solved.map(|percent| format!("{solved}/{finished} ({}%)", number(percent))),
        Some(unsolved).filter(|text| !text.is_empty()),
        spread(summary.steps, number),
        spread(summary.evaluations, number),
        spread(summary.time, time),
        summary.restarts.map(number),
        spread(summary.conflicts, number),
    ]
    .map(|text| text.unwrap_or_else(|| "–".into()))
}
