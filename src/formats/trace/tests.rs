use super::{Read, looks_like_run, read};
use crate::problem::Formulation;
use crate::text::Result;

fn try_read(text: &str) -> Result<Read> {
    read(text, Formulation::default(), &|_| {})
}

/// The step, cost and temperature of the only board, which must be 1 3 0 2.
fn labels(line: &str) -> (Option<u32>, Option<f32>, Option<f32>) {
    let trace = try_read(line).expect(line).trace;
    assert_eq!(trace.columns, [1, 3, 0, 2], "{line}");
    let printed = trace.printed[0];
    (printed.step, printed.cost, printed.temperature.map(|it| it.value))
}

#[test]
fn labels_come_in_any_order_and_in_both_languages() {
    for line in [
        "step 7 cost 2 T 0.5 board [1, 3, 0, 2]",
        "step 7 cost 2 T 0.5 1 3 0 2",
        "1 3 0 2 h=2 temp=0.50 iter=7",
        "Iteration 7/100: (2, 4, 1, 3), 2 conflicts, TEMPERATURE: 5e-1",
        "t=7 T=0,5 h(n) = 2 best cost 1 state=1;3;0;2",
        "第7步 温度：0.5，冲突数：２，棋盘：[1 3 0 2]",
        "step 7, energy 2, T 0.5: [(0, 1), (1, 3), (2, 0), (3, 2)]",
    ] {
        assert_eq!(labels(line), (Some(7), Some(2.0), Some(0.5)), "{line}");
    }
    assert_eq!(labels("[1,3,0,2]"), (None, None, None));
}

#[test]
fn a_temperature_stands_for_all_that_rounds_to_it() {
    let heat = try_read("T 0.00 [1,3,0,2]").unwrap().trace.printed[0].temperature.unwrap();
    assert!(heat.lowest() == 0.0 && (heat.highest() - 0.005).abs() < 1e-6);
}

#[test]
fn the_base_is_decided_once_for_the_run() {
    let read = try_read("title\n\n1 2 3 3\nsome log\n1 2 3 0\n").unwrap();
    assert_eq!((read.base, read.passed_over, &read.lines[..]), (0, 2, &[3, 5][..]));
    assert_eq!(read.trace.columns, [1, 2, 3, 3, 1, 2, 3, 0]);
}

#[test]
fn a_number_is_a_board_only_if_it_is_printed_like_the_steps_or_goes_with_them() {
    for steps in ["[1, 2, 3, 4]\n[2, 1, 3, 4]\n[2, 4, 3, 1]", "at 1234\nat 2134\nat 2431"] {
        let lines = |text: String| try_read(&text).expect(&text).lines;
        for title in ["Student 3141, Lab 3", "学号：3141", "Date: 1121"] {
            assert_eq!(lines(format!("{title}\n{steps}")), [2, 3, 4], "{title}");
        }
        assert_eq!(lines(format!("Start: 1243\n{steps}\nSolution: 2413")), [1, 2, 3, 4, 5]);
    }
}

#[test]
fn drawings_follow_each_other_with_or_without_a_gap() {
    for (empty, queen, gap) in [(". ", "Q ", ""), ("0 ", "1 ", "\n"), ("-", "*", "====\n")] {
        let text = [[1, 3, 0, 0], [1, 3, 0, 2]].map(|board| draw(board, empty, queen)).join(gap);
        assert_eq!(try_read(&text).expect(&text).trace.columns, [1, 3, 0, 0, 1, 3, 0, 2]);
    }
}

#[test]
fn a_drawing_may_have_all_its_queens_in_one_row() {
    for full in 0..4 {
        for (empty, queen) in [(". ", "Q "), ("0 ", "1 ")] {
            let row = |at| if at == full { queen } else { empty }.repeat(4) + "\n";
            let text = (0..4).map(row).collect::<String>();
            assert_eq!(try_read(&text).expect(&text).trace.columns, [full; 4]);
        }
    }
}

#[test]
fn lists_that_could_be_the_rows_of_a_drawing_stay_lists() {
    let text = "0 1 2 0\n0 0 2 0\n0 0 2 0\n0 0 2 0\n0 0 2 0\n0 3 2 0";
    assert_eq!(try_read(text).unwrap().lines, [1, 2, 3, 4, 5, 6]);
    let text = "2 2 0 0\n2 2 0 3\n3 2 0 3\n3 2 3 3\n2 2 3 3";
    assert_eq!(try_read(text).unwrap().lines, [1, 2, 3, 4, 5]);
}

