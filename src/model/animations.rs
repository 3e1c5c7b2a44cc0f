//! The presses that the GIF of a solution, or of a chase, shows.

use crate::lights::Game;
use crate::solver::Chase;
use crate::worker::lights::{Answer, Presses, Solve};
use std::iter::repeat_n;

/// Whether `game` has a board to solve: the current one or, once that is solved, its start.
pub fn has_board_to_solve(game: &Game) -> bool {
    !game.current().is_solved() || !game.start().is_solved()
}

/// The solution of the board of [`has_board_to_solve`]. It is that of `displayed`, unless a shorter one is found.
pub fn get_solution_presses(game: &Game, displayed: Option<&Answer>) -> Presses {
    if game.current().is_solved() {
        return Presses::Solution(Solve::from_game(&game.restart()));
    }
    let known_solution = displayed.and_then(Answer::presses).cloned();
    Presses::Solution(Solve { known_solution, ..Solve::from_game(game) })
}

/// The presses of `chase` between consecutive `stops`, which are indices of its steps. A stop that presses
/// nothing is left out.
pub fn get_chase_presses(chase: &Chase, stops: &[usize]) -> Presses {
    let mut steps = vec![Vec::new(); stops.len() + 1];
    for (index, step) in chase.steps().iter().enumerate() {
        if let Some((cell, times)) = step.presses() {
            steps[stops.partition_point(|&stop| stop < index)].extend(repeat_n(cell, times.into()));
        }
    }
    steps.retain(|presses| !presses.is_empty());
    Presses::Steps { start: chase.start().clone(), steps }
}
