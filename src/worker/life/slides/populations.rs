//! The job that counts the population of each generation.

use super::error::SlideError;
use super::evolution::{InitialPattern, Status, create_task};
use crate::worker::life::population_sampler::Sample;
use crate::worker::{Job, JobTask};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_COUNTED_GENERATIONS: u32 = 10_000;

/// Counts the initial pattern and the `generation_count` generations after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountPopulations {
    pub pattern: Rc<InitialPattern>,
    pub generation_count: u32,
}

impl Job for CountPopulations {
    type Progress = u32;
    type Output = Result<Vec<Sample>, SlideError>;

    fn start(self) -> JobTask<Self> {
        let first_generation = self.pattern.generation;
        let generation_count = self.generation_count.min(MAX_COUNTED_GENERATIONS);
        let mut samples = Vec::new();
        create_task::<Self, _>(&self.pattern, move |evolution| {
            let completed_count = evolution.count_generations();
            let generation = first_generation + u64::from(completed_count);
            samples.push(Sample { generation, population: evolution.count_population() });
            if completed_count == generation_count {
                return Ok(Status::Finished(std::mem::take(&mut samples)));
            }
            evolution.step()?;
            Ok(Status::from_progress(completed_count, generation_count))
        })
    }
}
