//! Reads a file, or standard input for `-`.

use std::fs::File;
use std::io::{self, Read};

use crate::formats::LARGEST_TEXT;
use crate::message::{Result, message};

pub fn read(path: &str) -> Result<String> {
    let mut bytes = Vec::new();
    let most = LARGEST_TEXT as u64 + 1;
    match path {
        "-" => io::stdin().take(most).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    }
    .map_err(|error| message!("error.file", path = path, cause = error.to_string().as_str()))?;
    crate::formats::decode(&bytes)
}
