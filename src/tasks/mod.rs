//! The work on a student's text, from its options to its result, for both front ends.

pub mod audit;
pub mod check;
pub mod class;
pub mod repair;
mod schedule;
