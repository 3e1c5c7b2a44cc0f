//! The service behind the Life board: handles the page's requests, and shares slices among its tasks.

use super::board::Board;
use super::colouring::{Colouring, NearbyGenerations};
use super::identification_task::IdentificationTask;
use super::loader::{LoadStatus, Loader};
use super::messages::{ChangeCause, Frame, LoadId, LoadPurpose, Request, Response, StartChange};
use super::population_sampler::PopulationSampler;
use super::serializer::Serializer;
use super::snapshot::Snapshot;
use crate::life::analysis::Evolution;
use crate::life::formats::{self, Document, FileError, Metadata};
use crate::life::tree::{Overflow, Store, Viewport};
use crate::life::{MAX_GENERATION, Rect, World};
use crate::worker::{SLICE, Service};
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;
use web_time::Instant;

/// The minimum time between two frames of a long run.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(120);
/// A run computes this many times longer than it spends on the frames that show its progress.
const RUN_TIME_PER_FRAME_TIME: u32 = 20;

type Reply<'a> = &'a mut dyn FnMut(Response);

#[derive(Clone, Copy, PartialEq)]
enum RunKind {
    /// The next step starts from this run's target.
    Step,
    Jump,
}

#[derive(Clone, Copy)]
struct Run {
    target: u64,
    kind: RunKind,
    next_frame_time: Instant,
}

/// The tasks that depend on the start, and end when it changes.
#[derive(Default)]
struct Tasks {
    run: Option<Run>,
    identification: Option<IdentificationTask>,
    settling_search: Option<IdentificationTask>,
    sampler: Option<PopulationSampler>,
    serializer: Option<Serializer>,
    /// Replaces the content hash as the key of the serializer's file.
    reserved_key: Option<String>,
}

impl Tasks {
    fn is_busy(&self) -> bool {
        self.run.is_some()
            || self.identification.is_some()
            || self.settling_search.is_some()
            || self.sampler.is_some()
            || self.serializer.is_some()
    }
}

pub struct Session {
    board: Board,
    tasks: Tasks,
    loader: Option<Loader>,
    viewport: Viewport,
    colouring: Colouring,
    nearby_generations: NearbyGenerations,
    is_frame_stale: bool,
    /// The description that the page has.
    sent_metadata: Metadata,
}

impl Default for Session {
    fn default() -> Self {
        Self::with_store(Store::default())
    }
}

impl Service for Session {
    type Request = Request;
    type Response = Response;

    fn receive(&mut self, request: Request, reply: Reply) {
        if let Err(error) = self.handle_request(request, reply) {
            self.board.store.collect_garbage();
            reply(Response::Failed(error));
        }
    }

    fn work(&mut self, reply: Reply) -> bool {
        self.advance_load(reply);
        self.advance_run(reply);
        self.advance_background_tasks(reply);
        let is_loading = self.loader.as_ref().is_some_and(|loader| !loader.is_waiting_for_part());
        is_loading || self.tasks.is_busy()
    }
}

impl Session {
    /// An empty board whose memory cap is that of `store`.
    pub fn with_store(store: Store) -> Self {
        Self {
            board: Board::new(store),
            tasks: Tasks::default(),
            loader: None,
            viewport: Viewport::covering(Rect::at((0, 0), 1, 1), 0),
            colouring: Colouring::Plain,
            nearby_generations: NearbyGenerations::default(),
            is_frame_stale: false,
            sent_metadata: Metadata::default(),
        }
    }

