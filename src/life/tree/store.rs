//! Interns the nodes of quadtrees, and collects those that no tree refers to.

use super::arena::Arena;
use super::node::{EMPTY, Id, LEAF_BIT, MemoSlot, Node, PLANES_BIT, Quad, get_leaf_index, has_ages};
use super::{Leaf, Overflow, PLANE_COUNT, PlaneIds, Planes};
use crate::life::Rect;
use rustc_hash::FxHashMap;
use std::any::Any;
use std::array::from_fn;
use std::mem::replace;
use std::rc::{Rc, Weak};

pub const LEAF_LEVEL: u8 = 4;
/// The least level of a root. At 6, nodes of level 5 start at multiples of 32, as tiles do.
const MIN_LEVEL: u8 = 6;
/// The greatest level of a root, so that any distance within it fits an `i64`.
pub const MAX_LEVEL: u8 = 62;
/// Below this memory use, collecting garbage is not worth the time.
const MIN_COLLECTION_BYTES: usize = 32 << 20;
/// The approximate size of an entry in a caller's hash map, spare capacity included.
const MAP_ENTRY_BYTES: usize = 48;

#[derive(Debug, PartialEq, Eq)]
struct Root {
    id: Id,
    level: u8,
}

/// A pattern on the plane. It is only meaningful to the [`Store`] that made it, which keeps its
/// cells for as long as a clone of it exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree(Rc<Root>);

impl Default for Tree {
    fn default() -> Self {
        Self(Rc::new(Root { id: EMPTY, level: MIN_LEVEL }))
    }
}

impl Tree {
    /// Whether no cell is alive.
    pub fn is_empty(&self) -> bool {
        self.id() == EMPTY
    }

    pub(in crate::life) fn id(&self) -> Id {
        self.0.id
    }

    pub(in crate::life) fn level(&self) -> u8 {
        self.0.level
    }

    /// The square that the root covers.
    pub(super) fn square(&self) -> Rect {
        let half_side = 1 << (self.level() - 1);
        Rect::at((-half_side, -half_side), 2 * half_side, 2 * half_side)
    }
}

/// The totals under a node. A root has at most 2¹²⁴ cells, so the population is exact.
#[derive(Clone, Copy, Default)]
pub(super) struct NodeCounts {
    pub population: u128,
    /// The number of non-empty 32×32 nodes, saturating.
    pub tile_count: u64,
}

/// Holds the nodes of any number of trees, within a memory cap.
pub struct Store {
    nodes: Arena<Node>,
    leaves: Arena<Leaf>,
    /// The leaves that have a state above 1.
    plane_ids: Arena<PlaneIds>,
    roots: Vec<Weak<Root>>,
    pub(super) count_cache: FxHashMap<Id, NodeCounts>,
    /// The value that the nodes' memo slots are valid for. `None` while all are empty.
    memo_context: Option<Box<dyn Any>>,
    cap: usize,
    /// The memory that the last collection left in use.
    live_bytes: usize,
}

impl Default for Store {
    fn default() -> Self {
        Self::with_cap(Self::MAX_CAP)
    }
}

impl Store {
    /// The default and largest memory cap, in bytes.
    pub const MAX_CAP: usize = 1 << 30;
    /// The memory cap on a phone, in bytes.
    pub(crate) const SMALL_CAP: usize = 384 << 20;

    /// A store that, with the engines working on it, takes about `cap` bytes at most.
    pub fn with_cap(cap: usize) -> Self {
        Self {
            nodes: Arena::default(),
            leaves: Arena::default(),
            plane_ids: Arena::default(),
            roots: Vec::new(),
            count_cache: FxHashMap::default(),
            memo_context: None,
            cap: cap.min(Self::MAX_CAP),
            live_bytes: 0,
        }
    }

    /// The memory that nodes take now, garbage included.
    pub fn bytes(&self) -> usize {
        let count_cache_bytes = self.count_cache.len() * 2 * size_of::<(Id, NodeCounts)>();
        self.nodes.count_bytes()
            + self.leaves.count_bytes()
            + self.plane_ids.count_bytes()
            + count_cache_bytes
    }

    /// The memory that nodes may take. The rest of the cap is for tiles, and for the copy that a
    /// vector makes as it grows.
    pub(crate) fn budget(&self) -> usize {
        self.cap / 3
    }

    /// Whether the trees took over half the budget when garbage was last collected.
    pub(crate) fn is_near_memory_limit(&self) -> bool {
        self.live_bytes > self.budget() / 2
    }

    /// Fails if the nodes and a hash map of `map_entry_count` entries exceed the budget.
    pub(in crate::life) fn check_memory_budget(&self, map_entry_count: usize) -> Result<(), Overflow> {
        let total_bytes = self.bytes() + map_entry_count * MAP_ENTRY_BYTES;
        if total_bytes > self.budget() { Err(Overflow::Memory) } else { Ok(()) }
    }

