//! Divides a generation on the plane into groups that recur alone, and the cells that are still active.

use super::catalogue::Catalogue;
use super::cells::{StateCell, compute_bounds, count_area, sort_cells};
use super::clusters::{INTERACTION_DISTANCE, find_clusters, list_near_pairs};
use super::disjoint_sets::DisjointSets;
use super::orbit::PlacedOrbit;
use super::trajectories::{are_diverging, may_touch};
use crate::life::Rect;

/// An oscillator can have distant clusters, so an active one is tried with those within each of these distances.
const MERGE_DISTANCES: [i64; 3] = [4, 12, 36];
/// An active cluster with a larger bounding box is not tried with its neighbours.
const MAX_MERGED_AREA: u64 = 1 << 18;
/// Ash has at most this many clusters that do not recur alone, and one more for each [`CLUSTERS_PER_FRAGMENT`].
const MAX_FRAGMENT_COUNT: usize = 16;
const CLUSTERS_PER_FRAGMENT: usize = 100;

/// Two groups of equal velocity never come within interaction distance.
pub struct Partition {
    pub groups: Vec<PlacedOrbit>,
    /// The clusters that are in no group.
    pub active_clusters: Vec<Vec<StateCell>>,
}

impl Partition {
    pub fn new(catalogue: &mut Catalogue, cells: &[StateCell], is_background_alive: bool) -> Self {
        let mut builder = Builder::new(catalogue, is_background_alive);
        for cluster in find_clusters(cells) {
            builder.add_cluster(cluster);
        }
        builder.finish()
    }
}

/// The groups of `cells`, if they hold every cell and are proved never to interact.
pub fn find_independent_groups(
    catalogue: &mut Catalogue,
    cells: &[StateCell],
    is_background_alive: bool,
) -> Option<Vec<PlacedOrbit>> {
    let clusters = find_clusters(cells);
    let max_active_count = MAX_FRAGMENT_COUNT + clusters.len() / CLUSTERS_PER_FRAGMENT;
    let mut builder = Builder::new(catalogue, is_background_alive);
    let mut active_count = 0;
    for cluster in clusters {
        active_count += usize::from(builder.add_cluster(cluster).orbit.is_none());
        if active_count > max_active_count {
            return None;
        }
    }
    let partition = builder.finish();
    (partition.active_clusters.is_empty() && are_diverging(&partition.groups)).then_some(partition.groups)
}

struct Cluster {
    cells: Vec<StateCell>,
    /// `None` if the cluster is active.
    orbit: Option<PlacedOrbit>,
}

struct Builder<'a> {
    catalogue: &'a mut Catalogue,
    is_background_alive: bool,
    clusters: Vec<Cluster>,
}

impl<'a> Builder<'a> {
    fn new(catalogue: &'a mut Catalogue, is_background_alive: bool) -> Self {
        catalogue.reset_budget();
        Self { catalogue, is_background_alive, clusters: Vec::new() }
    }

    fn add_cluster(&mut self, cells: Vec<StateCell>) -> &Cluster {
        let orbit = self.catalogue.find_orbit(&cells, self.is_background_alive);
        self.clusters.push_mut(Cluster { cells, orbit })
    }

    fn finish(mut self) -> Partition {
        while self.merge_touching_groups() {}
        for distance in MERGE_DISTANCES {
            if self.merge_active_clusters(distance) {
                while self.merge_touching_groups() {}
            }
        }
        let mut partition = Partition { groups: Vec::new(), active_clusters: Vec::new() };
        for cluster in self.clusters {
            match cluster.orbit {
                Some(orbit) => partition.groups.push(orbit),
                None => partition.active_clusters.push(cluster.cells),
            }
        }
        partition
    }

    /// Merges the groups of equal velocity that touch in a later phase. Returns whether there were any.
    fn merge_touching_groups(&mut self) -> bool {
        let get_envelope = |cluster: &Cluster| cluster.orbit.as_ref().map(PlacedOrbit::envelope);
        let envelopes: Vec<Option<Rect>> = self.clusters.iter().map(get_envelope).collect();
        let mut pairs = list_near_pairs(&envelopes, INTERACTION_DISTANCE);
        pairs.retain(|&(first, second)| match (&self.clusters[first].orbit, &self.clusters[second].orbit) {
            (Some(first), Some(second)) => {
                first.orbit.velocity() == second.orbit.velocity() && may_touch(first, second)
            }
            _ => false,
        });
        if pairs.is_empty() {
            return false;
        }
        for mut component in self.take_components(&pairs) {
            if component.len() == 1 {
                self.clusters.append(&mut component);
            } else {
                self.add_cluster(concatenate_cells(&component));
            }
        }
        true
    }

    /// Merges active clusters with those within `distance`, where the union recurs. Returns whether any did.
    fn merge_active_clusters(&mut self, distance: i64) -> bool {
        let is_active = |cluster: &Cluster| cluster.orbit.is_none();
        if !self.clusters.iter().any(is_active) {
            return false;
        }
        let get_bounds = |cluster: &Cluster| {
            Some(compute_bounds(&cluster.cells)).filter(|&bounds| count_area(bounds) <= MAX_MERGED_AREA)
        };
        let bounds: Vec<Option<Rect>> = self.clusters.iter().map(get_bounds).collect();
        let mut pairs = list_near_pairs(&bounds, distance);
        pairs
            .retain(|&(first, second)| is_active(&self.clusters[first]) || is_active(&self.clusters[second]));
        let mut has_merged = false;
        for mut component in self.take_components(&pairs) {
            if component.len() > 1 {
                let cells = concatenate_cells(&component);
                if let Some(orbit) = self.catalogue.find_orbit(&cells, self.is_background_alive) {
                    component = vec![Cluster { cells, orbit: Some(orbit) }];
                    has_merged = true;
                }
            }
            self.clusters.append(&mut component);
        }
        has_merged
    }

    /// Removes all the clusters, and returns the components of the graph whose edges are `pairs`.
    fn take_components(&mut self, pairs: &[(usize, usize)]) -> Vec<Vec<Cluster>> {
        let mut sets = DisjointSets::new(self.clusters.len());
        for &(first, second) in pairs {
            sets.merge(first, second);
        }
        sets.group_items(self.clusters.drain(..))
    }
}

fn concatenate_cells(clusters: &[Cluster]) -> Vec<StateCell> {
    let mut cells: Vec<StateCell> =
        clusters.iter().flat_map(|cluster| cluster.cells.iter().copied()).collect();
    sort_cells(&mut cells);
    cells
}
