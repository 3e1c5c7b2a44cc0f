//! Events of the mouse, a pen or a finger, and the tools that interpret them.

use super::lattice::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Draw,
    Erase,
    Pan,
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub point: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerPhase {
    /// `tool_override` replaces the chosen tool, as the right button and Shift do.
    Down {
        is_touch: bool,
        tool_override: Option<Tool>,
    },
    Move,
    Up,
    Cancel,
}

impl Pointer {
    pub(super) fn get_offset_to(self, other: Self) -> Point {
        [0, 1].map(|axis| other.point[axis] - self.point[axis])
    }

    pub(super) fn get_distance_to(self, other: Self) -> f64 {
        let [dx, dy] = self.get_offset_to(other);
        (dx * dx + dy * dy).sqrt()
    }
}
