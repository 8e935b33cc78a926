//! Reads a file, or standard input for `-`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::text::lines::{self, LARGEST_TEXT};
use crate::text::{Message, Result, message};

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    let mut bytes = Vec::new();
    let most = LARGEST_TEXT as u64 + 1;
    match path.to_str() {
        Some("-") => io::stdin().take(most).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    }
    .map_err(|error| failure(path, &error))?;
    lines::decode(&bytes)
}

pub fn failure(path: &Path, cause: &dyn std::error::Error) -> Message {
    message!("error.file", path = &*path.to_string_lossy(), cause = cause.to_string().as_str())
}
