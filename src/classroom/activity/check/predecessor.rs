//! Computes and checks the answers about the previous generation of a Life matrix.

use super::{Verdict, compare::parse_sized_matrix};
use crate::{
    classroom::activity::{AnswerError, FigureError, question::MAX_PREDECESSOR_CELL_COUNT},
    life::{
        Matrix,
        predecessor::{self, Pattern, Search},
    },
    msg,
};

/// Only on a finite board is every predecessor a matrix of the same size.
pub fn can_search(child: &Matrix) -> bool {
    child.world().border().size().is_some() && child.rows() * child.columns() <= MAX_PREDECESSOR_CELL_COUNT
}

/// A predecessor of `child`, or `None` if it is proved to have none.
pub fn find_predecessor(child: &Matrix) -> Result<Option<Matrix>, AnswerError> {
    if !can_search(child) {
        return Err(AnswerError::PredecessorLimit);
    }
    let pattern = Pattern::new(child.world(), child.cells().to_vec());
    match Search::new(&pattern).and_then(Search::finish) {
        Ok(predecessor::Verdict::Found(parent)) => Ok(Some(child.with_cells(parent.cells().to_vec()))),
        Ok(predecessor::Verdict::Impossible(_)) => Ok(None),
        Ok(predecessor::Verdict::Unknown) | Err(_) => Err(AnswerError::PredecessorLimit),
    }
}

/// Accepts any matrix whose next generation is `child`.
pub fn check_predecessor(child: &Matrix, answer: &str) -> Result<Verdict, AnswerError> {
    if !can_search(child) {
        return Err(AnswerError::PredecessorLimit);
    }
    let grid = parse_sized_matrix(answer, child.rows(), child.columns())?;
    let parent = Matrix::from_grid(child.world(), &grid).ok_or(FigureError::NotBinary)?;
    let differences = parent.next().xor(child);
    let first_difference = child.window().iter_cells().find(|&cell| differences.is_alive(cell));
    Ok(Verdict::from_mistake(first_difference.map(|(x, y)| {
        let count = parent.neighbour_count(y as usize, x as usize);
        let state = u8::from(!child.is_alive((x, y)));
        msg!("answer-wrong-predecessor", row = y + 1, column = x + 1, count = count, state = state)
    })))
}
