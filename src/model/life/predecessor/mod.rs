//! The model of « Chercher un antécédent »: a chain of searches, each for a parent of the last one's result.

mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use state::{Action, State, Status};
