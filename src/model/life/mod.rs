//! `#/life`: the board of the Game of Life.
//!
//! The worker holds the pattern. `update.rs` turns the user's actions into effects, with `responses.rs`,
//! `loading.rs` and `storing.rs`. [`State`] delegates to one part for each concern: [`View`] owns the camera,
//! [`Editor`] interprets gestures, [`Playback`] paces the run, and `SavedStarts` keeps the link able to reopen
//! the board.

mod action;
mod address;
mod auto_stop;
mod border_kind;
mod camera;
mod edge_marks;
mod edit_log;
mod editor;
mod file_name;
mod halo;
mod highlight;
mod identification;
mod lattice;
mod legend;
mod lifecycle;
mod loading;
mod open_panel;
mod playback;
mod pointer;
mod population_history;
pub mod predecessor;
mod responses;
mod rule_description;
mod rule_examples;
mod saved_starts;
pub mod slides;
mod state;
mod stored_patterns;
mod storing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod update;
mod view;

pub use action::{Action, Effect, FileSource};
pub(super) use address::{append_edit, parse_link};
pub use auto_stop::AutoStop;
pub use border_kind::{BorderKind, describe_border, get_distinguished_edges};
pub use camera::{Camera, ScaleBar};
pub use edge_marks::{EdgeMark, list_edge_marks};
pub use editor::{CanvasKey, Editor, EditorAction, HeldPattern};
pub use halo::compute_halo;
pub use highlight::Highlight;
pub use identification::{GUESS_KINDS, Guess, Identification};
pub use lattice::{Lattice, Point};
pub use legend::{Glyph, Hue, Swatch, list_legend_entries, list_swatches};
pub use lifecycle::Lifecycle;
pub use open_panel::OpenPanel;
pub use playback::Playback;
pub use pointer::{Pointer, PointerPhase, Tool};
pub use population_history::PopulationHistory;
pub use rule_description::describe_rule;
pub use rule_examples::RuleExample;
pub use state::{Alert, State};
pub use stored_patterns::{Deletion, StoredPattern, StoredPatternList};
pub use view::{View, ViewAction};
