//! A pattern of the Game of Life in a link: `rle=bo$2bo$3o!&rule=B3/S23&x=0&y=0`.

use super::{Link, Route};
use crate::life::formats::{FileError, rle};
use crate::life::tree::{Store, Tree};
use crate::life::{
    Cell, GenerationError, MAX_COORDINATE, Matrix, Rect, Size, World, WorldError, read_generation,
};
use crate::msg;
use crate::text::{Message, ToMessage};
use serde::{Deserialize, Serialize};

/// The key that names a start too large for a link, which is stored in this browser.
pub const KEPT: &str = "kept";
/// The maximum number of rows, and of columns, of the window of `#/matrices`.
pub const MAX_MATRIX_SIDE: usize = 24;
/// The maximum length of an RLE body that the app writes in a link.
const MAX_RLE_LENGTH: usize = 6000;
/// The maximum population of a pattern that is listed cell by cell, to be written in a link or read from one.
const MAX_LISTED_POPULATION: usize = 4 * MAX_RLE_LENGTH;
/// The number of dead cells on each side of a pattern whose link gives no `size`.
const WINDOW_MARGIN: i64 = 2;

/// Generation 0 of a pattern, as a link holds it.
///
/// ```
/// use lueur::classroom::{Link, life_link::Start};
///
/// let start = Start::read(&Link::parse("#/life?rle=3o!&rule=23/36&x=-1")).unwrap().unwrap();
/// assert_eq!(start.to_link("matrices").to_string(), "#/matrices?rle=3o!&rule=B36/S23&x=-1");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The body of an RLE.
    pub rle: String,
    /// Where the body starts.
    pub corner: Cell,
    /// The rule and the border.
    pub world: World,
}

