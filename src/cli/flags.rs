//! The settings table as flags.

use clap::{Arg, ArgMatches};

use super::{input, words};
use crate::problem::Formulation;
use crate::settings::table::{self, TABLE};
use crate::settings::{Entry, Given};
use crate::text::Result;

/// A flag that takes any text. The core validates it, so that every front end says the same.
pub fn flag(name: &'static str) -> Arg {
    let mut help = words::text(&format!("help.{name}")).replace(['[', ']'], "");
    let choices = table::find(name).map(|setting| setting.choices());
    if let Some(choices) = choices.ok().filter(|choices| !choices.is_empty()) {
        help += &format!(" [{}]", choices.join(", "));
    }
    Arg::new(name).long(name).value_name("VALUE").allow_negative_numbers(true).help(help)
}

pub fn settings() -> impl Iterator<Item = Arg> {
    TABLE.iter().map(|setting| flag(setting.name).help_heading("Settings"))
}

/// `--format`, with the first of `formats` as its default.
pub fn format_flag(formats: &'static [&'static str], help: &'static str) -> Arg {
    Arg::new("format")
        .long("format")
        .value_parser(formats.to_vec())
        .default_value(formats[0])
        .help(help)
}

pub fn format(matches: &ArgMatches) -> &str {
    matches.get_one::<String>("format").expect("it has a default")
}

/// Those of the named flags that were given. `--board` names a file, which is read.
pub fn given(matches: &ArgMatches, names: &[&str]) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for &name in names {
        for value in matches.get_many::<String>(name).into_iter().flatten() {
            let value = if name == "board" { input::read(value)? } else { value.clone() };
            entries.push((name.to_owned(), value));
        }
    }
    Ok(entries)
}

pub fn given_settings(matches: &ArgMatches) -> Result<Vec<Entry>> {
    let names: Vec<_> = TABLE.iter().map(|setting| setting.name).collect();
    given(matches, &names)
}

/// The formulation that the command was given. Its errors are worded for that.
pub fn formulation(matches: &ArgMatches) -> Formulation {
    let read = || {
        let text = matches.subcommand()?.1.try_get_one::<String>("formulation").ok()??;
        Some(Given::read(&[("formulation".into(), text.clone())]).ok()?.formulation())
    };
    read().unwrap_or_default()
}
