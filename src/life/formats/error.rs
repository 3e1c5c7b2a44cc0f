//! The errors of reading and writing pattern files.

use super::format::Format;
use super::limits::{MAX_DESCRIPTION_BYTES, MAX_FILE_BYTES, MAX_LISTED_CELLS};
use crate::life::WorldError;
use crate::life::analysis::apgcode::ApgcodeError;
use crate::life::tree::Overflow;
use crate::msg;
use crate::text::{MatrixError, Message, ToMessage};
use serde::{Deserialize, Serialize};

/// Why a pattern cannot be read or written. Line numbers start at 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FileError {
    /// The file has only blank lines and comments.
    #[error("the file contains no pattern")]
    Empty,
    /// The file exceeds [`MAX_FILE_BYTES`].
    #[error("the file exceeds {MAX_FILE_BYTES} bytes")]
    TooLarge,
    /// The decompressed file exceeds [`MAX_FILE_BYTES`].
    #[error("the decompressed file exceeds {MAX_FILE_BYTES} bytes")]
    TooLargeUnpacked,
    /// The file lists more than [`MAX_LISTED_CELLS`].
    #[error("the file lists too many live cells")]
    TooManyCells,
    /// The comments exceed [`MAX_DESCRIPTION_BYTES`].
    #[error("the comments exceed {MAX_DESCRIPTION_BYTES} bytes")]
    DescriptionTooLong,
    /// The compressed data is truncated or corrupt.
    #[error("the gzip stream is truncated or corrupt")]
    BadGzip,
    /// The file is in the named format, which is not supported.
    #[error("unsupported file format {0}")]
    OtherFormat(String),
    /// The text is in no known format.
    #[error("line {line} is in no known pattern format")]
    NotAPattern {
        /// The first line that is not a comment.
        line: usize,
    },
    /// A line does not follow the format.
    #[error("syntax error on line {line}")]
    Damaged {
        /// The line number.
        line: usize,
    },
    /// The file ends before the pattern does.
    #[error("the file is truncated")]
    Truncated,
    /// A count or a coordinate exceeds [`crate::life::MAX_COORDINATE`].
    #[error("a number on line {line} is out of range")]
    NumberTooLarge {
        /// The line number.
        line: usize,
    },
    /// The text is an invalid matrix of 0 and 1.
    #[error(transparent)]
    Matrix(#[from] MatrixError),
    /// The text has two columns, and is either an invalid matrix or coordinates without their header.
    #[error("{0}; a list of coordinates needs the header `#Life 1.06`")]
    MatrixOrCoordinates(MatrixError),
    /// The pattern is larger than its own bounded board.
    #[error("the pattern is larger than its bounded board")]
    LargerThanBoard,
    /// The pattern is too large, or too far from the origin, for this format.
    #[error("the pattern exceeds the limits of the {0:?} format")]
    TooLargeFor(Format),
    /// Plaintext cannot record a rule or a border.
    #[error("plaintext holds only B3/S23 on the unbounded plane")]
    PlaintextNeedsDefaultWorld,
    /// The text is an invalid apgcode.
    #[error(transparent)]
    Apgcode(#[from] ApgcodeError),
    /// The rule or the border is not supported.
    #[error(transparent)]
    World(#[from] WorldError),
    /// The pattern does not fit in the store.
    #[error(transparent)]
    Overflow(#[from] Overflow),
}

impl ToMessage for FileError {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("life-file-empty"),
            Self::TooLarge => msg!("life-file-too-large", megabytes = MAX_FILE_BYTES >> 20),
            Self::TooLargeUnpacked => msg!("life-file-too-large-unpacked", megabytes = MAX_FILE_BYTES >> 20),
            Self::TooManyCells => msg!("life-file-too-many-cells", max = MAX_LISTED_CELLS),
            Self::DescriptionTooLong => {
                msg!("life-file-description-too-long", megabytes = MAX_DESCRIPTION_BYTES >> 20)
            }
            Self::BadGzip => msg!("life-file-bad-gzip"),
            Self::OtherFormat(format) => msg!("life-file-other-format", format = format),
            Self::NotAPattern { line } => msg!("life-file-not-a-pattern", line = *line),
            Self::Damaged { line } => msg!("life-file-damaged", line = *line),
            Self::Truncated => msg!("life-file-truncated"),
            Self::NumberTooLarge { line } => msg!("life-file-number-too-large", line = *line),
            Self::Matrix(error) => error.to_message(),
            Self::MatrixOrCoordinates(error) => {
                msg!("life-file-matrix-or-coordinates", cause = error.to_message())
            }
            Self::LargerThanBoard => msg!("life-larger-than-board"),
            Self::TooLargeFor(Format::Macrocell) => {
                msg!("life-too-large-to-save", megabytes = MAX_FILE_BYTES >> 20)
            }
            Self::TooLargeFor(format) => msg!("life-too-large-for", extension = format.extension()),
            Self::PlaintextNeedsDefaultWorld => msg!("life-plaintext-needs-default-world"),
            Self::Apgcode(error) => error.to_message(),
            Self::World(error) => error.to_message(),
            Self::Overflow(error) => error.to_message(),
        }
    }
}
