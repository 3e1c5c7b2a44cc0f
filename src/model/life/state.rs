//! The state of the board, what the view reads of it, and how it sends requests to the worker.

use super::action::Effect;
use super::address::{self, EDITS_KEY};
use super::auto_stop::AutoStop;
use super::editor::Editor;
use super::highlight::Highlight;
use super::identification::Identification;
use super::lifecycle::Lifecycle;
use super::open_panel::OpenPanel;
use super::playback::Playback;
use super::population_history::PopulationHistory;
use super::saved_starts::SavedStarts;
use super::stored_patterns::StoredPatternList;
use super::view::View;
use crate::classroom::Link;
use crate::classroom::life_link::{KEPT, Start};
use crate::life::Rule;
use crate::life::formats::{FileError, Format, Metadata, check_writable};
use crate::life::library::{self, LibraryPattern};
use crate::msg;
use crate::text::Message;
use crate::worker::life::{Colouring, Frame, LoadId, Panel, Request, Revision};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Alert {
    /// The user dismisses it.
    Error(Message),
    /// The link did not open, and the page offers a new board.
    BadLink(Message),
    /// The page offers [`Action::Retry`].
    WorkerFailed(Message),
}

/// The link that the page was opened with. It stays in the address, with the keys of other pages such as
/// `size`, for as long as the start is the one that it opened.
#[derive(Clone, PartialEq)]
pub(super) struct InitialLink {
    pub(super) link: Link,
    /// The revision that it opened, once the worker has loaded it.
    pub(super) revision: Option<Revision>,
    /// Whether it could not be opened, so that an empty board stands in for it.
    pub(super) has_failed: bool,
}

#[derive(Clone, PartialEq)]
pub struct State {
    pub lifecycle: Lifecycle,
    pub view: View,
    pub editor: Editor,
    pub playback: Playback,
    pub auto_stop: AutoStop,
    pub colouring: Colouring,
    pub identification: Identification,
    pub open_panels: BTreeMap<Panel, OpenPanel>,
    pub highlight: Option<Highlight>,
    pub populations: PopulationHistory,
    /// The latest frame, or `None` until a pattern is open.
    pub(super) frame: Option<Rc<Frame>>,
    pub metadata: Rc<Metadata>,
    pub alert: Option<Alert>,
    pub notice: Option<Message>,
    pub is_library_open: bool,
    pub stored_patterns: Option<StoredPatternList>,

    pub(super) initial_link: InitialLink,
    pub(super) saved_starts: SavedStarts,
    /// The start, if it fits in a link.
    pub(super) link_start: Option<Rc<Start>>,
    /// The generation in the address. It does not change while the board is playing.
    pub(super) link_generation: u64,
    pub(super) last_load_id: LoadId,
    /// Whether the session has yet to reach the generation of the initial link.
    pub(super) is_resuming: bool,
    /// Whether a jump is running, after which the pattern must be in view.
    pub(super) is_jumping: bool,
    /// What was last copied, for browsers that do not give the clipboard.
    pub(super) copied_text: Option<Rc<str>>,
    pub(super) is_pupil: bool,
    /// The key under which an unsaved start is stored if the user leaves the page. It is unique to this visit.
    pub(super) pending_key: Rc<str>,
}

