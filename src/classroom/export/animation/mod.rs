//! Animated GIF files, of Life and of Lights Out. Only the worker draws and encodes them.

mod encoder;
mod life;
mod lights;
mod raster;

pub(crate) use encoder::GifEncoder;
pub(crate) use life::{Camera, LifePainter};
pub(crate) use lights::LightsPainter;
pub use lights::{BoardLayout, LampShape};
pub use raster::MAX_IMAGE_SIDE;
