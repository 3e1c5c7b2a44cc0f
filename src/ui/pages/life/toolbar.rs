//! The tools above the board, and its zoom buttons.

use super::buttons::ButtonFactory;
use crate::{
    model::life::{Action, EditorAction, Tool, ViewAction},
    ui::{browser::use_text, widgets::icons},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tool: Tool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_following: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Toolbar(props: &Props) -> Html {
    let text = &use_text();
    let buttons = ButtonFactory { text, dispatch: &props.dispatch };
    let tools = [
        (Tool::Draw, icons::EDIT, "life-draw"),
        (Tool::Erase, icons::ERASER, "life-erase"),
        (Tool::Pan, icons::MOVE, "life-pan"),
        (Tool::Select, icons::SELECT, "life-select"),
    ];
    let render_tool = |(tool, icon, label_id)| {
        buttons.create_tool(icon, label_id, EditorAction::SetTool(tool)).pressed(tool == props.tool).view()
    };
    let follow_button =
        buttons.create_tool(icons::TARGET, "life-follow", ViewAction::Follow(!props.is_following));
    html! {
        <div class="life-toolbar secondary">
            <div role="group" aria-label={text.get("life-tools")}>{ for tools.map(render_tool) }</div>
            <div>
                { buttons.create_tool(icons::UNDO, "undo", Action::Undo).enabled(props.can_undo).view() }
                { buttons.create_tool(icons::REDO, "redo", Action::Redo).enabled(props.can_redo).view() }
            </div>
            <div>
                { buttons.create_tool(icons::FIT, "life-fit", ViewAction::Fit).view() }
                { follow_button.pressed(props.is_following).view() }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ZoomProps {
    pub dispatch: Callback<Action>,
}

/// The zoom buttons, which lie over the board so that a phone and full screen have them too.
#[component]
pub fn ZoomButtons(ZoomProps { dispatch }: &ZoomProps) -> Html {
    let text = &use_text();
    let buttons = ButtonFactory { text, dispatch };
    html! {
        <div class="life-zoom">
            { buttons.create_tool(icons::ZOOM_IN, "life-zoom-in", ViewAction::ZOOM_IN).view() }
            { buttons.create_tool(icons::ZOOM_OUT, "life-zoom-out", ViewAction::ZOOM_OUT).view() }
        </div>
    }
}
