//! Predicts the cost of the tile engine, in work units: active tiles times generations.

use super::automaton::{Automaton, with_kernel};
use super::block::TILE_LEVEL;
use super::escapes::EscapedShips;
use super::tiles::Tiles;
use crate::life::Cell;
use crate::life::tree::{Store, Tree};
use rustc_hash::FxHashSet;

/// Work units to convert one tile from a tree, or back.
const CONVERSION_COST: f64 = 8.0;
/// Work units to count and draw one tile for a frame.
const FRAME_COST: f64 = 2.0;
/// HashLife work units per tile between two activity samples; keeps the sampling overhead near 2 %.
const ACTIVITY_SAMPLE_INTERVAL: f64 = 800.0;
/// An activity sample cannot be interrupted, so with more tiles it would block the worker.
const MAX_SAMPLED_TILES: f64 = 2e4;
/// The least number of generations between two population samples. The interval doubles each time.
const MIN_POPULATION_SAMPLE_INTERVAL: u64 = 8;
/// A population that changes by less than this fraction between two samples is stable.
const STABILITY_TOLERANCE: f64 = 0.03;

pub struct TileCostModel {
    tile_count: f64,
    /// Active tiles per tile. It can exceed 1, since cells at an edge activate empty tiles.
    activity: f64,
    /// HashLife's work since `activity` was sampled.
    work_since_activity_sample: f64,
    /// Distinct tiles per tile, when the pattern was last a tree.
    distinct_ratio: f64,
    start_generation: u64,
    next_population_sample: u64,
    /// The last population sampled.
    population: f64,
    /// The ratio of `population` to the sample before it.
    growth_ratio: f64,
}

impl TileCostModel {
    pub fn new(start_generation: u64) -> Self {
        Self {
            tile_count: 0.0,
            activity: 1.1,
            work_since_activity_sample: 0.0,
            distinct_ratio: 1.0,
            start_generation,
            next_population_sample: start_generation,
            population: 0.0,
            growth_ratio: 1.0,
        }
    }

    /// The cost of `generation_count` generations and of one frame, at the current activity.
    pub fn predict_cost(&self, generation_count: u64) -> f64 {
        self.tile_count * (self.activity * generation_count as f64 + FRAME_COST)
    }

    pub fn predict_conversion_cost(&self) -> f64 {
        CONVERSION_COST * self.tile_count
    }

    /// Scales a long-term prediction. A falling population indicates a decaying soup, on which tiles
    /// get cheaper and HashLife has few cache hits.
    pub fn get_trend_factor(&self) -> f64 {
        self.growth_ratio.powi(6).clamp(0.075, 3.0)
    }

    pub fn distinct_ratio(&self) -> f64 {
        self.distinct_ratio
    }

    pub fn is_population_sample_due(&self, generation: u64) -> bool {
        generation >= self.next_population_sample
    }

    pub fn record_population(&mut self, generation: u64, population: u128) {
        let population = population as f64;
        self.growth_ratio = if self.population > 0.0 { population / self.population } else { 1.0 };
        self.population = population;
        let interval = (generation - self.start_generation).max(MIN_POPULATION_SAMPLE_INTERVAL);
        self.next_population_sample = generation.saturating_add(interval);
    }

    pub fn is_population_stable(&self) -> bool {
        (self.growth_ratio - 1.0).abs() < STABILITY_TOLERANCE
    }

    /// Records that the last step computed `active_count` of `tile_count` tiles.
    pub fn record_tile_step(&mut self, active_count: usize, tile_count: usize) {
        self.tile_count = tile_count as f64;
        self.activity = active_count as f64 / self.tile_count;
        // A tree omits the empty tiles, so `activity` must be sampled again after a conversion.
        self.work_since_activity_sample = f64::INFINITY;
    }

    /// Records the number of non-empty tiles in a tree.
    pub fn record_tile_count(&mut self, tile_count: u64) {
        self.tile_count = tile_count as f64;
    }

    pub fn record_distinct_count(&mut self, distinct_count: usize) {
        self.distinct_ratio = distinct_count as f64 / self.tile_count.max(1.0);
    }

    pub fn record_hashlife_work(&mut self, work: f64) {
        self.work_since_activity_sample += work;
    }

    /// If a sample is due, runs `tree` on tiles to measure `activity`, which HashLife cannot observe.
    pub fn sample_activity(&mut self, store: &Store, automaton: &Automaton, tree: &Tree, generation: u64) {
        let is_due = self.work_since_activity_sample > ACTIVITY_SAMPLE_INTERVAL * self.tile_count;
        if !is_due || self.tile_count > MAX_SAMPLED_TILES {
            return;
        }
        let mut tiles = Tiles::from_tree(store, automaton.world, tree);
        let mut active_count = 0;
        // Every tile is active during the first two steps.
        for generation in generation..generation + 3 {
            active_count = with_kernel!(automaton.get_kernel(generation), |kernel| tiles.step(kernel));
        }
        // The tile engine would set the escaped ships aside. An activity of 0 would leave HashLife no budget.
        let ships = EscapedShips::default().find_escaped(automaton, &tiles, generation + 3);
        let ship_cells = ships.iter().flat_map(|ship| ship.iter_cells(generation + 3));
        let ship_tiles: FxHashSet<Cell> =
            ship_cells.map(|(x, y)| (x >> TILE_LEVEL, y >> TILE_LEVEL)).collect();
        self.activity =
            active_count.saturating_sub(ship_tiles.len()).max(1) as f64 / self.tile_count.max(1.0);
        self.work_since_activity_sample = 0.0;
    }
}
