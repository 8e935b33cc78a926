//! What a run's text says beside its boards: labelled numbers, restarts, and how it ends.

use std::ops::Range;

use crate::analysis::audit::Rounded;
use crate::formats::answers::{Token, tokens};
use crate::formats::vocabulary::Role;
use crate::text::number;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Step,
    Cost,
    Temperature,
    /// The number of the try.
    Try,
}

#[derive(Clone, Copy)]
pub enum Said {
    Number(Label, Rounded),
    Restart,
    RanOut,
    Solved,
}

pub struct Clue {
    pub said: Said,
    pub at: u32,
    pub wording: Wording,
}

/// The words of a line. They are the same for all lines that one `print` statement wrote.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wording {
    count: u32,
    pub hash: u32,
}

impl Wording {
    pub fn add(self, word: &str) -> Self {
        let mix = |hash: u32, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
        Self { count: self.count + 1, hash: word.bytes().fold(self.hash, mix) }
    }
}

const CLAIMS: [&[&str]; 4] =
    [&["solution", "found"], &["found", "solution"], &["found", "a", "solution"], &["找到解"]];

type Tokens<'a> = [(Token<'a>, Range<usize>)];

/// The clues in order, and the text with each labelled number blanked, so that it joins no list.
pub fn find(text: &str, progress: &dyn Fn(f64)) -> (Vec<Clue>, String) {
    let mut clues = Vec::new();
    let mut blanked = text.as_bytes().to_vec();
    let mut line = Vec::new();
    let end = [(Token::LineEnd, text.len()..text.len())];
    for (token, place) in tokens(text, 0).chain(end) {
        if token == Token::LineEnd {
            progress(place.end as f64 / text.len() as f64);
            read_line(text, &line, &mut clues, &mut blanked);
            line.clear();
        } else if !is_deep_in_list(token, &line) {
            line.push((token, place));
        }
    }
    blank_counters(&mut blanked);
    (clues, String::from_utf8(blanked).expect("whole characters were blanked"))
}

/// Of a list, only the first few numbers can matter here.
fn is_deep_in_list(token: Token, line: &Tokens) -> bool {
    let is_whole = |token: Token| matches!(token, Token::Whole(_));
    let last = line.last_chunk::<4>();
    is_whole(token) && last.is_some_and(|last| last.iter().all(|&(token, _)| is_whole(token)))
}

/// A lone number such as 101 looks like the row of a drawing. The longer row of empty squares below
/// it would then be taken for a rule.
fn blank_counters(text: &mut [u8]) {
    let lines = text.split_mut(|byte| b"\r\n".contains(byte));
    let mut lines = lines.filter(|line| !line.trim_ascii().is_empty()).peekable();
    while let Some(line) = lines.next() {
        let Some(below) = lines.peek() else { return };
        let squares = || below.iter().filter(|byte| !b" \t,[]|".contains(byte));
        if !squares().all(|byte| b"0.".contains(byte)) {
            continue;
        }
        let mut numbers = line.split_mut(|byte| !byte.is_ascii_digit()).filter(|it| !it.is_empty());
        if let (Some(number), None) = (numbers.next(), numbers.next())
            && (2..squares().count()).contains(&number.len())
        {
            number.fill(b' ');
        }
    }
}

fn word<'a>(line: &Tokens<'a>, index: usize) -> &'a str {
    line.get(index).and_then(|(token, _)| token.word()).unwrap_or_default()
}

fn words<'a>(line: &Tokens<'a>) -> impl Iterator<Item = &'a str> {
    line.iter().filter_map(|(token, _)| token.word())
}

fn read_line(text: &str, line: &Tokens, clues: &mut Vec<Clue>, blanked: &mut [u8]) {
    let says = |role: Role| words(line).any(|word| role.fits(word));
    let names_cost = words(line).any(|word| Role::Cost.fits(word) && !Role::Vague.fits(word));
    let wording = words(line).fold(Wording::default(), Wording::add);
    let first = clues.len();
    let mut taken = 0;
    for (index, (token, place)) in line.iter().enumerate() {
        let &Token::Word(name) = token else { continue };
        let at = place.start as u32;
        let Some(label) = label(name).filter(|_| place.start >= taken) else { continue };
        let Some((number, place)) = value(text, line, index, label, taken) else {
            if label == Label::Try {
                clues.push(Clue { said: Said::Restart, at, wording });
            }
            continue;
        };
        let before = index.checked_sub(1).filter(|&before| Role::Aside.fits(word(line, before)));
        let is_aside = label != Label::Try
            && (before.is_some()
                || Role::Aside.fits(name)
                || (Role::Vague.fits(name) && names_cost));
        let start = before.map_or(place.start, |before| line[before].1.start.min(place.start));
        blanked[start..place.end].fill(b' ');
        // The bracket ends a list that stands before the label.
        blanked[start] = b']';
        taken = place.end;
        if !is_aside {
            clues.push(Clue { said: Said::Number(label, number), at, wording });
        }
    }
    // Beside a temperature, a `t` that comes first is the step, as in the textbook.
    let is_heat = |clue: &&mut Clue| matches!(clue.said, Said::Number(Label::Temperature, _));
    if let [Clue { said: Said::Number(label, _), at, .. }, _, ..] =
        &mut clues[first..].iter_mut().filter(is_heat).collect::<Vec<_>>()[..]
        && text[*at as usize..].starts_with('t')
    {
        *label = Label::Step;
    }
    let at_end = |said| Clue { said, at: line[line.len() - 1].1.start as u32, wording };
    if says(Role::Limit) || (says(Role::Bound) && says(Role::Step) && !says(Role::Local)) {
        clues.push(at_end(Said::RanOut));
    }
    if claims_solution(line) {
        clues.push(at_end(Said::Solved));
    }
}

