//! `#/activities`: the guided lessons. `#/assignment` is the same player.

mod activity;
mod answer;
mod catalogue;
pub(super) mod figure;
mod hand_in;
mod moodle_export;
mod paper_copy;
pub(super) mod prose;
mod step;

pub use moodle_export::MoodleExport;

use super::page::{PageView, ViewProps};
use crate::{
    classroom::link::Route,
    model::activities::{Action, Effect, Screen, State},
    text::Message,
    ui::{
        browser::{WebStorage, scorm, use_job, use_settings, write_storage},
        widgets::notices,
    },
};
use activity::ActivityView;
use gloo::{
    events::EventListener,
    utils::{document, window},
};
use std::rc::Rc;
use yew::prelude::*;

impl PageView for State {
    fn render(props: ViewProps<Self>) -> Html {
        html! { <Activities ..props /> }
    }

    fn run_effect(effect: Effect, dispatch: &Callback<Action>) {
        match effect {
            Effect::ConnectPlatform => {
                if let Some(session) = scorm::connect_platform() {
                    dispatch.emit(Action::PlatformConnected { session, storage: Rc::new(WebStorage) });
                }
            }
            Effect::SendReport(report) => {
                dispatch.emit(Action::ReportSent { is_stored: scorm::send_report(&report) })
            }
            _ => {
                if effect.into_write(&WebStorage).is_some_and(|write| !write_storage(write)) {
                    dispatch.emit(Action::StorageFailed);
                }
            }
        }
    }

    fn recovery_label() -> Message {
        Route::Activities.title()
    }
}

/// Follows the writes of other tabs, and reports to the platform before the page goes.
#[hook]
fn use_window_events(dispatch: &Callback<Action>) {
    let on_storage = dispatch.reform(|()| Action::StorageChanged(Rc::new(WebStorage)));
    let on_hide = dispatch.reform(|()| Action::Suspend);
    let on_close = on_hide.clone();
    use_effect_with((), move |()| {
        let listeners = [
            EventListener::new(&window(), "storage", move |_| on_storage.emit(())),
            // A phone may close a hidden page without another event.
            EventListener::new(&document(), "visibilitychange", move |_| on_hide.emit(())),
            EventListener::new(&window(), "pagehide", move |_| {
                on_close.emit(());
                scorm::disconnect_platform();
            }),
        ];
        move || drop(listeners)
    });
}

#[component]
fn Activities(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    use_job(state.loader.running_job(), dispatch.reform(Action::LoaderUpdated));
    let assignment = state.assignment.as_ref();
    let instantiator_job = assignment.and_then(|assignment| assignment.instantiator.running_job());
    use_job(instantiator_job, dispatch.reform(Action::InstantiatorUpdated));
    let marker_job = assignment.and_then(|assignment| assignment.marker.running_job());
    use_job(marker_job, dispatch.reform(Action::MarkerUpdated));
    use_window_events(dispatch);
    match &state.screen {
        Screen::Loading => html! {
            <div class="notice-page stack">
                if state.worker_error().is_none() { <p role="status">{ text.get("loading") }</p> }
                { notices::worker_error(text, state.worker_error(), dispatch.reform(|()| Action::RetryJobs)) }
            </div>
        },
        Screen::Catalogue => catalogue::render_catalogue(&settings, state, dispatch),
        Screen::Activity(_) => html! { <ActivityView state={state.clone()} dispatch={dispatch.clone()} /> },
        Screen::Error(message) => notices::error_page(
            text.format(message),
            text.get("page-activities"),
            settings.href(Route::Activities),
        ),
    }
}
