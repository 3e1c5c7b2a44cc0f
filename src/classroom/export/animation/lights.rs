//! Draws a Lights Out board as a frame, with rings on the cells to press.

use super::encoder::GifEncoder;
use super::raster::{MAX_IMAGE_SIDE, Pixel, Raster, Sprite};
use crate::classroom::export::palette::Colour;
use crate::lights::graphs::{Coordinates, Diagram, EdgeShape};
use crate::lights::word;
use serde::{Deserialize, Serialize};

/// The width of a cell in the units of a [`BoardLayout`].
const CELL_WIDTH: f64 = 100.0;
const MARGIN: i32 = 15;
/// The maximum number of pixels for each unit of a [`BoardLayout`].
const MAX_SCALE: f64 = 1.2;

// Indices into the palette.
const PAPER: u8 = 0;
const EDGE: u8 = 1;
const LIGHT_INK: u8 = 2;
const MARK: u8 = 3;
const FIRST_STATE: u8 = 4;
/// The colours of the indices before [`FIRST_STATE`], from the dark theme.
const FIXED_COLOURS: [Colour; 4] =
    [[0x0f, 0x14, 0x22], [0x66, 0x73, 0x9a], [0xc6, 0xcd, 0xe2], [0x5f, 0xd4, 0xff]];
const UNLIT_COLOUR: Colour = [0x2a, 0x33, 0x50];
const LIT_COLOUR: Colour = [0xff, 0xb9, 0x2e];
/// The colours from state 1, when there are more than two states.
const STATE_COLOURS: [Colour; 6] = [
    [0xff, 0x74, 0x66],
    [0x4f, 0xdc, 0x8c],
    [0x6e, 0xa8, 0xff],
    [0xff, 0xc9, 0x4d],
    [0xcf, 0x94, 0xff],
    [0xd9, 0xde, 0xe8],
];

/// The outline of a lamp.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LampShape {
    /// On a grid.
    Square,
    /// On a hexagonal grid.
    Hexagon,
    /// On a graph, whose lamps show their names.
    Disc,
}

/// Where the page draws a board, in hundredths of a cell's width.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardLayout {
    /// The outline of every lamp.
    pub shape: LampShape,
    /// The centre of each cell. A grid has no edges.
    pub diagram: Diagram,
    /// The top left corner of the picture.
    pub origin: Coordinates,
    /// The width and the height of the picture.
    pub size: Coordinates,
}

/// A ring with a dark outline, which is visible on every lamp.
struct Mark {
    outline: Sprite,
    ring: Sprite,
}

pub(crate) struct LightsPainter {
    layout: BoardLayout,
    state_count: u8,
    /// Pixels for each unit of `layout`.
    scale: f64,
    lamp: Sprite,
    current_mark: Mark,
    later_mark: Mark,
    /// The digit of each state.
    digits: Vec<Sprite>,
    /// The name of each vertex of a graph.
    names: Vec<Sprite>,
    /// The paper and the edges.
    backdrop: Raster,
}

impl LightsPainter {
    pub fn new(layout: BoardLayout, state_count: u8) -> Self {
        let [width, height] = layout.size.map(|length| f64::from(length + 2 * MARGIN));
        let exact_scale = MAX_SCALE.min(f64::from(MAX_IMAGE_SIDE) / width.max(height));
        // A cell is a whole number of pixels, so that the gaps of a grid are equal.
        let cell_pixels = (exact_scale * CELL_WIDTH).floor();
        let scale = if cell_pixels < 1.0 { exact_scale } else { cell_pixels / CELL_WIDTH };
        let create_mark = |inner_radius: f64, outer_radius: f64| Mark {
            outline: Sprite::create_ring((inner_radius - 4.0) * scale, (outer_radius + 4.0) * scale),
            ring: Sprite::create_ring(inner_radius * scale, outer_radius * scale),
        };
        let create_text =
            |text: &str| Sprite::create_text(text, (4.0 * scale / text.len() as f64).round().max(1.0));
        let vertex_count = if layout.shape == LampShape::Disc { layout.diagram.centres.len() } else { 0 };
        let mut painter = Self {
            state_count,
            scale,
            lamp: match layout.shape {
                LampShape::Square => Sprite::create_square((90.0 * scale) as i64),
                LampShape::Hexagon => Sprite::create_hexagon(92.0 * scale),
                LampShape::Disc => Sprite::create_ring(0.0, (45.0 * scale).max(1.0)),
            },
            current_mark: create_mark(25.0, 39.0),
            later_mark: create_mark(30.0, 34.0),
            digits: (0..state_count).map(|state| create_text(&state.to_string())).collect(),
            names: (0..vertex_count)
                .map(|vertex| create_text(&word::format_vertex(vertex_count, vertex)))
                .collect(),
            backdrop: Raster::new((width * scale).ceil() as u16, (height * scale).ceil() as u16),
            layout,
        };
        painter.backdrop = painter.draw_edges();
        painter
    }

