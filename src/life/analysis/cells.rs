//! Lists of cells with their states. Every list of this module's callers is in reading order.

use crate::life::{Cell, Rect};

/// A position and its state, which is not 0.
pub type StateCell = (Cell, u8);

/// The sort key of reading order.
pub fn get_reading_key(&((x, y), _): &StateCell) -> (i64, i64) {
    (y, x)
}

pub fn sort_cells(cells: &mut [StateCell]) {
    cells.sort_unstable_by_key(get_reading_key);
}

/// The index of the cell at `(x, y)`, if there is one.
pub fn find_cell(cells: &[StateCell], (x, y): Cell) -> Option<usize> {
    cells.binary_search_by_key(&(y, x), get_reading_key).ok()
}

/// The bounding box, which is an empty rectangle at the origin if there is no cell.
pub fn compute_bounds(cells: &[StateCell]) -> Rect {
    let squares = cells.iter().map(|&(cell, _)| Rect::at(cell, 1, 1));
    squares.reduce(Rect::union).unwrap_or(Rect::at((0, 0), 0, 0))
}

pub fn translate_cells(cells: &[StateCell], (dx, dy): Cell) -> Vec<StateCell> {
    cells.iter().map(|&((x, y), state)| ((x + dx, y + dy), state)).collect()
}

/// The cells translated so that their bounding box starts at the origin.
pub fn normalise_cells(cells: &[StateCell]) -> Vec<StateCell> {
    let bounds = compute_bounds(cells);
    translate_cells(cells, (-bounds.left, -bounds.top))
}

/// The translation that maps `source` to `target`, if there is one and they are not empty.
pub fn find_translation(source: &[StateCell], target: &[StateCell]) -> Option<Cell> {
    if source.len() != target.len() {
        return None;
    }
    let get_difference = |(&((x, y), state), &((target_x, target_y), target_state)): (&_, &StateCell)| {
        (state == target_state).then_some((target_x - x, target_y - y))
    };
    let mut differences = source.iter().zip(target).map(get_difference);
    let translation = differences.next()??;
    differences.all(|difference| difference == Some(translation)).then_some(translation)
}

/// The positions whose state differs between two lists, each once.
pub fn list_differences(first: &[StateCell], second: &[StateCell]) -> Vec<Cell> {
    let get_state = |cells: &[StateCell], cell| find_cell(cells, cell).map(|index| cells[index].1);
    let changed = first.iter().filter(|&&(cell, state)| get_state(second, cell) != Some(state));
    let added = second.iter().filter(|&&(cell, _)| get_state(first, cell).is_none());
    changed.chain(added).map(|&(cell, _)| cell).collect()
}

/// `area` with `margin` more cells on each side.
pub fn inflate_rect(area: Rect, margin: i64) -> Rect {
    Rect::at((area.left - margin, area.top - margin), area.width() + 2 * margin, area.height() + 2 * margin)
}

/// The number of cells in `area`, saturating.
pub fn count_area(area: Rect) -> u64 {
    area.width().unsigned_abs().saturating_mul(area.height().unsigned_abs())
}
