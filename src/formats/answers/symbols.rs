//! Which symbols of a drawn board are its queens.

use std::collections::BTreeMap;

use crate::problem::Colour::{self, Black, White};

/// Beside a symbol that is known as a queen, these are squares.
const EMPTY: &str = ".·_-*#xX0□■⬜⬛◻◼░▒▓。+";

pub type Row<'a> = Vec<&'a str>;

/// The colours of a symbol that is known as a queen. `Q` has none, and `BW` has both.
pub fn queen(symbol: &str) -> Option<&'static [Colour]> {
    Some(match symbol {
        "B" | "b" | "♛" | "黑" | "●" => &[Black],
        "W" | "w" | "♕" | "白" | "○" => &[White],
        "BW" | "bw" | "WB" | "wb" => &[Black, White],
        "Q" | "q" => &[],
        _ => return None,
    })
}

pub fn is_known(symbol: &str) -> bool {
    EMPTY.contains(symbol) || queen(symbol).is_some()
}

pub struct Queens<'a> {
    /// The shorter first, so that 1 comes before −1.
    pub kinds: Vec<&'a str>,
    /// How many squares have one of the kinds.
    pub total: usize,
    /// The symbol of a square that holds both kinds.
    pub shared: Option<&'a str>,
}

type Counts<'a> = BTreeMap<&'a str, usize>;

impl<'a> Queens<'a> {
    pub fn of(board: &[Row<'a>]) -> Self {
        let mut counts = Counts::new();
        board.iter().flatten().for_each(|symbol| *counts.entry(symbol).or_insert(0) += 1);
        let without = |shared: Option<&'a str>| {
            let mut rare = counts.clone();
            rare.retain(|&symbol, _| Some(symbol) != shared);
            keep_rare(&mut rare, board.len());
            let mut kinds: Vec<_> = rare.keys().copied().collect();
            kinds.sort_by_key(|kind| kind.len());
            Self { kinds, total: rare.values().sum(), shared }
        };
        // A board has at most two kinds of square, blocked squares, two colours and shared squares.
        let symbols = counts.keys().filter(|symbol| counts.len() <= 6 && queen(symbol).is_none());
        let mut guesses = symbols.map(|&symbol| without(Some(symbol)));
        guesses.find(|guess| guess.shares_on(board)).unwrap_or_else(|| without(None))
    }

    /// Whether the shared symbol stands only in rows that lack both colours, and once in each.
    fn shares_on(&self, board: &[Row]) -> bool {
        let (Some(shared), [one, other]) = (self.shared, &self.kinds[..]) else { return false };
        let fits = |row: &Row| match row.iter().filter(|&&symbol| symbol == shared).count() {
            0 => true,
            count => count == 1 && !row.contains(one) && !row.contains(other),
        };
        board.iter().all(fits) && board.iter().any(|row| row.contains(one) && row.contains(other))
    }
}

/// Leaves out the symbols of the squares, on a board of size `n`.
fn keep_rare(counts: &mut Counts, n: usize) {
    // On a board of 0 (blocked) and 1 (free), either may be as rare as the queens, which are 2 and 3.
    let is_colour = |symbol| counts.get(symbol).is_some_and(|count| count.abs_diff(n) <= 1);
    if counts.keys().eq(&["0", "1", "2", "3"]) && is_colour("2") && is_colour("3") {
        return counts.retain(|&symbol, _| symbol > "1");
    }
    // On a small chequered board, a colour is as common as a kind of square.
    let may_be_square =
        |&(symbol, &count): &(&&str, &usize)| queen(symbol).is_none() || count >= 2 * n;
    let commonest = counts.iter().filter(may_be_square).max_by_key(|&(_, count)| count);
    let commonest = commonest.map(|(&symbol, _)| symbol);
    counts.retain(|&symbol, count| {
        Some(symbol) != commonest && (*count <= 2 * n || queen(symbol).is_some())
    });
    if counts.len() > 2 || counts.keys().any(|symbol| queen(symbol).is_some()) {
        counts.retain(|symbol, _| !EMPTY.contains(symbol));
    }
}
