//! Paints the board on its canvas.

mod board;
mod palette;
mod raster;
mod scene;
mod surface;

pub use board::Painter;
pub use scene::Scene;