impl State {
    pub(super) fn new(link: Link, is_pupil: bool, pending_key: Rc<str>) -> Self {
        Self {
            lifecycle: Lifecycle::Ready,
            view: View::default(),
            editor: Editor::default(),
            playback: Playback::default(),
            auto_stop: AutoStop::default(),
            colouring: Colouring::Plain,
            identification: Identification::Closed,
            open_panels: BTreeMap::new(),
            highlight: None,
            populations: PopulationHistory::default(),
            frame: None,
            metadata: Rc::default(),
            alert: None,
            notice: None,
            is_library_open: false,
            stored_patterns: None,
            initial_link: InitialLink { link, revision: None, has_failed: false },
            saved_starts: SavedStarts::default(),
            link_start: None,
            link_generation: 0,
            last_load_id: LoadId::default(),
            is_resuming: true,
            is_jumping: false,
            copied_text: None,
            is_pupil,
            pending_key,
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frame.as_deref()
    }

    /// The latest frame, or an empty one.
    pub fn get_frame_or_default(&self) -> Rc<Frame> {
        self.frame.clone().unwrap_or_default()
    }

    /// Whether closing the page now would lose the start.
    pub fn has_unsaved_start(&self) -> bool {
        let has_link = self.saved_starts.get_current_link().is_some();
        self.frame.is_some() && (!has_link || self.saved_starts.has_unloggable_edit())
    }

    /// The key under which the start must be stored if the user leaves the page now. The link names it.
    pub fn get_pending_key(&self) -> Option<&str> {
        self.has_unsaved_start().then_some(&self.pending_key)
    }

    /// The key of the stored file that the board's link depends on.
    pub fn get_stored_key(&self) -> Option<&str> {
        self.saved_starts.get_latest_link().get(KEPT)
    }

    /// The links to share, with their names, or none if the start is too large.
    pub fn get_shared_links(&self) -> Vec<(Message, Link)> {
        let Some(start) = &self.link_start else { return Vec::new() };
        let link = self.add_display_options(address::create_shared_link(start, &self.metadata));
        let mut links = vec![(msg!("life-share-start"), link.clone())];
        if let Some(frame) = self.frame().filter(|frame| frame.generation > 0) {
            links.push((msg!("life-share-now"), address::set_generation(link, frame.generation)));
        }
        links
    }

    /// The library pattern that the start is, if any.
    pub fn find_library_pattern(&self) -> Option<LibraryPattern> {
        let start = self.link_start.as_ref().filter(|start| start.world.rule() == Rule::LIFE)?;
        library::all().find(|pattern| pattern.rle == start.rle)
    }

    /// The name that files of the pattern take. It may be empty.
    pub fn get_pattern_name(&self) -> &str {
        if self.metadata.name.is_empty() {
            return self.find_library_pattern().map_or("", |pattern| pattern.id);
        }
        &self.metadata.name
    }

    /// Checks that `format` can hold the displayed generation.
    pub fn check_format(&self, format: Format) -> Result<(), FileError> {
        self.frame()
            .map_or(Ok(()), |frame| check_writable(format, frame.world, frame.bounds, frame.population))
    }

    pub(super) fn add_display_options(&self, link: Link) -> Link {
        let link = address::set_colouring(link, self.colouring);
        address::set_auto_stop(link, self.auto_stop.is_enabled)
    }

    /// The link of what the worker has confirmed.
    pub(super) fn get_confirmed_link(&self) -> Link {
        let initial = &self.initial_link;
        let Some(initial_revision) = initial.revision else { return initial.link.clone() };
        let is_initial = initial_revision == self.saved_starts.revision();
        let start_link = self.saved_starts.get_latest_link();
        if is_initial && initial.has_failed {
            return initial.link.clone();
        }
        let is_initial_link_current = is_initial
            && [KEPT, EDITS_KEY].into_iter().all(|key| initial.link.get(key) == start_link.get(key));
        let link = if is_initial_link_current { &initial.link } else { start_link };
        address::set_generation(link.clone(), self.link_generation)
    }

    pub(super) fn send(&mut self, request: Request) -> Vec<Effect> {
        let current_frame = self.frame().filter(|frame| frame.revision == self.saved_starts.revision());
        let generation = current_frame.map_or(self.link_generation, |frame| frame.generation);
        self.saved_starts.record_request(&request, generation);
        vec![Effect::Send(request)]
    }

    /// Sends a request that pauses the board, closes the dialogs and clears the messages.
    pub(super) fn send_command(&mut self, request: Request) -> Vec<Effect> {
        self.playback.is_playing = false;
        self.is_library_open = false;
        self.stored_patterns = None;
        self.alert = None;
        self.notice = None;
        self.send(request)
    }

    pub(super) fn show_error(&mut self, message: Message) {
        self.alert = Some(Alert::Error(message));
    }

    pub(super) fn jump_to(&mut self, generation: u64) -> Vec<Effect> {
        self.is_jumping = true;
        self.send_command(Request::GoTo(generation))
    }
}
