//! Marks somebody else's answer: finds its faults, in time and memory linear in its size.

use serde::Serialize;

use crate::formats::answers::{self, Answer, Form, Hints};
use crate::message::{Message, Result, message};
use crate::picture::scene::{Mark, Scene, View};
use crate::queens::{Colour, Square};
use crate::settings::table::{Slot, choice};
use crate::settings::{self, Pairs, Settings, Start, White};

/// The options, for the command line, JavaScript and links.
pub const NAMES: &[&str] = &["white", "board", "blocked", "form", "base"];

/// The most faults that are named.
const MOST_NAMED: usize = 20;

#[derive(Default)]
pub struct Rules {
    pub hints: Hints,
    /// Sorted.
    pub blocked: Vec<Square>,
    pub size: Option<u32>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub n: u32,
    pub form: Form,
    pub base: i32,
    /// All of that in a sentence.
    pub reading: Message,
    pub valid: bool,
    pub faults: Vec<Message>,
    pub fault_count: u64,
    /// The squares of the faults that are named: two for a pair, and otherwise the same one twice.
    #[serde(skip)]
    places: Vec<[Square; 2]>,
}

impl Verdict {
    fn has_room(&self) -> bool {
        self.faults.len() < MOST_NAMED
    }

    fn add(&mut self, place: Option<[Square; 2]>, fault: &dyn Fn() -> Message) {
        self.fault_count += 1;
        if self.has_room() {
            self.faults.push(fault());
            self.places.extend(place);
        }
    }

    fn add_at(&mut self, key: &'static str, square: Square) {
        self.add(Some([square; 2]), &|| {
            message!(key, row = square.row + 1, column = square.column + 1)
        });
    }
}

const READINGS: [&str; 4] = ["read.lines", "read.lab", "read.table", "read.picture"];

/// The texts of a colour's faults: black's, then white's.
const ABSENT: [&str; 2] = ["fault.no-black", "fault.no-white"];
const OFF_BOARD: [&str; 2] = ["fault.black-off", "fault.white-off"];
const EMPTY_ROW: [&str; 2] = ["fault.black-empty", "fault.white-empty"];
const ATTACK: [&str; 2] = ["fault.black-pair", "fault.white-pair"];
const BLOCKED: [&str; 2] = ["fault.black-blocked", "fault.white-blocked"];

impl Rules {
    pub fn new(pairs: &[(String, String)]) -> Result<Self> {
        settings::allow_only(pairs, NAMES)?;
        let (mut hints, mut others) = (Hints::default(), Pairs::new());
        for (name, text) in pairs {
            match name.as_str() {
                "form" => hints.form = Some(Form::ALL[choice(name, text, &Form::NAMES)?]),
                "base" => hints.base = Some(choice(name, text, &["0", "1"])? as i32),
                _ => others.push((name.clone(), text.clone())),
            }
        }
        let settings = Settings::read_values(&others)?;
        hints.one_colour = settings.white == White::None;
        Ok(Self { hints, blocked: settings.blocked.to_vec(), size: settings.board_size })
    }

    pub fn read(&self, text: &str) -> Result<Vec<Answer>> {
        answers::read(text, self.hints)
    }

    pub fn mark(&self, answer: &Answer) -> Verdict {
        let Answer { n, form, base, .. } = *answer;
        let reading = message!(READINGS[form as usize], n = n, base = i64::from(base));
        let mut verdict = Verdict {
            n,
            form,
            base,
            reading,
            valid: false,
            faults: Vec::new(),
            fault_count: 0,
            places: Vec::new(),
        };
        let misfit = self.size.filter(|&size| size != n);
        if let Some(size) = misfit {
            verdict.add(None, &|| message!("fault.size", n = n, size = size));
        }
        let squares = [0, 1].map(|colour| on_board(answer, colour));
        for (colour, written) in answer.colours.iter().enumerate() {
            let Some(written) = written else { continue };
            let mut rows = vec![false; n as usize];
            for &(row, column) in written {
                rows[row as usize] = true;
                if !(base..base + n as i32).contains(&column) {
                    let (first, last) = (i64::from(base), i64::from(base) + i64::from(n) - 1);
                    let fault = || {
                        message!(
                            OFF_BOARD[colour],
                            row = row + 1,
                            value = i64::from(column),
                            first = first,
                            last = last
                        )
                    };
                    verdict.add(None, &fault);
                }
            }
            for row in (0..n).filter(|&row| !rows[row as usize]) {
                verdict.add(None, &|| message!(EMPTY_ROW[colour], row = row + 1));
            }
            attacks(n, &squares[colour], ATTACK[colour], &mut verdict);
            for &square in squares[colour]
                .iter()
                .filter(|square| misfit.is_none() && self.blocked.binary_search(square).is_ok())
            {
                verdict.add_at(BLOCKED[colour], square);
            }
        }
        let mut white = squares[1].iter().peekable();
        for black in &squares[0] {
            while white.next_if(|&white| white < black).is_some() {}
            if white.peek() == Some(&black) {
                verdict.add_at("fault.shared", *black);
            }
        }
        for colour in
            (0..2).filter(|&colour| answer.colours[colour].is_none() && !self.hints.one_colour)
        {
            let key = if verdict.fault_count == 0 { "fault.one-colour" } else { ABSENT[colour] };
            verdict.add(None, &|| message!(key));
        }
        Verdict { valid: verdict.fault_count == 0, ..verdict }
    }

