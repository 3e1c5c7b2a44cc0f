//! The colours of the board, as the style sheet sets them.

use crate::model::life::{Hue, Swatch};
use gloo::utils::window;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Red, green and blue.
#[derive(Clone, Copy, Default)]
pub struct Colour([u8; 3]);

impl Colour {
    pub fn to_css(self) -> String {
        let [red, green, blue] = self.0;
        format!("rgb({red},{green},{blue})")
    }

    /// An opaque pixel of an `ImageData`.
    pub fn to_pixel(self) -> u32 {
        let [red, green, blue] = self.0;
        u32::from_le_bytes([red, green, blue, u8::MAX])
    }

    /// This colour under a layer of `other`.
    pub fn blend(self, other: Self, opacity: f64) -> Self {
        let blend_channel = |channel: usize| {
            (f64::from(self.0[channel]) * (1.0 - opacity) + f64::from(other.0[channel]) * opacity).round()
                as u8
        };
        Self(std::array::from_fn(blend_channel))
    }
}

#[derive(Default)]
pub struct Palette {
    pub dead: Colour,
    pub alive: Colour,
    pub warm: Colour,
    pub grid: Colour,
    pub outside: Colour,
    pub edge: Colour,
    pub mark: Colour,
    /// The arrows on joined edges, and the highlighted areas.
    pub annotation: Colour,
}

impl Palette {
    pub fn read(canvas: &HtmlCanvasElement, context: &CanvasRenderingContext2d) -> Self {
        let Ok(Some(style)) = window().get_computed_style(canvas) else { return Self::default() };
        // A context normalises any opaque colour to `#rrggbb`.
        let read_colour = |property| {
            context.set_fill_style_str(&style.get_property_value(property).unwrap_or_default());
            let text = context.fill_style().as_string().unwrap_or_default();
            let rgb = u32::from_str_radix(text.trim_start_matches('#'), 16).unwrap_or_default();
            let [_, red, green, blue] = rgb.to_be_bytes();
            Colour([red, green, blue])
        };
        Self {
            dead: read_colour("--panel"),
            alive: read_colour("--life-cell"),
            warm: read_colour("--bad"),
            grid: read_colour("--faint-line"),
            outside: read_colour("--page"),
            edge: read_colour("--line"),
            mark: read_colour("--mark"),
            annotation: read_colour("--ring-lamp"),
        }
    }

    pub fn get_swatch_colour(&self, swatch: Swatch) -> Colour {
        let colour = match swatch.hue {
            Hue::Alive => self.alive,
            Hue::Warm => self.warm,
            Hue::Cool => self.mark,
        };
        self.dead.blend(colour, swatch.opacity)
    }
}
