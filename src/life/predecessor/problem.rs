//! A child with what every formula about it needs: the clauses of its rule, and its topology.
//!
//! A cell is *set* if it differs from the background. In those terms a B0 rule on an infinite board is a rule
//! without B0, so that the rest of the search can ignore the background.

use super::error::PredecessorError;
use super::pattern::Pattern;
use super::rule_clauses::{Cube, list_prime_implicants};
use crate::life::engine::Simulation;
use crate::life::tree::Store;
use crate::life::{Cell, Rect, Topology, World};
use std::collections::BTreeSet;

/// The maximum width and height of a child's bounding box.
pub const MAX_CHILD_SIDE: i64 = 40;

pub(super) type CellSet = BTreeSet<Cell>;

/// Checks that a child with the bounding box `bounds` can be searched in `world`.
pub fn check_limits(world: World, bounds: Option<Rect>) -> Result<(), PredecessorError> {
    let state_count = world.rule().state_count();
    if state_count > 2 {
        return Err(PredecessorError::TooManyStates { state_count });
    }
    match bounds {
        Some(bounds) if bounds.width().max(bounds.height()) > MAX_CHILD_SIDE => {
            Err(PredecessorError::TooLarge {
                width: bounds.width(),
                height: bounds.height(),
                max_side: MAX_CHILD_SIDE,
            })
        }
        _ => Ok(()),
    }
}

pub(super) struct Problem {
    pub child_cells: CellSet,
    parent_world: World,
    topology: Topology,
    /// The configurations whose next state is set.
    setting_cubes: Vec<Cube>,
    /// The other configurations.
    clearing_cubes: Vec<Cube>,
}

impl Problem {
    pub fn new(child: &Pattern) -> Self {
        let world = child.world();
        // A background has period 1 or 2, so generation -1 has that of generation 1.
        let parent_world = world.rebase(1);
        let inverted_bits = if parent_world.is_background_alive(0) { 0b111_111_111 } else { 0 };
        let is_set_next = |configuration: u16| {
            world.rule().get_output(configuration ^ inverted_bits) != world.is_background_alive(0)
        };
        Self {
            child_cells: child.cells().iter().copied().collect(),
            parent_world,
            topology: Topology::new(world.border()),
            setting_cubes: list_prime_implicants(is_set_next),
            clearing_cubes: list_prime_implicants(|configuration| !is_set_next(configuration)),
        }
    }

    /// The configurations that a parent must not have around `cell`.
    pub fn get_forbidden_cubes(&self, cell: Cell) -> &[Cube] {
        if self.child_cells.contains(&cell) { &self.clearing_cubes } else { &self.setting_cubes }
    }

    /// The cell that each bit of the configuration of `(x, y)` reads, from bit 0. `None` is past a dead edge.
    pub fn list_inputs(&self, (x, y): Cell) -> [Option<Cell>; 9] {
        std::array::from_fn(|bit| {
            let dx = 1 - bit as i64 % 3;
            let dy = 1 - bit as i64 / 3;
            self.topology.map_position((x + dx, y + dy))
        })
    }

    /// The cells of the board that are at most `distance` steps from `cells`, across joined edges too.
    pub fn dilate(&self, cells: &CellSet, distance: u32) -> CellSet {
        let mut dilated = cells.clone();
        for _ in 0..distance {
            dilated = dilated.iter().flat_map(|&cell| self.list_inputs(cell)).flatten().collect();
        }
        dilated
    }

    /// The parent with these set cells, once the engine has confirmed that its next generation is the child.
    pub fn verify_parent(&self, cells: &CellSet) -> Result<Pattern, PredecessorError> {
        let parent = Pattern::new(self.parent_world, cells.iter().copied().collect());
        let mut store = Store::default();
        let tree = store.build_tree(parent.cells())?;
        let next_tree = Simulation::new(self.parent_world, tree, 0).run_to(&mut store, 1)?;
        match store.cells(&next_tree, self.child_cells.len()) {
            Some(next_cells) if self.child_cells == next_cells.iter().copied().collect() => Ok(parent),
            _ => Err(PredecessorError::VerificationFailed),
        }
    }
}
