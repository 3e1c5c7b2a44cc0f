//! The board's `update`: turns each action into changes of the state and into effects.

use super::action::{Action, Effect, FileSource};
use super::address::{self, PENDING_KEY};
use super::editor::EditorAction;
use super::file_name::strip_extensions;
use super::identification::{Guess, Identification};
use super::lifecycle::Lifecycle;
use super::playback::Playback;
use super::state::State;
use super::stored_patterns::StoredPatternList;
use crate::classroom::Link;
use crate::life::formats::{FileError, MAX_FILE_BYTES};
use crate::life::read_generation;
use crate::model::{Environment, LinkOptions, PageModel};
use crate::msg;
use crate::text::{Message, ToMessage};
use crate::worker::identify::Finding;
use crate::worker::life::{Edit, LoadPurpose, Request, Response, Source};

impl PageModel for State {
    type Action = Action;
    type Effect = Effect;

    /// Never fails: an unreadable link opens an empty board with an [`Alert::BadLink`].
    fn open(link: &Link, environment: &Environment) -> Result<(Self, Vec<Effect>), Message> {
        let link = LinkOptions::default().apply(link.clone());
        let pending_key = format!("{:016x}", environment.seed);
        let mut state = Self::new(link.clone(), environment.is_pupil, pending_key.into());
        state.colouring = address::read_colouring(&link);
        state.auto_stop.is_enabled = address::read_auto_stop(&link);
        let effects = state.start();
        Ok((state, effects))
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let previous_viewport = self.view.camera().viewport();
        let mut effects = self.dispatch(action);
        let viewport = self.view.camera().viewport();
        if viewport != previous_viewport && self.lifecycle != Lifecycle::Failed {
            effects.push(Effect::Send(Request::SetViewport(viewport)));
        }
        let generation = self.frame().map_or(0, |frame| frame.generation);
        effects.extend(self.auto_stop.synchronise(self.playback.is_playing, generation).map(Effect::Send));
        effects
    }

    fn to_link(&self) -> Link {
        let predicted = self.saved_starts.predict_link(self.link_start.is_none());
        let link = self.add_display_options(predicted.unwrap_or_else(|| self.get_confirmed_link()));
        match self.get_pending_key() {
            // An edit returns to generation 0.
            Some(key) if self.saved_starts.has_unloggable_edit() => {
                link.without("gen").with(PENDING_KEY, key)
            }
            Some(key) => link.with(PENDING_KEY, key),
            None => link,
        }
    }
}

impl State {
    /// Handles, defers or drops `action`, according to the lifecycle.
    fn dispatch(&mut self, action: Action) -> Vec<Effect> {
        match (&mut self.lifecycle, &action) {
            (_, Action::View(_)) | (Lifecycle::Failed, Action::Retry) => {}
            (Lifecycle::Failed, _) => return Vec::new(),
            (_, Action::Response(_) | Action::WorkerFailed(_) | Action::PartRead { .. } | Action::Stop) => {}
            (Lifecycle::Starting { .. }, Action::Tick { .. } | Action::Editor(EditorAction::Pointer(..))) => {
                return Vec::new();
            }
            (Lifecycle::Starting { deferred_actions, .. }, _) => {
                deferred_actions.push(action);
                return Vec::new();
            }
            _ => {}
        }
        self.handle_action(action)
    }

