//! The shape of the cells on the screen.
//!
//! Hexagons are the square grid under a linear map: each row moves half a cell to the left of the one above,
//! and the rows come closer, so that the six neighbours of a cell are at the same distance.

use crate::life::{Neighbourhood, World};

/// The distance between two rows of hexagons of width 1: √3 / 2.
const HEXAGON_ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// A position on the screen, in device pixels.
pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lattice {
    #[default]
    Square,
    Hexagonal,
}

impl Lattice {
    pub fn from_world(world: World) -> Self {
        match world.rule().neighbourhood() {
            Neighbourhood::Hexagonal => Self::Hexagonal,
            Neighbourhood::Moore | Neighbourhood::VonNeumann => Self::Square,
        }
    }

    /// Maps a vector of the square grid to the screen.
    pub fn project(self, [x, y]: Point) -> Point {
        match self {
            Self::Square => [x, y],
            Self::Hexagonal => [x - y / 2.0, y * HEXAGON_ROW_HEIGHT],
        }
    }

    /// The inverse of [`Lattice::project`].
    pub fn unproject(self, [x, y]: Point) -> Point {
        match self {
            Self::Square => [x, y],
            Self::Hexagonal => [x + y / HEXAGON_ROW_HEIGHT / 2.0, y / HEXAGON_ROW_HEIGHT],
        }
    }

    /// The vertices of a cell, clockwise, relative to its centre and before the projection.
    pub fn get_vertices(self) -> &'static [Point] {
        const THIRD: f64 = 1.0 / 3.0;
        match self {
            Self::Square => &[[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
            Self::Hexagonal => &[
                [-THIRD, THIRD],
                [-2.0 * THIRD, -THIRD],
                [-THIRD, -2.0 * THIRD],
                [THIRD, -THIRD],
                [2.0 * THIRD, THIRD],
                [THIRD, 2.0 * THIRD],
            ],
        }
    }

    /// How far a cell reaches past its unit square, in cells.
    pub fn get_overhang(self) -> f64 {
        match self {
            Self::Square => 0.0,
            Self::Hexagonal => 1.0 / 6.0,
        }
    }
}
