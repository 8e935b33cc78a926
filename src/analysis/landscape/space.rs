//! Numbers all the boards of one colour: the permutations for swaps, and all N^N for shifts.

use crate::board::MoveKind;

#[derive(Clone, Copy)]
pub struct Space {
    n: usize,
    moves: MoveKind,
    boards: usize,
}

/// A board of at most eight rows.
#[derive(Clone, Copy)]
pub struct SmallBoard {
    n: usize,
    pub index: usize,
    columns: [u32; 8],
}

impl SmallBoard {
    pub fn columns(&self) -> &[u32] {
        &self.columns[..self.n]
    }
}

impl Space {
    pub fn new(n: u32, moves: MoveKind) -> Self {
        let space = Self { n: n as usize, moves, boards: 0 };
        Self { boards: (0..space.n).map(|row| space.choices(row)).product(), ..space }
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
        self.boards
    }

    /// Swaps never reach a board that repeats a column.
    pub fn has(self, columns: &[u32]) -> bool {
        self.moves == MoveKind::Shift || (0..self.n as u32).all(|column| columns.contains(&column))
    }

    /// A board's number has a digit for each row: which of its choices that row has taken.
    pub fn index(self, columns: &[u32]) -> usize {
        if self.moves == MoveKind::Shift {
            return columns[..self.n].iter().fold(0, |index, &it| index * self.n + it as usize);
        }
        (0..self.n).fold(0, |index, row| {
            let taken = &columns[..row];
            let digit =
                columns[row] as usize - taken.iter().filter(|&&above| above < columns[row]).count();
            index * self.choices(row) + digit
        })
    }

    pub fn board(self, index: usize) -> SmallBoard {
        let mut rest = index;
        let mut columns = [0; 8];
        for row in (0..self.n).rev() {
            let above = rest / self.choices(row);
            let digit = (rest - above * self.choices(row)) as u32;
            rest = above;
            columns[row] = digit;
            if self.moves == MoveKind::Swap {
                columns[row + 1..self.n]
                    .iter_mut()
                    .for_each(|below| *below += u32::from(*below >= digit));
            }
        }
        SmallBoard { n: self.n, index, columns }
    }

    /// Lists them in `list`, which has room for all.
    pub fn neighbours(self, board: SmallBoard, list: &mut [usize]) -> &[usize] {
        let SmallBoard { n, index, columns } = board;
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

    /// The numbers of a board, and then of its mirror images and turns. A quarter turn would put two
    /// of its queens in one row if they share a column, so it counts only among permutations.
    pub fn images(self, board: SmallBoard) -> impl Iterator<Item = usize> {
        let turned = (self.moves == MoveKind::Swap).then(|| {
            let mut columns = [0; 8];
            (0..).zip(board.columns()).for_each(|(row, &column)| columns[column as usize] = row);
            self.flips(self.index(&columns), columns)
        });
        self.flips(board.index, board.columns).into_iter().chain(turned.into_iter().flatten())
    }

    /// A board as it is and upside down, each with its mirror image, whose number counts from the other end.
    fn flips(self, index: usize, mut columns: [u32; 8]) -> [usize; 4] {
        columns[..self.n].reverse();
        let upside_down = self.index(&columns);
        [index, self.boards - 1 - index, upside_down, self.boards - 1 - upside_down]
    }

    pub fn first_image(self, index: usize) -> usize {
        self.images(self.board(index)).fold(index, usize::min)
    }
}
