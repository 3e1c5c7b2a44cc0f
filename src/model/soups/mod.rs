//! `#/soups`: the objects and the lifetimes of a seeded batch of soups.

pub mod export;
mod settings;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use settings::{NumberSetting, get_soup_link};
pub use state::{Action, State, Status};
