//! Numbers all the boards of one colour: the permutations for swaps, and all N^N for shifts.

use crate::board::MoveKind;

#[derive(Clone, Copy)]
pub struct Space {
    n: usize,
    moves: MoveKind,
}

/// A board of at most eight rows.
#[derive(Clone, Copy)]
pub struct SmallBoard {
    n: usize,
    columns: [u32; 8],
}

impl SmallBoard {
    pub fn columns(&self) -> &[u32] {
        &self.columns[..self.n]
    }
}

impl Space {
    pub fn new(n: u32, moves: MoveKind) -> Self {
        Self { n: n as usize, moves }
    }

    pub fn n(self) -> usize {
        self.n
    }

    pub fn moves(self) -> MoveKind {
        self.moves
    }

    /// How many columns a row can choose from, after those above it.
    fn choices(self, row: usize) -> usize {
        if self.moves == MoveKind::Swap { self.n - row } else { self.n }
    }

    pub fn boards(self) -> usize {
        (0..self.n).map(|row| self.choices(row)).product()
    }

    /// Swaps never reach a board that repeats a column.
    pub fn has(self, columns: &[u32]) -> bool {
        self.moves == MoveKind::Shift || (0..self.n as u32).all(|column| columns.contains(&column))
    }

    /// A board's number has a digit for each row: which of its choices that row has taken.
    pub fn index(self, columns: &[u32]) -> usize {
        (0..self.n).fold(0, |index, row| {
            let taken = if self.moves == MoveKind::Swap { &columns[..row] } else { &[] };
            let digit =
                columns[row] as usize - taken.iter().filter(|&&above| above < columns[row]).count();
            index * self.choices(row) + digit
        })
    }

    pub fn board(self, mut index: usize) -> SmallBoard {
        let mut columns = [0; 8];
        for row in (0..self.n).rev() {
            let digit = (index % self.choices(row)) as u32;
            index /= self.choices(row);
            columns[row] = digit;
            if self.moves == MoveKind::Swap {
                columns[row + 1..self.n]
                    .iter_mut()
                    .for_each(|below| *below += u32::from(*below >= digit));
            }
        }
        SmallBoard { n: self.n, columns }
    }

    /// Lists them in `list`, which has room for all.
    pub fn neighbours(self, board: SmallBoard, list: &mut [usize]) -> &[usize] {
        let SmallBoard { n, columns } = board;
        let index = self.index(&columns);
        let mut count = 0;
        let mut add = |neighbour| {
            list[count] = neighbour;
            count += 1;
        };
        let mut weight = 1;
        for row in (0..n).rev() {
            match self.moves {
                MoveKind::Swap => (row + 1..n).for_each(|other| {
                    let mut swapped = columns;
                    swapped.swap(row, other);
                    add(self.index(&swapped));
                }),
                MoveKind::Shift => {
                    let own = columns[row] as usize;
                    let others = (0..n - 1).map(|column| column + usize::from(column >= own));
                    others.for_each(|column| add(index - own * weight + column * weight));
                }
            }
            weight *= n;
        }
        &list[..count]
    }

    /// The numbers of a board's mirror images and turns, and its own. A quarter turn would put two of
    /// its queens in one row if they share a column, so it counts only among permutations.
    pub fn images(self, board: SmallBoard) -> impl Iterator<Item = usize> {
        let last = self.n as u32 - 1;
        let image = move |how: u32| {
            let mut columns = [0; 8];
            for (row, &column) in (0..).zip(board.columns()) {
                let (row, column) = if how & 4 == 0 { (row, column) } else { (column, row) };
                let row = if how & 2 == 0 { row } else { last - row };
                columns[row as usize] = if how & 1 == 0 { column } else { last - column };
            }
            self.index(&columns)
        };
        (0..if self.moves == MoveKind::Swap { 8 } else { 4 }).map(image)
    }

    pub fn first_image(self, index: usize) -> usize {
        self.images(self.board(index)).fold(index, usize::min)
    }
}
