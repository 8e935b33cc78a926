use super::*;
use crate::analysis::experiment::Job;
use crate::analysis::experiment::tally::Trial;
use crate::testing::entries;

fn read(text: &str) -> Result<Experiment> {
    Design::read(&entries(text))?.experiment()
}

#[test]
fn variants_and_sizes_multiply() {
    let text = "algorithm=backtracking variant=Annealing;Cooling:0.9;n:5;runs:1 n=8,1e3,8 runs=3";
    let cells = read(text).unwrap().cells.into_iter();
    assert_eq!(
        cells.map(|cell| (variant::write(&cell.variant), cell.n, cell.runs)).collect::<Vec<_>>(),
        [
            ("backtracking".into(), 8, 3),
            ("backtracking".into(), 1000, 0),
            ("annealing;cooling:0.9".into(), 5, 1)
        ]
    );
}

#[test]
fn a_shared_setting_goes_to_those_that_use_it() {
    let experiment = read("algorithm=annealing,tabu cooling=0.5 seed=7").unwrap();
    let settings = |cell, run| experiment.settings(Job { cell, run });
    assert_eq!(settings(0, 0), entries("n=8 algorithm=annealing seed=7 cooling=0.5"));
    assert_eq!(settings(1, 2), entries("n=8 algorithm=tabu seed=9"));
}

#[test]
fn a_bad_design_is_refused_with_its_cause_and_its_place() {
    for (text, key, setting, variant) in [
        ("n=1,000", "error.list-comma", Some("n"), None),
        ("n=,", "error.whole", Some("n"), None),
        ("n=1e8", "error.whole", Some("n"), None),
        ("runs=10001", "error.whole", Some("runs"), None),
        ("n=4,5,6,7,8,9 runs=10000", "error.too-many-runs", Some("runs"), None),
        ("variant=", "error.no-variants", Some("variant"), None),
        ("variant=;", "error.choice", Some("algorithm"), Some(0)),
        ("variant==cmd()", "error.choice", Some("algorithm"), Some(0)),
        ("variant=beam|tabu;cooling:0.9", "error.unused", Some("cooling"), Some(1)),
        ("variant=tabu;7", "error.variant", None, None),
        ("algorithm=tabu,beam cooling=0.9", "error.unused-by-all", Some("cooling"), None),
        ("algorithm=annealing,formula blocked=1:1", "error.no-blocks", Some("blocked"), None),
        ("n=1,2 board=0", "error.board-size", Some("n"), None),
        ("sweep=cooling", "error.sweep", Some("sweep"), None),
        ("sweep=cooling:", "error.sweep-values", Some("sweep"), None),
        ("sweep=cooling:0.5,2", "error.real", Some("sweep"), None),
        ("sweep=max-steps:1,000", "error.list-comma", Some("sweep"), None),
        ("sweep=n:4,8", "error.not-swept", Some("sweep"), None),
        ("sweep=tenure:1,2", "error.unused-by-all", Some("sweep"), None),
        ("statistic=mode", "error.choice", None, None),
        ("colling=1", "error.unknown", None, None),
    ] {
        let error = read(text).err().unwrap();
        assert_eq!((error.key, error.setting, error.variant), (key, setting, variant), "{text}");
    }
}

#[test]
fn beside_another_variant_with_a_move_a_beam_keeps_its_swaps() {
    let moves = |text: &str| -> Vec<String> {
        let cells = read(text).unwrap().cells;
        let given = |cell: &Cell| cell.settings.iter().find(|(name, _)| name == "move").cloned();
        cells.iter().map(|cell| given(cell).map_or("default".into(), |(_, text)| text)).collect()
    };
    assert_eq!(moves("algorithm=beam,tabu move=shift"), ["default", "shift"]);
    assert_eq!(moves("algorithm=beam,tabu sweep=move:swap,shift"), ["default", "swap", "shift"]);
    assert_eq!(read("algorithm=beam,tabu move=shift").unwrap().cells[0].variant.own, []);
    assert_eq!(moves("variant=beam;move:shift|tabu move=shift"), ["shift", "shift"]);
    assert_eq!(moves("algorithm=beam,genetic move=shift"), ["shift", "default"]);
}

