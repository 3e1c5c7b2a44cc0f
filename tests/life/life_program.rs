//! The Python programs of the Matrices page, run and compared with the engine. `scripts/test` runs those that need Python.

use lueur::classroom::export::life_program::{ProgramVersion, write_python};
use lueur::life::engine::Simulation;
use lueur::life::tree::Store;
use lueur::life::{Cell, Matrix, World};
use lueur::text::{Language, Translator};
use std::process::{Command, Output};

/// The finite sides are those of [`create_start`].
const BORDERS: [&str; 16] = [
    "", ":P8,6", ":T8,6", ":T8+3,6", ":T8,6-2", ":K8*,6", ":K8,6*", ":K8*+1,6", ":K8,6*+1", ":C8,6", ":S8",
    ":T0,6", ":T8,0", ":P0,6", ":P8,0", ":T8-1,6",
];
const RULES: [&str; 5] = ["B3/S23", "B24/S35H", "B13/S024V", "B013/S2", "B0134/S01234678"];
const GLIDER: [Cell; 5] = [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)];
const EXERCISES: [&str; 3] = ["count_neighbours", "compute_next", "find_period"];

fn create_start(world: &str, cells: &[Cell]) -> Matrix {
    Matrix::new(world.parse().unwrap(), 6, 8, cells.to_vec()).unwrap()
}

fn write_program(start: &Matrix, version: ProgramVersion) -> String {
    write_python(&Translator::new(Language::English), start, version)
}

fn run_python(source: &str) -> Output {
    Command::new("python3").args(["-X", "utf8", "-c", source]).output().unwrap()
}

fn read_output(source: &str) -> String {
    let output = run_python(source);
    assert!(output.status.success(), "{}\n{source}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().replace('\r', "")
}

/// The definition of the function `name` in `source`.
fn find_function<'a>(source: &'a str, name: &str) -> &'a str {
    let definition = &source[source.find(&format!("def {name}(")).unwrap()..];
    definition.split_once("\n\n").unwrap().0
}

/// The version to fill in, with the functions `names` taken from the complete one.
fn fill_in(start: &Matrix, names: &[&str]) -> String {
    let complete = write_program(start, ProgramVersion::Complete);
    let blank = write_program(start, ProgramVersion::ToFillIn);
    names.iter().fold(blank.clone(), |source, name| {
        source.replace(find_function(&blank, name), find_function(&complete, name))
    })
}

/// The printed matrices. Each has grown equally on opposite sides, so it is centred on the window of `start`.
fn read_generations(output: &str, start: &Matrix) -> Vec<Vec<Cell>> {
    let read_generation = |(generation, text): (u64, &str)| {
        let lines = text.lines().skip(1).filter(|line| line.starts_with(['0', '1']));
        let rows: Vec<Vec<bool>> =
            lines.map(|line| line.split(' ').map(|digit| digit == "1").collect()).collect();
        let left = (start.columns() as i64 - rows[0].len() as i64) / 2;
        let top = (start.rows() as i64 - rows.len() as i64) / 2;
        let mut cells = Vec::new();
        for (row, y) in rows.iter().zip(top..) {
            let entries = row.iter().zip(left..);
            let differing =
                entries.filter(|&(&is_alive, _)| is_alive != start.world().is_background_alive(generation));
            cells.extend(differing.map(|(_, x)| (x, y)));
        }
        cells.sort_unstable();
        cells
    };
    (0..).zip(output.split("Generation ").skip(1)).map(read_generation).collect()
}

fn run_engine(world: World, cells: &[Cell], generation: u64) -> Vec<Cell> {
    let mut store = Store::default();
    let tree =
        Simulation::new(world, store.build_tree(cells).unwrap(), 0).run_to(&mut store, generation).unwrap();
    let mut cells = store.cells(&tree, 1 << 20).unwrap();
    cells.sort_unstable();
    cells
}

