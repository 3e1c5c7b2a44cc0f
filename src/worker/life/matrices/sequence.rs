//! The worker's cache of one pattern and of some of its generations.
//!
//! Each step or move of the window is a new job. The cache outlives the jobs, so a stored file is parsed
//! once, and a step computes one generation. Each `poll_` method does a bounded amount of work, and resumes
//! where the last call stopped, even if that call came from a job that has been cancelled since.

use super::source::{Base, JobInput, SequenceError, StoredFile};
use crate::life::engine::Simulation;
use crate::life::formats::{Document, FileError, Metadata};
use crate::life::tree::{Store, Tree};
use crate::worker::SLICE;
use crate::worker::life::edit::LoggedEdit;
use crate::worker::life::loader::{LoadStatus, Loader};
use crate::worker::life::messages::{LoadId, LoadPurpose, LoadRequest, Source};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::task::Poll;
use web_time::Instant;

/// The size of the parts of a file that the loader receives.
const PART_BYTES: usize = 1 << 20;

thread_local!(static CACHE: RefCell<Option<Rc<RefCell<Sequence>>>> = const { RefCell::new(None) });

/// `Pending` means that the method must be called again.
pub type PollResult<T> = Result<Poll<T>, FileError>;

struct PendingLoad {
    loader: Loader,
    file: StoredFile,
}

pub struct Sequence {
    pub store: Store,
    /// Generation 0: `base_document` with `applied_edits`.
    pub start: Document,
    /// Whether the last of `applied_edits` removed cells beyond the border.
    pub is_cropped: bool,
    base: Base,
    pending_load: Option<PendingLoad>,
    base_document: Document,
    applied_edits: Vec<LoggedEdit>,
    /// Generations of `start`. Generation 0 is always present.
    terms: BTreeMap<u64, Tree>,
    simulation: Option<Simulation>,
    /// After an error, the sequence is not used again.
    error: Option<FileError>,
}

impl Sequence {
    fn new(input: &JobInput) -> Result<Self, SequenceError> {
        let (source, memory_cap) = match &input.source.base {
            Base::Inline(start) => {
                (Source::Link { start: start.clone(), metadata: Metadata::default() }, Store::SMALL_CAP)
            }
            Base::Stored { .. } if input.file.is_none() => return Err(SequenceError::FileNeeded),
            Base::Stored { .. } => (Source::File { default_name: String::new() }, Store::MAX_CAP),
        };
        let mut store = Store::with_cap(memory_cap);
        let request = LoadRequest { id: LoadId::default(), source, purpose: LoadPurpose::OPEN_START };
        let loader = Loader::new(&mut store, request)?;
        Ok(Self {
            store,
            start: Document::default(),
            is_cropped: false,
            base: input.source.base.clone(),
            pending_load: Some(PendingLoad { loader, file: input.file.clone().unwrap_or_default() }),
            base_document: Document::default(),
            applied_edits: Vec::new(),
            terms: BTreeMap::new(),
            simulation: None,
            error: None,
        })
    }

    /// The cells of `generation`.
    pub fn poll_term(&mut self, generation: u64) -> PollResult<Tree> {
        let (&known_generation, known_tree) =
            self.terms.range(..=generation).next_back().expect("generation 0 is cached");
        if known_generation == generation {
            return Ok(Poll::Ready(known_tree.clone()));
        }
        self.simulation
            .take_if(|simulation| !(known_generation..=generation).contains(&simulation.generation()));
        let simulation = self
            .simulation
            .get_or_insert_with(|| Simulation::new(self.start.world, known_tree.clone(), known_generation));
        if !simulation.advance(&mut self.store, generation)? {
            return Ok(Poll::Pending);
        }
        let tree = simulation.tree(&mut self.store)?;
        self.terms.insert(generation, tree.clone());
        Ok(Poll::Ready(tree))
    }

    /// Evicts the cached generations outside `range`, except generation 0.
    pub fn retain_terms(&mut self, range: &RangeInclusive<u64>) {
        self.terms.retain(|generation, _| *generation == 0 || range.contains(generation));
    }