    fn handle_request(&mut self, request: Request, reply: Reply) -> Result<(), FileError> {
        let to_history_cause = |has_changed: bool| has_changed.then_some(ChangeCause::History);
        match request {
            Request::ReduceMemoryCap => self.board = Board::new(Store::with_cap(Store::SMALL_CAP)),
            Request::Load(request) => {
                let id = request.id;
                match Loader::new(&mut self.board.store, request) {
                    Ok(loader) => self.loader = Some(loader),
                    Err(error) => self.fail_load(id, error, reply),
                }
            }
            Request::Part { id, bytes } => {
                if let Some(loader) = self.loader.as_mut().filter(|loader| loader.id == id)
                    && let Err(error) = loader.push_part(&bytes)
                {
                    self.fail_load(id, error, reply);
                }
            }
            Request::CancelLoad => self.loader = None,
            Request::SetViewport(viewport) => {
                self.viewport = viewport;
                self.is_frame_stale = true;
            }
            Request::SetColouring(colouring) => {
                self.colouring = colouring;
                self.refresh_colours();
            }
            Request::Edit(edit) => self.change_start(|board| board.apply_edit(&edit).map(Some), reply),
            Request::AmendStroke(edit) => self.change_start(|board| board.amend_stroke(&edit), reply),
            Request::CancelStroke => {
                self.change_start(|board| Ok(to_history_cause(board.undo_stroke()?)), reply)
            }
            Request::Undo => self.change_start(|board| Ok(to_history_cause(board.undo()?)), reply),
            Request::Redo => self.change_start(|board| Ok(to_history_cause(board.redo()?)), reply),
            Request::GoTo(generation) => self.start_run(generation, RunKind::Jump),
            Request::Step(count) => {
                let step = self.tasks.run.filter(|run| run.kind == RunKind::Step);
                let origin =
                    step.map_or(self.board.current.timeline.displayed_generation(), |run| run.target);
                self.start_run(origin.saturating_add_signed(count), RunKind::Step);
            }
            Request::Stop => {
                if let Some(task) = self.tasks.identification.take() {
                    reply(Response::Identified(task.stop()));
                }
                self.stop_run(reply);
            }
            Request::TransformHeld(transform) => {
                let preview = self.retry_with_eviction(|board| board.transform_held(transform))?;
                reply(Response::Held { id: None, preview });
            }
            Request::OpenHeld => {
                self.retry_with_eviction(Board::open_held)?;
                self.announce_start(ChangeCause::OpenHeld, 0, reply);
            }
            Request::Copy { area, is_cut } => {
                let text = self.retry_with_eviction(|board| board.copy_area(area))?;
                reply(Response::Copied { text, cut_area: area.filter(|_| is_cut) });
            }
            Request::Export(format) => {
                let bytes = self.retry_with_eviction(|board| {
                    let document = board.get_displayed()?;
                    formats::write(&mut board.store, &document, format)
                })?;
                reply(Response::Exported { format, bytes });
            }
            Request::Serialize => {
                let create =
                    |board: &mut Board| Serializer::new(&mut board.store, &board.current.timeline.start);
                self.tasks.serializer = Some(self.retry_with_eviction(create)?);
            }
            Request::SerializeAs { key } => {
                self.loader = None;
                self.tasks = Tasks { reserved_key: Some(key), ..Tasks::default() };
                self.handle_request(Request::Serialize, reply)?;
            }
            Request::FindSettling => {
                let start = self.board.start();
                self.tasks.settling_search =
                    Some(IdentificationTask::new(start.world, start.tree.clone(), None));
            }
            Request::CancelSettling => self.tasks.settling_search = None,
            Request::Identify { selection } => {
                let tree = self.retry_with_eviction(|board| {
                    let Some(area) = selection else { return Ok(board.start().tree.clone()) };
                    let document = board.get_displayed()?;
                    Ok(board.store.clip(&document.tree, area)?)
                })?;
                let selection_generation =
                    selection.map(|_| self.board.current.timeline.displayed_generation());
                self.tasks.identification =
                    Some(IdentificationTask::new(self.board.start().world, tree, selection_generation));
            }
            Request::Snapshot { panel, selection } => {
                let snapshot = self.retry_with_eviction(|board| {
                    let document = board.get_displayed()?;
                    let generation = board.current.timeline.displayed_generation();
                    Ok(Snapshot::new(&mut board.store, document, generation, selection)?)
                })?;
                reply(Response::Snapshot { panel, snapshot });
            }
            Request::SamplePopulations if self.tasks.run.is_some() => {}
            Request::SamplePopulations => {
                let timeline = &self.board.current.timeline;
                let end = timeline.displayed_generation();
                self.tasks.sampler = PopulationSampler::new(&mut self.board.store, &timeline.start, end);
            }
        }
        Ok(())
    }

    /// Runs `operation`, and repeats it for as long as it runs out of memory that the history can free.
    fn retry_with_eviction<T>(
        &mut self,
        mut operation: impl FnMut(&mut Board) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        loop {
            let result = operation(&mut self.board);
            let is_out_of_memory = matches!(result, Err(FileError::Overflow(Overflow::Memory)));
            // Far from the limit, the operation itself is too large, and the history is worth keeping.
            if !(is_out_of_memory && self.board.store.is_near_memory_limit() && self.board.evict_history()) {
                return result;
            }
        }
    }

