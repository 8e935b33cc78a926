//! Random moves.
//!
//! A small board draws both queens of a swap afresh each time. On a large board that is two cache
//! misses before the scoring can begin. So there the search stays with the queen that was attacked
//! last until she is safe, and her partners come in stretches of rows from random places.

use super::{Board, Move};
use crate::context::Context;
use crate::dice::Dice;
use crate::settings::{MoveKind, Pick};

const LARGEST_SMALL: u32 = 4096;
const STRETCH: u32 = 64;

/// Rows to swap with. Each row is as likely to come as any other.
pub struct Partners {
    row: u32,
    left: u32,
}

impl Partners {
    /// A shift moves one queen alone, so staying with her would leave her attacker there for good.
    pub fn new(n: u32, kind: MoveKind) -> Option<Self> {
        (n > LARGEST_SMALL && kind == MoveKind::Swap).then_some(Self { row: 0, left: 0 })
    }

    #[inline(always)]
    fn next(&mut self, n: u32, except: u32, dice: &mut Dice) -> u32 {
        (self.row, self.left) = (self.row + 1, self.left.wrapping_sub(1));
        if self.left >= STRETCH || self.row == n || self.row == except {
            (self.row, self.left) = (dice.other(n, except), STRETCH - 1);
        }
        self.row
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
        let row = match pick {
            Pick::Attacked => self.attacked_queen(cx),
            Pick::Any => cx.dice.below(self.n),
        };
        let target = match (&mut self.partners, pick) {
            (Some(partners), Pick::Attacked) => partners.next(self.n, row, &mut cx.dice),
            _ => cx.dice.other(self.n, self.idle_target(row)),
        };
        Move { row, target }
    }
}
