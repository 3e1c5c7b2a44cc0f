//! What patterns do, object by object: settling, guns, puffers and the census.

use crate::support::*;
use lueur::life::analysis::{Analysis, Analyzer, Evolution, SoupSettings};
use lueur::life::engine::{CycleDetector, Simulation};
use lueur::life::formats::rle;
use lueur::life::tree::Store;
use lueur::life::{Cell, Identity, Rect, Size, World, library};
use std::collections::BTreeMap;

const BLOCK: &str = "xs4_33";
const BLINKER: &str = "xp2_7";
const GLIDER_CODE: &str = "xq4_153";

pub fn analyse_cells(world: &str, cells: &[Cell]) -> Analysis {
    let mut store = Store::default();
    let start = store.build_tree(cells).unwrap();
    Analyzer::new(world.parse().unwrap(), start).finish(&mut store)
}

fn decode_at(body: &str, (dx, dy): Cell) -> Vec<Cell> {
    rle::decode(body, 10_000).unwrap().into_iter().map(|(x, y)| (x + dx, y + dy)).collect()
}

fn place_pattern(id: &str, corner: Cell) -> Vec<Cell> {
    decode_at(library::find(id).unwrap().rle, corner)
}

fn analyse_pattern(id: &str) -> Analysis {
    analyse_cells("B3/S23", &place_pattern(id, (0, 0)))
}

fn list_counts(analysis: &Analysis) -> Vec<(&str, u64)> {
    let rows = analysis.census.iter().flat_map(|census| &census.rows);
    rows.map(|row| (row.kind.apgcode.as_str(), row.count)).collect()
}

#[track_caller]
fn assert_growth(analysis: &Analysis, period: u64, displacements: &[Cell]) {
    let Some(Evolution::Grows(growth)) = &analysis.evolution else {
        panic!("no growth in {:?}", analysis.evolution)
    };
    assert_eq!((growth.period, growth.displacements.as_slice()), (period, displacements));
    assert!(growth.observed_until >= 100_000);
}

#[test]
fn the_r_pentomino_settles_into_its_published_census() {
    let analysis = analyse_pattern("r-pentomino");
    assert_eq!(analysis.evolution, Some(Evolution::Settles { from: 1103 }));
    let expected = [
        (BLOCK, 8),
        (GLIDER_CODE, 6),
        (BLINKER, 4),
        ("xs6_696", 4),
        ("xs5_253", 1),
        ("xs6_356", 1),
        ("xs7_2596", 1),
    ];
    assert_eq!(list_counts(&analysis), expected);

    let mut store = Store::default();
    let start = store.build_tree(&place_pattern("r-pentomino", (0, 0))).unwrap();
    let ash = Simulation::new(World::default(), start, 0).run_to(&mut store, 1103).unwrap();
    for row in analysis.census.unwrap().rows {
        for area in row.areas {
            let object = store.clip(&ash, area).unwrap();
            assert_eq!(store.population(&object), row.kind.cells.len() as u128, "{area:?}");
        }
    }
}

#[test]
fn methuselahs_settle_at_their_published_generations() {
    for (id, from, glider_count) in [("acorn", 5206, 13), ("rabbits", 17_331, 40), ("lidka", 29_055, 28)] {
        let analysis = analyse_pattern(id);
        assert_eq!(analysis.evolution, Some(Evolution::Settles { from }), "{id}");
        assert_eq!(analysis.census.unwrap().get_count(GLIDER_CODE), glider_count, "{id}");
    }
}

#[test]
fn soups_leave_the_objects_of_the_vectors() {
    for line in include_str!("../data/census.jsonl").lines() {
        let vector: serde_json::Value = serde_json::from_str(line).unwrap();
        let expected: BTreeMap<String, u64> = serde_json::from_value(vector["census"].clone()).unwrap();
        let analysis = analyse_cells("B3/S23", &decode_at(vector["rle"].as_str().unwrap(), (0, 0)));
        let actual = list_counts(&analysis).into_iter().map(|(apgcode, count)| (apgcode.to_owned(), count));
        assert_eq!(actual.collect::<BTreeMap<_, _>>(), expected, "{line}");
    }
}

