//! Texts of each shape, and texts that must get no verdict.

use super::{assert_verdicts, verdicts};
use crate::formats::answers::{Hints, read};
use crate::sentences::verdict::hint;
use crate::tasks::check::Options;
use crate::testing::entries;

const BLACK: [u32; 8] = [1, 5, 8, 6, 3, 7, 2, 4];
const WHITE: [u32; 8] = [8, 4, 1, 3, 6, 2, 7, 5];

/// Fills `{b}` and `{w}` with a valid answer's columns, each number put in `each` at its `_`.
fn filled(template: &str, each: &str, between: &str) -> String {
    let list = |columns: [u32; 8]| {
        columns.map(|column| each.replace('_', &column.to_string())).join(between)
    };
    template.replace("{b}", &list(BLACK)).replace("{w}", &list(WHITE))
}

/// A line for each row, with `{r}`, `{b}` and `{w}` filled in.
fn rows(template: &str) -> String {
    let row = |row: usize| {
        let line =
            template.replace("{r}", &(row + 1).to_string()).replace("{b}", &BLACK[row].to_string());
        line.replace("{w}", &WHITE[row].to_string()) + "\n"
    };
    (0..8).map(row).collect()
}

fn drawn([black, white, empty]: [&str; 3], between: &str, template: &str) -> String {
    let row = |row: usize| {
        let mark = |column| {
            if column == BLACK[row] {
                black
            } else if column == WHITE[row] {
                white
            } else {
                empty
            }
        };
        let squares = (1..=8).map(mark).collect::<Vec<_>>().join(between);
        template.replace("{r}", &(row + 1).to_string()).replace("{}", &squares) + "\n"
    };
    (0..8).map(row).collect()
}

