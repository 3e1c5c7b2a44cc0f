//! The inner node of a quadtree, and the ids that refer to nodes and leaves.

use super::arena::{INDEX_BITS, Keyed, hash_words};

/// The index of a node or of a leaf in a store.
pub type Id = u32;
/// The children of a node: north-west, north-east, south-west, south-east.
pub type Quad = [Id; 4];

/// The empty node, of any level.
pub const EMPTY: Id = 0;
/// Set in the id of a leaf, so that equal quads are always of the same level.
pub const LEAF_BIT: Id = 1 << INDEX_BITS;
/// Set with [`LEAF_BIT`] if the leaf has several planes. The memory cap keeps leaf indices below it.
pub const PLANES_BIT: Id = LEAF_BIT >> 1;
const ID_BITS: u32 = INDEX_BITS + 1;
const ID_MASK: u32 = (1 << ID_BITS) - 1;

/// Whether leaf `id` has a state above 1.
#[inline(always)]
pub fn has_ages(id: Id) -> bool {
    id & PLANES_BIT != 0
}

/// The index of leaf `id` in its arena.
#[inline(always)]
pub fn get_leaf_index(id: Id) -> usize {
    (id & (PLANES_BIT - 1)) as usize
}

/// A weak reference to a node, with a tag below 63. The default is an empty slot.
#[derive(Clone, Copy, Default)]
pub struct MemoSlot(u32);

impl MemoSlot {
    #[inline(always)]
    pub fn new(tag: u8, id: Id) -> Self {
        Self((u32::from(tag) + 1) << ID_BITS | id)
    }

    /// The node referred to, whatever the tag; [`EMPTY`] for an empty slot.
    #[inline(always)]
    pub fn id(self) -> Id {
        self.0 & ID_MASK
    }

    #[inline(always)]
    pub fn has_tag(self, tag: u8) -> bool {
        self.0 >> ID_BITS == u32::from(tag) + 1
    }
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub quad: Quad,
    /// Results that an algorithm has memoised for this node. They are not part of its key.
    pub memo_slots: [MemoSlot; 2],
}

impl Keyed for Node {
    type Key = Quad;

    #[inline(always)]
    fn from_key(quad: Quad) -> Self {
        Self { quad, memo_slots: Default::default() }
    }

    #[inline(always)]
    fn key(&self) -> Quad {
        self.quad
    }

    #[inline(always)]
    fn has_key(&self, quad: Quad) -> bool {
        let own = pack_quad(self.quad);
        let other = pack_quad(quad);
        (own[0] ^ other[0]) | (own[1] ^ other[1]) == 0
    }

    #[inline(always)]
    fn hash_key(quad: Quad) -> u32 {
        hash_words(pack_quad(quad))
    }
}

#[inline(always)]
fn pack_quad([nw, ne, sw, se]: Quad) -> [u64; 2] {
    [u64::from(nw) | u64::from(ne) << 32, u64::from(sw) | u64::from(se) << 32]
}
