//! Rules: a table of the 512 configurations of a cell and its neighbours, and a number of states.

mod fate;
mod hensel;
mod neighbourhood;
mod notation;
mod table;

pub use fate::Fate;
pub use neighbourhood::Neighbourhood;
pub(super) use notation::has_marked_states;
pub use table::Rule;
