//! Runs a pattern on the plane until it settles into independent objects, or grows steadily.

use super::catalogue::Catalogue;
use super::census::Census;
use super::growth::{Growth, GrowthSearch, GrowthStatus};
use super::partition::find_independent_groups;
use super::populations::{Populations, SAMPLE_INTERVAL};
use super::settling::{Ash, SettlingSearch};
use super::snapshot::{MAX_CENSUS_POPULATION, Snapshot};
use crate::life::World;
use crate::life::engine::Simulation;
use crate::life::tree::{Overflow, Store, Tree};

/// The search ends after this many samples, which is 98,304 generations.
const MAX_SAMPLE_INDEX: usize = 8192;
/// From this sample on, the cells are examined at each power of two, whatever the population does.
const MIN_FORCED_SAMPLE_INDEX: usize = 512;
/// By this sample a soup has thinned out, so a pattern that is still too large for a census is given up.
const THINNING_SAMPLE_INDEX: usize = 128;
/// The minimum number of samples between two checkpoints, and between two failed examinations.
const MIN_SAMPLE_GAP: usize = 16;
/// The number of checkpoints that are kept, the start included.
const MAX_CHECKPOINT_COUNT: usize = 5;
/// One burst takes samples until their populations add up to this.
const BURST_POPULATION: u128 = 4096;

pub enum Outcome {
    /// Generation `from` is the first that consists of the groups of `ash`.
    Settled { from: u64, ash: Ash },
    /// The census counts what is emitted in one period.
    Growing(Growth, Census),
    /// The population has exceeded its limit.
    Exploded,
    /// The search has reached its last generation, or the pattern is too large.
    Inconclusive,
}

enum Stage {
    Sampling,
    Settling(Box<SettlingSearch>),
    Growing(Box<GrowthSearch>),
}

pub struct ObjectSearch {
    simulation: Simulation,
    populations: Populations,
    /// The search ends when the population exceeds twice the initial one by this.
    max_increase: u128,
    /// The start, then the latest checkpoints.
    checkpoints: Vec<Snapshot>,
    next_checkpoint_index: usize,
    /// The sample indices before which the cells are not examined again.
    next_settling_index: usize,
    next_growth_index: usize,
    stage: Stage,
}

impl ObjectSearch {
    pub fn new(world: World, start: Tree, max_increase: u128) -> Self {
        let start = Snapshot { world, generation: 0, tree: start };
        Self {
            simulation: start.create_simulation(),
            populations: Populations::default(),
            max_increase,
            checkpoints: vec![start],
            next_checkpoint_index: MIN_SAMPLE_GAP,
            next_settling_index: 0,
            next_growth_index: 0,
            stage: Stage::Sampling,
        }
    }

    pub fn generation(&self) -> u64 {
        self.simulation.generation()
    }

    pub fn take_snapshot(&mut self, store: &mut Store) -> Result<Snapshot, Overflow> {
        Snapshot::take(store, self.checkpoints[0].world, &mut self.simulation)
    }

    /// Works for one burst, or examines one generation. It must not be called again after an outcome.
    pub fn advance(
        &mut self,
        store: &mut Store,
        catalogue: &mut Catalogue,
    ) -> Result<Option<Outcome>, Overflow> {
        match std::mem::replace(&mut self.stage, Stage::Sampling) {
            Stage::Sampling => return self.take_samples(store, catalogue),
            Stage::Settling(mut search) => match search.advance(store)? {
                Some(from) => return Ok(Some(Outcome::Settled { from, ash: search.ash })),
                None => self.stage = Stage::Settling(search),
            },
            Stage::Growing(mut search) => match search.advance(store, catalogue)? {
                GrowthStatus::Observed(growth, census) => return Ok(Some(Outcome::Growing(growth, census))),
                GrowthStatus::Working => self.stage = Stage::Growing(search),
                GrowthStatus::Refuted => {}
            },
        }
        Ok(None)
    }

    fn take_samples(
        &mut self,
        store: &mut Store,
        catalogue: &mut Catalogue,
    ) -> Result<Option<Outcome>, Overflow> {
        let mut total_population = 0;
        while total_population < BURST_POPULATION && matches!(self.stage, Stage::Sampling) {
            let index = self.populations.sample_count();
            if index > MAX_SAMPLE_INDEX {
                return Ok(Some(Outcome::Inconclusive));
            }
            if !self.simulation.advance(store, index as u64 * SAMPLE_INTERVAL)? {
                break;
            }
            let population = self.simulation.population(store);
            self.populations.push(population);
            if population > 2 * self.populations.get_initial() + self.max_increase {
                return Ok(Some(Outcome::Exploded));
            }
            if population > MAX_CENSUS_POPULATION as u128 && index >= THINNING_SAMPLE_INDEX {
                return Ok(Some(Outcome::Inconclusive));
            }
            self.examine_sample(store, catalogue, index)?;
            total_population += population + u128::from(SAMPLE_INTERVAL);
        }
        Ok(None)
    }

    fn examine_sample(
        &mut self,
        store: &mut Store,
        catalogue: &mut Catalogue,
        index: usize,
    ) -> Result<(), Overflow> {
        let next_index = index + MIN_SAMPLE_GAP.max(index / 8);
        let is_forced = index >= MIN_FORCED_SAMPLE_INDEX && index.is_power_of_two();
        if is_forced || (index >= self.next_settling_index && self.populations.is_periodic()) {
            self.next_settling_index = next_index;
            if let Some(ash) = self.find_ash(store, catalogue)? {
                let search = SettlingSearch::new(ash, &self.populations, &self.checkpoints);
                self.stage = Stage::Settling(Box::new(search));
                return Ok(());
            }
        }
        if index < self.next_checkpoint_index {
            return Ok(());
        }
        self.next_checkpoint_index = next_index;
        let snapshot = self.take_snapshot(store)?;
        if index >= self.next_growth_index
            && let Some(period) = self.populations.find_growth_period()
        {
            self.next_growth_index = index + index / 2;
            self.stage = Stage::Growing(Box::new(GrowthSearch::new(snapshot.clone(), period)));
        }
        if self.checkpoints.len() == MAX_CHECKPOINT_COUNT {
            self.checkpoints.remove(1);
        }
        self.checkpoints.push(snapshot);
        Ok(())
    }

    fn find_ash(&mut self, store: &mut Store, catalogue: &mut Catalogue) -> Result<Option<Ash>, Overflow> {
        let snapshot = self.take_snapshot(store)?;
        let cells = snapshot.list_cells(store);
        let groups = cells
            .and_then(|cells| find_independent_groups(catalogue, &cells, snapshot.is_background_alive()));
        Ok(groups.map(|groups| Ash { generation: snapshot.generation, groups }))
    }
}
