//! Runs a seeded batch of random squares, and adds up what they leave.

use super::catalogue::{Catalogue, Object};
use super::lifetimes::Lifetimes;
use super::object_kind::ObjectKind;
use super::object_search::{ObjectSearch, Outcome};
use crate::life::tree::{Overflow, Store};
use crate::life::{Cell, Rect, World};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A soup is given up once its population exceeds twice the initial one by this.
const MAX_POPULATION_INCREASE: u128 = 20_000;
/// Kinds that first appear after this many others only count in [`SoupReport::object_count`].
const MAX_KIND_COUNT: usize = 10_000;
const STORE_CAP: usize = 96 << 20;

/// The description of a batch. The same settings give the same soups in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoupSettings {
    /// The rule. Its border must be the plane.
    pub world: World,
    /// The side of a soup.
    pub side: u32,
    /// The probability that a cell is alive, in percent.
    pub density: u32,
    /// The number of soups.
    pub count: u32,
    /// Selects the sequence of soups, which does not depend on `count`.
    pub seed: u64,
}

impl Default for SoupSettings {
    fn default() -> Self {
        Self { world: World::default(), side: 16, density: 50, count: 1000, seed: 1 }
    }
}

impl SoupSettings {
    /// The live cells of the soup at `index`, from 0.
    pub fn generate_soup(&self, index: u32) -> Vec<Cell> {
        let mut rng = Pcg32::seed_from_u64(self.seed.rotate_left(32) ^ u64::from(index));
        let threshold = (u64::from(self.density) << 32) / 100;
        let square = Rect::at((0, 0), self.side.into(), self.side.into());
        square.iter_cells().filter(|_| u64::from(rng.next_u32()) < threshold).collect()
    }
}

/// A soup that has settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoupExample {
    /// The argument of [`SoupSettings::generate_soup`].
    pub index: u32,
    /// The first generation that consists of its final objects.
    pub lifetime: u64,
}

/// The objects of one kind in a batch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoupRow {
    /// What they are.
    pub kind: ObjectKind,
    /// How many the soups have left.
    pub count: u64,
    /// The first soup that has left one.
    pub example: SoupExample,
}

/// Some soups that have not settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoupTally {
    /// How many there are.
    pub count: u32,
    /// The index of the first.
    pub first_index: Option<u32>,
}

impl SoupTally {
    fn add(&mut self, index: u32) {
        self.count += 1;
        self.first_index.get_or_insert(index);
    }
}

/// The results of the first soups of a batch. Objects and lifetimes are those of the soups that have settled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SoupReport {
    /// The number of soups that have been run.
    pub soup_count: u32,
    /// The number of objects of all kinds.
    pub object_count: u64,
    /// The most frequent kinds, by decreasing count, then by apgcode.
    pub rows: Vec<SoupRow>,
    /// `None` if no soup has settled.
    pub lifetimes: Option<Lifetimes>,
    /// The first soup that has the greatest lifetime.
    pub longest_lived: Option<SoupExample>,
    /// The soups that have become a gun or a puffer.
    pub growing: SoupTally,
    /// The soups that were given up.
    pub unresolved: SoupTally,
}

/// A batch as it runs, in short bursts.
///
/// ```
/// use lueur::life::analysis::{SoupBatch, SoupSettings};
///
/// let mut batch = SoupBatch::new(SoupSettings { count: 20, ..SoupSettings::default() });
/// while batch.advance() {}
/// assert_eq!(batch.build_report(10).soup_count, 20);
/// ```
pub struct SoupBatch {
    settings: SoupSettings,
    store: Store,
    catalogue: Catalogue,
    /// The search on the soup whose index is `totals.soup_count`.
    search: Option<ObjectSearch>,
    /// The report without its `rows` and its `lifetimes`.
    totals: SoupReport,
    rows_by_apgcode: FxHashMap<String, SoupRow>,
    counts_by_lifetime: BTreeMap<u64, u64>,
}

impl SoupBatch {
    /// A batch of which no soup has run.
    pub fn new(settings: SoupSettings) -> Self {
        Self {
            settings,
            store: Store::with_cap(STORE_CAP),
            catalogue: Catalogue::new(settings.world.rule()),
            search: None,
            totals: SoupReport::default(),
            rows_by_apgcode: FxHashMap::default(),
            counts_by_lifetime: BTreeMap::new(),
        }
    }

    /// Works for one burst, and returns whether work remains.
    pub fn advance(&mut self) -> bool {
        let index = self.totals.soup_count;
        if index == self.settings.count {
            return false;
        }
        match self.advance_search(index) {
            Ok(None) => return true,
            Ok(Some(Outcome::Settled { from, ash })) => {
                let objects = self.catalogue.list_objects(&ash.groups);
                self.record_ash(SoupExample { index, lifetime: from }, &objects);
            }
            Ok(Some(Outcome::Growing(..))) => self.totals.growing.add(index),
            Ok(Some(Outcome::Exploded | Outcome::Inconclusive)) => self.totals.unresolved.add(index),
            Err(_) => {
                self.totals.unresolved.add(index);
                self.store = Store::with_cap(STORE_CAP);
            }
        }
        self.search = None;
        self.totals.soup_count += 1;
        true
    }

    /// The results so far, with at most `max_row_count` kinds.
    pub fn build_report(&self, max_row_count: usize) -> SoupReport {
        let mut rows: Vec<&SoupRow> = self.rows_by_apgcode.values().collect();
        rows.sort_by_key(|row| (Reverse(row.count), &row.kind.apgcode));
        SoupReport {
            rows: rows.into_iter().take(max_row_count).cloned().collect(),
            lifetimes: Lifetimes::new(&self.counts_by_lifetime),
            ..self.totals.clone()
        }
    }

    fn advance_search(&mut self, index: u32) -> Result<Option<Outcome>, Overflow> {
        let search = match &mut self.search {
            Some(search) => search,
            None => {
                let tree = self.store.build_tree(&self.settings.generate_soup(index))?;
                self.search.insert(ObjectSearch::new(self.settings.world, tree, MAX_POPULATION_INCREASE))
            }
        };
        search.advance(&mut self.store, &mut self.catalogue)
    }

    fn record_ash(&mut self, example: SoupExample, objects: &[Object]) {
        *self.counts_by_lifetime.entry(example.lifetime).or_default() += 1;
        if self.totals.longest_lived.is_none_or(|longest| example.lifetime > longest.lifetime) {
            self.totals.longest_lived = Some(example);
        }
        self.totals.object_count += objects.len() as u64;
        for Object { kind, .. } in objects {
            if let Some(row) = self.rows_by_apgcode.get_mut(&kind.apgcode) {
                row.count += 1;
            } else if self.rows_by_apgcode.len() < MAX_KIND_COUNT {
                let row = SoupRow { kind: ObjectKind::clone(kind), count: 1, example };
                self.rows_by_apgcode.insert(kind.apgcode.clone(), row);
            }
        }
    }
}
