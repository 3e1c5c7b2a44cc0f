//! A small spaceship, whose cells at any later generation follow by arithmetic.

use super::automaton::{Automaton, with_kernel};
use super::base_case::step_isolated;
use super::block::{Block, TILE_SIDE};
use crate::life::{Cell, Rect};

const MAX_PERIOD: i64 = 8;
/// A ship is tested in one block, this far from its edges, which it cannot reach within [`MAX_PERIOD`].
const TEST_MARGIN: i64 = MAX_PERIOD + 1;
/// Two cells influence no common cell if they are further apart than this, along either axis.
pub const INTERACTION_DISTANCE: i64 = 2;

pub struct Ship {
    /// The generation of `phases[0]`.
    first_generation: u64,
    /// The cells at each generation of the first period, in reading order.
    phases: Vec<Vec<Cell>>,
    /// The displacement in one period.
    pub offset: Cell,
    /// The bounding box of the first period, both ends included.
    period_bounds: Rect,
}

impl Ship {
    /// Runs `cells`, which are in reading order, by themselves. Returns `None` unless they come back translated.
    pub fn recognise(automaton: &Automaton, cells: Vec<Cell>, generation: u64) -> Option<Self> {
        let bounds = Rect::from_cells(&cells)?;
        if bounds.width().max(bounds.height()) > TILE_SIDE - 2 * TEST_MARGIN {
            return None;
        }
        let corner = (bounds.left - TEST_MARGIN, bounds.top - TEST_MARGIN);
        let mut block = Block::default();
        for &(x, y) in &cells {
            let row = (y - corner.1) as usize;
            block.set_row(row, block.get_row(row) | 1 << (x - corner.0));
        }
        let mut phases = vec![cells];
        let mut period_bounds = bounds;
        for _ in 0..MAX_PERIOD {
            block = with_kernel!(automaton.get_kernel(generation), |kernel| step_isolated(kernel, block));
            let phase: Vec<Cell> = block.iter_cells(corner).collect();
            let phase_bounds = Rect::from_cells(&phase)?;
            period_bounds = period_bounds.union(phase_bounds);
            let offset = (phase_bounds.left - bounds.left, phase_bounds.top - bounds.top);
            if phase.iter().copied().eq(phases[0].iter().map(|&(x, y)| (x + offset.0, y + offset.1))) {
                return (offset != (0, 0)).then_some(Self {
                    first_generation: generation,
                    phases,
                    offset,
                    period_bounds,
                });
            }
            phases.push(phase);
        }
        None
    }

    /// The displacement after the whole periods that precede `generation`.
    fn get_displacement(&self, generation: u64) -> Cell {
        let period_count = ((generation - self.first_generation) / self.phases.len() as u64) as i64;
        (self.offset.0 * period_count, self.offset.1 * period_count)
    }

    pub fn iter_cells(&self, generation: u64) -> impl Iterator<Item = Cell> {
        let (dx, dy) = self.get_displacement(generation);
        let phase = (generation - self.first_generation) % self.phases.len() as u64;
        self.phases[phase as usize].iter().map(move |&(x, y)| (x + dx, y + dy))
    }

    /// The bounding box of the period that `generation` is in.
    pub fn get_period_bounds(&self, generation: u64) -> Rect {
        let (dx, dy) = self.get_displacement(generation);
        self.period_bounds.translate(dx, dy)
    }

    /// False only if the two ships never interact from `generation` on.
    ///
    /// Each ship stays within its present box, moved at its mean velocity and widened by one `offset`. Along
    /// each axis, the two boxes are then close during one interval of time, and the two intervals must meet.
    pub fn may_collide(&self, other: &Self, generation: u64) -> bool {
        let own = self.get_period_bounds(generation);
        let others = other.get_period_bounds(generation);
        let axes = [
            (own.left - others.right, own.right - others.left, self.offset.0, other.offset.0),
            (own.top - others.bottom, own.bottom - others.top, self.offset.1, other.offset.1),
        ];
        let mut earliest = 0.0_f64;
        let mut latest = f64::INFINITY;
        for (min_distance, max_distance, own_offset, other_offset) in axes {
            let slack = INTERACTION_DISTANCE + own_offset.abs() + other_offset.abs();
            let low = (min_distance - slack) as f64;
            let high = (max_distance + slack) as f64;
            let velocity = other_offset as f64 / other.phases.len() as f64
                - own_offset as f64 / self.phases.len() as f64;
            if velocity == 0.0 {
                if !(low..=high).contains(&0.0) {
                    return false;
                }
                continue;
            }
            earliest = earliest.max((low / velocity).min(high / velocity));
            latest = latest.min((low / velocity).max(high / velocity));
        }
        earliest <= latest
    }
}
