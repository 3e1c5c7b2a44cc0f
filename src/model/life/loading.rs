//! Loads patterns into the worker, and recovers from a failure of the worker.

use super::action::{Effect, FileSource};
use super::address::{self, PENDING_KEY};
use super::lifecycle::{Lifecycle, Load};
use super::state::{Alert, State};
use crate::classroom::Link;
use crate::classroom::life_link::Start;
use crate::life::formats::Metadata;
use crate::msg;
use crate::text::{Message, ToMessage};
use crate::worker::WorkerError;
use crate::worker::life::{LoadPurpose, LoadRequest, Request, Source};

/// Reading a longer pasted text may take more than a frame.
const MAX_QUICK_TEXT_BYTES: usize = 1 << 18;

impl State {
    /// Loads the initial link into a new session.
    pub(super) fn start(&mut self) -> Vec<Effect> {
        let placeholder = Load { id: self.last_load_id, file: None, start_link: None, is_slow: false };
        self.lifecycle = Lifecycle::Starting { load: placeholder, deferred_actions: Vec::new() };
        let mut effects = self.send(Request::SetViewport(self.view.camera().viewport()));
        effects.extend(self.send(Request::SetColouring(self.colouring)));
        effects.extend(match address::parse_link(&self.initial_link.link) {
            Ok(parsed) => {
                let file = parsed.stored_key.map(|key| FileSource::Stored { key });
                self.begin_load(parsed.source, parsed.purpose, file, Some(parsed.start_link))
            }
            Err(message) => self.replace_bad_link(message),
        });
        effects
    }

    /// Opens `link` in a new session, with the same view and options.
    pub(super) fn restart(&mut self, link: Link) -> Vec<Effect> {
        self.auto_stop.reset();
        *self = Self {
            view: self.view,
            auto_stop: self.auto_stop,
            colouring: self.colouring,
            last_load_id: self.last_load_id,
            copied_text: self.copied_text.take(),
            ..Self::new(link, self.is_pupil, self.pending_key.clone())
        };
        let mut effects = vec![Effect::Reconnect];
        effects.extend(self.start());
        effects
    }

    pub(super) fn handle_worker_failure(&mut self, error: WorkerError) -> Vec<Effect> {
        // If the worker fails before the link's generation is reached, loading the link again would loop.
        if error == WorkerError::LoadFailed || self.is_resuming {
            self.lifecycle = Lifecycle::Failed;
            self.playback.is_playing = false;
            self.alert = Some(Alert::WorkerFailed(error.to_message()));
            return Vec::new();
        }
        if let Some(frame) = self.frame().filter(|frame| frame.revision == self.saved_starts.revision()) {
            self.link_generation = frame.generation;
        }
        let is_start_lost = self.has_unsaved_start();
        let effects = self.restart(self.get_confirmed_link());
        if is_start_lost {
            self.show_error(msg!("life-recovered-earlier"));
        } else {
            self.notice = Some(msg!("life-recovered"));
        }
        effects
    }

    pub(super) fn begin_load(
        &mut self,
        source: Source,
        purpose: LoadPurpose,
        file: Option<FileSource>,
        start_link: Option<Link>,
    ) -> Vec<Effect> {
        self.last_load_id.0 += 1;
        let id = self.last_load_id;
        let is_slow = file.is_some()
            || matches!(&source, Source::Text(text) if text.len() > MAX_QUICK_TEXT_BYTES)
            || matches!(&purpose, LoadPurpose::Open { edits, .. } if !edits.is_empty());
        self.lifecycle.begin_load(Load { id, file, start_link, is_slow });
        self.send_command(Request::Load(LoadRequest { id, source, purpose }))
    }

    pub(super) fn load_start(&mut self, start: Start, purpose: LoadPurpose) -> Vec<Effect> {
        self.begin_load(Source::Link { start, metadata: Metadata::default() }, purpose, None, None)
    }

    pub(super) fn handle_unreadable_file(&mut self) -> Vec<Effect> {
        let link = &self.initial_link.link;
        if matches!(self.lifecycle, Lifecycle::Starting { .. }) && link.get(PENDING_KEY).is_some() {
            // The tab was closed before the file was stored. The other keys name the previous start.
            let effects = self.restart(link.clone().without(PENDING_KEY).without("gen"));
            self.show_error(msg!("life-pending-lost"));
            return effects;
        }
        let is_chosen = self.lifecycle.load().is_some_and(|load| load.file == Some(FileSource::Chosen));
        let cause = if is_chosen { msg!("life-file-unreadable") } else { msg!("life-link-not-stored") };
        self.abort_load(Some(cause))
    }

    /// Ends the load because of `cause` or, with `None`, because the user has stopped it.
    pub(super) fn abort_load(&mut self, cause: Option<Message>) -> Vec<Effect> {
        if matches!(self.lifecycle, Lifecycle::Starting { .. }) {
            return self.replace_bad_link(
                cause.map_or_else(|| msg!("life-link-stopped"), address::describe_unreadable),
            );
        }
        self.lifecycle = Lifecycle::Ready;
        self.alert = cause.map(Alert::Error);
        self.send(Request::CancelLoad)
    }

    /// Opens an empty board in place of the initial link.
    fn replace_bad_link(&mut self, message: Message) -> Vec<Effect> {
        self.initial_link.has_failed = true;
        self.initial_link.revision = None;
        let effects = self.load_start(Start::default(), LoadPurpose::OPEN_START);
        self.alert = Some(Alert::BadLink(message));
        effects
    }
}