#[test]
fn the_program_is_short_imports_nothing_and_has_comments_in_the_language() {
    let start = create_start("B3/S23", &GLIDER);
    for (language, expected) in
        [(Language::French, "# Renvoie la génération suivante"), (Language::English, "# Returns the next")]
    {
        for version in [ProgramVersion::Complete, ProgramVersion::ToFillIn] {
            let source = write_python(&Translator::new(language), &start, version);
            assert!(
                source.contains(expected) && !source.contains("import") && !source.contains(['⟦', '\u{a0}']),
                "{source}"
            );
            assert!(source.lines().filter(|line| !line.is_empty()).count() < 90, "{source}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn both_versions_agree_with_the_engine_on_every_border_and_neighbourhood() {
    for border in BORDERS {
        for rule in RULES {
            let world = format!("{rule}{border}");
            let template = create_start(&world, &[]);
            // The cells touch the finite edges, and leave a margin along the infinite ones.
            let edge_cells =
                [(0, 0), (1, 0), (4, 0), (7, 0), (0, 2), (0, 3), (7, 2), (7, 5), (6, 5), (2, 5), (0, 5)];
            let is_allowed = |&(x, y): &Cell| match template.world().border().extent() {
                Some(extent) => {
                    (extent.left == 0 || (1..7).contains(&x)) && (extent.top == 0 || (1..5).contains(&y))
                }
                None => false,
            };
            let start =
                template.with_cells(edge_cells.into_iter().filter(is_allowed).chain(GLIDER).collect());
            // A shorter search keeps the test quick where the pattern grows.
            let shorten = |source: String| source.replace("find_period(A0, 50)", "find_period(A0, 4)");

            let programs = [write_program(&start, ProgramVersion::Complete), fill_in(&start, &EXERCISES)];
            let output = read_output(&shorten(programs.join("print('---')\n")));
            let (complete_output, filled_output) = output.split_once("---\n").unwrap();
            let expected: Vec<_> =
                (0..5).map(|generation| run_engine(start.world(), start.cells(), generation)).collect();
            assert_eq!(read_generations(complete_output, &start), expected, "{world}");
            assert_eq!(filled_output, complete_output, "{world}");
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn the_program_prints_the_period_that_the_page_identifies() {
    let r_pentomino = [(2, 1), (3, 1), (1, 2), (2, 2), (2, 3)];
    for (world, cells, expected_period) in [
        ("B3/S23", &GLIDER[..], Some(4)),
        ("B3/S23:T8,6", &GLIDER, Some(96)),
        ("B3/S23:T0,6", &GLIDER, Some(24)),
        ("B3/S23:P8,6", &GLIDER, Some(1)),
        ("B0/S", &[], Some(2)),
        ("B3/S23", &r_pentomino, None),
    ] {
        let start = create_start(world, cells);
        let identity = start.identify(100);
        assert_eq!(identity.period(), expected_period, "{world}");
        let expected = expected_period
            .map_or("No repetition up to generation 50".to_owned(), |period| format!("Period: {period}"));
        assert_eq!(
            read_output(&write_program(&start, ProgramVersion::Complete)).lines().last(),
            Some(&*expected),
            "{world}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn an_assert_fails_for_the_first_function_that_is_not_filled_in() {
    for world in ["B3/S23", "B1357/S1357", "B013/S2:K8*,6"] {
        let start = create_start(world, &GLIDER);
        for (filled_count, name) in EXERCISES.iter().enumerate() {
            let source = fill_in(&start, &EXERCISES[..filled_count]);
            let error = String::from_utf8(run_python(&source).stderr).unwrap();
            let line_number: usize =
                error.split("line ").nth(1).unwrap().split(',').next().unwrap().parse().unwrap();
            assert!(error.contains("AssertionError"), "{error}");
            assert!(
                source.lines().nth(line_number - 1).unwrap().starts_with(&format!("assert {name}(")),
                "{world}: {error}"
            );
        }
    }
}
