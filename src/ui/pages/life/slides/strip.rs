//! The tab of the strip, as a PNG image and as a LaTeX document.

use super::{
    strip_image::draw_strip,
    tab::{TabContent, create_save_button, render_generation_count},
};
use crate::{
    classroom::export::strip::{Strip, write_latex},
    model::life::slides::{Action, State},
    ui::browser::{Text, download, use_text},
};
use std::rc::Rc;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

/// `canvas` is attached to the preview, which is also the image that is saved.
pub fn render(text: &Text, state: &Rc<State>, dispatch: &Callback<Action>, canvas: &NodeRef) -> TabContent {
    let strip = get_strip(state);
    let image_name = state.get_file_name("-strip.png");
    let saved_canvas = canvas.clone();
    let save_image = move || {
        if let Some(canvas) = saved_canvas.cast::<HtmlCanvasElement>() {
            download::save_canvas(&image_name, &canvas);
        }
    };
    let saved_state = state.clone();
    let translator = text.clone();
    let save_latex = move || {
        if let Some(strip) = get_strip(&saved_state) {
            download::save(
                &saved_state.get_file_name("-strip.tex"),
                write_latex(&translator, strip).as_bytes(),
            );
        }
    };
    TabContent {
        preview: strip
            .map(|strip| html! { <Preview strip={Rc::new(strip.clone())} canvas={canvas.clone()} /> }),
        settings: render_generation_count(text, state, dispatch),
        save_buttons: html! {
            <>
                { create_save_button(text.get("slides-save-png"), strip.is_some(), save_image).class("primary").view() }
                { create_save_button(text.get("slides-save-latex"), strip.is_some(), save_latex).view() }
            </>
        },
    }
}

fn get_strip(state: &State) -> Option<&Strip> {
    state.strip.output()?.as_ref().ok()
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    strip: Rc<Strip>,
    canvas: NodeRef,
}

#[component]
fn Preview(PreviewProps { strip, canvas }: &PreviewProps) -> Html {
    let text = use_text();
    let caption = strip.describe_translation().map(|sentence| text.format(&sentence));
    use_effect_with((strip.clone(), caption, canvas.clone()), |(strip, caption, canvas)| {
        if let Some(canvas) = canvas.cast::<HtmlCanvasElement>() {
            draw_strip(&canvas, strip, caption.as_deref());
        }
    });
    html! { <canvas ref={canvas.clone()} role="img" aria-label={text.get("slides-strip-preview")} /> }
}
