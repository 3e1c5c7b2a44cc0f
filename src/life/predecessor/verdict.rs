//! The result of a search for a predecessor.

use super::pattern::Pattern;
use serde::{Deserialize, Serialize};

/// What a completed search has established.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The engine has stepped this parent, and obtained exactly the child.
    Found(Pattern),
    /// The child has no parent.
    Impossible(Proof),
    /// Some surroundings give the cells of the bounding box, but no parent lies within the maximum margin.
    Unknown,
}

/// The cells that no previous generation can produce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    /// Those of the child's bounding box, whatever surrounds them.
    BoundingBox,
    /// Those of the whole bounded board.
    WholeBoard,
}
