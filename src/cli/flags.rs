//! The settings table as flags.

use clap::{Arg, ArgMatches};

use super::{input, words};
use crate::message::Result;
use crate::settings::table::TABLE;
use crate::settings::{Pairs, Settings};

/// A flag that takes any text. The core validates it, so that every front end says the same.
pub fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).value_name("VALUE").allow_negative_numbers(true).help(help)
}

pub fn settings() -> impl Iterator<Item = Arg> {
    TABLE.iter().map(|setting| {
        let mut help = words::text(&format!("help.{}", setting.name)).to_owned();
        let choices = (setting.slot)(&mut Settings::default()).choices();
        if !choices.is_empty() {
            help += &format!(" [{}]", choices.join(", "));
        }
        flag(setting.name, help).help_heading("Settings")
    })
}

/// Those of the named flags that were given. `--board` names a file, which is read.
pub fn given<'a>(matches: &ArgMatches, names: impl IntoIterator<Item = &'a str>) -> Result<Pairs> {
    let mut pairs = Pairs::new();
    for name in names {
        for value in matches.get_many::<String>(name).into_iter().flatten() {
            let value = if name == "board" { input::read(value)? } else { value.clone() };
            pairs.push((name.to_owned(), value));
        }
    }
    Ok(pairs)
}

pub fn given_settings(matches: &ArgMatches) -> Result<Pairs> {
    given(matches, TABLE.iter().map(|setting| setting.name))
}
