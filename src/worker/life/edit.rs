//! The edits of a pattern. They are deterministic, so replaying a log of them rebuilds the same pattern.

use crate::life::formats::{Document, FileError, Metadata, rle};
use crate::life::tree::{Combine, Overflow, Store, Transform, Tree, Viewport};
use crate::life::{Cell, MAX_SIDE, Rect, World, WorldError};
use serde::{Deserialize, Serialize};

/// A longer segment of a stroke can only come from a jump of the view, and only its end is drawn.
const MAX_SEGMENT_LENGTH: i64 = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StrokeMode {
    /// Draws if the first cell is dead, and erases if it is alive.
    Toggle,
    Erase,
    /// Draws in this state, or erases if the first cell is already in it.
    Paint(u8),
}

/// A change to the displayed generation, which then becomes the start. [`Edit::SetWorld`] changes the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Draws or erases straight segments between `points`.
    Stroke {
        mode: StrokeMode,
        points: Vec<Cell>,
    },
    ClearAll,
    Clear(Rect),
    /// Fills `area` at random, with `percent` of live cells.
    Fill {
        area: Rect,
        percent: u8,
        seed: u64,
    },
    /// Rotates or flips `area` about its centre.
    Transform {
        area: Rect,
        transform: Transform,
    },
    /// Adds the cells of an RLE body that starts at `corner`.
    Insert {
        corner: Cell,
        rle: String,
    },
    /// Adds the held pattern, which is too large to be sent as [`Edit::Insert`].
    InsertHeld {
        corner: Cell,
    },
    /// Changes the rule or the border, and keeps the cells.
    SetWorld(World),
}

/// An edit, and the generation that it was applied to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedEdit {
    pub generation: u64,
    pub edit: Edit,
}

pub(super) struct EditOutcome {
    pub document: Document,
    /// Whether the border has removed cells that the user would expect to keep.
    pub is_cropped: bool,
}

impl Edit {
    /// Applies the edit to `document`. `held_tree` has its top-left corner at the origin.
    pub(super) fn apply(
        &self,
        store: &mut Store,
        mut document: Document,
        held_tree: &Tree,
    ) -> Result<EditOutcome, FileError> {
        let tree = &document.tree;
        let uncropped = match *self {
            Self::Stroke { mode, ref points } => draw_stroke(store, tree, mode, points)?,
            Self::ClearAll => {
                document.metadata = Metadata::default();
                Tree::default()
            }
            Self::Clear(area) => remove_area(store, tree, area)?,
            Self::Fill { area, percent, seed } => {
                if area.width().max(area.height()) > MAX_SIDE.into() {
                    return Err(WorldError::InvalidSize.into());
                }
                let outside = remove_area(store, tree, area)?;
                if outside.is_empty() {
                    document.metadata = Metadata::default();
                }
                let soup = store.build_soup(area, percent, seed)?;
                store.combine(&outside, &soup, Combine::Union)?
            }
            Self::Transform { area, transform } => {
                let inside = store.clip(tree, area)?;
                let outside = store.combine(tree, &inside, Combine::Difference)?;
                let transformed = store.transform(&inside, transform)?;
                let offset = transform.apply_to_rect(area).get_centring_offset(area);
                insert_tree(store, &outside, &transformed, offset)?
            }
            Self::Insert { corner, ref rle } => {
                let inserted = rle::read_state_body(store, rle, (0, 0))?;
                insert_tree(store, tree, &inserted, corner)?
            }
            Self::InsertHeld { corner } => insert_tree(store, tree, held_tree, corner)?,
            Self::SetWorld(world) => {
                // An alternating background keeps its phase.
                document.world = world.rebase(document.world.is_phase_inverted().into());
                move_into_border(store, tree, world)?
            }
        };
        let uncropped = store.limit_states(&uncropped, document.world.rule().state_count())?;
        document.tree = match document.world.border().extent() {
            Some(area) => store.clip(&uncropped, area)?,
            None => uncropped.clone(),
        };
        let is_cropped =
            document.tree != uncropped && !matches!(self, Self::Stroke { .. } | Self::Fill { .. });
        Ok(EditOutcome { document, is_cropped })
    }
}

fn remove_area(store: &mut Store, tree: &Tree, area: Rect) -> Result<Tree, Overflow> {
    let inside = store.clip(tree, area)?;
    store.combine(tree, &inside, Combine::Difference)
}

fn insert_tree(store: &mut Store, tree: &Tree, inserted: &Tree, (dx, dy): Cell) -> Result<Tree, Overflow> {
    let translated = store.translate(inserted, dx, dy)?;
    store.combine(tree, &translated, Combine::Union)
}

/// Centres `tree` on the bounded board of `world`, unless it is already within it.
fn move_into_border(store: &mut Store, tree: &Tree, world: World) -> Result<Tree, Overflow> {
    let (dx, dy) = match (store.bounds(tree), world.border().extent()) {
        (Some(bounds), Some(area)) if !area.encloses(bounds) => bounds.get_centring_offset(area),
        _ => (0, 0),
    };
    store.translate(tree, dx, dy)
}

fn draw_stroke(store: &mut Store, tree: &Tree, mode: StrokeMode, points: &[Cell]) -> Result<Tree, Overflow> {
    let Some(&first) = points.first() else { return Ok(tree.clone()) };
    let first_state =
        store.render(tree, Viewport::covering(Rect::at(first, 1, 1), 0)).get_state(first.0, first.1);
    let state = match mode {
        StrokeMode::Toggle if first_state == 0 => 1,
        StrokeMode::Paint(state) if first_state != state => state,
        _ => 0,
    };
    let mut cells = vec![first];
    for &[from, to] in points.array_windows() {
        cells.extend(rasterize_segment(from, to));
    }
    let stroke =
        store.build_state_tree(&cells.iter().map(|&cell| (cell, state.max(1))).collect::<Vec<_>>())?;
    store.combine(tree, &stroke, if state > 0 { Combine::Union } else { Combine::Difference })
}

/// The cells nearest to the segment, with `to` and without `from`.
fn rasterize_segment(from: Cell, to: Cell) -> Vec<Cell> {
    let dx = from.0 - to.0;
    let dy = from.1 - to.1;
    let length = dx.abs().max(dy.abs());
    if length > MAX_SEGMENT_LENGTH {
        return vec![to];
    }
    let interpolate = |distance: i64, step: i64| (2 * distance * step + length).div_euclid(2 * length);
    (0..length).map(|step| (to.0 + interpolate(dx, step), to.1 + interpolate(dy, step))).collect()
}
