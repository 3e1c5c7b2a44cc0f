//! What a panel of the board works on while it is open.

use crate::worker::life::{Sample, Snapshot};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct OpenPanel {
    pub snapshot: Rc<Snapshot>,
    /// The points of the population graph when `snapshot` was taken.
    pub samples: Rc<[Sample]>,
}
