//! Boards and matrices in the syntax of other programs.

pub mod animation;
pub mod lattice;
mod life_border_code;
pub mod life_program;
#[cfg(feature = "page")]
pub(crate) mod marks;
pub mod matrix;
pub mod palette;
pub mod program;
mod qr_code;
mod sequence;
pub mod strip;
pub mod system;
pub mod table;

pub use qr_code::QrPicture;
pub use sequence::{replay_presses, write_sequence_latex};
