//! Parses a macrocell file into a table of nodes, then builds its tree.
//!
//! The table is independent of the store, whose garbage collector may run between two lines.

use super::bitmap::{BITMAP_LEVEL, Bitmap, join_bitmaps, parse_bitmap};
use crate::life::World;
use crate::life::formats::document::{Document, get_golly_origin};
use crate::life::formats::error::FileError;
use crate::life::formats::lines::{Line, parse_parity};
use crate::life::formats::metadata::{Metadata, MetadataBuilder};
use crate::life::rule::has_marked_states;
use crate::life::tree::{AGE_PLANE_COUNT, EMPTY, Id, LEAF_LEVEL, Overflow, PLANE_COUNT, Planes, Store, Tree};
use std::array::from_fn;

#[derive(Clone, Copy)]
enum Node {
    /// A node of 8×8 cells or fewer. `ages_index` is into [`MacrocellParser::age_bitmaps`], if a state is above 1.
    Bitmap { level: u8, bitmap: Bitmap, ages_index: Option<u32> },
    /// `children` are node numbers: they start at 1, and 0 is empty.
    Branch { level: u8, children: [u32; 4] },
}

impl Node {
    fn level(self) -> u8 {
        match self {
            Self::Bitmap { level, .. } | Self::Branch { level, .. } => level,
        }
    }
}

#[derive(Default)]
pub struct MacrocellParser {
    metadata: MetadataBuilder,
    world: World,
    /// The parity of the generation that the file was saved at, which under B0 gives the background.
    generation_parity: u64,
    /// Whether the odd states are alive and the even ones dead, as in LifeHistory.
    has_marked_states: bool,
    has_dropped_marks: bool,
    nodes: Vec<Node>,
    age_bitmaps: Vec<[Bitmap; AGE_PLANE_COUNT]>,
    /// For each node, whether it is the child of another.
    has_parent: Vec<bool>,
}

impl MacrocellParser {
    pub fn parse_line(&mut self, line: Line) -> Result<(), FileError> {
        let text = line.text.trim();
        match line.split_tag() {
            Some(('R', rule)) => {
                self.world = rule.parse()?;
                self.has_marked_states = has_marked_states(rule);
            }
            Some(('G', generation)) => self.generation_parity = parse_parity(generation),
            Some((tag @ ('N' | 'O' | 'C' | 'D' | ' '), comment)) => self.metadata.add_line(tag, comment)?,
            Some(_) => {}
            None if text.starts_with("[M2]") => {}
            None => {
                let node = self.parse_node(text).filter(|_| !line.is_continuation);
                self.nodes.push(node.ok_or(FileError::Damaged { line: line.number })?);
                self.has_parent.push(false);
            }
        }
        Ok(())
    }

    fn parse_node(&mut self, text: &str) -> Option<Node> {
        if text.starts_with(['.', '*', '$']) {
            return Some(Node::Bitmap { level: BITMAP_LEVEL, bitmap: parse_bitmap(text)?, ages_index: None });
        }
        let mut words = text.split_whitespace();
        let level = words.next()?.parse::<u8>().ok().filter(|&level| level > 0)?;
        let mut children = [0; 4];
        for child in &mut children {
            *child = words.next()?.parse::<u32>().ok()?;
        }
        if words.next().is_some() {
            return None;
        }
        let quadrants = if level == 1 {
            if children.iter().any(|&state| state > u8::MAX.into()) {
                return None;
            }
            children.map(|state| self.read_state(state))
        } else {
            self.link_children(children, level)?;
            if level > BITMAP_LEVEL {
                return Some(Node::Branch { level, children });
            }
            children.map(|number| self.get_bitmaps(number))
        };
        let half = 1 << (level - 1);
        let [bitmap, ages @ ..]: [Bitmap; PLANE_COUNT] = from_fn(|plane| {
            let [north_west, north_east, south_west, south_east] = quadrants.map(|bitmaps| bitmaps[plane]);
            north_west | north_east << half | south_west << (8 * half) | south_east << (9 * half)
        });
        let ages_index = (ages != [0; _]).then(|| {
            self.age_bitmaps.push(ages);
            self.age_bitmaps.len() as u32 - 1
        });
        Some(Node::Bitmap { level, bitmap, ages_index })
    }

