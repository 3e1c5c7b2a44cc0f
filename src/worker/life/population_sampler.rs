//! Samples the populations of the generations that a jump has skipped, for the graph.

use crate::life::engine::Simulation;
use crate::life::formats::Document;
use crate::life::tree::Store;
use crate::worker::SLICE;
use std::task::Poll;
use web_time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Sample {
    pub generation: u64,
    pub population: u128,
}

const MAX_SAMPLES: u64 = 256;
const MAX_START_CELLS: usize = 20_000;
/// The user has not asked for the graph, so it gets about a second (1 ms a call) and little memory.
const MAX_ADVANCE_CALLS: u32 = 1000;
const MEMORY_CAP: usize = 16 << 20;

/// A second run of a pattern, in a store of its own, which stops at regular intervals.
pub struct PopulationSampler {
    store: Store,
    simulation: Simulation,
    end_generation: u64,
    samples: Vec<Sample>,
    advance_call_count: u32,
}

impl PopulationSampler {
    /// Returns `None` if `start` is too large to be worth sampling.
    pub fn new(source_store: &mut Store, start: &Document, end_generation: u64) -> Option<Self> {
        let cells = source_store.cell_states(&start.tree, MAX_START_CELLS)?;
        let mut store = Store::with_cap(MEMORY_CAP);
        let simulation = Simulation::new(start.world, store.build_state_tree(&cells).ok()?, 0);
        Some(Self { store, simulation, end_generation, samples: Vec::new(), advance_call_count: 0 })
    }

    /// Works for one slice. The result is `None` if the samples exceed their time or memory budget.
    pub fn work(&mut self) -> Poll<Option<Vec<Sample>>> {
        let slice_start = Instant::now();
        let stride = self.end_generation.div_ceil(MAX_SAMPLES).next_power_of_two();
        while slice_start.elapsed() < SLICE {
            let generation = stride * self.samples.len() as u64;
            if generation >= self.end_generation {
                return Poll::Ready(Some(std::mem::take(&mut self.samples)));
            }
            self.advance_call_count += 1;
            match self.simulation.advance(&mut self.store, generation) {
                Err(_) => return Poll::Ready(None),
                Ok(_) if self.advance_call_count > MAX_ADVANCE_CALLS => return Poll::Ready(None),
                Ok(true) => {
                    let population = self.simulation.population(&mut self.store);
                    self.samples.push(Sample { generation, population });
                }
                Ok(false) => {}
            }
        }
        Poll::Pending
    }
}
