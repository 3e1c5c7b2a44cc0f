//! Runs models and jobs natively, in place of the browser and the worker.

use super::{
    Environment, JobEvent, PageModel,
    storage::{Scope, Storage, StorageWrite},
};
use crate::{
    classroom::Link,
    life::{Rect, formats::rle},
    worker::{Job, JobUpdate, decode, encode, life::Snapshot},
};
use proptest::test_runner::{Config, RngSeed};
use std::{collections::BTreeMap, convert::Infallible, rc::Rc};
use time::{Date, Month};

/// 14 March 2027, a Sunday.
pub const TODAY: Date = match Date::from_calendar_date(2027, Month::March, 14) {
    Ok(date) => date,
    Err(_) => panic!("the date is valid"),
};

/// The configuration of a seeded property test.
pub fn build_seeded_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[derive(Clone, Default)]
pub struct MemoryStorage(BTreeMap<(Scope, String), String>);

impl MemoryStorage {
    pub fn apply(&mut self, StorageWrite { scope, key, value }: StorageWrite) {
        match value {
            Some(value) => self.0.insert((scope, key), value),
            None => self.0.remove(&(scope, key)),
        };
    }
}

impl Storage for MemoryStorage {
    fn get(&self, scope: Scope, key: &str) -> Option<String> {
        self.0.get(&(scope, key.to_owned())).cloned()
    }
}

/// An effect that may write to the storage.
pub trait TestEffect {
    fn into_storage_write(self) -> Option<StorageWrite>;
}

impl TestEffect for StorageWrite {
    fn into_storage_write(self) -> Option<StorageWrite> {
        Some(self)
    }
}

impl TestEffect for Infallible {
    fn into_storage_write(self) -> Option<StorageWrite> {
        None
    }
}

/// A browser tab with one page open.
pub struct TestTab<M> {
    pub state: M,
    pub storage: MemoryStorage,
    is_pupil: bool,
    seed: u64,
}

impl<M: PageModel<Effect: TestEffect>> TestTab<M> {
    pub fn open(fragment: &str) -> Self {
        Self::open_with_storage(fragment, MemoryStorage::default())
    }

    pub fn open_with_storage(fragment: &str, storage: MemoryStorage) -> Self {
        let link = Link::parse(fragment);
        Self::open_link(&link, link.is_on("pupil"), 0, storage)
    }

    /// The tab after a reload, which has another random seed.
    pub fn reload(&self) -> Self {
        let link = Link::parse(&self.state.to_link().to_string());
        Self::open_link(&link, self.is_pupil, self.seed + 1, self.storage.clone())
    }

    pub fn dispatch(&mut self, action: M::Action) {
        let effects = self.state.update(action);
        self.run_effects(effects);
    }

    /// Runs the job that `select_job` finds in the state, if any, and dispatches each of its events.
    pub fn run_job<J: Job>(
        &mut self,
        select_job: fn(&M) -> Option<Rc<J>>,
        to_action: fn(JobEvent<J>) -> M::Action,
    ) {
        for event in select_job(&self.state).map(collect_events).unwrap_or_default() {
            self.dispatch(to_action(event));
        }
    }

    fn open_link(link: &Link, is_pupil: bool, seed: u64, storage: MemoryStorage) -> Self {
        let (state, effects) =
            M::open(link, &Environment { is_pupil, seed, today: TODAY, storage: &storage }).unwrap();
        let mut tab = Self { state, storage, is_pupil, seed };
        tab.run_effects(effects);
        tab
    }

    fn run_effects(&mut self, effects: Vec<M::Effect>) {
        for write in effects.into_iter().filter_map(TestEffect::into_storage_write) {
            self.storage.apply(write);
        }
    }
}

/// Runs `job` to its end. The job and its updates are encoded and decoded, as between the page and the worker.
pub fn collect_events<J: Job>(job: Rc<J>) -> Vec<JobEvent<J>> {
    let mut task = decode::<J>(&encode(&job)).start();
    let mut events = Vec::new();
    loop {
        let update = decode(&encode(&task()));
        let is_final = !matches!(update, JobUpdate::Progress(_));
        events.push(JobEvent { job: job.clone(), update });
        if is_final {
            return events;
        }
    }
}

/// Generation 0 of the RLE `body` in `world`, as the Life board gives it to a panel.
pub fn create_snapshot(world: &str, body: &str) -> Snapshot {
    let cells = rle::decode(body, 10_000).unwrap();
    Snapshot {
        world: world.parse().unwrap(),
        generation: 0,
        selection: None,
        bounds: Rect::from_cells(&cells),
        cells: Some(cells.into_iter().map(|cell| (cell, 1)).collect()),
    }
}
