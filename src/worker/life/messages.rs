//! The messages between the Life page and its session in the worker.

use super::colouring::{Colouring, Shades};
use super::edit::{Edit, LoggedEdit};
use super::population_sampler::Sample;
use super::snapshot::{Panel, Snapshot};
use crate::classroom::life_link::Start;
use crate::life::formats::{FileError, Format, Metadata};
use crate::life::tree::{Bitmap, Transform, Viewport};
use crate::life::{Cell, Rect, World};
use crate::worker::identify::Finding;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Identifies a start (generation 0) within a session. Undo restores an earlier revision.
/// The default is that of the empty board before the first load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u32);

/// Distinguishes a load from the earlier ones, whose messages are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoadId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Link {
        start: Start,
        metadata: Metadata,
    },
    Text(String),
    /// A file, which the session asks for with [`Response::NeedsPart`].
    File {
        default_name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LoadPurpose {
    /// Replaces the pattern by the source with `edits` applied, and runs to `generation`.
    Open { edits: Vec<LoggedEdit>, generation: u64 },
    /// Holds the pattern, for the user to place.
    Hold,
    /// Holds the pattern, unless the board is empty and opening it would not reset the rule or the border.
    Paste,
}

impl LoadPurpose {
    /// Opens the source as it is, at generation 0.
    pub const OPEN_START: Self = Self::Open { edits: Vec::new(), generation: 0 };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoadRequest {
    pub id: LoadId,
    pub source: Source,
    pub purpose: LoadPurpose,
}

/// What the page asks of the session. Each of `Edit`, `AmendStroke`, `CancelStroke`, `Undo` and `Redo` is
/// answered, in order, by one [`Response::StartChanged`] or [`Response::ChangeRejected`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Lowers the memory cap to a phone's. It must be the first request.
    ReduceMemoryCap,
    /// Starts a load, in place of any that is in progress.
    Load(LoadRequest),
    /// The answer to [`Response::NeedsPart`]. `bytes` is empty at the end of the file.
    Part {
        id: LoadId,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    CancelLoad,
    SetViewport(Viewport),
    SetColouring(Colouring),
    Edit(Edit),
    /// Replaces the last edit, if it is a stroke, by this longer one.
    AmendStroke(Edit),
    /// Undoes the last edit, if it is a stroke.
    CancelStroke,
    Undo,
    Redo,
    /// Runs to a generation, earlier or later.
    GoTo(u64),
    /// Runs this many generations further, or back if negative. Steps in quick succession add up.
    Step(i64),
    /// Ends the run and the identification.
    Stop,
    TransformHeld(Transform),
    /// Replaces the pattern by the held one, with its rule and border.
    OpenHeld,
    /// Asks for an area, or the whole pattern, as text. `is_cut` is returned in the response.
    Copy {
        area: Option<Rect>,
        is_cut: bool,
    },
    /// Asks for the displayed generation as a file.
    Export(Format),
    /// Asks for the start as a file to store. There is no answer if the start changes first.
    Serialize,
    /// Ends every task, and asks for the start as a file to store under `key`.
    SerializeAs {
        key: String,
    },
    /// Identifies the cells of the displayed generation within `selection`, or else the start.
    Identify {
        selection: Option<Rect>,
    },
    /// Asks for the displayed generation, or for its cells within `selection`.
    Snapshot {
        panel: Panel,
        selection: Option<Rect>,
    },
    /// Asks for the generation at which the start settles. There is no answer if the start changes first.
    FindSettling,
    CancelSettling,
    /// Asks for the populations before the displayed generation. A large pattern gets no answer.
    SamplePopulations,
}

/// The board at one instant.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub revision: Revision,
    pub generation: u64,
    pub population: u128,
    /// The bounding box of the live cells.
    pub bounds: Option<Rect>,
    /// The generation that a run in progress is to reach.
    pub target: Option<u64>,
    pub world: World,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The cells in the viewport.
    pub bitmap: Rc<Bitmap>,
    /// The colours of `bitmap`, if it has more than two.
    pub shades: Option<Rc<Shades>>,
}

/// What the page draws of a held pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastePreview {
    /// Its bounding box, from `(0, 0)`.
    pub bounds: Rect,
    /// Its cells with their states, or none if there are too many to draw.
    pub cells: Vec<(Cell, u8)>,
    /// Whether its text has marks of LifeHistory or LifeSuper, which are not kept.
    pub has_dropped_marks: bool,
    /// The rule and the border that its text names.
    pub world: World,
}

impl PastePreview {
    /// The position of its top-left corner when its centre is on this cell.
    pub fn get_corner(&self, (x, y): Cell) -> Cell {
        (x - self.bounds.width() / 2, y - self.bounds.height() / 2)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChangeCause {
    /// An edit of this `generation` of the revision `parent`.
    Edit {
        parent: Revision,
        generation: u64,
        is_cropped: bool,
    },
    /// Undo, redo, or a cancelled stroke.
    History,
    /// A load. `file_key` is the content hash of a [`Source::File`].
    Load {
        id: LoadId,
        file_key: Option<String>,
    },
    OpenHeld,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartChange {
    pub revision: Revision,
    pub cause: ChangeCause,
    /// The start, if it is small enough for a link.
    pub link_start: Option<Start>,
    /// The generation that is displayed, or that a run is to reach.
    pub generation: u64,
}

/// What the session tells the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    Frame(Frame),
    /// The run is over.
    RunEnded,
    /// The description has changed. It precedes the [`Response::StartChanged`] that it belongs to.
    Metadata(Metadata),
    StartChanged(StartChange),
    /// The start is unchanged: the request has failed, or there was nothing to undo.
    ChangeRejected(Option<FileError>),
    /// Asks for the bytes of the file from `offset` on.
    NeedsPart {
        id: LoadId,
        offset: u64,
    },
    LoadFailed {
        id: LoadId,
        error: FileError,
    },
    /// A pattern is held. `id` is that of its load, unless it has only been transformed.
    Held {
        id: Option<LoadId>,
        preview: PastePreview,
    },
    Copied {
        text: String,
        cut_area: Option<Rect>,
    },
    Exported {
        format: Format,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// A gzipped macrocell file of the start, and its content hash or the key of [`Request::SerializeAs`].
    Serialized {
        revision: Revision,
        key: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// The progress or the result of [`Request::Identify`].
    Identified(Finding),
    Snapshot {
        panel: Panel,
        snapshot: Snapshot,
    },
    /// The answer to [`Request::FindSettling`], or `None` if the search is inconclusive.
    Settled(Option<u64>),
    /// The answer to [`Request::SamplePopulations`], in order of generation.
    Sampled(Vec<Sample>),
    /// Another request has failed, and has left the pattern as it was.
    Failed(FileError),
}
