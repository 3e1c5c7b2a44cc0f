//! The arrows that show which edges of a board are joined, and which way round.
//!
//! Their positions come from the [`Topology`] that the engines use. Two arrows with the same number of heads
//! coincide once their edges are joined.

use crate::life::{Border, Cell, Edges, Rect, Topology};

/// An arrow along an edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EdgeMark {
    /// The cell of the board that the arrow is beside.
    pub cell: Cell,
    /// The unit vector from that cell across its edge.
    pub outward: Cell,
    /// The unit vector along the edge.
    pub direction: Cell,
    /// 1 for the first pair of edges, and 2 for the second.
    pub head_count: u8,
}

/// The arrows of `border`, in pairs. Those of a band are level with `view_centre`.
pub fn list_edge_marks(border: Border, view_centre: Cell) -> Vec<EdgeMark> {
    let Some(Rect { left, top, right, bottom }) = border.extent() else { return Vec::new() };
    let sides = border.get_sides();
    let middle_x = if sides.width == 0 { view_centre.0 } else { right / 2 };
    let middle_y = if sides.height == 0 { view_centre.1 } else { bottom / 2 };
    let top_mark = EdgeMark { cell: (middle_x, top), outward: (0, -1), direction: (1, 0), head_count: 1 };
    let left_mark = EdgeMark { cell: (left, middle_y), outward: (-1, 0), direction: (0, 1), head_count: 2 };
    let bottom_mark = EdgeMark { cell: (middle_x, bottom - 1), outward: (0, 1), head_count: 2, ..top_mark };
    let first_marks = match border {
        Border::Sphere(_) => vec![top_mark, bottom_mark],
        _ if sides.width == 0 => vec![top_mark],
        _ if sides.height == 0 => vec![EdgeMark { head_count: 1, ..left_mark }],
        _ => vec![top_mark, left_mark],
    };
    first_marks
        .into_iter()
        .filter_map(|mark| Some([mark, find_joined_mark(border, mark)?]))
        .flatten()
        .collect()
}

/// The image of `mark` on the edge that its own is joined to.
fn find_joined_mark(border: Border, mark: EdgeMark) -> Option<EdgeMark> {
    let (outward_x, outward_y) = mark.outward;
    let (direction_x, direction_y) = mark.direction;
    let cell = Topology::new(border).map_position((mark.cell.0 + outward_x, mark.cell.1 + outward_y))?;
    if matches!(border, Border::Sphere(_)) {
        let outward = (outward_y, outward_x);
        return Some(EdgeMark { cell, outward, direction: (direction_y, direction_x), ..mark });
    }
    let edges = if outward_x == 0 { Edges::Horizontal } else { Edges::Vertical };
    let is_twisted = match border {
        Border::Klein { twisted, .. } => twisted == edges,
        _ => matches!(border, Border::CrossSurface(_)),
    };
    let direction = if is_twisted { (-direction_x, -direction_y) } else { mark.direction };
    Some(EdgeMark { cell, outward: (-outward_x, -outward_y), direction, ..mark })
}
