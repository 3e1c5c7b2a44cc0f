//! Chooses the size and the position of the window.

use crate::classroom::life_link::{MAX_MATRIX_SIDE, get_default_window_side};
use crate::life::tree::{Overflow, Store, Tree};
use crate::life::{Border, Cell, Rect, Size};
use serde::{Deserialize, Serialize};

/// What determines the position of the window.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Anchor {
    /// Its top-left cell.
    Corner(Cell),
    /// The corner `(0, 0)`, unless that would show none of the live cells of generation 0.
    Origin,
    /// The live cells of generation 0.
    StartCells,
    /// The live cells of the displayed generation.
    CurrentCells,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowRequest {
    /// `None` fits the window to the pattern.
    pub size: Option<Size>,
    pub anchor: Anchor,
}

impl From<Rect> for WindowRequest {
    fn from(window: Rect) -> Self {
        let size = Size { width: window.width() as u32, height: window.height() as u32 };
        Self { size: Some(size), anchor: Anchor::Corner((window.left, window.top)) }
    }
}

impl WindowRequest {
    /// The window, given generation 0 as `start` and the displayed generation as `current`.
    pub(super) fn resolve(
        self,
        store: &mut Store,
        border: Border,
        start: &Tree,
        current: &Tree,
    ) -> Result<Rect, Overflow> {
        let bounds = store.bounds(start).unwrap_or(Rect::at((0, 0), 1, 1));
        let width = self.size.map_or(get_default_window_side(bounds.width()), |size| size.width.into());
        let height = self.size.map_or(get_default_window_side(bounds.height()), |size| size.height.into());
        let at_origin = clamp_window(Rect::at((0, 0), width, height), border);
        let window = match self.anchor {
            Anchor::Corner(corner) => Rect::at(corner, width, height),
            Anchor::Origin if !store.clip(start, at_origin)?.is_empty() => at_origin,
            Anchor::Origin | Anchor::StartCells => centre_on_live_cells(store, start, at_origin)?,
            Anchor::CurrentCells => centre_on_live_cells(store, current, at_origin)?,
        };
        Ok(clamp_window(window, border))
    }
}

/// Whether the board is small enough for the window to be the board itself.
pub fn is_whole_board(border: Border) -> bool {
    border.size().is_some_and(|size| size.width.max(size.height) as usize <= MAX_MATRIX_SIDE)
}

/// The window nearest to `window` that lies within the board, or within the coordinates that a link can hold.
/// It covers a small board, and the thickness of a thin band.
pub fn clamp_window(window: Rect, border: Border) -> Rect {
    let limits = span_finite_sides(Rect::WRITABLE, border, u32::MAX);
    let spans_board = is_whole_board(border) || border.band().is_some();
    let window = if spans_board { span_finite_sides(window, border, MAX_MATRIX_SIDE as u32) } else { window };
    let width = window.width().min(limits.width());
    let height = window.height().min(limits.height());
    let left = window.left.clamp(limits.left, limits.right - width);
    let top = window.top.clamp(limits.top, limits.bottom - height);
    Rect::at((left, top), width, height)
}

/// `area` with the columns of the board if it has at most `max_side` of them, and likewise for its rows.
pub(super) fn span_finite_sides(mut area: Rect, border: Border, max_side: u32) -> Rect {
    let Size { width, height } = border.get_sides();
    if (1..=max_side).contains(&width) {
        area.left = 0;
        area.right = width.into();
    }
    if (1..=max_side).contains(&height) {
        area.top = 0;
        area.bottom = height.into();
    }
    area
}

/// Moves `window` onto live cells of `tree`, if it has any.
///
/// The centre of a sparse pattern may be empty. So the pattern is bisected, keeping the more populated half,
/// until what remains fits in the window.
fn centre_on_live_cells(store: &mut Store, tree: &Tree, window: Rect) -> Result<Rect, Overflow> {
    let mut part = tree.clone();
    while let Some(bounds) = store.bounds(&part) {
        let excess_width = bounds.width() - window.width();
        let excess_height = bounds.height() - window.height();
        if excess_width <= 0 && excess_height <= 0 {
            let (dx, dy) = bounds.get_centring_offset(window);
            return Ok(window.translate(-dx, -dy));
        }
        let [first_area, second_area] = if excess_width >= excess_height {
            let middle = bounds.left + bounds.width() / 2;
            [Rect { right: middle, ..bounds }, Rect { left: middle, ..bounds }]
        } else {
            let middle = bounds.top + bounds.height() / 2;
            [Rect { bottom: middle, ..bounds }, Rect { top: middle, ..bounds }]
        };
        let first_half = store.clip(&part, first_area)?;
        let second_half = store.clip(&part, second_area)?;
        let is_first_larger = store.population(&first_half) >= store.population(&second_half);
        part = if is_first_larger { first_half } else { second_half };
    }
    Ok(window)
}
