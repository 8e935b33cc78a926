//! Finds the boards of a text, and picks out those that are steps of its run.

use std::collections::BTreeMap;
use std::ops::Range;

use super::clues::Wording;
use super::line_too_long;
use crate::analysis::audit::{Change, jump_share};
use crate::formats::answers::boards::{self, LONGEST_LINE, Seen, Shape};
use crate::formats::answers::{spelled, tokens};
use crate::formats::vocabulary::{Role, Word};
use crate::problem::{Formulation, count_pairs};
use crate::text::{Message, Result, lines, message};

const ARROWS: [&str; 3] = ["->", "=>", "→"];

#[derive(Clone)]
struct Sighting {
    /// The bytes of its lines.
    place: Range<u32>,
    /// Where its columns are among all the values.
    values: Range<u32>,
    lead: Lead,
    style: Style,
    /// A list may count from 0 or from 1. Squares show which they do.
    is_list: bool,
    /// Whether its line has the form that we recommend.
    is_recommended: bool,
}

impl Sighting {
    /// It is the same for all boards that one `print` statement wrote.
    fn look(&self) -> (u32, Style) {
        (self.lead.hash, self.style)
    }

    fn is_drawn(&self) -> bool {
        self.style == Style::Drawing
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Style {
    /// A string of digits, such as `15863724`.
    Digits,
    #[default]
    Line,
    Drawing,
}

/// The words before a board on its line.
#[derive(Clone, Copy, Default)]
struct Lead {
    hash: u32,
    /// Whether they call it the best board, a candidate or the like.
    is_aside: bool,
    is_white: bool,
}

#[derive(Default)]
pub struct Sightings {
    pub n: usize,
    pub formulation: Formulation,
    /// Whether the run is in the form that we recommend.
    pub is_recommended: bool,
    all: Vec<Sighting>,
    values: Vec<i32>,
    /// How many sets of squares lack a queen in each row, or for the textbook in each column.
    misfits: usize,
    /// The first board that could not be read, and why.
    spoiled: Option<(usize, Message)>,
}

impl Sightings {
    /// `text` is the `printed` one, with its labelled numbers blanked.
    pub fn find(
        printed: &str,
        text: &str,
        given: Formulation,
        progress: &dyn Fn(f64),
    ) -> Result<Self> {
        let mut seen = Self::gather(printed, text, given, progress)?;
        if seen.all.iter().filter(|board| board.is_recommended).count() > 1 {
            return Ok(seen.keep_recommended());
        }
        if seen.misfits > 0 {
            let other = match given {
                Formulation::TwoColours => Formulation::Textbook,
                Formulation::Textbook => Formulation::TwoColours,
            };
            let other = Self::gather(printed, text, other, &|_| {})?;
            if other.misfits < seen.misfits {
                seen = other;
            }
        }
        // If a run is drawn, an unreadable drawing is an error. Without it, the run would seem to jump.
        let is_drawn = seen.all.iter().filter(|board| board.is_drawn()).count() + seen.misfits
            > seen.all.len() / 2;
        match seen.spoiled.take() {
            Some((at, cause)) if seen.all.is_empty() || (is_drawn && seen.misfits > 1) => {
                Err(cause.with("line", lines::number_at(text, at).into()))
            }
            _ if seen.all.is_empty() => Err(message!("error.no-run")),
            _ => Ok(seen.pick()),
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Range<u32>> {
        self.all.iter().map(|board| board.place.clone())
    }

    pub fn boards(&self) -> impl Iterator<Item = &[i32]> + Clone {
        self.all.iter().map(|board| self.columns(board))
    }

    /// The index of the first board that surely counts from 0.
    pub fn first_from_zero(&self) -> Option<usize> {
        self.all.iter().position(|board| !board.is_list || self.columns(board).contains(&0))
    }

    fn columns(&self, board: &Sighting) -> &[i32] {
        &self.values[board.values.start as usize..board.values.end as usize]
    }

    fn gather(
        printed: &str,
        text: &str,
        formulation: Formulation,
        progress: &dyn Fn(f64),
    ) -> Result<Self> {
        let mut seen = Self { formulation, ..Self::default() };
        let mut drawings = boards::drawn(text).peekable();
        let mut drawn_until = 0;
        // An empty line past the end brings in the drawings after the last list.
        let end = (text.len()..text.len() + 1, Vec::new());
        for (place, mut found) in boards::on_lines(text).chain([end]) {
            if place.len() > LONGEST_LINE {
                return Err(line_too_long(lines::number_at(text, place.start)));
            }
            progress(place.start as f64 / text.len() as f64);
            while let Some((drawing, squares)) =
                drawings.next_if(|(drawing, _)| drawing.start < place.end)
            {
                let has_step = lines_around(printed, &drawing).lines().any(is_recommended);
                if !has_step && !seen.are_lists(&text[drawing.clone()], squares.len()) {
                    drawn_until = drawing.end;
                    seen.add(drawing, Shape::Squares(squares), Lead::default(), Style::Drawing);
                }
            }
            if place.start >= drawn_until && !found.is_empty() {
                let line = &printed[place.clone()];
                let has_step = is_recommended(line);
                // Its board follows the word "board", unless an arrow leads on to a newer one.
                if has_step && !ARROWS.iter().any(|arrow| line.contains(arrow)) {
                    found.truncate(1);
                }
                let before = seen.all.len();
                seen.add_line(text, place, found);
                if let Some(board) = seen.all.get_mut(before) {
                    board.is_recommended = board.is_list && has_step;
                }
            }
        }
        Ok(seen)
    }

    /// Some lists such as 0 0 2 0 only look like a drawing. They do if the first is one step from the
    /// list before it, or if one has more symbols than a row needs, apart from its number.
    fn are_lists(&self, drawing: &str, n: usize) -> bool {
        let last = self.all.last().filter(|it| !it.is_drawn()).map(|it| self.columns(it));
        let goes_on = |first: &[i32]| {
            last.is_some_and(|last| {
                last.len() == first.len() && Change::between(last, first).is_step()
            })
        };
        let found = boards::on_lines(drawing).flat_map(|(_, found)| found);
        found.enumerate().any(|(index, seen)| {
            let Shape::Columns(list) = seen.shape else { return false };
            let without_number = &list[list.len().saturating_sub(n)..];
            has_three_values(without_number) || (index == 0 && goes_on(&list))
        })
    }

    /// Of several boards on a line, the last that is no aside counts, as in "[…] -> […]".
    fn add_line(&mut self, text: &str, place: Range<usize>, found: Vec<Seen>) {
        let mut from = place.start;
        let mut chosen = None;
        for Seen { shape, at, is_packed } in found {
            let lead = read_lead(&text[from..at]);
            from = at;
            let is_fit = !lead.is_aside && !matches!(shape, Shape::Spoiled(_));
            if is_fit || chosen.is_none() {
                chosen = Some((shape, lead, if is_packed { Style::Digits } else { Style::Line }));
            }
        }
        if let Some((shape, lead, style)) = chosen {
            self.add(place, shape, lead, style);
        }
    }

    fn add(&mut self, place: Range<usize>, shape: Shape, lead: Lead, style: Style) {
        let is_list = matches!(shape, Shape::Columns(_));
        let columns = match shape {
            Shape::Columns(columns) => Ok(columns),
            Shape::Squares(squares) => by_line(&squares, self.formulation).ok_or_else(|| {
                self.misfits += 1;
                message!("error.run-squares")
            }),
            Shape::Spoiled(cause) => Err(cause),
        };
        match columns {
            Ok(columns) => {
                let first = self.values.len() as u32;
                self.values.extend(columns);
                let place = place.start as u32..place.end as u32;
                let values = first..self.values.len() as u32;
                self.all.push(Sighting {
                    place,
                    values,
                    lead,
                    style,
                    is_list,
                    is_recommended: false,
                });
            }
            Err(cause) => {
                self.spoiled.get_or_insert((place.start, cause));
            }
        }
    }

    /// Keeps the lines in the form that we recommend. Of all else, only the first and the last board
    /// of the text and the solution that ends a try belong to the run, if they follow on such a line.
    fn keep_recommended(mut self) -> Self {
        let mut all = std::mem::take(&mut self.all);
        let sizes = all.iter().filter(|it| it.is_recommended).map(|it| it.values.len() as u32);
        let size = commonest(sizes);
        all.retain(|board| board.values.len() as u32 == size);
        // A drawing counts from 0, and the lists may not.
        let has_zero = |board: &Sighting| board.is_recommended && self.columns(board).contains(&0);
        if !all.iter().any(has_zero) {
            for board in all.iter_mut().filter(|board| !board.is_list) {
                let values = board.values.start as usize..board.values.end as usize;
                self.values[values].iter_mut().for_each(|it| *it = it.saturating_add(1));
                board.is_list = true;
            }
        }
        let change = |one: &Sighting, other: &Sighting| {
            Change::between(self.columns(one), self.columns(other))
        };
        let steps: Vec<_> = (0..all.len()).filter(|&index| all[index].is_recommended).collect();
        let is_start =
            |first: &&Sighting| !first.lead.is_aside && change(first, &all[steps[0]]).is_move();
        let mut kept: Vec<_> = all.first().filter(is_start).into_iter().collect();
        for (place, &index) in steps.iter().enumerate() {
            let step = &all[index];
            kept.push(step);
            let next = steps.get(place + 1).copied();
            if next.is_none_or(|next| change(step, &all[next]) == Change::Jump) {
                let is_result = |board: &&Sighting| {
                    change(step, board).is_move() && is_solution(self.columns(board))
                };
                kept.extend(all[index + 1..next.unwrap_or(all.len())].iter().find(is_result));
            }
        }
        let latest = kept[kept.len() - 1];
        let is_end = |last: &&Sighting| {
            let is_later = last.place.start > latest.place.start;
            let is_unsolved = !is_solution(self.columns(latest));
            is_later
                && is_unsolved
                && !last.is_drawn()
                && !last.lead.is_aside
                && change(latest, last).is_step()
        };
        kept.extend(all.last().filter(is_end));
        let all = kept.into_iter().cloned().collect();
        Self { n: size as usize, all, is_recommended: true, ..self }
    }

    /// Keeps the boards of the usual size and form.
    fn pick(mut self) -> Self {
        let mut all = std::mem::take(&mut self.all);
        // White's cost may count the squares that it shares with black, which an audit would call wrong.
        if all.iter().take(2).all(|board| !board.lead.is_white) {
            all.retain(|board| !board.lead.is_white);
        }
        let size = commonest(all.iter().map(|board| board.values.len() as u32));
        all.retain(|board| board.values.len() as u32 == size);
        let is_drawn = 2 * all.iter().filter(|board| board.is_drawn()).count() > all.len();
        let last =
            all.iter().rfind(|board| board.is_drawn() == is_drawn).map_or(0, |it| it.place.start);
        all.retain(|board| board.is_drawn() == is_drawn || board.place.start > last);

        // "Best neighbour" may be the move that is made. It is, if the run has jumps without it.
        let jumps = |with_asides: bool| {
            let boards = all.iter().filter(|it| with_asides || !it.lead.is_aside);
            jump_share(boards.map(|it| self.columns(it)))
        };
        if jumps(false) <= jumps(true) && all.iter().any(|board| !board.lead.is_aside) {
            all.retain(|board| !board.lead.is_aside);
        }

        let look = commonest(all.iter().map(Sighting::look));
        // A list with numbers off the board stays if it is printed like the steps, so that it is reported.
        // Any other such list belongs to a log.
        let is_on_board = |board: &Sighting| {
            self.columns(board).iter().all(|column| (0..=size as i32).contains(column))
        };
        all.retain(|board| board.look() == look || is_on_board(board));
        self.drop_stray_digits(&mut all, look);

        // A result that is printed at the end belongs to the run only if it follows from it.
        let usual = all.iter().rposition(|board| board.look() == look).unwrap_or(0);
        let ending = all.split_off(usual + 1);
        let is_short = ending.len() <= 2 && all.len() > 2;
        for board in ending {
            let before = self.columns(&all[all.len() - 1]);
            if !is_short || Change::between(before, self.columns(&board)) != Change::Jump {
                all.push(board);
            }
        }
        Self { n: size as usize, all, ..self }
    }

    /// A string of digits may be a student's number or a date. If it is not printed like the steps,
    /// it is a board only where it is one step from the board before or after it.
    fn drop_stray_digits(&self, all: &mut Vec<Sighting>, usual: (u32, Style)) {
        let is_step = |pair: &[Sighting]| {
            Change::between(self.columns(&pair[0]), self.columns(&pair[1])).is_step()
        };
        let belongs = |(index, board): (usize, &Sighting)| {
            let around = &all[index.saturating_sub(1)..all.len().min(index + 2)];
            board.style != Style::Digits || board.look() == usual || around.windows(2).any(is_step)
        };
        let mut kept = all.iter().enumerate().map(belongs).collect::<Vec<_>>().into_iter();
        all.retain(|_| kept.next() == Some(true));
    }
}

/// Whether a line begins `step … cost … board`, with or without a `T` before the board.
fn is_recommended(line: &str) -> bool {
    let words = tokens(line, 0).take(16).filter_map(|(token, _)| token.word());
    let mut labels = words.filter(|&word| word != "T");
    ["step", "cost", "board"].iter().all(|&label| labels.next() == Some(label))
}

/// A part of a text, from the start of its first line if that is near.
fn lines_around<'a>(text: &'a str, part: &Range<usize>) -> &'a str {
    let before = text[..part.start].char_indices().rev().take(100);
    let start = before.take_while(|&(_, mark)| mark != '\n').last();
    &text[start.map_or(part.start, |(at, _)| at)..part.end]
}

fn is_solution(list: &[i32]) -> bool {
    let first = i32::from(!list.contains(&0));
    let columns: Vec<_> = list.iter().map(|column| column.wrapping_sub(first) as u32).collect();
    columns.iter().all(|&column| (column as usize) < list.len()) && count_pairs(&columns) == 0
}

fn has_three_values(list: &[i32]) -> bool {
    let other = list.iter().find(|&value| *value != list[0]);
    list.iter().any(|value| *value != list[0] && Some(value) != other)
}

fn read_lead(lead: &str) -> Lead {
    let mut wording = Wording::default();
    let mut since_aside = usize::MAX;
    let mut is_white = false;
    for word in spelled(lead) {
        wording = wording.add(word);
        since_aside = if Role::Aside.fits(word) || Role::Cost.fits(word) {
            0
        } else {
            since_aside.saturating_add(1)
        };
        is_white |= word.len() > 1 && Word::new(word) == Word::White;
    }
    Lead { hash: wording.hash, is_aside: since_aside < 3, is_white }
}

/// The list that some squares make, counted from 0, if each row has one queen.
fn by_line(squares: &[(i32, i32)], formulation: Formulation) -> Option<Vec<i32>> {
    let turned = |&(row, column): &(i32, i32)| {
        if formulation == Formulation::Textbook { (column, row) } else { (row, column) }
    };
    let first = squares.iter().map(|square| turned(square).0).min()?;
    let mut columns = vec![None; squares.len()];
    for (row, column) in squares.iter().map(turned) {
        *columns.get_mut(row.abs_diff(first) as usize)? = Some(column.saturating_sub(first));
    }
    columns.into_iter().collect()
}

fn commonest<T: Ord + Default>(values: impl Iterator<Item = T>) -> T {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value).unwrap_or_default()
}
