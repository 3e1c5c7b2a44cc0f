//! The tile engine sets escaped spaceships aside. HashLife, which does not, is the reference.

use crate::support::*;
use lueur::life::engine::{Engine, Simulation};
use lueur::life::formats::rle;
use lueur::life::tree::{Store, Viewport};
use lueur::life::{Cell, Rect, World, library};
use proptest::prelude::*;

const EASTBOUND_SHIP: &str = "o2bo$4bo$o3bo$b4o!";

fn decode_at(body: &str, (dx, dy): Cell) -> Vec<Cell> {
    rle::decode(body, 1000).unwrap().into_iter().map(|(x, y)| (x + dx, y + dy)).collect()
}

fn assert_engines_agree(world: World, cells: &[Cell], targets: &[u64]) {
    let mut store = Store::default();
    let start = store.build_tree(cells).unwrap();
    let [mut tiles, mut hashlife] = [Engine::Tiles, Engine::HashLife].map(|engine| {
        let mut simulation = Simulation::new(world, start.clone(), 0);
        simulation.force_engine(Some(engine));
        simulation
    });
    let mut generation = 0;
    for &target in targets {
        // Ships are searched for between two calls.
        while generation < target {
            generation = target.min(generation + 97);
            while !tiles.advance(&mut store, generation).unwrap() {}
        }
        let expected = hashlife.run_to(&mut store, target).unwrap();
        let bounds = store.bounds(&expected);
        let viewport = Viewport::covering(bounds.unwrap_or(Rect::at((0, 0), 1, 1)), 4);
        assert_eq!(tiles.population(&mut store), store.population(&expected));
        assert_eq!(tiles.bounds(&store), bounds);
        assert_eq!(tiles.render(&store, viewport), store.render(&expected, viewport));
        assert_eq!(tiles.tree(&mut store).unwrap(), expected, "at generation {target}");
    }
}

#[test]
fn a_settled_methuselah_reaches_any_generation_on_tiles() {
    let mut store = Store::default();
    let start = store.build_tree(&library::find("r-pentomino").unwrap().cells()).unwrap();
    let mut simulation = Simulation::new(World::default(), start.clone(), 0);
    simulation.force_engine(Some(Engine::Tiles));
    assert!((0..20).any(|_| simulation.advance(&mut store, 1 << 50).unwrap()));
    let expected = Simulation::new(World::default(), start, 0).run_to(&mut store, 1 << 50).unwrap();
    assert_eq!(simulation.tree(&mut store).unwrap(), expected);
}

#[test]
fn ships_far_from_the_rest_still_collide_with_each_other() {
    // The fast ship crosses the glider's path at some of these distances.
    for distance in (1900..2100).step_by(9) {
        let cells = [
            decode_at(library::find("pulsar").unwrap().rle, (0, -4000)),
            decode_at("bo$2bo$3o!", (distance / 2, -1000)),
            decode_at(EASTBOUND_SHIP, (0, 0)),
        ];
        assert_engines_agree(World::default(), &cells.concat(), &[6000]);
    }
}

#[test]
fn a_growing_pattern_catches_up_with_a_ship_that_had_escaped() {
    let puffer_train = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!";
    for distance in 400..408 {
        let cells = [decode_at(puffer_train, (0, 0)), decode_at("bo$2bo$3o!", (distance, -distance))];
        assert_engines_agree(World::default(), &cells.concat(), &[1000, 2200]);
    }
}

proptest! {
    #![proptest_config(build_seeded_config(40))]

    #[test]
    fn soups_give_the_same_cells_on_both_engines(seed: u64, rule in prop::sample::select(&["B3/S23", "B36/S23", "B3/S2-i34q", "B2-a/S12"][..])) {
        let mut store = Store::default();
        let soup = store.build_soup(Rect::at((-30, -30), 60, 60), 35, seed).unwrap();
        assert_engines_agree(rule.parse().unwrap(), &store.cells(&soup, 4000).unwrap(), &[700, 1501, 4002]);
    }
}
