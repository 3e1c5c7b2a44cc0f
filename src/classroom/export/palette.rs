//! The colours of the cells of a Life pattern in an exported picture.

/// Red, green and blue.
pub type Colour = [u8; 3];

/// The colours of a picture, which do not depend on the theme of the page.
#[derive(Clone, Copy)]
pub struct Palette {
    /// Around the cells, and between them.
    pub paper: Colour,
    dead: Colour,
    alive: Colour,
    /// The ends of the ramp of dying states. Luminance varies along it, so that hue is not needed.
    first_dying: Colour,
    last_dying: Colour,
}

impl Palette {
    /// Dark cells on white.
    pub const LIGHT: Self = Self {
        paper: [0xff, 0xff, 0xff],
        dead: [0xec, 0xe8, 0xdd],
        alive: [0x14, 0x1a, 0x2b],
        first_dying: [0x2f, 0x7f, 0xd0],
        last_dying: [0xb0, 0xd0, 0xee],
    };
    /// Amber cells on dark blue.
    pub const DARK: Self = Self {
        paper: [0x0f, 0x14, 0x22],
        dead: [0x1d, 0x25, 0x3b],
        alive: [0xff, 0xb9, 0x2e],
        first_dying: [0xd0, 0x55, 0x3c],
        last_dying: [0x52, 0x2e, 0x55],
    };

    /// The colour of `state` under a rule with `state_count` states.
    pub fn get_colour(self, state: u8, state_count: u16) -> Colour {
        match state {
            0 => self.dead,
            1 => self.alive,
            _ => {
                let fraction = f64::from(state - 2) / f64::from(state_count.saturating_sub(3).max(1));
                let interpolate =
                    |first: u8, last: u8| f64::from(first) * (1.0 - fraction) + f64::from(last) * fraction;
                [0, 1, 2].map(|channel| {
                    interpolate(self.first_dying[channel], self.last_dying[channel]).round() as u8
                })
            }
        }
    }
}
