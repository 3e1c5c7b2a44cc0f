//! Every family of rules and every border: notation, engines, edits and files.

use crate::reference::*;
use crate::support::build_seeded_config;
use lueur::life::engine::{CycleDetector, Engine, Simulation};
use lueur::life::formats::{self, Document, FileError, Format, Metadata, rle};
use lueur::life::tree::{Combine, Store, Transform, Tree, Viewport};
use lueur::life::{Identity, Rect, Rule, World, WorldError};
use proptest::prelude::*;

const ENGINE_SETTINGS: [Option<Engine>; 3] = [Some(Engine::Tiles), Some(Engine::HashLife), None];

fn build_tree(store: &mut Store, states: &States) -> Tree {
    store.build_state_tree(&states.clone().into_iter().collect::<Vec<_>>()).unwrap()
}

fn get_states(store: &mut Store, tree: &Tree) -> States {
    store.cell_states(tree, 1 << 20).unwrap().into_iter().collect()
}

fn create_simulation(store: &mut Store, world: &str, body: &str) -> Simulation {
    Simulation::new(world.parse().unwrap(), rle::read_state_body(store, body, (0, 0)).unwrap(), 0)
}

fn compute_population(world: &str, body: &str, generation: u64, engine: Option<Engine>) -> u128 {
    let mut store = Store::default();
    let mut simulation = create_simulation(&mut store, world, body);
    simulation.force_engine(engine);
    let tree = simulation.run_to(&mut store, generation).unwrap();
    store.population(&tree)
}

fn identify(world: &str, body: &str) -> Identity {
    let mut store = Store::default();
    let tree = rle::read_state_body(&mut store, body, (0, 0)).unwrap();
    CycleDetector::new(world.parse().unwrap(), tree).finish(&mut store)
}

#[test]
fn every_vector_matches_golly() {
    let lines = include_str!("../data/life-rules.jsonl").lines();
    let vectors: Vec<serde_json::Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(vectors.len(), 140);
    for vector in vectors {
        for engine in ENGINE_SETTINGS {
            let rule = vector["rule"].as_str().unwrap();
            let generation = vector["generation"].as_u64().unwrap();
            let population = compute_population(rule, vector["rle"].as_str().unwrap(), generation, engine);
            assert_eq!(population as u64, vector["population"], "{engine:?} on {vector}");
        }
    }
}

#[test]
fn a_non_totalistic_rule_tells_arrangements_apart() {
    let populations = [0, 1, 2].map(|generation| compute_population("B3/S23-a5i", "4o!", generation, None));
    assert_eq!(populations, [4, 6, 4]);
}

#[test]
fn rule_30_draws_its_triangle() {
    let mut store = Store::default();
    let tree = create_simulation(&mut store, "W30", "o!").run_to(&mut store, 3).unwrap();
    assert_eq!(rle::encode(&store.cells(&tree, 100).unwrap()).0, "3bo$2b3o$b2o2bo$2ob4o!");
}

#[test]
fn a_generations_spaceship_jumps_a_trillion_generations() {
    let mut store = Store::default();
    let tree = create_simulation(&mut store, "/2/3", "BA$BA!").run_to(&mut store, 1 << 40).unwrap();
    assert_eq!(store.bounds(&tree), Some(Rect::at((1 << 40, 0), 2, 2)));
    assert_eq!(identify("/2/3", "BA$BA!"), Identity::Spaceship { from: 0, period: 1, dx: 1, dy: 0 });
}

#[test]
fn a_cycle_includes_the_background_and_the_motion_along_a_tube() {
    // The cell differs from the background at every generation, while the background alternates.
    assert_eq!(identify("B012345678/S", "o!"), Identity::Oscillator { from: 0, period: 2 });
    assert_eq!(identify("B0/S", "!"), Identity::Dies { from: 0 });
    assert_eq!(
        identify("B3/S23:T0,8", "bo$2bo$3o!"),
        Identity::Spaceship { from: 0, period: 32, dx: 8, dy: 0 }
    );
}

