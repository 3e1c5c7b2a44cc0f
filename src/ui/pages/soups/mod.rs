//! `#/soups`: the lifetimes and the objects of a batch of soups, with its settings beside them.

mod controls;
mod histogram;
mod object_table;
mod results;

use super::page::{PageView, ViewProps};
use crate::{
    model::soups::{Action, State, Status},
    msg,
    text::Message,
    ui::{
        browser::{use_job, use_text},
        widgets::notices,
    },
};
use std::convert::Infallible;
use yew::prelude::*;

impl PageView for State {
    fn render(props: ViewProps<Self>) -> Html {
        html! { <Soups ..props /> }
    }

    fn run_effect(_: Infallible, _: &Callback<Action>) {}

    fn recovery_label() -> Message {
        msg!("soups-recover")
    }
}

#[component]
fn Soups(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let text = &use_text();
    use_job(state.batch.running_job(), dispatch.reform(Action::BatchUpdated));
    html! {
        <div class="soups">
            <div class="soups-heading">
                <h2>{ text.get("soups-title") }</h2>
                { notices::note(text.get("soups-introduction")) }
            </div>
            <controls::Controls state={state.clone()} dispatch={dispatch.clone()} />
            <results::Results settings={state.settings} report={state.report.clone()}
                is_running={state.get_status() == Status::Running} />
        </div>
    }
}
