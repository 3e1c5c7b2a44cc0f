//! `#/life`: draws the model of the Life board, and runs its effects.

mod buttons;
mod canvas;
mod caption;
mod controls;
mod handover;
mod identification;
mod layout;
mod library;
mod overlays;
mod painter;
mod panel;
mod panel_model;
mod population_graph;
mod predecessor;
mod runtime;
mod scale;
mod settings_panels;
mod shortcuts;
mod slides;
mod stored_patterns;
mod toolbar;

pub(super) use identification::render_identification;
pub use runtime::LifePage;
