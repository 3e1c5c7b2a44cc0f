//! Compares two generations of a gun or a puffer.

use super::cells::{StateCell, find_translation, translate_cells};
use super::census::Census;
use crate::life::Cell;
use rustc_hash::FxHashSet;

/// One generation, divided into active clusters and objects.
pub struct Observation {
    pub active_clusters: Vec<Vec<StateCell>>,
    pub census: Census,
}

/// The active clusters recur after `period`.
pub struct Recurrence {
    pub period: u64,
    /// One for each active cluster of the first observation.
    pub displacements: Vec<Cell>,
    pub emitted: Census,
}

impl Recurrence {
    /// Whether a whole number of repetitions of this one gives `longer`.
    pub fn repeats_into(&self, longer: &Self) -> bool {
        let repeat_count = longer.period / self.period;
        let scale = repeat_count as i64;
        let displacements = self.displacements.iter().map(|(dx, dy)| (dx * scale, dy * scale));
        let counts = self.emitted.rows.iter().map(|row| (&row.kind.apgcode, row.count * repeat_count));
        displacements.eq(longer.displacements.iter().copied())
            && counts.eq(longer.emitted.rows.iter().map(|row| (&row.kind.apgcode, row.count)))
    }
}

impl Observation {
    /// Matches the active clusters one to one with those of `later`, by as few translations as it can.
    pub fn find_recurrence(&self, later: &Self) -> Option<Recurrence> {
        let period = later.census.generation - self.census.generation;
        let emitted = later.census.subtract(&self.census).filter(|emitted| !emitted.rows.is_empty())?;
        if self.active_clusters.len() != later.active_clusters.len() {
            return None;
        }
        let mut unmatched: FxHashSet<&[StateCell]> =
            later.active_clusters.iter().map(Vec::as_slice).collect();
        let mut displacements: Vec<Option<Cell>> = vec![None; self.active_clusters.len()];
        while let Some(first_index) = displacements.iter().position(Option::is_none) {
            let list_matches = |displacement: Cell| -> Vec<usize> {
                let indices =
                    (first_index..displacements.len()).filter(|&index| displacements[index].is_none());
                let get_image = |index: usize| translate_cells(&self.active_clusters[index], displacement);
                indices.filter(|&index| unmatched.contains(get_image(index).as_slice())).collect()
            };
            let cluster = &self.active_clusters[first_index];
            let translations = unmatched.iter().filter_map(|image| find_translation(cluster, image));
            // Nothing moves by more than one cell in a generation.
            let mut candidates: Vec<Cell> =
                translations.filter(|(dx, dy)| dx.unsigned_abs().max(dy.unsigned_abs()) <= period).collect();
            candidates.sort_by_key(|&(dx, dy)| (dx.abs() + dy.abs(), dx, dy));
            let displacement =
                candidates.into_iter().rev().max_by_key(|&candidate| list_matches(candidate).len())?;
            for index in list_matches(displacement) {
                unmatched.remove(translate_cells(&self.active_clusters[index], displacement).as_slice());
                displacements[index] = Some(displacement);
            }
        }
        Some(Recurrence { period, displacements: displacements.into_iter().flatten().collect(), emitted })
    }
}
