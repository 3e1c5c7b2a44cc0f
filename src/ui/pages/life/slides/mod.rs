//! The exports for a slide: their button and their dialog.

mod animation;
mod dialog;
mod population;
mod strip;
mod strip_image;
mod tab;

pub use dialog::SlidesPanel;
