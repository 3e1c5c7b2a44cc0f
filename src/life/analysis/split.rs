//! Splits a periodic group of cells into the objects that evolve independently, such as two adjacent blocks.
//!
//! Each cell first joins the cells of its neighbourhood in the previous phase. A part may still need another
//! to prevent a birth, so a part that evolves differently alone joins those that are next to the difference.

use super::cells::{StateCell, find_cell, list_differences, translate_cells};
use super::disjoint_sets::DisjointSets;
use super::orbit::Orbit;
use super::stepper::Stepper;
use crate::life::Cell;

/// The first phase of each object of `orbit`.
pub fn split_orbit(stepper: &Stepper, orbit: &Orbit) -> Vec<Vec<StateCell>> {
    let mut splitter = Splitter::new(stepper, orbit);
    splitter.join_parents();
    loop {
        let parts = splitter.list_parts();
        let dependencies: Vec<Vec<usize>> = match parts.len() {
            1 => Vec::new(),
            _ => parts.iter().filter_map(|part| splitter.find_dependency(part)).collect(),
        };
        // A dependency between two parts is certain, and joining them may resolve those between more.
        let Some(min_size) = dependencies.iter().map(Vec::len).min() else {
            return parts.into_iter().map(|mut part| part.swap_remove(0)).collect();
        };
        for roots in dependencies.iter().filter(|roots| roots.len() == min_size) {
            for &root in roots {
                splitter.sets.merge(roots[0], root);
            }
        }
    }
}

/// The cells of a part in each phase.
type Part = Vec<Vec<StateCell>>;

struct Splitter<'a> {
    stepper: &'a Stepper,
    orbit: &'a Orbit,
    /// Its indices are the cells of all the phases, in order.
    sets: DisjointSets,
    /// The index in `sets` of the first cell of each phase.
    first_indices: Vec<usize>,
}

impl<'a> Splitter<'a> {
    fn new(stepper: &'a Stepper, orbit: &'a Orbit) -> Self {
        let mut first_indices = Vec::new();
        let mut cell_count = 0;
        for phase in &orbit.phases {
            first_indices.push(cell_count);
            cell_count += phase.cells.len();
        }
        Self { stepper, orbit, sets: DisjointSets::new(cell_count), first_indices }
    }

    /// The indices of the cells of phase `time` in the neighbourhood of `(x, y)`, itself included.
    fn list_neighbours(&self, time: usize, (x, y): Cell) -> Vec<usize> {
        let offsets = self.stepper.rule.neighbourhood().offsets().iter().copied().chain([(0, 0)]);
        let cells = &self.orbit.phases[time].cells;
        let indices = offsets.filter_map(|(dx, dy)| find_cell(cells, (x + dx, y + dy)));
        indices.map(|index| self.first_indices[time] + index).collect()
    }

    fn join_parents(&mut self) {
        let period = self.orbit.phases.len();
        for time in 0..period {
            let children = self.orbit.compute_cells((0, 0), time as i64 + 1);
            for (&(cell, _), child) in children.iter().zip(self.first_indices[(time + 1) % period]..) {
                for parent in self.list_neighbours(time, cell) {
                    self.sets.merge(child, parent);
                }
            }
        }
    }

    /// Every cell has a parent, so every part has cells in every phase.
    fn list_parts(&mut self) -> Vec<Part> {
        let phases = self.orbit.phases.iter().enumerate();
        let timed_cells = phases.flat_map(|(time, phase)| phase.cells.iter().map(move |&cell| (time, cell)));
        let to_part = |timed_cells: Vec<(usize, StateCell)>| {
            let mut part = vec![Vec::new(); self.orbit.phases.len()];
            for (time, cell) in timed_cells {
                part[time].push(cell);
            }
            part
        };
        self.sets.group_items(timed_cells).into_iter().map(to_part).collect()
    }

    /// If `part` evolves differently alone, the roots of the fewest parts that surround one difference.
    fn find_dependency(&mut self, part: &Part) -> Option<Vec<usize>> {
        let last_phase = translate_cells(&part[0], self.orbit.displacement);
        let mut dependencies = Vec::new();
        for (time, cells) in part.iter().enumerate() {
            let actual = self.stepper.step(cells, self.orbit.phases[time].is_background_alive);
            let expected = part.get(time + 1).unwrap_or(&last_phase);
            for cell in list_differences(&actual, expected) {
                let mut roots = self.list_neighbours(time, cell);
                for root in &mut roots {
                    *root = self.sets.find_root(*root);
                }
                roots.sort_unstable();
                roots.dedup();
                dependencies.push(roots);
            }
        }
        dependencies.into_iter().min_by_key(Vec::len)
    }
}
