//! What a window shows of a pattern: the result of [`ComputeWindow`](super::ComputeWindow).

use crate::classroom::life_link::Start;
use crate::life::tree::{Overflow, Store, Tree};
use crate::life::{Border, Cell, Fate, Matrix, Rect, Rule, Topology, World};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// One generation in the window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub generation: u64,
    /// The live cells in the window, whose top-left cell is `(0, 0)`.
    pub cells: Vec<Cell>,
    /// The number of cells outside the window that differ from the background.
    pub outside_count: u128,
}

impl Term {
    pub(super) fn read(
        store: &mut Store,
        tree: &Tree,
        world: World,
        generation: u64,
        window: Rect,
    ) -> Result<Self, Overflow> {
        let mut cells = read_cells(store, tree, window)?;
        let outside_count = store.population(tree) - cells.len() as u128;
        if world.is_background_alive(generation) {
            let dead_cells = FxHashSet::from_iter(cells);
            let entries = Rect::at((0, 0), window.width(), window.height()).iter_cells();
            cells = entries.filter(|cell| !dead_cells.contains(cell)).collect();
        }
        Ok(Self { generation, cells, outside_count })
    }
}

/// The cells of `tree` in `area`, relative to its top-left cell.
pub(super) fn read_cells(store: &mut Store, tree: &Tree, area: Rect) -> Result<Vec<Cell>, Overflow> {
    let inside = store.clip(tree, area)?;
    let cells = store.cells(&inside, (area.width() * area.height()) as usize).unwrap_or_default();
    Ok(cells.iter().map(|(x, y)| (x - area.left, y - area.top)).collect())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowView {
    pub world: World,
    /// In the coordinates of the pattern.
    pub window: Rect,
    /// The displayed generation.
    pub generation: u64,
    pub start: Term,
    /// Generation 0 with all its cells, unless a side would exceed [`MAX_WHOLE_SIDE`](super::MAX_WHOLE_SIDE).
    pub whole_start: Option<Matrix>,
    /// Consecutive generations, which include the displayed one and the next.
    pub terms: Vec<Term>,
    /// The live cells of the displayed generation in the ring around the window, as its entries see them.
    pub halo: Vec<Cell>,
    /// Whether the last edit removed cells beyond the border.
    pub is_cropped: bool,
    /// Generation 0 with its edits applied, if there are edits and the result fits in a link.
    pub edited_start: Option<Start>,
}

impl WindowView {
    pub fn current_term(&self) -> &Term {
        &self.terms[(self.generation - self.terms[0].generation) as usize]
    }

    pub fn next_term(&self) -> &Term {
        &self.terms[(self.generation + 1 - self.terms[0].generation) as usize]
    }

    /// The window on `cells`. It has only the neighbourhood of the rule, so use it for entries and counts.
    pub fn create_matrix(&self, cells: Vec<Cell>) -> Matrix {
        let rule = Rule::from_counts(self.world.rule().neighbourhood(), &[], &[]);
        World::new(rule, Border::Plane)
            .and_then(|world| {
                Matrix::new(world, self.window.height() as usize, self.window.width() as usize, cells)
            })
            .expect("the plane accepts a totalistic rule and a window of any size")
    }

    /// The displayed generation with its halo, so that the neighbour counts are exact on the edges.
    pub fn to_current_matrix(&self) -> Matrix {
        self.create_matrix([&self.current_term().cells[..], &self.halo].concat())
    }

    /// The case of the rule for an entry of `matrix`, which is [`WindowView::to_current_matrix`].
    pub fn get_fate(&self, matrix: &Matrix, row: usize, column: usize) -> Fate {
        self.world.rule().fate(matrix.get(row, column), matrix.neighbour_count(row, column))
    }

    /// The cell of the board that `position` stands for, both relative to the window. `None` beyond a dead border.
    pub fn map_position(&self, (x, y): Cell) -> Option<Cell> {
        let Rect { left, top, .. } = self.window;
        let (board_x, board_y) = Topology::new(self.world.border()).map_position((x + left, y + top))?;
        Some((board_x - left, board_y - top))
    }

    /// Sets `halo` from `tree`, the displayed generation.
    pub(super) fn read_halo(&mut self, store: &mut Store, tree: &Tree) -> Result<(), Overflow> {
        let inside = Rect::at((0, 0), self.window.width(), self.window.height());
        let extended = Rect::at((-1, -1), inside.width() + 2, inside.height() + 2);
        for position in extended.iter_cells().filter(|&position| !inside.contains(position)) {
            // Beyond a dead border, the tree is empty.
            let cell = self.map_position(position).unwrap_or(position);
            let area = Rect::at(cell, 1, 1).translate(self.window.left, self.window.top);
            let is_background = store.clip(tree, area)?.is_empty();
            if is_background == self.world.is_background_alive(self.generation) {
                self.halo.push(position);
            }
        }
        Ok(())
    }
}
