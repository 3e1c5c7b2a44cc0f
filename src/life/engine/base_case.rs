//! HashLife's base case: the central leaf of a 32×32 node, up to 8 generations later.
//!
//! The cells at the block's edges are wrong, but the error moves inwards by one cell a generation, so it
//! does not reach the centre.

use super::ageing::{load_block, store_leaves};
use super::automaton::{Automaton, with_kernel};
use super::block::Block;
use super::kernel::Kernel;
use super::neighbours::Rows;
use crate::life::tree::{AGE_PLANE_COUNT, Id, Quad, Store};
use std::ops::Range;

/// The centre of the node whose children are `leaves`, after the steps from each of `generations`.
#[inline]
pub fn compute_centre(store: &mut Store, automaton: &Automaton, leaves: Quad, generations: Range<u64>) -> Id {
    if automaton.is_uniform() {
        let generation_count = generations.end - generations.start;
        with_kernel!(automaton.get_kernel(0), |kernel| run_uniform(store, kernel, leaves, generation_count))
    } else {
        run_general(store, automaton, leaves, generations)
    }
}

/// The usual case, in which the block stays in registers.
#[inline(never)]
fn run_uniform(store: &mut Store, kernel: &impl Kernel, leaves: Quad, generation_count: u64) -> Id {
    let mut block = Block::from_leaves(store.get_leaves(leaves));
    for _ in 0..generation_count {
        block = step_isolated(kernel, block);
    }
    store.add_leaf(block.extract_centre())
}

#[inline(never)]
fn run_general(store: &mut Store, automaton: &Automaton, leaves: Quad, generations: Range<u64>) -> Id {
    let mut age_planes = [Block::default(); AGE_PLANE_COUNT];
    let ages = &mut age_planes[..automaton.ageing.plane_count()];
    let mut block = load_block(store, leaves, ages);
    for generation in generations {
        let mut next = with_kernel!(automaton.get_kernel(generation), |kernel| step_isolated(kernel, block));
        automaton.ageing.advance(&block, &mut next, ages);
        block = next;
    }
    let [id] = store_leaves(store, block, ages, |plane| [plane.extract_centre()]);
    id
}

/// The next generation of `block`, which is wrong on its edges.
#[inline(always)]
pub fn step_isolated(kernel: &impl Kernel, block: Block) -> Block {
    let mut next = block;
    kernel.compute_block(
        #[inline(always)]
        |index| Rows::from_isolated(block.get_padded_vector(index, &block, &block)),
        |index, vector| next.0[index] = vector,
    );
    next
}
