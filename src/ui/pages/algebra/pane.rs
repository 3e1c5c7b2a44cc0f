//! The layout that every tab has: the board, its tools, and one idea beside them.

use crate::{
    classroom::link::{Route, write_puzzle},
    lights::{Board, Puzzle, word},
    model::algebra::{Action, Method, State, Tab},
    ui::{
        browser::Settings,
        widgets::{
            Button,
            board::{Accent, BoardView, DisplayOptions, Labels, Overlay},
            icons, notices,
        },
    },
};
use yew::prelude::*;

/// What a tab displays.
pub struct Pane {
    pub content: Html,
    pub board: BoardRole,
}

/// What the board shows, and what a click on it does.
pub enum BoardRole {
    /// The start, without marks. A click changes one lamp.
    Edit,
    /// `overlay` on a copy of `puzzle`. A click presses a cell of the copy, so following the marks never edits the start.
    Trial { puzzle: Puzzle, overlay: Overlay },
    /// A click goes to `on_press`, as the message `instruction_id` says.
    Select { lamps: Board, accents: Vec<Accent>, on_press: Callback<usize>, instruction_id: &'static str },
}

/// The properties of the board that depend on its role.
#[derive(Default)]
struct BoardContent {
    lamps: Board,
    overlay: Overlay,
    accents: Vec<Accent>,
    /// `None` if a click edits the start.
    on_press: Option<Callback<usize>>,
    instruction_id: &'static str,
}

impl BoardRole {
    fn into_content(self, state: &State, dispatch: &Callback<Action>) -> BoardContent {
        let start = state.puzzle();
        let editor = BoardContent {
            lamps: start.board.clone(),
            instruction_id: "algebra-edit",
            ..BoardContent::default()
        };
        match self {
            Self::Trial { puzzle, overlay } if state.is_editing && puzzle == *start => {
                BoardContent { overlay, ..editor }
            }
            Self::Trial { puzzle, overlay } if !state.is_editing => BoardContent {
                lamps: puzzle.after_presses(&state.trial).board,
                overlay: subtract_trial(overlay, &puzzle, &state.trial),
                accents: Vec::new(),
                on_press: Some(dispatch.reform(Action::PressTrial)),
                instruction_id: "algebra-trial",
            },
            Self::Select { lamps, accents, on_press, instruction_id } if !state.is_editing => BoardContent {
                lamps,
                overlay: Overlay::None,
                accents,
                on_press: Some(on_press),
                instruction_id,
            },
            _ => editor,
        }
    }
}

/// The presses of `overlay` that remain after `trial`.
fn subtract_trial(overlay: Overlay, puzzle: &Puzzle, trial: &[usize]) -> Overlay {
    let Overlay::Presses(mut presses) = overlay else { return overlay };
    let states = puzzle.variant.states();
    states.add_scaled(&mut presses, &word::count_presses(&puzzle.variant, trial), states.negate(1));
    Overlay::Presses(presses)
}

impl Pane {
    /// A pane whose board is [`BoardRole::Edit`].
    pub fn new(content: Html) -> Self {
        Self { content, board: BoardRole::Edit }
    }

    pub fn render(self, settings: &Settings, state: &State, dispatch: &Callback<Action>) -> Html {
        let text = &settings.text;
        let puzzle = state.puzzle();
        let always_edits = matches!(self.board, BoardRole::Edit);
        let BoardContent { lamps, overlay, accents, on_press, instruction_id } =
            self.board.into_content(state, dispatch);
        let on_edit = on_press.is_none().then(|| dispatch.reform(Action::Edit));
        let is_editing = state.is_editing;
        let edit_button = Button::tool(
            icons::EDIT,
            text.get("edit"),
            dispatch.reform(move |()| Action::SetEditing(!is_editing)),
        );
        // These tabs have their own, larger button.
        let has_undo_button = state.tab == Tab::Sum || state.is_eliminating(Method::Manual);
        html! {
            <>
                <div key="board" class="algebra-board">
                    <BoardView variant={puzzle.variant.clone()} {lamps} label={text.get("board")}
                        display_options={DisplayOptions { shows_digits: false, labels: Labels::Letters }} {overlay} {accents} {on_press} {on_edit} />
                </div>
                <div key="instruction" class="algebra-instruction secondary">{ notices::note(text.get(instruction_id)) }</div>
                <div key="tools" class="algebra-tools secondary">
                    <a class="button" href={settings.href(write_puzzle(Route::Play, puzzle))}>{ text.get("algebra-change") }</a>
                    { edit_button.pressed(is_editing).enabled(is_editing || !always_edits).view() }
                    if !has_undo_button {
                        { Button::tool(icons::UNDO, text.get("undo"), dispatch.reform(|()| Action::Undo)).enabled(state.can_undo()).view() }
                    }
                    { Button::tool(icons::DICE, text.get("new-puzzle"), dispatch.reform(|()| Action::NewPuzzle)).view() }
                </div>
                <div key={<&str>::from(state.tab)} class="algebra-idea stack">{ self.content }</div>
            </>
        }
    }
}
