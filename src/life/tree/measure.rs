//! Queries on a tree: population, bounds, and iteration over its nodes and cells.

use super::store::{NodeCounts, get_opposite_quadrant, get_quadrant_squares};
use super::{EMPTY, Id, LEAF_LEVEL, Leaf, Store, Tree, has_ages};
use crate::life::{Cell, Rect};

/// Counting a node of a lower level again is cheaper than caching its counts.
const MIN_CACHED_LEVEL: u8 = 7;

/// The two quadrants along each side of a node.
const WEST: [usize; 2] = [0, 2];
const NORTH: [usize; 2] = [0, 1];
const EAST: [usize; 2] = [1, 3];
const SOUTH: [usize; 2] = [2, 3];

impl Store {
    /// The number of live cells.
    pub fn population(&mut self, tree: &Tree) -> u128 {
        self.count_node(tree.id(), tree.level()).population
    }

    /// The number of 32×32 tiles that hold a live cell.
    pub(in crate::life) fn count_occupied_tiles(&mut self, tree: &Tree) -> u64 {
        self.count_node(tree.id(), tree.level()).tile_count
    }

    /// The number of distinct non-empty 32×32 tiles.
    pub(in crate::life) fn count_distinct_tiles(&self, tree: &Tree) -> usize {
        let mut ids = vec![tree.id()];
        for _ in LEAF_LEVEL + 1..tree.level() {
            ids = self.collect_distinct_children(&ids, [0, 1, 2, 3]);
        }
        ids.len()
    }

    /// The distinct non-empty children that `parents` have in `quadrants`.
    fn collect_distinct_children<const N: usize>(&self, parents: &[Id], quadrants: [usize; N]) -> Vec<Id> {
        let children =
            parents.iter().flat_map(|&id| quadrants.map(|quadrant| self.get_children(id)[quadrant]));
        let mut children: Vec<Id> = children.filter(|&id| id != EMPTY).collect();
        children.sort_unstable();
        children.dedup();
        children
    }

    fn count_node(&mut self, id: Id, level: u8) -> NodeCounts {
        if id == EMPTY {
            return NodeCounts::default();
        }
        if level == LEAF_LEVEL + 1 {
            let population: u32 =
                self.get_leaves(self.get_children(id)).iter().map(|leaf| leaf.population()).sum();
            return NodeCounts { population: population.into(), tile_count: 1 };
        }
        if level >= MIN_CACHED_LEVEL
            && let Some(&counts) = self.count_cache.get(&id)
        {
            return counts;
        }
        let mut total = NodeCounts::default();
        for child in self.get_children(id) {
            let counts = self.count_node(child, level - 1);
            total.population += counts.population;
            total.tile_count = total.tile_count.saturating_add(counts.tile_count);
        }
        if level >= MIN_CACHED_LEVEL {
            self.count_cache.insert(id, total);
        }
        total
    }

    /// The smallest rectangle around the live cells, if there is any.
    pub fn bounds(&self, tree: &Tree) -> Option<Rect> {
        if tree.is_empty() {
            return None;
        }
        let square = tree.square();
        Some(Rect {
            left: square.left
                + self.measure_margin(tree, WEST, |leaf| leaf.get_column_mask().trailing_zeros()),
            top: square.top + self.measure_margin(tree, NORTH, |leaf| leaf.get_row_mask().trailing_zeros()),
            right: square.right
                - self.measure_margin(tree, EAST, |leaf| leaf.get_column_mask().leading_zeros()),
            bottom: square.bottom
                - self.measure_margin(tree, SOUTH, |leaf| leaf.get_row_mask().leading_zeros()),
        })
    }

    /// The width of the empty strip along `side` of the root. `measure_leaf` gives the same for a leaf.
    fn measure_margin(&self, tree: &Tree, side: [usize; 2], measure_leaf: impl Fn(&Leaf) -> u32) -> i64 {
        // The non-empty nodes of the current level that are nearest to `side`.
        let mut frontier = vec![tree.id()];
        let mut margin = 0;
        for level in (LEAF_LEVEL..tree.level()).rev() {
            let mut children = self.collect_distinct_children(&frontier, side);
            if children.is_empty() {
                children = self.collect_distinct_children(&frontier, side.map(get_opposite_quadrant));
                margin += 1 << level;
            }
            frontier = children;
        }
        let leaf_margin = frontier.into_iter().map(|id| measure_leaf(self.get_leaf(id))).min();
        margin + i64::from(leaf_margin.unwrap_or(0))
    }

    /// Calls `visit` with the top-left cell and the id of each non-empty node of `level` that
    /// intersects `area`. `level` must be below the root's.
    pub(in crate::life) fn for_each_node(
        &self,
        tree: &Tree,
        level: u8,
        area: Option<Rect>,
        visit: &mut dyn FnMut(Cell, Id),
    ) {
        let mut pending = vec![(tree.id(), tree.level(), tree.square())];
        while let Some((id, node_level, square)) = pending.pop() {
            if id == EMPTY || area.is_some_and(|area| area.intersect(square).is_none()) {
                continue;
            }
            let corner = (square.left, square.top);
            if node_level == level {
                visit(corner, id);
            } else {
                let children =
                    self.get_children(id).into_iter().zip(get_quadrant_squares(corner, node_level));
                pending.extend(children.map(|(id, square)| (id, node_level - 1, square)));
            }
        }
    }

    /// Calls `visit` with the first cell, the length and the state of each run of live cells, in reading order.
    /// The time is proportional to the population, which the caller should check first.
    pub(crate) fn for_each_run(&self, tree: &Tree, visit: &mut dyn FnMut(Cell, i64, u8)) {
        let mut leaves = Vec::new();
        self.for_each_node(tree, LEAF_LEVEL, None, &mut |(left, top), id| leaves.push((top, left, id)));
        leaves.sort_unstable();
        let mut run_start = (0, 0);
        let mut run_length = 0;
        let mut run_state = 0;
        for leaf_row in leaves.chunk_by(|(first_top, ..), (second_top, ..)| first_top == second_top) {
            for row in 0..16 {
                for &(top, left, id) in leaf_row {
                    let mut bits = self.get_leaf(id).rows()[row];
                    let planes = (bits != 0 && has_ages(id)).then(|| self.get_planes(id));
                    while bits != 0 {
                        let column = bits.trailing_zeros();
                        let cell = (left + i64::from(column), top + row as i64);
                        let state =
                            planes.as_ref().map_or(1, |planes| planes.get_state(column as usize, row));
                        bits &= bits - 1;
                        if cell != (run_start.0 + run_length, run_start.1) || state != run_state {
                            if run_length > 0 {
                                visit(run_start, run_length, run_state);
                            }
                            run_start = cell;
                            run_length = 0;
                            run_state = state;
                        }
                        run_length += 1;
                    }
                }
            }
        }
        if run_length > 0 {
            visit(run_start, run_length, run_state);
        }
    }

    /// The live cells in reading order, unless there are more than `limit`.
    pub fn cells(&mut self, tree: &Tree, limit: usize) -> Option<Vec<Cell>> {
        Some(self.cell_states(tree, limit)?.into_iter().map(|(cell, _)| cell).collect())
    }

    /// The live cells in reading order, each with its state, unless there are more than `limit`.
    pub fn cell_states(&mut self, tree: &Tree, limit: usize) -> Option<Vec<(Cell, u8)>> {
        if self.population(tree) > limit as u128 {
            return None;
        }
        let mut cells = Vec::new();
        self.for_each_run(tree, &mut |(x, y), length, state| {
            cells.extend((x..x + length).map(|x| ((x, y), state)))
        });
        Some(cells)
    }
}
