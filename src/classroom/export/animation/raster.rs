//! An image whose pixels are indices into a palette, and the shapes that are drawn on it.

use std::ops::Range;

/// The maximum width and height of an animation, in pixels.
pub const MAX_IMAGE_SIDE: u16 = 800;

/// An x and a y, in pixels.
pub(crate) type Pixel = [i64; 2];

#[derive(Clone)]
pub(crate) struct Raster {
    pub width: u16,
    pub height: u16,
    /// Row by row.
    pub pixels: Vec<u8>,
}

/// A shape as horizontal runs of pixels, around the origin.
pub(super) struct Sprite {
    runs: Vec<Run>,
}

struct Run {
    y: i64,
    columns: Range<i64>,
}

impl Sprite {
    /// The pixels within `radius` of the origin, on each axis, whose centre `contains` accepts.
    pub fn from_predicate(radius: f64, contains: impl Fn(f64, f64) -> bool) -> Self {
        let limit = radius.ceil() as i64;
        let mut runs: Vec<Run> = Vec::new();
        for y in -limit..limit {
            for x in (-limit..limit).filter(|&x| contains(x as f64 + 0.5, y as f64 + 0.5)) {
                match runs.last_mut() {
                    Some(run) if run.y == y && run.columns.end == x => run.columns.end += 1,
                    _ => runs.push(Run { y, columns: x..x + 1 }),
                }
            }
        }
        Self { runs }
    }

    pub fn create_square(side: i64) -> Self {
        let range = -side / 2..side - side / 2;
        Self { runs: range.clone().map(|y| Run { y, columns: range.clone() }).collect() }
    }

    /// A regular hexagon with a vertex at the top.
    pub fn create_hexagon(width: f64) -> Self {
        let half_width = width / 2.0;
        let contains =
            |x: f64, y: f64| x.abs() <= half_width && x.abs() / 2.0 + y.abs() * 0.866 <= half_width;
        Self::from_predicate(width, contains)
    }

    /// A disc if `inner_radius` is 0.
    pub fn create_ring(inner_radius: f64, outer_radius: f64) -> Self {
        Self::from_predicate(outer_radius, |x, y| (inner_radius..=outer_radius).contains(&x.hypot(y)))
    }

    /// ASCII `text`, centred, with glyphs of `8 * scale` pixels a side.
    pub fn create_text(text: &str, scale: f64) -> Self {
        let half_width = 4.0 * scale * text.len() as f64;
        let contains = |x: f64, y: f64| {
            // A glyph leaves its last column and its last row blank, hence the half units.
            let column = usize::try_from(((x + half_width) / scale - 0.5).floor() as i64).ok()?;
            let row = usize::try_from((y / scale + 3.5).floor() as i64).ok()?;
            let glyph = font8x8::legacy::BASIC_LEGACY.get(usize::from(*text.as_bytes().get(column / 8)?))?;
            Some(glyph.get(row)? >> (column % 8) & 1 == 1)
        };
        Self::from_predicate(half_width, |x, y| contains(x, y) == Some(true))
    }
}

impl Raster {
    /// An image filled with colour 0.
    pub fn new(width: u16, height: u16) -> Self {
        Self { width, height, pixels: vec![0; usize::from(width) * usize::from(height)] }
    }

    /// Draws the part of `sprite` that is inside the image.
    pub(super) fn draw_sprite(&mut self, sprite: &Sprite, [x, y]: Pixel, colour_index: u8) {
        let width = i64::from(self.width);
        for run in &sprite.runs {
            let row = y + run.y;
            if (0..i64::from(self.height)).contains(&row) {
                let start = row * width + (x + run.columns.start).clamp(0, width);
                let end = row * width + (x + run.columns.end).clamp(0, width);
                self.pixels[start as usize..end as usize].fill(colour_index);
            }
        }
    }
}