    /// Runs `change`, which returns `None` if it has nothing to do, and sends its one response.
    fn change_start(
        &mut self,
        change: impl FnMut(&mut Board) -> Result<Option<ChangeCause>, FileError>,
        reply: Reply,
    ) {
        match self.retry_with_eviction(change) {
            Ok(Some(cause)) => {
                self.announce_start(cause, self.board.current.timeline.displayed_generation(), reply)
            }
            Ok(None) => reply(Response::ChangeRejected(None)),
            Err(error) => {
                self.board.store.collect_garbage();
                reply(Response::ChangeRejected(Some(error)));
            }
        }
    }

    /// Ends the tasks of the previous start, and describes the new one to the page.
    fn announce_start(&mut self, cause: ChangeCause, generation: u64, reply: Reply) {
        if self.sent_metadata != self.board.start().metadata {
            self.sent_metadata = self.board.start().metadata.clone();
            reply(Response::Metadata(self.sent_metadata.clone()));
        }
        let link_start = self.board.get_link_start();
        reply(Response::StartChanged(StartChange {
            revision: self.board.current.revision,
            cause,
            link_start,
            generation,
        }));
        self.stop_run(reply);
        self.tasks = Tasks::default();
        self.nearby_generations = NearbyGenerations::default();
        self.refresh_colours();
    }

    fn get_colouring(&self) -> Colouring {
        self.colouring.restrict_to(self.board.start().world)
    }

    /// Makes sure that a frame follows, after a run that collects the generations that its colours depend on.
    fn refresh_colours(&mut self) {
        self.is_frame_stale = true;
        if self.get_colouring() != Colouring::Plain && self.tasks.run.is_none() {
            self.start_run(self.board.current.timeline.displayed_generation(), RunKind::Jump);
        }
    }

    fn advance_load(&mut self, reply: Reply) {
        let Some(mut loader) = self.loader.take_if(|loader| !loader.is_waiting_for_part()) else { return };
        if self.board.store.is_near_memory_limit() {
            self.board.evict_history();
        }
        let id = loader.id;
        let result = loader.work(&mut self.board.store).and_then(|status| {
            match status {
                LoadStatus::Done(document) => return self.finish_load(&loader, document, reply),
                LoadStatus::NeedsPart(offset) => reply(Response::NeedsPart { id, offset }),
                LoadStatus::Working => {}
            }
            self.loader = Some(loader);
            Ok(())
        });
        if let Err(error) = result {
            self.fail_load(id, error, reply);
        }
    }

    fn finish_load(&mut self, loader: &Loader, document: Document, reply: Reply) -> Result<(), FileError> {
        let generation = match loader.purpose {
            LoadPurpose::Open { generation, .. } => generation,
            LoadPurpose::Paste if self.can_paste_replace_board(&document) => 0,
            LoadPurpose::Paste | LoadPurpose::Hold => {
                reply(Response::Held { id: Some(loader.id), preview: self.board.hold(document)? });
                return Ok(());
            }
        };
        self.retry_with_eviction(|board| Ok(board.replace_start(document.clone())?))?;
        self.announce_start(
            ChangeCause::Load { id: loader.id, file_key: loader.get_file_key() },
            generation,
            reply,
        );
        if generation > 0 {
            self.start_run(generation, RunKind::Jump);
        }
        Ok(())
    }

    /// Whether opening `pasted` loses nothing: no cell, and no rule or border that the user has set.
    fn can_paste_replace_board(&self, pasted: &Document) -> bool {
        let start = self.board.start();
        start.tree.is_empty() && [pasted.world, World::default()].contains(&start.world)
    }

    fn fail_load(&mut self, id: LoadId, error: FileError, reply: Reply) {
        self.loader = None;
        self.board.store.collect_garbage();
        reply(Response::LoadFailed { id, error });
    }

    fn start_run(&mut self, target: u64, kind: RunKind) {
        let next_frame_time = Instant::now() + PROGRESS_INTERVAL;
        self.tasks.run = Some(Run { target: target.min(MAX_GENERATION), kind, next_frame_time });
        self.tasks.sampler = None;
    }

    fn stop_run(&mut self, reply: Reply) {
        self.tasks.sampler = None;
        self.is_frame_stale = true;
        if self.tasks.run.take().is_some() {
            reply(Response::RunEnded);
        }
    }

