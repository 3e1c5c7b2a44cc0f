//! Finds the generations that make an animation loop without a jump.

use super::error::SlideError;
use super::evolution::{Evolution, InitialPattern, Status, create_task};
use crate::life::tree::{Overflow, Tree};
use crate::life::{MAX_SIDE, Rect};
use crate::worker::{Job, JobTask};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The maximum number of frames of an animation, and so the longest period that is looked for.
pub const MAX_FRAME_COUNT: u32 = 500;
/// The number of cells around a gun in which its output is seen to leave.
const GUN_MARGIN: i64 = 10;
/// The search ends once the population exceeds twice the initial one by this much.
const MAX_POPULATION_GROWTH: u128 = 10_000;

/// Generations whose last is followed by the first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loop {
    /// The whole pattern recurs, translated by `offset`.
    Cycle { period: u32, offset: (i64, i64) },
    /// The pattern grows, as a gun does, but the cells of `window` repeat from generation `start`.
    Window { start: u32, period: u32, window: Rect },
}

impl Loop {
    pub fn period(self) -> u32 {
        match self {
            Self::Cycle { period, .. } | Self::Window { period, .. } => period,
        }
    }

    pub fn is_moving(self) -> bool {
        matches!(self, Self::Cycle { offset, .. } if offset != (0, 0))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindLoop {
    pub pattern: Rc<InitialPattern>,
}

impl Job for FindLoop {
    type Progress = u32;
    type Output = Result<Option<Loop>, SlideError>;

    fn start(self) -> JobTask<Self> {
        let mut search = LoopSearch::default();
        create_task::<Self, _>(&self.pattern, move |evolution| Ok(search.advance(evolution)?))
    }
}

#[derive(Default)]
struct LoopSearch {
    /// The cells of the gun's window, at each generation so far.
    window_trees: Vec<Tree>,
    /// The first generation at which the initial bounding box has its initial cells again, with more outside it.
    gun_period: Option<u32>,
}

impl LoopSearch {
    fn advance(&mut self, evolution: &mut Evolution) -> Result<Status<Option<Loop>>, Overflow> {
        let Some(initial_bounds) = evolution.store.bounds(&evolution.initial_tree) else {
            return Ok(Status::Finished(None));
        };
        let generation = evolution.count_generations();
        if let Some(offset) = find_recurrence(evolution)? {
            return Ok(Status::Finished(Some(Loop::Cycle { period: generation, offset })));
        }
        let window = evolution.get_window(Some(initial_bounds), GUN_MARGIN, 0);
        let tree = evolution.simulation.tree(&mut evolution.store)?;
        self.window_trees.push(evolution.store.clip(&tree, window)?);
        if self.gun_period.is_none()
            && has_initial_background(evolution)
            && evolution.store.clip(&tree, initial_bounds)? == evolution.initial_tree
        {
            self.gun_period = Some(generation);
        }

        let max_population = 2 * evolution.store.population(&evolution.initial_tree) + MAX_POPULATION_GROWTH;
        // A gun's window is compared over two more periods, after the one in which it fills.
        let last_generation = MAX_FRAME_COUNT.max(3 * self.gun_period.unwrap_or(0));
        if generation >= last_generation || evolution.count_population() > max_population {
            return Ok(Status::Finished(self.find_window_loop(window)));
        }
        evolution.step()?;
        Ok(Status::from_progress(generation, last_generation))
    }

    /// The loop of a gun, if its window has repeated for a whole period and up to the last generation.
    fn find_window_loop(&self, window: Rect) -> Option<Loop> {
        let period = self.gun_period.filter(|&period| period > 1)?;
        let pairs = self.window_trees.iter().zip(self.window_trees.get(period as usize..)?);
        let pair_count = pairs.len() as u32;
        let equal_count = pairs.rev().take_while(|(earlier, later)| earlier == later).count() as u32;
        (equal_count >= period).then_some(Loop::Window { start: pair_count - equal_count, period, window })
    }
}

/// Whether the generation reached is a later one than the initial pattern, with the same background.
fn has_initial_background(evolution: &Evolution) -> bool {
    let generation = evolution.simulation.generation();
    generation > 0
        && evolution.world.is_background_alive(generation) == evolution.world.is_background_alive(0)
}

/// The translation that maps the initial pattern to the generation reached, if the board allows it to go on forever.
pub(super) fn find_recurrence(evolution: &mut Evolution) -> Result<Option<(i64, i64)>, Overflow> {
    let has_same_population =
        evolution.count_population() == evolution.store.population(&evolution.initial_tree);
    if !has_same_population || !has_initial_background(evolution) {
        return Ok(None);
    }
    let Some((initial_bounds, bounds)) =
        evolution.store.bounds(&evolution.initial_tree).zip(evolution.get_bounds())
    else {
        return Ok(Some((0, 0)));
    };
    let dx = bounds.left - initial_bounds.left;
    let dy = bounds.top - initial_bounds.top;
    if let Some(extent) = evolution.world.border().extent() {
        let is_bounded = |side: i64| side <= MAX_SIDE.into();
        if dx != 0 && is_bounded(extent.width()) || dy != 0 && is_bounded(extent.height()) {
            return Ok(None);
        }
    }
    let tree = evolution.simulation.tree(&mut evolution.store)?;
    let is_same_shape = evolution.store.translate(&tree, -dx, -dy)? == evolution.initial_tree;
    Ok(is_same_shape.then_some((dx, dy)))
}
