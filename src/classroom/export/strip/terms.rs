//! The content of a strip, which the PNG image and the LaTeX document both show.

use crate::classroom::export::lattice::{Lattice, Point};
use crate::life::{Cell, Rect};
use crate::msg;
use crate::text::Message;
use serde::{Deserialize, Serialize};

/// The width, in cells, that the terms of one row may add up to.
const MAX_ROW_WIDTH: f64 = 80.0;
const MAX_TERMS_PER_ROW: usize = 6;
/// The angle between the shaft of an arrow and each stroke of its head, in radians.
const BARB_ANGLE: f64 = 0.5;

/// One generation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Term {
    /// Its index on the board.
    pub generation: u64,
    /// The cells of the window whose state is not 0, in reading order. A live background is included.
    pub cells: Vec<(Cell, u8)>,
}

/// The first term recurs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recurrence {
    /// The index of the term in which it first recurs.
    pub period: usize,
    /// The translation T, to the right and downwards.
    pub offset: (i64, i64),
    /// The cells of the first term that differ from the background. There is at least one if `offset` is not zero.
    pub first_cells: Vec<Cell>,
}

/// At least two consecutive generations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strip {
    /// The shape of the cells.
    pub lattice: Lattice,
    /// The number of states of the rule.
    pub state_count: u16,
    /// The cells that each term shows.
    pub window: Rect,
    /// In order of generation.
    pub terms: Vec<Term>,
    /// Set if the first term recurs within the strip.
    pub recurrence: Option<Recurrence>,
}

impl Strip {
    /// The number of terms in each row but the last. Rows are as even as they can be.
    pub fn count_columns(&self) -> usize {
        let [width, _] = self.lattice.measure_area(self.window);
        let max_count = ((MAX_ROW_WIDTH / width) as usize).clamp(2, MAX_TERMS_PER_ROW);
        self.terms.len().div_ceil(self.terms.len().div_ceil(max_count))
    }

    /// The recurrence, if the term at `index` is the one that shows it.
    pub fn get_recurrence_at(&self, index: usize) -> Option<&Recurrence> {
        self.recurrence.as_ref().filter(|recurrence| recurrence.period == index)
    }

    /// The sentence that defines T, if the pattern moves.
    pub fn describe_translation(&self) -> Option<Message> {
        let recurrence = self.recurrence.as_ref().filter(|recurrence| recurrence.is_moving())?;
        let (dx, dy) = recurrence.offset;
        let get_sign = |length: i64| if length < 0 { "negative" } else { "positive" };
        let columns = msg!("slides-columns", count = dx.abs(), sign = get_sign(dx));
        let rows = msg!("slides-rows", count = dy.abs(), sign = get_sign(dy));
        let displacement = match recurrence.offset {
            (_, 0) => columns,
            (0, _) => rows,
            _ => msg!("slides-columns-and-rows", columns = columns, rows = rows),
        };
        Some(msg!(
            "slides-translation",
            displacement = displacement,
            generation = self.terms[0].generation.to_string()
        ))
    }

    /// The ends of the arrow of T in a picture of the window: from a cell of the first term to its image.
    pub fn get_arrow(&self, recurrence: &Recurrence) -> [Point; 2] {
        let (dx, dy) = recurrence.offset;
        // The hindmost cell, so that the arrow starts outside the translated pattern.
        let hindmost = recurrence
            .first_cells
            .iter()
            .min_by_key(|(x, y)| (x - self.window.left) * dx + (y - self.window.top) * dy);
        let &(x, y) = hindmost.expect("a pattern that moves has a cell");
        [(x, y), (x + dx, y + dy)].map(|cell| self.lattice.get_centre(self.window, cell))
    }

    /// The outer ends of the two strokes, `length` long, that make the head of an arrow.
    pub fn get_barbs([start, tip]: [Point; 2], length: f64) -> [Point; 2] {
        let backwards = (start[1] - tip[1]).atan2(start[0] - tip[0]);
        [backwards - BARB_ANGLE, backwards + BARB_ANGLE]
            .map(|angle| [tip[0] + length * angle.cos(), tip[1] + length * angle.sin()])
    }
}

impl Recurrence {
    /// Whether T is not the identity.
    pub fn is_moving(&self) -> bool {
        self.offset != (0, 0)
    }
}
