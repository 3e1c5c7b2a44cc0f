//! Edits of trees. Each visits a node once however often it occurs, so they scale to the largest patterns.

use super::store::get_quadrant_squares;
use super::{EMPTY, Id, LEAF_LEVEL, Leaf, MAX_LEVEL, Overflow, Planes, Quad, Store, Tree, has_ages};
use crate::life::Rect;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::array::from_fn;
use std::hash::Hash;

/// A set operation on the live cells of two patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Combine {
    /// The cells of either, in the state that the second gives if it has them.
    Union,
    /// The cells of the first that are in the second.
    Intersection,
    /// The cells of the first that are not in the second.
    Difference,
}

impl Combine {
    /// Combines the same row of a plane of each pattern. `b_cells` is that row of the second's plane 0.
    fn apply(self, a: u16, b: u16, b_cells: u16) -> u16 {
        match self {
            Self::Union => a & !b_cells | b,
            Self::Intersection => a & b_cells,
            Self::Difference => a & !b_cells,
        }
    }
}

/// A symmetry of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transform {
    /// A rotation by 90°: `(x, y)` goes to `(-1 - y, x)`.
    Clockwise,
    /// Left and right are swapped: `x` goes to `-1 - x`.
    LeftRight,
    /// Top and bottom are swapped: `y` goes to `-1 - y`.
    UpDown,
}

impl Transform {
    /// The image of a rectangle.
    pub fn apply_to_rect(self, Rect { left, top, right, bottom }: Rect) -> Rect {
        match self {
            Self::Clockwise => Rect { left: -bottom, top: left, right: -top, bottom: right },
            Self::LeftRight => Rect { left: -right, top, right: -left, bottom },
            Self::UpDown => Rect { left, top: -bottom, right, bottom: -top },
        }
    }

    fn apply_to_leaf(self, leaf: &Leaf) -> Leaf {
        match self {
            Self::Clockwise => Self::LeftRight.apply_to_leaf(&leaf.transpose()),
            Self::LeftRight => Leaf::new(leaf.rows().map(u16::reverse_bits)),
            Self::UpDown => Leaf::new(from_fn(|y| leaf.rows()[15 - y])),
        }
    }

    /// For each quadrant of the result, the quadrant that it comes from.
    fn get_source_quadrants(self) -> [usize; 4] {
        match self {
            Self::Clockwise => [2, 0, 3, 1],
            Self::LeftRight => [1, 0, 3, 2],
            Self::UpDown => [2, 3, 0, 1],
        }
    }
}

/// The content of a result node, given the key that identifies it.
enum NodeContent<K> {
    Existing(Id),
    Leaf(Leaf),
    Planes(Box<Planes>),
    Children([K; 4]),
}

/// Identifies a node of a filled rectangle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct MaskKey {
    /// The filled part of the node, relative to its top-left cell.
    area: Option<Rect>,
    level: u8,
}

impl MaskKey {
    fn new(area: Option<Rect>, square: Rect, level: u8) -> Self {
        let intersection = area.and_then(|area| area.intersect(square));
        Self { area: intersection.map(|area| area.translate(-square.left, -square.top)), level }
    }
}

impl Store {
    /// Builds the tree of `level` that `key` identifies. `describe` is called with a key and its level.
    fn build_from_keys<K>(
        &mut self,
        key: K,
        level: u8,
        describe: impl Fn(&Self, K, u8) -> NodeContent<K>,
    ) -> Result<Tree, Overflow>
    where
        K: Copy + Eq + Hash,
    {
        let root = self.build_node(key, level, &describe, &mut FxHashMap::default())?;
        self.register_root(root, level)
    }

    fn build_node<K: Copy + Eq + Hash>(
        &mut self,
        key: K,
        level: u8,
        describe: &impl Fn(&Self, K, u8) -> NodeContent<K>,
        memo: &mut FxHashMap<K, Id>,
    ) -> Result<Id, Overflow> {
        let keys = match describe(self, key, level) {
            NodeContent::Existing(id) => return Ok(id),
            NodeContent::Leaf(leaf) => return Ok(self.add_leaf(leaf)),
            NodeContent::Planes(planes) => return Ok(self.add_planes(&planes)),
            NodeContent::Children(keys) => keys,
        };
        if let Some(&id) = memo.get(&key) {
            return Ok(id);
        }
        self.check_memory_budget(memo.len())?;
        let mut quad = [EMPTY; 4];
        for (child, key) in quad.iter_mut().zip(keys) {
            *child = self.build_node(key, level - 1, describe, memo)?;
        }
        let id = self.intern_node(quad);
        memo.insert(key, id);
        Ok(id)
    }

    /// The leaf whose every plane is `compute_plane` of that plane of the leaves `ids`.
    #[inline(always)]
    fn map_planes<K, const N: usize>(
        &self,
        ids: [Id; N],
        compute_plane: impl Fn([&Leaf; N]) -> Leaf,
    ) -> NodeContent<K> {
        if !ids.into_iter().any(has_ages) {
            return NodeContent::Leaf(compute_plane(ids.map(|id| self.get_leaf(id))));
        }
        let sources = ids.map(|id| self.get_planes(id));
        let planes = from_fn(|plane| compute_plane(sources.each_ref().map(|source| &source.0[plane])));
        NodeContent::Planes(Box::new(Planes(planes)))
    }

