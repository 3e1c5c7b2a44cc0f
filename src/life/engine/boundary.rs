//! Applies a [`Topology`] to the tiles at the edge of a bounded board.
//!
//! The kernel reads a tile's halo, the ring of cells around it, from the facing edges of the eight
//! neighbouring blocks. At the edge of the board the halo may be stored elsewhere: on a torus 40 cells
//! wide, the cells west of column 0 are in column 7 of the last tile, not in its column 31. So each halo
//! cell is mapped through the topology once, when its tile is created, and the cells that move by the
//! same offset are grouped into one masked copy.
//!
//! Across a twisted or shifted edge, the halo is in *remote* tiles, which are not among the eight
//! neighbours. The relation is symmetric: a tile is remote for each of its own remote tiles.

use super::block::{Block, EMPTY_TILE, TILE_LEVEL, TILE_SIDE, get_tile_square};
use super::direction::{CENTRE, DIRECTION_COUNT, DirectionMask, get_direction, get_offset};
use crate::life::{Cell, Rect, Topology};
use std::array::from_fn;
use std::ops::Range;

/// A tile that is partly outside the board, or whose halo is not where the kernel reads it.
pub struct BoundaryTile {
    halo_copies: Vec<HaloCopy>,
    /// The target directions of `halo_copies`.
    patched_directions: DirectionMask,
    /// The cells of the tile that are inside the board.
    inside_mask: Block,
    pub remote_tiles: Vec<RemoteTile>,
}

/// A tile that holds some of the halo, and is not a neighbour.
#[derive(Clone, Copy)]
pub struct RemoteTile {
    pub position: Cell,
    /// Its index, or that of the empty tile while it does not exist.
    pub tile: usize,
}

/// The block that a halo cell is read from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The neighbour in this direction.
    Neighbour(usize),
    /// An index into [`BoundaryTile::remote_tiles`].
    Remote(usize),
}

/// A translation from a block to one of the nine around a tile.
#[derive(Clone, Copy, PartialEq)]
struct Translation {
    source: Source,
    target_direction: usize,
    /// The target column minus the source column.
    column_offset: i32,
    /// The target row minus the source row.
    row_offset: isize,
}

/// The halo cells that share a translation.
struct HaloCopy {
    translation: Translation,
    target_mask: Block,
    /// The rows of `target_mask` that are not empty.
    target_rows: Range<usize>,
}

/// The position of the tile next to `tile_position` in `direction`, or `None` past an edge that is
/// not joined straight.
#[inline]
pub fn find_neighbour_position(topology: Topology, tile_position: Cell, direction: usize) -> Option<Cell> {
    let (dx, dy) = get_offset(direction);
    let Some(board) = topology.extent() else {
        return Some((tile_position.0 + dx, tile_position.1 + dy));
    };
    let inside = get_tile_square(tile_position).intersect(board)?;
    let halo_side = get_halo_side(inside, direction);
    let (x, y) = topology.keep_straight_joins().map_position((halo_side.left, halo_side.top))?;
    Some((x >> TILE_LEVEL, y >> TILE_LEVEL))
}

/// The side or the corner of the halo of `inside` that lies in `direction`.
fn get_halo_side(inside: Rect, direction: usize) -> Rect {
    let get_range = |offset: i64, start: i64, end: i64| match offset {
        -1 => start - 1..start,
        0 => start..end,
        _ => end..end + 1,
    };
    let (dx, dy) = get_offset(direction);
    let columns = get_range(dx, inside.left, inside.right);
    let rows = get_range(dy, inside.top, inside.bottom);
    Rect { left: columns.start, top: rows.start, right: columns.end, bottom: rows.end }
}

impl BoundaryTile {
    /// Returns `None` if the kernel can compute the tile at `tile_position` without help.
    #[inline]
    pub fn new(topology: Topology, tile_position: Cell) -> Option<Self> {
        let board = topology.extent()?;
        let square = get_tile_square(tile_position);
        let inside = square.intersect(board)?;
        let mut halo_copies = Vec::new();
        let mut remote_tiles = Vec::new();
        for direction in (0..DIRECTION_COUNT).filter(|&direction| direction != CENTRE) {
            let halo_side = get_halo_side(inside, direction);
            if board.encloses(halo_side) {
                continue;
            }
            let is_joined_straight = find_neighbour_position(topology, tile_position, direction).is_some();
            for target in halo_side.iter_cells() {
                let Some(source_cell) = topology.map_position(target) else { continue };
                let source = if is_joined_straight {
                    Source::Neighbour(direction)
                } else {
                    Source::Remote(find_or_add_remote_tile(&mut remote_tiles, source_cell))
                };
                add_halo_cell(&mut halo_copies, tile_position, source, source_cell, target);
            }
        }
        if halo_copies.is_empty() && inside == square {
            return None;
        }
        let mut inside_mask = Block::default();
        for y in 0..inside.height() as usize {
            inside_mask.set_row(y, u32::MAX >> (TILE_SIDE - inside.width()));
        }
        let patched_directions =
            halo_copies.iter().fold(0, |mask, copy| mask | 1 << copy.translation.target_direction);
        Some(Self { halo_copies, patched_directions, inside_mask, remote_tiles })
    }

