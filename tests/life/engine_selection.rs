//! Engine selection, measured by counting bursts of work.

use lueur::life::engine::{Engine, Simulation};
use lueur::life::tree::{Store, Tree};
use lueur::life::{Rect, World, formats::rle, library};

/// The ratio of the burst count under automatic selection to that of `faster_engine` alone.
fn measure_overhead(build_start: impl Fn(&mut Store) -> Tree, generation: u64, faster_engine: Engine) -> f64 {
    let [automatic, forced] = [None, Some(faster_engine)].map(|engine| {
        let mut store = Store::default();
        let mut simulation = Simulation::new(World::default(), build_start(&mut store), 0);
        simulation.force_engine(engine);
        (1..).find(|_| simulation.advance(&mut store, generation).unwrap()).unwrap()
    });
    f64::from(automatic) / f64::from(forced)
}

#[test]
fn hashlife_takes_over_once_a_methuselah_has_settled() {
    let acorn =
        |store: &mut Store| rle::read_body(store, library::find("acorn").unwrap().rle, (0, 0)).unwrap();
    for generation in [60_000, 200_000] {
        assert!(measure_overhead(acorn, generation, Engine::HashLife) < 2.0, "to {generation}");
    }
}

#[test]
fn hashlife_trials_on_a_soup_have_a_low_overhead() {
    let soup = |store: &mut Store| store.build_soup(Rect::at((0, 0), 700, 700), 40, 1).unwrap();
    for generation in [1000, 8000] {
        assert!(measure_overhead(soup, generation, Engine::Tiles) < 1.4, "to {generation}");
    }
}

#[test]
fn ash_whose_gliders_are_already_far_reaches_the_last_generation() {
    for id in ["r-pentomino", "acorn", "glider"] {
        let mut store = Store::default();
        let start = store.build_tree(&library::find(id).unwrap().cells()).unwrap();
        let ash = Simulation::new(World::default(), start, 0).run_to(&mut store, 1_000_000).unwrap();
        let mut simulation = Simulation::new(World::default(), ash, 1_000_000);
        assert!((0..200).any(|_| simulation.advance(&mut store, 1 << 60).unwrap()), "{id}");
    }
}
