//! Finds the cells, and the rectangles, that are near each other.

use super::cells::{StateCell, get_reading_key, inflate_rect};
use super::disjoint_sets::DisjointSets;
use crate::life::{Cell, Rect};
use rustc_hash::FxHashMap;

/// Two cells that are further apart than this, in x or in y, are in no common neighbourhood.
pub const INTERACTION_DISTANCE: i64 = 2;
/// The side of a bucket of the spatial hash is 2^this cells.
const BUCKET_SHIFT: u8 = 5;

/// The connected components of `cells`, where cells within [`INTERACTION_DISTANCE`] are connected.
pub fn find_clusters(cells: &[StateCell]) -> Vec<Vec<StateCell>> {
    let mut sets = DisjointSets::new(cells.len());
    for row_distance in 0..=INTERACTION_DISTANCE {
        // The first cell that is not before the window of the current cell. It only moves forwards.
        let mut window_start = 0;
        for (index, &((x, y), _)) in cells.iter().enumerate() {
            let first_key = (y - row_distance, x - INTERACTION_DISTANCE);
            let last_key = (y - row_distance, x + INTERACTION_DISTANCE);
            while get_reading_key(&cells[window_start]) < first_key {
                window_start += 1;
            }
            for other in (window_start..index).take_while(|&other| get_reading_key(&cells[other]) <= last_key)
            {
                sets.merge(index, other);
            }
        }
    }
    sets.group_items(cells.iter().copied())
}

/// The pairs of indices, each once, whose `areas` have cells within `distance` of each other.
pub fn list_near_pairs(areas: &[Option<Rect>], distance: i64) -> Vec<(usize, usize)> {
    let get_bucket = |area: Rect| (area.left >> BUCKET_SHIFT, area.top >> BUCKET_SHIFT);
    let mut buckets: FxHashMap<Cell, Vec<(usize, Rect)>> = FxHashMap::default();
    let mut pairs = Vec::new();
    for (index, area) in areas.iter().enumerate() {
        let Some(area) = *area else { continue };
        let reach = inflate_rect(area, distance);
        for bucket in get_bucket_range(reach).iter_cells() {
            for &(other, other_area) in buckets.get(&bucket).into_iter().flatten() {
                // Only the bucket of the overlap's corner reports the pair.
                if reach.intersect(other_area).is_some_and(|overlap| get_bucket(overlap) == bucket) {
                    pairs.push((other, index));
                }
            }
        }
        for bucket in get_bucket_range(area).iter_cells() {
            buckets.entry(bucket).or_default().push((index, area));
        }
    }
    pairs
}

fn get_bucket_range(area: Rect) -> Rect {
    Rect {
        left: area.left >> BUCKET_SHIFT,
        top: area.top >> BUCKET_SHIFT,
        right: ((area.right - 1) >> BUCKET_SHIFT) + 1,
        bottom: ((area.bottom - 1) >> BUCKET_SHIFT) + 1,
    }
}
