//! What all readers share: the size limit, and lines with their numbers.

use super::{Result, message};

/// The most bytes that a reader takes. A million rows fit in every form but the picture.
pub const LARGEST_TEXT: usize = 32_000_000;

pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > LARGEST_TEXT {
        return Err(message!("error.too-long", megabytes = LARGEST_TEXT / 1_000_000));
    }
    Ok(())
}

/// The lines of a text, numbered from 1, whichever line ends it uses.
pub fn numbered(text: &str) -> Result<impl Iterator<Item = (u32, &str)> + Clone> {
    check_length(text.len())?;
    let lines = text.lines().flat_map(|line| line.split('\r'));
    // Files that were joined have a byte order mark each.
    Ok((1..).zip(lines.map(|line| line.trim_start_matches('\u{feff}'))))
}

/// The number of the line that holds the byte `at`.
pub fn number_at(text: &str, at: usize) -> usize {
    1 + text[..at].matches(['\n', '\r']).count() - text[..at].matches("\r\n").count()
}

/// Turns places in bytes into places in UTF-16 units, in one pass over the text.
pub fn count_in_utf16(text: &str, mut places: Vec<&mut u32>) {
    places.sort_unstable();
    let mut byte = 0;
    let mut units = 0;
    for place in places {
        let passed = &text[byte..*place as usize];
        units += if passed.is_ascii() { passed.len() } else { passed.encode_utf16().count() };
        byte = *place as usize;
        *place = units as u32;
    }
}

/// A file's text: UTF-8, or what its byte order mark says.
#[cfg(not(target_arch = "wasm32"))]
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_length(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}
