//! The search for a predecessor, against CaDiCaL's verdicts, brute force and the plain reference.

use crate::reference::*;
use crate::support::{GLIDER, build_seeded_config};
use lueur::life::formats::rle;
use lueur::life::predecessor::{MAX_CHILD_SIDE, Pattern, PredecessorError, Proof, Search, Verdict};
use lueur::life::tree::Overflow;
use lueur::life::{Cell, MAX_COORDINATE, Rect, World, library};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn parse_pattern(world: &str, body: &str) -> Pattern {
    Pattern::new(world.parse().unwrap(), rle::decode(body, 10_000).unwrap())
}

fn load_library_pattern(id: &str) -> Pattern {
    Pattern::new(World::default(), library::find(id).unwrap().cells())
}

/// The next generation, by the plain reference.
fn step_pattern(pattern: &Pattern) -> Pattern {
    let states = pattern.cells().iter().map(|&cell| (cell, 1)).collect();
    Pattern::new(pattern.world().rebase(1), step_states(pattern.world(), &states, 0).into_keys().collect())
}

/// The verdict, whose parent is checked by the plain reference.
fn find_verdict(child: &Pattern) -> Verdict {
    let verdict = Search::new(child).unwrap().finish().unwrap();
    if let Verdict::Found(parent) = &verdict {
        assert_eq!(step_pattern(parent), *child, "the parent is {parent:?}");
    }
    verdict
}

fn find_parent(child: &Pattern) -> Pattern {
    match find_verdict(child) {
        Verdict::Found(parent) => parent,
        verdict => panic!("{verdict:?} for {child:?}"),
    }
}

/// Checks that the verdict on a bounded board is the expected one, and is not unknown.
fn assert_exact_verdict(child: &Pattern, has_parent: bool) {
    match find_verdict(child) {
        Verdict::Found(_) => assert!(has_parent, "{child:?}"),
        Verdict::Impossible(_) => assert!(!has_parent, "{child:?}"),
        Verdict::Unknown => panic!("no verdict for {child:?}"),
    }
}

fn list_all_patterns(world: World) -> Vec<Pattern> {
    let board = world.border().area().unwrap();
    let cells: Vec<Cell> = (0..board.bottom).flat_map(|y| (0..board.right).map(move |x| (x, y))).collect();
    let create_pattern = |bits: u32| {
        let live_cells = cells.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        Pattern::new(world, live_cells.map(|(_, &cell)| cell).collect())
    };
    (0..1 << cells.len()).map(create_pattern).collect()
}

fn list_all_children(world: World) -> BTreeSet<Vec<Cell>> {
    list_all_patterns(world).iter().map(|parent| step_pattern(parent).cells().to_vec()).collect()
}

fn any_two_state_start(max_side: u32) -> impl Strategy<Value = Pattern> {
    any_state_start(max_side).prop_map(|(world, states)| {
        let is_on_board = |cell: &Cell| world.border().extent().is_none_or(|extent| extent.contains(*cell));
        let two_state_world = World::new(world.rule().with_state_count(2), world.border()).unwrap();
        let phase = world.is_phase_inverted().into();
        Pattern::new(two_state_world.rebase(phase), states.into_keys().filter(is_on_board).collect())
    })
}

#[test]
fn every_vector_matches_cadical() {
    let lines = include_str!("../data/predecessors.jsonl").lines();
    let vectors: Vec<serde_json::Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(vectors.len(), 40);
    for vector in vectors {
        let child = parse_pattern(vector["rule"].as_str().unwrap(), vector["rle"].as_str().unwrap());
        assert_exact_verdict(&child, vector["has_predecessor"].as_bool().unwrap());
    }
}

#[test]
fn every_pattern_of_a_tiny_board_matches_brute_force() {
    for world in ["B3/S23:P3,3", "B3/S23:T4,2", "B03/S23:P7,1"] {
        let world = world.parse().unwrap();
        let children = list_all_children(world);
        for pattern in list_all_patterns(world) {
            assert_exact_verdict(&pattern, children.contains(pattern.cells()));
        }
    }
}

proptest! {
    #![proptest_config(build_seeded_config(200))]

    #[test]
    fn any_rule_on_any_tiny_board_matches_brute_force(
        child in any_two_state_start(3).prop_filter("bounded", |child| child.world().border().size().is_some()),
    ) {
        assert_exact_verdict(&child, list_all_children(child.world()).contains(child.cells()));
    }

    #[test]
    fn a_successor_is_never_refuted(parent in any_two_state_start(5)) {
        let verdict = find_verdict(&step_pattern(&parent));
        prop_assert!(!matches!(verdict, Verdict::Impossible(_)));
        if parent.world().border().size().is_some() {
            prop_assert!(matches!(verdict, Verdict::Found(_)));
        }
    }
}

