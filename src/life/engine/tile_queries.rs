//! Population, bounds and rendering straight from the tiles: converting them to a tree costs as much
//! as dozens of generations.

use super::ageing::merge_occupied;
use super::block::Block;
use super::tiles::{TileCells, Tiles};
use crate::life::tree::{Bitmap, Leaf, Viewport};
use crate::life::{Cell, Rect};

impl Tiles {
    pub fn count_population(&self) -> u128 {
        let mut population = 0;
        for TileCells { alive, ages, .. } in self.iter_cells() {
            let words: [u64; 16] = bytemuck::cast(merge_occupied(*alive, ages).0);
            population += words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        }
        population.into()
    }

    pub fn compute_bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        for TileCells { square, alive, ages } in self.iter_cells() {
            if bounds.is_some_and(|bounds| bounds.encloses(square)) {
                continue;
            }
            for (corner, leaf) in iter_occupied_leaves(square, merge_occupied(*alive, ages)) {
                let leaf_bounds = leaf.compute_bounds(corner);
                bounds = Some(leaf_bounds.union(bounds.unwrap_or(leaf_bounds)));
            }
        }
        bounds
    }

    pub fn render(&self, viewport: Viewport) -> Bitmap {
        let mut bitmap = Bitmap::blank(viewport);
        let area = bitmap.viewport.area();
        for TileCells { square, alive, ages } in
            self.iter_cells().filter(|cells| area.intersect(cells.square).is_some())
        {
            for (corner, leaf) in iter_occupied_leaves(square, merge_occupied(*alive, ages)) {
                bitmap.draw_leaf(corner, &leaf);
            }
            for (bit, &plane) in ages.iter().enumerate().filter(|_| viewport.shift == 0) {
                for (corner, leaf) in iter_occupied_leaves(square, plane) {
                    bitmap.draw_ages(corner, bit, &leaf);
                }
            }
        }
        bitmap
    }
}

/// The non-empty leaves of `block`, which covers `square`, each with its top-left cell.
fn iter_occupied_leaves(square: Rect, block: Block) -> impl Iterator<Item = (Cell, Leaf)> {
    let corners = (0..4).map(move |index| (square.left + 16 * (index % 2), square.top + 16 * (index / 2)));
    corners.zip(block.to_leaves()).filter(|(_, leaf)| !leaf.is_empty())
}
