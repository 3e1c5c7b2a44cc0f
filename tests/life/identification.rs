//! Cycle detection: the least period, and the first generation of the cycle.

use crate::support::*;
use lueur::classroom::life_link::Start;
use lueur::life::engine::{CycleDetector, HORIZON, Simulation};
use lueur::life::formats::rle;
use lueur::life::tree::{Overflow, Store};
use lueur::life::{Cell, Identity, Matrix, World, library};
use lueur::worker::identify::Finding;
use lueur::worker::life::matrices::{Base, IdentifyPattern, JobInput, PatternSource};
use lueur::worker::{Job, JobUpdate};
use proptest::prelude::*;

fn identify(world: World, cells: &[Cell]) -> Identity {
    let mut store = Store::default();
    CycleDetector::new(world, store.build_tree(cells).unwrap()).finish(&mut store)
}

fn run_identify_job(matrix: Matrix) -> Finding {
    let base = Base::Inline(Start::of(matrix.cells(), matrix.world()));
    let source = PatternSource { base, edits: Vec::new() };
    let mut task = IdentifyPattern(JobInput { source, file: None }).start();
    loop {
        match task() {
            JobUpdate::Progress(_) => {}
            JobUpdate::Completed(finding) => return finding.unwrap(),
            JobUpdate::Failed(error) => panic!("the job failed: {error:?}"),
        }
    }
}

fn compute_population(id: &str, generation: u64) -> u128 {
    let mut store = Store::default();
    let start = store.build_tree(&library::find(id).unwrap().cells()).unwrap();
    let tree = Simulation::new(World::default(), start, 0).run_to(&mut store, generation).unwrap();
    store.population(&tree)
}

#[test]
fn the_library_has_its_published_periods_and_displacements() {
    let published = include_str!("../data/life/classics.tsv");
    for pattern in library::all() {
        assert!(library::FAMILIES.contains(&pattern.family));
        let Some(line) = published.lines().find(|line| line.starts_with(&format!("{}\t", pattern.id))) else {
            assert!(
                !library::FAMILIES[..3].contains(&pattern.family),
                "{} has no published period",
                pattern.id
            );
            continue;
        };
        let identity = identify(World::default(), &pattern.cells());
        let period = identity.period().unwrap_or(0);
        let (dx, dy) = identity.offset();
        let from = identity.from().unwrap();
        assert_eq!(
            format!(
                "{}\t{}\t{period}\t{dx}\t{dy}\t{from}\t{}",
                pattern.id,
                identity.kind(),
                pattern.cells().len()
            ),
            line
        );
    }
}

#[test]
fn methuselahs_guns_and_puffers_have_their_published_populations() {
    for (id, lifespan, population) in
        [("r-pentomino", 1103, 116), ("acorn", 5206, 633), ("rabbits", 17_331, 1744), ("lidka", 29_055, 1625)]
    {
        assert_eq!(compute_population(id, lifespan), population, "{id}");
    }
    for (id, period) in [("gosper-gun", 30), ("simkin-gun", 120)] {
        assert_eq!(compute_population(id, 11 * period), compute_population(id, 10 * period) + 5, "{id}");
    }
    for id in ["puffer-train", "switch-engine"] {
        assert!(compute_population(id, 100_000) > 3 * compute_population(id, 25_000), "{id}");
    }
}

#[test]
fn a_long_period_is_found_and_is_the_least() {
    let torus = "B3/S23:T61,67".parse().unwrap();
    assert_eq!(identify(torus, &GLIDER), Identity::Oscillator { from: 0, period: 4 * 61 * 67 });
}

#[test]
fn a_pattern_that_never_repeats_as_a_whole_reports_the_horizon_or_settles() {
    let r_pentomino = library::find("r-pentomino").unwrap();
    assert_eq!(identify(World::default(), &r_pentomino.cells()), Identity::Unknown { horizon: HORIZON });
    let finding = run_identify_job(r_pentomino.matrix(1));
    assert_eq!((finding.kind(), finding.done), ("settles", true));
    const { assert!(HORIZON >= 10_000) };
}

#[test]
fn a_spaceship_comes_with_its_cells_and_its_speed() {
    for (id, speed) in [("glider", "c/4"), ("lwss", "c/2"), ("weekender", "2c/7")] {
        let matrix = library::find(id).unwrap().matrix(0);
        let finding = run_identify_job(matrix.clone());
        assert_eq!(finding.identity.speed().unwrap(), speed);
        assert_eq!(matrix.with_cells(finding.ship), matrix);
    }
}

