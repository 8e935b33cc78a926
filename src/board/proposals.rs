//! Random moves.
//!
//! A small board draws both queens of a swap afresh each time. On a large board that is two cache
//! misses before the scoring can begin. So there the search stays with the queen that was attacked
//! last until she is safe, and her partners come in stretches from random places. While many queens
//! are attacked, the partners are attacked too, so that one swap can mend two conflicts.

use super::{Board, Move};
use crate::context::Context;
use crate::dice::Dice;
use crate::settings::{MoveKind, Pick};

const LARGEST_SMALL: u32 = 4096;
const STRETCH: u32 = 64;

/// With fewer suspects than this, swaps among them alone would soon run out.
const FEWEST_SUSPECTS: u32 = 512;

/// A stretch of rows to swap with: along the list of suspects, or along the board.
pub struct Partners {
    place: u32,
    left: u32,
}

impl Partners {
    /// A shift moves one queen alone, so staying with her would leave her attacker there for good.
    pub fn new(n: u32, kind: MoveKind) -> Option<Self> {
        (n > LARGEST_SMALL && kind == MoveKind::Swap).then_some(Self { place: 0, left: 0 })
    }

    /// The next place below `end`.
    #[inline(always)]
    fn next(&mut self, end: u32, dice: &mut Dice) -> u32 {
        (self.place, self.left) = (self.place + 1, self.left.wrapping_sub(1));
        if self.left >= STRETCH || self.place >= end {
            (self.place, self.left) = (dice.below(end), STRETCH - 1);
        }
        self.place
    }
}

impl Board {
    /// An attacked queen's row. The cost must be above zero.
    #[inline(always)]
    pub fn attacked_queen(&mut self, cx: &mut Context) -> u32 {
        if let Some(row) = self.focus {
            return row;
        }
        loop {
            let count = self.suspects().len() as u32;
            let index = if self.partners.is_some() { count - 1 } else { cx.dice.below(count) };
            let row = self.suspects()[index as usize];
            if self.is_attacked(row, &cx.forbidden) {
                self.focus = self.partners.is_some().then_some(row);
                return row;
            }
            self.suspects.remove_at(index as usize);
        }
    }

    #[inline(always)]
    pub fn random_move(&mut self, pick: Pick, cx: &mut Context) -> Move {
        let (row, partner) = match pick {
            Pick::Attacked => (self.attacked_queen(cx), self.partner(cx)),
            Pick::Any => (cx.dice.below(self.n), None),
        };
        let target = match partner {
            Some(partner) if partner != row => partner,
            _ => cx.dice.other(self.n, self.idle_target(row)),
        };
        Move { row, target }
    }

    /// On a large board, the next row of the stretch: an attacked one, while there are many.
    /// Safe rows are struck off, or the list would never shrink, and their columns would run out.
    #[inline(always)]
    fn partner(&mut self, cx: &mut Context) -> Option<u32> {
        loop {
            let (partners, count) = (self.partners.as_mut()?, self.suspects.rows().len() as u32);
            if count < FEWEST_SUSPECTS {
                return Some(partners.next(self.n, &mut cx.dice));
            }
            let place = partners.next(count, &mut cx.dice) as usize;
            let row = self.suspects()[place];
            if self.is_attacked(row, &cx.forbidden) {
                return Some(row);
            }
            self.suspects.remove_at(place);
        }
    }
}
