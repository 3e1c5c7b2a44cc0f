//! The three jobs: compute a window, identify the pattern, and write it as a file.

use super::sequence::{PollResult, Sequence, SequenceHandle};
use super::source::{Base, JobInput, SequenceError};
use super::view::{Term, WindowView};
use super::whole_start::read_whole_start;
use super::window::WindowRequest;
use crate::classroom::life_link::Start;
use crate::life::Matrix;
use crate::life::formats::{self, Format};
use crate::worker::identify::Finding;
use crate::worker::life::identification_task::IdentificationTask;
use crate::worker::{Job, JobTask, JobUpdate};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::rc::Rc;
use std::task::Poll;

/// The maximum number of terms returned on each side of the displayed one.
const TERM_RADIUS: u64 = 30;
/// Above this population at generation 0, only one term is returned on each side.
const MAX_POPULATION_FOR_FULL_RADIUS: u128 = 20_000;

/// Computes what a window shows at `generation` and at the generations around it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComputeWindow {
    pub input: JobInput,
    pub window: WindowRequest,
    pub generation: u64,
    /// No term is returned after the successor of this generation. It is at least `generation`.
    pub furthest_generation: u64,
}

impl Job for ComputeWindow {
    type Progress = ();
    type Output = Result<Rc<WindowView>, SequenceError>;

    fn start(self) -> JobTask<Self> {
        let handle = SequenceHandle::open(self.input.clone());
        let poll_supported_view =
            move |sequence: &mut Sequence| match Matrix::check_rule(sequence.start.world.rule()) {
                Ok(()) => Ok(self.poll_view(sequence)?.map(|view| Ok(Rc::new(view)))),
                Err(error) => Ok(Poll::Ready(Err(SequenceError::UnsupportedRule(error)))),
            };
        Box::new(move || match handle.run_slice(&poll_supported_view) {
            Some(result) => JobUpdate::Completed(result.flatten()),
            None => JobUpdate::Progress(()),
        })
    }
}

impl ComputeWindow {
    fn poll_view(&self, sequence: &mut Sequence) -> PollResult<WindowView> {
        let start = sequence.start.tree.clone();
        let world = sequence.start.world;
        let is_large = sequence.store.population(&start) > MAX_POPULATION_FOR_FULL_RADIUS;
        let radius = if is_large { 1 } else { TERM_RADIUS };
        let first_generation = self.generation.saturating_sub(radius);
        let generations = first_generation..=(self.furthest_generation + 1).min(self.generation + radius);
        let mut trees = Vec::new();
        for generation in generations.clone() {
            let Poll::Ready(tree) = sequence.poll_term(generation)? else { return Ok(Poll::Pending) };
            trees.push(tree);
        }
        sequence.retain_terms(&generations);

        let store = &mut sequence.store;
        let current = &trees[(self.generation - first_generation) as usize];
        let window = self.window.resolve(store, world.border(), &start, current)?;
        let terms = trees
            .iter()
            .zip(generations)
            .map(|(tree, generation)| Term::read(store, tree, world, generation, window));
        let terms = terms.collect::<Result<_, _>>()?;
        let source = &self.input.source;
        let is_edited_inline = matches!(source.base, Base::Inline(_)) && !source.edits.is_empty();
        let mut view = WindowView {
            world,
            window,
            generation: self.generation,
            start: Term::read(store, &start, world, 0, window)?,
            whole_start: read_whole_start(store, &start, world, window)?,
            terms,
            halo: Vec::new(),
            is_cropped: sequence.is_cropped,
            edited_start: if is_edited_inline { Start::from_tree(store, &start, world) } else { None },
        };
        view.read_halo(store, current)?;
        Ok(Poll::Ready(view))
    }
}

/// Identifies the sequence that starts with a pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IdentifyPattern(pub JobInput);

impl Job for IdentifyPattern {
    type Progress = Finding;
    type Output = Result<Finding, SequenceError>;

    fn start(self) -> JobTask<Self> {
        let handle = SequenceHandle::open(self.0);
        let mut task = None;
        Box::new(move || {
            let result = handle.run_slice(|Sequence { store, start, .. }| {
                let create_task = || IdentificationTask::new(start.world, start.tree.clone(), None);
                let finding = task.get_or_insert_with(create_task).work(store);
                // This page has no board on which to show the objects.
                Ok(Poll::Ready(Finding { census: None, ..finding }))
            });
            match result {
                None => JobUpdate::Progress(Finding::default()),
                Some(Ok(finding)) if !finding.done => JobUpdate::Progress(finding),
                Some(result) => JobUpdate::Completed(result),
            }
        })
    }
}

/// Writes generation 0 as a macrocell file, for a pattern that no link can share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportPattern(pub JobInput);

impl Job for ExportPattern {
    type Progress = ();
    type Output = Result<ByteBuf, SequenceError>;

    fn start(self) -> JobTask<Self> {
        let handle = SequenceHandle::open(self.0);
        Box::new(move || {
            let result = handle.run_slice(|Sequence { store, start, .. }| {
                formats::write(store, start, Format::Macrocell).map(|bytes| Poll::Ready(bytes.into()))
            });
            result.map_or(JobUpdate::Progress(()), JobUpdate::Completed)
        })
    }
}
