//! A verdict's sentences.

use serde::Serialize;
use tsify::Tsify;

use crate::analysis::marking::{Answer, Fault, Form, Verdict};
use crate::formats::answers::Found;
use crate::problem::{Colour, Square};
use crate::text::{Message, message};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub n: u32,
    pub form: Form,
    #[tsify(type = "0 | 1")]
    pub base: i32,
    /// The size, the form and the base in a sentence.
    pub reading: Message,
    /// What else was assumed in reading it.
    pub remarks: Vec<Message>,
    pub valid: bool,
    /// The first few.
    pub faults: Vec<NamedFault>,
    pub fault_count: u64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct NamedFault {
    pub fact: Fault,
    pub sentence: Message,
}

/// A reminder of `white=none`, for a text that may hold one colour: nothing names its colours, and
/// it has many boards, or two that share squares.
pub fn hint(marked: &[(Found, Verdict)]) -> Option<Message> {
    let is_shared = |fault: &Fault| matches!(fault, Fault::Shared { .. });
    let may_be_one = |(Found { answer, .. }, verdict): &(Found, Verdict)| {
        let is_paired = !answer.labelled && answer.colours[1].is_some();
        is_paired && (marked.len() > 1 || verdict.faults.iter().any(is_shared))
    };
    marked.iter().any(may_be_one).then(|| message!("hint.one-colour"))
}

impl Report {
    pub fn new(Found { answer, remarks, .. }: &Found, verdict: &Verdict) -> Self {
        let Answer { n, form, base, .. } = *answer;
        let key = match form {
            Form::Lines => "read.lines",
            Form::Lab => "read.lab",
            Form::Table => "read.table",
            Form::Picture => "read.picture",
        };
        let name = |&fact| NamedFault { fact, sentence: sentence(fact, answer) };
        Self {
            n,
            form,
            base,
            reading: message!(key, n = n, base = base),
            remarks: remarks.clone(),
            valid: verdict.is_valid(),
            faults: verdict.faults.iter().map(name).collect(),
            fault_count: verdict.fault_count,
        }
    }
}

/// Rows and columns count from 1, as on the board. Where the answer counts from 0, the sentence says so.
fn sentence(fault: Fault, &Answer { n, base, from_zero, .. }: &Answer) -> Message {
    let by = |colour: Colour, black, white| if colour == Colour::Black { black } else { white };
    let at = |key, square: Square| message!(key, row = square.row + 1, column = square.column + 1);
    let sentence = match fault {
        Fault::Size { wanted } => message!("fault.size", n = n, size = wanted),
        Fault::NoSuchRow { colour, row } => {
            message!(
                by(colour, "fault.black-no-row", "fault.white-no-row"),
                row = i64::from(row) + 1,
                n = n
            )
        }
        Fault::OffBoard { colour, row, value } => message!(
            by(colour, "fault.black-off", "fault.white-off"),
            row = row + 1,
            value = value,
            first = base,
            last = i64::from(base) + i64::from(n) - 1
        ),
        Fault::EmptyRow { colour, row } => {
            message!(by(colour, "fault.black-empty", "fault.white-empty"), row = row + 1)
        }
        Fault::Attack { colour, queens: [one, other] } => {
            at(by(colour, "fault.black-pair", "fault.white-pair"), one)
                .with("row2", (other.row + 1).into())
                .with("column2", (other.column + 1).into())
        }
        Fault::Blocked { colour, square } => {
            at(by(colour, "fault.black-blocked", "fault.white-blocked"), square)
        }
        Fault::Shared { square } => at("fault.shared", square),
        Fault::Missing { colour: Colour::White, alone: true } => message!("fault.one-colour"),
        Fault::Missing { colour, .. } => message!(by(colour, "fault.no-black", "fault.no-white")),
    };
    sentence.with("from", u32::from(!from_zero).into())
}