#[test]
fn a_parent_is_found_across_every_kind_of_edge() {
    let borders = [
        "T30,20",
        "T30+3,20",
        "T30,20-4",
        "K30*,20",
        "K30,20*+1",
        "C30,20",
        "S20",
        "P30,20",
        "T0,20",
        "P30,0",
    ];
    for border in borders {
        for rule in ["B3/S23", "B2/S34H", "B3/S23-a5i"] {
            let parent = parse_pattern(&format!("{rule}:{border}"), "4o$bobo$2o!");
            find_parent(&step_pattern(&parent));
        }
    }
}

#[test]
fn the_published_garden_of_eden_is_refuted() {
    let garden = load_library_pattern("garden-of-eden");
    assert_eq!(garden.cells().len(), 56);
    assert_eq!(find_verdict(&garden), Verdict::Impossible(Proof::BoundingBox));
}

#[test]
fn a_pattern_with_only_infinite_parents_is_unknown() {
    // This rule is linear and onto, but maps no finite pattern to one cell.
    assert_eq!(find_verdict(&parse_pattern("B13/S024V", "o!")), Verdict::Unknown);
}

#[test]
fn the_same_cell_is_decided_on_a_bounded_board() {
    // In Lights Out, the centre of the 5×5 board can be switched alone, and a corner cannot.
    assert_eq!(find_parent(&parse_pattern("B13/S024V:P5,5", "2$2bo!")).cells().len(), 11);
    assert_eq!(find_verdict(&parse_pattern("B13/S024V:P5,5", "o!")), Verdict::Impossible(Proof::WholeBoard));
}

#[test]
fn a_small_pattern_is_searched_on_a_huge_board() {
    let world: World = "B3/S23:T200,200".parse().unwrap();
    assert_eq!(find_parent(&Pattern::new(world, GLIDER.to_vec())).cells().len(), 5);
    assert_eq!(find_verdict(&parse_pattern("B/S:T8000,8000", "o!")), Verdict::Impossible(Proof::BoundingBox));
    assert_eq!(find_verdict(&parse_pattern("B03/S23:T8000,8000", "o!")), Verdict::Unknown);
}

#[test]
fn a_parent_has_the_previous_background() {
    for phase in [0, 1] {
        let world = "B03/S23".parse::<World>().unwrap().rebase(phase);
        let child = step_pattern(&Pattern::new(world, GLIDER.to_vec()));
        assert_eq!(find_parent(&child).world().is_background_alive(0), phase == 1);
    }
}

#[test]
fn parents_are_sparse() {
    let max_populations =
        [("block", 3), ("blinker", 3), ("glider", 5), ("r-pentomino", 5), ("lwss", 12), ("gosper-gun", 50)];
    for (id, max_population) in max_populations {
        let population = find_parent(&load_library_pattern(id)).cells().len();
        assert!(population <= max_population, "{id} has a parent of {population} cells");
    }
    assert_eq!(find_parent(&parse_pattern("B3/S23", "!")).cells(), []);
}

#[test]
fn a_parent_is_available_before_the_search_ends() {
    let child = load_library_pattern("gosper-gun");
    let mut search = Search::new(&child).unwrap();
    while search.parent().is_none() {
        assert_eq!(search.advance(), Ok(None));
    }
    assert_eq!(step_pattern(search.parent().unwrap()), child);
}

#[test]
fn children_past_the_limits_are_refused() {
    let get_error = |child: Pattern| Search::new(&child).err();
    assert_eq!(get_error(parse_pattern("B3/S23", "o38bo39$o!")), None);
    let too_large = PredecessorError::TooLarge { width: 41, height: 1, max_side: MAX_CHILD_SIDE };
    assert_eq!(get_error(parse_pattern("B3/S23", "o39bo!")), Some(too_large));
    assert_eq!(
        get_error(parse_pattern("/2/3", "o!")),
        Some(PredecessorError::TooManyStates { state_count: 3 })
    );
    let distant_cell = Pattern::new(World::default(), vec![(MAX_COORDINATE, 0)]);
    assert_eq!(get_error(distant_cell), Some(Overflow::Space.into()));
}

#[test]
fn a_parent_stays_beside_a_distant_child() {
    let origin = -(1 << 50);
    let child = Pattern::new(World::default(), GLIDER.map(|(x, y)| (x + origin, y + origin)).to_vec());
    assert!(Rect::at((origin - 2, origin - 2), 7, 7).encloses(find_parent(&child).bounds().unwrap()));
}