    /// Ready once `start` is the base with `edits` applied.
    fn poll_start(&mut self, edits: &[LoggedEdit]) -> PollResult<()> {
        if self.pending_load.is_some() {
            self.advance_load()?;
            return Ok(Poll::Pending);
        }
        if !edits.starts_with(&self.applied_edits) {
            self.applied_edits.clear();
            self.set_start(self.base_document.clone());
        }
        let Some(next) = edits.get(self.applied_edits.len()) else { return Ok(Poll::Ready(())) };
        if let Poll::Ready(tree) = self.poll_term(next.generation)? {
            let world = self.start.world.rebase(next.generation);
            let document = Document { tree, world, ..self.start.clone() };
            let outcome = next.edit.apply(&mut self.store, document, &Tree::default())?;
            self.set_start(outcome.document);
            self.is_cropped = outcome.is_cropped;
            self.applied_edits.push(next.clone());
        }
        Ok(Poll::Pending)
    }

    fn advance_load(&mut self) -> Result<(), FileError> {
        let Some(PendingLoad { loader, file }) = &mut self.pending_load else { return Ok(()) };
        match loader.work(&mut self.store)? {
            LoadStatus::Working => {}
            LoadStatus::NeedsPart(offset) => {
                let remainder = &file[offset as usize..];
                loader.push_part(&remainder[..remainder.len().min(PART_BYTES)])?;
            }
            LoadStatus::Done(document) => {
                self.pending_load = None;
                self.base_document = document.clone();
                self.set_start(document);
            }
        }
        Ok(())
    }

    fn set_start(&mut self, start: Document) {
        self.terms = BTreeMap::from([(0, start.tree.clone())]);
        self.simulation = None;
        self.is_cropped = false;
        self.start = start;
    }

    fn poll_for_a_slice<T>(
        &mut self,
        edits: &[LoggedEdit],
        mut poll: impl FnMut(&mut Self) -> PollResult<T>,
    ) -> PollResult<T> {
        let start_time = Instant::now();
        while start_time.elapsed() < SLICE {
            if self.poll_start(edits)?.is_ready()
                && let Poll::Ready(value) = poll(self)?
            {
                return Ok(Poll::Ready(value));
            }
        }
        Ok(Poll::Pending)
    }
}

/// A job's reference to a [`Sequence`]. It keeps the store alive even if another pattern takes the cache.
pub struct SequenceHandle {
    sequence: Result<Rc<RefCell<Sequence>>, SequenceError>,
    edits: Vec<LoggedEdit>,
}

impl SequenceHandle {
    pub fn open(input: JobInput) -> Self {
        let sequence = CACHE.with_borrow_mut(|cache| {
            cache.take_if(|sequence| {
                let sequence = sequence.borrow();
                sequence.base != input.source.base || sequence.error.is_some()
            });
            match cache {
                Some(sequence) => Ok(sequence.clone()),
                None => Ok(cache.insert(Rc::new(RefCell::new(Sequence::new(&input)?))).clone()),
            }
        });
        Self { sequence, edits: input.source.edits }
    }

    /// Works for one slice: loads the start, then calls `poll` until it is ready. `None` if work remains.
    pub fn run_slice<T>(
        &self,
        poll: impl FnMut(&mut Sequence) -> PollResult<T>,
    ) -> Option<Result<T, SequenceError>> {
        let mut sequence = match &self.sequence {
            Ok(sequence) => sequence.borrow_mut(),
            Err(error) => return Some(Err(error.clone())),
        };
        if let Some(error) = &sequence.error {
            return Some(Err(error.clone().into()));
        }
        match sequence.poll_for_a_slice(&self.edits, poll) {
            Ok(Poll::Pending) => None,
            Ok(Poll::Ready(value)) => Some(Ok(value)),
            Err(error) => {
                sequence.error = Some(error.clone());
                Some(Err(error.into()))
            }
        }
    }
}
