//! What a class hands in: zips, notebooks and typed text, in the layouts that platforms give them.

pub mod files;
mod html;
pub mod layouts;
mod notebook;
pub mod submitters;
pub mod zip;

use crate::text::Result;

/// Whether a file's text has to be taken out of a notebook or of HTML.
pub fn is_wrapped(name: &str) -> bool {
    files::has_ending(name, "ipynb html htm")
}

/// What a file has to say: a notebook's outputs, the words of HTML, and otherwise all its text.
pub fn unwrap(name: &str, text: String) -> Result<String> {
    if files::has_ending(name, "ipynb") {
        notebook::outputs(&text)
    } else if is_wrapped(name) {
        Ok(html::words(&text))
    } else {
        Ok(text)
    }
}
