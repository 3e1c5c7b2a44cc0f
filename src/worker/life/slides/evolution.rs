//! Runs a pattern one generation at a time, and turns such a run into the task of a job.

use super::error::SlideError;
use crate::life::engine::Simulation;
use crate::life::tree::{Overflow, Store, Tree};
use crate::life::{Cell, Rect, World};
use crate::worker::{Job, JobTask, JobUpdate, complete_with, run_for_a_slice};
use serde::{Deserialize, Serialize};

/// The memory of one export, which comes on top of the board's.
const MEMORY_CAP: usize = 256 << 20;

/// The first generation of an export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InitialPattern {
    /// Its generation 0 is this pattern.
    pub world: World,
    /// The index of this pattern on the board, from which labels count.
    pub generation: u64,
    pub cells: Vec<(Cell, u8)>,
}

pub(super) struct Evolution {
    pub store: Store,
    pub simulation: Simulation,
    pub world: World,
    pub initial_tree: Tree,
}

impl Evolution {
    pub fn new(pattern: &InitialPattern) -> Result<Self, Overflow> {
        let mut store = Store::with_cap(MEMORY_CAP);
        let initial_tree = store.build_state_tree(&pattern.cells)?;
        let simulation = Simulation::new(pattern.world, initial_tree.clone(), 0);
        Ok(Self { store, simulation, world: pattern.world, initial_tree })
    }

    /// The number of generations since the initial pattern.
    pub fn count_generations(&self) -> u32 {
        self.simulation.generation() as u32
    }

    pub fn step(&mut self) -> Result<(), Overflow> {
        let target = self.simulation.generation() + 1;
        while !self.simulation.advance(&mut self.store, target)? {}
        Ok(())
    }

    pub fn restart(&mut self) {
        self.simulation = Simulation::new(self.world, self.initial_tree.clone(), 0);
    }

    pub fn get_bounds(&self) -> Option<Rect> {
        self.simulation.bounds(&self.store)
    }

    pub fn count_population(&mut self) -> u128 {
        self.simulation.population(&mut self.store)
    }

    /// The area that a picture of `bounds` shows: the whole board if its sides are at most `max_board_side`, and
    /// otherwise `bounds` with `margin` cells around it.
    pub fn get_window(&self, bounds: Option<Rect>, margin: i64, max_board_side: i64) -> Rect {
        let border = self.world.border();
        if let Some(board) = border.area().filter(|board| board.width().max(board.height()) <= max_board_side)
        {
            return board;
        }
        let bounds = bounds.unwrap_or(Rect::at((0, 0), 1, 1));
        let window = bounds.translate(-margin, -margin).union(bounds.translate(margin, margin));
        border.extent().and_then(|extent| extent.intersect(window)).unwrap_or(window)
    }
}

/// The result of looking at one generation.
pub(super) enum Status<T> {
    Running { permille: u32 },
    Finished(T),
}

impl<T> Status<T> {
    pub fn from_progress(completed_count: u32, total_count: u32) -> Self {
        Self::Running { permille: 1000 * completed_count / total_count.max(1) }
    }
}

/// The task that calls `advance` on the evolution of `pattern` until it has finished.
pub(super) fn create_task<J, T>(
    pattern: &InitialPattern,
    mut advance: impl FnMut(&mut Evolution) -> Result<Status<T>, SlideError> + 'static,
) -> JobTask<J>
where
    J: Job<Progress = u32, Output = Result<T, SlideError>>,
{
    let mut evolution = match Evolution::new(pattern) {
        Ok(evolution) => evolution,
        Err(overflow) => return complete_with::<J>(move || Err(overflow.into())),
    };
    Box::new(move || {
        let mut update = JobUpdate::Progress(0);
        run_for_a_slice(|| {
            update = match advance(&mut evolution) {
                Ok(Status::Running { permille }) => JobUpdate::Progress(permille),
                Ok(Status::Finished(output)) => JobUpdate::Completed(Ok(output)),
                Err(error) => JobUpdate::Completed(Err(error)),
            };
            matches!(update, JobUpdate::Progress(_))
        });
        update
    })
}

/// The smallest rectangle that contains both, either of which may be empty.
pub(super) fn unite_bounds(first: Option<Rect>, second: Option<Rect>) -> Option<Rect> {
    first.into_iter().chain(second).reduce(Rect::union)
}
