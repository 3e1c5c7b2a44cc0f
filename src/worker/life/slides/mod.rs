//! The jobs that prepare a pattern for a slide. Each runs its own copy of the pattern, one generation at a time.

mod animation;
mod error;
mod evolution;
mod loop_search;
mod populations;
mod strip;

pub use animation::{Animation, EncodeAnimation, Frames};
pub use error::SlideError;
pub use evolution::InitialPattern;
pub use loop_search::{FindLoop, Loop, MAX_FRAME_COUNT};
pub use populations::{CountPopulations, MAX_COUNTED_GENERATIONS};
pub use strip::{ComputeStrip, MAX_STRIP_GENERATIONS};
