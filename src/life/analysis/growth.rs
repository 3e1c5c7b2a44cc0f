//! Recognises a gun or a puffer: the active cells recur, and the other objects become more numerous.
//!
//! This is an observation, not a proof: what is emitted could meet something much later.

use super::catalogue::Catalogue;
use super::cells::{compute_bounds, find_cell, translate_cells};
use super::census::Census;
use super::partition::Partition;
use super::recurrence::{Observation, Recurrence};
use super::snapshot::Snapshot;
use crate::life::Cell;
use crate::life::engine::Simulation;
use crate::life::tree::{Overflow, Store};
use serde::{Deserialize, Serialize};

/// The population must keep its rate of growth for at least this many generations.
const MIN_OBSERVED_GENERATIONS: u64 = 100_000;
/// The cells may recur after these multiples of the population's period, if they reflect or rotate meanwhile.
const PERIOD_MULTIPLES: [u64; 4] = [1, 2, 3, 4];
/// The maximum number of active clusters of a pattern that is recognised.
const MAX_ACTIVE_COUNT: usize = 2000;
/// The maximum number of observations that are repeated because the catalogue ran out of budget.
const MAX_REPETITION_COUNT: usize = 40;

/// How a pattern grows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Growth {
    /// The least period of the active cells.
    pub period: u64,
    /// Their distinct displacements in one period. A gun has only `(0, 0)`, and several puffers have one each.
    pub displacements: Vec<Cell>,
    /// The last generation whose population was checked.
    pub observed_until: u64,
}

impl Growth {
    /// Whether no active cluster moves.
    pub fn is_gun(&self) -> bool {
        self.get_displacement() == Some((0, 0))
    }

    /// The displacement in one period, if all the active cells share it.
    pub fn get_displacement(&self) -> Option<Cell> {
        match self.displacements[..] {
            [displacement] => Some(displacement),
            _ => None,
        }
    }
}

pub enum GrowthStatus {
    Working,
    Refuted,
    /// The census counts what is emitted in one period.
    Observed(Growth, Census),
}

enum Stage {
    /// Checks the population after `period_count` periods, which doubles. `increase` is that of the first period.
    Population { period_count: u64, increase: Option<u128> },
    /// Observes the start.
    Start,
    /// Compares the start with a multiple of the population's period.
    Recurrence { start: Observation, multiple_index: usize },
    /// Tries `divisor` of the period that was found, then the greater ones.
    LeastPeriod { start: Observation, recurrence: Recurrence, divisor: u64 },
}

pub struct GrowthSearch {
    start: Snapshot,
    population_period: u64,
    simulation: Simulation,
    observed_until: u64,
    repetition_count: usize,
    /// `None` once the growth is refuted.
    stage: Option<Stage>,
}

impl GrowthSearch {
    /// The population of `start` is expected to increase by the same amount every `population_period`.
    pub fn new(start: Snapshot, population_period: u64) -> Self {
        Self {
            simulation: start.create_simulation(),
            observed_until: start.generation,
            start,
            population_period,
            repetition_count: 0,
            stage: Some(Stage::Population { period_count: 1, increase: None }),
        }
    }

