//! Why a search for a predecessor gives no verdict.

use crate::life::tree::Overflow;
use crate::msg;
use crate::text::{Message, ToMessage};
use serde::{Deserialize, Serialize};

/// A search is refused, or has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PredecessorError {
    /// The rule is a Generations rule.
    #[error("the rule has {state_count} states, and the search requires 2")]
    TooManyStates {
        /// The number of states of the rule.
        state_count: u16,
    },
    /// The child's bounding box is too large.
    #[error("the bounding box is {width}x{height}, and a side may be at most {max_side}")]
    TooLarge {
        /// The number of columns of the bounding box.
        width: i64,
        /// The number of rows of the bounding box.
        height: i64,
        /// The limit on both.
        max_side: i64,
    },
    /// The parent would exceed a limit of the engine.
    #[error(transparent)]
    Overflow(#[from] Overflow),
    /// The solver and the engine disagree, which is a defect in one of them.
    #[error("stepping the solver's parent does not give the child")]
    VerificationFailed,
}

impl ToMessage for PredecessorError {
    fn to_message(&self) -> Message {
        match *self {
            Self::TooManyStates { state_count } => msg!("predecessor-too-many-states", count = state_count),
            Self::TooLarge { width, height, max_side } => {
                msg!("predecessor-too-large", width = width, height = height, max = max_side)
            }
            Self::Overflow(overflow) => overflow.to_message(),
            Self::VerificationFailed => msg!("predecessor-verification-failed"),
        }
    }
}
