//! What holds for every board, in every shape.

use proptest::prelude::*;
use proptest::sample::select;

use super::printers::{Board, PRINTERS, join};
use super::verdicts;
use crate::analysis::marking::Form;
use crate::formats::answers::{Found, Readable, read};
use crate::formats::write::{self, Layout};
use crate::tasks::check::Options;
use crate::testing::{columns, config, entries, finish};

const TITLES: &[&str] = &[
    "",
    "Lab 3, 2026-01-31 14:05\n",
    "Student: Ann Whitehead, 2023110457\n",
    "Author: Jo White\n",
    "Black and white queens\n\n",
    "Solving...\n==========\n",
    "八皇后实验 张白\n",
    "step 100 cost 5 T 0.5\nstep 200 cost 3 T 0.25\nstep 300 cost 1 T 0.1\nstep 400 cost 0 T 0.05\n",
    "Costs: 7 5 4 4 2 1 1 0\n",
];
const LOGS: &[&str] = &[
    "",
    "\nSolved in 120 steps, 3 restarts\n",
    "\n\nProcess finished with exit code 0",
    "\nBlack conflicts: 0\nWhite conflicts: 0\n",
    "\n[12:30:34] done\n",
];
/// What stands around an answer `{}`. `{start}` is another board, printed in the same way.
const SURROUNDINGS: &[&str] = &[
    "Initial board:\n{start}\nSolution:\n{}",
    "Before:\n{start}\n\nAfter:\n{}\nTime: 3 ms",
    "N = 9 was too slow\n{}\nCosts: 4 3 3 2 1 1 0",
    "Conflict history: [4, 4, 2, 1]\nResult:\n{}\nSolved in 12 steps",
];
/// The ways to print one list with words on its line.
const WORDY_LISTS: &[&str] =
    &["{} 3 steps", "{}, 3 steps", "{} 0 conflicts", "{} cost 0", "N={n} {}", "N {n} {}"];
/// Parted by `¦`.
const PIECES: &str = "\n¦\n¦\n¦\n\n¦\r¦ ¦ ¦,¦;¦\t¦|¦│¦[¦]¦(¦)¦{¦}¦\"¦:¦-¦.¦...¦?¦0¦1¦2¦3¦4¦1\n¦2\n¦3\n¦4\n¦-7¦2.5¦\
    2 4 1 3¦3 1 4 2¦0 1 2 0\n¦0 1 2 3\n¦1,2\n¦(1,2)¦0100\n¦a1 ¦b3 ¦black¦white¦row¦Column ¦n¦steps¦Initial:¦Solution:¦swaps¦\u{fffd}¦b¦w¦q¦黑¦é¦👑¦，¦#¦e¦\
    \u{1b}[1m¦np.int64(¦99999999999¦null¦. b w .\n¦| q |   |   |¦row,black,white\n¦row col\n";
const OPTIONS: &[&str] = &[
    "",
    "",
    "white=none",
    "n=4",
    "skip=both",
    "skip=first",
    "answers=last",
    "form=lab",
    "form=table",
    "form=lines",
    "form=picture",
];

/// A solved board of one colour or two.
fn solved() -> impl Strategy<Value = Board> {
    (4..14u32, any::<u32>(), 1..=2usize, 0..=1u32).prop_map(|(n, seed, count, base)| {
        let run = finish(&format!("n={n} seed={seed}"));
        let counted = |queens| columns(queens).into_iter().map(|column| column + base).collect();
        Board { colours: run.colours().into_iter().take(count).map(counted).collect(), base }
    })
}

fn moved(board: &Board, (queen, column): (usize, u32)) -> Board {
    let mut board = board.clone();
    let n = board.colours[0].len();
    let colour = queen / n % board.colours.len();
    board.colours[colour][queen % n] = column % n as u32 + board.base;
    board
}

fn options(board: &Board) -> Options {
    Options::read(&entries(if board.colours.len() == 1 { "white=none" } else { "" })).unwrap()
}

