//! The Game of Life, natively: rules, trees, engines, files, identification and the board's session.
#![cfg(not(target_arch = "wasm32"))]

mod analysis;
mod apgcodes;
mod engine_selection;
mod engines;
mod escapes;
mod families;
mod files;
mod fuzz;
mod identification;
mod life_program;
mod matrices;
mod parsing;
mod predecessors;
mod reference;
mod session;
mod soups;
mod support;
mod trees;
