//! Finds the cycle that a pattern ends in, by baby steps and giant steps.
//!
//! 1. A round of stride `s` goes to generation s² or later, stores `s` consecutive generations (the
//!    baby steps), and compares every `s`-th generation after them with those. That finds any period
//!    up to s² from 2s snapshots, so the engines run at full speed.
//! 2. Bisection finds the first generation that recurs after that period.
//! 3. If the cycle starts after the first baby step, some baby steps could not match, and the period
//!    may be a multiple of the least. The round is then repeated from the start of the cycle.
//!
//! Snapshots are trees translated to the origin, and trees are equal only if their cells are.

use super::Simulation;
use crate::life::identity::Cycle;
use crate::life::tree::{Overflow, Store, Tree};
use crate::life::{Cell, Identity, World};

const STRIDES: [u64; 4] = [4, 12, 36, 128];
/// Any cycle that starts by this generation, with a period up to this, is found.
pub const HORIZON: u64 = STRIDES[3] * STRIDES[3];

struct Snapshot {
    generation: u64,
    tree: Tree,
    /// `tree` translated by minus `corner`.
    shape: Tree,
    /// The top-left corner of the bounding box along the infinite sides of the board, and 0 along the others.
    corner: Cell,
}

#[derive(Default)]
struct PeriodSearch {
    /// An index into [`STRIDES`].
    round: usize,
    baby_steps: Vec<BabyStep>,
    /// Whether the first baby step is known to be the first generation of the cycle.
    is_at_cycle_start: bool,
}

/// A [`Snapshot`] without its `tree`, which would double the memory of a round.
struct BabyStep {
    generation: u64,
    shape: Tree,
    corner: Cell,
}

struct StartSearch {
    /// Its `start` is an upper bound, and its `period` a multiple of the least.
    cycle: Cycle,
    lower_bound: u64,
    /// The generation being tested, to be compared with the one `cycle.period` later.
    probe: Option<Snapshot>,
    /// The round that found the period, and the generation of its first baby step.
    round: usize,
    round_start: u64,
}

enum Stage {
    Period(PeriodSearch),
    Start(StartSearch),
    Finished(Identity),
}

/// The search for a pattern's [`Identity`], in short bursts.
///
/// ```
/// use lueur::life::{Identity, World, engine::CycleDetector, tree::Store};
///
/// let mut store = Store::default();
/// let blinker = store.build_tree(&[(0, 0), (1, 0), (2, 0)])?;
/// let identity = CycleDetector::new(World::default(), blinker).finish(&mut store);
/// assert_eq!(identity, Identity::Oscillator { from: 0, period: 2 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct CycleDetector {
    world: World,
    /// The latest generation known not to be after the start of the cycle, and its cells.
    base_generation: u64,
    base_tree: Tree,
    simulation: Simulation,
    /// The generation of the next snapshot.
    target: u64,
    stage: Stage,
    /// No cycle has both its start and its period at most this.
    searched_horizon: u64,
}

impl CycleDetector {
    /// Starts a search with `start` as generation 0.
    pub fn new(world: World, start: Tree) -> Self {
        Self {
            world,
            base_generation: 0,
            base_tree: start.clone(),
            simulation: Simulation::new(world, start, 0),
            target: STRIDES[0].pow(2),
            stage: Stage::Period(PeriodSearch::default()),
            searched_horizon: 0,
        }
    }

    /// The result if the search is cancelled now.
    pub(crate) fn get_partial_result(&self) -> Identity {
        Identity::Unknown { horizon: self.searched_horizon }
    }

    /// The cells of generation `from`, the start of the cycle that was found.
    pub(crate) fn compute_cycle_start(&self, store: &mut Store, from: u64) -> Result<Tree, Overflow> {
        self.create_base_simulation().run_to(store, from)
    }

    /// Searches to the end, however long it takes.
    pub fn finish(mut self, store: &mut Store) -> Identity {
        loop {
            if let Some(identity) = self.advance(store) {
                return identity;
            }
        }
    }

    /// Works for about a millisecond, and returns the result once there is one.
    pub fn advance(&mut self, store: &mut Store) -> Option<Identity> {
        if let Stage::Finished(identity) = self.stage {
            return Some(identity);
        }
        match self.advance_to_snapshot(store) {
            Ok(None) => {}
            Ok(Some(snapshot)) => self.process_snapshot(snapshot),
            Err(cause) => self.stage = Stage::Finished(Identity::Aborted { cause }),
        }
        match self.stage {
            Stage::Finished(identity) => Some(identity),
            Stage::Period(_) | Stage::Start(_) => None,
        }
    }

