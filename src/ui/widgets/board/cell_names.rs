//! The accessible name and the visible label of each cell.

use super::{cell_view::CellAppearance, display_options::Labels, geometry::find_cell};
use crate::{
    lights::{Variant, graphs::SimpleGraph, word},
    msg,
    ui::browser::Text,
    worker::lights::MAX_DISPLAYED_COUNT,
};
use std::{ops::Range, rc::Rc};

/// The neighbours of a vertex that has more are counted instead of listed.
const MAX_LISTED_NEIGHBOURS: usize = 12;

/// The parts of the names, translated once because a large board has thousands of cells.
pub struct CellNames {
    variant: Rc<Variant>,
    row_names: Vec<String>,
    column_names: Vec<String>,
    /// One for each vertex of a graph; empty for a grid.
    neighbour_lists: Vec<String>,
    state_names: Vec<String>,
    press_count_names: Vec<String>,
    weight_names: Vec<String>,
    hole_name: String,
    vertex_noun: String,
}

impl CellNames {
    pub fn new(variant: Rc<Variant>, text: &Text) -> Self {
        let state_count = variant.states().get().into();
        let format_range = |id: &str, numbers: Range<usize>| {
            numbers.map(|number| text.format(&msg!(id, number = number))).collect()
        };
        let state_id = match state_count {
            2 => "cell-of-two-states",
            3 => "cell-of-three-states",
            _ => "cell-state",
        };
        let named_column_count = if variant.is_graph() { 0 } else { variant.column_count() };
        Self {
            row_names: format_range("cell-row", 1..variant.row_count() + 1),
            column_names: format_range("cell-column", 1..named_column_count + 1),
            neighbour_lists: variant.simple_graph().map_or_default(|graph| {
                (0..graph.vertex_count()).map(|vertex| describe_neighbours(graph, vertex, text)).collect()
            }),
            state_names: format_range(state_id, 0..state_count),
            // Where order matters, a cell may be pressed more often than it has states.
            press_count_names: format_range("cell-presses", 0..usize::from(MAX_DISPLAYED_COUNT) + 1),
            weight_names: format_range("cell-weight", 0..state_count),
            hole_name: text.get("cell-hole"),
            vertex_noun: text.get("graph-vertex"),
            variant,
        }
    }

    /// « B, ligne 1, colonne 2, allumée, à presser » on a grid; « Sommet B, allumée, voisins : A, C » on a graph.
    pub fn format_accessible_name(&self, slot: usize, appearance: CellAppearance) -> String {
        let CellAppearance { state, press_count, weight } = appearance;
        let variant = &self.variant;
        let is_grid = !variant.is_graph();
        let cell_name = if is_grid {
            find_cell(variant, slot)
                .filter(|_| word::has_letters(variant))
                .map(|cell| word::format_cell(variant, cell))
        } else {
            Some(format!("{} {}", self.vertex_noun, word::format_vertex(variant.cell_count(), slot)))
        };
        let parts = [
            cell_name.as_ref(),
            is_grid.then(|| &self.row_names[slot / variant.column_count()]),
            is_grid.then(|| &self.column_names[slot % variant.column_count()]),
            Some(state.map_or(&self.hole_name, |state| &self.state_names[usize::from(state)])),
            (press_count > 0).then(|| &self.press_count_names[usize::from(press_count)]),
            (weight > 0).then(|| &self.weight_names[usize::from(weight)]),
            self.neighbour_lists.get(slot),
        ];
        let mut name = String::with_capacity(64);
        for part in parts.into_iter().flatten() {
            if !name.is_empty() {
                name.push_str(", ");
            }
            name.push_str(part);
        }
        name
    }

    /// The text written on the cell in `slot`.
    pub fn format_label(&self, slot: usize, labels: Labels) -> Option<String> {
        let cell = find_cell(&self.variant, slot)?;
        match labels {
            Labels::Nothing => None,
            _ if self.variant.is_graph() => Some(word::format_vertex(self.variant.cell_count(), cell)),
            Labels::Letters => Some(word::format_cell(&self.variant, cell)),
            Labels::Pairs => Some(word::format_position(&self.variant, cell)),
        }
    }
}

/// Names are built again only for another variant or language, so comparing addresses is enough.
impl PartialEq for CellNames {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// « voisins : A, C ».
pub fn describe_neighbours(graph: &SimpleGraph, vertex: usize, text: &Text) -> String {
    let neighbours = graph.neighbours(vertex);
    if neighbours.is_empty() || neighbours.len() > MAX_LISTED_NEIGHBOURS {
        return text.format(&msg!("graph-neighbour-count", count = neighbours.len()));
    }
    let names: Vec<String> =
        neighbours.iter().map(|&other| word::format_vertex(graph.vertex_count(), other)).collect();
    text.format(&msg!("graph-neighbours", count = names.len(), list = names.join(", ")))
}
