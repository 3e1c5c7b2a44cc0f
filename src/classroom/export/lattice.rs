//! Where the cells of a Life pattern lie in a picture. Lengths are in cell widths, and y grows downwards.

use crate::life::{Cell, Neighbourhood, Rect, World};
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// An x and a y.
pub type Point = [f64; 2];

/// The distance between two rows of hexagons: √3 / 2.
const HEXAGON_ROW_PITCH: f64 = 0.866;

/// The shape of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lattice {
    /// Rows and columns.
    Square,
    /// Each row is half a cell to the left of the one above, so that the six neighbours of a cell touch it.
    Hexagonal,
}

impl Lattice {
    /// The lattice on which the rule of `world` is drawn.
    pub fn from_world(world: World) -> Self {
        match world.rule().neighbourhood() {
            Neighbourhood::Hexagonal => Self::Hexagonal,
            Neighbourhood::Moore | Neighbourhood::VonNeumann => Self::Square,
        }
    }

    /// The vector from a cell to the one below it.
    pub fn get_row_vector(self) -> Point {
        match self {
            Self::Square => [0.0, 1.0],
            Self::Hexagonal => [-0.5, HEXAGON_ROW_PITCH],
        }
    }

    /// The width and the height of a picture of `area`.
    pub fn measure_area(self, area: Rect) -> Point {
        let [last_x, last_y] = self.get_centre(area, (area.right - 1, area.top));
        let [_, bottom_y] = self.get_centre(area, (area.left, area.bottom - 1));
        [last_x + 0.5, bottom_y + last_y]
    }

    /// The centre of a cell, from the top left corner of a picture of `area`.
    pub fn get_centre(self, area: Rect, (x, y): Cell) -> Point {
        let [row_dx, row_dy] = self.get_row_vector();
        let rows_below = (area.bottom - 1 - y) as f64;
        let half_height = if self == Self::Square { 0.5 } else { 0.58 };
        [(x - area.left) as f64 + 0.5 - row_dx * rows_below, (y - area.top) as f64 * row_dy + half_height]
    }

    /// The SVG path data of `cells` in a picture of `area`, with a thin gap between neighbours.
    pub fn format_path(self, area: Rect, cells: impl IntoIterator<Item = Cell>) -> String {
        let outline = match self {
            Self::Square => "m-.45-.45h.9v.9h-.9z",
            Self::Hexagonal => "m0-.52l.45.26v.52l-.45.26l-.45-.26v-.52z",
        };
        let mut path = String::new();
        for cell in cells {
            let [x, y] = self.get_centre(area, cell);
            write!(path, "M{x:.2} {y:.2}{outline}").expect("writing to a string succeeds");
        }
        path
    }
}