    /// Interns the node whose children are `quad`.
    #[inline(always)]
    pub(in crate::life) fn intern_node(&mut self, quad: Quad) -> Id {
        if quad[0] | quad[1] | quad[2] | quad[3] == EMPTY {
            return EMPTY;
        }
        self.nodes.intern(quad)
    }

    /// Interns several nodes. The first pass overlaps their cache misses.
    #[inline(always)]
    pub(in crate::life) fn intern_nodes<const N: usize>(&mut self, quads: [Quad; N]) -> [Id; N] {
        let mut ids = [EMPTY; N];
        for (id, &quad) in ids.iter_mut().zip(&quads) {
            *id = self.nodes.probe_first_slot(quad);
        }
        for (id, &quad) in ids.iter_mut().zip(&quads) {
            if *id == EMPTY {
                *id = self.intern_node(quad);
            }
        }
        ids
    }

    /// The children of node `id`.
    #[inline(always)]
    pub(in crate::life) fn get_children(&self, id: Id) -> Quad {
        self.nodes.items[id as usize].quad
    }

    #[inline(always)]
    pub(in crate::life) fn add_leaf(&mut self, leaf: Leaf) -> Id {
        if leaf.is_empty() { EMPTY } else { self.leaves.intern(leaf) | LEAF_BIT }
    }

    /// The cells of leaf `id` that are in any state but 0.
    #[inline(always)]
    pub(in crate::life) fn get_leaf(&self, id: Id) -> &Leaf {
        let id = if has_ages(id) { self.get_plane_ids(id).0[0] } else { id };
        &self.leaves.items[get_leaf_index(id)]
    }

    /// Interns the leaf whose planes are the two-state leaves `ids`.
    pub(in crate::life) fn intern_plane_ids(&mut self, ids: PlaneIds) -> Id {
        let [occupied, ages @ ..] = ids.0;
        if ages.iter().all(|&id| id == EMPTY) {
            return occupied;
        }
        self.plane_ids.intern(ids) | LEAF_BIT | PLANES_BIT
    }

    /// The two-state leaf of each plane of leaf `id`.
    #[inline]
    pub(in crate::life) fn get_plane_ids(&self, id: Id) -> PlaneIds {
        if has_ages(id) {
            return self.plane_ids.items[get_leaf_index(id)];
        }
        let mut ids = [EMPTY; PLANE_COUNT];
        ids[0] = id;
        PlaneIds(ids)
    }

    pub(in crate::life) fn add_planes(&mut self, planes: &Planes) -> Id {
        let ids = PlaneIds(planes.0.map(|leaf| self.add_leaf(leaf)));
        self.intern_plane_ids(ids)
    }

    pub(in crate::life) fn get_planes(&self, id: Id) -> Planes {
        Planes(self.get_plane_ids(id).0.map(|id| *self.get_leaf(id)))
    }

    /// False only if no tree has a state above 1.
    pub(super) fn may_have_ages(&self) -> bool {
        self.plane_ids.items.len() > 1
    }

    #[inline(always)]
    pub(in crate::life) fn get_leaves(&self, [nw, ne, sw, se]: Quad) -> [&Leaf; 4] {
        [self.get_leaf(nw), self.get_leaf(ne), self.get_leaf(sw), self.get_leaf(se)]
    }

    /// The nine overlapping 2×2 groups among the 4×4 grandchildren under `quad`, in reading order.
    #[inline(always)]
    pub(in crate::life) fn get_overlapping_quads(&self, quad: Quad) -> [Quad; 9] {
        let nw = self.get_children(quad[0]);
        let ne = self.get_children(quad[1]);
        let sw = self.get_children(quad[2]);
        let se = self.get_children(quad[3]);
        [
            nw,
            [nw[1], ne[0], nw[3], ne[2]],
            ne,
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            sw,
            [sw[1], se[0], sw[3], se[2]],
            se,
        ]
    }

    /// The node one level up that has node `id` at its centre.
    fn pad_node(&mut self, id: Id) -> Id {
        let quad = self.get_children(id);
        let padded = from_fn(|quadrant| {
            let mut children = [EMPTY; 4];
            children[get_opposite_quadrant(quadrant)] = quad[quadrant];
            self.intern_node(children)
        });
        self.intern_node(padded)
    }

    /// The node one level down at the centre of node `id`, unless a live cell is outside it.
    fn crop_node(&mut self, id: Id) -> Option<Id> {
        let mut centre = [EMPTY; 4];
        for (quadrant, child) in self.get_children(id).into_iter().enumerate() {
            let mut grandchildren = self.get_children(child);
            centre[quadrant] = replace(&mut grandchildren[get_opposite_quadrant(quadrant)], EMPTY);
            if grandchildren != [EMPTY; 4] {
                return None;
            }
        }
        Some(self.intern_node(centre))
    }

