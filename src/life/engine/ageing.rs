//! The dying states of a Generations rule, as binary counters in bit planes.
//!
//! A cell's *age* is its state minus 1, and 0 for a dead cell. The kernel sees only the cells in state 1.

use super::block::Block;
use crate::life::Rule;
use crate::life::tree::{EMPTY, Id, Leaf, PlaneIds, Quad, Store};
use std::array::from_fn;
use wide::u32x4;

/// How the cells of a rule age.
#[derive(Clone, Copy)]
pub struct Ageing {
    /// The age after which a cell is dead: 0 under a two-state rule.
    last_age: u8,
}

impl Ageing {
    pub fn new(rule: Rule) -> Self {
        Self { last_age: (rule.state_count() - 2) as u8 }
    }

    /// The number of bits in an age.
    #[inline]
    pub fn plane_count(self) -> usize {
        self.last_age.bit_width() as usize
    }

    /// Completes a generation. `next` holds the kernel's output for the cells `alive`, and loses the
    /// cells that are dying. `ages` are advanced. Returns whether any cell is still dying.
    #[inline]
    pub fn advance(self, alive: &Block, next: &mut Block, ages: &mut [Block]) -> bool {
        // One loop for each number of planes, which keeps the counters in registers.
        macro_rules! select_loop {
            ($($plane_count:literal)*) => {
                match ages.len() {
                    $($plane_count => self.advance_planes::<$plane_count>(alive, next, ages),)*
                    _ => false,
                }
            };
        }
        select_loop!(1 2 3 4 5 6 7 8)
    }

    #[inline(never)]
    fn advance_planes<const N: usize>(self, alive: &Block, next: &mut Block, ages: &mut [Block]) -> bool {
        let ages = &mut ages[..N];
        let last_age: [u32x4; N] =
            from_fn(|bit| u32x4::splat(u32::from(self.last_age >> bit & 1).wrapping_neg()));
        let mut any_dying = u32x4::ZERO;
        for index in 0..8 {
            let mut dying = u32x4::ZERO;
            let mut is_not_last = u32x4::ZERO;
            for (plane, last_bit) in ages.iter().zip(last_age) {
                dying |= plane.0[index];
                is_not_last |= plane.0[index] ^ last_bit;
            }
            next.0[index] &= !dying;
            let mut carry = (dying | alive.0[index] & !next.0[index]) & is_not_last;
            any_dying |= carry;
            for plane in &mut *ages {
                let bits = plane.0[index];
                plane.0[index] = (bits ^ carry) & is_not_last;
                carry &= bits;
            }
        }
        any_dying != u32x4::ZERO
    }
}

/// The cells in state 1 of the node whose children are the leaves `quad`. Their ages go to `ages`.
#[inline(always)]
pub fn load_block(store: &Store, quad: Quad, ages: &mut [Block]) -> Block {
    let mut alive = Block::from_leaves(store.get_leaves(quad));
    if ages.is_empty() {
        return alive;
    }
    let plane_ids = quad.map(|id| store.get_plane_ids(id).0);
    for (bit, plane) in ages.iter_mut().enumerate() {
        *plane = Block::from_leaves(store.get_leaves(from_fn(|quadrant| plane_ids[quadrant][1 + bit])));
        for (vector, &dying) in alive.0.iter_mut().zip(&plane.0) {
            *vector &= !dying;
        }
    }
    alive
}

/// The cells in any state but 0.
#[inline(always)]
pub fn merge_occupied(mut alive: Block, ages: &[Block]) -> Block {
    for plane in ages {
        for (vector, &dying) in alive.0.iter_mut().zip(&plane.0) {
            *vector |= dying;
        }
    }
    alive
}

/// Interns the `N` leaves that `cut_leaves` takes from each plane of a block.
#[inline(always)]
pub fn store_leaves<const N: usize>(
    store: &mut Store,
    alive: Block,
    ages: &[Block],
    cut_leaves: impl Fn(Block) -> [Leaf; N],
) -> [Id; N] {
    if !ages.is_empty() {
        return store_planes(store, alive, ages, cut_leaves);
    }
    let mut ids = [EMPTY; N];
    for (id, leaf) in ids.iter_mut().zip(cut_leaves(alive)) {
        *id = store.add_leaf(leaf);
    }
    ids
}

#[inline(never)]
fn store_planes<const N: usize>(
    store: &mut Store,
    alive: Block,
    ages: &[Block],
    cut_leaves: impl Fn(Block) -> [Leaf; N],
) -> [Id; N] {
    let mut plane_ids = cut_leaves(merge_occupied(alive, ages)).map(|leaf| {
        let id = store.add_leaf(leaf);
        store.get_plane_ids(id).0
    });
    for (bit, &plane) in ages.iter().enumerate() {
        for (ids, leaf) in plane_ids.iter_mut().zip(cut_leaves(plane)) {
            ids[1 + bit] = store.add_leaf(leaf);
        }
    }
    plane_ids.map(|ids| store.intern_plane_ids(PlaneIds(ids)))
}
