//! What the tabs of the dialog have in common.

use crate::{
    model::life::slides::{Action, State},
    msg,
    ui::{
        browser::Text,
        widgets::{Button, fields, icons},
    },
};
use yew::prelude::*;

pub struct TabContent {
    /// `None` until the export is ready.
    pub preview: Option<Html>,
    pub settings: Html,
    pub save_buttons: Html,
}

/// The field for the number of generations, whose label states the limit.
pub fn render_generation_count(text: &Text, state: &State, dispatch: &Callback<Action>) -> Html {
    let max_count = state.get_max_generation_count();
    fields::number(
        text.format(&msg!("slides-generation-count", max = max_count)),
        state.get_generation_count() as usize,
        (1, max_count as usize),
        dispatch.reform(Action::SetGenerationCount),
    )
}

pub fn create_save_button(label: String, is_ready: bool, save: impl Fn() + 'static) -> Button {
    Button::new(label, Callback::from(move |()| save())).icon(icons::DOWNLOAD).enabled(is_ready)
}
