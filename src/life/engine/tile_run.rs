//! A pattern on the tile engine: its tiles, and the spaceships that have escaped from them.

use super::automaton::{Automaton, with_kernel};
use super::escapes::EscapedShips;
use super::tiles::Tiles;
use crate::life::tree::{Bitmap, Combine, Overflow, Store, Tree, Viewport};
use crate::life::{Cell, Rect};

/// Scanning the activity flags of this many tiles costs one work unit.
const FLAGS_PER_WORK_UNIT: usize = 256;
/// Work units per tile between two searches for escaped ships. Removing any reloads every tile.
const ESCAPE_SEARCH_INTERVAL: usize = 96;
/// Work units per tile after which freshly loaded tiles show their true activity.
const SETTLING_WORK: usize = 4;

/// What [`TileRun::run`] has done.
pub struct Burst {
    pub work: usize,
    /// The number of tiles that the last step computed.
    pub active_count: usize,
    /// Whether the run must be converted to a tree before the next step.
    pub needs_reload: bool,
}

pub struct TileRun {
    tiles: Tiles,
    ships: EscapedShips,
    pub generation: u64,
    work_since_escape_search: usize,
}

impl TileRun {
    pub fn new(store: &Store, automaton: &Automaton, tree: &Tree, generation: u64) -> Self {
        let tiles = Tiles::from_tree(store, automaton.world, tree);
        // The first search comes early: the tree may hold ships that escaped long ago.
        let work_since_escape_search = (ESCAPE_SEARCH_INTERVAL - SETTLING_WORK) * tiles.tile_count();
        Self { tiles, ships: EscapedShips::default(), generation, work_since_escape_search }
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.tile_count()
    }

    /// Steps towards generation `stop`, until `max_work` is done or no tile is active.
    pub fn run(
        &mut self,
        store: &mut Store,
        automaton: &Automaton,
        stop: u64,
        max_work: usize,
    ) -> Result<Burst, Overflow> {
        let mut burst = Burst { work: 0, active_count: 1, needs_reload: false };
        loop {
            burst.needs_reload =
                self.tiles.area().is_some_and(|area| !self.ships.is_clear_of(area, self.generation));
            if burst.needs_reload
                || self.generation >= stop
                || burst.work >= max_work
                || burst.active_count == 0
            {
                return Ok(burst);
            }
            // A reload at the end of a burst would report every tile as active.
            let has_time_to_settle =
                burst.work == 0 || burst.work + SETTLING_WORK * self.tile_count() < max_work;
            if has_time_to_settle
                && self.work_since_escape_search >= ESCAPE_SEARCH_INTERVAL * self.tile_count()
            {
                self.work_since_escape_search = 0;
                self.remove_escaped_ships(store, automaton)?;
                continue;
            }
            burst.active_count =
                with_kernel!(automaton.get_kernel(self.generation), |kernel| self.tiles.step(kernel));
            let work = 1 + burst.active_count + self.tile_count() / FLAGS_PER_WORK_UNIT;
            burst.work += work;
            self.work_since_escape_search += work;
            self.generation += 1;
        }
    }

    /// Goes to generation `target`. Valid only after a step that computed no tile.
    pub fn skip_to(&mut self, target: u64) {
        self.tiles.skip_generations(target - self.generation);
        self.generation = target;
    }

    /// Whether reloading would drop many empty tiles.
    pub fn needs_compaction(&self) -> bool {
        self.tiles.needs_compaction()
    }

    fn remove_escaped_ships(&mut self, store: &mut Store, automaton: &Automaton) -> Result<(), Overflow> {
        let new_ships = self.ships.find_escaped(automaton, &self.tiles, self.generation);
        if new_ships.is_empty() {
            return Ok(());
        }
        let cells: Vec<Cell> = new_ships.iter().flat_map(|ship| ship.iter_cells(self.generation)).collect();
        let ships_tree = store.build_tree(&cells)?;
        let tiles_tree = self.tiles.to_tree(store)?;
        let rest = store.combine(&tiles_tree, &ships_tree, Combine::Difference)?;
        self.tiles = Tiles::from_tree(store, automaton.world, &rest);
        self.ships.add(new_ships);
        Ok(())
    }

    pub fn to_tree(&self, store: &mut Store) -> Result<Tree, Overflow> {
        let tiles_tree = self.tiles.to_tree(store)?;
        let cells: Vec<Cell> = self.ships.iter_cells(self.generation).collect();
        if cells.is_empty() {
            return Ok(tiles_tree);
        }
        let ships_tree = store.build_tree(&cells)?;
        store.combine(&tiles_tree, &ships_tree, Combine::Union)
    }

    pub fn count_population(&self) -> u128 {
        self.tiles.count_population() + self.ships.iter_cells(self.generation).count() as u128
    }

    pub fn compute_bounds(&self) -> Option<Rect> {
        let ship_cells = self.ships.iter_cells(self.generation).map(|cell| Rect::at(cell, 1, 1));
        ship_cells.chain(self.tiles.compute_bounds()).reduce(Rect::union)
    }

    pub fn render(&self, viewport: Viewport) -> Bitmap {
        let mut bitmap = self.tiles.render(viewport);
        for cell in self.ships.iter_cells(self.generation) {
            bitmap.draw_cell(cell);
        }
        bitmap
    }
}
