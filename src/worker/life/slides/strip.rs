//! The job that computes the terms of a strip.

use super::error::SlideError;
use super::evolution::{Evolution, InitialPattern, Status, create_task, unite_bounds};
use super::loop_search::find_recurrence;
use crate::classroom::export::lattice::Lattice;
use crate::classroom::export::strip::{Recurrence, Strip, Term};
use crate::life::Rect;
use crate::life::tree::{Tree, Viewport};
use crate::worker::{Job, JobTask};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The maximum number of generations after the first.
pub const MAX_STRIP_GENERATIONS: u32 = 16;
/// The maximum width and height of the cells of all the terms together.
const MAX_STRIP_SIDE: i64 = 48;

/// Lists the initial pattern and the `generation_count` generations after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComputeStrip {
    pub pattern: Rc<InitialPattern>,
    pub generation_count: u32,
}

impl Job for ComputeStrip {
    type Progress = u32;
    type Output = Result<Strip, SlideError>;

    fn start(self) -> JobTask<Self> {
        let generation_count = self.generation_count.clamp(1, MAX_STRIP_GENERATIONS);
        let pattern = self.pattern.clone();
        let mut trees = Vec::new();
        let mut bounds = None;
        let mut recurrence = None;
        create_task::<Self, _>(&self.pattern, move |evolution| {
            bounds = unite_bounds(bounds, evolution.get_bounds());
            check_size(bounds)?;
            if recurrence.is_none() {
                recurrence = find_recurrence(evolution)?.map(|offset| Recurrence {
                    period: trees.len(),
                    offset,
                    first_cells: pattern.cells.iter().map(|&(cell, _)| cell).collect(),
                });
            }
            trees.push(evolution.simulation.tree(&mut evolution.store)?);
            if evolution.count_generations() < generation_count {
                evolution.step()?;
                return Ok(Status::from_progress(evolution.count_generations(), generation_count));
            }
            let window = evolution.get_window(bounds, 1, MAX_STRIP_SIDE);
            Ok(Status::Finished(Strip {
                lattice: Lattice::from_world(pattern.world),
                state_count: pattern.world.rule().state_count(),
                window,
                terms: list_terms(evolution, &trees, window, pattern.generation),
                recurrence: recurrence.take(),
            }))
        })
    }
}

fn check_size(bounds: Option<Rect>) -> Result<(), SlideError> {
    match bounds {
        Some(bounds) if bounds.width().max(bounds.height()) > MAX_STRIP_SIDE => {
            Err(SlideError::StripTooLarge {
                width: bounds.width(),
                height: bounds.height(),
                max_side: MAX_STRIP_SIDE,
            })
        }
        _ => Ok(()),
    }
}

fn list_terms(evolution: &Evolution, trees: &[Tree], window: Rect, first_generation: u64) -> Vec<Term> {
    let create_term = |(tree, index): (&Tree, u64)| {
        let bitmap = evolution.store.render(tree, Viewport::covering(window, 0));
        let background_state = u8::from(evolution.world.is_background_alive(index));
        let states = window.iter_cells().map(|(x, y)| ((x, y), bitmap.get_state(x, y) ^ background_state));
        Term {
            generation: first_generation + index,
            cells: states.filter(|&(_, state)| state != 0).collect(),
        }
    };
    trees.iter().zip(0..).map(create_term).collect()
}
