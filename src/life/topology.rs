//! How the edges of a board are joined.

use super::{Border, Cell, Edges, Rect};

/// What lies past a pair of opposite edges.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Join {
    Dead,
    /// The opposite edge, translated along it by this many cells.
    Shifted(i64),
    /// The opposite edge, reversed, then translated along it by this many cells.
    Twisted(i64),
}

const STRAIGHT: Join = Join::Shifted(0);

impl Join {
    /// Maps the coordinate `along` an edge of `length` cells, after `crossing_count` crossings towards
    /// the right or the bottom.
    fn map_coordinate(self, along: i64, length: i64, crossing_count: i64) -> Option<i64> {
        match self {
            _ if crossing_count == 0 => Some(along),
            Self::Dead => None,
            Self::Shifted(shift) => Some(along + shift * crossing_count),
            Self::Twisted(_) if crossing_count % 2 == 0 => Some(along),
            Self::Twisted(shift) => Some(length - 1 - along + shift),
        }
    }
}

/// Maps a position outside the board to the position inside that it stands for.
///
/// The tile engine and [`super::Matrix`] learn from it alone what lies past an edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Topology {
    extent: Option<Rect>,
    /// The top and bottom edges.
    horizontal: Join,
    /// The left and right edges.
    vertical: Join,
    /// A sphere joins adjacent edges, not opposite ones.
    is_sphere: bool,
}

impl Topology {
    pub fn new(border: Border) -> Self {
        let join_one_pair = |edges, join| match edges {
            Edges::Horizontal => (join, STRAIGHT),
            Edges::Vertical => (STRAIGHT, join),
        };
        // The direction of a Klein bottle's shift is that of Golly's engines, not that of its help's diagrams.
        let (horizontal, vertical) = match border {
            Border::Plane | Border::Dead(_) | Border::Strip(_) | Border::Sphere(_) => {
                (Join::Dead, Join::Dead)
            }
            Border::Torus(_) | Border::Tube(_) => (STRAIGHT, STRAIGHT),
            Border::ShiftedTorus { edges, shift, .. } => join_one_pair(edges, Join::Shifted(shift.into())),
            Border::Klein { twisted, is_shifted, .. } => {
                join_one_pair(twisted, Join::Twisted(-i64::from(is_shifted)))
            }
            Border::CrossSurface(_) => (Join::Twisted(0), Join::Twisted(0)),
        };
        Self { extent: border.extent(), horizontal, vertical, is_sphere: matches!(border, Border::Sphere(_)) }
    }

    /// The cells of the board, or `None` on the plane.
    pub fn extent(self) -> Option<Rect> {
        self.extent
    }

    /// The same board, with dead cells past the edges that are joined with a shift, a twist or a rotation.
    pub fn keep_straight_joins(self) -> Self {
        let filter = |join| if join == STRAIGHT { join } else { Join::Dead };
        Self {
            horizontal: filter(self.horizontal),
            vertical: filter(self.vertical),
            is_sphere: false,
            ..self
        }
    }

    /// The cell of the board whose state `position` has, or `None` if `position` is always dead.
    /// A position inside the board maps to itself.
    #[inline]
    pub fn map_position(self, position: Cell) -> Option<Cell> {
        match self.extent {
            Some(board) if !board.contains(position) => self.map_outside_position(board, position),
            _ => Some(position),
        }
    }

    fn map_outside_position(self, board: Rect, (x, y): Cell) -> Option<Cell> {
        let width = board.width();
        let height = board.height();
        let column = x - board.left;
        let row = y - board.top;
        let horizontal_edge_crossings = row.div_euclid(height);
        let vertical_edge_crossings = column.div_euclid(width);
        if self.is_sphere {
            // An edge reflects about the main diagonal. Past a corner is the corner itself.
            let mirror = |coordinate: i64| {
                coordinate.max(-1 - coordinate).min(2 * width - 1 - coordinate).clamp(0, width - 1)
            };
            let nearest = (mirror(column), mirror(row));
            let is_corner = horizontal_edge_crossings != 0 && vertical_edge_crossings != 0;
            return Some(if is_corner { nearest } else { (nearest.1, nearest.0) });
        }
        let mapped_column = self.horizontal.map_coordinate(column, width, horizontal_edge_crossings)?;
        let mapped_row = self.vertical.map_coordinate(row, height, vertical_edge_crossings)?;
        Some((board.left + mapped_column.rem_euclid(width), board.top + mapped_row.rem_euclid(height)))
    }
}