    /// The planes of a single cell in `state`.
    fn read_state(&mut self, mut state: u32) -> [Bitmap; PLANE_COUNT] {
        if self.world.rule().state_count() == 2 {
            self.has_dropped_marks |= self.has_marked_states && state > 1;
            state %= 2;
        }
        let plane_bits = state.checked_sub(1).map_or(0, |age| age << 1 | 1);
        from_fn(|plane| Bitmap::from(plane_bits >> plane & 1))
    }

    /// Marks `children` as having a parent. It fails unless each is an earlier node, one level down.
    fn link_children(&mut self, children: [u32; 4], parent_level: u8) -> Option<()> {
        for index in children.into_iter().filter_map(|number| (number as usize).checked_sub(1)) {
            self.nodes.get(index).filter(|child| child.level() == parent_level - 1)?;
            self.has_parent[index] = true;
        }
        Some(())
    }

    /// The planes of the node `number`.
    fn get_bitmaps(&self, number: u32) -> [Bitmap; PLANE_COUNT] {
        let mut bitmaps = [0; PLANE_COUNT];
        let node = (number as usize).checked_sub(1).map(|index| self.nodes[index]);
        if let Some(Node::Bitmap { bitmap, ages_index, .. }) = node {
            bitmaps[0] = bitmap;
            if let Some(index) = ages_index {
                bitmaps[1..].copy_from_slice(&self.age_bitmaps[index as usize]);
            }
        }
        bitmaps
    }

    /// Interns the leaf whose quadrants are the nodes `numbers`.
    fn add_leaf(&self, store: &mut Store, numbers: [u32; 4]) -> Id {
        let quadrants = numbers.map(|number| self.get_bitmaps(number));
        let join_plane = |plane: usize| join_bitmaps(from_fn(|quadrant| quadrants[quadrant][plane]));
        if self.age_bitmaps.is_empty() {
            store.add_leaf(join_plane(0))
        } else {
            store.add_planes(&Planes(from_fn(join_plane)))
        }
    }

    /// Fails if the table of nodes exceeds the memory budget of `store`.
    pub fn check_memory(&self, store: &Store) -> Result<(), Overflow> {
        if size_of_val(&self.nodes[..]) + size_of_val(&self.age_bitmaps[..]) > store.budget() {
            Err(Overflow::Memory)
        } else {
            Ok(())
        }
    }

    /// A file is truncated if its last node is not an ancestor of all the others.
    pub fn finish(mut self, store: &mut Store) -> Result<Document, FileError> {
        if self.has_parent.iter().rev().skip(1).any(|has_parent| !has_parent) {
            return Err(FileError::Truncated);
        }
        let centred_tree = self.build_tree(store)?;
        self.nodes = Vec::new();
        let (origin_x, origin_y) = get_golly_origin(self.world);
        let tree = store.translate(&centred_tree, origin_x, origin_y + 1)?;
        let metadata = Metadata { has_dropped_marks: self.has_dropped_marks, ..self.metadata.finish() };
        Ok(Document { tree, world: self.world.rebase(self.generation_parity), metadata })
    }

    /// The tree of the last node, centred on the origin.
    fn build_tree(&self, store: &mut Store) -> Result<Tree, Overflow> {
        let Some(&root) = self.nodes.last() else { return Ok(Tree::default()) };
        store.collect_garbage_if_needed();
        // Indexed by node number.
        let mut ids: Vec<Id> = vec![EMPTY];
        for &node in &self.nodes {
            ids.push(match node {
                Node::Bitmap { .. } => EMPTY,
                Node::Branch { level: LEAF_LEVEL, children } => self.add_leaf(store, children),
                Node::Branch { children, .. } => {
                    store.intern_node(children.map(|number| ids[number as usize]))
                }
            });
            store.check_memory_budget(0)?;
        }
        let root_id = match root {
            Node::Bitmap { .. } => self.add_leaf(store, [self.nodes.len() as u32, 0, 0, 0]),
            Node::Branch { .. } => ids[self.nodes.len()],
        };
        if root.level() > LEAF_LEVEL {
            return store.register_root(root_id, root.level());
        }
        let tree = store.assemble(vec![((0, 0), root_id)], LEAF_LEVEL)?;
        let half = 1 << (root.level() - 1);
        store.translate(&tree, -half, -half)
    }
}
