//! Well-known patterns of Conway's rule.
//!
//! ```
//! let glider = lueur::life::library::find("glider").unwrap();
//! assert_eq!(glider.cells().len(), 5);
//! ```

use super::formats::rle;
use super::{Cell, Matrix, Rect, World};
use crate::text::Message;

const TABLE: &str = include_str!("../../static/library/patterns.tsv");

/// The families of patterns, in the order of the library.
pub const FAMILIES: [&str; 7] =
    ["still-life", "oscillator", "spaceship", "methuselah", "gun", "puffer", "garden-of-eden"];

/// A pattern of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LibraryPattern {
    /// Its name in links and in translations.
    pub id: &'static str,
    /// One of [`FAMILIES`].
    pub family: &'static str,
    /// Who found it and when, or nothing if that is not known.
    pub discoverer: &'static str,
    /// Its cells, as the body of an RLE.
    pub rle: &'static str,
}

/// Every pattern, family by family.
pub fn all() -> impl Iterator<Item = LibraryPattern> {
    TABLE.lines().skip(1).filter_map(|line| {
        let mut fields = line.split('\t');
        Some(LibraryPattern {
            id: fields.next()?,
            family: fields.next()?,
            discoverer: fields.next()?,
            rle: fields.next()?,
        })
    })
}

/// The pattern with this id, such as `block`, `blinker` or `glider`.
pub fn find(id: &str) -> Option<LibraryPattern> {
    all().find(|pattern| pattern.id == id)
}

impl LibraryPattern {
    /// Its name.
    pub fn name(self) -> Message {
        Message::new(&format!("pattern-{}", self.id))
    }

    /// A one-line description.
    pub fn description(self) -> Message {
        Message::new(&format!("pattern-{}-about", self.id))
    }

    /// Its live cells, from the corner `(0, 0)`.
    pub fn cells(self) -> Vec<Cell> {
        rle::decode(self.rle, 10_000).expect("the library is tested")
    }

    /// A window on the plane that shows it with `margin` empty cells on every side.
    pub fn matrix(self, margin: usize) -> Matrix {
        let cells = self.cells();
        let bounds = Rect::from_cells(&cells).expect("the library is tested");
        let row_count = bounds.bottom as usize + 2 * margin;
        let column_count = bounds.right as usize + 2 * margin;
        let cells = cells.iter().map(|(x, y)| (x + margin as i64, y + margin as i64)).collect();
        Matrix::new(World::default(), row_count, column_count, cells).expect("Life runs on the plane")
    }
}
