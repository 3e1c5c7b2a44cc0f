//! The displayed generation as a list of cells, which a panel of the board passes to a job.

use crate::life::formats::Document;
use crate::life::tree::{Overflow, Store};
use crate::life::{Cell, Rect, World};
use serde::{Deserialize, Serialize};

/// The maximum population of a snapshot whose cells are listed.
pub const MAX_SNAPSHOT_POPULATION: usize = 200_000;

/// The panel that asks for a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Panel {
    Predecessor,
    Slides,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Under B0, its generation 0 has the background of the cells.
    pub world: World,
    pub generation: u64,
    /// The area that the cells are clipped to, if the board has a selection.
    pub selection: Option<Rect>,
    /// The bounding box of the cells.
    pub bounds: Option<Rect>,
    /// The cells with their states, or `None` if there are more than [`MAX_SNAPSHOT_POPULATION`].
    pub cells: Option<Vec<(Cell, u8)>>,
}

impl Snapshot {
    /// `document` is the pattern at `generation`.
    pub(super) fn new(
        store: &mut Store,
        document: Document,
        generation: u64,
        selection: Option<Rect>,
    ) -> Result<Self, Overflow> {
        let tree = match selection {
            Some(area) => store.clip(&document.tree, area)?,
            None => document.tree,
        };
        let cells = store.cell_states(&tree, MAX_SNAPSHOT_POPULATION);
        Ok(Self { world: document.world, generation, selection, bounds: store.bounds(&tree), cells })
    }
}
