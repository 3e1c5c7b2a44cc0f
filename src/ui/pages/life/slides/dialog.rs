//! The button, and the dialog that holds a tab for each export.

use super::{animation, population, strip};
use crate::{
    model::life::{
        self,
        slides::{Action, State, Tab},
    },
    msg,
    ui::{
        browser::{Text, use_job, use_text},
        pages::life::{panel::PanelProps, panel_model::use_panel_model},
        widgets::{Button, Dialog, fields, notices},
    },
    worker::life::{Panel, Sample, Snapshot},
};
use std::rc::Rc;
use strum::VariantArray;
use yew::prelude::*;

#[component]
pub fn SlidesPanel(PanelProps { snapshot, name, samples, dispatch }: &PanelProps) -> Html {
    let text = use_text();
    let on_open = dispatch.reform(|()| life::Action::OpenPanel(Panel::Slides));
    let on_close = dispatch.reform(|()| life::Action::ClosePanel(Panel::Slides));
    html! {
        <>
            { Button::new(text.get("slides"), on_open).class("secondary").view() }
            if let Some(snapshot) = snapshot {
                <SlidesDialog snapshot={snapshot.clone()} name={name.clone()} samples={samples.clone()} {on_close} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    snapshot: Rc<Snapshot>,
    name: AttrValue,
    samples: Rc<[Sample]>,
    on_close: Callback<()>,
}

#[component]
fn SlidesDialog(Props { snapshot, name, samples, on_close }: &Props) -> Html {
    let text = &use_text();
    let (state, dispatch) =
        use_panel_model(snapshot, |snapshot| State::new(snapshot, name, samples), State::update);
    let strip_canvas = use_node_ref();
    use_job(state.loop_search.running_job(), dispatch.reform(Action::LoopUpdated));
    use_job(state.animation.running_job(), dispatch.reform(Action::AnimationUpdated));
    use_job(state.strip.running_job(), dispatch.reform(Action::StripUpdated));
    use_job(state.populations.running_job(), dispatch.reform(Action::PopulationsUpdated));

    let content = match state.tab {
        Tab::Animation => animation::render(text, &state, &dispatch),
        Tab::Strip => strip::render(text, &state, &dispatch, &strip_canvas),
        Tab::Population => population::render(text, &state, &dispatch),
    };
    let format_tab = |tab: Tab| text.get(&format!("slides-tab-{}", <&str>::from(tab)));
    let subject_id =
        if snapshot.selection.is_some() { "slides-from-selection" } else { "slides-from-generation" };
    let shows_subject = !(state.tab == Tab::Population && state.uses_graph);
    html! {
        <Dialog title={text.get("slides")} class="slides" on_close={on_close.clone()}>
            { fields::value_segments(text.get("slides-tabs"), Tab::VARIANTS, state.tab, format_tab, dispatch.reform(Action::SetTab)) }
            <div class="slides-body">
                <div class="slides-preview">{ content.preview.unwrap_or_else(|| render_status(text, &state, &dispatch)) }</div>
                <div class="stack slides-settings">
                    if shows_subject { { notices::note(text.format(&msg!(subject_id, generation = snapshot.generation.to_string()))) } }
                    { content.settings }
                </div>
                <div class="slides-saves">{ content.save_buttons }</div>
            </div>
        </Dialog>
    }
}

/// What stands in for a preview that does not exist.
fn render_status(text: &Text, state: &State, dispatch: &Callback<Action>) -> Html {
    let on_resume = dispatch.reform(|()| Action::Resume);
    html! {
        <div class="stack slides-status">
            if let Some(permille) = state.get_progress() {
                { notices::progress(text.get("slides-progress"), permille) }
                { Button::new(text.get("stop"), dispatch.reform(|()| Action::Stop)).view() }
            } else if state.is_stopped {
                { notices::status(notices::paragraph(text.get("slides-stopped"))) }
                { Button::new(text.get("slides-resume"), on_resume).view() }
            } else {
                { notices::alert(state.get_error().map(|error| text.describe(&error))) }
                { notices::worker_error(text, state.get_worker_error(), on_resume) }
            }
        </div>
    }
}
