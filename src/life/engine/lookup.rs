//! Applies any 512-entry table by SIMD byte shuffles, which each look 16 cells up. The cost is the same for
//! every table.

use super::block::Block;
use crate::life::Rule;
use bytemuck::cast;
use std::array::from_fn;
use std::hint::black_box;
use wide::{u8x16, u32x4};

/// A *triple* is three cells of a row as a number, with the leftmost in bit 0.
pub struct LookupTable {
    /// Indexed by `8 × own triple + triple above`. Bit `t` of an entry is the output for the triple `t` below.
    entries: [u8x16; 4],
}

impl LookupTable {
    pub fn new(rule: Rule) -> Self {
        // A configuration has the leftmost cell in the highest bit.
        let reverse = |triple: usize| u16::from((triple as u8).reverse_bits() >> 5);
        let build_entry = |index: usize| {
            let upper_rows = reverse(index % 8) << 6 | reverse(index / 8) << 3;
            (0..8).map(|below| u8::from(rule.get_output(upper_rows | reverse(below))) << below).sum()
        };
        Self { entries: cast::<[u8; 64], _>(from_fn(build_entry)) }
    }

    /// The next generation of a block, from the `left` and `right` of its ten padded [`super::neighbours::Rows`].
    #[inline(never)]
    pub fn look_up_block(&self, lefts: &[u32x4; 10], rights: &[u32x4; 10]) -> Block {
        // A browser rebuilds a constant vector at each use, but keeps an opaque one in a register.
        let [triple_mask, part_length, single_bits] = *black_box(&[
            u8x16::splat(0b111),
            u8x16::splat(16),
            u8x16::from_array(from_fn(|index| 1 << (index % 8))),
        ]);
        let entries = self.entries;
        // Indexed by vector, then by column modulo 8.
        let mut triples = [[u8x16::ZERO; 8]; 10];
        for (row_triples, (&left, &right)) in triples.iter_mut().zip(lefts.iter().zip(rights)) {
            let shifted: [u32x4; 8] =
                [left, left >> 1, right, right >> 1, right >> 2, right >> 3, right >> 4, right >> 5];
            for (triple, vector) in row_triples.iter_mut().zip(shifted) {
                *triple = cast::<_, u8x16>(vector) & triple_mask;
            }
        }
        let mut next = [u32x4::ZERO; 8];
        for (vector, [above, own, below]) in next.iter_mut().zip(triples.array_windows()) {
            let mut dead_bits = u8x16::ZERO;
            for column in (0..8).rev() {
                let mut indices = above[column] | cast::<u32x4, u8x16>(cast::<_, u32x4>(own[column]) << 3);
                let mut entry = entries[0].shuffle_zeroing(indices);
                for part in &entries[1..] {
                    indices -= part_length;
                    entry |= part.shuffle_zeroing(indices);
                }
                let is_dead = (entry & single_bits.shuffle(below[column])).simd_eq(u8x16::ZERO);
                // `is_dead` is -1 or 0, so this shifts one bit in.
                dead_bits = dead_bits + dead_bits - is_dead;
            }
            *vector = cast(!dead_bits);
        }
        Block(next)
    }
}
