//! How numbers lie on a board of some size. The readers may ask this, and never whether two queens
//! attack each other.

/// A whole number, and the byte of the tidy text at which it begins.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: i32,
    pub at: u32,
}

pub fn values(numbers: &[Number]) -> impl Iterator<Item = i32> + Clone {
    numbers.iter().map(|number| number.value)
}

/// The number of the first column or row: 0 if a 0 appears, and otherwise 1.
pub fn base(mut values: impl Iterator<Item = i32>) -> i32 {
    (!values.any(|value| value == 0)).into()
}

/// How many of the numbers are in the last `columns` columns of a board of size `n`.
pub fn in_last(columns: usize, n: usize, numbers: &[Number]) -> usize {
    let end = n as i32 + base(values(numbers));
    values(numbers).filter(|value| (end - columns as i32..end).contains(value)).count()
}

/// How many are too large for a board of size `n`, however it is counted.
pub fn beyond(n: usize, numbers: &[Number]) -> usize {
    values(numbers).filter(|&value| value > n as i32).count()
}

/// How many of one colour's columns are repeats, or off a board of as many rows.
pub fn misfits(list: &[Number]) -> usize {
    misfits_from(base(values(list)), list)
}

/// The same, where the first column has the number `first`.
pub fn misfits_from(first: i32, list: &[Number]) -> usize {
    let mut is_used = vec![false; list.len()];
    for value in values(list) {
        if let Some(is_used) = is_used.get_mut(value.wrapping_sub(first) as usize) {
            *is_used = true;
        }
    }
    is_used.iter().filter(|&&is_used| !is_used).count()
}

/// Whether they keep away from the far side of a board of size `n`, as those of smaller boards do.
pub fn fall_short(n: usize, numbers: &[Number]) -> bool {
    n >= 8 && in_last(4, n, numbers) < 2 * numbers.len() / n && beyond(2, numbers) > 1
}

/// Whether they are 0, 1, 2, … or 1, 2, 3, ….
pub fn count_up(values: impl Iterator<Item = i32> + Clone) -> bool {
    [0, 1].into_iter().any(|first| values.clone().zip(first..).all(|(value, next)| value == next))
}

/// Cuts them before each of the indices.
pub fn parts<'a>(numbers: &'a [Number], cuts: &[usize]) -> impl Iterator<Item = &'a [Number]> {
    let ends = cuts.iter().copied().chain([numbers.len()]);
    let starts = [0].into_iter().chain(cuts.iter().copied());
    starts.zip(ends).map(|(start, end)| &numbers[start..end])
}
