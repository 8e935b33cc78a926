//! Reads a board: an optional N, then rows of 1 (free) and 0 (blocked).

use crate::problem::Square;
use crate::text::number::{narrow, real};
use crate::text::{Result, lines, message};

const LARGEST: usize = 1000;
/// In bytes. The page reads a board between two frames, so this is less than for answers.
const LONGEST: usize = 4_000_000;

#[derive(Debug, PartialEq)]
pub struct BlockedBoard {
    pub n: u32,
    /// Sorted.
    pub blocked: Vec<Square>,
}

struct Row {
    line: u32,
    /// Its digits, without the separators.
    cells: String,
    /// Whether the digits stood together, as N does.
    packed: bool,
    has_letters: bool,
}

impl Row {
    fn new(line: u32, text: &str) -> Self {
        let text: String = text.chars().map(narrow).collect();
        let parts = text.split(|mark: char| !(mark.is_alphanumeric() || ".-+".contains(mark)));
        let parts: Vec<_> = parts
            // NumPy and spreadsheets may write a 1 as `1.0` or `1.000e+00`.
            .map(|part| match part.contains(['.', 'e', 'E']).then(|| real(part)).flatten() {
                Some(0.0) => "0",
                Some(1.0) => "1",
                _ => part.strip_suffix(".0").unwrap_or(part),
            })
            .filter(|part| part.chars().any(char::is_alphanumeric))
            .collect();
        let cells = parts.concat();
        let has_letters = cells.chars().any(char::is_alphabetic);
        Self { line, cells, packed: parts.len() == 1, has_letters }
    }

    /// A title or a note, and not a row with a slip in it.
    fn is_prose(&self) -> bool {
        self.has_letters && !self.cells.starts_with(['0', '1'])
    }
}

pub fn read(text: &str) -> Result<BlockedBoard> {
    if text.len() > LONGEST {
        return Err(message!("error.too-long", megabytes = LONGEST / 1_000_000));
    }
    let rows = lines::numbered(text)?
        .filter(|(_, text)| {
            text.chars().any(char::is_alphanumeric) && !text.trim_start().starts_with('#')
        })
        .map(|(line, text)| Row::new(line, text))
        .take(2 * LARGEST)
        .skip_while(|row| row.has_letters);
    let mut rows: Vec<Row> = rows.collect();
    while rows.pop_if(|row| row.is_prose()).is_some() {}

    let first = rows.first().ok_or_else(|| message!("error.no-board"))?;
    // "10" or "11" may be N or a packed row. A row is as long as the board is high.
    let is_row = first.cells.len() == rows.len() && first.cells.chars().all(|cell| cell < '2');
    let may_be_size = first.packed && !is_row && !first.cells.starts_with('0');
    let fits = |&n: &usize| first.cells.len() < 4 || n == rows.len() - 1;
    let stated = first.cells.parse().ok().filter(|n| may_be_size && fits(n));
    let (n, rows) = match stated {
        Some(n) => (n, &rows[1..]),
        None => (first.cells.len(), &rows[..]),
    };
    if n > LARGEST {
        return Err(message!("error.board-large", max = LARGEST));
    }

    let mut blocked = Vec::new();
    for (row, Row { line, cells, .. }) in (0..).zip(rows) {
        if let Some(odd) = cells.matches(|cell| cell != '0' && cell != '1').next() {
            return Err(message!("error.board-cell", line = *line, text = odd));
        }
        if cells.len() != n {
            return Err(message!("error.board-row", line = *line, count = cells.len(), n = n));
        }
        let zeroes = (0..).zip(cells.bytes()).filter(|&(_, cell)| cell == b'0');
        blocked.extend(zeroes.map(|(column, _)| Square::new(row, column)));
    }
    if rows.len() != n {
        return Err(message!("error.board-rows", count = rows.len(), n = n));
    }
    Ok(BlockedBoard { n: n as u32, blocked })
}