#[test]
fn rules_and_borders_are_written_as_golly_writes_them() {
    let life_map =
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    let spellings = [
        ("B3/S23-a5i", &["b3s23-a5i", "B3_S23-a5i", "23-a5i/3", "B3/S23CEIJKNQRY5I"][..]),
        ("B2-a/S12", &["B2cekin/S12"]),
        ("B2cin/S", &["B2nic/S"]),
        ("B4aceikny/S", &["B4-qjrtwz/S"]),
        ("B23/S", &["B2aceikn3/S", "B2-3/S"]),
        ("B3/S", &["B2-aceikn3/S"]),
        ("B3/S2a34", &["B3/2a34"]),
        ("B3/S23", &[life_map, &format!("{life_map}=="), "LifeSuper", "B3/S23History", "23/3/2"]),
        ("B2/S34H", &["34/2h"]),
        ("B13/S024V", &["sigma"]),
        ("W30", &["w30", "Rule 30"]),
        ("/2/3", &["B2/S/C3", "B2/S/3", "g3b2s", "Brian’s Brain"]),
        ("345/2/4", &["B2/S345/G4", "b2s345/4", "Star Wars"]),
        ("34/2/256H", &["B2/S34/256H"]),
        ("B3/S23:K30,20*", &["Life:k30,20"]),
        ("B3/S23:K30*+1,20", &["Life:K30*+3,20"]),
        ("B3/S23:K31*,20", &["Life:K31*+1,20"]),
        ("B3/S23:T30+5,20", &["Life:T30+35,20"]),
        ("B3/S23:T30,20", &["Life:T30-30,20"]),
        ("B3/S23:C30,30", &["Life:C30"]),
        ("B3/S23:S30", &["LifeHistory:S30,30"]),
        ("B3/S23:T0,20", &["Life: T0, 20"]),
    ];
    for (canonical, others) in spellings {
        for text in others {
            assert_eq!(text.parse::<World>().unwrap().to_string(), canonical, "{text}");
        }
    }
}

#[test]
fn other_rules_and_borders_are_refused_by_name() {
    type Family = fn(String) -> WorldError;
    let families: [(Family, &[&str]); 5] = [
        (WorldError::LargerThanLife, &["R5,C0,M1,S34..58,B34..45,NM"]),
        (WorldError::RuleTable, &["WireWorld", "Banks-I", "JvN29"]),
        (WorldError::UnsupportedB0, &["/02/3", "W31"]),
        (WorldError::StateCount, &["/2/1", "/2/257", "/2/99999999999"]),
        (
            WorldError::UnknownRule,
            &["B9/S23", "23", "B1a/S", "B5z/S", "B27/S3H", "B2a/S3V", "MAPARY", "B3é/S"],
        ),
    ];
    for (family, rules) in families {
        for &rule in rules {
            assert_eq!(rule.parse::<World>(), Err(family(rule.into())));
        }
    }
    for suffix in
        ["K40*,20*", "K40*,20+1", "K0,20", "C40+1,20", "S30,20", "T30+7,20+1", "T0,68+1", "P30+1,20", "é", ""]
    {
        assert_eq!(format!("B3/S23:{suffix}").parse::<World>(), Err(WorldError::Topology(suffix.into())));
    }
    for suffix in ["T8193,5", "T0,8193", "S99999999999"] {
        assert_eq!(format!("B3/S23:{suffix}").parse::<World>(), Err(WorldError::InvalidSize));
    }
}

#[test]
fn marked_states_open_as_life_and_are_reported() {
    let mut store = Store::default();
    let plain = formats::read_text(&mut store, "x = 6, y = 1, rule = LifeHistory\nA.A.2A!").unwrap();
    assert!(!plain.metadata.has_dropped_marks);
    let marked_files = [
        "x = 6, y = 1, rule = LifeHistory\nABCDEA!",
        "x = 6, y = 1, rule = LifeSuper\nGHIXpAA!",
        "[M2]\n#R LifeHistory\n1 0 0 0 2\n",
    ];
    for (index, file) in marked_files.into_iter().enumerate() {
        let marked = formats::read_text(&mut store, file).unwrap();
        assert_eq!(marked.world, World::default());
        assert_eq!(marked.tree, if index < 2 { plain.tree.clone() } else { Tree::default() }, "{file}");
        assert!(marked.metadata.has_dropped_marks, "{file}");
    }
}

#[test]
fn a_viewer_script_is_saved_and_is_not_prose() {
    let mut store = Store::default();
    let file =
        "#C A glider [[ ZOOM 4 ]] flies.\n#C [[ T 10\n#C PAUSE 2 ]]\n#C M = [[0,1]]\nbo$2bo$3o!\n[[ GPS 5 ]]";
    let document = formats::read_text(&mut store, file).unwrap();
    assert_eq!(document.metadata.prose(), ["A glider flies.", "M = [[0,1]]"]);
    let saved = String::from_utf8(formats::write(&mut store, &document, Format::Rle).unwrap()).unwrap();
    assert!(saved.contains("#C [[ T 10\n#C PAUSE 2 ]]\n") && saved.contains("[[ GPS 5 ]]"), "{saved}");
}

