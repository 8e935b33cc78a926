//! Variants as text: `annealing;cooling:0.9;n:8,16;name:Quick`, with a bar between one and the next.

use crate::analysis::experiment::Variant;
use crate::text::number::{narrow, tidy};
use crate::text::{Result, message};

const LONGEST_NAME: usize = 60;

/// The items of a list, with none empty.
pub fn items<'a>(list: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    let items = list.split(|mark| separators.contains(narrow(mark)));
    items.map(str::trim).filter(|item| !item.is_empty())
}

/// A setting's name in lower case, and its text as it was typed.
pub fn split(setting: &str) -> Option<(String, &str)> {
    let (name, text) = setting.split_once(|mark| ":=".contains(narrow(mark)))?;
    Some((tidy(name), text.trim()))
}

/// An attribute cannot be repeated, so one text may hold several variants.
pub fn read_all(text: &str) -> Result<Vec<Variant>> {
    items(text, "|").map(read).collect()
}

fn read(text: &str) -> Result<Variant> {
    let (algorithm, own) = text.split_once(|mark| narrow(mark) == ';').unwrap_or((text, ""));
    let mut variant = Variant::new(&tidy(algorithm));
    for part in items(own, ";") {
        let is_allowed = |name: &str| !["seed", "algorithm", "board"].contains(&name);
        match split(part).filter(|(name, _)| is_allowed(name)) {
            Some((name, text)) if name == "name" => variant.name = read_name(text)?,
            Some((name, text)) => variant.own.push((name, tidy(text))),
            None => return Err(message!("error.variant", text = part)),
        }
    }
    Ok(variant)
}

/// What the user calls a variant. An empty text is no name.
pub fn read_name(text: &str) -> Result<Option<String>> {
    let is_barred = |mark: char| mark.is_control() || ";|".contains(narrow(mark));
    if text.chars().count() > LONGEST_NAME || text.contains(is_barred) {
        return Err(message!("error.variant-name", max = LONGEST_NAME));
    }
    Ok(Some(text.trim().to_owned()).filter(|name| !name.is_empty()))
}

pub fn write_all(variants: &[Variant]) -> String {
    variants.iter().map(write).collect::<Vec<_>>().join("|")
}

pub fn write(Variant { algorithm, own, name }: &Variant) -> String {
    let own = own.iter().map(|(name, value)| format!(";{name}:{value}"));
    let name = name.iter().map(|name| format!(";name:{name}"));
    [algorithm.clone()].into_iter().chain(own).chain(name).collect()
}
