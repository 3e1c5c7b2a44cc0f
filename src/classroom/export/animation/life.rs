//! Draws the generations of a Life pattern as frames.
//!
//! A *block* is the square of 2^`shift` cells a side that is drawn as one: a cell, unless the pattern is too large.

use super::encoder::GifEncoder;
use super::raster::{MAX_IMAGE_SIDE, Pixel, Raster, Sprite};
use crate::classroom::export::{lattice::Lattice, palette::Palette};
use crate::life::tree::{Bitmap, Viewport};
use crate::life::{Rect, World};

const MAX_BLOCK_PIXELS: i64 = 48;
/// Smaller blocks are squares with no gap between them.
const MIN_OUTLINED_BLOCK_PIXELS: i64 = 6;
/// The dying states of a rule share this many colours at most.
const MAX_DYING_COLOURS: u16 = 64;

/// How the picture moves over the board: by `offset` cells every `period` generations, at constant speed.
#[derive(Clone, Copy)]
pub(crate) struct Camera {
    pub offset: (i64, i64),
    pub period: u32,
}

impl Camera {
    pub const FIXED: Self = Self { offset: (0, 0), period: 1 };

    /// The part of `length` that is travelled by `generation`, rounded down.
    pub fn interpolate(self, length: i64, generation: u32) -> i64 {
        (length * i64::from(generation)).div_euclid(self.period.into())
    }
}

pub(crate) struct LifePainter {
    world: World,
    camera: Camera,
    /// The blocks that the first frame must show.
    window: Viewport,
    /// The width of a block, in pixels.
    block_width: i64,
    /// From a block to the one below it.
    row_vector: Pixel,
    /// The centre of the top left block of `window` in the first frame.
    origin: Pixel,
    sprite: Sprite,
    blank_frame: Raster,
}

impl LifePainter {
    /// Fits `area`, which moves with `camera`, in [`MAX_IMAGE_SIDE`] pixels.
    pub fn new(world: World, area: Rect, camera: Camera) -> Self {
        let lattice = Lattice::from_world(world);
        let max_side = f64::from(MAX_IMAGE_SIDE);
        let measure_blocks = |shift: u8| {
            let column_count = ((area.right - 1) >> shift) - (area.left >> shift) + 1;
            let row_count = ((area.bottom - 1) >> shift) - (area.top >> shift) + 1;
            // Rounding may make rows of hexagons as far apart as rows of squares.
            let [width, height] = lattice.measure_area(Rect::at((0, 0), column_count, row_count));
            width.max(height).max(row_count as f64 + 0.5)
        };
        // The row vector of hexagons is a whole number of pixels only if their width is even.
        let width_step = if lattice == Lattice::Hexagonal { 2 } else { 1 };
        let mut shift = 0;
        while measure_blocks(shift) * width_step as f64 > max_side {
            shift += 1;
        }
        let block_width =
            MAX_BLOCK_PIXELS.min((max_side / measure_blocks(shift)) as i64 / width_step * width_step);
        let row_vector = lattice.get_row_vector().map(|length| (length * block_width as f64).round() as i64);

        let window = Viewport::covering(area, shift);
        let last_row = i64::from(window.height) - 1;
        let indent = -row_vector[0] * last_row;
        let block_height = if lattice == Lattice::Hexagonal { block_width * 7 / 6 } else { block_width };
        let width = block_width * i64::from(window.width) + indent;
        let height = row_vector[1] * last_row + block_height;
        Self {
            world,
            camera,
            window,
            block_width,
            row_vector,
            origin: [indent + block_width / 2, block_height / 2],
            sprite: create_sprite(lattice, block_width),
            blank_frame: Raster::new(width as u16, height as u16),
        }
    }

    pub fn create_encoder(&self, palette: Palette) -> GifEncoder {
        let colour_count = self.count_state_colours();
        let mut colours = vec![palette.paper];
        colours.extend((0..colour_count).map(|state| palette.get_colour(state as u8, colour_count)));
        GifEncoder::new(self.blank_frame.width, self.blank_frame.height, &colours)
    }

    /// The blocks that the frame of `generation` may show.
    pub fn get_viewport(&self, generation: u32) -> Viewport {
        let Viewport { left, top, width, height, shift } = self.window;
        let (dx, dy) = self.camera.offset;
        // Slanted rows leave a triangle on each side of the window.
        let side_margin = if self.row_vector[0] == 0 { 2 } else { 3 + height / 2 };
        Viewport {
            left: left + (self.camera.interpolate(dx, generation) >> shift) - i64::from(side_margin),
            top: top + (self.camera.interpolate(dy, generation) >> shift) - 2,
            width: width + 2 * side_margin,
            height: height + 4,
            shift,
        }
    }

    /// `bitmap` covers [`LifePainter::get_viewport`] of `generation`.
    pub fn draw_frame(&self, bitmap: &Bitmap, generation: u32) -> Raster {
        let viewport = self.get_viewport(generation);
        let shift = viewport.shift;
        let [camera_x, camera_y] = self
            .to_pixels(self.camera.offset)
            .map(|length| self.camera.interpolate(length, generation) >> shift);
        let visible_blocks =
            Rect::at((viewport.left, viewport.top), viewport.width.into(), viewport.height.into());
        let blocks = match self.world.border().extent() {
            Some(board) => visible_blocks.intersect(Rect {
                left: board.left >> shift,
                top: board.top >> shift,
                right: ((board.right - 1) >> shift) + 1,
                bottom: ((board.bottom - 1) >> shift) + 1,
            }),
            None => Some(visible_blocks),
        };
        let background_state = u8::from(self.world.is_background_alive(generation.into()));
        let mut frame = self.blank_frame.clone();
        for (x, y) in blocks.into_iter().flat_map(Rect::iter_cells) {
            let [offset_x, offset_y] = self.to_pixels((x - self.window.left, y - self.window.top));
            let centre = [self.origin[0] + offset_x - camera_x, self.origin[1] + offset_y - camera_y];
            frame.draw_sprite(
                &self.sprite,
                centre,
                self.get_colour_index(bitmap.get_state(x, y) ^ background_state),
            );
        }
        frame
    }

    fn to_pixels(&self, (columns, rows): (i64, i64)) -> Pixel {
        [columns * self.block_width + rows * self.row_vector[0], rows * self.row_vector[1]]
    }

    fn count_state_colours(&self) -> u16 {
        self.world.rule().state_count().min(2 + MAX_DYING_COLOURS)
    }

    /// Index 0 is the paper.
    fn get_colour_index(&self, state: u8) -> u8 {
        let Some(age) = state.checked_sub(2) else { return 1 + state };
        let dying_state_count = self.world.rule().state_count() - 2;
        3 + (u16::from(age) * (self.count_state_colours() - 2) / dying_state_count) as u8
    }
}

fn create_sprite(lattice: Lattice, block_width: i64) -> Sprite {
    let gap = 1 + block_width / 20;
    match lattice {
        _ if block_width < MIN_OUTLINED_BLOCK_PIXELS => Sprite::create_square(block_width),
        Lattice::Square => Sprite::create_square(block_width - gap),
        Lattice::Hexagonal => Sprite::create_hexagon((block_width - gap) as f64 - 0.5),
    }
}
