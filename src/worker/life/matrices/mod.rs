//! The jobs of `#/matrices`. They run a pattern of any size, and return what a small window shows of it.

mod jobs;
mod sequence;
mod source;
mod view;
mod whole_start;
mod window;

pub use jobs::{ComputeWindow, ExportPattern, IdentifyPattern};
pub use source::{Base, JobInput, PatternSource, SequenceError, StoredFile};
pub use view::{Term, WindowView};
pub use whole_start::MAX_WHOLE_SIDE;
pub use window::{Anchor, WindowRequest, clamp_window, is_whole_board};