    /// Returns `blocks`, except that those which receive halo cells are patched copies in `scratch`.
    /// `all_blocks` is indexed by tile.
    #[inline(always)]
    pub fn patch_blocks<'a>(
        &self,
        blocks: [&'a Block; DIRECTION_COUNT],
        all_blocks: &[Block],
        scratch: &'a mut [Block; DIRECTION_COUNT],
    ) -> [&'a Block; DIRECTION_COUNT] {
        let is_patched = |direction: usize| self.patched_directions >> direction & 1 == 1;
        for direction in 0..DIRECTION_COUNT {
            if is_patched(direction) {
                scratch[direction] = *blocks[direction];
            }
        }
        for copy in &self.halo_copies {
            let source = match copy.translation.source {
                Source::Neighbour(direction) => blocks[direction],
                Source::Remote(index) => &all_blocks[self.remote_tiles[index].tile],
            };
            copy.apply(source, &mut scratch[copy.translation.target_direction]);
        }
        from_fn(|direction| if is_patched(direction) { &scratch[direction] } else { blocks[direction] })
    }

    pub fn inside_mask(&self) -> &Block {
        &self.inside_mask
    }
}

/// The index in `remote_tiles` of the tile that holds `cell`.
fn find_or_add_remote_tile(remote_tiles: &mut Vec<RemoteTile>, (x, y): Cell) -> usize {
    let position = (x >> TILE_LEVEL, y >> TILE_LEVEL);
    remote_tiles.iter().position(|remote| remote.position == position).unwrap_or_else(|| {
        remote_tiles.push(RemoteTile { position, tile: EMPTY_TILE });
        remote_tiles.len() - 1
    })
}

/// Records that the halo cell `target` has the state of `source_cell`, which is in `source`.
fn add_halo_cell(
    copies: &mut Vec<HaloCopy>,
    tile_position: Cell,
    source: Source,
    source_cell: Cell,
    target: Cell,
) {
    let target_dx = (target.0 >> TILE_LEVEL) - tile_position.0;
    let target_dy = (target.1 >> TILE_LEVEL) - tile_position.1;
    let column = target.0.rem_euclid(TILE_SIDE);
    let row = target.1.rem_euclid(TILE_SIDE);
    let translation = Translation {
        source,
        target_direction: get_direction(target_dx, target_dy),
        column_offset: (column - source_cell.0.rem_euclid(TILE_SIDE)) as i32,
        row_offset: (row - source_cell.1.rem_euclid(TILE_SIDE)) as isize,
    };
    let is_in_position = translation.column_offset == 0 && translation.row_offset == 0;
    if is_in_position && source == Source::Neighbour(translation.target_direction) {
        return;
    }
    let row = row as usize;
    let copy = match copies.last_mut() {
        Some(copy) if copy.translation == translation => copy,
        _ => copies.push_mut(HaloCopy { translation, target_mask: Block::default(), target_rows: row..row }),
    };
    copy.target_mask.set_row(row, copy.target_mask.get_row(row) | 1 << column);
    copy.target_rows = copy.target_rows.start.min(row)..copy.target_rows.end.max(row + 1);
}

impl HaloCopy {
    #[inline(always)]
    fn apply(&self, source: &Block, target: &mut Block) {
        let Translation { column_offset, row_offset, .. } = self.translation;
        if row_offset == 0 && self.target_rows.end > self.target_rows.start + 1 {
            // The rows keep their lanes, so whole vectors are copied.
            let left_shift = column_offset.max(0) as u32;
            let right_shift = (-column_offset).max(0) as u32;
            for (index, vector) in target.0.iter_mut().enumerate() {
                let shifted = source.0[index] << left_shift >> right_shift;
                *vector ^= (*vector ^ shifted) & self.target_mask.0[index];
            }
            return;
        }
        for y in self.target_rows.clone() {
            let shifted = source.get_row(y.wrapping_sub_signed(row_offset)).rotate_left(column_offset as u32);
            let row = target.get_row(y);
            target.set_row(y, row ^ (row ^ shifted) & self.target_mask.get_row(y));
        }
    }
}
