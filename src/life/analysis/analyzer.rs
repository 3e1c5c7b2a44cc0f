//! Runs the search for a cycle and the search for objects side by side, and combines their results.

use super::catalogue::Catalogue;
use super::census::Census;
use super::growth::Growth;
use super::object_search::{ObjectSearch, Outcome};
use super::partition::find_independent_groups;
use super::snapshot::Snapshot;
use super::unfold::recognise_objects;
use crate::life::engine::{CycleDetector, HORIZON, Simulation};
use crate::life::tree::{Overflow, Store, Tree};
use crate::life::{Border, Identity, World};
use serde::{Deserialize, Serialize};

/// A pattern on the plane is given up once its population exceeds twice the initial one by this.
const MAX_POPULATION_INCREASE: u128 = 300_000;
/// While both searches run, the one for a cycle gets one burst in this many. It rarely ends a large soup.
const BURSTS_PER_CYCLE_BURST: u64 = 4;
/// The maximum of the period times the population of a cycle that is split as one group.
const MAX_ORBIT_CELLS: usize = 2_000_000;

/// What a pattern on the plane does, when it has no cycle as a whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evolution {
    /// It becomes objects that are proved never to interact.
    Settles {
        /// The first generation that consists of those objects.
        from: u64,
    },
    /// It is observed to be a gun or a puffer.
    Grows(Growth),
}

impl Evolution {
    /// The kind, in the words of the `data-kind` attribute.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Settles { .. } => "settles",
            Self::Grows(growth) if growth.is_gun() => "gun",
            Self::Grows(_) => "puffer",
        }
    }

    /// The period of a gun or a puffer.
    pub fn period(&self) -> Option<u64> {
        match self {
            Self::Settles { .. } => None,
            Self::Grows(growth) => Some(growth.period),
        }
    }
}

/// What is known of a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The cycle of the whole pattern.
    pub identity: Identity,
    /// Only set if `identity` is not a cycle.
    pub evolution: Option<Evolution>,
    /// What the pattern leaves or emits or, if that is unknown, the objects of the last generation reached.
    pub census: Option<Census>,
}

/// The search for a pattern's [`Analysis`], in short bursts.
///
/// ```
/// use lueur::life::analysis::{Analyzer, Evolution};
/// use lueur::life::{World, library, tree::Store};
///
/// let mut store = Store::default();
/// let start = store.build_tree(&library::find("r-pentomino").unwrap().cells())?;
/// let analysis = Analyzer::new(World::default(), start).finish(&mut store);
/// assert_eq!(analysis.evolution, Some(Evolution::Settles { from: 1103 }));
/// assert_eq!(analysis.census.unwrap().get_count("xq4_153"), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analyzer {
    world: World,
    catalogue: Catalogue,
    detector: CycleDetector,
    /// The result of `detector`, once it has ended without a cycle or been cancelled.
    detector_result: Option<Identity>,
    objects: ObjectStage,
    burst_count: u64,
}

enum ObjectStage {
    /// On the plane.
    Searching(Box<ObjectSearch>),
    /// On a board with edges, a run to [`HORIZON`] for a census, which waits until `detector` has ended.
    Running(Box<Simulation>),
    /// The result, unless `detector` finds a cycle.
    Ended(ObjectResult),
}

#[derive(Clone, Default)]
struct ObjectResult {
    evolution: Option<Evolution>,
    census: Option<Census>,
}

impl ObjectResult {
    fn into_analysis(self, identity: Identity) -> Analysis {
        Analysis { identity, evolution: self.evolution, census: self.census }
    }
}

impl Analyzer {
    /// Starts a search with `start` as generation 0.
    pub fn new(world: World, start: Tree) -> Self {
        Self {
            catalogue: Catalogue::new(world.rule()),
            detector: CycleDetector::new(world, start.clone()),
            detector_result: None,
            objects: match world.border() {
                Border::Plane => {
                    ObjectStage::Searching(Box::new(ObjectSearch::new(world, start, MAX_POPULATION_INCREASE)))
                }
                _ => ObjectStage::Running(Box::new(Simulation::new(world, start, 0))),
            },
            world,
            burst_count: 0,
        }
    }

    /// Searches to the end, however long it takes.
    pub fn finish(mut self, store: &mut Store) -> Analysis {
        loop {
            if let Some(analysis) = self.advance(store) {
                return analysis;
            }
        }
    }

    /// Works for about a millisecond, or examines one generation, and returns the result once there is one.
    pub fn advance(&mut self, store: &mut Store) -> Option<Analysis> {
        self.burst_count += 1;
        let is_detector_due = !matches!(self.objects, ObjectStage::Searching(_))
            || self.burst_count.is_multiple_of(BURSTS_PER_CYCLE_BURST);
        if self.detector_result.is_none() && is_detector_due {
            let identity = self.detector.advance(store)?;
            if identity.from().is_some() {
                return Some(Analysis {
                    identity,
                    evolution: None,
                    census: self.take_cycle_census(store, identity),
                });
            }
            self.detector_result = Some(identity);
        } else {
            // An overflow of this search leaves the result to the other.
            let result = self.advance_objects(store).unwrap_or_else(|_| Some(ObjectResult::default()));
            if let Some(result) = result {
                self.objects = ObjectStage::Ended(result);
            }
        }
        let identity = self.detector_result?;
        let ObjectStage::Ended(result) = &self.objects else { return None };
        Some(result.clone().into_analysis(identity))
    }

