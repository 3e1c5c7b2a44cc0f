//! Batches of soups.

use crate::analysis::analyse_cells;
use lueur::life::analysis::{SoupBatch, SoupReport, SoupSettings};
use lueur::life::formats::rle;
use std::collections::BTreeMap;

fn run_batch(settings: SoupSettings) -> SoupReport {
    let mut batch = SoupBatch::new(settings);
    while batch.advance() {}
    batch.build_report(usize::MAX)
}

#[test]
fn a_seed_gives_the_same_soups_in_every_release() {
    let settings = SoupSettings { side: 5, density: 40, seed: 2027, ..SoupSettings::default() };
    assert_eq!(
        [0, 1].map(|index| rle::encode(&settings.generate_soup(index)).0),
        ["2bo$2o$o2bo$3bo$5o!", "b4o2$o3bo$b2o$3b2o!"]
    );
}

#[test]
fn a_batch_adds_up_the_analyses_of_its_soups() {
    let settings = SoupSettings { count: 60, ..SoupSettings::default() };
    let mut expected_counts: BTreeMap<String, u64> = BTreeMap::new();
    let mut expected_lifetimes = Vec::new();
    for index in 0..settings.count {
        let analysis = analyse_cells("B3/S23", &settings.generate_soup(index));
        let generation = analysis.census.as_ref().map(|census| census.generation);
        expected_lifetimes.push(analysis.identity.from().or(generation).unwrap());
        for row in analysis.census.into_iter().flat_map(|census| census.rows) {
            *expected_counts.entry(row.kind.apgcode).or_default() += row.count;
        }
    }
    let report = run_batch(settings);
    assert_eq!(report.object_count, expected_counts.values().sum::<u64>());
    assert!(report.rows.is_sorted_by_key(|row| std::cmp::Reverse(row.count)));
    assert_eq!(
        BTreeMap::from_iter(report.rows.into_iter().map(|row| (row.kind.apgcode, row.count))),
        expected_counts
    );

    let longest = report.longest_lived.unwrap();
    assert_eq!(expected_lifetimes[longest.index as usize], longest.lifetime);
    expected_lifetimes.sort_unstable();
    let lifetimes = report.lifetimes.unwrap();
    assert_eq!((lifetimes.median, longest.lifetime), (expected_lifetimes[29], expected_lifetimes[59]));
    assert_eq!(lifetimes.bins.iter().map(|bin| bin.count).sum::<u64>(), 60);
    for bin in lifetimes.bins {
        let members = expected_lifetimes.iter().filter(|&lifetime| (bin.min..=bin.max).contains(lifetime));
        assert_eq!(bin.count, members.count() as u64, "{bin:?}");
    }
}

#[test]
fn soups_that_explode_are_counted_apart() {
    let report =
        run_batch(SoupSettings { world: "B2/S".parse().unwrap(), count: 3, ..SoupSettings::default() });
    assert_eq!((report.soup_count, report.unresolved.count, report.unresolved.first_index), (3, 3, Some(0)));
    assert_eq!((report.object_count, report.lifetimes), (0, None));
}
