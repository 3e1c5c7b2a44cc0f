//! `#/matrices`: the Game of Life as a sequence of matrices.

pub(super) mod border_text;
mod explanation;
mod export;
mod image;
mod import;
mod linearity;
mod panel;
mod rule_card;
mod sequence;
mod strip;
mod table;
mod terms;
mod window;

use super::page::{PageView, ViewProps};
use crate::{
    classroom::link::Route,
    model::matrices::{Action, Effect, JobAction, Notation, SequenceAction, State, Tab},
    msg,
    text::Message,
    ui::{
        browser::{Sharing, Text, download, pattern_storage, use_job, use_settings, use_sharing},
        widgets::{fields, notices},
    },
};
use gloo::file::futures::read_as_bytes;
use std::rc::Rc;
use yew::prelude::*;

impl PageView for State {
    fn render(props: ViewProps<Self>) -> Html {
        html! { <Matrices ..props /> }
    }

    fn run_effect(effect: Effect, dispatch: &Callback<Action>) {
        match effect {
            Effect::LoadFile { key } => {
                let dispatch = dispatch.clone();
                wasm_bindgen_futures::spawn_local(async move {
                    let bytes = read_stored_file(&key).await;
                    dispatch.emit(Action::Job(JobAction::FileLoaded { key, bytes }));
                });
            }
            Effect::SavePattern(bytes) => download::save("matrices.mc", &bytes),
        }
    }

    fn recovery_label() -> Message {
        msg!("matrices-new")
    }
}

async fn read_stored_file(key: &str) -> Option<Vec<u8>> {
    read_as_bytes(&pattern_storage::load_file(key).await?).await.ok()
}

#[component]
fn Matrices(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let dispatch_job = dispatch.reform(Action::Job);
    use_job(state.jobs.window.running_job(), dispatch_job.reform(JobAction::WindowUpdated));
    use_job(state.jobs.identification.running_job(), dispatch_job.reform(JobAction::IdentificationUpdated));
    use_job(state.jobs.export.running_job(), dispatch_job.reform(JobAction::ExportUpdated));
    use_sharing(create_sharing(text, state, dispatch));

    let content = match (state.tab, &state.sequence.load_error) {
        (Tab::Linearity, _) => {
            html! { <linearity::LinearityTab state={state.clone()} dispatch={dispatch.clone()} /> }
        }
        (Tab::Sequence, Some(error)) if state.sequence.is_rule_unsupported => html! {
            <div class="notice-page stack">
                { notices::alert(Some(text.format(error))) }
                <a class="button large primary" href={settings.href(state.sequence.to_board_link())}>{ text.get("matrices-to-board") }</a>
                <a class="button" href={settings.href(Route::Matrices)}>{ text.format(&State::recovery_label()) }</a>
            </div>
        },
        (Tab::Sequence, Some(error)) => notices::error_page(
            text.format(error),
            text.format(&State::recovery_label()),
            settings.href(Route::Matrices),
        ),
        (Tab::Sequence, None) => {
            html! { <sequence::SequenceTab state={state.clone()} dispatch={dispatch.clone()} /> }
        }
    };
    let format_tab = |tab| match tab {
        Tab::Sequence => text.get("matrices-sequence"),
        Tab::Linearity => text.get("matrices-linearity"),
    };
    let format_notation = |notation| match notation {
        Notation::Digits => text.get("matrices-digits"),
        Notation::Cells => text.get("matrices-cells"),
        Notation::Plain => text.get("matrices-plain"),
    };
    let tabs = fields::value_segments(
        text.get("matrices-views"),
        &[Tab::Sequence, Tab::Linearity],
        state.tab,
        format_tab,
        dispatch.reform(Action::SetTab),
    );
    let notations = fields::value_segments(
        text.get("matrices-display"),
        &[Notation::Digits, Notation::Cells, Notation::Plain],
        state.notation,
        format_notation,
        dispatch.reform(Action::SetNotation),
    );
    let notation_classes = match state.notation {
        Notation::Digits => None,
        Notation::Cells => Some("as-cells"),
        Notation::Plain => Some("as-cells plain"),
    };
    html! {
        <div class={classes!("matrices", notation_classes)}>
            <div class="matrices-head secondary">{ tabs }{ notations }</div>
            { notices::worker_error(text, state.jobs.worker_error(), dispatch_job.reform(|()| JobAction::Retry)) }
            { content }
        </div>
    }
}

fn create_sharing(text: &Text, state: &Rc<State>, dispatch: &Callback<Action>) -> Sharing {
    let start_link = state.to_start_link();
    let generation_link = state.to_generation_link();
    let mut links = vec![(msg!("life-share-start"), start_link.clone())];
    if generation_link != start_link {
        links.push((msg!("life-share-now"), generation_link));
    }
    let shows_sequence = state.tab == Tab::Sequence && state.sequence.view().is_some();
    let save_pattern = dispatch.reform(|()| Action::Sequence(SequenceAction::SavePattern));
    Sharing {
        links,
        save_image: shows_sequence.then(|| image::create_save_callback(text, state)),
        save_file: (shows_sequence && state.sequence.is_stored()).then_some(save_pattern),
        ..Sharing::default()
    }
}
