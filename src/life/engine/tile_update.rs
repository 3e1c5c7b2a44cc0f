//! Computes one generation of one tile, and finds which neighbours its changes touch.

use super::ageing::Ageing;
use super::block::Block;
use super::boundary::BoundaryTile;
use super::direction::{ALL_DIRECTIONS, CENTRE, DIRECTION_COUNT, DirectionMask};
use super::kernel::Kernel;
use super::neighbours::Rows;
use std::mem::replace;
use wide::u32x4;

/// The index of the tile in each direction.
pub type Neighbours = [u32; DIRECTION_COUNT];

/// A cell that was dying at any of the last three generations can make the next differ from the one
/// before the current, so its tile stays active.
const RECENT_GENERATIONS_MASK: u8 = 0b111;

/// The dying cells of a tile under a Generations rule.
pub struct TileAges<'a> {
    pub ageing: Ageing,
    pub planes: &'a mut [Block],
    /// Bit `n` is whether a cell was dying `n` generations ago.
    pub dying_history: &'a mut u8,
}

/// Overwrites `output` with a tile's next generation, and returns the directions that the differences touch.
#[inline(always)]
pub fn update_tile(
    kernel: &impl Kernel,
    current: &[Block],
    neighbours: &Neighbours,
    output: &mut Block,
) -> DirectionMask {
    let mut changes = Changes::default();
    let get_block = |direction: usize| &current[neighbours[direction] as usize];
    compute_next_block(kernel, get_block, |index, vector| {
        let old_vector = replace(&mut output.0[index], vector);
        changes.record(index, old_vector ^ vector);
    });
    changes.to_directions()
}

/// What [`update_special_tile`] needs besides the cells.
pub struct SpecialTile<'a> {
    pub boundary: Option<&'a BoundaryTile>,
    /// For [`BoundaryTile::patch_blocks`].
    pub scratch: &'a mut [Block; DIRECTION_COUNT],
    pub ages: Option<TileAges<'a>>,
}

/// As [`update_tile`], for a tile at the edge of the board or under a Generations rule. At the edge, any
/// difference touches every direction, since the edge may cross the tile.
pub fn update_special_tile<K: Kernel>(
    kernel: &K,
    current: &[Block],
    neighbours: &Neighbours,
    output: &mut Block,
    SpecialTile { boundary, scratch, ages }: SpecialTile,
) -> DirectionMask {
    let mut blocks = neighbours.map(|tile| &current[tile as usize]);
    let alive = blocks[CENTRE];
    if let Some(boundary) = boundary {
        blocks = boundary.patch_blocks(blocks, current, scratch);
    }
    let mut next = Block::default();
    compute_next_block(kernel, |direction| blocks[direction], |index, vector| next.0[index] = vector);
    if let Some(boundary) = boundary {
        for (vector, &mask) in next.0.iter_mut().zip(&boundary.inside_mask().0) {
            *vector &= mask;
        }
    }
    let mut ageing_directions = 0;
    if let Some(TileAges { ageing, planes, dying_history }) = ages {
        let has_dying_cell = ageing.advance(alive, &mut next, planes);
        *dying_history = (*dying_history << 1 | u8::from(has_dying_cell)) & RECENT_GENERATIONS_MASK;
        ageing_directions = DirectionMask::from(*dying_history != 0) << CENTRE;
    }
    let mut changes = Changes::default();
    for (index, &vector) in next.0.iter().enumerate() {
        changes.record(index, replace(&mut output.0[index], vector) ^ vector);
    }
    match changes.to_directions() {
        1.. if boundary.is_some() => ALL_DIRECTIONS,
        directions => directions | ageing_directions,
    }
}

/// The directions whose tile contains, or is adjacent to, a cell of `block`.
pub fn find_touched_directions(block: &Block) -> DirectionMask {
    let mut changes = Changes::default();
    for (index, &vector) in block.0.iter().enumerate() {
        changes.record(index, vector);
    }
    changes.to_directions()
}

/// Passes to `write_vector` the next generation of the central one of the nine blocks of `get_block`.
#[inline(always)]
fn compute_next_block<'a>(
    kernel: &impl Kernel,
    get_block: impl Fn(usize) -> &'a Block,
    write_vector: impl FnMut(usize, u32x4),
) {
    let [nw, north, ne] = [get_block(0), get_block(1), get_block(2)];
    let [west, centre, east] = [get_block(3), get_block(4), get_block(5)];
    let [sw, south, se] = [get_block(6), get_block(7), get_block(8)];
    kernel.compute_block(
        #[inline(always)]
        |index| {
            Rows::new(
                west.get_padded_vector(index, nw, sw),
                centre.get_padded_vector(index, north, south),
                east.get_padded_vector(index, ne, se),
            )
        },
        write_vector,
    );
}

/// The cells of a block that differ between two generations.
#[derive(Default)]
struct Changes {
    /// Lane 0 is the top row.
    first_vector: u32x4,
    /// Lane 3 is the bottom row.
    last_vector: u32x4,
    /// The bitwise OR of all eight vectors.
    union: u32x4,
}

impl Changes {
    #[inline(always)]
    fn record(&mut self, index: usize, differences: u32x4) {
        if index == 0 {
            self.first_vector = differences;
        }
        if index == 7 {
            self.last_vector = differences;
        }
        self.union |= differences;
    }

    /// The directions whose tile contains, or is adjacent to, a cell that differs.
    #[inline(always)]
    fn to_directions(&self) -> DirectionMask {
        let [top_row, ..] = self.first_vector.to_array();
        let [.., bottom_row] = self.last_vector.to_array();
        let lanes = self.union.to_array();
        let all_rows = lanes[0] | lanes[1] | lanes[2] | lanes[3];
        summarise_row(top_row) | summarise_row(all_rows) << 3 | summarise_row(bottom_row) << 6
    }
}

/// Three bits: whether `row` has its first column set, any column, and its last column.
#[inline(always)]
fn summarise_row(row: u32) -> DirectionMask {
    let west = row & 1;
    let centre = u32::from(row != 0);
    let east = row >> 31;
    (west | centre << 1 | east << 2) as DirectionMask
}
