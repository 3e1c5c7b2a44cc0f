//! Writes a pattern as a PNG picture: dark cells on white, with grid lines when the cells are large.

use super::document::Document;
use crate::life::Rect;
use crate::life::tree::{Store, Viewport};

/// The side in pixels that a small pattern is scaled up towards.
const TARGET_SIDE: i64 = 1200;
/// The side in pixels that a large pattern is scaled down to.
const MAX_SIDE: i64 = 4096;
const MAX_CELL_SIDE: i64 = 48;
const MIN_CELL_SIDE_FOR_GRID: i64 = 6;
/// The RGB colours of a dead cell, a live cell and a grid line.
const PALETTE: [u8; 9] = [255, 255, 255, 28, 32, 48, 200, 204, 214];
const GRID_COLOUR_INDEX: u8 = 2;
/// The colours of the dying states follow, from the youngest to the oldest.
const DYING_PALETTE: [u8; 18] =
    [40, 90, 190, 70, 120, 210, 100, 150, 225, 135, 175, 235, 165, 198, 242, 195, 218, 248];
const FIRST_DYING_COLOUR_INDEX: usize = 3;

pub fn write(store: &Store, document: &Document) -> Vec<u8> {
    let area = document.world.border().area().unwrap_or_else(|| {
        let bounds = store.bounds(&document.tree).unwrap_or(Rect::at((0, 0), 1, 1));
        Rect::at((bounds.left - 1, bounds.top - 1), bounds.width() + 2, bounds.height() + 2)
    });
    let side = area.width().max(area.height());
    let shift = (0..).find(|&shift| side >> shift <= MAX_SIDE).unwrap_or(0);
    let viewport = Viewport::covering(area, shift);
    let bitmap = store.render(&document.tree, viewport);

    let cell_side = (TARGET_SIDE / side).clamp(1, MAX_CELL_SIDE);
    let has_grid = cell_side >= MIN_CELL_SIDE_FOR_GRID;
    let width = i64::from(viewport.width) * cell_side + i64::from(has_grid);
    let height = i64::from(viewport.height) * cell_side + i64::from(has_grid);
    let dying_state_count = usize::from(document.world.rule().state_count() - 2).max(1);
    let get_colour_index = |x: i64, y: i64| {
        if has_grid && (x % cell_side == 0 || y % cell_side == 0) {
            return GRID_COLOUR_INDEX;
        }
        match bitmap.get_state(viewport.left + x / cell_side, viewport.top + y / cell_side) {
            state @ (0 | 1) => state ^ u8::from(document.world.is_background_alive(0)),
            state => {
                let shade = usize::from(state - 2) * (DYING_PALETTE.len() / 3) / dying_state_count;
                (FIRST_DYING_COLOUR_INDEX + shade) as u8
            }
        }
    };
    let pixels: Vec<u8> = (0..height).flat_map(|y| (0..width).map(move |x| get_colour_index(x, y))).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette([&PALETTE[..], &DYING_PALETTE].concat());
    let result = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    result.expect("`pixels` has width × height entries");
    file
}
