//! One question about a child, which is encoded and then solved in short bursts.

use super::formula::{Formula, Outcome};
use super::problem::{CellSet, Problem};
use crate::life::Cell;

/// The number of cells whose clauses are added in one burst.
const CELLS_PER_BURST: usize = 50;

/// Which cells are unknown in the parent, and which are constrained in the child.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// Only the bounding box is constrained. No solution is a proof; a solution is not a parent.
    BoundingBox,
    /// The parent lies within this distance of the bounding box. No solution proves nothing.
    Margin(u32),
    /// Every cell of a bounded board is unknown and constrained, so both answers are conclusive.
    WholeBoard,
}

pub(super) struct Attempt {
    pub scope: Scope,
    pub unknown_cells: CellSet,
    formula: Formula,
    /// The constrained cells whose clauses are still to be added.
    pending_cells: Vec<Cell>,
}

impl Attempt {
    /// `area` is the child's bounding box or, for [`Scope::WholeBoard`], the board.
    pub fn new(problem: &Problem, scope: Scope, area: CellSet) -> Self {
        let unknown_cells = match scope {
            Scope::BoundingBox => problem.dilate(&area, 1),
            Scope::Margin(margin) => problem.dilate(&area, margin),
            Scope::WholeBoard => area.clone(),
        };
        let constrained_cells = match scope {
            Scope::Margin(_) => problem.dilate(&unknown_cells, 1),
            Scope::BoundingBox | Scope::WholeBoard => area,
        };
        let formula = Formula::new(&unknown_cells);
        Self { scope, unknown_cells, formula, pending_cells: constrained_cells.into_iter().collect() }
    }

    /// Works for one burst.
    pub fn advance(&mut self, problem: &Problem) -> Outcome {
        if self.pending_cells.is_empty() {
            return self.formula.solve();
        }
        let first_index = self.pending_cells.len().saturating_sub(CELLS_PER_BURST);
        for cell in self.pending_cells.drain(first_index..) {
            self.formula.constrain_cell(problem, cell, &CellSet::new());
        }
        Outcome::Undecided
    }
}
