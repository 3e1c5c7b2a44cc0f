//! Runs a pattern in short bursts, and moves it between the two engines.

use super::automaton::Automaton;
use super::cost_model::TileCostModel;
use super::hashlife;
use super::selector::{Engine, EngineSelector, SUCCESSOR_COST};
use super::successor_cache::Step;
use super::tile_run::{Burst, TileRun};
use super::tiles::Tiles;
use crate::life::tree::{Bitmap, Overflow, Store, Tree, Viewport};
use crate::life::{Border, Rect, World};
use std::rc::Rc;

/// The work units of one call to [`Simulation::advance`]: about a millisecond.
const BURST_WORK: usize = 40_000;
/// HashLife's first step is at most 2^this generations. Each step may be twice as long as the last.
const INITIAL_MAX_EXPONENT: u8 = 6;
/// The number of generations between two checks for a cycle on a bounded board.
const CYCLE_CHECK_INTERVAL: u64 = 1024;
/// A run that fills the memory twice within this many generations fails with [`Overflow::Memory`].
const MIN_GENERATIONS_PER_COLLECTION: u64 = 16;

/// A generation as a tree.
struct Snapshot {
    generation: u64,
    tree: Tree,
}

/// A pattern as it runs, on whichever engine is cheaper.
pub struct Simulation {
    automaton: Rc<Automaton>,
    generation: u64,
    /// The latest generation that exists as a tree. Only `tiles` can be ahead of it.
    snapshot: Snapshot,
    tiles: Option<TileRun>,
    selector: EngineSelector,
    cost_model: TileCostModel,
    forced_engine: Option<Engine>,
    /// The generation at which the current run began. HashLife's steps start at multiples of their
    /// length from it, so that a replay hits the cache.
    run_start: u64,
    /// HashLife's next step is at most 2^this generations.
    max_exponent: u8,
    /// The earlier generation with which Brent's algorithm compares a bounded board.
    cycle_reference: Option<Snapshot>,
    /// The generation at which HashLife last filled the memory.
    last_collection: Option<u64>,
}

impl Simulation {
    /// Starts from `tree`, which is generation `generation` and must lie within the border.
    pub fn new(world: World, tree: Tree, generation: u64) -> Self {
        Self {
            automaton: Automaton::compile(world),
            generation,
            snapshot: Snapshot { generation, tree },
            tiles: None,
            selector: EngineSelector::default(),
            cost_model: TileCostModel::new(generation),
            forced_engine: None,
            run_start: generation,
            max_exponent: INITIAL_MAX_EXPONENT,
            cycle_reference: None,
            last_collection: None,
        }
    }

    /// Uses `engine` wherever it can run. `None` restores the automatic selection.
    pub fn force_engine(&mut self, engine: Option<Engine>) {
        self.forced_engine = engine;
    }

    /// The generation reached.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The number of live cells.
    pub fn population(&self, store: &mut Store) -> u128 {
        match self.get_unsaved_tiles() {
            Some(tiles) => tiles.count_population(),
            None => store.population(&self.snapshot.tree),
        }
    }

    /// The smallest rectangle around the live cells, if there is any.
    pub fn bounds(&self, store: &Store) -> Option<Rect> {
        match self.get_unsaved_tiles() {
            Some(tiles) => tiles.compute_bounds(),
            None => store.bounds(&self.snapshot.tree),
        }
    }

    /// Draws at least the cells that `viewport` covers.
    pub fn render(&self, store: &Store, viewport: Viewport) -> Bitmap {
        match self.get_unsaved_tiles() {
            Some(tiles) => tiles.render(viewport),
            None => store.render(&self.snapshot.tree, viewport),
        }
    }

    /// Whether [`Simulation::tree`] would return without converting tiles.
    pub fn has_tree(&self) -> bool {
        self.get_unsaved_tiles().is_none()
    }

    /// The tiles, if they are ahead of `snapshot`.
    fn get_unsaved_tiles(&self) -> Option<&TileRun> {
        self.tiles.as_ref().filter(|_| self.snapshot.generation != self.generation)
    }

