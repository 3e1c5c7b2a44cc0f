//! The fields that set the rule and the border of the Game of Life.

mod border;
mod component;
mod counts;
mod props;

pub use component::WorldFields;
