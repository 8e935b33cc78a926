//! The two steps of the bundle's build that Rust libraries do best.

use std::fs::File;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // As a library wasm-bindgen always matches the lock file, which its command need not.
        ["glue", module, folder] => Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_producers_section(true)
            .generate(folder),
        // Zopfli writes plain gzip, 4% smaller than zlib's.
        ["gzip", from, to] => {
            let (from, to) = (File::open(from)?, File::create(to)?);
            Ok(zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, from, to)?)
        }
        _ => bail!("usage: xtask glue MODULE.wasm FOLDER | xtask gzip FROM TO"),
    }
}
