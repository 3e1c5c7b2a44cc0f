//! The description of an object that does not depend on its position, orientation or phase.

use super::apgcode::encode_cells;
use super::cells::{compute_bounds, list_differences, normalise_cells, sort_cells};
use super::names::ObjectName;
use super::orbit::Orbit;
use super::symmetry::Symmetry;
use crate::life::{Cell, Identity, Neighbourhood, Rect, Rule, Size};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A still life, an oscillator or a spaceship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ObjectKind {
    /// The shortest code among all phases and orientations, then the first in alphabetical order.
    pub apgcode: String,
    /// Set if the object has a common name.
    pub name: Option<ObjectName>,
    /// The phase and the orientation of `apgcode`, from `(0, 0)`, with the state of each cell.
    pub cells: Vec<(Cell, u8)>,
    /// Whether the cells are hexagons.
    pub is_hexagonal: bool,
    /// The class, the period and the displacement of `cells`.
    pub identity: Identity,
    /// The box that holds every phase. For a spaceship, each phase is measured at its own position.
    pub size: Size,
    /// The least and the greatest population of the phases.
    pub populations: RangeInclusive<usize>,
    /// The number of changes of a cell's state in one period.
    pub change_count: usize,
}

impl ObjectKind {
    pub(super) fn new(orbit: &Orbit, rule: Rule, symmetries: &[Symmetry]) -> Self {
        // Under B0, a pasted code is generation 0, whose background is dead.
        let has_dead_background = orbit.phases.iter().any(|phase| !phase.is_background_alive);
        let phases = orbit.phases.iter().filter(|phase| phase.is_background_alive != has_dead_background);
        let candidates = phases.flat_map(|phase| {
            symmetries.iter().map(move |&symmetry| {
                let cells = normalise_cells(&transform_cells(&phase.cells, symmetry));
                (encode_cells(&cells, rule.state_count()), cells, symmetry)
            })
        });
        let canonical =
            candidates.min_by(|(first, ..), (second, ..)| (first.len(), first).cmp(&(second.len(), second)));
        let (code, mut cells, symmetry) = canonical.expect("the identity is a symmetry");
        sort_cells(&mut cells);

        let period = orbit.period() as u64;
        let (dx, dy) = symmetry.apply(orbit.displacement);
        let (prefix, identity) = match period {
            _ if orbit.is_moving() => {
                (format!("xq{period}"), Identity::Spaceship { from: 0, period, dx, dy })
            }
            1 => (format!("xs{}", cells.len()), Identity::StillLife { from: 0 }),
            _ => (format!("xp{period}"), Identity::Oscillator { from: 0, period }),
        };
        let apgcode = format!("{prefix}_{code}");
        let populations = orbit.phases.iter().map(|phase| phase.cells.len());
        let count_changes = |time| {
            list_differences(&orbit.get_phase(time).cells, &orbit.compute_cells((0, 0), time + 1)).len()
        };
        Self {
            name: ObjectName::find(&apgcode, rule),
            apgcode,
            cells,
            is_hexagonal: rule.neighbourhood() == Neighbourhood::Hexagonal,
            identity,
            size: measure_size(orbit, symmetry),
            populations: populations.clone().min().unwrap_or(0)..=populations.max().unwrap_or(0),
            change_count: (0..orbit.period()).map(count_changes).sum(),
        }
    }

    /// The mean number of cells that change state in one generation.
    pub fn heat(&self) -> f64 {
        self.change_count as f64 / self.identity.period().unwrap_or(1) as f64
    }
}

/// The result is not in reading order.
fn transform_cells(cells: &[(Cell, u8)], symmetry: Symmetry) -> Vec<(Cell, u8)> {
    cells.iter().map(|&(cell, state)| (symmetry.apply(cell), state)).collect()
}

fn measure_size(orbit: &Orbit, symmetry: Symmetry) -> Size {
    let boxes = orbit.phases.iter().map(|phase| {
        let bounds = compute_bounds(&transform_cells(&phase.cells, symmetry));
        if orbit.is_moving() { bounds.translate(-bounds.left, -bounds.top) } else { bounds }
    });
    let bounds = boxes.reduce(Rect::union).expect("an orbit has a phase");
    Size { width: bounds.width() as u32, height: bounds.height() as u32 }
}
