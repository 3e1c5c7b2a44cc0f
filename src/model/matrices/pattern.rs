//! Generation 0, in the link format of `#/life`, and the ways to make a new one.

use crate::classroom::life_link::{KEPT, MAX_MATRIX_SIDE, Start};
use crate::classroom::link::{Link, Route};
use crate::life::{Cell, Matrix, Rule, World, library};
use crate::model::life::{append_edit, parse_link};
use crate::msg;
use crate::text::{Message, ToMessage, read_binary_matrix};
use crate::worker::life::matrices::{Base, PatternSource};
use crate::worker::life::{LoadPurpose, LoggedEdit, Source};

/// The link keys that hold the name, the author and the comments of a pattern.
const DESCRIPTION_KEYS: [&str; 3] = ["name", "author", "comments"];

/// A pattern of the library, in a square window.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub id: &'static str,
    window_side: usize,
    corner: Cell,
}

const BLINKER: Preset = Preset { id: "blinker", window_side: 5, corner: (1, 2) };
pub const PRESETS: [Preset; 3] = [
    Preset { id: "block", window_side: 4, corner: (1, 1) },
    BLINKER,
    Preset { id: "glider", window_side: 7, corner: (1, 1) },
];

impl Preset {
    /// The preset of a link that has neither a pattern nor a `size`.
    pub(super) const DEFAULT: Self = BLINKER;

    /// The preset under Conway's rule, with the kind of border that `world` has.
    pub(super) fn to_matrix(self, world: World) -> Matrix {
        let (dx, dy) = self.corner;
        let pattern = library::find(self.id).expect("the library has every preset");
        let cells = pattern.cells().iter().map(|(x, y)| (x + dx, y + dy)).collect();
        World::new(Rule::LIFE, world.border())
            .and_then(|world| Matrix::new(world, self.window_side, self.window_side, cells))
            .expect("Life runs within any border")
    }
}

/// The matrix of 0 and 1 that `text` holds, with the rule and the kind of border of `world`.
pub fn parse_matrix(text: &str, world: World) -> Result<Matrix, Message> {
    let grid = read_binary_matrix(text).map_err(|error| error.to_message())?;
    if grid.rows().max(grid.columns()) > MAX_MATRIX_SIDE {
        let rows = grid.rows();
        let columns = grid.columns();
        return Err(msg!("matrices-too-large", rows = rows, columns = columns, max = MAX_MATRIX_SIDE));
    }
    Ok(Matrix::from_grid(world, &grid).expect("the entries, the size and the rule are validated"))
}

#[derive(Debug, PartialEq)]
pub struct Pattern {
    /// The keys that describe the pattern, and no other.
    link: Link,
    pub source: PatternSource,
}

impl Pattern {
    /// Whether `link` names a pattern.
    pub fn is_in(link: &Link) -> bool {
        ["rle", "rule", KEPT].iter().any(|key| link.get(key).is_some())
    }

    pub fn read(link: &Link) -> Result<Self, Message> {
        let parsed = parse_link(link)?;
        let base = match parsed.source {
            Source::Link { start, .. } => Base::Inline(start),
            Source::File { .. } | Source::Text(_) => {
                Base::Stored { key: parsed.stored_key.unwrap_or_default() }
            }
        };
        let edits = match parsed.purpose {
            LoadPurpose::Open { edits, .. } => edits,
            LoadPurpose::Hold | LoadPurpose::Paste => Vec::new(),
        };
        Ok(Self { link: parsed.start_link, source: PatternSource { base, edits } })
    }

    pub fn from_start(start: Start) -> Self {
        let link = start.to_link(Route::Life.path());
        Self { link, source: PatternSource { base: Base::Inline(start), edits: Vec::new() } }
    }

    /// The same description, with `start` in place of the base and the edits.
    pub fn with_start(&self, start: Start) -> Self {
        let Self { link, source } = Self::from_start(start);
        Self { link: link.with_copied(&self.link, &DESCRIPTION_KEYS), source }
    }

    /// The pattern after `edit`, unless the link's list of edits is full.
    pub fn with_edit(&self, edit: LoggedEdit) -> Option<Self> {
        let link = append_edit(&self.link, &edit)?;
        let mut source = self.source.clone();
        source.edits.push(edit);
        Some(Self { link, source })
    }

    pub fn get_stored_key(&self) -> Option<&str> {
        match &self.source.base {
            Base::Stored { key } => Some(key),
            Base::Inline(_) => None,
        }
    }

    pub fn to_link(&self, route: Route) -> Link {
        Link { parameters: self.link.parameters.clone(), ..route.into() }
    }
}