    fn handle_action(&mut self, action: Action) -> Vec<Effect> {
        let frame = self.get_frame_or_default();
        match action {
            Action::TogglePlayback if self.playback.is_playing => {
                self.playback.is_playing = false;
                self.link_generation = frame.generation;
                if frame.target.is_some() {
                    return self.send(Request::Stop);
                }
            }
            Action::TogglePlayback => {
                self.playback.is_playing = true;
                self.alert = None;
                self.notice = None;
            }
            Action::Tick { now_ms } => {
                if let Some(target) = self.playback.start_step(now_ms, frame.generation, frame.world.rule()) {
                    let target = self.auto_stop.get_stop_generation().map_or(target, |stop| target.min(stop));
                    return vec![Effect::Send(Request::GoTo(target))];
                }
            }
            Action::SetSpeed(index) => self.playback.speed_index = index.min(Playback::MAX_SPEED_INDEX),
            Action::SetAutoStop(is_enabled) => self.auto_stop.is_enabled = is_enabled,
            Action::Step(count) => return self.send_command(Request::Step(count)),
            Action::Rewind => return self.jump_to(0),
            Action::GoTo(text) => match read_generation(&text) {
                Ok(generation) => return self.jump_to(generation),
                Err(error) => self.show_error(error.to_message()),
            },
            Action::Stop if self.lifecycle.is_load_slow() => return self.abort_load(None),
            Action::Stop => return self.send_command(Request::Stop),

            Action::View(action) => self.view.update(action, &frame),
            Action::SetColouring(colouring) => {
                self.colouring = colouring;
                return self.send(Request::SetColouring(colouring));
            }
            Action::Editor(action) => match self.editor.update(action, &mut self.view, &frame) {
                Some(request @ (Request::Copy { is_cut: false, .. } | Request::AmendStroke(_))) => {
                    return self.send(request);
                }
                Some(request) => return self.send_command(request),
                None => {}
            },
            Action::ReadClipboard => return vec![Effect::ReadClipboard],
            Action::Paste(text) => match text.or_else(|| self.copied_text.as_deref().map(str::to_owned)) {
                Some(text) => return self.begin_load(Source::Text(text), LoadPurpose::Paste, None, None),
                None => self.show_error(msg!("life-paste-denied")),
            },
            Action::SetWorld(Ok(world)) if world == frame.world => self.alert = None,
            Action::SetWorld(Ok(world)) => return self.send_command(Request::Edit(Edit::SetWorld(world))),
            Action::SetWorld(Err(error)) => self.show_error(error.to_message()),
            Action::Undo => return self.send_command(Request::Undo),
            Action::Redo => return self.send_command(Request::Redo),

            Action::ShowLibrary(is_open) => self.is_library_open = is_open,
            Action::HoldLibraryPattern(pattern) => {
                return self.load_start(address::get_library_start(pattern), LoadPurpose::Hold);
            }
            Action::OpenLibraryPattern(pattern) => {
                return self.load_start(address::get_library_start(pattern), LoadPurpose::OPEN_START);
            }
            Action::OpenRuleExample(example) => {
                // On the plane, most examples grow out of the view that fits their start.
                self.view.set_following(example.world.border().size().is_none());
                let (start, edits) = example.get_source();
                return self.load_start(start, LoadPurpose::Open { edits, generation: 0 });
            }
            Action::OpenStart(start) => return self.load_start(start, LoadPurpose::OPEN_START),
            Action::OpenFile { byte_count, .. } if byte_count > MAX_FILE_BYTES as u64 => {
                return self.abort_load(Some(FileError::TooLarge.to_message()));
            }
            Action::OpenFile { name, .. } => {
                let source = Source::File { default_name: strip_extensions(&name).to_owned() };
                return self.begin_load(source, LoadPurpose::OPEN_START, Some(FileSource::Chosen), None);
            }
            Action::Export(format) => return self.send(Request::Export(format)),
            Action::ShowStoredPatterns => {
                return vec![Effect::ListStoredPatterns { keys_to_delete: Vec::new() }];
            }
            Action::CloseStoredPatterns => self.stored_patterns = None,
            Action::OpenStored { key, name } => {
                let link = address::create_stored_link(&key, &name);
                let source = Source::File { default_name: name };
                return self.begin_load(
                    source,
                    LoadPurpose::OPEN_START,
                    Some(FileSource::Stored { key }),
                    Some(link),
                );
            }
            Action::RequestDeletion(deletion) => {
                if let Some(list) = &mut self.stored_patterns {
                    list.pending_deletion = deletion;
                }
            }
            Action::ConfirmDeletion => return self.delete_stored_patterns(),

            Action::OpenPanel(panel) => {
                return self.send_command(Request::Snapshot { panel, selection: self.editor.selection() });
            }
            Action::ClosePanel(panel) => {
                self.open_panels.remove(&panel);
            }
            Action::Highlight(highlight) => {
                self.highlight = highlight;
                if let Some(highlight) = &self.highlight {
                    self.view.show_areas(&highlight.areas);
                    return self.jump_to(highlight.generation);
                }
            }
            Action::Identify if self.is_pupil => {
                if self.identification == Identification::Closed {
                    self.identification = Identification::AwaitingGuess { error: None };
                }
            }
            Action::Identify => return self.identify(None),
            Action::SubmitGuess { kind, period_text } => match Guess::parse(kind, &period_text) {
                Ok(guess) => return self.identify(Some(guess)),
                Err(error) => self.identification = Identification::AwaitingGuess { error: Some(error) },
            },
            Action::CloseIdentification => {
                self.identification = Identification::Closed;
                self.highlight = None;
            }
            Action::DismissAlert => self.alert = None,
            // The run to `gen` may be what makes the worker fail.
            Action::Retry if self.lifecycle == Lifecycle::Failed => {
                return self.restart(self.get_confirmed_link().without("gen"));
            }
            Action::Retry => {}

            Action::Response(response) => {
                let is_frame = matches!(response, Response::Frame(_));
                let mut effects = self.handle_response(response);
                if is_frame {
                    effects.extend(self.run_deferred_actions());
                }
                return effects;
            }
            Action::WorkerFailed(error) => return self.handle_worker_failure(error),
            Action::PartRead { id, .. } if !self.lifecycle.is_loading(id) => {}
            Action::PartRead { id, bytes: Some(bytes) } => return self.send(Request::Part { id, bytes }),
            Action::PartRead { bytes: None, .. } => return self.handle_unreadable_file(),
            Action::CopyEnded { is_copied: true } => self.notice = Some(msg!("copied")),
            Action::CopyEnded { is_copied: false } => self.notice = Some(msg!("life-copied-here")),
            Action::StoreTimerExpired => return self.handle_store_timer(),
            Action::Stored { revision, link } => self.handle_store_result(revision, link),
            Action::StoredPatternsListed(Ok(patterns)) => {
                self.stored_patterns = Some(StoredPatternList::new(patterns))
            }
            Action::StoredPatternsListed(Err(message)) => {
                self.stored_patterns = None;
                self.show_error(message);
            }
        }
        Vec::new()
    }

    /// Handles the actions that have waited for the initial link, if its pattern is now displayed.
    fn run_deferred_actions(&mut self) -> Vec<Effect> {
        if !matches!(self.lifecycle, Lifecycle::Starting { .. }) || self.initial_link.revision.is_none() {
            return Vec::new();
        }
        let deferred_actions = self.lifecycle.end_load();
        deferred_actions.into_iter().flat_map(|action| self.handle_action(action)).collect()
    }

    fn identify(&mut self, guess: Option<Guess>) -> Vec<Effect> {
        self.identification = Identification::Open { finding: Finding::default(), guess };
        self.send(Request::Identify { selection: self.editor.selection() })
    }
}