#[test]
fn objects_count_apart_only_if_they_evolve_independently() {
    for (name, body, expected) in [
        ("traffic light", "2b3o2$o5bo$o5bo$o5bo2$2b3o!", (BLINKER, 4)),
        ("bi-block", "2ob2o$2ob2o!", (BLOCK, 2)),
        ("block on table", "2o$2o2$4o$o2bo!", ("xs10_32qr", 1)),
        ("beacon", "2o$o$3bo$2b2o!", ("xp2_318c", 1)),
        ("two gliders", "bo4bo$2bo4bo$3o2b3o!", (GLIDER_CODE, 2)),
    ] {
        assert_eq!(list_counts(&analyse_cells("B3/S23", &decode_at(body, (0, 0)))), [expected], "{name}");
    }
}

#[test]
fn every_phase_of_an_oscillator_is_one_object_beside_an_escaping_glider() {
    let mut store = Store::default();
    for id in ["pulsar", "pentadecathlon", "queen-bee", "galaxy", "tumbler"] {
        let alone = analyse_pattern(id);
        let mut cells: Cells = place_pattern(id, (0, 0)).into_iter().collect();
        for phase in 0..alone.identity.period().unwrap() {
            let start = [Vec::from_iter(cells.clone()), place_pattern("glider", (60, 60))].concat();
            let start = store.build_tree(&start).unwrap();
            let analysis = Analyzer::new(World::default(), start).finish(&mut store);
            assert_eq!(analysis.evolution, Some(Evolution::Settles { from: 0 }), "{id}, phase {phase}");
            assert_eq!(
                list_counts(&analysis),
                [list_counts(&alone)[0], (GLIDER_CODE, 1)],
                "{id}, phase {phase}"
            );
            cells = reference_step(World::default(), &cells);
        }
    }
}

#[test]
fn objects_have_their_published_measurements() {
    for (id, width, height, populations, heat) in [
        ("blinker", 3, 3, 3..=3, 4.0),
        ("pulsar", 15, 15, 48..=72, 128.0 / 3.0),
        ("pentadecathlon", 16, 9, 12..=40, 22.4),
        ("glider", 3, 3, 5..=5, 4.0),
        ("lwss", 5, 4, 9..=12, 11.0),
    ] {
        let kind = analyse_pattern(id).census.unwrap().rows.remove(0).kind;
        let Size { width: actual_width, height: actual_height } = kind.size;
        assert_eq!(
            (actual_width.max(actual_height), actual_width.min(actual_height)),
            (width, height),
            "{id}"
        );
        assert_eq!((kind.heat(), kind.populations), (heat, populations), "{id}");
    }
}

#[test]
fn a_glider_that_will_hit_a_distant_block_has_not_settled() {
    let place_block = |distance| [GLIDER.to_vec(), place_pattern("block", (distance, distance))].concat();
    let near = analyse_cells("B3/S23", &place_block(1000));
    assert!(near.identity.from().is_some_and(|from| from > 3900), "{:?}", near.identity);
    let far = analyse_cells("B3/S23", &place_block(1 << 40));
    assert_eq!((far.identity.from(), &far.evolution), (None, &None));
    assert_eq!(list_counts(&far), [(GLIDER_CODE, 1), (BLOCK, 1)]);
    let behind = analyse_cells("B3/S23", &place_block(-(1 << 60)));
    assert_eq!(behind.evolution, Some(Evolution::Settles { from: 0 }));
}

#[test]
fn guns_have_their_period_and_their_output() {
    for (id, period) in [("gosper-gun", 30), ("simkin-gun", 120)] {
        let analysis = analyse_pattern(id);
        assert_growth(&analysis, period, &[(0, 0)]);
        assert_eq!(list_counts(&analysis), [(GLIDER_CODE, 1)], "{id}");
    }
    let with_oscillator = [place_pattern("gosper-gun", (0, 0)), place_pattern("tumbler", (0, -80))].concat();
    assert_growth(&analyse_cells("B3/S23", &with_oscillator), 30, &[(0, 0)]);
}

#[test]
fn a_gun_whose_gliders_are_eaten_is_one_oscillator() {
    let cells = [place_pattern("gosper-gun", (0, 0)), place_pattern("eater", (23 + 60, 9 + 60))].concat();
    let analysis = analyse_cells("B3/S23", &cells);
    assert!(matches!(analysis.identity, Identity::Oscillator { period: 30, .. }), "{:?}", analysis.identity);
    let counts = list_counts(&analysis);
    assert!(matches!(counts[..], [(apgcode, 1)] if apgcode.starts_with("xp30_")), "{counts:?}");
}