    /// The root of `tree`, padded with empty cells up to `level`.
    pub(in crate::life) fn pad_to_level(&mut self, tree: &Tree, level: u8) -> Id {
        (tree.level()..level).fold(tree.id(), |id, _| self.pad_node(id))
    }

    /// Registers node `id`, of `level` 5 or more, as the root of a tree centred on the origin. The root
    /// is cropped to the least level, so that trees with the same cells are equal.
    pub(in crate::life) fn register_root(&mut self, mut id: Id, mut level: u8) -> Result<Tree, Overflow> {
        if level < MIN_LEVEL {
            id = self.pad_node(id);
            level += 1;
        }
        while level > MIN_LEVEL
            && let Some(centre) = self.crop_node(id)
        {
            id = centre;
            level -= 1;
        }
        if level > MAX_LEVEL {
            return Err(Overflow::Space);
        }
        if self.roots.len() == self.roots.capacity() {
            self.roots.retain(|root| root.strong_count() > 0);
            self.roots.reserve(self.roots.len());
        }
        let root = Rc::new(Root { id, level });
        self.roots.push(Rc::downgrade(&root));
        Ok(Tree(root))
    }

    /// The node in memo slot `slot` of node `id`, if it was set with `tag` and has not been collected.
    #[inline(always)]
    pub(in crate::life) fn get_memo(&self, id: Id, slot: usize, tag: u8) -> Option<Id> {
        let memo = self.nodes.items[id as usize].memo_slots[slot];
        memo.has_tag(tag).then_some(memo.id())
    }

    #[inline(always)]
    pub(in crate::life) fn set_memo(&mut self, id: Id, slot: usize, tag: u8, value: Id) {
        self.nodes.items[id as usize].memo_slots[slot] = MemoSlot::new(tag, value);
    }

    /// Must precede any use of the memo slots. Clears them if they were set under another `context`.
    pub(in crate::life) fn set_memo_context<C: Any + PartialEq>(&mut self, context: C) {
        if let Some(previous) = &self.memo_context {
            if previous.downcast_ref() == Some(&context) {
                return;
            }
            for node in &mut self.nodes.items {
                node.memo_slots = Default::default();
            }
        }
        self.memo_context = Some(Box::new(context));
    }

    /// Collects garbage if enough has accumulated. This invalidates any [`Id`] that no [`Tree`] holds.
    pub(in crate::life) fn collect_garbage_if_needed(&mut self) {
        let doubled = (2 * self.live_bytes).max(MIN_COLLECTION_BYTES);
        let threshold = doubled.min(self.live_bytes.midpoint(self.budget()));
        if self.bytes() > threshold {
            self.collect_garbage();
        }
    }

    /// Frees every node that no tree holds.
    pub fn collect_garbage(&mut self) {
        let mut marks = Marks {
            nodes: vec![false; self.nodes.items.len()],
            leaves: vec![false; self.leaves.items.len()],
            plane_ids: vec![false; self.plane_ids.items.len()],
        };
        *marks.get_mut(EMPTY) = true;
        let mut pending: Vec<Id> = self.roots.iter().filter_map(Weak::upgrade).map(|root| root.id).collect();
        while let Some(id) = pending.pop() {
            let was_marked = replace(marks.get_mut(id), true);
            if !was_marked && id & LEAF_BIT == 0 {
                pending.extend(self.get_children(id));
            } else if !was_marked && has_ages(id) {
                pending.extend(self.get_plane_ids(id).0);
            }
        }
        for memo in self.nodes.items.iter_mut().flat_map(|node| &mut node.memo_slots) {
            if !*marks.get_mut(memo.id()) {
                *memo = MemoSlot::default();
            }
        }
        self.nodes.retain(&marks.nodes);
        self.leaves.retain(&marks.leaves);
        self.plane_ids.retain(&marks.plane_ids);
        self.count_cache = FxHashMap::default();
        self.live_bytes = self.bytes();
    }
}

/// Which nodes and leaves are reachable from a root.
struct Marks {
    nodes: Vec<bool>,
    leaves: Vec<bool>,
    plane_ids: Vec<bool>,
}

impl Marks {
    fn get_mut(&mut self, id: Id) -> &mut bool {
        if id & LEAF_BIT == 0 {
            return &mut self.nodes[id as usize];
        }
        let marks = if has_ages(id) { &mut self.plane_ids } else { &mut self.leaves };
        &mut marks[get_leaf_index(id)]
    }
}

/// The index in a [`Quad`] of the quadrant diagonally opposite `quadrant`.
pub(super) fn get_opposite_quadrant(quadrant: usize) -> usize {
    3 - quadrant
}

/// The quadrants of the square of `level` whose top-left cell is `(left, top)`, in the order of a [`Quad`].
pub(super) fn get_quadrant_squares((left, top): (i64, i64), level: u8) -> [Rect; 4] {
    let side = 1 << (level - 1);
    [(0, 0), (side, 0), (0, side), (side, side)].map(|(x, y)| Rect::at((left + x, top + y), side, side))
}
