//! A SAT formula whose variables are cells of the parent. It is the only file that uses the solver.

use super::problem::{CellSet, Problem};
use crate::life::Cell;
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use std::collections::BTreeMap;

/// The number of conflicts in one call to [`Formula::solve`], which takes a few milliseconds.
const CONFLICTS_PER_BURST: u32 = 100;
/// Slower than the solver's default of 0.95, which takes several times longer on soups.
const ACTIVITY_DECAY: f64 = 0.99;

pub(super) enum Outcome {
    /// The unknown cells that are set in a solution.
    Satisfiable(CellSet),
    Unsatisfiable,
    /// The burst has ended. The next one keeps the clauses that it has learnt.
    Undecided,
}

/// Interrupts the solver after [`CONFLICTS_PER_BURST`] conflicts. It reads no clock, so results are reproducible.
#[derive(Default)]
struct ConflictCounter {
    conflict_count: u32,
}

impl Callbacks for ConflictCounter {
    fn on_start(&mut self) {
        self.conflict_count = 0;
    }

    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.conflict_count += 1;
        }
    }

    fn stop(&self) -> bool {
        self.conflict_count >= CONFLICTS_PER_BURST
    }
}

pub(super) struct Formula {
    solver: Solver<ConflictCounter>,
    /// For each unknown cell, the literal that is true if it is set.
    literals: BTreeMap<Cell, Lit>,
    /// The literal of a known cell that is set. Its negation is that of the other known cells.
    true_literal: Lit,
}

impl Formula {
    /// A formula with a variable for each of `unknown_cells`, and no constraint.
    pub fn new(unknown_cells: &CellSet) -> Self {
        Self::with_polarities(unknown_cells, |_| lbool::UNDEF)
    }

    /// The same, but the solver always tries first the state that a cell has in `preferred_cells`.
    pub fn with_preference(unknown_cells: &CellSet, preferred_cells: &CellSet) -> Self {
        Self::with_polarities(unknown_cells, |cell| lbool::new(preferred_cells.contains(&cell)))
    }

    fn with_polarities(unknown_cells: &CellSet, get_polarity: impl Fn(Cell) -> lbool) -> Self {
        let options = SolverOpts { var_decay: ACTIVITY_DECAY, ..SolverOpts::default() };
        let mut solver = Solver::new(options, ConflictCounter::default());
        let true_literal = create_literal(&mut solver, lbool::UNDEF);
        solver.add_clause_reuse(&mut vec![true_literal]);
        let create_entry = |&cell: &Cell| (cell, create_literal(&mut solver, get_polarity(cell)));
        let literals = unknown_cells.iter().map(create_entry).collect();
        Self { solver, literals, true_literal }
    }

    /// Requires that `cell` take its state in the child. A cell that is not unknown is set if it is in `known_cells`.
    pub fn constrain_cell(&mut self, problem: &Problem, cell: Cell, known_cells: &CellSet) {
        let inputs = problem.list_inputs(cell).map(|input| match input {
            Some(input) if self.literals.contains_key(&input) => self.literals[&input],
            Some(input) if known_cells.contains(&input) => self.true_literal,
            _ => !self.true_literal,
        });
        let mut clause = Vec::new();
        for cube in problem.get_forbidden_cubes(cell) {
            clause.clear();
            for (bit, &input) in inputs.iter().enumerate() {
                if cube.mask >> bit & 1 == 1 {
                    clause.push(if cube.values >> bit & 1 == 1 { !input } else { input });
                }
            }
            if !clause.contains(&self.true_literal) {
                self.solver.add_clause_reuse(&mut clause);
            }
        }
    }

    /// Requires that at most `max_count` unknown cells be set, with a sequential counter.
    pub fn limit_population(&mut self, max_count: usize) {
        // `exceeds[n]` is true if more than n of the cells so far are set.
        let mut exceeds = vec![!self.true_literal; max_count + 1];
        for &literal in self.literals.values() {
            let mut exceeded_one_less = self.true_literal;
            for counter in &mut exceeds {
                let next_counter = create_literal(&mut self.solver, lbool::UNDEF);
                self.solver.add_clause_reuse(&mut vec![!*counter, next_counter]);
                self.solver.add_clause_reuse(&mut vec![!exceeded_one_less, !literal, next_counter]);
                exceeded_one_less = *counter;
                *counter = next_counter;
            }
        }
        self.solver.add_clause_reuse(&mut vec![!exceeds[max_count]]);
    }

    /// Searches for one burst.
    pub fn solve(&mut self) -> Outcome {
        let status = self.solver.solve_limited(&[]);
        if status == lbool::TRUE {
            let set_cells =
                self.literals.iter().filter(|&(_, &literal)| self.solver.value_lit(literal) == lbool::TRUE);
            Outcome::Satisfiable(set_cells.map(|(&cell, _)| cell).collect())
        } else if status == lbool::FALSE {
            Outcome::Unsatisfiable
        } else {
            Outcome::Undecided
        }
    }
}

/// The positive literal of a new variable. With an undefined `polarity`, the solver tries its last value first.
fn create_literal(solver: &mut Solver<ConflictCounter>, polarity: lbool) -> Lit {
    Lit::new(solver.new_var(polarity, true), true)
}
