//! « Identifier »: what a pattern of Life is, or becomes.

use crate::life::analysis::{Census, Evolution};
use crate::life::{Cell, Identity};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// What is known of a pattern so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The answer, or how far the search has reached.
    pub identity: Identity,
    /// Whether the search is over.
    pub done: bool,
    /// The cells of a small spaceship, at the start of its cycle.
    pub ship: Vec<Cell>,
    /// What the pattern does if it has no cycle as a whole.
    pub evolution: Option<Evolution>,
    pub census: Option<Rc<Census>>,
    /// The sum of the counts of the census, which remains on a page that drops the census.
    pub object_count: u64,
    /// Set if the pattern is a selection: the generation of the board that is its generation 0.
    pub selection_generation: Option<u64>,
    /// The generation that a search in progress has reached.
    pub searched_generation: Option<u64>,
}

impl Default for Finding {
    /// A search that has just begun.
    fn default() -> Self {
        Self {
            identity: Identity::Unknown { horizon: 0 },
            done: false,
            ship: Vec::new(),
            evolution: None,
            census: None,
            object_count: 0,
            selection_generation: None,
            searched_generation: None,
        }
    }
}

impl Finding {
    /// The end of a search that is stopped, with its partial result.
    pub fn from_partial_result(identity: Identity) -> Self {
        Self { identity, done: true, ..Self::default() }
    }

    /// The kind, in the words of the `data-kind` attribute.
    pub fn kind(&self) -> &'static str {
        self.evolution.as_ref().map_or(self.identity.kind(), Evolution::kind)
    }

    /// The least period of a cycle, a gun or a puffer.
    pub fn period(&self) -> Option<u64> {
        self.evolution.as_ref().map_or(self.identity.period(), Evolution::period)
    }
}
