//! Puts the core's messages into English, from the same table as the page.

use std::collections::HashMap;
use std::sync::LazyLock;

use indicatif::HumanFloatCount;

use crate::message::{Message, Value};

static TEXTS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../www/texts/en/core.json")).expect("the table is valid")
});

pub fn text(key: &str) -> &str {
    TEXTS.get(key).map_or(key, String::as_str)
}

/// Fills each `{name}` with its value, and each `{name|one|many}` with the word that agrees.
pub fn say(message: &Message) -> String {
    let mut parts = text(message.key).split(['{', '}']);
    let mut sentence = parts.next().unwrap_or_default().to_owned();
    while let (Some(blank), Some(rest)) = (parts.next(), parts.next()) {
        let blank: Vec<&str> = blank.split('|').collect();
        let value =
            message.values.iter().find(|(name, _)| *name == blank[0]).map(|(_, value)| value);
        match (value, &blank[1..]) {
            (Some(Value::Number(1.0)), [word, _]) | (_, [_, word]) => sentence += word,
            (Some(Value::Number(number)), _) => sentence += &HumanFloatCount(*number).to_string(),
            (Some(Value::Text(text)), _) => sentence += &printable(text),
            (None, _) => {}
        }
        sentence += rest;
    }
    sentence
}

/// A user's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
