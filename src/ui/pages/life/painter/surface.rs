//! Draws shapes that are given in cells, among squares or hexagons.

use super::palette::Colour;
use crate::{
    life::{Cell, Rect},
    model::life::{Camera, EdgeMark, Glyph, Lattice, Point},
};
use rustc_hash::FxHashSet;
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule};

/// Areas are clipped this many cells, or pixels if those are larger, outside the screen, to hide their outline.
const CLIP_MARGIN: i64 = 20;
/// Half the length of an arrowhead, in CSS pixels.
const ARROWHEAD_SIZE: f64 = 7.0;
/// The room between a highlighted area and its frame, in CSS pixels.
const FRAME_PADDING: f64 = 4.0;
/// Half the width of a glyph, in cells.
const GLYPH_RADIUS: f64 = 0.22;

#[derive(Clone, Copy, PartialEq)]
pub enum LineStyle {
    Solid,
    Dashed,
}

pub struct Surface<'a> {
    pub context: &'a CanvasRenderingContext2d,
    pub camera: Camera,
}

impl Surface<'_> {
    pub fn set_colour(&self, colour: Colour) {
        let css = colour.to_css();
        self.context.set_fill_style_str(&css);
        self.context.set_stroke_style_str(&css);
    }

    pub fn fill_screen(&self) {
        let [width, height] = self.camera.size().map(f64::from);
        self.context.fill_rect(0.0, 0.0, width, height);
    }

    /// Fills the screen, except for `area`.
    pub fn fill_outside(&self, area: Rect) {
        let [width, height] = self.camera.size().map(f64::from);
        self.context.begin_path();
        self.context.rect(0.0, 0.0, width, height);
        self.trace_area(area, 0.0);
        self.context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
    }

    pub fn fill_area(&self, area: Rect, opacity: f64) {
        self.context.begin_path();
        self.trace_area(area, 0.0);
        self.fill_path(opacity);
    }

    pub fn fill_cells(&self, cells: &[Cell], opacity: f64) {
        self.context.begin_path();
        for &cell in cells {
            self.trace_cell(cell);
        }
        self.fill_path(opacity);
    }

    pub fn stroke_area(&self, area: Rect, style: LineStyle) {
        self.context.begin_path();
        self.trace_area(area, self.get_line_unit());
        self.stroke_path(2.0, style);
    }

    /// Frames each of `areas` with some room around it. Of those that overlap on the screen, one is enough.
    pub fn frame_areas(&self, areas: &[Rect]) {
        let padding = FRAME_PADDING * self.get_line_unit();
        let visible_area = self.camera.visible_area();
        let to_coarse_point = |cell| self.camera.to_point(cell).map(|pixels| (pixels / padding / 2.0) as i32);
        let mut painted_frames = FxHashSet::default();
        self.set_line(2.0, LineStyle::Solid);
        for &area in areas.iter().filter(|area| area.intersect(visible_area).is_some()) {
            if painted_frames.insert([(area.left, area.top), (area.right, area.bottom)].map(to_coarse_point))
            {
                self.context.begin_path();
                self.trace_area(area, padding);
                self.context.stroke();
            }
        }
    }

    pub fn stroke_cell(&self, cell: Cell) {
        self.context.begin_path();
        self.trace_cell(cell);
        self.stroke_path(3.0, LineStyle::Solid);
    }

    pub fn paint_square_grid(&self) {
        let camera = self.camera;
        let [first_x, first_y] = camera.to_point(camera.to_cell([0.0; 2]));
        let [width, height] = camera.size();
        let list_lines =
            |first: f64, end: u32| (first as i32..end as i32).step_by(camera.cell_side() as usize);
        let thickness = camera.pixel_ratio().floor().max(1.0);
        for x in list_lines(first_x, width) {
            self.context.fill_rect(x.into(), 0.0, thickness, height.into());
        }
        for y in list_lines(first_y, height) {
            self.context.fill_rect(0.0, y.into(), width.into(), thickness);
        }
    }

    /// Draws the left side and the two upper sides of each hexagon, which makes every side once.
    pub fn paint_hexagonal_grid(&self) {
        let camera = self.camera;
        let side = f64::from(camera.cell_side());
        let vertices: Vec<Point> = Lattice::Hexagonal.get_vertices()[..4]
            .iter()
            .map(|&vertex| camera.to_screen_vector(vertex))
            .collect();
        let area = camera.visible_area();
        for row in area.top..area.bottom {
            let [row_x, y] = camera.get_cell_centre((area.left, row));
            let mut x = row_x.rem_euclid(side) - side;
            self.context.begin_path();
            while x < f64::from(camera.size()[0]) + side {
                self.trace_line([x, y], &vertices);
                x += side;
            }
            self.stroke_path(1.0, LineStyle::Solid);
        }
    }

    pub fn paint_glyphs(&self, cells: &[Cell], glyph: Glyph) {
        let radius = GLYPH_RADIUS * f64::from(self.camera.cell_side());
        self.context.begin_path();
        for [x, y] in cells.iter().map(|&cell| self.camera.get_cell_centre(cell)) {
            match glyph {
                Glyph::Cross => {
                    self.trace_line([x, y], &[[-radius, -radius], [radius, radius]]);
                    self.trace_line([x, y], &[[-radius, radius], [radius, -radius]]);
                }
                Glyph::Dot => {
                    self.context.move_to(x + radius, y);
                    self.context.arc(x, y, radius, 0.0, std::f64::consts::TAU).ok();
                }
            }
        }
        match glyph {
            Glyph::Cross => self.stroke_path(radius / 2.0 / self.get_line_unit(), LineStyle::Solid),
            Glyph::Dot => self.fill_path(1.0),
        }
    }

    /// Draws the heads of an arrow on an edge. `width` is that of their lines, in CSS pixels.
    pub fn paint_edge_mark(&self, mark: EdgeMark, width: f64) {
        let camera = self.camera;
        let distance_to_edge = 0.5 + camera.lattice().get_overhang();
        let to_vector =
            |(x, y): Cell, length: f64| camera.to_screen_vector([x as f64 * length, y as f64 * length]);
        let [cell_x, cell_y] = camera.get_cell_centre(mark.cell);
        let [edge_dx, edge_dy] = to_vector(mark.outward, distance_to_edge);
        let size_in_cells = ARROWHEAD_SIZE * camera.pixel_ratio() / f64::from(camera.cell_side());
        let [dx, dy] = to_vector(mark.direction, size_in_cells);
        self.context.begin_path();
        for head_index in 0..mark.head_count {
            let position = 1.6 * (f64::from(head_index) - f64::from(mark.head_count - 1) / 2.0);
            let centre = [cell_x + edge_dx + position * dx, cell_y + edge_dy + position * dy];
            self.trace_line(centre, &[[-dx - dy, -dy + dx], [dx / 2.0, dy / 2.0], [-dx + dy, -dy - dx]]);
        }
        self.stroke_path(width, LineStyle::Solid);
    }

    /// The device pixels of a line of one CSS pixel.
    fn get_line_unit(&self) -> f64 {
        self.camera.pixel_ratio().round().max(1.0)
    }

    fn fill_path(&self, opacity: f64) {
        self.context.set_global_alpha(opacity);
        self.context.fill();
        self.context.set_global_alpha(1.0);
    }

    fn stroke_path(&self, width: f64, style: LineStyle) {
        self.set_line(width, style);
        self.context.stroke();
    }

    /// `width` is in CSS pixels.
    fn set_line(&self, width: f64, style: LineStyle) {
        let unit = self.get_line_unit();
        let dashes = match style {
            LineStyle::Solid => js_sys::Array::new(),
            LineStyle::Dashed => js_sys::Array::of2(&(6.0 * unit).into(), &(4.0 * unit).into()),
        };
        self.context.set_line_dash(&dashes).ok();
        self.context.set_line_width(width * unit);
    }

    /// Adds a line through `offsets`, which are relative to the origin `[x, y]`.
    fn trace_line(&self, [x, y]: Point, offsets: &[Point]) {
        let [[first_dx, first_dy], others @ ..] = offsets else { return };
        self.context.move_to(x + first_dx, y + first_dy);
        for [dx, dy] in others {
            self.context.line_to(x + dx, y + dy);
        }
    }

    fn trace_cell(&self, cell: Cell) {
        let [x, y] = self.camera.get_cell_centre(cell);
        let vertices = self.camera.lattice().get_vertices();
        // Drawing the first side again joins the last corner.
        let outline =
            vertices.iter().chain(&vertices[..2]).map(|&vertex| self.camera.to_screen_vector(vertex));
        self.trace_line([x, y], &outline.collect::<Vec<Point>>());
    }

    /// Adds the rectangle or the parallelogram of `area`, at least a pixel each way, and `padding` pixels wider.
    fn trace_area(&self, area: Rect, padding: f64) {
        let camera = self.camera;
        let visible = camera.visible_area();
        let margin = CLIP_MARGIN << camera.shift();
        let clip_area = Rect {
            left: visible.left - margin,
            top: visible.top - margin,
            right: visible.right + margin,
            bottom: visible.bottom + margin,
        };
        let Some(area) = area.intersect(clip_area) else { return };
        let count_pixels =
            |from: i64, to: i64| ((to >> camera.shift()) - (from >> camera.shift())).max(1) as f64;
        let overhang = camera.lattice().get_overhang() + padding / f64::from(camera.cell_side());
        let right = count_pixels(area.left, area.right) + overhang;
        let bottom = count_pixels(area.top, area.bottom) + overhang;
        let corners = [[-overhang, -overhang], [right, -overhang], [right, bottom], [-overhang, bottom]];
        let origin = camera.to_point((area.left, area.top));
        self.trace_line(origin, &corners.map(|corner| camera.to_screen_vector(corner)));
        self.context.close_path();
    }
}
