//! Lowers the population of a parent by large neighbourhood search.
//!
//! A solver's first parent is littered with cells that merely die. Each small window of it is solved again, with
//! the rest fixed and one cell fewer allowed, until no window improves. The result need not be the minimum.

use super::formula::{Formula, Outcome};
use super::problem::{CellSet, Problem};
use crate::life::Rect;
use std::collections::{BTreeSet, VecDeque};

/// The side of the windows of each round. Small ones remove the litter cheaply, and large ones rearrange objects.
const WINDOW_SIDES: [i64; 2] = [6, 12];
/// The bursts of one pass over the windows are shared equally among them.
const BURSTS_PER_PASS: usize = 60;
const MIN_BURSTS_PER_WINDOW: usize = 2;

/// The search for a lower population in one window.
struct Trial {
    window: Rect,
    formula: Formula,
    remaining_bursts: usize,
}

pub(super) struct Minimiser {
    parent: CellSet,
    /// The cells that may be set.
    region: CellSet,
    /// The window sides of the rounds that have not started.
    pending_sides: VecDeque<i64>,
    /// The windows of the current round.
    windows: Vec<Rect>,
    /// The windows that have not been tried since the cells around them changed.
    pending_windows: VecDeque<Rect>,
    trial: Option<Trial>,
}

impl Minimiser {
    pub fn new(parent: CellSet, region: CellSet) -> Self {
        let pending_sides = WINDOW_SIDES.into();
        Self {
            parent,
            region,
            pending_sides,
            windows: Vec::new(),
            pending_windows: VecDeque::new(),
            trial: None,
        }
    }

    /// The set cells of the best parent so far.
    pub fn parent(&self) -> &CellSet {
        &self.parent
    }

    pub fn is_finished(&self) -> bool {
        self.trial.is_none() && self.pending_windows.is_empty() && self.pending_sides.is_empty()
    }

    /// Works for one burst, and returns whether the parent has changed.
    pub fn advance(&mut self, problem: &Problem) -> bool {
        let Some(mut trial) = self.trial.take() else {
            self.trial = self.take_next_window().and_then(|window| self.create_trial(problem, window));
            return false;
        };
        trial.remaining_bursts -= 1;
        match trial.formula.solve() {
            Outcome::Satisfiable(cells) => {
                self.replace_window(trial.window, cells);
                return true;
            }
            Outcome::Undecided if trial.remaining_bursts > 0 => self.trial = Some(trial),
            Outcome::Undecided | Outcome::Unsatisfiable => {}
        }
        false
    }

    fn take_next_window(&mut self) -> Option<Rect> {
        if self.pending_windows.is_empty() {
            self.windows = list_windows(&self.region, self.pending_sides.pop_front()?);
            self.pending_windows.extend(&self.windows);
        }
        self.pending_windows.pop_front()
    }

    /// `None` if `window` is already empty.
    fn create_trial(&self, problem: &Problem, window: Rect) -> Option<Trial> {
        let unknown_cells: CellSet = window.iter_cells().filter(|cell| self.region.contains(cell)).collect();
        let max_population = unknown_cells.intersection(&self.parent).count().checked_sub(1)?;
        // A sparse parent usually resembles its child.
        let mut formula = Formula::with_preference(&unknown_cells, &problem.child_cells);
        for cell in problem.dilate(&unknown_cells, 1) {
            formula.constrain_cell(problem, cell, &self.parent);
        }
        formula.limit_population(max_population);
        let remaining_bursts = MIN_BURSTS_PER_WINDOW.max(BURSTS_PER_PASS / self.windows.len());
        Some(Trial { window, formula, remaining_bursts })
    }

    fn replace_window(&mut self, window: Rect, cells: CellSet) {
        self.parent.retain(|&cell| !window.contains(cell));
        self.parent.extend(cells);
        for &other in &self.windows {
            if other.intersect(window).is_some() && !self.pending_windows.contains(&other) {
                self.pending_windows.push_back(other);
            }
        }
    }
}

/// Overlapping windows that cover `region`. On a board with joined edges, its parts may be far apart.
fn list_windows(region: &CellSet, side: i64) -> Vec<Rect> {
    let lefts = list_window_starts(region.iter().map(|&(x, _)| x).collect(), side);
    let tops = list_window_starts(region.iter().map(|&(_, y)| y).collect(), side);
    let corners = tops.iter().flat_map(|&top| lefts.iter().map(move |&left| (left, top)));
    corners.map(|corner| Rect::at(corner, side, side)).collect()
}

/// The first coordinates, along one axis, of windows that cover `coordinates`.
fn list_window_starts(coordinates: BTreeSet<i64>, side: i64) -> Vec<i64> {
    let mut starts = Vec::new();
    let mut next_start = coordinates.first();
    while let Some(&start) = next_start {
        starts.push(start);
        if coordinates.range(start + side..).next().is_none() {
            break;
        }
        next_start = coordinates.range(start + side / 2..).next();
    }
    starts
}
