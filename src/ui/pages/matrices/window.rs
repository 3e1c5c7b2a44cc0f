//! The controls that move and resize the window, and the note that says what it shows.

use super::border_text::{describe_board, describe_outside};
use crate::{
    classroom::life_link::MAX_MATRIX_SIDE,
    life::{Border, Edges, MAX_SIDE, Size},
    model::matrices::SequenceAction,
    ui::{
        browser::{Text, use_text},
        widgets::{Button, WorldFields, fields, icons},
    },
    worker::life::matrices::{WindowView, clamp_window, is_whole_board},
};
use yew::prelude::*;

/// The arrows that move the window by one cell, unless it shows a whole board.
pub fn render_arrows(text: &Text, view: &WindowView, dispatch: &Callback<SequenceAction>) -> Html {
    let border = view.world.border();
    if is_whole_board(border) {
        return Html::default();
    }
    let render_arrow = |icon, label_id, dx, dy| {
        let can_move = clamp_window(view.window.translate(dx, dy), border) != view.window;
        let on_press = dispatch.reform(move |()| SequenceAction::MoveWindow { dx, dy });
        Button::tool(icon, text.get(label_id), on_press).enabled(can_move).view()
    };
    let on_centre = dispatch.reform(|()| SequenceAction::CentreWindow);
    html! {
        <div class="tools matrices-window" role="group" aria-label={text.get("matrices-window")}>
            { render_arrow(icons::ARROW_LEFT, "matrices-window-left", -1, 0) }
            { render_arrow(icons::ARROW_UP, "matrices-window-up", 0, -1) }
            { render_arrow(icons::ARROW_DOWN, "matrices-window-down", 0, 1) }
            { render_arrow(icons::ARROW_RIGHT, "matrices-window-right", 1, 0) }
            { Button::tool(icons::TARGET, text.get("matrices-window-centre"), on_centre).view() }
        </div>
    }
}

pub fn render_note(text: &Text, view: &WindowView) -> Html {
    html! {
        <div class="note" role="status">
            { text.format(&describe_board(view.world.border())) }{ " " }
            if let Some(outside) = describe_outside(view) { <strong>{ text.format(&outside) }</strong> }
        </div>
    }
}

/// The fields of the rule, the border, and the size and position of the window.
pub fn render_settings(text: &Text, view: &WindowView, dispatch: &Callback<SequenceAction>) -> Html {
    let border = view.world.border();
    let window_size = Size { width: view.window.width() as u32, height: view.window.height() as u32 };
    let on_resize = dispatch.reform(SequenceAction::ResizeWindow);
    // On the plane, the size fields of `WorldFields` are those of the window. Elsewhere they are the board's.
    let is_plane = border == Border::Plane;
    let max_side = if is_plane { MAX_MATRIX_SIDE as u32 } else { MAX_SIDE };
    let sides = border.get_sides();
    let board_size = Size {
        width: if sides.width == 0 { window_size.width } else { sides.width },
        height: if sides.height == 0 { window_size.height } else { sides.height },
    };
    let corner = format!("{}{}{}", view.window.left, text.get("matrices-list-separator"), view.window.top);
    html! {
        <>
            <WorldFields world={view.world} size={board_size} {max_side}
                on_change={dispatch.reform(SequenceAction::SetWorld)} on_resize={is_plane.then(|| on_resize.clone())} />
            if !is_whole_board(border) {
                if !is_plane { { render_size_fields(text, border, window_size, &on_resize) } }
                <CornerField {corner} on_submit={dispatch.reform(SequenceAction::SetWindowCorner)} />
            }
        </>
    }
}

/// A side that spans a thin band has no field.
fn render_size_fields(text: &Text, border: Border, size: Size, on_resize: &Callback<Size>) -> Html {
    let range = (1, MAX_MATRIX_SIDE);
    let spanned_edges =
        border.band().filter(|band| band.thickness as usize <= MAX_MATRIX_SIDE).map(|band| band.edges);
    let on_height = on_resize.reform(move |height: usize| Size { height: height as u32, ..size });
    let on_width = on_resize.reform(move |width: usize| Size { width: width as u32, ..size });
    html! {
        <div class="row">
            if spanned_edges != Some(Edges::Horizontal) {
                { fields::number(text.get("matrices-window-rows"), size.height as usize, range, on_height) }
            }
            if spanned_edges != Some(Edges::Vertical) {
                { fields::number(text.get("matrices-window-columns"), size.width as usize, range, on_width) }
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CornerFieldProps {
    corner: String,
    on_submit: Callback<String>,
}

#[component]
fn CornerField(CornerFieldProps { corner, on_submit }: &CornerFieldProps) -> Html {
    let text = use_text();
    let draft = use_state_eq(|| None::<String>);
    let draft_setter = draft.setter();
    use_effect_with(corner.clone(), move |_| draft_setter.set(None));
    let value = draft.as_ref().unwrap_or(corner).clone();
    let on_input = Callback::from(move |value| draft.set(Some(value)));
    let field = fields::text_input(text.get("matrices-window-corner"), value, on_input);
    fields::form(field, text.get("matrices-window-move"), on_submit.clone())
}
