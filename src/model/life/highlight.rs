//! Areas that a panel marks on the board.

use crate::life::Rect;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Highlight {
    /// Each is outlined. A single cell is a 1×1 area.
    pub areas: Rc<[Rect]>,
    /// The generation that `areas` refer to. The board runs to it, and marks no other.
    pub generation: u64,
}
