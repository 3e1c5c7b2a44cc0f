//! Why a rule or a border is refused.

use super::{MAX_SIDE, Rule};
use crate::msg;
use crate::text::{Message, ToMessage};
use serde::{Deserialize, Serialize};

/// The maximum number of characters of the input that an error quotes.
const MAX_QUOTED_CHARACTERS: usize = 60;

/// Why a rule or a border is refused. Each string quotes the input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum WorldError {
    /// A rule that reads cells further than the eight neighbours.
    #[error("rule {0:?} is a Larger than Life rule, which is not supported")]
    LargerThanLife(String),
    /// An unknown name, which in a file stands for a rule table.
    #[error("rule {0:?} is not a known name, and rule tables are not supported")]
    RuleTable(String),
    /// A Generations rule with B0, or an odd rule of Wolfram's.
    #[error("rule {0:?} has B0, which is not supported in its family")]
    UnsupportedB0(String),
    /// The number of states is out of range.
    #[error("rule {0:?} must have from 2 to {max} states", max = Rule::MAX_STATE_COUNT)]
    StateCount(String),
    /// Any other rule.
    #[error("rule {0:?} is not recognised")]
    UnknownRule(String),
    /// The suffix describes no border.
    #[error("border {0:?} is not recognised")]
    Topology(String),
    /// A side is zero or longer than [`MAX_SIDE`].
    #[error("the width and the height must be from 1 to {MAX_SIDE}")]
    InvalidSize,
    /// A [`Matrix`](super::Matrix) has only two states.
    #[error("rule {0:?} has more than two states, which a matrix does not support")]
    MatrixStates(String),
    /// A [`Matrix`](super::Matrix) only counts neighbours.
    #[error("rule {0:?} is not totalistic, which a matrix does not support")]
    MatrixNonTotalistic(String),
}

pub(super) fn quote_input(text: &str) -> String {
    text.trim().chars().take(MAX_QUOTED_CHARACTERS).collect()
}

impl ToMessage for WorldError {
    fn to_message(&self) -> Message {
        match self {
            Self::LargerThanLife(rule) => msg!("life-rule-larger-than-life", rule = rule),
            Self::RuleTable(rule) => msg!("life-rule-table", rule = rule),
            Self::UnsupportedB0(rule) => msg!("life-rule-unsupported-b0", rule = rule),
            Self::StateCount(rule) => {
                msg!("life-rule-state-count", rule = rule, max = u32::from(Rule::MAX_STATE_COUNT))
            }
            Self::UnknownRule(rule) => msg!("life-rule-unknown", rule = rule),
            Self::Topology(suffix) => msg!("life-topology", suffix = suffix),
            Self::InvalidSize => msg!("life-bad-size", max = MAX_SIDE),
            Self::MatrixStates(rule) => msg!("matrices-rule-has-states", rule = rule),
            Self::MatrixNonTotalistic(rule) => msg!("matrices-rule-not-totalistic", rule = rule),
        }
    }
}
