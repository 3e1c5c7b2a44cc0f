//! Draws a tree into a bitmap, at any power-of-two scale.

use super::{LEAF_LEVEL, Leaf, Store, Tree, has_ages};
use crate::life::{Cell, Rect};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use wide::u16x8;

/// A part of the plane cut into pixels of 2^`shift` cells a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewport {
    /// The first column, in pixels from the origin.
    pub left: i64,
    /// The first row, in pixels from the origin.
    pub top: i64,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The base-2 logarithm of a pixel's side in cells.
    pub shift: u8,
}

impl Viewport {
    /// The pixels that cover `area`.
    pub fn covering(area: Rect, shift: u8) -> Self {
        let left = area.left >> shift;
        let top = area.top >> shift;
        let right = (area.right - 1) >> shift;
        let bottom = (area.bottom - 1) >> shift;
        Self { left, top, width: (right - left + 1) as u32, height: (bottom - top + 1) as u32, shift }
    }

    /// The cells that the pixels cover.
    pub fn area(self) -> Rect {
        let to_cells = |pixel: i64| pixel.saturating_mul(1 << self.shift);
        let right = self.left + i64::from(self.width);
        let bottom = self.top + i64::from(self.height);
        Rect {
            left: to_cells(self.left),
            top: to_cells(self.top),
            right: to_cells(right),
            bottom: to_cells(bottom),
        }
    }
}

/// What a [`Viewport`] shows: a pixel is lit if any of its cells is alive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bitmap {
    /// Where the pixels are. Its left edge and its width are multiples of 16.
    pub viewport: Viewport,
    /// The rows, eight pixels a byte, the leftmost in the lowest bit.
    #[serde(with = "serde_bytes")]
    pub bits: Vec<u8>,
    /// For each bit of a state minus 1, from the lowest, the cells that have it, laid out as `bits` is.
    /// Empty if a pixel is several cells, or if no state is above 1.
    pub age_planes: Vec<ByteBuf>,
}

impl Bitmap {
    /// An all-zero bitmap that covers `viewport`.
    pub(in crate::life) fn blank(viewport: Viewport) -> Self {
        let width = (viewport.width + (viewport.left & 15) as u32).next_multiple_of(16);
        let viewport = Viewport { left: viewport.left & !15, width, ..viewport };
        Self { viewport, bits: vec![0; (width / 8 * viewport.height) as usize], age_planes: Vec::new() }
    }

    /// Adds a leaf that is not empty, whose top-left cell is `(x, y)`.
    pub(in crate::life) fn draw_leaf(&mut self, (x, y): Cell, leaf: &Leaf) {
        let shift = self.viewport.shift;
        if shift >= LEAF_LEVEL {
            return self.set_pixels(x >> shift, y >> shift, &[1]);
        }
        let mut rows = *leaf.rows();
        for _ in 0..shift {
            rows = downsample(rows);
        }
        self.set_pixels(x >> shift, y >> shift, &rows[..16 >> shift]);
    }

    pub(in crate::life) fn draw_cell(&mut self, (x, y): Cell) {
        self.set_pixels(x >> self.viewport.shift, y >> self.viewport.shift, &[1]);
    }

    /// Adds the cells of a leaf whose age has bit number `bit`, if a pixel is one cell.
    pub(in crate::life) fn draw_ages(&mut self, corner: Cell, bit: usize, leaf: &Leaf) {
        let is_visible =
            self.viewport.shift == 0 && self.viewport.area().intersect(Rect::at(corner, 16, 16)).is_some();
        if !is_visible || leaf.is_empty() {
            return;
        }
        while self.age_planes.len() <= bit {
            self.age_planes.push(vec![0; self.bits.len()].into());
        }
        write_rows(&mut self.age_planes[bit], self.viewport, corner, leaf.rows());
    }

    /// The state of the pixel at this distance from the origin. A lit pixel of several cells is in state 1.
    pub fn get_state(&self, x: i64, y: i64) -> u8 {
        let Some(byte) = get_byte_index(self.viewport, x, y) else { return 0 };
        let get_bit = |bits: &[u8]| bits[byte] >> (x & 7) & 1;
        let age = self.age_planes.iter().rfold(0, |age: u8, plane| age << 1 | get_bit(plane));
        age.saturating_add(get_bit(&self.bits))
    }

    /// Whether the pixel at this distance from the origin is lit.
    pub fn is_lit(&self, x: i64, y: i64) -> bool {
        get_byte_index(self.viewport, x, y).is_some_and(|byte| self.bits[byte] >> (x & 7) & 1 == 1)
    }

    fn set_pixels(&mut self, x: i64, y: i64, rows: &[u16]) {
        write_rows(&mut self.bits, self.viewport, (x, y), rows);
    }
}

fn get_byte_index(Viewport { left, top, width, height, .. }: Viewport, x: i64, y: i64) -> Option<usize> {
    let column = u32::try_from(x - left).ok()?;
    let row = u32::try_from(y - top).ok()?;
    (column < width && row < height).then(|| (row * (width / 8) + column / 8) as usize)
}

/// Sets rows of pixels in `bits`, from `(x, y)` to the right and down; they must not cross a multiple of 16.
fn write_rows(bits: &mut [u8], viewport: Viewport, (x, y): Cell, rows: &[u16]) {
    let clipped_row_count = (viewport.top - y).max(0);
    let Some(first_byte) = get_byte_index(viewport, x & !15, y + clipped_row_count) else { return };
    let lines = bits[first_byte..].chunks_mut(viewport.width as usize / 8);
    for (line, pixels) in lines.zip(rows.iter().skip(clipped_row_count as usize)) {
        let [low, high] = (pixels << (x & 15)).to_le_bytes();
        line[0] |= low;
        line[1] |= high;
    }
}

impl Store {
    /// Draws at least what `viewport` shows of a pattern.
    pub fn render(&self, tree: &Tree, viewport: Viewport) -> Bitmap {
        let mut bitmap = Bitmap::blank(viewport);
        let shift = viewport.shift;
        let level = shift.clamp(LEAF_LEVEL, tree.level() - 1);
        self.for_each_node(tree, level, Some(bitmap.viewport.area()), &mut |(x, y), id| match level {
            LEAF_LEVEL => {
                bitmap.draw_leaf((x, y), self.get_leaf(id));
                if has_ages(id) {
                    for (bit, leaf) in self.get_planes(id).0[1..].iter().enumerate() {
                        bitmap.draw_ages((x, y), bit, leaf);
                    }
                }
            }
            _ => bitmap.set_pixels(x >> shift, y >> shift, &[1]),
        });
        bitmap
    }
}

/// Merges each square of 2×2 bits into one.
#[inline(always)]
fn downsample(rows: [u16; 16]) -> [u16; 16] {
    let mut merged = u16x8::ZERO;
    for (row, [upper, lower]) in merged.as_mut_array().iter_mut().zip(rows.as_chunks().0) {
        *row = upper | lower;
    }
    for (shift, mask) in [(1, 0x5555), (1, 0x3333), (2, 0x0F0F), (4, 0x00FF)] {
        merged = (merged | merged >> shift) & u16x8::splat(mask);
    }
    bytemuck::cast([merged, u16x8::ZERO])
}
