//! What goes into the board's model, and what comes out.

use super::editor::EditorAction;
use super::highlight::Highlight;
use super::rule_examples::RuleExample;
use super::stored_patterns::{Deletion, StoredPattern};
use super::view::ViewAction;
use crate::classroom::Link;
use crate::classroom::life_link::Start;
use crate::life::formats::Format;
use crate::life::library::LibraryPattern;
use crate::life::{World, WorldError};
use crate::text::Message;
use crate::worker::WorkerError;
use crate::worker::life::{Colouring, LoadId, Panel, Request, Response, Revision};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // Time.
    TogglePlayback,
    /// The screen is about to be refreshed.
    Tick {
        now_ms: f64,
    },
    SetSpeed(usize),
    /// Sets whether the playback stops where the pattern settles.
    SetAutoStop(bool),
    Step(i64),
    Rewind,
    /// Runs to the generation that this text spells.
    GoTo(String),
    /// Stops the load, the run and the identification.
    Stop,

    // Viewing and editing.
    View(ViewAction),
    SetColouring(Colouring),
    Editor(EditorAction),
    ReadClipboard,
    /// The clipboard's text, or `None` if the browser does not give it.
    Paste(Option<String>),
    SetWorld(Result<World, WorldError>),
    Undo,
    Redo,

    // Patterns and files.
    ShowLibrary(bool),
    HoldLibraryPattern(LibraryPattern),
    OpenLibraryPattern(LibraryPattern),
    OpenRuleExample(RuleExample),
    /// Opens a pattern in place of the board, as a change that can be undone.
    OpenStart(Start),
    /// The user has chosen a file, which the page keeps as [`FileSource::Chosen`].
    OpenFile {
        name: String,
        byte_count: u64,
    },
    Export(Format),
    ShowStoredPatterns,
    CloseStoredPatterns,
    OpenStored {
        key: String,
        name: String,
    },
    /// Asks for confirmation of a deletion or, with `None`, cancels it.
    RequestDeletion(Option<Deletion>),
    ConfirmDeletion,

    // Panels and alerts.
    /// Pauses, and takes a snapshot of the selection, or else of the displayed generation, for a panel.
    OpenPanel(Panel),
    ClosePanel(Panel),
    /// Marks areas on the board or, with `None`, removes the marks.
    Highlight(Option<Highlight>),
    Identify,
    SubmitGuess {
        kind: Option<&'static str>,
        period_text: String,
    },
    CloseIdentification,
    DismissAlert,
    /// Opens the link again after the worker has failed.
    Retry,

    // The results of effects.
    Response(Response),
    WorkerFailed(WorkerError),
    PartRead {
        id: LoadId,
        bytes: Option<Vec<u8>>,
    },
    CopyEnded {
        is_copied: bool,
    },
    StoreTimerExpired,
    /// `link` reopens `revision`, or is `None` if the storage has refused the file.
    Stored {
        revision: Revision,
        link: Option<Link>,
    },
    StoredPatternsListed(Result<Vec<StoredPattern>, Message>),
}

impl From<ViewAction> for Action {
    fn from(action: ViewAction) -> Self {
        Self::View(action)
    }
}

impl From<EditorAction> for Action {
    fn from(action: EditorAction) -> Self {
        Self::Editor(action)
    }
}

/// Where the bytes of a file are.
#[derive(Clone, Debug, PartialEq)]
pub enum FileSource {
    /// The file that the user chose last.
    Chosen,
    Stored {
        key: String,
    },
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Send(Request),
    /// Opens a new session in the worker, in place of one that has failed.
    Reconnect,
    /// Reads some bytes from `offset` on, and dispatches [`Action::PartRead`].
    ReadPart {
        id: LoadId,
        source: FileSource,
        offset: u64,
    },
    /// Dispatches [`Action::StoreTimerExpired`] after a delay, and cancels the previous timer.
    StartStoreTimer {
        delay_ms: u32,
    },
    /// Stores `bytes`, or else the chosen file, and dispatches [`Action::Stored`] with `revision` and `link`.
    Store {
        key: String,
        name: String,
        bytes: Option<Vec<u8>>,
        revision: Revision,
        link: Link,
    },
    /// Deletes these keys, if any, and dispatches [`Action::StoredPatternsListed`].
    ListStoredPatterns {
        keys_to_delete: Vec<String>,
    },
    /// Dispatches [`Action::CopyEnded`].
    WriteClipboard(String),
    /// Dispatches [`Action::Paste`].
    ReadClipboard,
    Download {
        file_name: String,
        bytes: Vec<u8>,
    },
}
