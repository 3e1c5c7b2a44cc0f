//! Computes one generation of a few cells on the plane, without the set-up cost of an engine.

use super::cells::{StateCell, compute_bounds, inflate_rect};
use crate::life::Rule;
use std::array::from_fn;

const ALL_ALIVE: usize = 0b111_111_111;
/// The bits of a configuration that remain in the neighbourhood after it moves one cell to the right.
const KEPT_COLUMNS: usize = 0b110_110_110;

/// Under B0, the cells are those that differ from the background, as in a tree.
pub struct Stepper {
    pub rule: Rule,
    outputs: [bool; 512],
}

impl Stepper {
    pub fn new(rule: Rule) -> Self {
        Self { rule, outputs: from_fn(|configuration| rule.get_output(configuration as u16)) }
    }

    /// The background of the generation after one whose background is `is_background_alive`.
    pub fn get_next_background(&self, is_background_alive: bool) -> bool {
        self.outputs[if is_background_alive { ALL_ALIVE } else { 0 }]
    }

    /// The next generation. Time and memory are proportional to the area of the bounding box of `cells`.
    pub fn step(&self, cells: &[StateCell], is_background_alive: bool) -> Vec<StateCell> {
        let area = inflate_rect(compute_bounds(cells), 2);
        let width = area.width() as usize;
        let mut states = vec![0_u8; width * area.height() as usize];
        for &((x, y), state) in cells {
            states[(y - area.top) as usize * width + (x - area.left) as usize] = state;
        }
        let input_mask = if is_background_alive { ALL_ALIVE } else { 0 };
        let next_background = self.get_next_background(is_background_alive);
        let state_count = self.rule.state_count();
        let rows: Vec<&[u8]> = states.chunks(width).collect();
        let mut next_cells = Vec::with_capacity(cells.len());
        for (&[above, row, below], y) in rows.array_windows().zip(area.top + 1..) {
            let mut configuration = 0;
            for column in 2..width {
                let get_bit = |row: &[u8]| usize::from(row[column] == 1);
                let new_column = get_bit(above) << 6 | get_bit(row) << 3 | get_bit(below);
                configuration = (configuration << 1 & KEPT_COLUMNS) | new_column;
                let is_output_set = self.outputs[configuration ^ input_mask] != next_background;
                let next_state = match row[column - 1] {
                    0 | 1 if is_output_set => 1,
                    0 => continue,
                    state if u16::from(state) + 1 == state_count => continue,
                    state => state + 1,
                };
                next_cells.push(((area.left + column as i64 - 1, y), next_state));
            }
        }
        next_cells
    }
}
