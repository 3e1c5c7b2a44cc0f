//! Builds trees from cells, from runs of cells, or at random.

use super::{Combine, EMPTY, Id, LEAF_LEVEL, Leaf, Overflow, Planes, Quad, Store, Tree};
use crate::life::{Cell, Rect};
use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

/// How many leaves a [`Builder`] gathers before it merges them into its tree.
const MAX_BATCH_LEAVES: usize = 1 << 15;

/// Makes a tree from live cells given in any order.
pub struct Builder<'a> {
    store: &'a mut Store,
    tree: Tree,
    /// The cells in state 1.
    batch: FxHashMap<Cell, Leaf>,
    /// The cells in a higher state.
    aged_batch: FxHashMap<Cell, Planes>,
    /// The leaf last written to, kept out of `batch` because the next cell is usually in it too.
    current_leaf: Leaf,
    /// Counted in leaves, as are the keys of `batch`.
    current_position: Cell,
}

impl<'a> Builder<'a> {
    /// Starts with no live cell.
    pub fn new(store: &'a mut Store) -> Self {
        Self {
            store,
            tree: Tree::default(),
            batch: FxHashMap::default(),
            aged_batch: FxHashMap::default(),
            current_leaf: Leaf::default(),
            current_position: (0, 0),
        }
    }

    /// Adds `length` cells in `state`, from `(x, y)` to the right.
    pub fn add_run(&mut self, (mut x, y): Cell, length: i64, state: u8) -> Result<(), Overflow> {
        let end = x + length;
        while x < end {
            let count = (end - x).min(16 - (x & 15));
            let bits = ((1 << count) - 1) << (x & 15);
            let position = (x >> 4, y >> 4);
            match state {
                0 => {}
                1 => self.add_bits(position, y & 15, bits as u16)?,
                _ => self.add_aged_bits(position, y & 15, bits as u16, state)?,
            }
            x += count;
        }
        Ok(())
    }

    fn add_bits(&mut self, position: Cell, row: i64, bits: u16) -> Result<(), Overflow> {
        if position != self.current_position {
            self.flush_current_leaf();
            if self.batch.len() >= MAX_BATCH_LEAVES {
                self.merge_batch()?;
            }
            self.current_position = position;
            self.current_leaf = self.batch.get(&position).copied().unwrap_or_default();
        }
        self.current_leaf.rows_mut()[row as usize] |= bits;
        Ok(())
    }

    fn add_aged_bits(&mut self, position: Cell, row: i64, bits: u16, state: u8) -> Result<(), Overflow> {
        if self.aged_batch.len() >= MAX_BATCH_LEAVES {
            self.merge_batch()?;
        }
        self.aged_batch.entry(position).or_default().set_state(row as usize, bits, state);
        Ok(())
    }

    fn flush_current_leaf(&mut self) {
        if !self.current_leaf.is_empty() {
            self.batch.insert(self.current_position, self.current_leaf);
        }
    }

    fn merge_batch(&mut self) -> Result<(), Overflow> {
        self.store.collect_garbage_if_needed();
        let leaves =
            self.batch.drain().map(|(position, leaf)| (position, self.store.add_leaf(leaf))).collect();
        self.merge_leaves(leaves)?;
        let leaves = self
            .aged_batch
            .drain()
            .map(|(position, planes)| (position, self.store.add_planes(&planes)))
            .collect();
        self.merge_leaves(leaves)
    }

    fn merge_leaves(&mut self, leaves: Vec<(Cell, Id)>) -> Result<(), Overflow> {
        let batch = self.store.assemble(leaves, LEAF_LEVEL)?;
        self.tree = self.store.combine(&self.tree, &batch, Combine::Union)?;
        Ok(())
    }

    /// The tree of all the cells given.
    pub fn finish(mut self) -> Result<Tree, Overflow> {
        self.flush_current_leaf();
        self.merge_batch()?;
        Ok(self.tree)
    }
}

impl Store {
    /// The tree of these cells.
    pub fn build_tree(&mut self, cells: &[Cell]) -> Result<Tree, Overflow> {
        let mut builder = Builder::new(self);
        for &cell in cells {
            builder.add_run(cell, 1, 1)?;
        }
        builder.finish()
    }

    /// The tree of these cells, each with its state.
    pub fn build_state_tree(&mut self, cells: &[(Cell, u8)]) -> Result<Tree, Overflow> {
        let mut builder = Builder::new(self);
        for &(cell, state) in cells {
            builder.add_run(cell, 1, state)?;
        }
        builder.finish()
    }

    /// Fills `area` at random, each cell being alive with a probability of `percent` in 100.
    pub fn build_soup(&mut self, area: Rect, percent: u8, seed: u64) -> Result<Tree, Overflow> {
        let mut rng = rand_pcg::Pcg32::seed_from_u64(seed);
        let threshold = (u64::from(percent) << 32) / 100;
        let mut builder = Builder::new(self);
        for left in (area.left & !15..area.right).step_by(16) {
            for y in area.top..area.bottom {
                let columns = left.max(area.left)..area.right.min(left + 16);
                let bits = columns.map(|x| u16::from(u64::from(rng.next_u32()) < threshold) << (x & 15));
                builder.add_bits((left >> 4, y >> 4), y & 15, bits.sum())?;
            }
        }
        builder.finish()
    }

    /// The tree made of `nodes` of `level`, whose positions are counted in units of their side.
    pub(in crate::life) fn assemble(
        &mut self,
        mut nodes: Vec<(Cell, Id)>,
        mut level: u8,
    ) -> Result<Tree, Overflow> {
        nodes.retain(|&(_, id)| id != EMPTY);
        let mut parents =
            FxHashMap::<Cell, Quad>::with_capacity_and_hasher(nodes.len() / 2, Default::default());
        // Groups the nodes level by level, until only the four around the origin are left.
        while !nodes.iter().all(|&((x, y), _)| matches!((x, y), (-1..=0, -1..=0))) {
            for ((x, y), id) in nodes.drain(..) {
                let quadrant = (y & 1) * 2 + (x & 1);
                parents.entry((x >> 1, y >> 1)).or_default()[quadrant as usize] = id;
            }
            nodes.extend(parents.drain().map(|(position, quad)| (position, self.intern_node(quad))));
            self.check_memory_budget(0)?;
            level += 1;
        }
        let mut quad = [EMPTY; 4];
        for ((x, y), id) in nodes {
            let quadrant = (y + 1) * 2 + x + 1;
            quad[quadrant as usize] = id;
        }
        let root = self.intern_node(quad);
        self.register_root(root, level + 1)
    }
}
