//! Patterns as quadtrees in which equal nodes are stored once.
//!
//! A [`Tree`] is immutable: an edit or a generation makes a new one that shares most of the old one's
//! nodes, so a checkpoint costs little, and two trees are equal exactly when their cells are.
//! A node of level `n` is a square of side 2ⁿ; the leaves are at level 4, and a tree's root is
//! centred on the origin. A cell has a state from 0 to 255, and *live* means any but 0.

mod arena;
mod build;
mod edit;
mod leaf;
mod measure;
mod node;
mod overflow;
mod planes;
mod render;
mod store;

pub(super) use build::Builder;
pub use edit::{Combine, Transform};
pub(super) use leaf::Leaf;
pub(super) use node::{EMPTY, Id, Quad, has_ages};
pub use overflow::Overflow;
pub(super) use planes::{AGE_PLANE_COUNT, PLANE_COUNT, PlaneIds, Planes};
pub use render::{Bitmap, Viewport};
pub(super) use store::{LEAF_LEVEL, MAX_LEVEL};
pub use store::{Store, Tree};