    /// Runs for one slice, and sends a frame if one is due.
    fn advance_run(&mut self, reply: Reply) {
        let has_ended = match self.run_slice() {
            Ok(has_reached_target) => has_reached_target,
            Err(Overflow::Memory) if self.board.evict_history() => false,
            Err(overflow) => {
                let timeline = &mut self.board.current.timeline;
                // If this fails too, the timeline returns to its last checkpoint.
                timeline.checkpoint(&mut self.board.store).ok();
                timeline.drop_old_checkpoints();
                reply(Response::Failed(overflow.into()));
                true
            }
        };
        if has_ended {
            self.tasks.run = None;
        }
        if has_ended || self.is_frame_stale {
            let frame_start = Instant::now();
            reply(Response::Frame(self.render_frame()));
            self.is_frame_stale = false;
            if let Some(run) = &mut self.tasks.run {
                run.next_frame_time =
                    frame_start + PROGRESS_INTERVAL.max(frame_start.elapsed() * RUN_TIME_PER_FRAME_TIME);
            }
        }
        if has_ended {
            reply(Response::RunEnded);
        }
    }

    /// Returns whether a run has reached its target.
    fn run_slice(&mut self) -> Result<bool, Overflow> {
        let colouring = self.get_colouring();
        let Some(run) = &mut self.tasks.run else { return Ok(false) };
        let slice_start = Instant::now();
        if self.board.store.is_near_memory_limit() {
            self.board.evict_history();
        }
        let store = &mut self.board.store;
        let timeline = &mut self.board.current.timeline;
        // A step forward is often followed by a step back.
        let needs_checkpoint = run.kind == RunKind::Step && run.target > timeline.displayed_generation();
        timeline.begin_run(store, needs_checkpoint)?;
        run.next_frame_time =
            run.next_frame_time.max(slice_start + slice_start.elapsed() * RUN_TIME_PER_FRAME_TIME);
        while slice_start.elapsed() < SLICE {
            if self.nearby_generations.advance(store, timeline, run.target, colouring)? {
                return Ok(true);
            }
        }
        self.is_frame_stale |= Instant::now() >= run.next_frame_time;
        Ok(false)
    }

    fn render_frame(&mut self) -> Frame {
        let can_undo = self.board.can_undo();
        let can_redo = self.board.can_redo();
        let world = self.board.start().world;
        let colouring = self.get_colouring();
        let Board { store, current, .. } = &mut self.board;
        let simulation = current.timeline.display_current();
        let generation = simulation.generation();
        let bitmap = simulation.render(store, self.viewport);
        let shades = self.nearby_generations.compute_shades(store, world, generation, &bitmap, colouring);
        Frame {
            revision: current.revision,
            generation,
            population: simulation.population(store),
            bounds: simulation.bounds(store),
            target: self.tasks.run.map(|run| run.target),
            world,
            can_undo,
            can_redo,
            bitmap: Rc::new(bitmap),
            shades: shades.map(Rc::new),
        }
    }

    fn advance_background_tasks(&mut self, reply: Reply) {
        let tasks = &mut self.tasks;
        if let Some(task) = &mut tasks.identification {
            let finding = task.work(&mut self.board.store);
            if finding.done {
                tasks.identification = None;
            }
            reply(Response::Identified(finding));
        }
        if let Some(finding) = tasks.settling_search.as_mut().map(|task| task.work(&mut self.board.store))
            && finding.done
        {
            tasks.settling_search = None;
            reply(Response::Settled(match finding.evolution {
                Some(Evolution::Settles { from }) => Some(from),
                _ => finding.identity.from(),
            }));
        }
        if let Some(Poll::Ready(result)) = tasks.sampler.as_mut().map(PopulationSampler::work) {
            tasks.sampler = None;
            if let Some(samples) = result {
                reply(Response::Sampled(samples));
            }
        }
        if let Some(serializer) = &mut tasks.serializer
            && let Some(result) = serializer.work(&self.board.store).transpose()
        {
            tasks.serializer = None;
            let revision = self.board.current.revision;
            reply(match result {
                Ok(file) => {
                    let key = tasks.reserved_key.take().unwrap_or(file.key);
                    Response::Serialized { revision, key, bytes: file.bytes }
                }
                Err(error) => Response::Failed(error),
            });
        }
    }
}