#[test]
fn puffers_have_their_period_their_displacement_and_their_output() {
    let switch_engine = analyse_pattern("switch-engine");
    assert_growth(&switch_engine, 288, &[(-24, -24)]);
    assert_eq!(list_counts(&switch_engine), [(BLOCK, 8)]);
    assert_growth(&analyse_pattern("puffer-train"), 140, &[(70, 0)]);
}

#[test]
fn objects_are_whole_across_joined_edges() {
    let corner_block = [(0, 0), (19, 0), (0, 19), (19, 19)];
    let edge_block = [(0, 9), (0, 10), (19, 9), (19, 10)];
    let blinker = [(9, 4), (10, 4), (11, 4)];
    for (border, block) in [
        ("T20,20", corner_block),
        ("K20,20*", edge_block),
        ("C20,20", edge_block),
        ("S20", [(0, 14), (0, 15), (14, 0), (15, 0)]),
        ("T20,0", edge_block),
        ("P20,20", [(0, 0), (1, 0), (0, 1), (1, 1)]),
    ] {
        let analysis = analyse_cells(&format!("B3/S23:{border}"), &[&block[..], &blinker].concat());
        assert_eq!(list_counts(&analysis), [(BLINKER, 1), (BLOCK, 1)], "{border}");
    }
    let glider = analyse_cells("B3/S23:T20,20", &GLIDER);
    assert_eq!(glider.identity, Identity::Oscillator { from: 0, period: 80 });
    assert_eq!(list_counts(&glider), [(GLIDER_CODE, 1)]);
}

#[test]
fn an_explosion_ends_the_search() {
    let mut store = Store::default();
    let start = store.build_soup(Rect::at((0, 0), 16, 16), 30, 1).unwrap();
    let analysis = Analyzer::new("B2/S".parse().unwrap(), start).finish(&mut store);
    assert_eq!((analysis.identity.kind(), analysis.evolution), ("unknown", None));
    let census = analysis.census.unwrap();
    assert!(census.generation < 5000 && census.unidentified_population > 100_000);
}

fn compute_lcm(first: u64, second: u64) -> u64 {
    (1..=second).map(|factor| first * factor).find(|multiple| multiple % second == 0).unwrap()
}

/// The engines, which share no code with the census, confirm each object and the population far in the future.
#[test]
fn the_engines_confirm_the_census_of_every_rule_family() {
    let rules = [
        "B36/S23",
        "B36/S125",
        "B368/S245",
        "B3/S23-a5i",
        "B2-a/S12",
        "B2/S34H",
        "B245/S3H",
        "B3/S23V",
        "B3/S23/C3",
        "B34/S12/C3",
        "B3/S23/C20",
        "B0123478/S01234678",
        "B01245/S0125",
    ];
    for rule in rules {
        let world: World = rule.parse().unwrap();
        let mut store = Store::default();
        let mut object_count = 0;
        for index in 0..12 {
            let soup = SoupSettings { side: 7, ..SoupSettings::default() }.generate_soup(index);
            let start = store.build_tree(&soup).unwrap();
            let analysis = Analyzer::new(world, start.clone()).finish(&mut store);
            let has_settled = matches!(analysis.evolution, Some(Evolution::Settles { .. }));
            let Some(census) =
                analysis.census.filter(|_| has_settled || analysis.identity.period().is_some())
            else {
                continue;
            };
            let mut common_period = 1;
            let mut min_population = 0;
            let mut max_population = 0;
            for row in &census.rows {
                let object = store.build_state_tree(&row.kind.cells).unwrap();
                let identity = CycleDetector::new(world, object).finish(&mut store);
                assert_eq!(identity, row.kind.identity, "{rule}: {}", row.kind.apgcode);
                common_period = compute_lcm(common_period, identity.period().unwrap());
                min_population += u128::from(row.count) * *row.kind.populations.start() as u128;
                max_population += u128::from(row.count) * *row.kind.populations.end() as u128;
                object_count += row.count;
            }
            let mut simulation = Simulation::new(world, start, 0);
            let populations = [0, 1, 100_000].map(|period_count| {
                let tree =
                    simulation.run_to(&mut store, census.generation + period_count * common_period).unwrap();
                store.population(&tree)
            });
            assert_eq!(populations, [populations[0]; 3], "{rule}, soup {index}");
            assert!((min_population..=max_population).contains(&populations[0]), "{rule}, soup {index}");
        }
        assert!(object_count > 0, "{rule}");
    }
}
