//! The population of a run at regular intervals. It suggests when the cells are worth examining, and proves nothing.

/// The number of generations between two samples. Most common periods divide it.
pub const SAMPLE_INTERVAL: u64 = 12;
/// The minimum number of samples that must agree with a period.
const MIN_PERIODIC_COUNT: usize = 6;
const MIN_GROWING_COUNT: usize = 24;

#[derive(Default)]
pub struct Populations {
    /// From generation 0.
    samples: Vec<u128>,
}

impl Populations {
    pub fn push(&mut self, population: u128) {
        self.samples.push(population);
    }

    /// The first sample, which must exist.
    pub fn get_initial(&self) -> u128 {
        self.samples[0]
    }

    pub fn sample_count(&self) -> usize {
        self.samples.len()
    }

    /// The latest sampled generation whose population differs from `predict_population` of it.
    pub fn find_last_mismatch(&self, predict_population: impl Fn(u64) -> u128) -> Option<u64> {
        let samples = self.samples.iter().enumerate();
        let mut samples = samples.map(|(index, &population)| (index as u64 * SAMPLE_INTERVAL, population));
        let (generation, _) =
            samples.rfind(|&(generation, population)| population != predict_population(generation))?;
        Some(generation)
    }

    /// Whether the latest samples repeat.
    pub fn is_periodic(&self) -> bool {
        let repeats = |index: usize, period: usize| self.samples[index] == self.samples[index - period];
        self.find_period(MIN_PERIODIC_COUNT, 1, repeats).is_some()
    }

    /// The least number of generations over which the latest samples always increase by the same amount.
    pub fn find_growth_period(&self) -> Option<u64> {
        let latest = self.samples.len().checked_sub(1)?;
        let get_increase =
            |index: usize, period: usize| self.samples[index].checked_sub(self.samples[index - period]);
        let grows_steadily = |index: usize, period: usize| {
            let increase = get_increase(index, period).filter(|&increase| increase > 0);
            increase.is_some() && increase == get_increase(latest, period)
        };
        let period = self.find_period(MIN_GROWING_COUNT, 2, grows_steadily)?;
        Some(period as u64 * SAMPLE_INTERVAL)
    }

    /// The least period, in samples, for which `holds` at each index of the last `period_count` periods, and at
    /// `min_count` indices at least.
    fn find_period(
        &self,
        min_count: usize,
        period_count: usize,
        holds: impl Fn(usize, usize) -> bool,
    ) -> Option<usize> {
        let length = self.samples.len();
        let get_count = |period: usize| min_count.max(period_count * period);
        let mut periods = (1..).take_while(|&period| period + get_count(period) <= length);
        periods.find(|&period| (length - get_count(period)..length).rev().all(|index| holds(index, period)))
    }
}
