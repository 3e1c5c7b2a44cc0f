//! Loads a pattern in slices: reads its source, then replays the edits of its link.

use super::edit::LoggedEdit;
use super::messages::{LoadId, LoadPurpose, LoadRequest, Source};
use super::serializer::KeyHasher;
use crate::life::engine::Simulation;
use crate::life::formats::{Document, FileError, ReadStatus, Reader};
use crate::life::tree::{Store, Tree};
use crate::worker::SLICE;
use std::collections::VecDeque;
use web_time::Instant;

pub enum LoadStatus {
    Working,
    /// The page must send the file from this offset on.
    NeedsPart(u64),
    Done(Document),
}

enum Stage {
    Reading(Box<Reader>),
    /// `simulation` runs `document` to the generation of the next edit.
    Replaying {
        document: Document,
        simulation: Box<Simulation>,
    },
}

impl Stage {
    fn replaying(document: Document) -> Self {
        let simulation = Box::new(Simulation::new(document.world, document.tree.clone(), 0));
        Self::Replaying { document, simulation }
    }
}

pub struct Loader {
    pub id: LoadId,
    pub purpose: LoadPurpose,
    stage: Stage,
    remaining_edits: VecDeque<LoggedEdit>,
    /// The name to give to a file that has none.
    default_name: String,
    /// Set if the source is a file.
    hasher: Option<KeyHasher>,
    received_bytes: u64,
    is_waiting_for_part: bool,
}

impl Loader {
    pub fn new(store: &mut Store, request: LoadRequest) -> Result<Self, FileError> {
        let LoadRequest { id, source, mut purpose } = request;
        let remaining_edits = match &mut purpose {
            LoadPurpose::Open { edits, .. } => std::mem::take(edits).into(),
            LoadPurpose::Hold | LoadPurpose::Paste => VecDeque::new(),
        };
        let mut hasher = None;
        let mut default_name = String::new();
        let stage = match source {
            Source::Link { start, metadata } => {
                let tree = start.to_tree(store)?;
                Stage::replaying(Document { tree, world: start.world, metadata }.fit_within_border(store)?)
            }
            Source::Text(text) => {
                let mut reader = Box::<Reader>::default();
                reader.push(text.as_bytes())?;
                reader.close();
                Stage::Reading(reader)
            }
            Source::File { default_name: name } => {
                hasher = Some(KeyHasher::default());
                default_name = name;
                Stage::Reading(Box::default())
            }
        };
        Ok(Self {
            id,
            purpose,
            stage,
            remaining_edits,
            default_name,
            hasher,
            received_bytes: 0,
            is_waiting_for_part: false,
        })
    }

    pub fn is_waiting_for_part(&self) -> bool {
        self.is_waiting_for_part
    }

    /// The content hash of the file, if the source is one.
    pub fn get_file_key(&self) -> Option<String> {
        self.hasher.as_ref().map(KeyHasher::to_key)
    }

    /// Takes the next part of the file. Empty `bytes` mark its end.
    pub fn push_part(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        let (Stage::Reading(reader), Some(hasher)) = (&mut self.stage, &mut self.hasher) else {
            return Ok(());
        };
        self.is_waiting_for_part = false;
        self.received_bytes += bytes.len() as u64;
        hasher.update(bytes);
        if bytes.is_empty() {
            reader.close();
        }
        reader.push(bytes)
    }

    /// Works for one slice.
    pub fn work(&mut self, store: &mut Store) -> Result<LoadStatus, FileError> {
        let slice_start = Instant::now();
        loop {
            let status = self.advance(store)?;
            if !matches!(status, LoadStatus::Working) || slice_start.elapsed() >= SLICE {
                return Ok(status);
            }
        }
    }

    fn advance(&mut self, store: &mut Store) -> Result<LoadStatus, FileError> {
        match &mut self.stage {
            Stage::Reading(reader) => match reader.advance(store)? {
                ReadStatus::Working => {}
                ReadStatus::NeedsInput => {
                    self.is_waiting_for_part = true;
                    return Ok(LoadStatus::NeedsPart(self.received_bytes));
                }
                ReadStatus::Done(mut document) => {
                    if document.metadata.name.is_empty() {
                        document.metadata.name = std::mem::take(&mut self.default_name);
                    }
                    self.stage = Stage::replaying(document);
                }
            },
            Stage::Replaying { document, simulation } => {
                let Some(next) = self.remaining_edits.front() else {
                    return Ok(LoadStatus::Done(std::mem::take(document)));
                };
                if simulation.advance(store, next.generation)? {
                    let world = document.world.rebase(next.generation);
                    let edited =
                        Document { tree: simulation.tree(store)?, world, ..std::mem::take(document) };
                    self.stage = Stage::replaying(next.edit.apply(store, edited, &Tree::default())?.document);
                    self.remaining_edits.pop_front();
                }
            }
        }
        Ok(LoadStatus::Working)
    }
}