    /// Works for one burst, or examines one generation.
    pub fn advance(
        &mut self,
        store: &mut Store,
        catalogue: &mut Catalogue,
    ) -> Result<GrowthStatus, Overflow> {
        let Some(stage) = self.stage.take() else { return Ok(GrowthStatus::Refuted) };
        let elapsed = match &stage {
            Stage::Population { period_count, .. } => period_count * self.population_period,
            Stage::Start => 0,
            Stage::Recurrence { multiple_index, .. } => {
                PERIOD_MULTIPLES[*multiple_index] * self.population_period
            }
            Stage::LeastPeriod { divisor, .. } => *divisor,
        };
        let target = self.start.generation + elapsed;
        if target < self.simulation.generation() {
            self.simulation = self.start.create_simulation();
        }
        if !self.simulation.advance(store, target)? {
            self.stage = Some(stage);
            return Ok(GrowthStatus::Working);
        }
        let needs_observation = match &stage {
            Stage::Population { .. } => false,
            Stage::Start | Stage::Recurrence { .. } => true,
            Stage::LeastPeriod { start, recurrence, divisor } => {
                self.may_recur(store, start, recurrence, *divisor)?
            }
        };
        let observation = if needs_observation { self.observe(store, catalogue)? } else { None };
        // Observations only compare if every shape was searched. Each repetition adds some to the catalogue.
        if needs_observation && !catalogue.has_budget() && self.repetition_count < MAX_REPETITION_COUNT {
            self.repetition_count += 1;
            self.stage = Some(stage);
            return Ok(GrowthStatus::Working);
        }
        self.stage = match stage {
            Stage::Population { period_count, increase } => {
                self.check_population(store, period_count, increase)
            }
            Stage::Start => observation.map(|start| Stage::Recurrence { start, multiple_index: 0 }),
            Stage::Recurrence { start, multiple_index } => {
                match observation.and_then(|later| start.find_recurrence(&later)) {
                    Some(recurrence) => Some(Stage::LeastPeriod { start, recurrence, divisor: 1 }),
                    None if multiple_index + 1 == PERIOD_MULTIPLES.len() => None,
                    None => Some(Stage::Recurrence { start, multiple_index: multiple_index + 1 }),
                }
            }
            Stage::LeastPeriod { start, recurrence, divisor } => {
                let shorter = observation.and_then(|later| start.find_recurrence(&later));
                if let Some(shorter) = shorter.filter(|shorter| shorter.repeats_into(&recurrence)) {
                    return Ok(self.conclude(shorter));
                }
                match (divisor + 1..recurrence.period).find(|&next| recurrence.period.is_multiple_of(next)) {
                    Some(divisor) => Some(Stage::LeastPeriod { start, recurrence, divisor }),
                    None => return Ok(self.conclude(recurrence)),
                }
            }
        };
        Ok(GrowthStatus::Working)
    }

    fn check_population(
        &mut self,
        store: &mut Store,
        period_count: u64,
        increase: Option<u128>,
    ) -> Option<Stage> {
        let total_increase =
            self.simulation.population(store).checked_sub(store.population(&self.start.tree))?;
        let increase = increase.unwrap_or(total_increase);
        if increase == 0 || total_increase != increase * u128::from(period_count) {
            return None;
        }
        self.observed_until = self.simulation.generation();
        if self.observed_until - self.start.generation >= MIN_OBSERVED_GENERATIONS {
            return Some(Stage::Start);
        }
        Some(Stage::Population { period_count: 2 * period_count, increase: Some(increase) })
    }

    /// Examines the generation reached, unless it is too large or has no active cluster.
    fn observe(
        &mut self,
        store: &mut Store,
        catalogue: &mut Catalogue,
    ) -> Result<Option<Observation>, Overflow> {
        let snapshot = Snapshot::take(store, self.start.world, &mut self.simulation)?;
        let Some(cells) = snapshot.list_cells(store) else { return Ok(None) };
        let Partition { groups, mut active_clusters } =
            Partition::new(catalogue, &cells, snapshot.is_background_alive());
        if !(1..=MAX_ACTIVE_COUNT).contains(&active_clusters.len()) {
            return Ok(None);
        }
        // A large cluster has fewer copies, so it tells the displacement more reliably.
        active_clusters.sort_by_key(|cluster| std::cmp::Reverse(cluster.len()));
        let census = Census::new(&catalogue.list_objects(&groups), 0, snapshot.generation);
        Ok(Some(Observation { active_clusters, census }))
    }

    /// Whether `start` may recur after `divisor` generations, which are reached. It costs far less than an observation.
    fn may_recur(
        &mut self,
        store: &mut Store,
        start: &Observation,
        recurrence: &Recurrence,
        divisor: u64,
    ) -> Result<bool, Overflow> {
        let repeat_count = recurrence.period / divisor;
        if recurrence.emitted.rows.iter().any(|row| !row.count.is_multiple_of(repeat_count)) {
            return Ok(false);
        }
        let (dx, dy) = recurrence.displacements[0];
        let displacement = (dx / repeat_count as i64, dy / repeat_count as i64);
        let expected_cells = translate_cells(&start.active_clusters[0], displacement);
        let mut snapshot = Snapshot::take(store, self.start.world, &mut self.simulation)?;
        snapshot.tree = store.clip(&snapshot.tree, compute_bounds(&expected_cells))?;
        let actual_cells = snapshot.list_cells(store).unwrap_or_default();
        Ok(snapshot.is_background_alive() == self.start.is_background_alive()
            && expected_cells.iter().all(|&(cell, _)| find_cell(&actual_cells, cell).is_some()))
    }

    fn conclude(&self, Recurrence { period, mut displacements, emitted }: Recurrence) -> GrowthStatus {
        displacements.sort_unstable();
        displacements.dedup();
        GrowthStatus::Observed(Growth { period, displacements, observed_until: self.observed_until }, emitted)
    }
}
