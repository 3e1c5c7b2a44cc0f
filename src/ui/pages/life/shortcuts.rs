//! The keyboard shortcuts of the board.

use super::buttons::bind_action;
use crate::{
    life::tree::Transform,
    model::life::{Action, EditorAction, Lattice, State, ViewAction},
    ui::browser::Shortcut,
};
use yew::Callback;

pub fn list_shortcuts(state: &State, dispatch: &Callback<Action>) -> Vec<Shortcut> {
    let editor = &state.editor;
    let bind = |keys, label, action: Action| Shortcut::new(keys, label, bind_action(dispatch, action));
    let mut shortcuts = vec![
        bind("Space", "play-pause", Action::TogglePlayback),
        bind("ArrowRight PageDown", "life-next", Action::Step(1)),
        bind("ArrowLeft PageUp", "life-previous", Action::Step(-1)),
        bind("Home", "life-rewind", Action::Rewind),
        bind("+ =", "life-zoom-in", ViewAction::ZOOM_IN.into()),
        bind("-", "life-zoom-out", ViewAction::ZOOM_OUT.into()),
        bind("v", "life-fit", ViewAction::Fit.into()),
        bind("b", "life-library", Action::ShowLibrary(true)),
        bind("i", "identity-identify", Action::Identify),
        bind("Ctrl+z", "undo", Action::Undo),
        bind("Ctrl+y Ctrl+Shift+z", "redo", Action::Redo),
        bind("Ctrl+a", "life-select-all", EditorAction::SelectAll.into()),
    ];
    let has_selection = editor.selection().is_some();
    // Without a selection, Ctrl+C is left to copy the page's text.
    if has_selection {
        shortcuts.extend([
            bind("Ctrl+c", "copy", EditorAction::Copy.into()),
            bind("Ctrl+x", "life-cut", EditorAction::Cut.into()),
            bind("Delete Backspace", "life-delete", EditorAction::Delete.into()),
        ]);
    }
    if (has_selection || editor.held().is_some()) && state.view.camera().lattice() == Lattice::Square {
        shortcuts.extend([
            bind("r", "life-rotate", EditorAction::Transform(Transform::Clockwise).into()),
            bind("x", "life-flip-left-right", EditorAction::Transform(Transform::LeftRight).into()),
            bind("y", "life-flip-up-down", EditorAction::Transform(Transform::UpDown).into()),
        ]);
    }
    if has_selection || editor.held().is_some() || editor.cursor().is_some() {
        shortcuts.push(bind("Escape", "life-deselect", EditorAction::Deselect.into()));
    }
    shortcuts
}
