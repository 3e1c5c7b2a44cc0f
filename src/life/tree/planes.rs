//! Leaves whose cells have more than two states, as bit planes.
//!
//! Plane 0 has the cells in any state but 0. The others have the bits of each cell's *age*, which is its
//! state minus 1. So a two-state leaf is its plane 0 alone, and whatever ignores states reads only that.

use super::Leaf;
use super::arena::{Keyed, hash_words};
use super::node::Id;
use std::array::from_fn;

pub const AGE_PLANE_COUNT: usize = u8::BITS as usize;
pub const PLANE_COUNT: usize = 1 + AGE_PLANE_COUNT;

/// The id of a two-state leaf for each plane.
#[derive(Clone, Copy, Default)]
pub struct PlaneIds(pub [Id; PLANE_COUNT]);

impl Keyed for PlaneIds {
    type Key = Self;

    fn from_key(ids: Self) -> Self {
        ids
    }

    fn key(&self) -> Self {
        *self
    }

    fn has_key(&self, ids: Self) -> bool {
        self.0.iter().zip(ids.0).fold(0, |difference, (a, b)| difference | (a ^ b)) == 0
    }

    fn hash_key(ids: Self) -> u32 {
        let get_word = |index: usize| ids.0.get(index).map_or(0, |&id| u64::from(id));
        hash_words::<5>(from_fn(|pair| get_word(2 * pair) | get_word(2 * pair + 1) << 32))
    }
}

/// The cells of each plane.
#[derive(Clone, Copy, Default)]
pub struct Planes(pub [Leaf; PLANE_COUNT]);

impl Planes {
    pub fn get_state(&self, x: usize, y: usize) -> u8 {
        let [occupied, age_bits @ ..] = self.0.each_ref().map(|leaf| (leaf.rows()[y] >> x & 1) as u8);
        let age = age_bits.iter().rfold(0, |age: u8, bit| age << 1 | bit);
        age.saturating_add(occupied)
    }

    /// Gives `state`, which is not 0, to the cells of row `y` that are in `columns`.
    pub fn set_state(&mut self, y: usize, columns: u16, state: u8) {
        let plane_bits = u16::from(state - 1) << 1 | 1;
        for (plane, leaf) in self.0.iter_mut().enumerate() {
            let row = &mut leaf.rows_mut()[y];
            *row = if plane_bits >> plane & 1 == 1 { *row | columns } else { *row & !columns };
        }
    }

    /// Clears the cells whose state is `state_count`, from 2 to 256, or more.
    pub fn remove_states_from(mut self, state_count: u16) -> Self {
        for y in 0..16 {
            // Compares each age with `state_count - 1`, from the lowest bit to the highest.
            let kept_columns = self.0[1..].iter().enumerate().fold(0, |is_lower, (bit, leaf)| {
                let is_clear = !leaf.rows()[y];
                if (state_count - 1) >> bit & 1 == 1 { is_lower | is_clear } else { is_lower & is_clear }
            });
            for leaf in &mut self.0 {
                leaf.rows_mut()[y] &= kept_columns;
            }
        }
        self
    }
}