fn build_matrix(world: World, cells: &[Cell]) -> Matrix {
    let (row_count, column_count) = world.border().size().map_or((1, 1), |size| (size.height, size.width));
    Matrix::new(world, row_count as usize, column_count as usize, cells.to_vec()).unwrap()
}

fn parse_cells(body: &str) -> Vec<Cell> {
    let mut store = Store::default();
    let tree = rle::read_body(&mut store, body, (0, 0)).unwrap();
    store.cells(&tree, 1000).unwrap()
}

#[test]
fn every_vector_has_its_least_period_and_first_generation() {
    let lines: Vec<&str> = include_str!("../data/cycles.jsonl").lines().collect();
    assert_eq!(lines.len(), 25);
    for line in lines {
        let vector: serde_json::Value = serde_json::from_str(line).unwrap();
        let world = vector["rule"].as_str().unwrap().parse().unwrap();
        let cells = parse_cells(vector["rle"].as_str().unwrap());
        let from = vector["from"].as_u64().unwrap();
        let period = vector["period"].as_u64().unwrap();
        let expected = Identity::Oscillator { from, period };
        assert_eq!(identify(world, &cells), expected, "{line}");
        assert_eq!(build_matrix(world, &cells).identify(from + period), expected, "{line}");
    }
}

#[test]
fn a_cycle_that_starts_among_the_baby_steps_has_its_least_period() {
    let cells = parse_cells("2bo5bo$bobo3bobo$o3bobo3bo$bobo3bobo$2bo5bo!");
    assert_eq!(identify(World::default(), &cells), Identity::Oscillator { from: 19, period: 3 });
}

/// Adds a distant diagonal line to `cells`. It loses both ends at each generation, so it disappears
/// at generation `transient_length` exactly.
fn add_transient(cells: &[Cell], transient_length: u64) -> Vec<Cell> {
    let diagonal = (0..2 * transient_length as i64).map(|index| (5000 + index, index));
    cells.iter().copied().chain(diagonal).collect()
}

#[test]
fn every_transient_length_gives_the_least_period_and_the_first_generation() {
    type BuildExpected = fn(u64) -> Identity;
    let get_cells = |id| library::find(id).unwrap().cells();
    let get_union = |first, second| {
        let translated = get_cells(second).into_iter().map(|(x, y)| (x + 100, y));
        get_cells(first).into_iter().chain(translated).collect()
    };
    let cases: [(Vec<Cell>, BuildExpected); 9] = [
        (Vec::new(), |from| Identity::Dies { from }),
        (get_cells("block"), |from| Identity::StillLife { from }),
        (get_cells("blinker"), |from| Identity::Oscillator { from, period: 2 }),
        (get_cells("pulsar"), |from| Identity::Oscillator { from, period: 3 }),
        (get_union("blinker", "pulsar"), |from| Identity::Oscillator { from, period: 6 }),
        (get_cells("pentadecathlon"), |from| Identity::Oscillator { from, period: 15 }),
        (get_union("blinker", "pentadecathlon"), |from| Identity::Oscillator { from, period: 30 }),
        (GLIDER.to_vec(), |from| Identity::Spaceship { from, period: 4, dx: 1, dy: 1 }),
        (get_cells("weekender"), |from| Identity::Spaceship { from, period: 7, dx: 0, dy: -2 }),
    ];
    for (cells, build_expected) in cases {
        // The third round's baby steps start at generation 1296.
        for transient_length in (0..=200).chain([1297, 1330, 1331]) {
            let start = add_transient(&cells, transient_length);
            let expected = build_expected(transient_length);
            assert_eq!(identify(World::default(), &start), expected);
            if transient_length <= 20 || transient_length.is_multiple_of(25) {
                assert_eq!(build_matrix(World::default(), &start).identify(230), expected);
            }
        }
    }
}

#[test]
fn running_out_of_memory_is_not_reported_as_an_absence_of_cycle() {
    let mut store = Store::with_cap(1 << 20);
    let start = store.build_tree(&parse_cells("2o$obo$b3o!")).unwrap();
    let identity = CycleDetector::new("B2/S".parse().unwrap(), start).finish(&mut store);
    assert_eq!(identity, Identity::Aborted { cause: Overflow::Memory });
    assert_eq!(identity.kind(), "unknown");
    assert_eq!(identity.period(), None);
    assert_eq!(identity.from(), None);
}

proptest! {
    #![proptest_config(build_seeded_config(150))]

    #[test]
    fn the_detector_agrees_with_the_exhaustive_search((world, cells) in any_start(5)) {
        let expected = build_matrix(world, &cells).identify(24);
        if expected.from().is_some() {
            prop_assert_eq!(identify(world, &cells), expected);
        }
    }
}
