//! Paints the worker's bitmap as an image, scaled up to the size of the cells.

use super::{palette::Palette, scene::Scene};
use crate::{
    model::life::{Lattice, compute_halo},
    ui::browser::canvas::create_canvas,
};
use wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};
use wide::u32x4;

const HALO_OPACITY: f64 = 0.5;

pub struct Raster {
    /// Holds the bitmap at one pixel a cell.
    offscreen_canvas: HtmlCanvasElement,
    offscreen_context: CanvasRenderingContext2d,
    /// RGBA pixels, eight for each byte of the bitmap.
    pixels: Vec<[u32x4; 2]>,
}

impl Default for Raster {
    fn default() -> Self {
        let (offscreen_canvas, offscreen_context) = create_canvas(1, 1);
        Self { offscreen_canvas, offscreen_context, pixels: Vec::new() }
    }
}

impl Raster {
    pub fn paint(&mut self, context: &CanvasRenderingContext2d, scene: &Scene, palette: &Palette) {
        let camera = scene.camera;
        let viewport = scene.bitmap.viewport;
        let [screen_width, screen_height] = camera.size().map(f64::from);
        let [left, top] = camera.to_point((viewport.area().left, viewport.area().top));
        // While the view moves, the bitmap may be that of an earlier camera.
        let scale =
            f64::from(camera.cell_side()) * (f64::from(viewport.shift) - f64::from(camera.shift())).exp2();
        let right = left + f64::from(viewport.width) * scale;
        let bottom = top + f64::from(viewport.height) * scale;
        let is_square = camera.lattice() == Lattice::Square;
        if !is_square || left > 0.0 || top > 0.0 || right < screen_width || bottom < screen_height {
            let background = if scene.is_background_alive { palette.alive } else { palette.dead };
            context.set_fill_style_str(&background.to_css());
            context.fill_rect(0.0, 0.0, screen_width, screen_height);
        }

        self.pixels.resize(scene.bitmap.bits.len(), Default::default());
        match &scene.shades {
            Some(shades) => self.expand_shades(&shades.values, scene, palette),
            None => self.expand_bits(scene, palette),
        }
        let bytes = Clamped(bytemuck::cast_slice(&self.pixels));
        let Ok(image) = ImageData::new_with_u8_clamped_array(bytes, viewport.width) else { return };
        if is_square && scale == 1.0 {
            context.put_image_data(&image, left, top).ok();
            return;
        }
        resize_canvas(&self.offscreen_canvas, [viewport.width, viewport.height]);
        self.offscreen_context.put_image_data(&image, 0.0, 0.0).ok();
        let [row_dx, row_dy] = camera.lattice().project([0.0, scale]);
        context.set_image_smoothing_enabled(false);
        context.set_transform(scale, 0.0, row_dx, row_dy, left, top).ok();
        context.draw_image_with_html_canvas_element(&self.offscreen_canvas, 0.0, 0.0).ok();
        context.reset_transform().ok();
    }

    /// Converts the bits and their halo to `pixels`, with a lookup table for each pair of nibbles.
    fn expand_bits(&mut self, scene: &Scene, palette: &Palette) {
        let (unlit, lit) = if scene.is_background_alive {
            (palette.alive, palette.dead)
        } else {
            (palette.dead, palette.alive)
        };
        let colours = [unlit, unlit.blend(lit, HALO_OPACITY), lit].map(|colour| colour.to_pixel());
        // The halo includes the lit pixels, so the two bits of a pixel add up to the index of its colour.
        let nibble_pixels: [u32x4; 256] = std::array::from_fn(|nibbles| {
            u32x4::from_array(
                [0, 1, 2, 3].map(|bit| colours[(nibbles >> bit & 1) + (nibbles >> (bit + 4) & 1)]),
            )
        });
        let halo = compute_halo(&scene.bitmap, scene.camera.get_halo_radius());
        let bits = &scene.bitmap.bits;
        for (index, byte_pixels) in self.pixels.iter_mut().enumerate() {
            byte_pixels[0] = nibble_pixels[usize::from(bits[index] & 0x0F | halo[index] << 4)];
            byte_pixels[1] = nibble_pixels[usize::from(bits[index] >> 4 | halo[index] & 0xF0)];
        }
    }

    fn expand_shades(&mut self, shades: &[u8], scene: &Scene, palette: &Palette) {
        let mut colours = [palette.dead.to_pixel(); 256];
        for (colour, swatch) in colours[1..].iter_mut().zip(scene.list_swatches()) {
            *colour = palette.get_swatch_colour(swatch).to_pixel();
        }
        let pixels: &mut [u32] = bytemuck::cast_slice_mut(&mut self.pixels);
        for (pixel, &shade) in pixels.iter_mut().zip(shades) {
            *pixel = colours[usize::from(shade)];
        }
    }
}

pub fn resize_canvas(canvas: &HtmlCanvasElement, [width, height]: [u32; 2]) {
    if [canvas.width(), canvas.height()] != [width, height] {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}