    /// The result if the search is cancelled now.
    pub(crate) fn get_partial_result(&self) -> Identity {
        self.detector_result.unwrap_or(self.detector.get_partial_result())
    }

    /// Ends the search early, with the objects of the generation reached.
    pub(crate) fn conclude(&mut self, store: &mut Store) -> Analysis {
        let result = match &mut self.objects {
            ObjectStage::Searching(search) => {
                search.take_snapshot(store).map(|snapshot| self.observe(store, &snapshot)).unwrap_or_default()
            }
            ObjectStage::Running(_) => ObjectResult::default(),
            ObjectStage::Ended(result) => result.clone(),
        };
        result.into_analysis(self.get_partial_result())
    }

    /// The generation that the search for objects has reached, while it runs.
    pub(crate) fn get_searched_generation(&self) -> Option<u64> {
        let ObjectStage::Searching(search) = &self.objects else { return None };
        Some(search.generation())
    }

    /// The cells of generation `from`, the start of the cycle that was found.
    pub(crate) fn compute_cycle_start(&self, store: &mut Store, from: u64) -> Result<Tree, Overflow> {
        self.detector.compute_cycle_start(store, from)
    }

    /// Returns the result in the burst that finds it.
    fn advance_objects(&mut self, store: &mut Store) -> Result<Option<ObjectResult>, Overflow> {
        match &mut self.objects {
            ObjectStage::Searching(search) => {
                let Some(outcome) = search.advance(store, &mut self.catalogue)? else { return Ok(None) };
                let last_snapshot = search.take_snapshot(store)?;
                Ok(Some(self.accept_outcome(store, outcome, &last_snapshot)))
            }
            ObjectStage::Running(simulation) => {
                if !simulation.advance(store, HORIZON)? {
                    return Ok(None);
                }
                let snapshot = Snapshot::take(store, self.world, simulation)?;
                Ok(Some(self.observe(store, &snapshot)))
            }
            ObjectStage::Ended(_) => Ok(None),
        }
    }

    /// Also cancels the search for a cycle, if `outcome` rules one out.
    fn accept_outcome(
        &mut self,
        store: &mut Store,
        outcome: Outcome,
        last_snapshot: &Snapshot,
    ) -> ObjectResult {
        match outcome {
            Outcome::Inconclusive => self.observe(store, last_snapshot),
            Outcome::Exploded => {
                self.cancel_detector();
                self.observe(store, last_snapshot)
            }
            Outcome::Settled { from, ash } if ash.groups.is_empty() => {
                self.detector_result = Some(Identity::Dies { from });
                ObjectResult::default()
            }
            Outcome::Settled { from, ash } => {
                if !ash.has_single_velocity() {
                    self.cancel_detector();
                }
                let census = Census::new(&self.catalogue.list_objects(&ash.groups), ash.get_time(from), from);
                ObjectResult { evolution: Some(Evolution::Settles { from }), census: Some(census) }
            }
            Outcome::Growing(growth, census) => {
                self.cancel_detector();
                ObjectResult { evolution: Some(Evolution::Grows(growth)), census: Some(census) }
            }
        }
    }

    /// The result for a pattern of which only `snapshot` is known.
    fn observe(&mut self, store: &mut Store, snapshot: &Snapshot) -> ObjectResult {
        ObjectResult { evolution: None, census: self.take_census(store, snapshot) }
    }

    fn cancel_detector(&mut self) {
        self.detector_result = Some(self.get_partial_result());
    }

    /// The objects of the first generation of a cycle.
    fn take_cycle_census(&mut self, store: &mut Store, identity: Identity) -> Option<Census> {
        let period = identity.period()? as usize;
        let from = identity.from()?;
        let tree = self.compute_cycle_start(store, from).ok()?;
        let snapshot = Snapshot { world: self.world, generation: from, tree };
        if snapshot.world.border() != Border::Plane {
            return self.take_census(store, &snapshot).filter(|census| !census.rows.is_empty());
        }
        let cells = snapshot.list_cells(store)?;
        let is_background_alive = snapshot.is_background_alive();
        let groups =
            find_independent_groups(&mut self.catalogue, &cells, is_background_alive).or_else(|| {
                // The gliders and the blocks of a large oscillator are not objects of their own.
                let max_period = period.min(MAX_ORBIT_CELLS / cells.len().max(1));
                Some(vec![self.catalogue.compute_known_orbit(&cells, is_background_alive, max_period)?])
            })?;
        Some(Census::new(&self.catalogue.list_objects(&groups), 0, from))
    }

    /// The objects of `snapshot` that recur when they are alone on the plane.
    fn take_census(&mut self, store: &mut Store, snapshot: &Snapshot) -> Option<Census> {
        let border = snapshot.world.border();
        // A finite board holds its live cells under B0 too, so it has no background for objects to stand on.
        if snapshot.world.rule().has_b0() && border.size().is_some() {
            return None;
        }
        let cells = snapshot.list_cells(store)?;
        let objects = recognise_objects(&mut self.catalogue, border, &cells, snapshot.is_background_alive());
        let identified_population: usize =
            objects.iter().map(|object| object.placement.orbit.phases[0].cells.len()).sum();
        Some(Census {
            unidentified_population: (cells.len() - identified_population) as u64,
            ..Census::new(&objects, 0, snapshot.generation)
        })
    }
}