#[track_caller]
fn all_read_as(texts: impl IntoIterator<Item = String>, expected: &str) {
    let texts = texts.into_iter().flat_map(|text| {
        [
            text.replace('\n', "\r\n").to_uppercase(),
            format!("\u{feff}Lab 3, 2026-01-31 14:05\n\n{text}\n\n"),
            text,
        ]
    });
    let misread: Vec<_> = texts
        .map(|text| (verdicts(&text, ""), text))
        .filter(|(read, _)| read != expected)
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn lists_are_read_as_programs_print_them() {
    let separated = [" ", ",", ", ", ";", "\t", "，", "、", " | ", "-", " -> "]
        .map(|mark| filled("{b}\n{w}", "_", mark));
    let wrapped =
        ["_.0", "_.", "'_'", "np.int64(_)", "0_"].map(|each| filled("[{b}]\n[{w}]", each, ", "));
    let labelled = [
        "Black: {b}\nWhite: {w}\nTime: 0.21 s",
        "white = [{w}]\nblack = [{b}]",
        "8\n{b}\n\n{w}\n3",
        "Solution 1 for N = 8:\nBlack queens (N=8): {b}\nWhite queens (N=8): {w}\nBlack conflicts: 0",
        "([{b}], [{w}])",
        "[[{b}],\n [{w}]]",
        "int black[8] = {{b}}; int white[8] = {{w}};",
        "{\"n\": 8, \"time\": 0.5, \"black\": [{b}], \"white\": [{w}]}",
        "Black\n{b}\nWhite\n{w}\n12",
        "Black and white queens\n{b}\n{w}",
        "The black queens lab\n{b}\n{w}",
        "{b},,,\n{w},,,\n,,,",
        "Black, white\n{b}\n{w}",
        "Row,1,2,3,4,5,6,7,8\nBlack,{b}\nWhite,{w}",
        "[1] {b}\n[1] {w}",
        "b: {b}\nw: {w}\n0,217",
        "{b} 0.5\n{w} (took 3 ms)",
        "8皇后\n黑皇后{b}\n白皇后{w}\n用时3秒",
    ];
    let broken = [filled("{\n\"black\": [\n{b}\n],\n\"white\": [\n{w}\n]\n}", "  _", ",\n")];
    let labelled = labelled.map(|template| filled(template, "_", ","));
    all_read_as([&separated[..], &wrapped, &labelled, &broken].concat(), "8 lines 1 0");
}

#[test]
fn the_lab_form_takes_a_time_in_any_locale() {
    let times = [
        "", "3", "0", "8", "0.0", "0,217", "1.2e-05", "1,2e-05", "12ms", "3 s", "1 234 ms",
        "1,234.5", "00:00:01", "Time: 2", "3秒",
    ];
    all_read_as(times.map(|time| filled("{b}\n{w}\n", "_", "\n") + time), "8 lab 1 0");
    let twice =
        times[1..].iter().map(|time| (filled("{b}\n{w}\n", "_", "\n") + time + "\n").repeat(2));
    all_read_as(twice, "8 lab 1 0, 8 lab 1 0");
    let layouts = [
        "8\n{b}\n{w}",
        "8\n{b}\n{w}\n3 ms",
        "8\n{b}\n{w}\n2",
        "{b}\n\n{w}\n\n2",
        "Black:\n{b}\nWhite:\n{w}\n2",
        "One:\n{b}\nTwo:\n{w}",
    ];
    all_read_as(layouts.map(|layout| filled(layout, "_", "\n")), "8 lab 1 0");
    all_read_as(
        [filled("{b}\n\n{w}", "_", "\n\n"), filled("{b}\n{w}\n0.5", "_.0", "\n")],
        "8 lab 1 0",
    );
    let apart = ["{b}\n{w}\n\n{b}\n{w}", "{b}\n\n{w}\n\n{b}\n\n{w}"];
    all_read_as(apart.map(|layout| filled(layout, "_", "\n")), "8 lab 1 0, 8 lab 1 0");
}

#[test]
fn tables_are_read_by_their_headings() {
    let mut sorted: Vec<_> = rows("{r},{b},{w}").lines().map(|line| format!("{line}\n")).collect();
    sorted.reverse();
    let tables = [
        ("Row;Black;White\n", "{r};{b};{w};;"),
        ("white\tblack\trow\n", "{w}\t{b}\t{r}"),
        ("\"Black queen\",\"White queen\",\"Note\"\n", "\"{b}\",\"{w}\",\"ok\""),
        (",black,white\n", "{r},{b},{w}"),
        ("   black  white\n", "{r}  {b}  {w}"),
        ("| Row | Black | White |\n|---|---|---|\n", "| {r} | {b} | {w} |"),
        ("行，黑皇后，白皇后\n", "{r}，{b}，{w}"),
        ("", "{r} {b} {w}"),
        ("", "{b},{w}"),
    ];
    let pairs = [
        format!("Black:\n{}White:\n{}", rows("({r}, {b})"), rows("({r}, {w})")),
        format!("black = [{}]\nwhite = [{}]", rows("({r}, {b}),"), rows("({r}, {w}),"))
            .replace(",\n", ", "),
        format!("black = {{{}}}\nwhite = {{{}}}", rows("{r}: {b},"), rows("{r}: {w},"))
            .replace(",\n", ", "),
        format!("{{{}}}\n{{{}}}", rows("{r}: {b},"), rows("{r}: {w},")).replace(",\n", ", "),
        rows("black[{r}] = {b}") + &rows("white[{r}] = {w}"),
        "colour,row,column\n".to_owned() + &rows("black,{r},{b}") + &rows("white,{r},{w}"),
        rows("{r}: {b}") + &rows("{r}: {w}"),
        format!("row,black,white\n{}0.2", sorted.concat()),
    ];
    all_read_as(
        tables.map(|(heading, row)| heading.to_owned() + &rows(row)).into_iter().chain(pairs),
        "8 table 1 0",
    );
}

#[test]
fn the_textbooks_table_goes_by_the_numbers_of_its_columns() {
    assert_verdicts(
        "formulation=textbook white=search",
        &[
            ("column,black,white\n1,3,2\n2,1,4\n3,4,1\n4,2,3", "4 table 1 0"),
            ("column,black,white\n2,1,4\n4,2,3\n1,3,2\n3,4,1", "4 table 1 0"),
            ("black,white,column\n1,4,2\n2,3,4\n3,2,1\n4,1,3", "4 table 1 0"),
            ("column,black,white\nQ1,3,2\nQ2,1,4\nQ3,4,1\nQ4,2,3", "4 table 1 0"),
            ("column,black,white\n1,3,2\n1,1,4\n3,4,1\n4,2,3", "error.table-rows"),
        ],
    );
}

#[test]
fn drawn_boards_are_read_with_their_frames() {
    let pictures = [
        drawn(["B", "W", "."], "", "{}"),
        drawn(["♛", "♕", "·"], " ", "{r} {} {r}") + "  a b c d e f g h",
        "  1 2 3 4 5 6 7 8\n".to_owned() + &drawn(["B", "W", "-"], " ", "{r}: {}"),
        drawn(["B", "W", " "], " | ", "+---+---+\n| {} |"),
        drawn(["B", "W", ""], ",", "{}"),
        drawn(["'B'", "'W'", "'.'"], ", ", "[{}],"),
        drawn(["黑", "白", "0"], " ", "{}"),
        drawn(["@", "o", "."], " ", "{}"),
        drawn(["2", "3", "1"], " ", "{}"),
        drawn(["1", "-1", "0"], " ", "{}"),
        drawn(["1", "2", "0"], " ", "{}"),
        format!(
            "Black:\n{}\nWhite:\n{}",
            drawn(["Q", ".", "."], " ", "{}"),
            drawn([".", "Q", "."], " ", "{}")
        ),
        format!(
            "Black:\n{}\nWhite:\n{}",
            drawn(["1", "0", "0"], " ", "{}"),
            drawn(["0", "1", "0"], " ", "{}")
        ),
    ];
    all_read_as(pictures, "8 picture 1 0");
}

#[test]
fn wrong_and_doubtful_texts_are_never_valid() {
    let lines = |template| filled(template, "_", " ");
    let lab = |template| filled(template, "_", "\n");
    for (text, options, expected) in [
        ("2 4 1 9\n3 1 4 2".into(), "", "4 lines 1 1"),
        ("2\n4\n1\n99\n3\n1\n4\n-1".into(), "", "4 lab 1 2"),
        ("2 4 1 3\n3 1 4 2".into(), "base=0", "4 lines 0 2"),
        ("2 4 1 3\n2 0 3 1".into(), "", "error.maybe-base"),
        (". B W .\nW . . B\nB . . W\nB W B .".into(), "", "4 picture 1 2"),
        (". BW . .\n. . . BW\nBW . . .\n. . BW .".into(), "", "4 picture 1 4"),
        (lines("{b}\n{w}"), "blocked=1:1,2:4", "8 lines 1 2"),
        (lines("{b}\n{w}"), "board=1", "8 lines 1 1"),
        (lines("{b}\n{w}\n{b}"), "", "8 lines 1 0, 8 lines 1 1"),
        (lines("{b}\n{w}"), "white=none", "8 lines 1 0, 8 lines 1 0"),
        ("{\"black\":[1,3,5,2,4,null],\"white\":null}".into(), "white=none", "6 lines 1 1"),
        ("[2, 4, 1, 3, None]\n[3, 1, 4, 2, None]".into(), "", "5 lines 1 2"),
        ("2,4,1,3,,6\n3,1,4,2,,5".into(), "", "error.stray"),
        ("Black:\n3 1 4 2\n2 4 1 3\nWhite:\n3 1 4 2\n2 4 1 3".into(), "", "error.no-label"),
        ("Black: 2 4 1 3\n5 6\nWhite: 3 1 4 2\n5 6".into(), "", "6 lines 1 4"),
        ("Black: 2 4 1 3\n5\nWhite: 3 1 4 2\n5".into(), "", "error.loose-end"),
        ("0 1 0 2 0\n".repeat(4), "", "error.picture-rows"),
        (lines("{b} {w}"), "", "error.question"),
        (lines("{b} {w}"), "form=lab", "8 lab 1 0"),
        (lines("{b}\n{w} 1"), "", "error.uneven"),
        (lines("{b} x 1\n{w} x 1"), "", "error.stray"),
        (lab("{b}"), "", "8 lab 1 1"),
        (lab("{b}\n0.2"), "white=none", "8 lab 1 0"),
        (lab("{b}\n3"), "white=none", "error.question"),
        (lab("{b}\n{w}"), "white=none", "error.maybe-runs"),
        (lab("{b}\n{w}\n3\n0.2"), "", "error.odd-count"),
        (lab("{b}\n{w}\n{b}\n{w}"), "", "error.maybe-runs"),
        (lab("{b}\n{w}\n0.1\n1\n5\n8\n6"), "", "error.no-board-numbers"),
        (format!("row,black,white\n{}9,1,", rows("{r},{b},{w}")), "", "error.table-row"),
        (format!("row,black,white\n{}8,1,2", rows("{r},{b},{w}")), "", "error.table-rows"),
        (format!("row,black,white\nn/a,1,2\n{}", rows("{r},{b},{w}")), "", "error.table-row"),
        (rows("black,{r},{b}\nwhite,{r},{w}"), "", "error.no-answer"),
        (". B W .\nW . . B".into(), "", "error.picture-rows"),
        ("No solution".into(), "", "error.no-answer"),
        (lines("{b}\n{w}"), "form=picture", "error.no-answer"),
        ("1".repeat(32_000_001), "", "error.too-long"),
    ] {
        assert_eq!(verdicts(&text, options), expected, "{text:.200} {options}");
    }
}

#[test]
fn a_full_diagonal_is_counted_and_only_its_first_faults_named() {
    let line: String = (1..=100_000).map(|column| format!("{column} ")).collect();
    let Options { hints, rules } = Options::read(&entries("white=none")).unwrap();
    let verdict = rules.mark(&read(&line, hints).unwrap()[0].answer);
    assert_eq!((verdict.fault_count, verdict.faults.len()), (4_999_950_000, 20));
}

#[test]
fn one_colour_is_read_as_programs_print_it() {
    assert_verdicts(
        "white=none",
        &[
            ("\u{1b}[1;34m2 4 1 3\u{1b}[0m", "4 lines 1 0"),
            ("N=4 2 4 1 3", "4 lines 1 0"),
            ("[np.float64(1.0), np.float64(3.0), np.float64(0.0), np.float64(2.0)]", "4 lines 0 0"),
            ("2413\n3142", "4 lines 1 0, 4 lines 1 0"),
            ("1.  2 4 1 3\n2.  3 1 4 2", "4 lines 1 0, 4 lines 1 0"),
            ("[1] 2 4 6 1\n[5] 3 5", "6 lines 1 0"),
            ("Columns 1 through 5\n\n 2 4 6 1 3\n\nColumn 6\n\n 3", "6 lines 1 3"),
            ("Black:\n2 4 6 1 3\n5", "6 lines 1 0"),
            ("2 4 6 8 10 1\n3 5 7 9", "10 lines 1 0"),
            ("   0  1  2  3\n0  2  4  1  3", "4 table 1 0"),
            ("2 4 1 3\nConflicts per row: 0 0 0 0", "4 lines 1 0"),
            ("{2: 0, 0: 1, 3: 2, 1: 3}", "4 table 0 0"),
            ("queen(3,1) queen(1,2) queen(4,3) queen(2,4)", "4 table 1 0"),
            ("1. 3,1\n2. 1,2\n3. 4,3\n4. 2,4", "4 table 1 0"),
            ("Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3", "4 table 1 0"),
            ("b1 d2 a3 c4", "4 table 1 0"),
            ("a1 b2 c3 d4 e5 f6", "6 table 1 15"),
            ("0100\n0001\n1000\n0010", "4 picture 1 0"),
            ("0,1.0,0,0\n0,0.0,0,1\n1,0.0,0,0\n0,0.0,1,0", "4 picture 1 0"),
            ("1000\n0100\n0010\n0001", "4 picture 1 6"),
            ("[[0;1;0;0];[0;0;0;1];[1;0;0;0];[0;0;1;0]]", "4 picture 1 0"),
            ("7 4 7 7\n7 7 7 4\n4 7 7 7\n7 7 4 7", "4 picture 1 0"),
            ("[\".Q..\", \"...Q\", \"Q...\", \"..Q.\"]", "4 picture 1 0"),
            ("\to\t@\to\to\n\to\to\to\t@\n\t@\to\to\to\n\to\to\t@\to", "4 picture 1 0"),
            ("⬜♛⬜⬛\n⬛⬜⬛♛\n♛⬛⬜⬛\n⬛⬜♛⬜", "4 picture 1 0"),
            (
                "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n3  0  0  1  0",
                "4 picture 1 0",
            ),
        ],
    );
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        ("Gave up\n0", "error.no-answer"),
        ("[12 7 40 ... 3 9 21]", "error.cut-short"),
        ("0 5\n1 9\n..\n98 2\n99 7", "error.cut-short"),
        ("[2, 4, 1, 3, 0.5]", "error.stray"),
        ("[x, 2, 4, 1, 3]", "error.stray"),
        ("2 5 1 3 4.5", "error.stray"),
        ("(1,2) (2,4) (3,1) (4,3) (5,0.5)", "error.stray"),
        ("2 4 6 1 3\n5", "error.loose-end"),
        ("120 340 95 61", "error.no-board-numbers"),
        (".Q..\n...Q\nQ...\n..Q.\nQ....", "error.picture-rows"),
        ("Trace: 4 2 1 1\n2 4 1 3\n3 1 4 2", "error.which-board"),
    ] {
        assert_eq!(verdicts(text, ""), cause, "{text}");
    }
}