#[test]
fn an_mcell_file_is_centred_on_its_board() {
    let mut store = Store::default();
    let file = "#MCell 4.20\r\n#GAME Generations\r\n#RULE 345/2/30\r\n#BOARD 10x6\r\n#WRAP 1\r\n#D A ship\r\n#L 2A$\r\n#L BaC\r\n";
    let document = formats::read_text(&mut store, file).unwrap();
    assert_eq!(document.world.to_string(), "345/2/30:T10,6");
    assert_eq!(document.metadata.comments, ["A ship"]);
    let expected = [((4, 2), 1), ((5, 2), 1), ((4, 3), 2), ((5, 3), 27)];
    assert_eq!(get_states(&mut store, &document.tree), expected.into());
    let table =
        formats::read_text(&mut store, "#MCell 4.20\n#GAME Rules table\n#RULE 1,0\n#GOLLY WireWorld\n#L A");
    assert_eq!(table, Err(FileError::World(WorldError::RuleTable("WireWorld".into()))));
}

proptest! {
    #![proptest_config(build_seeded_config(250))]

    #[test]
    fn a_rule_is_read_back_from_its_text(rule in any_family_rule()) {
        prop_assert_eq!(rule.to_string().parse::<Rule>(), Ok(rule));
    }

    #[test]
    fn engines_agree_with_the_reference_however_they_alternate(
        (world, mut expected) in any_state_start(70),
        segments in prop::collection::vec((0..3usize, 1..12u64), 1..4),
    ) {
        let mut store = Store::default();
        let mut simulation = Simulation::new(world, build_tree(&mut store, &expected), 0);
        for (setting_index, generation_count) in segments {
            let first = simulation.generation();
            simulation.force_engine(ENGINE_SETTINGS[setting_index]);
            while !simulation.advance(&mut store, first + generation_count).unwrap() {}
            let viewport = Viewport::covering(Rect::at((-5, -3), 50, 45), 0);
            let drawn = (simulation.population(&mut store), simulation.bounds(&store), simulation.render(&store, viewport));
            let tree = simulation.tree(&mut store).unwrap();
            store.collect_garbage();
            for generation in first..first + generation_count {
                expected = step_states(world, &expected, generation);
            }
            prop_assert_eq!(&get_states(&mut store, &tree), &expected, "{}", world);
            prop_assert_eq!(&drawn, &(store.population(&tree), store.bounds(&tree), store.render(&tree, viewport)));
            for (&(x, y), &state) in expected.iter().filter(|(cell, _)| viewport.area().contains(**cell)) {
                prop_assert_eq!(drawn.2.get_state(x, y), state);
            }
        }
    }

    #[test]
    fn edits_keep_the_states((_, a) in any_state_start(40), (_, b) in any_state_start(40), dx in -50..50i64, state_count in 2..9u8) {
        let mut store = Store::default();
        let (tree_a, tree_b) = (build_tree(&mut store, &a), build_tree(&mut store, &b));
        let mut check = |edit: &dyn Fn(&mut Store) -> Tree, expected: States| {
            let actual = edit(&mut store);
            assert_eq!(actual, build_tree(&mut store, &expected));
        };
        let filter = |is_kept: &dyn Fn(&(i64, i64), u8) -> bool| a.clone().into_iter().filter(|(cell, state)| is_kept(cell, *state)).collect();
        check(&|store| store.combine(&tree_a, &tree_b, Combine::Union).unwrap(), a.clone().into_iter().chain(b.clone()).collect());
        check(&|store| store.combine(&tree_a, &tree_b, Combine::Intersection).unwrap(), filter(&|cell, _| b.contains_key(cell)));
        check(&|store| store.combine(&tree_a, &tree_b, Combine::Difference).unwrap(), filter(&|cell, _| !b.contains_key(cell)));
        check(&|store| store.limit_states(&tree_a, state_count.into()).unwrap(), filter(&|_, state| state < state_count));
        check(&|store| store.translate(&tree_a, dx, 7).unwrap(), a.iter().map(|(&(x, y), &state)| ((x + dx, y + 7), state)).collect());
        check(&|store| store.transform(&tree_a, Transform::Clockwise).unwrap(), a.iter().map(|(&(x, y), &state)| ((-1 - y, x), state)).collect());
    }

    #[test]
    fn what_is_saved_opens_the_same((world, states) in any_state_start(70)) {
        let mut store = Store::default();
        let document = Document { tree: build_tree(&mut store, &states), world, metadata: Metadata::default() };
        for format in [Format::Rle, Format::Macrocell] {
            let file = formats::write(&mut store, &document, format).unwrap();
            prop_assert_eq!(&formats::read(&mut store, &file).unwrap(), &document, "{:?}", format);
        }
    }
}
