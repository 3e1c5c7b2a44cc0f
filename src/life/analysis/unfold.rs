//! Recognises the objects of the plane on a board that has edges.
//!
//! The cells near joined edges are copied past them, so that an object that straddles an edge is whole.

use super::catalogue::{Catalogue, Object};
use super::cells::{StateCell, find_cell, inflate_rect, sort_cells};
use super::partition::Partition;
use crate::life::{Border, Cell, Rect, Topology};
use rustc_hash::FxHashSet;

/// Cells are copied at most this far past an edge.
const MAX_OVERHANG: i64 = 32;
/// A cell is copied if it is within this distance of a cell that is on the board, or already copied.
const COPY_DISTANCE: i64 = 4;

/// The objects among `cells`. Each cell is in at most one.
pub fn recognise_objects(
    catalogue: &mut Catalogue,
    border: Border,
    cells: &[StateCell],
    is_background_alive: bool,
) -> Vec<Object> {
    let Some(extent) = border.extent() else {
        let partition = Partition::new(catalogue, cells, is_background_alive);
        return catalogue.list_objects(&partition.groups);
    };
    let topology = Topology::new(border);
    let partition = Partition::new(catalogue, &unfold_cells(topology, extent, cells), is_background_alive);
    let mut claimed_cells = FxHashSet::default();
    let mut objects = catalogue.list_objects(&partition.groups);
    objects.retain(|Object { placement, .. }| {
        let positions: Vec<Cell> = placement.compute_cells(0).into_iter().map(|(cell, _)| cell).collect();
        let images: FxHashSet<Cell> =
            positions.iter().filter_map(|&cell| topology.map_position(cell)).collect();
        // A dead border would change an oscillator that reaches past it.
        let mut all_phases = (0..placement.orbit.period()).flat_map(|time| placement.compute_cells(time));
        let is_accepted = positions.iter().any(|&cell| extent.contains(cell))
            && images.len() == positions.len()
            && images.is_disjoint(&claimed_cells)
            && all_phases.all(|(cell, _)| topology.map_position(cell).is_some());
        if is_accepted {
            claimed_cells.extend(images);
        }
        is_accepted
    });
    objects
}

fn unfold_cells(topology: Topology, extent: Rect, cells: &[StateCell]) -> Vec<StateCell> {
    let limit = inflate_rect(extent, MAX_OVERHANG);
    let get_reach = |cell: Cell| inflate_rect(Rect::at(cell, 1, 1), COPY_DISTANCE);
    let mut unfolded = cells.to_vec();
    let mut visited = FxHashSet::default();
    let mut pending: Vec<Rect> =
        cells.iter().map(|&(cell, _)| get_reach(cell)).filter(|&reach| !extent.encloses(reach)).collect();
    while let Some(reach) = pending.pop() {
        for position in reach.iter_cells().filter(|&cell| !extent.contains(cell) && limit.contains(cell)) {
            if visited.insert(position)
                && let Some(index) = topology.map_position(position).and_then(|image| find_cell(cells, image))
            {
                unfolded.push((position, cells[index].1));
                pending.push(get_reach(position));
            }
        }
    }
    sort_cells(&mut unfolded);
    unfolded
}
