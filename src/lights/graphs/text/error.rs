//! The errors of a graph written as text.

use crate::{
    lights::graphs::{GraphError, error::quote_text},
    msg,
    text::{MatrixError, Message, ToMessage},
};

/// The longest text that is read: enough for the edges of the largest complete graph, as Sage prints them.
pub const MAX_BYTES: usize = 3_000_000;

/// Why a text is neither an edge list nor an adjacency matrix. Lines, rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GraphTextError {
    /// The text is longer than the limit.
    #[error("the text is longer than {MAX_BYTES} bytes")]
    TooLong,
    /// The text has no edge.
    #[error("the text has no edge")]
    NoEdge,
    /// A line has something other than edges.
    #[error("line {line}: expected edges of two vertices, found {line_excerpt:?}")]
    InvalidLine {
        /// The number of the line.
        line: usize,
        /// Its first characters.
        line_excerpt: String,
    },
    /// The text has only zeros and ones, and is not a matrix.
    #[error(transparent)]
    Matrix(#[from] MatrixError),
    /// The matrix is not square.
    #[error("the adjacency matrix is {row_count}×{column_count}, not square")]
    NotSquare {
        /// Its height.
        row_count: usize,
        /// Its width.
        column_count: usize,
    },
    /// An entry differs from its transpose.
    #[error("the adjacency matrix is not symmetric at row {row}, column {column}")]
    NotSymmetric {
        /// The row of the entry.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// The edges do not make a simple graph of a supported size.
    #[error(transparent)]
    Graph(#[from] GraphError),
}

impl ToMessage for GraphTextError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLong => msg!("graph-text-too-long", limit = MAX_BYTES),
            Self::NoEdge => msg!("graph-text-no-edge"),
            Self::InvalidLine { line, line_excerpt } => {
                msg!("graph-text-line", line = *line, excerpt = quote_text(line_excerpt))
            }
            Self::Matrix(error) => error.to_message(),
            Self::NotSquare { row_count, column_count } => {
                msg!("graph-text-not-square", rows = *row_count, columns = *column_count)
            }
            Self::NotSymmetric { row, column } => {
                msg!("graph-text-not-symmetric", row = *row, column = *column)
            }
            Self::Graph(error) => error.to_message(),
        }
    }
}