    /// The cells of `tree` whose state is below `state_count`.
    pub fn limit_states(&mut self, tree: &Tree, state_count: u16) -> Result<Tree, Overflow> {
        if !self.may_have_ages() {
            return Ok(tree.clone());
        }
        self.collect_garbage_if_needed();
        self.build_from_keys(tree.id(), tree.level(), |store, id, level| match level {
            LEAF_LEVEL if has_ages(id) => NodeContent::Planes(Box::new(
                store.get_planes(id).remove_states_from(state_count.clamp(2, 256)),
            )),
            _ if level == LEAF_LEVEL || id == EMPTY => NodeContent::Existing(id),
            _ => NodeContent::Children(store.get_children(id)),
        })
    }

    /// The result of `operation` on the live cells of `a` and `b`.
    pub fn combine(&mut self, a: &Tree, b: &Tree, operation: Combine) -> Result<Tree, Overflow> {
        self.collect_garbage_if_needed();
        let level = a.level().max(b.level());
        let roots = (self.pad_to_level(a, level), self.pad_to_level(b, level));
        self.build_from_keys(roots, level, |store, (a, b), level| {
            if a == EMPTY || b == EMPTY || a == b {
                let b_cells = u16::from(b != EMPTY);
                let is_retained = operation.apply((a != EMPTY).into(), b_cells, b_cells) == 1;
                NodeContent::Existing(if is_retained { a | b } else { EMPTY })
            } else if level == LEAF_LEVEL {
                let b_cells = store.get_leaf(b).rows();
                store.map_planes([a, b], |[a, b]| {
                    Leaf::new(from_fn(|y| operation.apply(a.rows()[y], b.rows()[y], b_cells[y])))
                })
            } else {
                NodeContent::Children(from_fn(|quadrant| {
                    (store.get_children(a)[quadrant], store.get_children(b)[quadrant])
                }))
            }
        })
    }

    /// The cells of `tree` that are inside `area`.
    pub fn clip(&mut self, tree: &Tree, area: Rect) -> Result<Tree, Overflow> {
        let root_key = MaskKey::new(Some(area), tree.square(), tree.level());
        let mask = self.build_from_keys(root_key, tree.level(), |_, key, level| match key.area {
            None => NodeContent::Existing(EMPTY),
            Some(area) if level == LEAF_LEVEL => {
                let row = ((1 << area.right) - (1 << area.left)) as u16;
                let mut leaf = Leaf::default();
                leaf.rows_mut()[area.top as usize..area.bottom as usize].fill(row);
                NodeContent::Leaf(leaf)
            }
            Some(_) => {
                let squares = get_quadrant_squares((0, 0), level);
                NodeContent::Children(squares.map(|square| MaskKey::new(key.area, square, level - 1)))
            }
        })?;
        self.combine(tree, &mask, Combine::Intersection)
    }

    /// The pattern moved by `dx` to the right and `dy` downwards.
    pub fn translate(&mut self, tree: &Tree, dx: i64, dy: i64) -> Result<Tree, Overflow> {
        if (dx, dy) == (0, 0) {
            return Ok(tree.clone());
        }
        self.collect_garbage_if_needed();
        let distance_bits = (dx.unsigned_abs() | dy.unsigned_abs()).ilog2() as u8 + 1;
        if distance_bits > MAX_LEVEL {
            return Err(Overflow::Space);
        }
        // The result is a window of this level, at `(x, y)` in a square twice as wide.
        let level = tree.level().max(distance_bits + 1) + 1;
        let source = self.pad_to_level(tree, level + 1);
        let [x, y] = [dx, dy].map(|distance| (1u64 << (level - 1)).wrapping_sub(distance as u64));
        self.build_from_keys(self.get_children(source), level, |store, quad: Quad, level| {
            if quad == [EMPTY; 4] || (x | y).trailing_zeros() >= level.into() {
                NodeContent::Existing(quad[0])
            } else if level == LEAF_LEVEL {
                store.map_planes(quad, |leaves| {
                    Leaf::from_window(leaves, (x & 15) as usize, (y & 15) as usize)
                })
            } else {
                let column = x >> (level - 1) & 1;
                let row = y >> (level - 1) & 1;
                let first = (3 * row + column) as usize;
                let subquads = store.get_overlapping_quads(quad);
                NodeContent::Children([0, 1, 3, 4].map(|offset| subquads[first + offset]))
            }
        })
    }

    /// The pattern rotated or reflected about the origin.
    pub fn transform(&mut self, tree: &Tree, transform: Transform) -> Result<Tree, Overflow> {
        self.collect_garbage_if_needed();
        self.build_from_keys(tree.id(), tree.level(), |store, id, level| match (id, level) {
            (EMPTY, _) => NodeContent::Existing(EMPTY),
            (_, LEAF_LEVEL) => store.map_planes([id], |[leaf]| transform.apply_to_leaf(leaf)),
            _ => NodeContent::Children(
                transform.get_source_quadrants().map(|source| store.get_children(id)[source]),
            ),
        })
    }
}
