//! How a job names its pattern, and why it may fail.

use crate::classroom::life_link::Start;
use crate::life::WorldError;
use crate::life::formats::FileError;
use crate::worker::life::edit::LoggedEdit;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::rc::Rc;

/// A pattern before its edits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Base {
    Inline(Start),
    /// A file in the browser's storage, under the link's `kept` key.
    Stored {
        key: String,
    },
}

/// Generation 0: `base` with `edits` applied in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PatternSource {
    pub base: Base,
    pub edits: Vec<LoggedEdit>,
}

/// The content of a [`Base::Stored`].
pub type StoredFile = Rc<ByteBuf>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobInput {
    pub source: PatternSource,
    /// Sent only after [`SequenceError::FileNeeded`], since the worker caches the parsed pattern.
    pub file: Option<StoredFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum SequenceError {
    #[error("the stored pattern is not in the worker's cache, and the job has no `file`")]
    FileNeeded,
    /// The pattern runs, but a count of neighbours does not explain it.
    #[error(transparent)]
    UnsupportedRule(WorldError),
    /// The pattern is invalid, or exceeds a limit of the store.
    #[error(transparent)]
    Pattern(#[from] FileError),
}
