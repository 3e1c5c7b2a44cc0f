//! The model of the dialog that exports a pattern for a slide: an animation, a strip or its populations.

mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use state::{Action, FRAME_RATES, State, Tab};
