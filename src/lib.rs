//! The core of queens2n: the solvers, the checker, the settings and the file formats, with the
//! command line on top of them natively, and the page's bindings in WebAssembly.
//!
//! The crate has no Rust API. Use the `queens2n` command, or the npm package of the same name.

// What only the page uses is dead in a native build. The wasm build reports what is truly dead.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod board;
mod checker;
mod context;
mod count;
mod dice;
mod experiment;
mod forbidden;
mod formats;
mod history;
mod marking;
mod memory;
mod message;
mod picture;
mod queens;
mod run;
mod settings;
mod solvers;
mod step;

#[cfg(not(target_arch = "wasm32"))]
#[deny(dead_code)]
#[doc(hidden)]
pub mod cli;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(test)]
mod testing;
