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

/// Fills each `{name}` with its value, and each `{name|one|many}` with the word that agrees.
/// `{@setting.cooling}` is a label in the page, and here the name that is typed.
pub fn say(message: &Message) -> String {
    say_for(Formulation::default(), message)
}

/// A word in square brackets, such as `[row]`, has a counterpart on the textbook's board.
pub fn say_for(formulation: Formulation, message: &Message) -> String {
    let word = |(index, part): (usize, &'static str)| match (index % 2, formulation) {
        (1, Formulation::Textbook) => {
            TEXTS.get(&format!("transposed.{part}")).map_or(part, String::as_str)
        }
        _ => part,
    };
    let template: String = text(message.key).split(['[', ']']).enumerate().map(word).collect();
    let mut parts = template.split(['{', '}']);
    let mut sentence = parts.next().unwrap_or_default().to_owned();
    while let (Some(blank), Some(rest)) = (parts.next(), parts.next()) {
        let blank: Vec<&str> = blank.split('|').collect();
        let value =
            message.values.iter().find(|(name, _)| *name == blank[0]).map(|(_, value)| value);
        match (value, &blank[1..]) {
            (Some(Blank::Number(1.0)), [word, _]) | (_, [_, word]) => sentence += word,
            (Some(Blank::Number(number)), _) => sentence += &HumanFloatCount(*number).to_string(),
            (Some(Blank::Text(text)), _) => sentence += &printable(text),
            (Some(Blank::Term { term }), _) => sentence += name_of(term),
            (Some(Blank::Phrase { phrase }), _) => {
                sentence += &say_for(formulation, &Message { key: phrase, ..message.clone() })
            }
            (None, _) => sentence += blank[0].strip_prefix('@').map_or("", name_of),
        }
        sentence += rest;
    }
    sentence
}

fn name_of(term: &str) -> &str {
    term.split_once('.').map_or(term, |(_, name)| name)
}

/// A user's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
