//! The shapes of a board. [`super::Topology`] applies them.

use super::{Cell, Rect};
use serde::{Deserialize, Serialize};

/// The longest side of a bounded board.
pub const MAX_SIDE: u32 = 8192;
/// How far a band extends from the origin: as far as a tree does.
const BAND_REACH: i64 = 1 << 61;

/// The size of a bounded board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

/// A pair of opposite edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edges {
    /// The top and the bottom.
    Horizontal,
    /// The left and the right.
    Vertical,
}

impl Edges {
    /// The number of cells along each of these edges, on a board of `size`.
    pub fn get_length(self, size: Size) -> u32 {
        match self {
            Self::Horizontal => size.width,
            Self::Vertical => size.height,
        }
    }
}

/// A board between two infinite edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Band {
    /// The two edges that it has.
    pub edges: Edges,
    /// The number of cells between them.
    pub thickness: u32,
}

/// What lies past the edge. A board's first row and first column are number 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Border {
    /// There is no edge.
    #[default]
    Plane,
    /// Cells that are always dead.
    Dead(Size),
    /// The opposite edge.
    Torus(Size),
    /// The opposite edge, with an offset on one pair of edges.
    ShiftedTorus {
        /// The size of the board.
        size: Size,
        /// The edges that are joined with an offset.
        edges: Edges,
        /// What leaves by the bottom or the right edge returns this many cells to the right or down.
        shift: i32,
    },
    /// The opposite edge, reversed on one pair of edges.
    Klein {
        /// The size of the board.
        size: Size,
        /// The edges that are reversed.
        twisted: Edges,
        /// Whether they also have an offset of one cell, which only applies to an even length.
        is_shifted: bool,
    },
    /// The opposite edge, reversed on both pairs of edges.
    CrossSurface(Size),
    /// A square of this side, whose top edge joins its left edge, and its bottom edge its right edge.
    Sphere(u32),
    /// An infinite band whose edges are joined.
    Tube(Band),
    /// An infinite band between cells that are always dead.
    Strip(Band),
}

impl Border {
    /// The size of the board, if it is finite.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Plane | Self::Tube(_) | Self::Strip(_) => None,
            Self::Dead(size) | Self::Torus(size) | Self::CrossSurface(size) => Some(size),
            Self::ShiftedTorus { size, .. } | Self::Klein { size, .. } => Some(size),
            Self::Sphere(side) => Some(Size { width: side, height: side }),
        }
    }

    /// The band of a tube or of a strip.
    pub fn band(self) -> Option<Band> {
        match self {
            Self::Tube(band) | Self::Strip(band) => Some(band),
            _ => None,
        }
    }

    /// The size as Golly writes it, with 0 for an infinite side.
    pub(crate) fn get_sides(self) -> Size {
        match self.band() {
            Some(Band { edges: Edges::Horizontal, thickness }) => Size { width: 0, height: thickness },
            Some(Band { edges: Edges::Vertical, thickness }) => Size { width: thickness, height: 0 },
            None => self.size().unwrap_or(Size { width: 0, height: 0 }),
        }
    }

    /// The cells of the board, if it is finite.
    pub fn area(self) -> Option<Rect> {
        self.size().and(self.extent())
    }

    /// The cells of the board, finite or a band; `None` on the plane.
    pub fn extent(self) -> Option<Rect> {
        let get_range = |side: u32| if side == 0 { (-BAND_REACH, BAND_REACH) } else { (0, side.into()) };
        let (left, right) = get_range(self.get_sides().width);
        let (top, bottom) = get_range(self.get_sides().height);
        (self != Self::Plane).then_some(Rect { left, top, right, bottom })
    }

    /// The part of the translation `(dx, dy)` that is along the infinite sides of the board.
    pub(crate) fn project_translation(self, (dx, dy): Cell) -> Cell {
        let Size { width, height } = self.get_sides();
        (if width == 0 { dx } else { 0 }, if height == 0 { dy } else { 0 })
    }

    /// The same kind of border around a board of another size. A sphere takes the longer side, and a
    /// band the side across it.
    pub fn resized(self, size: Size) -> Self {
        let resize_band = |Band { edges, .. }| match edges {
            Edges::Horizontal => Band { edges, thickness: size.height },
            Edges::Vertical => Band { edges, thickness: size.width },
        };
        match self {
            Self::Plane => Self::Plane,
            Self::Dead(_) => Self::Dead(size),
            Self::Torus(_) => Self::Torus(size),
            Self::ShiftedTorus { edges, shift, .. } => Self::ShiftedTorus { size, edges, shift },
            Self::Klein { twisted, is_shifted, .. } => Self::Klein { size, twisted, is_shifted },
            Self::CrossSurface(_) => Self::CrossSurface(size),
            Self::Sphere(_) => Self::Sphere(size.width.max(size.height)),
            Self::Tube(band) => Self::Tube(resize_band(band)),
            Self::Strip(band) => Self::Strip(resize_band(band)),
        }
    }

    /// The border with its shift reduced as Golly reduces it, or `None` unless each finite side is from 1
    /// to [`MAX_SIDE`].
    pub(super) fn normalise(self) -> Option<Self> {
        let is_valid = |side| (1..=MAX_SIDE).contains(&side);
        let has_valid_size = self.size().is_none_or(|size| is_valid(size.width) && is_valid(size.height));
        if !has_valid_size || self.band().is_some_and(|band| !is_valid(band.thickness)) {
            return None;
        }
        Some(match self {
            Self::ShiftedTorus { size, edges, shift } => match shift % edges.get_length(size).cast_signed() {
                0 => Self::Torus(size),
                shift => Self::ShiftedTorus { size, edges, shift },
            },
            Self::Klein { size, twisted, is_shifted } => Self::Klein {
                size,
                twisted,
                is_shifted: is_shifted && twisted.get_length(size).is_multiple_of(2),
            },
            _ => self,
        })
    }
}
