//! The task that runs « Identifier » in slices.

use crate::life::analysis::{Analysis, Analyzer};
use crate::life::tree::{Store, Tree};
use crate::life::{Identity, World};
use crate::worker::identify::Finding;
use crate::worker::run_for_a_slice;
use std::rc::Rc;
use std::time::Duration;
use web_time::Instant;

/// A larger spaceship is not drawn over its next position.
const MAX_DRAWN_CELLS: usize = 1000;
/// After this much computation, the task ends with what it knows.
const TIMEOUT: Duration = Duration::from_secs(15);

pub(super) struct IdentificationTask {
    analyzer: Analyzer,
    selection_generation: Option<u64>,
    elapsed_time: Duration,
}

impl IdentificationTask {
    /// `tree` is the start or, with `selection_generation`, the selected cells of that generation.
    pub fn new(world: World, tree: Tree, selection_generation: Option<u64>) -> Self {
        let analyzer = Analyzer::new(world.rebase(selection_generation.unwrap_or(0)), tree);
        Self { analyzer, selection_generation, elapsed_time: Duration::ZERO }
    }

    /// Works for one slice. It must not be called again once the finding is `done`.
    pub fn work(&mut self, store: &mut Store) -> Finding {
        let start_time = Instant::now();
        let mut analysis = None;
        run_for_a_slice(|| {
            analysis = self.analyzer.advance(store);
            analysis.is_none()
        });
        self.elapsed_time += start_time.elapsed();
        if analysis.is_none() && self.elapsed_time > TIMEOUT {
            analysis = Some(self.analyzer.conclude(store));
        }
        match analysis {
            Some(analysis) => self.create_final_finding(store, analysis),
            None => Finding {
                searched_generation: self.analyzer.get_searched_generation(),
                ..self.get_partial_finding()
            },
        }
    }

    /// The partial result of a task that the user has stopped.
    pub fn stop(self) -> Finding {
        Finding { done: true, ..self.get_partial_finding() }
    }

    fn get_partial_finding(&self) -> Finding {
        let identity = self.analyzer.get_partial_result();
        Finding { identity, selection_generation: self.selection_generation, ..Finding::default() }
    }

    fn create_final_finding(&self, store: &mut Store, analysis: Analysis) -> Finding {
        let Analysis { identity, evolution, census } = analysis;
        let ship = match identity {
            Identity::Spaceship { from, .. } => self.analyzer.compute_cycle_start(store, from).ok(),
            _ => None,
        };
        let ship = ship.and_then(|tree| store.cells(&tree, MAX_DRAWN_CELLS)).unwrap_or_default();
        Finding {
            identity,
            done: true,
            ship,
            evolution,
            object_count: census.iter().flat_map(|census| &census.rows).map(|row| row.count).sum(),
            census: census.map(Rc::new),
            ..self.get_partial_finding()
        }
    }
}
