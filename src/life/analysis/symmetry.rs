//! The rotations and reflections under which a rule is invariant.

use crate::life::{Cell, Rect, Rule};

/// A linear map of the grid, given by the images of `(1, 0)` and `(0, 1)`.
#[derive(Clone, Copy)]
pub struct Symmetry {
    x_image: Cell,
    y_image: Cell,
}

impl Symmetry {
    /// Up to 8 symmetries on the square grid, and up to 12 on the hexagonal one.
    pub fn list_for_rule(rule: Rule) -> Vec<Self> {
        let offsets = rule.neighbourhood().offsets();
        let maps =
            offsets.iter().flat_map(|&x_image| offsets.iter().map(move |&y_image| Self { x_image, y_image }));
        maps.filter(|map| map.permutes(offsets) && map.preserves(rule)).collect()
    }

    pub fn apply(self, (x, y): Cell) -> Cell {
        (x * self.x_image.0 + y * self.y_image.0, x * self.x_image.1 + y * self.y_image.1)
    }

    fn permutes(self, offsets: &[Cell]) -> bool {
        offsets.iter().all(|&image| offsets.iter().any(|&offset| self.apply(offset) == image))
    }

    fn preserves(self, rule: Rule) -> bool {
        let offsets = rule.neighbourhood().offsets();
        let get_bit = |(dx, dy): Cell| 1_u16 << (4 - dx - 3 * dy);
        let positions = Rect::at((-1, -1), 3, 3).iter_cells();
        let positions: Vec<Cell> =
            positions.filter(|cell| *cell == (0, 0) || offsets.contains(cell)).collect();
        (0..512).all(|configuration: u16| {
            let live_positions = positions.iter().filter(|&&cell| configuration & get_bit(cell) != 0);
            let image = live_positions.map(|&cell| get_bit(self.apply(cell))).sum();
            rule.get_output(configuration) == rule.get_output(image)
        })
    }
}