/// Whether a line has just the words of a claim. Any other word may deny it, as
/// in "No solution found" and "Best solution found".
fn claims_solution(line: &Tokens) -> bool {
    let is_said = |claim: &[&str]| {
        words(line).count() == claim.len()
            && words(line).zip(claim).all(|(word, its)| word.eq_ignore_ascii_case(its))
    };
    CLAIMS.into_iter().any(is_said)
}

fn label(word: &str) -> Option<Label> {
    let roles = [
        (Role::Restart, Label::Try),
        (Role::Temperature, Label::Temperature),
        (Role::Cost, Label::Cost),
        (Role::Step, Label::Step),
    ];
    let named = roles.iter().find(|(role, _)| role.fits(word)).map(|&(_, label)| label);
    word.ends_with('第').then_some(Label::Step).or(named)
}

/// The number of the label at `index`, and the bytes of both. Those up to `taken` are another label's.
fn value(
    text: &str,
    line: &Tokens,
    index: usize,
    label: Label,
    taken: usize,
) -> Option<(Rounded, Range<usize>)> {
    let is_number =
        |index: usize| matches!(line.get(index), Some((Token::Whole(_) | Token::Fraction, _)));
    let own = &line[index].1;
    let mut next = index + 1;
    // As in "h(n) = 5" and "conflicts count: 5".
    while let Some((token, _)) = line.get(next).filter(|_| next < index + 6) {
        next += match token {
            Token::Open('(') if Role::Link.fits(word(line, next + 1)) => 3,
            Token::Colon => 1,
            Token::Word(word) if Role::Link.fits(word) => 1,
            _ => break,
        };
    }
    if is_number(next) {
        // "第3步" is a step, and "第3行" a row.
        if word(line, index).ends_with('第')
            && !word(line, next + 1).starts_with(['步', '次', '轮'])
        {
            return None;
        }
        let (number, mut end) = rounded(text, line[next].1.clone())?;
        // As in "step 3/100" and "cost 5 -> 3".
        let link = line.get(next + 1).map(|(_, after)| text.get(end..after.start).map(str::trim));
        if is_number(next + 1) && matches!(link, Some(Some("/" | "->" | "→"))) {
            end = line[next + 1].1.end;
        }
        return Some((number, own.start..end));
    }
    // As in "5 conflicts".
    let before =
        index.checked_sub(1).filter(|&before| label == Label::Cost && is_number(before))?;
    let is_alone = before == 0 || !is_number(before - 1) || line[before - 1].1.end <= taken;
    let place = Some(line[before].1.clone()).filter(|place| is_alone && place.start >= taken)?;
    Some((rounded(text, place.clone())?.0, place.start..own.end))
}

/// The number that begins with the token at a place, and where it ends. It may have commas in it.
fn rounded(text: &str, place: Range<usize>) -> Option<(Rounded, usize)> {
    let is_part = |byte: &u8| byte.is_ascii_digit() || *byte == b',';
    let more = text[place.end..].bytes().take(20).take_while(is_part).count();
    let long = text[place.start..place.end + more].trim_end_matches(',');
    let grouped = Some(long).filter(|long| long.contains(',')).and_then(number::real);
    let written = if grouped.is_some() { long } else { &text[place.clone()] };
    let value: f64 = grouped.or_else(|| written.parse().ok())?;
    let (digits, exponent) = written.split_once(['e', 'E']).unwrap_or((written, "0"));
    let decimals = digits
        .rsplit_once(['.', ','])
        .filter(|(_, rest)| value.fract() != 0.0 || rest.len() != 3 || grouped.is_none());
    let unit = exponent.parse::<f64>().ok()? - decimals.map_or(0, |(_, rest)| rest.len()) as f64;
    let error = (libm::pow(10.0, unit) / 2.0) as f32;
    Some((Rounded { value: value as f32, error }, place.start + written.len()))
}
