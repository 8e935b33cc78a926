//! What a program prints around its answer leaves the verdict as it is, or leaves none.

use super::assert_verdicts;

const GRID: &str = "1 0 0 0 0 0 0 2\n0 0 0 2 1 0 0 0\n2 0 0 0 0 0 0 1\n0 0 2 0 0 1 0 0\n\
                    0 0 1 0 0 2 0 0\n0 2 0 0 0 0 1 0\n0 1 0 0 0 0 2 0\n0 0 0 1 2 0 0 0\n";

#[test]
fn around_one_colour() {
    assert_verdicts(
        "white=none",
        &[
            ("Enter N: 1 5 8 6 3 7 2 4", "8 lines 1 0"),
            ("请输入N：2 4 1 3", "4 lines 1 0"),
            ("Enter N: 4 2 4 1 3", "4 lines 1 0"),
            ("Enter N: 1 2 4 1 3", "5 lines 1 2"),
            ("1 5 8 6 3 7 2 4 cost is 0", "8 lines 1 0"),
            ("1 5 8 6 3 7 2 4 time taken 3", "8 lines 1 0"),
            ("1 5 8 6 3 7 2 4, 5 steps in 3 ms", "8 lines 1 0"),
            ("Initial: 1 1 1 1\nFinal: 2 4 1 3\nConflict history: [5, 3, 2, 1, 0]", "4 lines 1 0"),
            (
                "第1个皇后放在第2列\n第2个皇后放在第4列\n第3个皇后放在第1列\n第4个皇后放在第3列",
                "4 table 1 0",
            ),
            ("Initial board:\n[3, 1, 2, 0]\nFinal board:\n[1, 3, 0, 2]", "4 lines 0 0"),
            ("Initial state:\n\n1 2 4 3\nSolved in 5 steps\n2 4 1 3", "4 lines 1 0"),
            ("Start:\nQ...\nQ...\nQ...\nQ...\n\nEnd:\n.Q..\n...Q\nQ...\n..Q.", "4 picture 1 0"),
            ("Starting:\n2 4 1 3", "4 lines 1 0"),
            ("Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3\nRow 5: not placed", "error.table-row"),
            ("Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3\nRow 5: -", "error.table-row"),
            ("2 4 1 3 ?", "error.stray"),
            ("2 4 1 3 X", "error.stray"),
            ("x = [0, 1, 2, 3]\ny = [1, 3, 0, 2]", "error.maybe-rows"),
            (&"0 0 0 0\n".repeat(4), "error.no-answer"),
            ("None", "error.no-answer"),
            ("\u{fffd}\u{fffd} \u{fffd}", "error.encoding"),
        ],
    );
}

#[test]
fn around_two_colours() {
    assert_verdicts(
        "",
        &[
            ("Enter N: 3 1 4 2\n2 4 1 3", "4 lines 1 0"),
            ("Enter N: 4\n3\n1\n4\n2\n2\n4\n1\n3", "4 lab 1 0"),
            ("Enter N: 3\n1\n4\n2\n2\n4\n1\n3", "error.prompt"),
            (&format!("Done....\n{GRID}user\t0m0.001s\nsys\t0m0.000s"), "8 picture 1 0"),
            ("Attacks per row: 0 0 0 0\n3 1 4 2", "4 lines 1 1"),
            ("Initial: 1 1 1 1\nSolution: 3 1 4 2", "4 lines 1 1"),
            ("Initial:\n1 1 1 1\n2 2 2 2\nFinal:\n3 1 4 2\n2 4 1 3", "4 lines 1 0"),
            (
                "Before:\nBlack: 1 1 1 1\nWhite: 2 2 2 2\nAfter:\nBlack: 3 1 4 2\nWhite: 2 4 1 3",
                "4 lines 1 0",
            ),
            ("Black: 3 1 4 2\nWhite: failed\nBest attempt: 2 4 1 3", "error.which-board"),
            (
                "Black:\nRow: 1 2 3 4\nCol: 3 1 4 2\nWhite:\nRow: 1 2 3 4\nCol: 2 4 1 3",
                "4 lines 1 0",
            ),
            ("1 2 3 4\n3 1 4 2\n2 4 1 3", "error.maybe-rows"),
            ("1 1 1 1\n1 0 1 1\n1 1 1 1\n1 1 1 1\nBlack: 3 1 4 2\nWhite: 2 4 1 3", "4 lines 1 0"),
            ("2\n4\n2\n1\n3\n5", "error.question"),
        ],
    );
}

#[test]
fn an_option_outweighs_a_guess() {
    assert_verdicts("skip=none", &[("2\n4\n2\n1\n3\n5", "6 lab 1 4")]);
    assert_verdicts("n=4", &[("3 1 4 2 2 4 1 3", "4 lab 1 0")]);
    assert_verdicts("white=none", &[("2 4 6 8 3 1 7 5", "8 lines 1 0")]);
}
