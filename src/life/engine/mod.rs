//! Running a pattern.
//!
//! Two engines share the rule kernels. The tile engine computes every part of the pattern that still
//! changes, and is faster on chaos. HashLife caches the successor of each node, and is faster on
//! anything that repeats itself. A [`Simulation`] switches between them according to their cost.

mod ageing;
mod automaton;
mod base_case;
mod block;
mod boundary;
mod circuit;
mod cost_model;
mod cycle_detector;
mod direction;
mod escapes;
mod hashlife;
mod kernel;
mod lookup;
mod neighbours;
mod selector;
mod ship;
mod simulation;
mod successor_cache;
mod table_kernel;
mod tile_queries;
mod tile_run;
mod tile_update;
mod tiles;
mod warm_up;

pub use cycle_detector::{CycleDetector, HORIZON};
pub use selector::Engine;
pub use simulation::Simulation;
pub(crate) use warm_up::warm_up;
