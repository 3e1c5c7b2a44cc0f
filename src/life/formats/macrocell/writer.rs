//! Writes a macrocell file in chunks, by an iterative post-order traversal of the tree.

use super::bitmap::{Bitmap, split_leaf, write_bitmap};
use crate::life::formats::document::{Document, get_golly_origin};
use crate::life::formats::error::FileError;
use crate::life::formats::format::Format;
use crate::life::formats::limits::MAX_FILE_BYTES;
use crate::life::formats::metadata::HASH_PREFIXES;
use crate::life::tree::{EMPTY, Id, LEAF_LEVEL, Planes, Store, Tree};
use rustc_hash::FxHashMap;
use std::fmt::Write;

/// Writing and compressing a chunk of this size takes a few milliseconds.
const CHUNK_BYTES: usize = 256 << 10;

pub struct MacrocellWriter {
    /// Keeps the ids below valid across garbage collections.
    _root: Tree,
    /// The path from the root to the node being written, with the level of each node.
    stack: Vec<(Id, u8)>,
    /// The number of each node that is written.
    node_numbers: FxHashMap<Id, u32>,
    bitmap_numbers: FxHashMap<Bitmap, u32>,
    /// Whether leaves are written as nodes down to level 1, instead of as bitmaps.
    is_multi_state: bool,
    /// The number of each node smaller than a leaf, by its level and its four numbers.
    small_node_numbers: FxHashMap<(u8, [u32; 4]), u32>,
    line_count: u32,
    chunk: String,
    file_bytes: usize,
}

impl MacrocellWriter {
    pub fn new(store: &mut Store, document: &Document) -> Result<Self, FileError> {
        let (origin_x, origin_y) = get_golly_origin(document.world);
        let root = store.translate(&document.tree, -origin_x, -origin_y - 1)?;
        let comments = document.metadata.format_lines(&HASH_PREFIXES)?;
        let generation_line = if document.world.is_phase_inverted() { "#G 1\n" } else { "" };
        Ok(Self {
            stack: if root.is_empty() { Vec::new() } else { vec![(root.id(), root.level())] },
            _root: root,
            node_numbers: FxHashMap::from_iter([(EMPTY, 0)]),
            bitmap_numbers: FxHashMap::from_iter([(0, 0)]),
            is_multi_state: document.world.rule().state_count() > 2,
            small_node_numbers: FxHashMap::default(),
            line_count: 0,
            chunk: format!("[M2] (Lueur)\n#R {}\n{generation_line}{comments}", document.world),
            file_bytes: 0,
        })
    }

    /// The next part of the file, or `None` at its end.
    pub fn write_chunk(&mut self, store: &Store) -> Result<Option<String>, FileError> {
        while self.chunk.len() < CHUNK_BYTES
            && let Some(&(id, level)) = self.stack.last()
        {
            let children = if level == LEAF_LEVEL && self.is_multi_state {
                self.write_quadrants(&store.get_planes(id), (0, 0), LEAF_LEVEL)
            } else if level == LEAF_LEVEL {
                split_leaf(store.get_leaf(id)).map(|bitmap| self.write_bitmap_once(bitmap))
            } else {
                let child_ids = store.get_children(id);
                if let Some(&unwritten) = child_ids.iter().find(|id| !self.node_numbers.contains_key(id)) {
                    self.stack.push((unwritten, level - 1));
                    continue;
                }
                child_ids.map(|id| self.node_numbers[&id])
            };
            let number = self.write_node(level, children);
            self.node_numbers.insert(id, number);
            self.stack.pop();
        }
        self.file_bytes += self.chunk.len();
        if self.file_bytes > MAX_FILE_BYTES {
            return Err(FileError::TooLargeFor(Format::Macrocell));
        }
        Ok(Some(std::mem::take(&mut self.chunk)).filter(|chunk| !chunk.is_empty()))
    }

    /// Writes a node's line, and returns its number.
    fn write_node(&mut self, level: u8, [north_west, north_east, south_west, south_east]: [u32; 4]) -> u32 {
        writeln!(self.chunk, "{level} {north_west} {north_east} {south_west} {south_east}")
            .expect("writing to a string cannot fail");
        self.line_count += 1;
        self.line_count
    }

    /// The four numbers of the square of `level` at `(left, top)` in `planes`. Its new nodes are written.
    fn write_quadrants(&mut self, planes: &Planes, (left, top): (usize, usize), level: u8) -> [u32; 4] {
        let half = 1 << (level - 1);
        [(left, top), (left + half, top), (left, top + half), (left + half, top + half)].map(|(x, y)| {
            if level == 1 {
                return planes.get_state(x, y).into();
            }
            let key = (level - 1, self.write_quadrants(planes, (x, y), level - 1));
            if key.1 == [0; 4] {
                return 0;
            }
            if let Some(&number) = self.small_node_numbers.get(&key) {
                return number;
            }
            let number = self.write_node(key.0, key.1);
            self.small_node_numbers.insert(key, number);
            number
        })
    }

    /// The node number of `bitmap`, which is written if this is its first occurrence.
    fn write_bitmap_once(&mut self, bitmap: Bitmap) -> u32 {
        *self.bitmap_numbers.entry(bitmap).or_insert_with(|| {
            write_bitmap(bitmap, &mut self.chunk);
            self.line_count += 1;
            self.line_count
        })
    }
}
