//! The tab of the animated GIF.

use super::tab::{TabContent, create_save_button, render_generation_count};
use crate::{
    model::life::slides::{Action, FRAME_RATES, State},
    msg,
    ui::{
        browser::{Text, download},
        widgets::{fields, notices},
    },
    worker::life::slides::{Animation, Loop},
};
use gloo::file::{Blob, ObjectUrl};
use std::rc::Rc;
use yew::prelude::*;

pub fn render(text: &Text, state: &Rc<State>, dispatch: &Callback<Action>) -> TabContent {
    let animation = get_animation(state);
    let preview = animation.map(|animation| {
        let kilobytes = animation.bytes.len().div_ceil(1000);
        let caption =
            text.format(&msg!("slides-animation-size", count = animation.frame_count, kilobytes = kilobytes));
        html! { <Preview state={state.clone()} label={text.get("slides-animation-preview")} {caption} /> }
    });
    let format_rate = |rate: u16| text.format(&msg!("slides-frame-rate-value", count = rate));
    let settings = html! {
        <>
            if let Some(found) = state.get_loop() {
                { fields::checkbox(describe_loop(text, found), state.is_looping, dispatch.reform(Action::SetLooping)) }
            }
            if state.get_active_loop().is_none() { { render_generation_count(text, state, dispatch) } }
            { fields::value_select(text.get("slides-frame-rate"), &FRAME_RATES, state.get_frame_rate(), format_rate, dispatch.reform(Action::SetFrameRate)) }
            { fields::checkbox(text.get("slides-dark"), state.is_dark, dispatch.reform(Action::SetDark)) }
        </>
    };
    let saved_state = state.clone();
    let save = move || {
        if let Some(animation) = get_animation(&saved_state) {
            download::save(&saved_state.get_file_name(".gif"), &animation.bytes);
        }
    };
    let save_buttons =
        create_save_button(text.get("slides-save-gif"), animation.is_some(), save).class("primary").view();
    TabContent { preview, settings, save_buttons }
}

fn get_animation(state: &State) -> Option<&Animation> {
    state.animation.output()?.as_ref().ok()
}

fn describe_loop(text: &Text, found: Loop) -> String {
    let id = if found.is_moving() { "slides-follow" } else { "slides-loop" };
    text.format(&msg!(id, period = found.period()))
}

#[derive(Properties)]
struct PreviewProps {
    state: Rc<State>,
    label: String,
    caption: String,
}

impl PartialEq for PreviewProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.caption == other.caption
    }
}

/// The file itself. The style sheet hides it from users who ask for reduced motion.
#[component]
fn Preview(PreviewProps { state, label, caption }: &PreviewProps) -> Html {
    let url = use_memo(state.animation.job().cloned(), |_| {
        let bytes = get_animation(state).map_or(&[][..], |animation| &animation.bytes);
        ObjectUrl::from(Blob::new_with_options(bytes, Some("image/gif")))
    });
    html! { <><img src={url.to_string()} alt={label.clone()} />{ notices::note(caption.clone()) }</> }
}
