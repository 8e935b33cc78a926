//! Puts the core's messages into English, from the same table as the page.

use std::collections::HashMap;
use std::sync::LazyLock;

use indicatif::HumanFloatCount;

use crate::problem::Formulation;
use crate::text::{Blank, Message};

static TEXTS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let tables = [
        include_str!("../../www/texts/en/core.json"),
        include_str!("../../www/texts/en/answers.json"),
        include_str!("../../www/texts/en/audit.json"),
        include_str!("../../www/texts/en/class.json"),
        include_str!("../../www/texts/en/landscape.json"),
    ];
    let read = |table| serde_json::from_str::<HashMap<_, _>>(table).expect("the table is valid");
    tables.into_iter().flat_map(read).collect()
});

pub fn text(key: &str) -> &str {
    TEXTS.get(key).map_or(key, String::as_str)
}

pub fn say(message: &Message) -> String {
    say_for(Formulation::default(), message)
}

/// Fills each `{name}` with its value, and each `{name|one|many}` with the word that agrees.
/// `{@setting.cooling}` is a label in the page, and here the name that is typed.
pub fn say_for(formulation: Formulation, message: &Message) -> String {
    let template = template(formulation, message.key);
    let mut parts = template.split(['{', '}']);
    let mut sentence = parts.next().unwrap_or_default().to_owned();
    while let (Some(blank), Some(rest)) = (parts.next(), parts.next()) {
        let (name, words) = blank.split_once('|').unwrap_or((blank, ""));
        let value = message.values.iter().find(|(its, _)| *its == name).map(|(_, value)| value);
        match (value, words.split_once('|')) {
            (Some(Blank::Number(1.0)), Some((one, _))) => sentence += one,
            (_, Some((_, many))) => sentence += many,
            (Some(Blank::Number(number)), _) => sentence += &HumanFloatCount(*number).to_string(),
            (Some(Blank::Text(text)), _) => sentence += &printable(text),
            (Some(Blank::Term { term }), _) => sentence += name_of(term),
            (Some(Blank::Phrase { phrase }), _) => {
                sentence += &say_for(formulation, &Message { key: phrase, ..message.clone() })
            }
            (None, _) => sentence += name.strip_prefix('@').map_or("", name_of),
        }
        sentence += rest;
    }
    sentence
}

/// A word in square brackets, such as `[row]`, has a counterpart on the textbook's board.
fn template(formulation: Formulation, key: &'static str) -> String {
    let word = |(index, part): (usize, &'static str)| {
        let is_in_brackets = index % 2 == 1;
        if is_in_brackets && formulation == Formulation::Textbook {
            TEXTS.get(&format!("transposed.{part}")).map_or(part, String::as_str)
        } else {
            part
        }
    };
    text(key).split(['[', ']']).enumerate().map(word).collect()
}

fn name_of(term: &str) -> &str {
    term.split_once('.').map_or(term, |(_, name)| name)
}

/// A user's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