    /// The cells of the generation reached.
    pub fn tree(&mut self, store: &mut Store) -> Result<Tree, Overflow> {
        if let Some(tiles) = self.get_unsaved_tiles() {
            self.snapshot = Snapshot { generation: self.generation, tree: tiles.to_tree(store)? };
        }
        Ok(self.snapshot.tree.clone())
    }

    /// Runs to generation `target`, however long it takes.
    pub fn run_to(&mut self, store: &mut Store, target: u64) -> Result<Tree, Overflow> {
        while !self.advance(store, target)? {}
        self.tree(store)
    }

    /// Works for about a millisecond towards generation `target`, and returns whether it is reached.
    /// After an error, the cells are still those of [`Simulation::generation`].
    pub fn advance(&mut self, store: &mut Store, target: u64) -> Result<bool, Overflow> {
        if self.generation < target {
            match self.select_engine(store, target - self.generation)? {
                Engine::Tiles => self.run_tiles(store, target)?,
                Engine::HashLife => self.run_hashlife(store, target)?,
            }
        }
        let is_reached = self.generation >= target;
        if is_reached {
            self.run_start = self.generation;
        }
        Ok(is_reached)
    }

    fn border(&self) -> Border {
        self.automaton.world.border()
    }

    /// Fails if a band has too many tiles, since HashLife only runs on the plane.
    fn select_engine(&mut self, store: &mut Store, remaining_generations: u64) -> Result<Engine, Overflow> {
        if self.border().size().is_some() {
            return Ok(Engine::Tiles);
        }
        let tile_count = match &self.tiles {
            Some(tiles) => tiles.tile_count() as u64,
            None => {
                let tile_count = store.count_occupied_tiles(&self.snapshot.tree);
                self.cost_model.record_tile_count(tile_count);
                tile_count
            }
        };
        let max_tile_count = (store.budget() / 4 / Tiles::estimate_tile_bytes(self.automaton.world)) as u64;
        match (self.border(), tile_count > max_tile_count) {
            (Border::Plane, false) => {}
            (Border::Plane, true) => return Ok(Engine::HashLife),
            (_, false) => return Ok(Engine::Tiles),
            (_, true) => return Err(Overflow::Memory),
        }
        if let Some(engine) = self.forced_engine {
            return Ok(engine);
        }
        self.update_cost_model(store);
        Ok(self.selector.select_engine(&self.cost_model, remaining_generations))
    }

    fn update_cost_model(&mut self, store: &mut Store) {
        if self.tiles.is_none() {
            let tree = &self.snapshot.tree;
            match self.selector.engine() {
                Engine::Tiles => self.cost_model.record_distinct_count(store.count_distinct_tiles(tree)),
                Engine::HashLife => {
                    self.cost_model.sample_activity(store, &self.automaton, tree, self.generation)
                }
            }
        }
        if self.cost_model.is_population_sample_due(self.generation) {
            let was_stable = self.cost_model.is_population_stable();
            self.cost_model.record_population(self.generation, self.population(store));
            if !was_stable && self.cost_model.is_population_stable() {
                self.selector.clear_deficit();
            }
        }
    }

    fn run_tiles(&mut self, store: &mut Store, target: u64) -> Result<(), Overflow> {
        let is_bounded = self.border() != Border::Plane;
        let is_finite = self.border().size().is_some();
        let next_cycle_check = (self.generation + 1).next_multiple_of(CYCLE_CHECK_INTERVAL);
        let next_stop = if is_bounded { target.min(next_cycle_check) } else { target };
        let automaton = &*self.automaton;
        let tiles = self
            .tiles
            .get_or_insert_with(|| TileRun::new(store, automaton, &self.snapshot.tree, self.generation));
        let result = tiles.run(store, automaton, next_stop, BURST_WORK);
        self.generation = tiles.generation;
        let Burst { work, active_count, needs_reload } = result?;
        if active_count == 0 && !needs_reload {
            tiles.skip_to(target);
            self.generation = target;
        }
        self.cost_model.record_tile_step(active_count, tiles.tile_count());
        let frame_cost = if self.generation == target { self.cost_model.predict_cost(0) } else { 0.0 };
        self.selector.record_tile_work(work as f64 + frame_cost);
        if needs_reload || !is_finite && tiles.needs_compaction() {
            self.unload_tiles(store)?;
        } else if is_bounded && self.generation == next_stop && next_stop < target {
            self.skip_cycles(store, target)?;
        }
        Ok(())
    }