#[test]
fn the_books_settings_come_and_go_with_its_puzzle() {
    let design = Design::read(&entries("variant=beam|genetic|tabu|beam;move:swap")).unwrap();
    let textbook = design.formulate(Some("textbook"));
    assert_eq!(
        variant::write_all(&textbook.variants),
        "beam;move:shift|genetic;breeding:textbook|tabu|beam;move:swap"
    );
    assert_eq!(textbook.formulate(None).entries(true), design.entries(true));
}

#[test]
fn a_variant_follows_the_book_by_the_settings_that_reach_it() {
    for (text, formulation, expected) in [
        ("variant=beam move=swap", "textbook", "beam"),
        ("variant=beam sweep=move:swap,shift", "textbook", "beam"),
        ("variant=beam runs=many width=0", "textbook", "beam;move:shift"),
        ("variant=beam|tabu move=shift", "textbook", "beam;move:shift|tabu"),
        ("variant=beam;formulation:2n", "textbook", "beam;formulation:2n"),
        ("variant=beam;move:swap formulation=textbook", "2n", "beam;move:swap"),
    ] {
        let design = Design::read(&entries(text)).unwrap().formulate(Some(formulation));
        assert_eq!(variant::write_all(&design.variants), expected, "{text}");
    }
}

#[test]
fn only_a_variant_that_is_there_twice_is_called_repeated() {
    let cells = read("variant=tabu|beam|tabu;n:8,9|beam;name:B n=8,10,10").unwrap().cells;
    let repeated = cells.iter().filter(|cell| cell.is_repeated);
    let repeated = repeated.map(|cell| (cell.variant.algorithm.as_str(), cell.n));
    assert_eq!(repeated.collect::<Vec<_>>(), [("tabu", 8)]);
}

#[test]
fn names_are_taken_only_from_the_same_runs() {
    let mut experiment = read("variant=tabu|beam seed=1").unwrap();
    for other in
        ["variant=tabu|beam;width:2 seed=1", "variant=tabu seed=1", "variant=tabu|beam seed=2"]
    {
        assert!(!experiment.take_names(read(other).unwrap()), "{other}");
    }
    assert!(experiment.take_names(read("variant=tabu|beam;name:Mine seed=1").unwrap()));
    assert_eq!(experiment.cells[1].variant.name.as_deref(), Some("Mine"));
}

#[test]
fn a_space_parts_sizes_unless_it_groups_digits() {
    assert_eq!(sizes("10 20; 20 000，８").unwrap(), [10, 20, 20_000, 8]);
    assert_eq!(sizes("10 100").unwrap_err().key, "error.list-space");
}

#[test]
fn a_sweep_goes_to_the_variants_that_have_its_setting() {
    let cells = read("variant=annealing|tabu|annealing;cooling:0.1 sweep=Cooling:0.5,.9,0.50")
        .unwrap()
        .cells;
    let written = |cell: &Cell| (cell.series, variant::write(&cell.exact_variant()));
    assert_eq!(
        cells.iter().map(written).collect::<Vec<_>>(),
        [
            (0, "annealing;cooling:0.5".into()),
            (0, "annealing;cooling:0.9".into()),
            (1, "tabu".into()),
            (2, "annealing;cooling:0.1".into())
        ]
    );
}

#[test]
fn a_design_is_written_as_it_was_read() {
    let text =
        "variant=tabu;tenure:3;name:Mine，A:b n=8 sweep=move:swap,shift statistic=mean over=all";
    assert_eq!(Design::read(&entries(text)).unwrap().entries(true), entries(text));
}

#[test]
fn quick_cells_are_finished_first() {
    let mut experiment = read("algorithm=backtracking,tabu n=40,8 runs=3").unwrap();
    let state = crate::testing::finish("").state();
    let mut order = Vec::new();
    while let Some(job) = experiment.next_job() {
        let milliseconds = [1e5, 0.01, 50.0, 0.01][job.cell];
        let state = state.clone();
        experiment
            .record(job, Trial { state, milliseconds, is_rough: false, convergence: Vec::new() });
        order.push(job.cell);
    }
    assert_eq!(order, [1, 3, 1, 3, 1, 3, 2, 2, 2, 0, 0, 0]);
}
