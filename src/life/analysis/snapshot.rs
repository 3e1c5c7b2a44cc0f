//! One generation of a pattern.

use super::cells::{StateCell, sort_cells};
use crate::life::World;
use crate::life::engine::Simulation;
use crate::life::tree::{Overflow, Store, Tree};

/// The maximum population of a generation whose objects are looked for.
pub const MAX_CENSUS_POPULATION: usize = 1_000_000;

#[derive(Clone)]
pub struct Snapshot {
    pub world: World,
    pub generation: u64,
    pub tree: Tree,
}

impl Snapshot {
    /// The generation that `simulation` has reached.
    pub fn take(store: &mut Store, world: World, simulation: &mut Simulation) -> Result<Self, Overflow> {
        Ok(Self { world, generation: simulation.generation(), tree: simulation.tree(store)? })
    }

    pub fn create_simulation(&self) -> Simulation {
        Simulation::new(self.world, self.tree.clone(), self.generation)
    }

    pub fn is_background_alive(&self) -> bool {
        self.world.is_background_alive(self.generation)
    }

    /// The cells, unless there are more than [`MAX_CENSUS_POPULATION`].
    pub fn list_cells(&self, store: &mut Store) -> Option<Vec<StateCell>> {
        let mut cells = store.cell_states(&self.tree, MAX_CENSUS_POPULATION)?;
        sort_cells(&mut cells);
        Some(cells)
    }
}
