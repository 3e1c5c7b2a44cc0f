//! A square of 32×32 cells, laid out for SIMD.

use crate::life::tree::{LEAF_LEVEL, Leaf};
use crate::life::{Cell, Rect};
use bytemuck::cast;
use std::iter::successors;
use wide::{u16x8, u32x4};

/// The quadtree level of a block, and so of a tile.
pub const TILE_LEVEL: u8 = LEAF_LEVEL + 1;
pub const TILE_SIDE: i64 = 1 << TILE_LEVEL;

/// The index of the sentinel that stands for every missing tile. It is always empty.
pub const EMPTY_TILE: usize = 0;

/// The cells of the tile at `(x, y)`, a position counted in tiles.
pub fn get_tile_square((x, y): Cell) -> Rect {
    Rect::at((x << TILE_LEVEL, y << TILE_LEVEL), TILE_SIDE, TILE_SIDE)
}

/// A square of 32×32 cells. Lane `l` of vector `i` is row `8l + i`, so the rows above and below a
/// vector's are in the vectors before and after it, and only the first and last need a shuffle.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Block(pub [u32x4; 8]);

impl Block {
    /// Row `y`, from 0 to 31. Bit `x` is the cell in column `x`.
    pub fn get_row(&self, y: usize) -> u32 {
        self.0[y % 8].as_array()[y / 8 % 4]
    }

    pub fn set_row(&mut self, y: usize, row: u32) {
        self.0[y % 8].as_mut_array()[y / 8 % 4] = row;
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(u32x4::ZERO, |union, &vector| union | vector) == u32x4::ZERO
    }

    /// The live cells in reading order, for a block whose top-left cell is `(left, top)`.
    pub fn iter_cells(self, (left, top): Cell) -> impl Iterator<Item = Cell> {
        (0..TILE_SIDE).flat_map(move |y| {
            let remaining_bits =
                successors(Some(self.get_row(y as usize)), |bits| Some(bits & bits.wrapping_sub(1)));
            remaining_bits
                .take_while(|&bits| bits != 0)
                .map(move |bits| (left + i64::from(bits.trailing_zeros()), top + y))
        })
    }

    #[inline(always)]
    pub fn from_leaves([nw, ne, sw, se]: [&Leaf; 4]) -> Self {
        let [nw_upper, nw_lower] = split_leaf(nw);
        let [ne_upper, ne_lower] = split_leaf(ne);
        let [sw_upper, sw_lower] = split_leaf(sw);
        let [se_upper, se_lower] = split_leaf(se);
        let halves = [nw_upper, ne_upper, nw_lower, ne_lower, sw_upper, se_upper, sw_lower, se_lower];
        Self(cast(u16x8::transpose(halves)))
    }

    #[inline(always)]
    pub fn to_leaves(self) -> [Leaf; 4] {
        let [nw_upper, ne_upper, nw_lower, ne_lower, sw_upper, se_upper, sw_lower, se_lower] =
            u16x8::transpose(cast(self.0));
        [
            join_halves(nw_upper, nw_lower),
            join_halves(ne_upper, ne_lower),
            join_halves(sw_upper, sw_lower),
            join_halves(se_upper, se_lower),
        ]
    }

    /// The central 16×16 cells.
    #[inline(always)]
    pub fn extract_centre(mut self) -> Leaf {
        for vector in &mut self.0 {
            *vector >>= 8;
        }
        let [_, _, upper, _, lower, ..] = u16x8::transpose(cast(self.0));
        join_halves(upper, lower)
    }

    /// For `index` from 1 to 8, the block's own vectors. Index 0 has the rows above those of index 1,
    /// and index 9 the rows below those of index 8: each takes one row from `north` or `south`.
    #[inline(always)]
    pub fn get_padded_vector(&self, index: usize, north: &Self, south: &Self) -> u32x4 {
        match index {
            0 => {
                let north = north.0[7].to_array();
                let own = self.0[7].to_array();
                u32x4::from_array([north[3], own[0], own[1], own[2]])
            }
            9 => {
                let own = self.0[0].to_array();
                let south = south.0[0].to_array();
                u32x4::from_array([own[1], own[2], own[3], south[0]])
            }
            _ => self.0[index - 1],
        }
    }
}

/// The upper eight rows of `leaf`, and the lower eight.
#[inline(always)]
fn split_leaf(leaf: &Leaf) -> [u16x8; 2] {
    cast(*leaf.rows())
}

#[inline(always)]
fn join_halves(upper: u16x8, lower: u16x8) -> Leaf {
    Leaf::new(cast([upper, lower]))
}