/// Attacking pairs and shared squares, counted pair by pair.
fn true_faults(board: &Board) -> u64 {
    let n = board.colours[0].len();
    let first = &board.colours[0];
    let pairs = || (0..n).flat_map(|one| (0..one).map(move |other| (one, other)));
    let attacks = |own: &Vec<u32>| {
        let attack = |&(one, other): &(usize, usize)| {
            [0, one - other].contains(&(own[one].abs_diff(own[other]) as usize))
        };
        pairs().filter(attack).count()
    };
    let shared = |white: &Vec<u32>| (0..n).filter(|&row| first[row] == white[row]).count();
    (board.colours.iter().map(attacks).sum::<usize>() + board.colours.get(1).map_or(0, shared))
        as u64
}

/// The text with each of its words in turn replaced by nonsense.
fn garbled(text: &str) -> impl Iterator<Item = String> {
    let is_letter = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
    let starts = (0..text.len()).filter(move |&at| is_letter(at) && !is_letter(at.wrapping_sub(1)));
    starts.filter_map(move |start| {
        let end = (start..).find(|&at| !is_letter(at))?;
        // The queens of a drawing, and a sentence that gives a square, are the answer itself.
        let line = text[..start].rsplit('\n').next()?.to_owned() + text[start..].lines().next()?;
        let is_answer =
            ["B", "W", "BW", "Q"].contains(&&text[start..end]) || line.contains("in row");
        (!is_answer).then(|| format!("{}zork{}", &text[..start], &text[end..]))
    })
}

fn is_accused(board: &Board, text: &str) -> bool {
    marks(board, text).is_ok_and(|marks| marks.iter().any(|&(.., faults)| faults > 0))
}

