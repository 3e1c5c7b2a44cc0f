//! The state of `#/soups`, and its actions.

use super::settings::{NumberSetting, parse_world, read_settings, write_settings};
use crate::{
    classroom::link::Link,
    life::analysis::{SoupReport, SoupSettings},
    lights::SeededRng,
    model::{Environment, JobEvent, JobSlot, PageModel},
    text::Message,
    worker::soups::RunSoups,
};
use std::{convert::Infallible, rc::Rc};

/// Generated seeds are below this, so that they are short in a link.
const SEED_BOUND: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Running,
    Complete,
    Stopped,
}

pub enum Action {
    SetNumber(NumberSetting, usize),
    SetRule(String),
    GenerateSeed,
    Stop,
    /// Runs a stopped or failed batch again, from its first soup.
    Restart,
    BatchUpdated(JobEvent<RunSoups>),
}

#[derive(Clone)]
pub struct State {
    pub settings: SoupSettings,
    /// The results of the first soups of `settings`.
    pub report: Rc<SoupReport>,
    /// Why the last setting was refused.
    pub error: Option<Message>,
    pub batch: JobSlot<RunSoups>,
    rng: SeededRng,
}

impl PageModel for State {
    type Action = Action;
    type Effect = Infallible;

    fn open(link: &Link, environment: &Environment) -> Result<(Self, Vec<Infallible>), Message> {
        let mut state = Self {
            settings: read_settings(link)?,
            report: Rc::default(),
            error: None,
            batch: JobSlot::default(),
            rng: SeededRng::new(environment.seed),
        };
        state.restart();
        Ok((state, Vec::new()))
    }

    fn update(&mut self, action: Action) -> Vec<Infallible> {
        let settings = self.settings;
        match action {
            Action::SetNumber(setting, value) => {
                self.change_settings(setting.apply(settings, &value.to_string()))
            }
            Action::SetRule(text) => {
                self.change_settings(parse_world(&text).map(|world| SoupSettings { world, ..settings }))
            }
            Action::GenerateSeed => {
                let seed = self.rng.next_below(SEED_BOUND) as u64;
                self.change_settings(Ok(SoupSettings { seed, ..settings }));
            }
            Action::Stop if self.get_status() == Status::Running => self.batch.request(None),
            Action::Stop => {}
            Action::Restart => self.restart(),
            Action::BatchUpdated(event) => self.accept(event),
        }
        Vec::new()
    }

    /// The link of a stopped batch has the number of soups that have run, so that it gives the same table.
    fn to_link(&self) -> Link {
        let is_truncated = self.get_status() == Status::Stopped && self.report.soup_count > 0;
        let count = if is_truncated { self.report.soup_count } else { self.settings.count };
        write_settings(SoupSettings { count, ..self.settings })
    }
}

impl State {
    pub fn get_status(&self) -> Status {
        if self.batch.output().is_some() {
            Status::Complete
        } else if self.batch.running_job().is_some() {
            Status::Running
        } else {
            Status::Stopped
        }
    }

    fn change_settings(&mut self, settings: Result<SoupSettings, Message>) {
        self.error = settings.as_ref().err().cloned();
        if let Ok(settings) = settings
            && settings != self.settings
        {
            self.settings = settings;
            self.restart();
        }
    }

    fn restart(&mut self) {
        self.report = Rc::default();
        self.batch = JobSlot::default();
        self.batch.request(Some(RunSoups(self.settings)));
    }

    fn accept(&mut self, event: JobEvent<RunSoups>) {
        if self.batch.accept(event)
            && let Some(report) = self.batch.output().or(self.batch.progress().and_then(Option::as_ref))
        {
            self.report = report.clone();
        }
    }
}
