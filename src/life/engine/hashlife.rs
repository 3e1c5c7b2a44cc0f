//! Gosper's HashLife.
//!
//! A node of side 2ⁿ determines its central half for 2ⁿ⁻² generations. That *successor* is built from
//! the successors of 9 and then 4 overlapping nodes of the level below, and is cached, so whatever
//! occurs twice, anywhere and at any time, is computed once. At 32×32 the recursion ends, and the
//! kernel runs up to 8 generations.
//!
//! A call that exhausts its node budget returns `None`. The successors found so far stay cached, so
//! the same call, repeated, resumes within a few look-ups.

use super::automaton::Automaton;
use super::base_case::compute_centre;
use super::block::TILE_LEVEL;
use super::successor_cache::{self, Step, SuccessorKey};
use crate::life::tree::{EMPTY, Id, Overflow, Quad, Store, Tree};

/// `tree` after `step` on the plane, or `None` if that takes more than `node_budget` new successors.
/// Each new successor decrements `node_budget`.
pub fn advance_tree(
    store: &mut Store,
    automaton: &Automaton,
    tree: &Tree,
    step: Step,
    node_budget: &mut i64,
) -> Result<Option<Tree>, Overflow> {
    successor_cache::select_world(store, automaton.world);
    // The central half must hold the pattern and a margin of 2^exponent on every side.
    let level = tree.level().max(step.exponent() + 1) + 2;
    let root = store.pad_to_level(tree, level);
    let successor = Evaluator { store, automaton, step, node_budget }.compute_successor(root, level);
    successor.map(|id| store.register_root(id, level - 1)).transpose()
}

/// The state of one call to [`advance_tree`].
struct Evaluator<'a> {
    store: &'a mut Store,
    automaton: &'a Automaton,
    step: Step,
    node_budget: &'a mut i64,
}

impl Evaluator<'_> {
    /// The centre of node `id` after `step`, or after as many generations as it determines.
    #[inline(always)]
    fn compute_successor(&mut self, id: Id, level: u8) -> Option<Id> {
        if id == EMPTY {
            return Some(EMPTY);
        }
        let key = SuccessorKey::new(id, level, self.step);
        if let Some(successor) = successor_cache::get_successor(self.store, key) {
            return Some(successor);
        }
        let quad = self.store.get_children(id);
        let successor = match level {
            TILE_LEVEL => self.run_kernel(quad, key.exponent),
            _ => self.compute_from_children(quad, level)?,
        };
        *self.node_budget -= 1;
        successor_cache::insert_successor(self.store, key, successor);
        Some(successor)
    }

    #[inline(always)]
    fn compute_successors<const N: usize>(&mut self, mut ids: [Id; N], level: u8) -> Option<[Id; N]> {
        for id in &mut ids {
            *id = self.compute_successor(*id, level)?;
        }
        Some(ids)
    }

    #[inline(never)]
    fn compute_from_children(&mut self, quad: Quad, level: u8) -> Option<Id> {
        if *self.node_budget <= 0 {
            return None;
        }
        let subquads = self.store.get_overlapping_quads(quad);
        // A full step advances in both passes; a shorter one only in the second.
        let first_pass = if self.step.exponent() >= level - 2 {
            let [nw, ne, sw, se] = quad;
            let [north, west, centre, east, south] =
                self.store.intern_nodes([subquads[1], subquads[3], subquads[4], subquads[5], subquads[7]]);
            self.compute_successors([nw, north, ne, west, centre, east, sw, south, se], level - 1)?
        } else {
            subquads.map(|subquad| self.extract_centre(subquad, level - 1))
        };
        let [nw, north, ne, west, centre, east, sw, south, se] = first_pass;
        let quadrants = self.store.intern_nodes([
            [nw, north, west, centre],
            [north, ne, centre, east],
            [west, centre, sw, south],
            [centre, east, south, se],
        ]);
        let second_pass = self.compute_successors(quadrants, level - 1)?;
        Some(self.store.intern_node(second_pass))
    }

    #[inline(never)]
    fn extract_centre(&mut self, quad: Quad, level: u8) -> Id {
        if level == TILE_LEVEL {
            compute_centre(self.store, self.automaton, quad, 0..0)
        } else {
            self.store.intern_node(self.store.get_overlapping_quads(quad)[4])
        }
    }

    #[inline(never)]
    fn run_kernel(&mut self, leaves: Quad, exponent: u8) -> Id {
        let first_generation = u64::from(matches!(self.step, Step::Odd));
        compute_centre(
            self.store,
            self.automaton,
            leaves,
            first_generation..first_generation + (1 << exponent),
        )
    }
}