/// The form, N and number of faults of each answer.
fn marks(board: &Board, text: &str) -> Readable<Vec<(Form, usize, u64)>> {
    let marked = options(board).check(text.into())?;
    Ok(marked
        .iter()
        .map(|(Found { answer, .. }, verdict)| {
            (answer.form, answer.n as usize, verdict.fault_count)
        })
        .collect())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_shape_of_a_solved_board_is_valid(board in solved(), title in select(TITLES), log in select(LOGS), end in select(&["\n", "\r\n", "\r"][..])) {
        for (form, print) in PRINTERS {
            let text = format!("{title}{}{log}", print(&board)).replace('\n', end);
            prop_assert_eq!(marks(&board, &text), Ok(vec![(form, board.colours[0].len(), 0)]), "{}", text);
        }
    }

    #[test]
    fn one_changed_queen_keeps_the_shape_or_raises_the_question(board in solved(), change: (usize, u32)) {
        let board = moved(&board, change);
        for (form, print) in PRINTERS {
            let text = print(&board);
            let truth = (form, board.colours[0].len(), true_faults(&board));
            match marks(&board, &text) {
                Ok(marks) => prop_assert_eq!(marks, [truth], "{}", text),
                Err(why) => prop_assert!(why.choices.iter().any(|choice| (choice.form, choice.n as usize) == (truth.0, truth.1)), "{text}\n{why:?}"),
            }
        }
    }

    #[test]
    fn a_wrong_board_gets_its_true_verdict_or_none(board in solved(), changes in prop::collection::vec(any::<(usize, u32)>(), 1..12), title in select(TITLES), log in select(LOGS)) {
        let board = changes.into_iter().fold(board, |board, change| moved(&board, change));
        for (form, print) in PRINTERS {
            let text = print(&board);
            let plain = marks(&board, &text).ok();
            let truth = [(form, board.colours[0].len(), true_faults(&board))];
            prop_assert!(plain.as_ref().is_none_or(|marks| *marks == truth), "{text}\n{plain:?}");
            let text = format!("{title}{text}{log}");
            prop_assert_eq!(marks(&board, &text).ok(), plain, "{}", text);
        }
    }

    #[test]
    fn nonsense_for_a_word_never_turns_valid_into_invalid(board in solved(), change: (usize, u32), (_, print) in select(&PRINTERS[..]), around in select(SURROUNDINGS)) {
        let start = print(&moved(&board, change));
        let text = around.replace("{start}", &start).replace("{}", &print(&board));
        prop_assert!(!is_accused(&board, &text), "{}", text);
        for text in garbled(&text) {
            prop_assert!(!is_accused(&board, &text), "{}", text);
        }
    }

    #[test]
    fn nonsense_beside_a_list_never_turns_valid_into_invalid(board in solved(), line in select(WORDY_LISTS)) {
        let line = line.replace("{n}", &board.colours[0].len().to_string());
        let text = board.each(|name, columns| format!("{name}: {}", line.replace("{}", &join(columns, " "))));
        prop_assert_eq!(marks(&board, &text), Ok(vec![(Form::Lines, board.colours[0].len(), 0)]), "{}", text);
        for text in garbled(&text) {
            prop_assert!(!is_accused(&board, &text), "{}", text);
        }
    }

    #[test]
    fn a_queen_off_the_board_is_the_only_fault_or_there_is_no_verdict(mut board in solved(), queen: usize, is_low: bool) {
        let n = board.colours[0].len();
        let column = &mut board.colours[0][queen % n];
        let was_at_edge = [board.base, board.base + n as u32 - 1].contains(column);
        *column = if is_low && board.base == 1 { 0 } else { board.base + n as u32 };
        // Alone, such a list is also a whole board that is counted in the other way.
        prop_assume!(!was_at_edge || board.colours.len() == 2);
        for (form, print) in PRINTERS.into_iter().filter(|(form, _)| *form != Form::Picture) {
            let text = print(&board);
            let marks = marks(&board, &text).ok();
            prop_assert!(marks.as_ref().is_none_or(|marks| *marks == [(form, n, 1)]), "{text}\n{marks:?}");
        }
    }

    #[test]
    fn what_is_written_reads_back(n in 4..70u32, seed: u32, one_colour: bool) {
        let options = if one_colour { "white=none" } else { "" };
        let run = finish(&format!("n={n} seed={seed} {options}"));
        for (layout, form) in [(Layout::Lines, "lines"), (Layout::Lab, "lab"), (Layout::Csv, "table")] {
            let text: String = (0..).map_while(|index| write::piece(layout, run.setup().problem.formulation, &run.colours(), write::LABELS, index)).collect();
            prop_assert_eq!(verdicts(&text, options), format!("{n} {form} 1 0"));
        }
    }

    #[test]
    fn one_changed_column_is_never_valid(n in 4..30u32, seed: u32, place: usize, value in 0..31u32, time in 0..30u32) {
        let run = finish(&format!("n={n} seed={seed}"));
        let mut values: Vec<_> = run.colours().into_iter().flat_map(columns).map(|column| column + 1).collect();
        prop_assume!(std::mem::replace(&mut values[place % (2 * n as usize)], value) != value);
        let lab: String = values.iter().map(|value| format!("{value}\n")).collect();
        for text in [format!("{lab}{time}"), format!("{lab}0.5"), lab] {
            prop_assert!(!verdicts(&text, "").ends_with(" 0"), "{}", text);
        }
    }

    #[test]
    fn any_text_gets_a_message_or_answers_that_lie_in_it(
        pieces in prop::collection::vec(select(PIECES.split('¦').collect::<Vec<_>>()), 0..60),
        options in select(OPTIONS),
    ) {
        let text = pieces.concat();
        let options = Options::read(&entries(options)).unwrap();
        let length = text.encode_utf16().count() as u32;
        for Found { answer, spans, .. } in read(&text, options.hints).unwrap_or_default() {
            prop_assert!(answer.n > 0 && options.rules.mark(&answer).faults.len() <= 20);
            prop_assert!(spans.iter().flatten().all(|span| span.start < span.end && span.end <= length));
        }
        prop_assert!(!crate::formats::board::read(&text).is_ok_and(|board| board.n == 0));
    }
}
