//! Finds the first generation that consists of the groups that a pattern has settled into.

use super::cells::{StateCell, sort_cells};
use super::orbit::{Orbit, PlacedOrbit};
use super::populations::Populations;
use super::snapshot::Snapshot;
use crate::life::World;
use crate::life::engine::Simulation;
use crate::life::tree::{Overflow, Store};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Groups that are proved never to interact after `generation`, which is their time 0.
pub struct Ash {
    pub generation: u64,
    pub groups: Vec<PlacedOrbit>,
}

impl Ash {
    /// The time of the groups at `generation`.
    pub fn get_time(&self, generation: u64) -> i64 {
        generation as i64 - self.generation as i64
    }

    /// Whether all the groups move together, so that the whole pattern has a cycle.
    pub fn has_single_velocity(&self) -> bool {
        self.groups.array_windows().all(|[first, second]| first.orbit.velocity() == second.orbit.velocity())
    }

    fn predict_cells(&self, generation: u64) -> Vec<StateCell> {
        let time = self.get_time(generation);
        let mut cells: Vec<StateCell> =
            self.groups.iter().flat_map(|group| group.compute_cells(time)).collect();
        sort_cells(&mut cells);
        cells
    }
}

/// The population of some [`Ash`] at any time, in one term for each distinct orbit.
struct PopulationFormula {
    counts: Vec<(Rc<Orbit>, usize)>,
}

impl PopulationFormula {
    fn new(ash: &Ash) -> Self {
        let mut counts = FxHashMap::default();
        for PlacedOrbit { orbit, .. } in &ash.groups {
            let (_, count) = counts.entry(Rc::as_ptr(orbit)).or_insert_with(|| (orbit.clone(), 0));
            *count += 1;
        }
        Self { counts: counts.into_values().collect() }
    }

    fn evaluate(&self, time: i64) -> u128 {
        self.counts.iter().map(|(orbit, count)| (orbit.get_phase(time).cells.len() * count) as u128).sum()
    }
}

/// Runs the groups backwards, and compares them with a replay of the pattern.
pub struct SettlingSearch {
    pub ash: Ash,
    world: World,
    formula: PopulationFormula,
    simulation: Simulation,
    /// The next generation to compare. The pattern has not settled before it.
    candidate: u64,
}

impl SettlingSearch {
    /// `checkpoints` are in order, and the first is the start of the run that `populations` samples.
    pub fn new(ash: Ash, populations: &Populations, checkpoints: &[Snapshot]) -> Self {
        let start = &checkpoints[0];
        let formula = PopulationFormula::new(&ash);
        let last_mismatch =
            populations.find_last_mismatch(|generation| formula.evaluate(ash.get_time(generation)));
        let candidate = last_mismatch.map_or(0, |generation| generation + 1);
        let checkpoint =
            checkpoints.iter().rfind(|checkpoint| checkpoint.generation <= candidate).unwrap_or(start);
        Self { ash, world: start.world, formula, simulation: checkpoint.create_simulation(), candidate }
    }

    /// Works for one burst, and returns the generation once it is found.
    pub fn advance(&mut self, store: &mut Store) -> Result<Option<u64>, Overflow> {
        if !self.simulation.advance(store, self.candidate)? {
            return Ok(None);
        }
        if self.candidate == self.ash.generation || self.is_candidate_settled(store)? {
            return Ok(Some(self.candidate));
        }
        self.candidate += 1;
        Ok(None)
    }

    fn is_candidate_settled(&mut self, store: &mut Store) -> Result<bool, Overflow> {
        let expected_population = self.formula.evaluate(self.ash.get_time(self.candidate));
        if self.simulation.population(store) != expected_population {
            return Ok(false);
        }
        let cells = Snapshot::take(store, self.world, &mut self.simulation)?.list_cells(store);
        Ok(cells == Some(self.ash.predict_cells(self.candidate)))
    }
}
