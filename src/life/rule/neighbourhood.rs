//! The cells that a rule reads, as part of a 3×3 square.

use crate::life::Cell;
use serde::{Deserialize, Serialize};

/// A *configuration* has a bit for each live cell of a 3×3 square, in reading order from bit 8 to bit 0.
pub const CONFIGURATION_COUNT: u16 = 1 << 9;
/// The bit of a configuration for the cell itself.
pub const CENTRE_BIT: u16 = 1 << 4;

/// Which of the eight surrounding cells are neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Neighbourhood {
    /// All eight.
    #[default]
    Moore,
    /// All but north-east and south-west: a hexagonal grid, once each row is shifted by half a cell.
    Hexagonal,
    /// The four that share an edge with the cell.
    VonNeumann,
}

impl Neighbourhood {
    /// The `(dx, dy)` from a cell to its neighbours, in reading order.
    pub const fn offsets(self) -> &'static [Cell] {
        match self {
            Self::Moore => &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)],
            Self::Hexagonal => &[(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
            Self::VonNeumann => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
        }
    }

    /// The number of neighbours.
    pub const fn size(self) -> u8 {
        self.offsets().len() as u8
    }

    /// The bits of the neighbours in a configuration.
    pub(super) const fn mask(self) -> u16 {
        match self {
            Self::Moore => 0b111_101_111,
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
        }
    }

    pub(super) const fn count_neighbours(self, configuration: u16) -> u32 {
        (configuration & self.mask()).count_ones()
    }
}
