//! A child or a parent: a list of cells in a world.

use crate::life::{Cell, Rect, World};
use serde::{Deserialize, Serialize};

/// Generation 0 of a two-state pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    world: World,
    cells: Vec<Cell>,
}

impl Pattern {
    /// `cells` are those that differ from the background. They must lie within the border of `world`.
    pub fn new(world: World, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable_by_key(|&(x, y)| (y, x));
        cells.dedup();
        Self { world, cells }
    }

    /// The rule, the border and the phase of the background.
    pub fn world(&self) -> World {
        self.world
    }

    /// The cells that differ from the background, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The bounding box, unless the pattern is empty.
    pub fn bounds(&self) -> Option<Rect> {
        Rect::from_cells(&self.cells)
    }
}
