//! Generation 0 as one matrix that holds all its cells, which the Python program starts from.

use super::view::read_cells;
use super::window::span_finite_sides;
use crate::life::tree::{Overflow, Store, Tree};
use crate::life::{Matrix, Rect, World};

/// The maximum number of rows, and of columns.
pub const MAX_WHOLE_SIDE: u32 = 64;

/// A finite board is read whole. On an infinite one, the matrix has a margin of background around the pattern,
/// and includes `window` unless that is too far away.
pub(super) fn read_whole_start(
    store: &mut Store,
    start: &Tree,
    world: World,
    window: Rect,
) -> Result<Option<Matrix>, Overflow> {
    let add_margin =
        |bounds: Rect| Rect::at((bounds.left - 1, bounds.top - 1), bounds.width() + 2, bounds.height() + 2);
    let pattern_area = store.bounds(start).map_or(window, add_margin);
    let areas = [pattern_area.union(window), pattern_area]
        .map(|area| span_finite_sides(area, world.border(), u32::MAX));
    let is_small = |area: &Rect| area.width().max(area.height()) <= MAX_WHOLE_SIDE.into();
    let Some(area) = areas.into_iter().find(is_small) else { return Ok(None) };
    let cells = read_cells(store, start, area)?;
    Ok(Matrix::new(world, area.height() as usize, area.width() as usize, cells).ok())
}
