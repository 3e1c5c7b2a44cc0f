//! What the user can do to the sequence.

use super::entry::Entry;
use super::pattern::Preset;
use crate::life::{Size, World, WorldError};

#[derive(Clone, Debug)]
pub enum SequenceAction {
    GoTo(u64),
    /// Goes this many generations further, or back if negative.
    Step(i64),
    TogglePlayback,
    /// The timer of the playback has expired.
    AdvancePlayback,
    Select(Entry),
    /// Changes an entry of the displayed term, which becomes generation 0.
    Toggle(Entry),
    LoadPreset(Preset),
    Clear,
    SetWorld(Result<World, WorldError>),
    /// The text of a matrix, or `None` if its file could not be read.
    Import(Option<String>),
    Undo,
    Redo,
    ResizeWindow(Size),
    MoveWindow {
        dx: i64,
        dy: i64,
    },
    /// Moves the top-left cell of the window to the `x, y` of this text.
    SetWindowCorner(String),
    CentreWindow,
    /// Changes an entry of a pupil's answer.
    ToggleAnswer(Entry),
    SubmitAnswer,
    /// Answers that no cell of the window is alive.
    SubmitEmptyAnswer,
    Identify,
    SubmitGuess {
        kind: Option<&'static str>,
        period_text: String,
    },
    StopIdentification,
    CloseIdentification,
    /// Abandons the computation of a term, and returns to the displayed one.
    Stop,
    SavePattern,
    DismissAlert,
}
