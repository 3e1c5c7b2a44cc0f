//! A Lights Out board, on a grid or a graph: interactive, as a small figure, or as an image file.
//!
//! A *slot* is an index into the board's rectangle in reading order, holes included. On a graph it is the vertex.

mod animation_layout;
mod board_view;
mod cell_elements;
mod cell_names;
mod cell_view;
mod display_options;
mod figure;
mod geometry;
mod graph_picture;
mod image;
mod interaction;
mod lamp_canvas;
mod navigation;
mod painter;

pub use animation_layout::get_animation_layout;
pub use board_view::{Accent, BoardView, Overlay, is_dense};
pub use cell_names::describe_neighbours;
pub use display_options::{DisplayOptions, Labels, use_display_options};
pub use figure::figure;
pub use graph_picture::render_edges;
pub use image::offer_image;