#[test]
fn each_choice_of_a_question_settles_it() {
    for (text, expected) in [
        (filled("{b} {w}", "_", " "), ["16 lines", "8 lab 1 0"]),
        (filled("8\n{b}\n{w}", "_", "\n").replace('7', "2"), ["8 lab", "8 lab"]),
        ("3 1 0 2\n2 4 1 3".into(), ["4 lines 1 1", "4 lines 0"]),
        (rows("{r} {b}"), ["8 table", "8 table 1 0"]),
        (filled("1 {b}\n2 {w}\n3 {b}\n4 {w}", "_", " "), ["9 lines", "8 table 1 0, 8 table 1 0"]),
    ] {
        let choices = Options::read(&[]).unwrap().check(text.clone()).err().unwrap().choices;
        let settled = choices
            .iter()
            .map(|choice| verdicts(&text, &format!("{}={}", choice.name, choice.value)));
        let settled: Vec<_> = settled.collect();
        assert!(
            settled.len() == 2
                && settled.iter().zip(expected).all(|(read, start)| read.starts_with(start)),
            "{settled:?}"
        );
    }
}

#[test]
fn spans_hold_each_colour_as_javascript_counts() {
    for (text, black, white) in [
        ("👑 白：2，4，1，3\n黑：3 1 4 10", "3 1 4 10", "2，4，1，3"),
        ("row,black,white\n1,3,2\n2,1,4\n3,4,1\n4,2,3", "3|1|4|2", "2|4|1|3"),
        ("0210\n1002\n2001\n0120", "1|1|1|1", "2|2|2|2"),
        ("Black: (1,3) (2,1) (3,4) (4,2)", "1,3|2,1|3,4|4,2", ""),
    ] {
        let units: Vec<_> = text.encode_utf16().collect();
        let spans = read(text, Hints::default()).unwrap().remove(0).spans;
        let taken = spans.map(|spans| {
            let parts = spans.iter().map(|span| &units[span.start as usize..span.end as usize]);
            parts.map(String::from_utf16_lossy).collect::<Vec<_>>().join("|")
        });
        assert_eq!(taken, [black, white]);
    }
}

#[test]
fn many_boards_of_one_colour_get_the_hint() {
    let has_hint = |text: &str, options| {
        hint(&Options::read(&entries(options)).unwrap().check(text.into()).unwrap()).is_some()
    };
    let two = "2 4 1 3\n3 1 4 2\n";
    let named = "Black: 2 4 1 3\nWhite: 3 1 4 2\n";
    assert!(has_hint(&two.repeat(2), "") && has_hint("2 4 1 3\n2 4 1 3", ""));
    assert!(!has_hint(two, "") && !has_hint(&named.repeat(2), ""));
    assert!(!has_hint(&two.repeat(2), "white=none"));
}
