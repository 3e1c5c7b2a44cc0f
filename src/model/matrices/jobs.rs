//! Asks the worker for what the sequence needs, and sends it the stored file when its cache lacks it.

use super::sequence::Sequence;
use crate::model::life::Identification;
use crate::model::{JobEvent, JobSlot};
use crate::msg;
use crate::text::{Message, ToMessage};
use crate::worker::WorkerError;
use crate::worker::life::matrices::{
    ComputeWindow, ExportPattern, IdentifyPattern, JobInput, SequenceError, StoredFile,
};

pub enum JobAction {
    WindowUpdated(JobEvent<ComputeWindow>),
    IdentificationUpdated(JobEvent<IdentifyPattern>),
    ExportUpdated(JobEvent<ExportPattern>),
    /// The result of [`Effect::LoadFile`]. `bytes` is `None` if nothing is stored under `key`.
    FileLoaded {
        key: String,
        bytes: Option<Vec<u8>>,
    },
    Retry,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Reads a stored pattern.
    LoadFile { key: String },
    /// Downloads a macrocell file.
    SavePattern(Vec<u8>),
}

#[derive(Clone)]
struct LoadedFile {
    key: String,
    content: StoredFile,
}

#[derive(Clone, Default)]
pub struct Jobs {
    pub window: JobSlot<ComputeWindow>,
    pub identification: JobSlot<IdentifyPattern>,
    pub export: JobSlot<ExportPattern>,
    /// Held until a job that received it has completed.
    file: Option<LoadedFile>,
}

impl Jobs {
    pub fn worker_error(&self) -> Option<WorkerError> {
        self.window.error().or(self.identification.error()).or(self.export.error())
    }

    /// Whether the requested view takes long enough for the user to notice.
    pub fn is_window_slow(&self) -> bool {
        self.window.progress().is_some()
    }

    /// Starts the jobs that `sequence` needs, and cancels the others.
    pub(super) fn request(&mut self, sequence: &Sequence) {
        let requested = &sequence.requested;
        let needs_view = !sequence.is_view_current() && sequence.load_error.is_none();
        let needs_identity =
            matches!(&sequence.identification, Identification::Open { finding, .. } if !finding.done);
        let needs_export = sequence.is_saving_pattern;
        let is_idle = !(needs_view || needs_identity || needs_export);
        self.file.take_if(|file| is_idle || requested.pattern.get_stored_key() != Some(&file.key));

        let create_input = || JobInput {
            source: requested.pattern.source.clone(),
            file: self.file.as_ref().map(|file| file.content.clone()),
        };
        self.window.request(needs_view.then(|| ComputeWindow {
            input: create_input(),
            window: requested.window,
            generation: requested.generation,
            furthest_generation: sequence.furthest_generation,
        }));
        self.identification.request(needs_identity.then(|| IdentifyPattern(create_input())));
        self.export.request(needs_export.then(|| ExportPattern(create_input())));
    }

    pub(super) fn update(&mut self, action: JobAction, sequence: &mut Sequence) -> Option<Effect> {
        match self.apply(action, sequence) {
            Ok(effect) => effect,
            Err(SequenceError::FileNeeded) => {
                let key = sequence.requested.pattern.get_stored_key()?;
                Some(Effect::LoadFile { key: key.to_owned() })
            }
            Err(SequenceError::UnsupportedRule(error)) => {
                sequence.is_rule_unsupported = true;
                sequence.load_error = Some(error.to_message());
                None
            }
            Err(SequenceError::Pattern(error)) => {
                abandon_jobs(sequence, error.to_message());
                None
            }
        }
    }

    fn apply(&mut self, action: JobAction, sequence: &mut Sequence) -> Result<Option<Effect>, SequenceError> {
        match action {
            JobAction::WindowUpdated(event) => {
                if self.window.accept(event)
                    && let Some(result) = self.window.output()
                {
                    sequence.accept_view(result.clone()?);
                }
            }
            JobAction::IdentificationUpdated(event) => {
                if self.identification.accept(event)
                    && let Identification::Open { finding, .. } = &mut sequence.identification
                {
                    let output = self.identification.output().cloned().transpose()?;
                    *finding = output.or_else(|| self.identification.progress().cloned()).unwrap_or_default();
                }
            }
            JobAction::ExportUpdated(event) => {
                if self.export.accept(event)
                    && let Some(result) = self.export.output()
                {
                    let bytes = result.clone()?.into_vec();
                    sequence.is_saving_pattern = false;
                    return Ok(Some(Effect::SavePattern(bytes)));
                }
            }
            JobAction::FileLoaded { key, .. }
                if sequence.requested.pattern.get_stored_key() != Some(&key) => {}
            JobAction::FileLoaded { key, bytes: Some(bytes) } => {
                self.file = Some(LoadedFile { key, content: StoredFile::new(bytes.into()) });
            }
            JobAction::FileLoaded { bytes: None, .. } => abandon_jobs(sequence, msg!("life-link-not-stored")),
            JobAction::Retry => {
                self.window.retry();
                self.identification.retry();
                self.export.retry();
            }
        }
        Ok(None)
    }
}

fn abandon_jobs(sequence: &mut Sequence, cause: Message) {
    sequence.is_saving_pattern = false;
    sequence.cancel_request(cause);
}