    /// Runs one burst, and returns generation `target` if it is reached.
    fn advance_to_snapshot(&mut self, store: &mut Store) -> Result<Option<Snapshot>, Overflow> {
        if !self.simulation.advance(store, self.target)? {
            return Ok(None);
        }
        let tree = self.simulation.tree(store)?;
        let corner = store.bounds(&tree).map_or((0, 0), |bounds| (bounds.left, bounds.top));
        let corner = self.world.border().project_translation(corner);
        let shape = store.translate(&tree, -corner.0, -corner.1)?;
        Ok(Some(Snapshot { generation: self.target, tree, shape, corner }))
    }

    fn process_snapshot(&mut self, snapshot: Snapshot) {
        let placeholder = Stage::Finished(self.get_partial_result());
        self.stage = match std::mem::replace(&mut self.stage, placeholder) {
            Stage::Period(search) => self.continue_period_search(search, snapshot),
            Stage::Start(search) => self.continue_start_search(search, snapshot),
            finished @ Stage::Finished(_) => finished,
        };
    }

    fn continue_period_search(&mut self, mut search: PeriodSearch, snapshot: Snapshot) -> Stage {
        let Snapshot { generation, shape, corner, .. } = snapshot;
        let stride = STRIDES[search.round];
        let round_start = search.baby_steps.first().map_or(generation, |step| step.generation);
        // The latest match gives the shortest period.
        let get_background = |generation| self.world.is_background_alive(generation) && !shape.is_empty();
        let is_match = |step: &&BabyStep| {
            step.shape == shape && get_background(step.generation) == get_background(generation)
        };
        if let Some(earlier) = search.baby_steps.iter().rfind(is_match) {
            let cycle = Cycle {
                start: earlier.generation,
                period: generation - earlier.generation,
                offset: (corner.0 - earlier.corner.0, corner.1 - earlier.corner.1),
                is_empty: shape.is_empty(),
            };
            if search.is_at_cycle_start {
                return Stage::Finished(Cycle { start: round_start, ..cycle }.classify());
            }
            return self.bisect(StartSearch {
                cycle,
                lower_bound: 0,
                probe: None,
                round: search.round,
                round_start,
            });
        }
        if (search.baby_steps.len() as u64) < stride {
            search.baby_steps.push(BabyStep { generation, shape, corner });
            self.target += 1;
            return Stage::Period(search);
        }
        if generation < round_start + stride * stride {
            self.target += stride;
            return Stage::Period(search);
        }
        self.searched_horizon = stride * stride;
        let round = search.round + 1;
        let Some(next_stride) = STRIDES.get(round) else {
            return Stage::Finished(self.get_partial_result());
        };
        self.target = self.target.max(next_stride * next_stride);
        Stage::Period(PeriodSearch { round, ..PeriodSearch::default() })
    }

    fn continue_start_search(&mut self, mut search: StartSearch, snapshot: Snapshot) -> Stage {
        let Some(probe) = search.probe.take() else {
            search.probe = Some(snapshot);
            self.target += search.cycle.period;
            return Stage::Start(search);
        };
        if probe.shape == snapshot.shape {
            search.cycle.start = probe.generation;
        } else {
            search.lower_bound = probe.generation + 1;
            self.base_generation = probe.generation;
            self.base_tree = probe.tree;
        }
        self.bisect(search)
    }

    /// Probes the middle of the generations where the cycle may start, until only one is left.
    fn bisect(&mut self, search: StartSearch) -> Stage {
        let upper_bound = search.cycle.start;
        let is_start_found = search.lower_bound == upper_bound;
        if is_start_found && upper_bound <= search.round_start {
            // Every baby step was in the cycle, so the period is the least.
            return Stage::Finished(search.cycle.classify());
        }
        self.simulation = self.create_base_simulation();
        self.target = search.lower_bound.midpoint(upper_bound);
        if is_start_found {
            Stage::Period(PeriodSearch {
                round: search.round,
                baby_steps: Vec::new(),
                is_at_cycle_start: true,
            })
        } else {
            Stage::Start(search)
        }
    }

    fn create_base_simulation(&self) -> Simulation {
        Simulation::new(self.world, self.base_tree.clone(), self.base_generation)
    }
}
