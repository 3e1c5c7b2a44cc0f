//! The interface between a timeline and the storage of cells.

use super::engine::Simulation;
use super::formats::Document;
use super::tree::{Overflow, Store, Tree};

/// A running pattern that can be saved and restored, however its cells are stored.
pub(crate) trait Universe {
    /// Generation 0, with whatever else is needed to run it, such as the rule.
    type Start;
    /// The cells of one generation. Cloning it must be cheap.
    type Snapshot: Clone;
    /// The memory that holds the snapshots, which several universes may share.
    type Storage;

    /// The cells of generation 0.
    fn get_start_snapshot(start: &Self::Start) -> &Self::Snapshot;

    /// The universe of `start` at `generation`, whose cells are `snapshot`.
    fn restore(start: &Self::Start, snapshot: Self::Snapshot, generation: u64) -> Self;

    /// The generation reached.
    fn generation(&self) -> u64;

    /// Works for about a millisecond towards generation `target`, and returns whether it is reached.
    fn advance(&mut self, storage: &mut Self::Storage, target: u64) -> Result<bool, Overflow>;

    /// Whether [`Universe::take_snapshot`] would return without any conversion.
    fn has_snapshot(&self) -> bool;

    /// The cells of the generation reached.
    fn take_snapshot(&mut self, storage: &mut Self::Storage) -> Result<Self::Snapshot, Overflow>;
}

/// One quadtree for each generation.
impl Universe for Simulation {
    type Start = Document;
    type Snapshot = Tree;
    type Storage = Store;

    fn get_start_snapshot(start: &Document) -> &Tree {
        &start.tree
    }

    fn restore(start: &Document, snapshot: Tree, generation: u64) -> Self {
        Simulation::new(start.world, snapshot, generation)
    }

    fn generation(&self) -> u64 {
        Simulation::generation(self)
    }

    fn advance(&mut self, store: &mut Store, target: u64) -> Result<bool, Overflow> {
        Simulation::advance(self, store, target)
    }

    fn has_snapshot(&self) -> bool {
        self.has_tree()
    }

    fn take_snapshot(&mut self, store: &mut Store) -> Result<Tree, Overflow> {
        self.tree(store)
    }
}
