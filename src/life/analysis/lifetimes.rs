//! The distribution of the generations at which soups settle.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The maximum number of bins of equal width.
const MAX_BIN_COUNT: u64 = 20;
/// The bins of equal width hold at least this percentage of the soups. The tail is long and nearly empty.
const BINNED_PERCENT: u64 = 99;

/// The distribution of the generations at which soups settle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lifetimes {
    /// Consecutive bins of equal width from 0, then one that holds all the longer lifetimes, if there are any.
    pub bins: Vec<LifetimeBin>,
    /// The width of the bins, the one of the longest lifetimes aside.
    pub bin_width: u64,
    /// The arithmetic mean.
    pub mean: f64,
    /// The least lifetime that at least half of the soups do not exceed.
    pub median: u64,
}

/// A range of lifetimes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LifetimeBin {
    /// The least lifetime of the range.
    pub min: u64,
    /// The greatest lifetime of the range.
    pub max: u64,
    /// The number of soups.
    pub count: u64,
}

impl Lifetimes {
    /// Summarises the number of soups of each lifetime, if there is any.
    pub(super) fn new(counts: &BTreeMap<u64, u64>) -> Option<Self> {
        let soup_count: u64 = counts.values().sum();
        let find_percentile = |percent: u64| {
            let mut cumulative_count = 0;
            counts.iter().find_map(|(&lifetime, count)| {
                cumulative_count += count;
                (100 * cumulative_count >= percent * soup_count).then_some(lifetime)
            })
        };
        let max_binned = find_percentile(BINNED_PERCENT)?;
        let mut round_widths = (0..).flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10_u64.pow(exponent)));
        let bin_width = round_widths.find(|width| max_binned / width < MAX_BIN_COUNT)?;
        let create_bin = |min: u64, max: u64| LifetimeBin {
            min,
            max,
            count: counts.range(min..=max).map(|(_, count)| count).sum(),
        };
        let bin_count = max_binned / bin_width + 1;
        let mut bins: Vec<LifetimeBin> =
            (0..bin_count).map(|index| create_bin(index * bin_width, (index + 1) * bin_width - 1)).collect();
        let tail_start = bin_count * bin_width;
        let longest = find_percentile(100)?;
        if longest >= tail_start {
            bins.push(create_bin(tail_start, longest));
        }
        let total: u64 = counts.iter().map(|(lifetime, count)| lifetime * count).sum();
        Some(Self { bins, bin_width, mean: total as f64 / soup_count as f64, median: find_percentile(50)? })
    }
}
