//! Compares an answer with the only correct value, for each answer format.

use super::Verdict;
use crate::{
    classroom::activity::answer::{AnswerError, parse_matrix, parse_number, parse_vector},
    msg,
    text::{Grid, Message},
};
use std::cmp::Ordering;

/// The only correct value of an answer.
pub enum Expected {
    YesNo(bool),
    Number(u64),
    Vector(Vec<u8>),
    Matrix(Grid),
}

impl Expected {
    pub fn compare(&self, answer: &str) -> Result<Verdict, AnswerError> {
        match self {
            Self::YesNo(_) => {
                Ok(Verdict::from_mistake((answer != self.format()).then(|| msg!("answer-wrong"))))
            }
            Self::Number(number) => Ok(compare_number(parse_number(answer)?, *number)),
            Self::Vector(digits) => compare_vector(answer, digits),
            Self::Matrix(grid) => compare_matrix(answer, grid),
        }
    }

    /// A text that [`Expected::compare`] accepts.
    pub fn format(&self) -> String {
        match self {
            Self::YesNo(true) => "yes".to_owned(),
            Self::YesNo(false) => "no".to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Vector(digits) => digits.iter().map(u8::to_string).collect(),
            Self::Matrix(grid) => grid.to_string(),
        }
    }
}

pub fn compare_number(actual: u64, expected: u64) -> Verdict {
    Verdict::from_mistake(match actual.cmp(&expected) {
        Ordering::Less => Some(msg!("answer-too-small")),
        Ordering::Equal => None,
        Ordering::Greater => Some(msg!("answer-too-large")),
    })
}

fn compare_vector(answer: &str, expected: &[u8]) -> Result<Verdict, AnswerError> {
    let actual = parse_vector(answer, expected.len())?;
    let mismatch = find_mismatch(&actual, expected);
    Ok(Verdict::from_mistake(mismatch.map(|index| msg!("answer-wrong-digit", number = index + 1))))
}

fn compare_matrix(answer: &str, expected: &Grid) -> Result<Verdict, AnswerError> {
    compare_matrix_with(answer, expected, |row, column| {
        msg!("answer-wrong-entry", row = row + 1, column = column + 1)
    })
}

/// `describe_mistake` receives the row and the column of the first wrong entry, counted from 0.
pub fn compare_matrix_with(
    answer: &str,
    expected: &Grid,
    describe_mistake: impl Fn(usize, usize) -> Message,
) -> Result<Verdict, AnswerError> {
    let column_count = expected.columns();
    let actual = parse_sized_matrix(answer, expected.rows(), column_count)?;
    let mismatch = find_mismatch(actual.entries(), expected.entries());
    Ok(Verdict::from_mistake(
        mismatch.map(|index| describe_mistake(index / column_count, index % column_count)),
    ))
}

/// The matrix of `answer`, whose rows may also be concatenated on one line.
pub fn parse_sized_matrix(answer: &str, row_count: usize, column_count: usize) -> Result<Grid, AnswerError> {
    let grid = parse_matrix(answer)?;
    let has_valid_row_count = grid.rows() == row_count || grid.rows() == 1;
    if !has_valid_row_count || grid.entries().len() != row_count * column_count {
        return Err(AnswerError::Shape { row_count, column_count });
    }
    Ok(Grid::from_fn(row_count, column_count, |row, column| grid.entries()[row * column_count + column]))
}

fn find_mismatch<T: PartialEq>(actual: &[T], expected: &[T]) -> Option<usize> {
    actual.iter().zip(expected).position(|(actual, expected)| actual != expected)
}
