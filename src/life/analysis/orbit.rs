//! The phases of a group of cells that recurs when it runs alone on the plane.

use super::cells::{StateCell, compute_bounds, count_area, find_translation, inflate_rect, translate_cells};
use super::stepper::Stepper;
use crate::life::{Cell, Rect};
use std::rc::Rc;

/// When [`Orbit::search`] gives up.
#[derive(Clone, Copy)]
pub struct OrbitLimits {
    pub max_period: usize,
    /// The maximum of the sum of the areas of the phases.
    pub max_work: u64,
    pub max_population: usize,
    /// The maximum width, and height, of a phase.
    pub max_side: i64,
}

pub struct Phase {
    pub cells: Vec<StateCell>,
    pub is_background_alive: bool,
}

pub struct Orbit {
    /// One for each generation of the least period.
    pub phases: Vec<Phase>,
    /// The translation in one period.
    pub displacement: Cell,
    /// At any time t, the cells are within this rectangle translated by t times the velocity.
    pub envelope: Rect,
}

impl Orbit {
    /// The orbit of `first_phase`, if it recurs within `limits`. Adds the cells that it computes to `work`.
    pub fn search(
        stepper: &Stepper,
        first_phase: Phase,
        limits: OrbitLimits,
        work: &mut u64,
    ) -> Option<Self> {
        let max_work = *work + limits.max_work;
        let mut phases = vec![first_phase];
        while phases.len() <= limits.max_period {
            let last = phases.last()?;
            let bounds = compute_bounds(&last.cells);
            let step_work = count_area(inflate_rect(bounds, 2));
            let is_too_large = last.cells.len() > limits.max_population
                || bounds.width().max(bounds.height()) > limits.max_side;
            if last.cells.is_empty() || is_too_large || step_work > max_work - *work {
                return None;
            }
            *work += step_work;
            let next = Phase {
                cells: stepper.step(&last.cells, last.is_background_alive),
                is_background_alive: stepper.get_next_background(last.is_background_alive),
            };
            if let Some(displacement) = phases[0].find_translation(&next) {
                return Some(Self::new(phases, displacement));
            }
            // Floyd's test: the cells have entered a cycle that does not contain the first phase.
            if phases[phases.len() / 2].find_translation(&next).is_some() {
                return None;
            }
            phases.push(next);
        }
        None
    }

    fn new(phases: Vec<Phase>, displacement: Cell) -> Self {
        let period = phases.len() as i64;
        let get_comoving_bounds = |(phase, time): (&Phase, i64)| {
            let bounds = compute_bounds(&phase.cells);
            let round_down = |distance: i64| (-distance * time).div_euclid(period);
            let round_up = |distance: i64| -(distance * time).div_euclid(period);
            let (dx, dy) = displacement;
            bounds
                .translate(round_down(dx), round_down(dy))
                .union(bounds.translate(round_up(dx), round_up(dy)))
        };
        let envelope = phases.iter().zip(0..).map(get_comoving_bounds).reduce(Rect::union);
        Self { envelope: envelope.expect("an orbit has a phase"), phases, displacement }
    }

    pub fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    pub fn is_moving(&self) -> bool {
        self.displacement != (0, 0)
    }

    pub fn velocity(&self) -> Velocity {
        let (dx, dy) = self.displacement;
        let divisor = compute_gcd(compute_gcd(dx.abs(), dy.abs()), self.period());
        Velocity { dx: dx / divisor, dy: dy / divisor, period: self.period() / divisor }
    }

    /// The phase `time` generations after the first, or before it if `time` is negative.
    pub fn get_phase(&self, time: i64) -> &Phase {
        &self.phases[time.rem_euclid(self.period()) as usize]
    }

    /// The cells at `time`, when the first phase is translated by `(x, y)`.
    pub fn compute_cells(&self, (x, y): Cell, time: i64) -> Vec<StateCell> {
        let period_count = time.div_euclid(self.period());
        let (dx, dy) = self.displacement;
        translate_cells(&self.get_phase(time).cells, (x + dx * period_count, y + dy * period_count))
    }
}

impl Phase {
    fn find_translation(&self, target: &Self) -> Option<Cell> {
        let has_same_background = self.is_background_alive == target.is_background_alive;
        find_translation(&self.cells, &target.cells).filter(|_| has_same_background)
    }
}

/// `dx` and `dy` cells in `period` generations, in lowest terms.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Velocity {
    pub dx: i64,
    pub dy: i64,
    pub period: i64,
}

/// An orbit on the board. Its time 0 is the generation in which it was found.
#[derive(Clone)]
pub struct PlacedOrbit {
    /// The translation of the orbit's cells.
    pub origin: Cell,
    pub orbit: Rc<Orbit>,
}

impl PlacedOrbit {
    pub fn compute_cells(&self, time: i64) -> Vec<StateCell> {
        self.orbit.compute_cells(self.origin, time)
    }

    pub fn envelope(&self) -> Rect {
        self.orbit.envelope.translate(self.origin.0, self.origin.1)
    }
}

/// The greatest common divisor of two numbers that are not negative.
pub fn compute_gcd(first: i64, second: i64) -> i64 {
    if second == 0 { first } else { compute_gcd(second, first % second) }
}
