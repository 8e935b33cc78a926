//! A fault is named only on a board that was surely read.

use super::assert_verdicts;

#[test]
fn a_board_that_is_printed_unlike_the_others_is_not_accused() {
    assert_verdicts(
        "white=none",
        &[
            ("Random board:\n4 3 2 1\nSolution:\n2 4 1 3", "error.which-board"),
            ("Solution: 2 4 1 3\nEnergies: 4 2 1 1", "error.which-board"),
            ("Initial board:\n4 3 2 1\nGave up", "error.only-start"),
            ("step 1: 4 3 2 1\nrestart\nstep 2: 2 4 1 3", "4 lines 1 6, 4 lines 1 0"),
            ("Climbing: 2 4 1 3\nAnnealing: 3 1 4 2", "4 lines 1 0, 4 lines 1 0"),
            ("Run 1: 2 4 1 3\nRun 2: 1 2 3 4", "4 lines 1 0, 4 lines 1 6"),
            ("Lab 3\n2 4 1 3\nTook 3 ms\n1 2 3 4\nTook 5 ms", "4 lines 1 0, 4 lines 1 6"),
            ("Found: 1 2 3 4\nDrawn:\nQ...\n.Q..\n..Q.\n...Q", "4 lines 1 6, 4 picture 1 6"),
        ],
    );
    assert_verdicts(
        "white=none answers=last",
        &[
            ("Solution: 2 4 1 3\nEnergies: 4 2 1 1", "error.which-board"),
            ("Random: 2 4 1 3\nFinal: 1 2 3 4", "4 lines 1 6"),
        ],
    );
}

#[test]
fn a_size_that_is_not_plain_is_asked_for() {
    let short = "(1,2) (2,4) (3,6) (5,3) (6,5)";
    for (text, doubt, size, verdict) in [
        ("2 4 1 3 2 swaps", "error.question", 5, "5 lines 1 2"),
        ("Size 4 2 4 1 3", "error.question", 5, "5 lines 1 2"),
        ("4\n0\n2\n1\n3", "error.question", 5, "5 lab 0 4"),
        ("1\n3\n5\n2\n4\n0", "error.question", 5, "5 lab 1 0"),
        ("3252", "error.maybe-number", 4, "4 lines 1 3"),
        ("2 4 1 5", "error.maybe-size", 4, "4 lines 1 1"),
        (short, "error.maybe-size", 6, "6 table 1 1"),
        ("(1,2) (2,4) (3,1) (4,3) (4,4)", "error.maybe-size", 4, "4 table 1 2"),
    ] {
        assert_verdicts("white=none", &[(text, doubt)]);
        assert_verdicts(&format!("white=none n={size}"), &[(text, verdict)]);
    }
}

#[test]
fn a_column_0_beside_a_column_n_needs_a_witness() {
    assert_verdicts(
        "",
        &[
            ("3 1 4 0\n2 4 1 3", "4 lines 1 1"),
            ("2 0 3 4\n1 3 0 2", "4 lines 0 1"),
            ("3 1 0 2\n2 4 1 3", "error.maybe-base"),
        ],
    );
    assert_verdicts("white=none", &[("2 4 1 0", "error.maybe-base")]);
    assert_verdicts("white=none base=1", &[("2 4 1 0", "4 lines 1 1")]);
    assert_verdicts("base=1", &[("3 1 0 2\n2 4 1 3", "4 lines 1 1")]);
}

#[test]
fn every_number_and_symbol_is_accounted_for() {
    assert_verdicts(
        "",
        &[
            ("Solution: 2 4 1 3\nEnergy values: 4 1 1 1", "error.which-board"),
            ("1 3 2 0\n2 1 1 3\n3 1 1 2\n1 2 3 1", "error.maybe-drawing"),
            ("row,noir,white\n1,3,2\n2,1,4\n3,4,1\n4,2,3", "error.left-over"),
            ("row,black,white\n1,3,2\n2,NaN,4\n3,4,1\n4,2,3", "4 table 1 1"),
            (". B . W .\nW . . . B\n. . X . .\nB . . . W\n. W . B .", "5 picture 1 1"),
            ("\u{fffd}: 1 2 3 4\n\u{fffd}\u{fffd}: 3 1 4 2", "error.lost-labels"),
            ("\u{fffd}\u{fffd}\n1 2 3 4\n3 1 4 2", "4 lines 1 6"),
        ],
    );
}

#[test]
fn a_verdict_says_what_was_assumed() {
    for (text, expected) in [
        ("Black: 3 1 4 2\nWhite: 2 4 1 3", &[][..]),
        ("Schwarz: 3 1 4 2\nWeiß: 2 4 1 3", &["read.names"]),
        ("4\n3\n1\n4\n2\n2\n4\n1\n3", &["read.without-size"]),
        ("3\n1\n4\n2\n2\n4\n1\n3\n4", &["read.without-time"]),
        ("\u{fffd}: 3 1 4 2\n\u{fffd}\u{fffd}: 2 4 1 3", &["read.lost-characters"]),
    ] {
        assert_eq!(super::remarks(text, ""), expected, "{text}");
    }
}
