//! The objects of one generation, counted by kind.

use super::catalogue::Object;
use super::cells::compute_bounds;
use super::object_kind::ObjectKind;
use crate::life::Rect;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The objects of one generation, counted by kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    /// The generation that the positions refer to.
    pub generation: u64,
    /// By decreasing count, then by apgcode.
    pub rows: Vec<CensusRow>,
    /// The number of cells of that generation that are in no recognised object.
    pub unidentified_population: u64,
}

/// The objects of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CensusRow {
    /// What they are.
    pub kind: ObjectKind,
    /// How many there are or, for a gun or a puffer, how many it emits in each period.
    pub count: u64,
    /// The bounding box of each object of this kind.
    pub areas: Vec<Rect>,
}

impl Census {
    /// The census of `objects` at `time` in their orbits, which is `generation`.
    pub(super) fn new(objects: &[Object], time: i64, generation: u64) -> Self {
        let mut rows: BTreeMap<&str, CensusRow> = BTreeMap::new();
        for Object { placement, kind } in objects {
            let create_row = || CensusRow { kind: ObjectKind::clone(kind), count: 0, areas: Vec::new() };
            let row = rows.entry(&kind.apgcode).or_insert_with(create_row);
            row.count += 1;
            row.areas.push(compute_bounds(&placement.compute_cells(time)));
        }
        let mut census = Self { generation, rows: rows.into_values().collect(), unidentified_population: 0 };
        census.sort_rows();
        census
    }

    /// The count of the row of `apgcode`, or 0 if there is none.
    pub fn get_count(&self, apgcode: &str) -> u64 {
        self.rows.iter().find(|row| row.kind.apgcode == apgcode).map_or(0, |row| row.count)
    }

    /// The objects that have appeared since `earlier`, unless the count of a kind has decreased.
    pub(super) fn subtract(&self, earlier: &Self) -> Option<Self> {
        if earlier.rows.iter().any(|row| self.get_count(&row.kind.apgcode) < row.count) {
            return None;
        }
        let mut difference = self.clone();
        for row in &mut difference.rows {
            row.count -= earlier.get_count(&row.kind.apgcode);
        }
        difference.rows.retain(|row| row.count > 0);
        difference.sort_rows();
        Some(difference)
    }

    fn sort_rows(&mut self) {
        self.rows.sort_by_cached_key(|row| (Reverse(row.count), row.kind.apgcode.clone()));
    }
}
