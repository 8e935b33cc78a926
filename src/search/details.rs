//! What a solver has to show beside its queens. No search depends on any of it.

use super::member::{Birth, Member};
use super::metropolis::UphillShare;
use super::suspects::Suspects;
use super::tabu_list::TabuList;
use crate::board::Board;

/// A solver fills in those that it has.
#[derive(Default)]
pub struct Details<'a> {
    /// How many of its queens stand on forbidden squares.
    pub trespassers: u64,
    /// The board, for a solver that moves from neighbour to neighbour.
    pub board: Option<&'a Board>,
    pub suspects: SuspectRows<'a>,
    pub uphill_share: UphillShare,
    pub tabu: Option<&'a TabuList>,
    /// All its boards, best first, for a solver that keeps several.
    pub population: &'a [Member],
    /// How one board of the latest generation was made.
    pub birth: Option<&'a Birth>,
}

/// Rows whose queens may be attacked. One queen of every attacking pair is among them.
#[derive(Default)]
pub enum SuspectRows<'a> {
    #[default]
    None,
    Listed(&'a [u32]),
    Marked(&'a Suspects),
}

impl SuspectRows<'_> {
    /// Empty if there are more than `most`.
    pub fn list(&self, most: u32) -> Vec<u32> {
        let mut rows = Vec::new();
        match *self {
            Self::Listed(listed) if listed.len() <= most as usize => rows.extend(listed),
            Self::Marked(marked) if marked.count() <= most => {
                marked.list(0, most as usize, &mut rows)
            }
            _ => {}
        }
        rows
    }
}
