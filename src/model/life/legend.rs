//! How each shade of a colouring looks, and what it means. The painter and the legend both read it.
//!
//! Any two shades differ in lightness, and not only in hue.

use crate::msg;
use crate::text::Message;
use crate::worker::life::{Colouring, SHADE_DEPTHS};

/// The opacities of the first and of the last dying state of a Generations rule.
const DYING_OPACITIES: [f64; 2] = [0.7, 0.22];
/// A legend with more dying states shows this many of them, evenly spaced.
const MAX_LISTED_DYING_STATES: u16 = 3;

/// A colour of the style sheet.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hue {
    Alive,
    Warm,
    Cool,
}

/// A sign inside a cell that is large enough for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyph {
    Cross,
    Dot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swatch {
    pub hue: Hue,
    /// From 0 to 1, over the colour of a dead cell.
    pub opacity: f64,
    pub glyph: Option<Glyph>,
}

impl Swatch {
    const ALIVE: Self = Self::new(Hue::Alive, 1.0);

    const fn new(hue: Hue, opacity: f64) -> Self {
        Self { hue, opacity, glyph: None }
    }
}

/// The swatch of each shade, from shade 1.
pub fn list_swatches(colouring: Colouring, state_count: u16) -> Vec<Swatch> {
    let other_swatches = match colouring {
        Colouring::Plain => (2..state_count).map(|state| get_dying_swatch(state, state_count)).collect(),
        Colouring::Fate => vec![
            Swatch { glyph: Some(Glyph::Cross), ..Swatch::new(Hue::Warm, 0.7) },
            Swatch { glyph: Some(Glyph::Dot), ..Swatch::new(Hue::Cool, 0.3) },
        ],
        Colouring::Age => {
            vec![Swatch::new(Hue::Warm, 0.8), Swatch::new(Hue::Cool, 0.58), Swatch::new(Hue::Cool, 0.34)]
        }
        Colouring::Trails => {
            vec![Swatch::new(Hue::Cool, 0.6), Swatch::new(Hue::Cool, 0.38), Swatch::new(Hue::Cool, 0.18)]
        }
    };
    [vec![Swatch::ALIVE], other_swatches].concat()
}

fn get_dying_swatch(state: u16, state_count: u16) -> Swatch {
    let [first, last] = DYING_OPACITIES;
    let progress = f64::from(state - 2) / f64::from((state_count - 3).max(1));
    Swatch::new(Hue::Cool, first + (last - first) * progress)
}

/// The entries of the legend. Two plain states need none.
pub fn list_legend_entries(colouring: Colouring, state_count: u16) -> Vec<(Swatch, Message)> {
    let swatches = list_swatches(colouring, state_count);
    let [short, medium, long] = SHADE_DEPTHS;
    let medium_range = msg!("life-legend-range", from = short + 1, to = medium);
    let long_range = msg!("life-legend-range", from = medium + 1, to = long);
    let labels = match colouring {
        Colouring::Plain => return list_state_entries(&swatches, state_count),
        Colouring::Fate => {
            vec![msg!("life-legend-survives"), msg!("life-legend-dies"), msg!("life-legend-born")]
        }
        Colouring::Age => {
            vec![msg!("life-legend-newborn"), medium_range, long_range, msg!("life-legend-older", age = long)]
        }
        Colouring::Trails => {
            vec![msg!("life-legend-alive"), msg!("life-legend-just-dead"), medium_range, long_range]
        }
    };
    swatches.into_iter().zip(labels).collect()
}

fn list_state_entries(swatches: &[Swatch], state_count: u16) -> Vec<(Swatch, Message)> {
    let listed_count = (state_count - 2).min(MAX_LISTED_DYING_STATES);
    if listed_count == 0 {
        return Vec::new();
    }
    let get_state = |index: u16| 2 + index * (state_count - 3) / (listed_count - 1).max(1);
    let mut entries = vec![(Swatch::ALIVE, msg!("life-legend-alive"))];
    for state in (0..listed_count).map(get_state) {
        entries.push((swatches[usize::from(state) - 1], msg!("life-legend-state", state = state)));
    }
    entries
}
