//! The state of `#/matrices`: its two tabs, and how their matrices are drawn.

use super::action::SequenceAction;
use super::jobs::{Effect, JobAction, Jobs};
use super::linearity::{Linearity, LinearityAction};
use super::sequence::Sequence;
use crate::classroom::Link;
use crate::model::link_values::{name_unless_default, read_or_default};
use crate::model::{Environment, PageModel};
use crate::text::Message;

/// The link key `view`.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Sequence,
    Linearity,
}

/// How entries of 0 and 1 are drawn: the link key `display`.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Notation {
    #[default]
    Digits,
    Cells,
    /// Cells and sentences for a lay audience: no indices, counts or formulas.
    Plain,
}

pub enum Action {
    SetTab(Tab),
    SetNotation(Notation),
    Sequence(SequenceAction),
    Linearity(LinearityAction),
    Job(JobAction),
}

#[derive(Clone)]
pub struct State {
    pub tab: Tab,
    pub notation: Notation,
    pub sequence: Sequence,
    pub linearity: Linearity,
    pub jobs: Jobs,
}

impl PageModel for State {
    type Action = Action;
    type Effect = Effect;

    fn open(link: &Link, environment: &Environment) -> Result<(Self, Vec<Effect>), Message> {
        let mut state = Self {
            tab: read_or_default(link, "view"),
            notation: read_or_default(link, "display"),
            sequence: Sequence::read(link, environment.is_pupil)?,
            linearity: Linearity::read(link),
            jobs: Jobs::default(),
        };
        state.jobs.request(&state.sequence);
        Ok((state, Vec::new()))
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let mut effects = Vec::new();
        match action {
            Action::SetTab(tab) => self.tab = tab,
            Action::SetNotation(notation) => self.notation = notation,
            Action::Sequence(action) => self.sequence.update(action),
            Action::Linearity(action) => self.linearity.update(action),
            Action::Job(action) => effects.extend(self.jobs.update(action, &mut self.sequence)),
        }
        self.jobs.request(&self.sequence);
        effects
    }

    fn to_link(&self) -> Link {
        self.complete_link(self.sequence.to_link())
    }
}

impl State {
    /// The link to share: generation 0, without a pupil's work.
    pub fn to_start_link(&self) -> Link {
        self.complete_link(self.sequence.to_start_link())
    }

    /// [`State::to_start_link`] at the displayed generation.
    pub fn to_generation_link(&self) -> Link {
        self.complete_link(self.sequence.to_generation_link())
    }

    fn complete_link(&self, sequence_link: Link) -> Link {
        let link = sequence_link
            .with_optional("view", name_unless_default(self.tab))
            .with_optional("display", name_unless_default(self.notation));
        self.linearity.write(link)
    }
}
