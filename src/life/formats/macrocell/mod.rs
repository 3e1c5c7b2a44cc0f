//! Golly's macrocell format: a quadtree, one node a line, each made of earlier lines.
//!
//! A node of 8×8 cells is a bitmap drawn with `.`, `*` and `$`. A larger node is its level and the
//! numbers of its four children, 0 being empty. The last node is the root, and Golly's origin is one
//! row above its centre. With more than two states there is no bitmap: the nodes go down to level 1,
//! whose four numbers are states.

mod bitmap;
mod parser;
mod writer;

pub(super) use parser::MacrocellParser;
pub(crate) use writer::MacrocellWriter;