/// Why a link's pattern cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    /// A coordinate is invalid.
    #[error("`{key}` is not an integer within ±{MAX_COORDINATE}")]
    Coordinate {
        /// `x` or `y`.
        key: &'static str,
    },
    /// `size` is invalid.
    #[error("`size` is not ROWSxCOLUMNS with sides from 1 to {MAX_MATRIX_SIDE}")]
    WindowSize,
    /// `rule` is invalid.
    #[error("invalid `rule`: {0}")]
    World(#[from] WorldError),
    /// `gen` is invalid.
    #[error("invalid `gen`: {0}")]
    Generation(#[from] GenerationError),
    /// `rle` is invalid.
    #[error("invalid `rle`: {0}")]
    Pattern(#[from] FileError),
}

impl ToMessage for LinkError {
    fn to_message(&self) -> Message {
        let cause = match self {
            Self::Coordinate { key } => msg!("life-link-coordinate", key = *key),
            Self::WindowSize => msg!("life-link-size", max = MAX_MATRIX_SIDE),
            Self::World(error) => error.to_message(),
            Self::Generation(error) => error.to_message(),
            Self::Pattern(error) => error.to_message(),
        };
        msg!("life-link-unreadable", cause = cause)
    }
}

impl Start {
    /// The start with these live cells.
    pub fn of(cells: &[Cell], world: World) -> Self {
        let (rle, corner) = rle::encode(cells);
        Self { rle, corner, world }
    }

    /// The start with the cells of `tree`, unless it is too large for a link or too far from the origin.
    pub(crate) fn from_tree(store: &mut Store, tree: &Tree, world: World) -> Option<Self> {
        if store.bounds(tree).is_some_and(|bounds| !Rect::WRITABLE.encloses(bounds)) {
            return None;
        }
        let (rle, corner) = rle::encode_states(&store.cell_states(tree, MAX_LISTED_POPULATION)?);
        (rle.len() <= MAX_RLE_LENGTH).then_some(Self { rle, corner, world })
    }

    /// The cells of the start. Capitals are states only under a Generations rule.
    pub(crate) fn to_tree(&self, store: &mut Store) -> Result<Tree, FileError> {
        if self.world.rule().state_count() > 2 {
            rle::read_state_body(store, &self.rle, self.corner)
        } else {
            rle::read_body(store, &self.rle, self.corner)
        }
    }

    /// The start of a link, if it has `rle` or `rule`. The body of the RLE is not validated.
    pub fn read(link: &Link) -> Result<Option<Self>, LinkError> {
        if link.get("rle").or(link.get("rule")).is_none() {
            return Ok(None);
        }
        let world: World = link.get("rule").unwrap_or_default().parse()?;
        let is_phase_inverted = link.get("background") == Some("alive");
        Ok(Some(Self {
            rle: link.get("rle").unwrap_or_default().to_owned(),
            corner: (read_coordinate(link, "x")?, read_coordinate(link, "y")?),
            world: world.rebase(is_phase_inverted.into()),
        }))
    }

    /// The link that opens this start on the page whose path is `page`.
    pub fn to_link(&self, page: &str) -> Link {
        let format_unless_zero = |coordinate: i64| (coordinate != 0).then(|| coordinate.to_string());
        Link::new(page)
            .with("rle", &self.rle)
            .with("rule", &self.world.to_string())
            .with_optional("background", self.world.is_phase_inverted().then(|| "alive".to_owned()))
            .with_optional("x", format_unless_zero(self.corner.0))
            .with_optional("y", format_unless_zero(self.corner.1))
    }
}

/// An integer within ±[`MAX_COORDINATE`].
pub(crate) fn parse_coordinate(text: &str) -> Option<i64> {
    text.parse().ok().filter(|coordinate| (-MAX_COORDINATE..=MAX_COORDINATE).contains(coordinate))
}

fn read_coordinate(link: &Link, key: &'static str) -> Result<i64, LinkError> {
    link.get(key).map_or(Some(0), parse_coordinate).ok_or(LinkError::Coordinate { key })
}

/// The generation that a link displays.
pub fn generation(link: &Link) -> Result<u64, LinkError> {
    Ok(link.get("gen").map_or(Ok(0), read_generation)?)
}

/// `link` displaying `generation`.
pub fn at_generation(link: Link, generation: u64) -> Link {
    link.with_optional("gen", (generation != 0).then(|| generation.to_string()))
}

/// The `size` of a link, written `6x8` for 6 rows and 8 columns, or `6` for a square.
pub(crate) fn read_window_size(link: &Link) -> Result<Option<Size>, LinkError> {
    let Some(text) = link.get("size") else { return Ok(None) };
    let parse_side = |text: &str| {
        let side = text.trim().parse().ok().filter(|&side| is_valid_window_side(side));
        side.ok_or(LinkError::WindowSize)
    };
    let (rows, columns) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    Ok(Some(Size { width: parse_side(columns)?, height: parse_side(rows)? }))
}

pub(crate) fn format_window_size(size: Size) -> String {
    format!("{}x{}", size.height, size.width)
}

pub(crate) fn is_valid_window_side(side: u32) -> bool {
    (1..=MAX_MATRIX_SIDE).contains(&(side as usize))
}

/// The side of the window around a pattern whose side is `pattern_side`, when the link gives no `size`.
pub(crate) fn get_default_window_side(pattern_side: i64) -> i64 {
    (pattern_side + 2 * WINDOW_MARGIN).min(MAX_MATRIX_SIDE as i64)
}

/// The link that opens `matrix`, in the same window, on `#/matrices`.
pub fn of_matrix(matrix: &Matrix) -> Link {
    let start = Start::of(matrix.cells(), matrix.world());
    start.to_link(Route::Matrices.path()).with("size", &format_window_size(matrix.size()))
}

/// The inverse of [`of_matrix`]: the pattern of a link as a [`Matrix`], if it has a pattern or a `size`.
///
/// A bounded board is its own window. On the plane, a window that has a `size` starts at the origin, and any
/// other is centred on the pattern. A matrix lists its cells, so this fails on a large pattern.
pub fn matrix(link: &Link) -> Result<Option<Matrix>, LinkError> {
    let size = read_window_size(link)?;
    let Some(Start { rle, corner, world }) = Start::read(link)?.or(size.map(|_| Start::default())) else {
        return Ok(None);
    };
    let cells = rle::decode(&rle, MAX_LISTED_POPULATION)?;
    let bounds = Rect::from_cells(&cells).unwrap_or(Rect::at((0, 0), 1, 1)).translate(corner.0, corner.1);
    if !Rect::WRITABLE.encloses(bounds) {
        return Err(FileError::NumberTooLarge { line: 1 }.into());
    }
    let border = world.border();
    let sides = border.get_sides();
    let default_width = size.map_or(get_default_window_side(bounds.width()), |size| size.width.into());
    let default_height = size.map_or(get_default_window_side(bounds.height()), |size| size.height.into());
    let width = if sides.width == 0 { default_width } else { sides.width.into() };
    let height = if sides.height == 0 { default_height } else { sides.height.into() };
    let window = Rect::at((0, 0), width, height);
    // The centring offset, split between the infinite sides of the board and the finite ones.
    let centring = bounds.get_centring_offset(window);
    let along = border.project_translation(centring);
    let across = (centring.0 - along.0, centring.1 - along.1);
    let is_on_board =
        |&(dx, dy): &Cell| border.extent().is_none_or(|extent| extent.encloses(bounds.translate(dx, dy)));
    let across = [(0, 0), across].into_iter().find(is_on_board).ok_or(FileError::LargerThanBoard)?;
    let along = if size.is_some() { (0, 0) } else { along };
    let dx = along.0 + across.0;
    let dy = along.1 + across.1;
    if window.width().max(window.height()) > MAX_MATRIX_SIDE as i64 {
        return Err(LinkError::WindowSize);
    }
    let cells = cells.iter().map(|(x, y)| (x + corner.0 + dx, y + corner.1 + dy)).collect();
    Ok(Some(Matrix::new(world, window.height() as usize, window.width() as usize, cells)?))
}
