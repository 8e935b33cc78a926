//! The value of one setting, and its text.

use std::fmt::{self, Display};
use std::rc::Rc;

use crate::problem::Square;
use crate::run::HeldHeat;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Whole(u64),
    Real(f64),
    Unlimited,
    Name(&'static str),
    Columns(Rc<[u32]>),
    Squares(Rc<[Square]>),
    Board { n: u32, blocked: Rc<[Square]> },
    Heat(HeldHeat),
}

/// In a form that `Setting::read` takes, and that is safe in a link, a name and a spreadsheet.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match self {
            Self::Whole(number) => write!(out, "{number}"),
            Self::Real(number) if *number > 0.0 && *number < 1e-6 => write!(out, "{number:e}"),
            Self::Real(number) => write!(out, "{number}"),
            Self::Unlimited => write!(out, "unlimited"),
            Self::Name(name) => write!(out, "{name}"),
            Self::Columns(columns) => (columns.iter().enumerate())
                .try_for_each(|(index, column)| write!(out, "{}{}", comma(index), column + 1)),
            Self::Heat(heat) => heat.0.iter().enumerate().try_for_each(|(index, hold)| {
                write!(out, "{}{}:{}", comma(index), hold.step, Self::Real(hold.temperature))
            }),
            Self::Squares(squares) | Self::Board { blocked: squares, .. } => {
                squares.iter().enumerate().try_for_each(|(index, square)| {
                    write!(out, "{}{}:{}", comma(index), square.row + 1, square.column + 1)
                })
            }
        }
    }
}
