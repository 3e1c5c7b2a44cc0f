//! Paints the layers of the board in order: cells, grid, border, then the marks of the panels and of the editor.

use super::{
    palette::Palette,
    raster::{Raster, resize_canvas},
    scene::Scene,
    surface::{LineStyle, Surface},
};
use crate::{
    life::{Cell, Rect},
    model::life::{Glyph, Lattice, list_edge_marks},
};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const SELECTION_OPACITY: f64 = 0.2;
const PREVIEW_OPACITY: f64 = 0.75;
/// That of the cells of a held pattern whose state is above 1.
const DYING_PREVIEW_OPACITY: f64 = 0.35;
/// The side in CSS pixels from which hexagons have lines between them. It bounds the number of lines to draw.
const MIN_HEXAGONAL_GRID_SIDE: f64 = 12.0;

#[derive(Default)]
pub struct Painter {
    palette: Palette,
    /// Whether `palette` is that of the dark theme, once it has been read.
    is_palette_dark: Option<bool>,
    raster: Raster,
}

impl Painter {
    pub fn paint(&mut self, canvas: &HtmlCanvasElement, scene: &Scene, is_dark: bool) {
        let context = &get_opaque_context(canvas);
        if self.is_palette_dark != Some(is_dark) {
            self.is_palette_dark = Some(is_dark);
            self.palette = Palette::read(canvas, context);
        }
        let camera = scene.camera;
        resize_canvas(canvas, camera.size());
        let surface = &Surface { context, camera };
        match camera.lattice() {
            _ if !camera.has_grid_lines() => self.raster.paint(context, scene, &self.palette),
            Lattice::Square => {
                self.raster.paint(context, scene, &self.palette);
                surface.set_colour(self.palette.grid);
                surface.paint_square_grid();
            }
            Lattice::Hexagonal => self.paint_hexagons(surface, scene),
        }
        if camera.has_grid_lines() {
            self.paint_glyphs(surface, scene);
        }
        if let Some(extent) = scene.world.border().extent() {
            self.paint_border(surface, scene, extent);
        }
        if let Some(areas) = &scene.highlighted_areas {
            surface.set_colour(self.palette.annotation);
            surface.frame_areas(areas);
        }
        self.paint_editor(surface, scene);
    }

    fn paint_hexagons(&self, surface: &Surface, scene: &Scene) {
        surface.set_colour(self.palette.dead);
        surface.fill_screen();
        let swatches = scene.list_swatches();
        for (&swatch, cells) in swatches.iter().zip(scene.group_cells_by_shade(swatches.len())) {
            surface.set_colour(self.palette.get_swatch_colour(swatch));
            // A path for each row keeps the paths short.
            for row in cells.chunk_by(|a, b| a.1 == b.1) {
                surface.fill_cells(row, 1.0);
            }
        }
        if f64::from(scene.camera.cell_side()) >= MIN_HEXAGONAL_GRID_SIDE * scene.camera.pixel_ratio() {
            surface.set_colour(self.palette.grid);
            surface.paint_hexagonal_grid();
        }
    }

    fn paint_glyphs(&self, surface: &Surface, scene: &Scene) {
        let swatches = scene.list_swatches();
        if swatches.iter().all(|swatch| swatch.glyph.is_none()) {
            return;
        }
        for (swatch, cells) in swatches.iter().zip(scene.group_cells_by_shade(swatches.len())) {
            let Some(glyph) = swatch.glyph else { continue };
            surface.set_colour(match glyph {
                Glyph::Cross => self.palette.dead,
                Glyph::Dot => self.palette.mark,
            });
            for row in cells.chunk_by(|a, b| a.1 == b.1) {
                surface.paint_glyphs(row, glyph);
            }
        }
    }

    fn paint_border(&self, surface: &Surface, scene: &Scene, extent: Rect) {
        surface.set_colour(self.palette.outside);
        surface.fill_outside(extent);
        let marks = list_edge_marks(scene.world.border(), scene.camera.get_centre_cell());
        surface.set_colour(self.palette.edge);
        surface.stroke_area(extent, if marks.is_empty() { LineStyle::Solid } else { LineStyle::Dashed });
        for mark in marks {
            // The wider line below keeps the arrow distinct from the cells.
            surface.set_colour(self.palette.outside);
            surface.paint_edge_mark(mark, 7.0);
            surface.set_colour(self.palette.annotation);
            surface.paint_edge_mark(mark, 3.0);
        }
    }

    /// Paints the selection, and the held pattern or else the cursor.
    fn paint_editor(&self, surface: &Surface, Scene { editor, .. }: &Scene) {
        surface.set_colour(self.palette.mark);
        if let Some(area) = editor.selection() {
            surface.fill_area(area, SELECTION_OPACITY);
            surface.stroke_area(area, LineStyle::Dashed);
        }
        if let Some(held) = editor.held() {
            let (left, top) = held.preview.get_corner(held.centre);
            for (is_alive, opacity) in [(true, PREVIEW_OPACITY), (false, DYING_PREVIEW_OPACITY)] {
                let states = held.preview.cells.iter().filter(|(_, state)| (*state == 1) == is_alive);
                let cells: Vec<Cell> = states.map(|((x, y), _)| (left + x, top + y)).collect();
                surface.fill_cells(&cells, opacity);
            }
            surface.stroke_area(held.preview.bounds.translate(left, top), LineStyle::Dashed);
        } else if let Some(cell) = editor.cursor() {
            surface.stroke_cell(cell);
        }
    }
}

/// The browser need not blend an opaque canvas with the page, which matters without a GPU.
fn get_opaque_context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    let options = js_sys::JSON::parse(r#"{"alpha":false}"#).unwrap_throw();
    canvas.get_context_with_context_options("2d", &options).ok().flatten().unwrap_throw().unchecked_into()
}