    /// The settings of a run that starts from an answer's black, if that has one queen a row.
    pub fn repair(&self, answer: &Answer) -> Option<Pairs> {
        let black = on_board(answer, 0);
        if !black.iter().map(|queen| queen.row).eq(0..answer.n) {
            return None;
        }
        let mut start = Start::Given(black.iter().map(|queen| queen.column).collect());
        let mut settings = vec![("start".into(), Slot::Start(&mut start).value().text()?)];
        let mut add = |name: &str, value: String, wanted: bool| {
            settings.extend(wanted.then(|| (name.into(), value)))
        };
        let mut used = vec![false; black.len()];
        let repeats =
            black.iter().any(|queen| std::mem::replace(&mut used[queen.column as usize], true));
        add("move", "shift".into(), repeats);
        add("white", "none".into(), self.hints.one_colour);
        let blocked = Slot::Squares(&mut self.blocked[..].into()).value().text()?;
        add(
            "blocked",
            blocked,
            !self.blocked.is_empty() && self.size.is_none_or(|n| n == answer.n),
        );
        Some(settings)
    }

    /// The answer's board, with the faults that its verdict names.
    pub fn scene(&self, answer: &Answer, verdict: &Verdict) -> Scene {
        let mut scene = Scene::new(answer.n, View::whole(answer.n));
        scene.mark(&mut self.blocked.iter().copied(), Mark::Blocked);
        for (index, colour) in [(1, Colour::White), (0, Colour::Black)] {
            on_board(answer, index).into_iter().for_each(|square| scene.add(square, colour, false));
        }
        for &[one, other] in &verdict.places {
            if one == other {
                scene.mark_shared(one);
            } else {
                scene.attacks.push([one, other]);
            }
        }
        scene
    }
}

/// A colour's queens that are on the board, in order.
fn on_board(answer: &Answer, colour: usize) -> Vec<Square> {
    let square =
        |&(row, column): &(u32, i32)| Square::new(row, column.wrapping_sub(answer.base) as u32);
    answer.colours[colour]
        .iter()
        .flatten()
        .map(square)
        .filter(|square| square.column < answer.n)
        .collect()
}

/// Counts the pairs from the queens on each line. Only a fault to be named looks for its other queen.
fn attacks(n: u32, queens: &[Square], key: &'static str, verdict: &mut Verdict) {
    let directions: [fn(u32, Square) -> u32; 4] = [
        |_, queen| queen.row,
        |_, queen| queen.column,
        |n, queen| n + queen.column - queen.row,
        |_, queen| queen.column + queen.row,
    ];
    let mut counts = Vec::new();
    for line in directions {
        counts.clear();
        counts.resize(2 * n as usize, 0u32);
        for (index, &queen) in queens.iter().enumerate() {
            let count = &mut counts[line(n, queen) as usize];
            let total = verdict.fault_count + u64::from(*count);
            if *count > 0 && verdict.has_room() {
                for &other in
                    queens[..index].iter().filter(|&&other| line(n, other) == line(n, queen))
                {
                    let (from, to) =
                        ([other.row + 1, other.column + 1], [queen.row + 1, queen.column + 1]);
                    let fault = || {
                        message!(
                            key,
                            row = from[0],
                            column = from[1],
                            row2 = to[0],
                            column2 = to[1]
                        )
                    };
                    verdict.add(Some([other, queen]), &fault);
                }
            }
            (verdict.fault_count, *count) = (total, *count + 1);
        }
    }
}
