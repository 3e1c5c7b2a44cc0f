//! Selects the engine from the work that each has done.
//!
//! The tile engine's cost is predictable: active tiles times generations. HashLife's is not. It is a
//! few times slower than tiles until its cache holds the pattern's nodes, which often takes a thousand
//! generations; then it is faster by orders of magnitude, or, on chaos, never. Only a trial can tell,
//! so the selector bounds what trials may waste.
//!
//! Work is counted, not timed, so the choice is reproducible. One *work unit* is one tile computed for
//! one generation. HashLife's *budget* is the sum of two terms:
//!
//! - the `balance`: 1/8 of the work that tiles have done, plus the tile work that HashLife has
//!   avoided, minus the work that HashLife has done;
//! - an *allowance*: 15 % of the predicted tile work up to the target, scaled by the population trend.
//!
//! A trial starts when the budget exceeds a threshold, and ends when the budget reaches 0. Each failure
//! doubles the threshold, so chaos has only logarithmically many trials.
//!
//! # Example
//! A pattern of constant population has 100 distinct tiles, all active, and 10,000 generations to go.
//! Tiles would cost about 1,000,000 units, so the allowance is 150,000. That exceeds the 60,000 units of
//! a useful trial (600 generations), and HashLife starts.
//!
//! - If it covers 1,024 generations with 5,000 new successors, it has done 60,000 units and avoided
//!   102,400. The balance grows, and HashLife continues.
//! - If 12,500 successors are not enough to finish a step, the balance is -150,000 and the budget is 0.
//!   Tiles take over, and the waste is 15 % of what the run costs them.
//!
//! The constants are fitted to Golly's patterns and to soups, at many distances: check a change with
//! `scripts/bench life`.

use super::cost_model::TileCostModel;

/// One of the two ways to run a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Computes every 32×32 tile that still changes.
    Tiles,
    /// Caches the successor of every node. It only runs on the plane.
    HashLife,
}

/// The work units that HashLife spends on one new successor.
pub const SUCCESSOR_COST: f64 = 12.0;
/// The fraction of the completed tile work that is added to the balance.
const COMPLETED_WORK_FRACTION: f64 = 1.0 / 8.0;
/// The fraction of the predicted tile work that makes the allowance.
const PREDICTED_WORK_FRACTION: f64 = 0.15;
/// In work units: about a second.
const MAX_ALLOWANCE: f64 = 3e7;
const MAX_BALANCE: f64 = 1e8;
/// A trial with fewer work units than this is inconclusive.
const MIN_TRIAL_WORK: f64 = 1e4;
/// So is a trial that costs less than running the distinct tiles for this many generations.
const MIN_TRIAL_GENERATIONS: u64 = 600;

pub struct EngineSelector {
    engine: Engine,
    /// In work units; negative while HashLife has cost more than it has saved.
    balance: f64,
    /// The budget above which HashLife is tried again.
    retry_threshold: f64,
}

impl Default for EngineSelector {
    fn default() -> Self {
        Self { engine: Engine::Tiles, balance: 0.0, retry_threshold: MIN_TRIAL_WORK }
    }
}

impl EngineSelector {
    /// The engine last selected.
    pub fn engine(&self) -> Engine {
        self.engine
    }

    /// The engine for the next burst, when the target is `remaining_generations` away.
    pub fn select_engine(&mut self, cost_model: &TileCostModel, remaining_generations: u64) -> Engine {
        let predicted_work = cost_model.predict_cost(remaining_generations);
        let allowance = PREDICTED_WORK_FRACTION * cost_model.get_trend_factor() * predicted_work;
        let budget = self.balance + allowance.min(MAX_ALLOWANCE);
        let trial_cost = cost_model.distinct_ratio() * cost_model.predict_cost(MIN_TRIAL_GENERATIONS);
        let threshold = self.retry_threshold.max(trial_cost.min(MAX_ALLOWANCE / 2.0));
        match self.engine {
            Engine::Tiles if budget > threshold => self.engine = Engine::HashLife,
            Engine::HashLife if budget <= 0.0 => {
                self.engine = Engine::Tiles;
                let doubled = 2.0 * self.retry_threshold;
                self.retry_threshold = doubled.max(cost_model.predict_conversion_cost()).min(MAX_ALLOWANCE);
            }
            _ => {}
        }
        self.engine
    }

    /// Resets a negative `balance` to 0 once the population is stable, which allows another trial.
    pub fn clear_deficit(&mut self) {
        if self.engine == Engine::Tiles {
            self.balance = self.balance.max(0.0);
        }
    }

    pub fn record_tile_work(&mut self, work: f64) {
        self.balance += COMPLETED_WORK_FRACTION * work;
    }

    /// Records that HashLife did `work` where tiles would have done `avoided_tile_work`.
    pub fn record_hashlife_work(&mut self, work: f64, avoided_tile_work: f64) {
        self.balance = (self.balance + avoided_tile_work - work).min(MAX_BALANCE);
    }
}
