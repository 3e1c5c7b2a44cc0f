//! The state and the logic of each page, without a browser.
//!
//! Each page has a module with a `State`, an `Action` and an `Effect`, and implements [`PageModel`].
//! The `ui` layer draws the state, turns events into actions, and runs the effects.

pub mod activities;
pub mod address;
pub mod advisor;
pub mod algebra;
pub mod animations;
pub mod assignment_store;
pub mod chase;
pub mod editor;
pub mod explore;
pub mod file_name;
pub mod graph_editor;
mod ignored_mode;
mod job_slot;
pub mod large;
pub mod levels;
pub mod life;
mod link_options;
mod link_values;
pub mod matrices;
pub mod navigation;
mod page;
pub mod play;
pub mod results;
pub mod soups;
pub mod storage;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod testing;
pub mod worksheet;

pub use ignored_mode::IgnoringMode;
pub use job_slot::{JobEvent, JobSlot};
pub use link_options::LinkOptions;
pub use page::{Environment, PageModel};
