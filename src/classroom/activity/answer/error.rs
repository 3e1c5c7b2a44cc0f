//! Why an answer gets no verdict.

use crate::{
    classroom::activity::{
        FigureError, QuestionKind,
        question::{MAX_GENERATION, MAX_PREDECESSOR_CELL_COUNT},
    },
    lights::word::WordError,
    msg,
    text::{MatrixError, Message, ToMessage},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AnswerError {
    #[error("the answer is empty")]
    Empty,
    #[error("the answer is not a non-negative integer")]
    NotANumber,
    #[error("the answer overflows 64 bits")]
    Overflow,
    #[error("the answer states that {left} equals {right}")]
    FalseEquality { left: u64, right: u64 },
    #[error("expected {expected} digits, found {found}")]
    Length { expected: usize, found: usize },
    #[error("expected a matrix of {row_count} rows and {column_count} columns")]
    Shape { row_count: usize, column_count: usize },
    #[error(transparent)]
    Word(#[from] WordError),
    #[error(transparent)]
    Matrix(#[from] MatrixError),
    /// A mistake in the activity file.
    #[error(transparent)]
    Figure(#[from] FigureError),
    /// A mistake in the activity file.
    #[error("a question of kind {0:?} does not apply to this figure and argument")]
    InapplicableQuestion(QuestionKind),
    /// A mistake in the activity file.
    #[error("the board has too many solutions for its optimum to be proved")]
    UnprovedOptimum,
    /// A mistake in the activity file.
    #[error("the pattern dies, or does not repeat within {MAX_GENERATION} generations")]
    NoCycle,
    /// A mistake in the activity file.
    #[error("`of` is not a generation from 1 to {MAX_GENERATION}")]
    InvalidGeneration,
    /// A mistake in the activity file.
    #[error("a predecessor is searched only on a finite board of at most {MAX_PREDECESSOR_CELL_COUNT} cells")]
    PredecessorLimit,
    /// A mistake in the activity file.
    #[error("the matrix has no predecessor")]
    NoPredecessor,
}

impl ToMessage for AnswerError {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("answer-empty"),
            Self::NotANumber => msg!("answer-not-a-number"),
            Self::Overflow => msg!("answer-overflow"),
            Self::FalseEquality { left, right } => {
                msg!("answer-false-equality", left = *left, right = *right)
            }
            Self::Length { expected, found } => msg!("answer-length", expected = *expected, found = *found),
            Self::Shape { row_count, column_count } => {
                msg!("answer-shape", rows = *row_count, columns = *column_count)
            }
            Self::Word(error) => error.to_message(),
            Self::Matrix(error) => error.to_message(),
            Self::Figure(error) => error.to_message(),
            Self::InapplicableQuestion(_) => msg!("activity-wrong-figure"),
            Self::UnprovedOptimum => msg!("activity-unproved-optimum"),
            Self::NoCycle => msg!("activity-no-cycle", max = MAX_GENERATION),
            Self::PredecessorLimit => msg!("activity-predecessor-limit", max = MAX_PREDECESSOR_CELL_COUNT),
            Self::NoPredecessor => msg!("activity-no-predecessor"),
            Self::InvalidGeneration => msg!("activity-generation-range", max = MAX_GENERATION),
        }
    }
}
