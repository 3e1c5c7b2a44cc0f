//! Caches, for one rule, the orbit and the objects of each shape met. Ash has few distinct shapes.

use super::cells::{StateCell, compute_bounds, translate_cells};
use super::object_kind::ObjectKind;
use super::orbit::{Orbit, OrbitLimits, Phase, PlacedOrbit};
use super::split::split_orbit;
use super::stepper::Stepper;
use super::symmetry::Symmetry;
use crate::life::Rule;
use rustc_hash::FxHashMap;
use std::rc::Rc;

const MAX_PERIOD: usize = 4096;
/// The work limit of one shape, in computed cells: a few milliseconds.
const MAX_SHAPE_WORK: u64 = 2_000_000;
/// The work limit between two calls to [`Catalogue::reset_budget`], and of a shape that is known to recur.
const MAX_TOTAL_WORK: u64 = 30_000_000;
/// Past [`MAX_TOTAL_WORK`], a new shape only runs for this many generations.
const MAX_QUICK_PERIOD: usize = 4;
/// A shape is taken not to recur once its side has grown by this, or its population 4 times and by this.
const MAX_GROWTH: usize = 48;
/// The caches are cleared when they hold more cells than this.
const MAX_CACHED_CELLS: usize = 2_000_000;

#[derive(PartialEq, Eq, Hash)]
struct Shape {
    /// Their bounding box starts at the origin.
    cells: Vec<StateCell>,
    is_background_alive: bool,
}

/// An object on the board.
#[derive(Clone)]
pub struct Object {
    pub placement: PlacedOrbit,
    pub kind: Rc<ObjectKind>,
}

struct SplitOrbit {
    /// Keeps the address that is the key of this entry from being reused.
    _orbit: Rc<Orbit>,
    /// Placed relative to the orbit's origin.
    objects: Vec<Object>,
}

pub struct Catalogue {
    stepper: Stepper,
    symmetries: Vec<Symmetry>,
    /// `None` for a shape that does not recur within the limits.
    orbits: FxHashMap<Shape, Option<Rc<Orbit>>>,
    split_orbits: FxHashMap<*const Orbit, SplitOrbit>,
    cached_cell_count: usize,
    work: u64,
}

impl Catalogue {
    pub fn new(rule: Rule) -> Self {
        Self {
            stepper: Stepper::new(rule),
            symmetries: Symmetry::list_for_rule(rule),
            orbits: FxHashMap::default(),
            split_orbits: FxHashMap::default(),
            cached_cell_count: 0,
            work: 0,
        }
    }

    /// Allows [`MAX_TOTAL_WORK`] again, and bounds the memory of the caches.
    pub fn reset_budget(&mut self) {
        self.work = 0;
        if self.cached_cell_count > MAX_CACHED_CELLS {
            self.orbits.clear();
            self.split_orbits.clear();
            self.cached_cell_count = 0;
        }
    }

    /// Whether every shape since [`Catalogue::reset_budget`] has had a full search.
    pub fn has_budget(&self) -> bool {
        self.work < MAX_TOTAL_WORK
    }

    /// The orbit of `cells` alone, if they recur within limits that suit an unknown shape.
    pub fn find_orbit(&mut self, cells: &[StateCell], is_background_alive: bool) -> Option<PlacedOrbit> {
        let bounds = compute_bounds(cells);
        let origin = (bounds.left, bounds.top);
        let shape = Shape { cells: translate_cells(cells, (-origin.0, -origin.1)), is_background_alive };
        if let Some(orbit) = self.orbits.get(&shape) {
            return orbit.clone().map(|orbit| PlacedOrbit { origin, orbit });
        }
        let has_budget = self.has_budget();
        let limits = OrbitLimits {
            max_period: if has_budget { MAX_PERIOD } else { MAX_QUICK_PERIOD },
            max_work: MAX_SHAPE_WORK,
            max_population: 4 * cells.len() + MAX_GROWTH,
            max_side: bounds.width().max(bounds.height()) + MAX_GROWTH as i64,
        };
        let first_phase = Phase { cells: shape.cells.clone(), is_background_alive };
        let orbit = Orbit::search(&self.stepper, first_phase, limits, &mut self.work).map(Rc::new);
        if has_budget || orbit.is_some() {
            let phase_count = orbit.as_ref().map_or(0, |orbit| orbit.phases.len());
            self.cached_cell_count += cells.len() * (1 + phase_count);
            self.orbits.insert(shape, orbit.clone());
        }
        orbit.map(|orbit| PlacedOrbit { origin, orbit })
    }

    /// The orbit of `cells` that are known to recur within `max_period`, unless it exceeds [`MAX_TOTAL_WORK`].
    pub fn compute_known_orbit(
        &self,
        cells: &[StateCell],
        is_background_alive: bool,
        max_period: usize,
    ) -> Option<PlacedOrbit> {
        let bounds = compute_bounds(cells);
        let origin = (bounds.left, bounds.top);
        let limits = OrbitLimits {
            max_period,
            max_work: MAX_TOTAL_WORK,
            max_population: usize::MAX,
            max_side: i64::MAX,
        };
        let first_phase =
            Phase { cells: translate_cells(cells, (-origin.0, -origin.1)), is_background_alive };
        let orbit = Orbit::search(&self.stepper, first_phase, limits, &mut 0)?;
        Some(PlacedOrbit { origin, orbit: Rc::new(orbit) })
    }

    /// The objects that `groups` consist of.
    pub fn list_objects(&mut self, groups: &[PlacedOrbit]) -> Vec<Object> {
        let mut objects = Vec::new();
        for group in groups {
            let key = Rc::as_ptr(&group.orbit);
            if !self.split_orbits.contains_key(&key) {
                let split = SplitOrbit { objects: self.split(&group.orbit), _orbit: group.orbit.clone() };
                self.split_orbits.insert(key, split);
            }
            for mut object in self.split_orbits[&key].objects.iter().cloned() {
                object.placement.origin.0 += group.origin.0;
                object.placement.origin.1 += group.origin.1;
                objects.push(object);
            }
        }
        objects
    }

    fn split(&mut self, orbit: &Rc<Orbit>) -> Vec<Object> {
        let parts = split_orbit(&self.stepper, orbit);
        if parts.len() == 1 {
            let kind = Rc::new(ObjectKind::new(orbit, self.stepper.rule, &self.symmetries));
            return vec![Object { placement: PlacedOrbit { origin: (0, 0), orbit: orbit.clone() }, kind }];
        }
        let is_background_alive = orbit.phases[0].is_background_alive;
        let period = orbit.phases.len();
        let find_part_orbit = |cells: &Vec<StateCell>| {
            let orbit = self.find_orbit(cells, is_background_alive);
            let orbit = orbit.or_else(|| self.compute_known_orbit(cells, is_background_alive, period));
            orbit.expect("a part recurs within the limits that its group met")
        };
        let part_orbits: Vec<PlacedOrbit> = parts.iter().map(find_part_orbit).collect();
        self.list_objects(&part_orbits)
    }
}
