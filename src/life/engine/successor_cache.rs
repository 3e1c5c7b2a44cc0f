//! HashLife's cache: the successors already computed for each node.
//!
//! The entries are kept in the nodes' memo slots, not in a table of their own, because HashLife looks
//! a successor up just after interning its node, when that node is in the processor's cache.

use crate::life::World;
use crate::life::tree::{Id, Store};

/// The slot for the longest step that a node's level allows, which every long run reuses.
const FULL_STEP_SLOT: usize = 0;
/// The slot for the shorter step that was computed last.
const PARTIAL_STEP_SLOT: usize = 1;

/// The tag of a single generation from an odd one, under an alternating background. No exponent reaches it.
const ODD_STEP_TAG: u8 = 62;

/// The generations between a node and its successor.
#[derive(Clone, Copy)]
pub enum Step {
    /// 2^this generations, from one for which the kernel is that of generation 0.
    PowerOfTwo(u8),
    /// One generation, by the kernel of generation 1.
    Odd,
}

impl Step {
    /// The base-2 logarithm of the number of generations.
    #[inline(always)]
    pub fn exponent(self) -> u8 {
        match self {
            Self::PowerOfTwo(exponent) => exponent,
            Self::Odd => 0,
        }
    }
}

/// Identifies one successor of a node.
#[derive(Clone, Copy)]
pub struct SuccessorKey {
    id: Id,
    slot: usize,
    tag: u8,
    /// The successor is 2^`exponent` generations later.
    pub exponent: u8,
}

impl SuccessorKey {
    /// The key of node `id` after `step`, or 2^(`level` - 2) generations if that is fewer.
    #[inline(always)]
    pub fn new(id: Id, level: u8, step: Step) -> Self {
        let max_exponent = level - 2;
        let exponent = step.exponent().min(max_exponent);
        let slot = if exponent == max_exponent { FULL_STEP_SLOT } else { PARTIAL_STEP_SLOT };
        let tag = if matches!(step, Step::Odd) { ODD_STEP_TAG } else { exponent };
        Self { id, slot, tag, exponent }
    }
}

/// Clears the cache if it was filled under another world than `world`.
pub fn select_world(store: &mut Store, world: World) {
    store.set_memo_context(world);
}

#[inline(always)]
pub fn get_successor(store: &Store, key: SuccessorKey) -> Option<Id> {
    store.get_memo(key.id, key.slot, key.tag)
}

#[inline(always)]
pub fn insert_successor(store: &mut Store, key: SuccessorKey, successor: Id) {
    store.set_memo(key.id, key.slot, key.tag, successor);
}
