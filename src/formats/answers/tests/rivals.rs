//! Which of a text's boards is the answer.

use super::{assert_verdicts, filled, remarks};
use crate::tasks::check::Options;
use crate::testing::entries;
use crate::text::message;

const WHICH: &str = "error.which-board";

#[test]
fn a_start_is_never_the_other_colour_of_its_solution() {
    assert_verdicts(
        "",
        &[
            ("Random board:\n3 4 5 1 7 2 8 6\nSolution:\n{B}", WHICH),
            ("Random: {W}\nSolution: {B}", WHICH),
            ("Tablero inicial: 3 4 5 1 7 2 8 6\nSolución: {B}", WHICH),
            ("Initial: [{S}] [2, 7, 7, 1, 4, 4, 8, 5]\n{B}\n{W}", "8 lines 1 0"),
            ("Initial order:\n{S}\n{S}\nAnnealing:\n{B}\n{W}", "8 lines 1 0"),
            ("Initial: {S} Final: {B}\n{W}", "8 lines 1 0"),
            ("Solved in 30 steps: [{B}] [{W}]", "8 lines 1 0"),
            ("iter 30 h=0 [{B}] [{W}]", "8 lines 1 0"),
            ("First solution: {B}\nSecond: {W}", "8 lines 1 0"),
            ("Schwarz: 1 2 3 4\nWeiß: 2 4 1 3", "4 lines 1 6"),
        ],
    );
    for [start, end] in [
        ["Original board", "Solved board"],
        ["Before", "After"],
        ["Random board", "Solution"],
        ["Tablero inicial", "Solución"],
    ] {
        let text = format!("{start}\nQ...\n.Q..\n..Q.\n...Q\n{end}\n.Q..\n...Q\nQ...\n..Q.");
        assert_verdicts("", &[(&text, WHICH)]);
        assert_verdicts("white=none", &[(&text, WHICH)]);
    }
}

#[test]
fn a_list_of_costs_after_the_answer_is_not_accused() {
    let texts = [
        ("Solution:\n{B}\n\n7 5 4 4 2 1 1 1 (h values)", WHICH),
        ("Solution: {B}\nBest energies: 7 5 4 4 2 1 1 1", WHICH),
    ];
    assert_verdicts("white=none", &texts);
    assert_verdicts("white=none answers=last", &texts);
}

#[test]
fn only_a_board_that_is_plainly_called_the_start_is_left_out() {
    assert_verdicts(
        "white=none",
        &[
            ("Result before timeout:\n1 2 4 3\nSecond run:\n2 4 1 3", WHICH),
            ("Starting run 1: 1 2 4 3\nRun 2: 2 4 1 3", WHICH),
            ("Initial queen order:\n1 2 4 3\nFinal order:\n2 4 1 3", "4 lines 1 0"),
            ("Initial order: 1 2 4 3\n2 4 1 3", "4 lines 1 0"),
            ("Initial board:\n2 4 1 3\nSolution:\nnone found", "error.only-start"),
            ("Initial: 2 4 1 3", "error.only-start"),
        ],
    );
    assert_verdicts(
        "",
        &[
            ("Starting run 1:\n{wrong}\nRun 2:\n{right}", WHICH),
            ("Starting search:\n{wrong}", "4 lines 1 6"),
            ("Black: {B}\nWhite: {W}\nBest black (2 conflicts): [1, 5, 8, 6, 3, 7, 4, 2]", WHICH),
            ("{right}\nFinal black: 1 2 3 4\nFinal white: 2 4 1 3", WHICH),
            ("Initial state:\n{S}\n{S}\n\n{B}\n{W}", "error.only-start"),
        ],
    );
    assert_verdicts("answers=last", &[("Initial:\n{wrong}\n{right}", "4 lines 1 0")]);
    assert_eq!(remarks("Initial:\n{wrong}\nFinal:\n{right}", ""), ["read.left-out"]);
    assert_eq!(remarks("{right}\nCosts: 3 2 1 0", ""), [""; 0]);
}

#[test]
fn answers_under_titles_of_their_own_get_a_verdict_each() {
    assert_verdicts(
        "",
        &[
            ("Hill climbing\n{wrong}\nAnnealing\n{right}", "4 lines 1 6, 4 lines 1 0"),
            ("\u{fffd}\u{fffd}\n{right}\n{wrong}", "4 lines 1 0, 4 lines 1 6"),
        ],
    );
    let both_wrong = "Hill climbing: 4 3 2 1\nAnnealing: 1 2 4 3";
    assert_verdicts("white=none", &[(both_wrong, "4 lines 1 6, 4 lines 1 2")]);
}

#[test]
fn a_doubt_leaves_a_sure_fault_of_the_same_text() {
    let text = "Random: 4 3 2 1\nSolution: 1 2 4 3";
    assert_verdicts("white=none", &[(text, "4 lines 1 2")]);
    assert_eq!(remarks(text, "white=none"), ["read.unsure"]);
}

#[test]
fn a_doubt_names_its_lines_in_order() {
    let options = Options::read(&entries("white=none")).unwrap();
    let cause = |text| options.check(filled(text)).err().unwrap().cause;
    assert_eq!(cause("Solution: {B}\n\n\nEnergies: {S}"), message!(WHICH, line = 1, other = 4));
    assert_eq!(cause("Random [{S}] solution [{B}]"), message!("error.which-on-line", line = 1));
}