    fn unload_tiles(&mut self, store: &mut Store) -> Result<Tree, Overflow> {
        let tree = self.tree(store)?;
        self.tiles = None;
        Ok(tree)
    }

    /// Detects the cycle of a bounded board by Brent's algorithm, and skips whole cycles up to `target`.
    fn skip_cycles(&mut self, store: &mut Store, target: u64) -> Result<(), Overflow> {
        let tree = self.tree(store)?;
        if let Some(reference) = &self.cycle_reference {
            if reference.tree == tree && reference.generation < self.generation {
                let cycle_length = self.generation - reference.generation;
                self.generation = target - (target - self.generation) % cycle_length;
                self.snapshot.generation = self.generation;
                self.tiles = None;
                self.cycle_reference = None;
                return Ok(());
            }
            // The reference is replaced each time the length of the run doubles.
            let run_length = self.generation.saturating_sub(self.run_start);
            if run_length < 2 * reference.generation.saturating_sub(self.run_start) {
                return Ok(());
            }
        }
        self.cycle_reference = Some(Snapshot { generation: self.generation, tree });
        Ok(())
    }

    fn run_hashlife(&mut self, store: &mut Store, target: u64) -> Result<(), Overflow> {
        let tree = self.unload_tiles(store)?;
        let remaining_exponent = (target - self.generation).ilog2();
        let alignment_exponent = self.generation.wrapping_sub(self.run_start).trailing_zeros();
        let is_odd_step = self.automaton.world.is_background_alternating() && self.generation % 2 == 1;
        let step = match is_odd_step {
            true => Step::Odd,
            false => {
                Step::PowerOfTwo(self.max_exponent.min(remaining_exponent.min(alignment_exponent) as u8))
            }
        };
        let exponent = step.exponent();
        if store.check_memory_budget(0).is_err() {
            // The collection discards the unfinished step; a shorter one needs less memory.
            store.collect_garbage();
            self.max_exponent = exponent.saturating_sub(2);
            return self.check_gc_thrashing(store, exponent);
        }
        let initial_budget = (BURST_WORK as f64 / SUCCESSOR_COST) as i64;
        let mut node_budget = initial_budget;
        let successor = hashlife::advance_tree(store, &self.automaton, &tree, step, &mut node_budget)?;
        let work = SUCCESSOR_COST * (initial_budget - node_budget) as f64;
        let mut avoided_tile_work = 0.0;
        if let Some(tree) = successor {
            avoided_tile_work = self.cost_model.predict_cost(1 << exponent);
            self.generation += 1 << exponent;
            self.snapshot = Snapshot { generation: self.generation, tree };
            self.max_exponent = self.max_exponent.max(exponent + 1);
            if is_odd_step {
                self.run_start = self.generation;
            }
        }
        self.cost_model.record_hashlife_work(work);
        self.selector.record_hashlife_work(work, avoided_tile_work);
        Ok(())
    }

    /// Fails if a collection left over 3/4 of the budget in use, or if it is the second within
    /// [`MIN_GENERATIONS_PER_COLLECTION`] although the step of 2^`exponent` is shorter than that.
    fn check_gc_thrashing(&mut self, store: &Store, exponent: u8) -> Result<(), Overflow> {
        if store.bytes() > store.budget() / 4 * 3 {
            return Err(Overflow::Memory);
        }
        let previous_collection = self.last_collection.replace(self.generation);
        let is_step_short = 1 << exponent < MIN_GENERATIONS_PER_COLLECTION;
        let is_recent = |generation| self.generation < generation + MIN_GENERATIONS_PER_COLLECTION;
        if is_step_short && previous_collection.is_some_and(is_recent) {
            Err(Overflow::Memory)
        } else {
            Ok(())
        }
    }
}
