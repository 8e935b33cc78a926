//! Numbers at the ends of a colour that may be no columns.

use super::{assert_verdicts, filled, remarks};

#[test]
fn a_loose_end_is_a_question_that_an_option_settles() {
    for (text, colours, end) in [
        ("Black: 0 {B}\nWhite: 0 {W}", "", "first"),
        ("Black: {B} 12\nWhite: {W} 31", "", "last"),
        ("Black: {B} 3 swaps\nWhite: {W} 5 swaps", "", "last"),
        ("8 {B}", "white=none", "first"),
        ("{B} 3 swaps", "white=none", "last"),
    ] {
        assert_verdicts(colours, &[(text, "error.question")]);
        for option in ["n=8".to_owned(), format!("skip={end}")] {
            assert_verdicts(&format!("{colours} {option}"), &[(text, "8 lines 1 0")]);
        }
        assert!(super::verdicts(text, &format!("{colours} skip=none")).starts_with("9 lines"));
    }
}

#[test]
fn a_last_number_that_the_printer_put_in_the_list_is_a_column() {
    assert_verdicts(
        "white=none",
        &[
            ("2 4 1 3 3", "error.question"),
            ("[2, 4, 1, 3, 3]", "5 lines 1 2"),
            ("Columns 1 through 4\n\n 2 4 1 3\n\nColumn 5\n\n 3", "5 lines 1 2"),
        ],
    );
}

#[test]
fn n_never_cuts_a_list_that_fills_a_larger_board() {
    let text = "[0, {B}]";
    assert_verdicts("white=none", &[(text, "error.question")]);
    assert_verdicts("white=none n=8", &[(text, "error.question")]);
    assert_verdicts("white=none skip=first", &[(text, "8 lines 1 0")]);
    assert_verdicts("white=none", &[("0 1 2 3 4", "5 lines 0 10")]);
}

#[test]
fn n_is_not_taken_for_a_missing_queen() {
    for numbers in ["8 1 5 8 3 7 2 4 {W} 0.02", "8 {B} 4 2 7 3 6 8 5 0.02"] {
        let text = filled(numbers).replace(' ', "\n");
        assert_verdicts("", &[(&text, "error.maybe-short")]);
        assert_verdicts("n=8", &[(&text, "error.maybe-short")]);
        assert!(super::verdicts(&text, "skip=none").starts_with("8 lab"));
    }
}

#[test]
fn a_wrong_size_is_the_only_fault() {
    assert_verdicts("white=none n=8", &[("1 5 8 3 7 2 4", "7 lines 1 1")]);
    assert_verdicts("n=8", &[("3252", "error.maybe-number"), ("{wrong}", "4 lines 1 1")]);
}

#[test]
fn a_verdict_says_what_each_end_was_taken_for() {
    let lab = |numbers| filled(numbers).replace(' ', "\n");
    assert_eq!(remarks(&lab("8 {B} {W} 3"), ""), ["read.without-size", "read.without-time"]);
    assert_eq!(remarks(&lab("2023110457 {B} {W}"), ""), ["read.without-first"]);
    assert_eq!(remarks("{B} 3 swaps", "white=none n=8"), ["read.without-last"]);
}
