//! The tab of the populations as CSV.

use super::tab::{TabContent, create_save_button, render_generation_count};
use crate::{
    model::life::slides::{Action, State},
    msg,
    ui::{
        browser::{Text, download},
        widgets::{fields, notices},
    },
    worker::life::Sample,
};
use std::rc::Rc;
use yew::prelude::*;

const PREVIEW_ROW_COUNT: usize = 4;

pub fn render(text: &Text, state: &Rc<State>, dispatch: &Callback<Action>) -> TabContent {
    let format_source =
        |uses_graph| text.get(if uses_graph { "slides-source-graph" } else { "slides-source-next" });
    let settings = html! {
        <>
            if !state.graph_samples.is_empty() {
                { fields::value_select(text.get("slides-source"), &[true, false], state.uses_graph, format_source, dispatch.reform(Action::SetUsesGraph)) }
            }
            if !state.uses_graph { { render_generation_count(text, state, dispatch) } }
        </>
    };
    let saved_state = state.clone();
    let translator = text.clone();
    let save = move || {
        if let Some(bytes) = saved_state.write_csv(&translator) {
            download::save(&saved_state.get_file_name("-population.csv"), &bytes);
        }
    };
    let samples = state.get_samples();
    TabContent {
        preview: samples.map(|samples| render_table(text, samples)),
        settings,
        save_buttons: create_save_button(text.get("slides-save-csv"), samples.is_some(), save)
            .class("primary")
            .view(),
    }
}

/// The first rows and the last one.
fn render_table(text: &Text, samples: &[Sample]) -> Html {
    let render_row =
        |sample: &Sample| html! { <tr><td>{ sample.generation }</td><td>{ sample.population }</td></tr> };
    let (first_rows, other_rows) = samples.split_at(PREVIEW_ROW_COUNT.min(samples.len()));
    html! {
        <>
            <table>
                <thead><tr><th>{ text.get("life-generation") }</th><th>{ text.get("life-population") }</th></tr></thead>
                <tbody>
                    <>{ for first_rows.iter().map(render_row) }</>
                    if other_rows.len() > 1 { <tr><td>{ "…" }</td><td>{ "…" }</td></tr> }
                    <>{ for other_rows.last().map(render_row) }</>
                </tbody>
            </table>
            { notices::note(text.format(&msg!("slides-row-count", count = samples.len()))) }
        </>
    }
}
