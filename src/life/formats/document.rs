//! A pattern with everything that a file records about it.

use super::error::FileError;
use super::metadata::Metadata;
use crate::life::tree::{Store, Tree};
use crate::life::{Cell, World};

/// A pattern with its rule, its border and its description.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    /// The live cells.
    pub tree: Tree,
    /// The rule and the border.
    pub world: World,
    /// The description.
    pub metadata: Metadata,
}

/// The position of Golly's origin on a board of this `world`.
pub(super) fn get_golly_origin(world: World) -> Cell {
    let sides = world.border().get_sides();
    (i64::from(sides.width / 2), i64::from(sides.height / 2))
}

impl Document {
    /// Centres a pattern that extends beyond its bounded board, and drops the states that its rule lacks.
    pub(crate) fn fit_within_border(mut self, store: &mut Store) -> Result<Self, FileError> {
        self.tree = store.limit_states(&self.tree, self.world.rule().state_count())?;
        if let Some(area) = self.world.border().extent()
            && let Some(bounds) = store.bounds(&self.tree)
            && !area.encloses(bounds)
        {
            if bounds.width() > area.width() || bounds.height() > area.height() {
                return Err(FileError::LargerThanBoard);
            }
            let (dx, dy) = bounds.get_centring_offset(area);
            self.tree = store.translate(&self.tree, dx, dy)?;
        }
        Ok(self)
    }
}