    pub fn create_encoder(&self) -> GifEncoder {
        let lit_colours = if self.state_count == 2 { &[LIT_COLOUR][..] } else { &STATE_COLOURS };
        let colours = [&FIXED_COLOURS[..], &[UNLIT_COLOUR], lit_colours].concat();
        GifEncoder::new(self.backdrop.width, self.backdrop.height, &colours)
    }

    /// `board`, with a thick ring on `current_presses` and a thin one on `later_presses`.
    pub fn draw_frame(&self, board: &[u8], current_presses: &[usize], later_presses: &[usize]) -> Raster {
        let mut frame = self.backdrop.clone();
        for (cell, &state) in board.iter().enumerate() {
            let centre = self.get_cell_centre(cell);
            frame.draw_sprite(&self.lamp, centre, FIRST_STATE + state);
            let shows_digit = self.state_count > 2 && state > 0;
            let label = if shows_digit { self.digits.get(usize::from(state)) } else { self.names.get(cell) };
            if let Some(label) = label {
                frame.draw_sprite(label, centre, if state == 0 { LIGHT_INK } else { PAPER });
            }
        }
        for (mark, presses) in [(&self.later_mark, later_presses), (&self.current_mark, current_presses)] {
            for &cell in presses {
                frame.draw_sprite(&mark.outline, self.get_cell_centre(cell), PAPER);
                frame.draw_sprite(&mark.ring, self.get_cell_centre(cell), MARK);
            }
        }
        frame
    }

    fn draw_edges(&self) -> Raster {
        let mut raster = self.backdrop.clone();
        let diagram = &self.layout.diagram;
        let pen_radius = (3.0 * self.scale).max(0.8);
        let pen = Sprite::create_ring(0.0, pen_radius);
        // A quadratic Bézier curve, which is a segment if `control` is one of its ends.
        let mut draw_curve = |points: [Coordinates; 3]| {
            let [start, control, end] = points.map(|point| self.to_pixel(point).map(|length| length as f64));
            let measure = |from: [f64; 2], to: [f64; 2]| (to[0] - from[0]).hypot(to[1] - from[1]);
            let step_count = 1 + (2.0 * measure(start, control).max(measure(control, end))) as u32;
            for step in 0..=step_count {
                let t = f64::from(step) / f64::from(step_count);
                let interpolate = |axis: usize| {
                    (1.0 - t).powi(2) * start[axis] + 2.0 * t * (1.0 - t) * control[axis] + t * t * end[axis]
                };
                raster.draw_sprite(&pen, [0, 1].map(|axis| interpolate(axis).round() as i64), EDGE);
            }
        };
        for &((first, second), shape) in &diagram.edges {
            let start = diagram.centres[first];
            let end = diagram.centres[second];
            match shape {
                EdgeShape::Straight => draw_curve([start, start, end]),
                EdgeShape::Curve(control) => draw_curve([start, control, end]),
                EdgeShape::Stubs([at_start, at_end]) => {
                    draw_curve([start, start, at_start.tip]);
                    draw_curve([end, end, at_end.tip]);
                }
            }
        }
        for (vertex, stub) in diagram.list_stubs() {
            raster.draw_sprite(&self.names[vertex], self.to_pixel(stub.label_centre), LIGHT_INK);
        }
        raster
    }

    fn get_cell_centre(&self, cell: usize) -> Pixel {
        self.to_pixel(self.layout.diagram.centres[cell])
    }

    fn to_pixel(&self, point: Coordinates) -> Pixel {
        let corner = (self.scale * f64::from(MARGIN + 50)).round() - self.scale * 50.0;
        [0, 1].map(|axis| {
            (corner + self.scale * f64::from(point[axis] - self.layout.origin[axis])).round() as i64
        })
    }
}
