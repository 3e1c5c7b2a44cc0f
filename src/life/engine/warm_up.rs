//! Makes the browser optimise the engines before the user needs them.

use super::{Engine, Simulation};
use crate::life::tree::{Overflow, Store, Viewport};
use crate::life::{Border, Rect, Rule, World};
use std::hint::black_box;

/// Each item runs a small soup on both engines, in a few milliseconds. Together they cover every kernel.
///
/// A browser optimises only the WebAssembly that has already run, and does so in the background.
/// Running them while the page is idle makes the first jump as fast as the later ones.
pub fn warm_up() -> impl Iterator<Item = Result<(), Overflow>> {
    let non_totalistic = "B2-a3/S12".parse().expect("a valid rule");
    let generations = Rule::REPLICATOR.with_state_count(4);
    let long_runs =
        [(Rule::LIFE, 64), (Rule::REPLICATOR, 16), (Rule::LIFE, 64), (non_totalistic, 8), (generations, 8)];
    // These exercise the conversions between tiles and trees.
    let single_steps = [(Rule::LIFE, 1), (Rule::REPLICATOR, 1)].repeat(50);
    let mut store = Store::default();
    let runs = long_runs.repeat(4).into_iter().chain(single_steps).zip(0..);
    runs.map(move |((rule, target), seed)| run_soup(&mut store, rule, target, seed))
}

fn run_soup(store: &mut Store, rule: Rule, target: u64, seed: u64) -> Result<(), Overflow> {
    let area = Rect::at((0, 0), 128, 128);
    let soup = store.build_soup(area, 35, seed)?;
    let world = World::new(rule, Border::Plane).expect("no rule has B0");
    for engine in [Engine::Tiles, Engine::HashLife] {
        let mut simulation = Simulation::new(world, soup.clone(), 0);
        simulation.force_engine(Some(engine));
        while !simulation.advance(store, target)? {}
        black_box(simulation.population(store));
        black_box(simulation.bounds(store));
        black_box(simulation.render(store, Viewport::covering(area, 0)));
        black_box(simulation.tree(store)?);
    }
    Ok(())
}
