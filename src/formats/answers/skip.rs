//! Which ends of a list, or of a run in the lab form, are left out.

use super::numbers::Number;

/// The numbers at the ends of a run that are no columns, such as N first, and the time last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skip {
    None,
    First,
    Last,
    Both,
}

impl Skip {
    pub const ALL: [Self; 4] = [Self::None, Self::First, Self::Last, Self::Both];

    /// The value of the option `skip`.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::First => "first",
            Self::Last => "last",
            Self::Both => "both",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skip| skip.name() == name)
    }

    pub(super) fn first(self) -> bool {
        matches!(self, Self::First | Self::Both)
    }

    pub(super) fn last(self) -> bool {
        matches!(self, Self::Last | Self::Both)
    }

    pub(super) fn includes(self, end: Self) -> bool {
        self == end || self == Self::Both
    }

    pub(super) fn columns(self, run: &[Number]) -> &[Number] {
        &run[self.first().into()..run.len() - usize::from(self.last())]
    }
}
