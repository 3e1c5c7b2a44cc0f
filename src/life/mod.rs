//! The Game of Life and its relatives.
//!
//! [`Matrix`] is the game as a lesson writes it, cell by cell. For anything large, patterns are
//! quadtrees in a [`tree::Store`], read by [`formats`] and run by an [`engine::Simulation`].
//!
//! ```
//! use lueur::life::{engine::Simulation, formats, tree::Store};
//!
//! let mut store = Store::default();
//! let glider = formats::read(&mut store, b"bo$2bo$3o!").unwrap();
//! let mut simulation = Simulation::new(glider.world, glider.tree, 0);
//! let later = simulation.run_to(&mut store, 4_000_000)?;
//!
//! assert_eq!(store.population(&later), 5);
//! assert_eq!(store.bounds(&later).unwrap().left, 1_000_000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod analysis;
mod border;
mod border_notation;
pub mod engine;
pub mod formats;
mod generation;
mod identity;
pub mod library;
mod matrix;
pub mod predecessor;
mod rect;
mod rule;
mod timeline;
mod topology;
pub mod tree;
mod universe;
mod world;
mod world_error;

pub use border::{Band, Border, Edges, MAX_SIDE, Size};
pub use generation::{GenerationError, MAX_GENERATION, read_generation};
pub use identity::Identity;
pub use matrix::Matrix;
pub use rect::{Cell, MAX_COORDINATE, Rect};
pub use rule::{Fate, Neighbourhood, Rule};
pub(crate) use timeline::Timeline;
pub(crate) use topology::Topology;
pub use world::World;
pub use world_error::WorldError;