#[test]
fn what_cannot_be_a_run_gets_its_cause() {
    let large = (0..1001).map(|column| format!("{column} ")).collect::<String>();
    for (text, key) in [
        ("", "error.no-run"),
        ("No solution found\n0", "error.no-run"),
        ("0 1 2 3\n4 1 2 3", "error.run-base"),
        ("0 1 2 3\n9 1 2 3", "error.run-off"),
        ("[0 1 2 ... 7 8 9]", "error.cut-short"),
        (&large, "error.run-large"),
        (&"a ".repeat(2_000_001), "error.run-line"),
    ] {
        assert_eq!(try_read(text).err().expect(text).key, key, "{text}");
    }
}

#[test]
fn of_two_searches_only_blacks_is_read() {
    let white = "White step 0: [0, 3, 1, 2]\nWhite step 1: [1, 3, 0, 2]\n";
    let both = format!("Black step 0: [0, 2, 3, 1]\nBlack step 1: [2, 0, 3, 1]\n{white}");
    assert_eq!(try_read(&both).unwrap().trace.columns, [0, 2, 3, 1, 2, 0, 3, 1]);
    assert_eq!(try_read(white).unwrap().lines, [1, 2]);
}

fn draw(board: [u16; 4], empty: &str, queen: &str) -> String {
    let row =
        |column| (0..4).map(|at| if at == column { queen } else { empty }).collect::<String>();
    board.map(|column| row(column) + "\n").concat()
}

fn costs(read: &Read) -> Vec<Option<f32>> {
    read.trace.printed.iter().map(|line| line.cost).collect()
}

#[test]
fn the_recommended_lines_win_over_all_else() {
    let noise = format!("h = 9\n{}trial [3, 2, 1, 1] cost 7\n", draw([3, 3, 0, 1], ". ", "Q "));
    let steps = ["step 0 cost 3 board [1, 1, 0, 0]\n", "step 1 cost 1 T 2 board [1, 3, 0, 0]\n"];
    let text = steps.map(|step| format!("{step}{noise}{noise}")).concat();
    let read = try_read(&text).unwrap();
    assert_eq!(read.trace.columns, [1, 1, 0, 0, 1, 3, 0, 0]);
    assert_eq!(costs(&read), [Some(3.0), Some(1.0)]);

    let whole = format!("Start: [1, 1, 1, 0]\n{text}Solved:\n{}", draw([1, 3, 0, 2], ". ", "Q "));
    let columns = try_read(&whole).unwrap().trace.columns;
    assert_eq!(columns, [1, 1, 1, 0, 1, 1, 0, 0, 1, 3, 0, 0, 1, 3, 0, 2]);
}

#[test]
fn a_counter_is_no_row_of_the_grid_below_it() {
    let grid = "0 0 0 0 0\n1 0 1 0 0\n0 0 0 1 0\n0 1 0 0 0\n0 0 0 0 1\n";
    for lead in ["", "Tries so far: "] {
        let text: String = (1..1200).map(|count| format!("{lead}{count}\n{grid}\n")).collect();
        assert_eq!(try_read(&text).unwrap().trace.columns, [1, 3, 1, 2, 4].repeat(1199));
    }
}

#[test]
fn of_two_lines_with_a_cost_the_plainer_counts() {
    let step = |(cost, board)| {
        format!("h = {cost}\n{}successors with smaller h: 7\n\n", draw(board, "0 ", "1 "))
    };
    let text = [(3, [1, 1, 0, 0]), (1, [1, 3, 0, 0]), (0, [1, 3, 0, 2])].map(step).concat();
    assert_eq!(costs(&try_read(&text).unwrap()), [Some(3.0), Some(1.0), Some(0.0)]);
}

#[test]
fn answers_do_not_look_like_a_run() {
    assert!(looks_like_run("1 2 3 4\n2 1 3 4\n2 4 3 1\n2 4 1 3"));
    assert!(!looks_like_run("3 1 4 2\n2 4 1 3\n\n2 4 1 3\n3 1 4 2"));
}
