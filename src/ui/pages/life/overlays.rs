//! What is shown over the board: the alert, the progress, and the bar of the selection or the held pattern.

use super::{
    buttons::{ButtonFactory, bind_action},
    settings_panels::abbreviate_rule,
};
use crate::{
    life::{World, tree::Transform},
    model::life::{Action, Alert, EditorAction, HeldPattern, Lattice, State, Tool},
    msg,
    ui::{
        browser::Text,
        widgets::{Button, icons, notices},
    },
};
use yew::prelude::*;

pub fn render_alert(text: &Text, state: &State, dispatch: &Callback<Action>) -> Option<Html> {
    let buttons = ButtonFactory { text, dispatch };
    let (message, button) = match state.alert.as_ref()? {
        Alert::Error(message) => (message, buttons.create_tool(icons::CLOSE, "close", Action::DismissAlert)),
        Alert::BadLink(message) => (message, buttons.create_labelled("new-board", EditorAction::ClearAll)),
        Alert::WorkerFailed(message) => (message, buttons.create_labelled("retry", Action::Retry)),
    };
    Some(
        html! { <div class="life-alert">{ notices::alert(Some(text.format(message))) }{ button.view() }</div> },
    )
}

/// What the worker is busy with, and the button that stops it.
pub fn render_progress(text: &Text, state: &State, dispatch: &Callback<Action>) -> Option<Html> {
    let content = if state.lifecycle.is_load_slow() {
        notices::status(text.get("life-opening").into())
    } else {
        let frame = state.frame()?;
        let target =
            frame.target.filter(|&target| !state.playback.is_playing || target > frame.generation + 1)?;
        let label =
            text.format(&msg!("life-running-to", target = text.language().group_digits(&target.to_string())));
        let thousandths = u128::from(frame.generation) * 1000 / u128::from(target.max(1));
        html! { <div>{ notices::note(label.clone()) }{ notices::progress(label, thousandths as u32) }</div> }
    };
    let stop_button = ButtonFactory { text, dispatch }.create_labelled("stop", Action::Stop);
    Some(html! { <div class="life-bar">{ content }{ stop_button.view() }</div> })
}

/// What can be done with the held pattern or the selection, or else the latest notice.
pub fn render_selection_bar(text: &Text, state: &State, dispatch: &Callback<Action>) -> Option<Html> {
    let buttons = ButtonFactory { text, dispatch };
    let editor = &state.editor;
    let render_tool =
        |icon, label_id, action: EditorAction| buttons.create_tool(icon, label_id, action).view();
    let render_transforms = || {
        if state.view.camera().lattice() == Lattice::Hexagonal {
            return Vec::new();
        }
        vec![
            render_tool(icons::ROTATE, "life-rotate", EditorAction::Transform(Transform::Clockwise)),
            render_tool(
                icons::FLIP_LEFT_RIGHT,
                "life-flip-left-right",
                EditorAction::Transform(Transform::LeftRight),
            ),
            render_tool(icons::FLIP_UP_DOWN, "life-flip-up-down", EditorAction::Transform(Transform::UpDown)),
        ]
    };
    let render_paste = || buttons.create_tool(icons::PASTE, "life-paste", Action::ReadClipboard).view();
    let (hint, tools) = if editor.held().is_some() {
        let cancel_button = render_tool(icons::CLOSE, "life-deselect", EditorAction::Deselect);
        (msg!("life-place-hint"), html! { <>{ for render_transforms() }{ cancel_button }</> })
    } else if editor.is_gesture_active() {
        // The bar must not come under the pointer in the middle of a drag.
        return None;
    } else if let Some(area) = editor.selection() {
        let tools = html! {
            <>
                { render_tool(icons::COPY, "copy", EditorAction::Copy) }
                { render_tool(icons::CUT, "life-cut", EditorAction::Cut) }
                { render_paste() }
                { for render_transforms() }
                { render_tool(icons::BIN, "life-delete", EditorAction::Delete) }
            </>
        };
        (msg!("life-selected", rows = area.height(), columns = area.width()), tools)
    } else if editor.tool() == Tool::Select {
        let select_all_button = buttons.create_labelled("life-select-all", EditorAction::SelectAll).view();
        (msg!("life-select-hint"), html! { <>{ select_all_button }{ render_paste() }</> })
    } else {
        (state.notice.clone()?, Html::default())
    };
    let status = text.format(state.notice.as_ref().unwrap_or(&hint));
    let board_world = state.frame().map(|frame| frame.world).unwrap_or_default();
    Some(html! {
        <div class="life-bar">
            { notices::status(status.into()) }
            <div class="tools">{ tools }</div>
            if let Some(held) = editor.held() { { render_open_held(text, held, board_world, dispatch) } }
        </div>
    })
}

/// The button shows its label only to name a rule that is not the board's, which leaves a phone's board in view.
fn render_open_held(
    text: &Text,
    held: &HeldPattern,
    board_world: World,
    dispatch: &Callback<Action>,
) -> Html {
    let on_click = bind_action(dispatch, EditorAction::OpenHeld.into());
    let world = held.preview.world;
    if world == board_world || world == World::default() {
        return Button::tool(icons::FIT, text.get("life-open-held"), on_click).view();
    }
    Button::new(
        text.format(&msg!("life-open-held-with-rule", rule = abbreviate_rule(&world.to_string()))),
        on_click,
    )
    .view()
}
