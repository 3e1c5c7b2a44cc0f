//! The tab « Suite »: its layout, its buttons and its shortcuts.

use super::{
    explanation, export::Export, import::Import, panel::Panel, rule_card, strip::Strip, terms, window,
};
use crate::{
    model::{
        life::{self, Identification},
        matrices::{Action, Notation, PRESETS, Sequence, SequenceAction, State},
    },
    msg,
    ui::{
        browser::{Shortcut, Text, use_scroll_into_view, use_settings, use_shortcuts},
        pages::{life::render_identification, page::ViewProps},
        widgets::{Button, icons, notices},
    },
    worker::life::matrices::{Term, WindowView},
};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// How long the playback shows each term.
const TERM_DURATION_MS: u32 = 700;

type Dispatch = Callback<SequenceAction>;

fn bind_action(dispatch: &Dispatch, action: SequenceAction) -> Callback<()> {
    dispatch.reform(move |()| action.clone())
}

#[component]
pub fn SequenceTab(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let dispatch = &dispatch.reform(Action::Sequence);
    let create_shortcut =
        |keys, label_id, action| Shortcut::new(keys, label_id, bind_action(dispatch, action));
    let sequence = &state.sequence;
    let mut shortcuts = vec![
        create_shortcut("ArrowRight PageDown", "life-next", SequenceAction::Step(1)),
        create_shortcut("ArrowLeft PageUp", "life-previous", SequenceAction::Step(-1)),
        create_shortcut("Home", "life-rewind", SequenceAction::GoTo(0)),
        create_shortcut("i", "identity-identify", SequenceAction::Identify),
        create_shortcut("Ctrl+z", "undo", SequenceAction::Undo),
        create_shortcut("Ctrl+y Ctrl+Shift+z", "redo", SequenceAction::Redo),
    ];
    if sequence.can_play() {
        shortcuts.push(create_shortcut("Space", "play-pause", SequenceAction::TogglePlayback));
    }
    use_shortcuts(shortcuts);
    let on_timeout = bind_action(dispatch, SequenceAction::AdvancePlayback);
    use_effect_with(sequence.get_played_generation(), move |generation| {
        let timer = generation.map(|_| Timeout::new(TERM_DURATION_MS, move || on_timeout.emit(())));
        move || drop(timer)
    });
    // On a phone, the card of « Identifier » is above its button.
    let identification_node = use_scroll_into_view(sequence.identification != Identification::Closed);

    let Some(view) = sequence.view() else {
        return html! { if state.jobs.worker_error().is_none() { { render_progress(text, dispatch) } } };
    };
    let strip_terms: Vec<Term> = sequence.list_terms().cloned().collect();
    let identification = render_identification_card(text, sequence, identification_node, dispatch);
    let import = html! {
        <Import error={sequence.import_error.clone()} on_import={dispatch.reform(SequenceAction::Import)} />
    };
    html! {
        <>
            <div class="matrices-lesson">
                { render_controls(text, sequence, view, dispatch) }
                { render_alert(text, sequence, dispatch) }
                { terms::render_terms(text, sequence, view, state.notation, dispatch) }
                { render_feedback(text, sequence) }
                <div class="matrices-reading">
                    { render_reading(text, sequence, view, state.notation, identification, dispatch) }
                </div>
                <div class="matrices-foot">
                    <Strip terms={strip_terms} window={view.window} generation={view.generation}
                        is_plain={state.notation == Notation::Plain} on_select={dispatch.reform(SequenceAction::GoTo)} />
                    if state.jobs.is_window_slow() {
                        { render_progress(text, dispatch) }
                    } else {
                        { window::render_note(text, view) }
                    }
                    { window::render_arrows(text, view, dispatch) }
                </div>
            </div>
            <div class="matrices-more secondary">
                <Panel title={text.get("matrices-world")}>{ window::render_settings(text, view, dispatch) }</Panel>
                <Panel title={text.get("matrices-export")}><Export state={state.clone()} /></Panel>
                <Panel title={text.get("matrices-import")}>{ import }</Panel>
                <a class="button" href={settings.href(sequence.to_board_link())}>{ text.get("matrices-to-board") }</a>
            </div>
        </>
    }
}

fn render_progress(text: &Text, dispatch: &Dispatch) -> Html {
    let label = text.get("matrices-computing");
    html! {
        <div class="matrices-progress">
            { notices::note(label.clone()) }
            <progress aria-label={label} />
            { Button::new(text.get("stop"), bind_action(dispatch, SequenceAction::Stop)).view() }
        </div>
    }
}

fn render_controls(text: &Text, sequence: &Sequence, view: &WindowView, dispatch: &Dispatch) -> Html {
    let create_button =
        |label_id: &str, action| Button::new(text.get(label_id), bind_action(dispatch, action));
    let create_tool =
        |icon, label_id, action| Button::tool(icon, text.get(label_id), bind_action(dispatch, action));
    let main_button = match sequence.get_draft_answer() {
        Some(answer) => {
            create_button("answer-check", SequenceAction::SubmitAnswer).enabled(!answer.cells.is_empty())
        }
        None => create_button("life-next", SequenceAction::Step(1)),
    };
    let presets = PRESETS.map(|preset| {
        create_button(&format!("pattern-{}", preset.id), SequenceAction::LoadPreset(preset)).view()
    });
    let (play_icon, play_label_id) =
        if sequence.is_playing() { (icons::PAUSE, "pause") } else { (icons::PLAY, "play") };
    let can_go_back = view.generation > 0;
    html! {
        <div class="matrices-controls">
            <div class="tools matrices-steps">
                { create_tool(icons::FIRST, "life-rewind", SequenceAction::GoTo(0)).enabled(can_go_back).view() }
                { create_tool(icons::PREVIOUS, "life-previous", SequenceAction::Step(-1)).enabled(can_go_back).view() }
                { main_button.class("primary").view() }
                if sequence.can_play() { { create_tool(play_icon, play_label_id, SequenceAction::TogglePlayback).view() } }
            </div>
            <div class="tools matrices-presets">
                { for presets }
                { create_button("identity-identify", SequenceAction::Identify).class("identify").view() }
            </div>
            <div class="tools matrices-edits secondary">
                { create_tool(icons::UNDO, "undo", SequenceAction::Undo).enabled(sequence.can_undo()).view() }
                { create_tool(icons::REDO, "redo", SequenceAction::Redo).enabled(sequence.can_redo()).view() }
                { create_tool(icons::BIN, "life-clear", SequenceAction::Clear).view() }
            </div>
        </div>
    }
}

fn render_alert(text: &Text, sequence: &Sequence, dispatch: &Dispatch) -> Option<Html> {
    let alert = notices::alert(Some(text.format(sequence.alert.as_ref()?)));
    let close =
        Button::tool(icons::CLOSE, text.get("close"), bind_action(dispatch, SequenceAction::DismissAlert));
    Some(html! { <div class="life-alert">{ alert }{ close.view() }</div> })
}

/// Whether the answer that a pupil has just submitted is right.
fn render_feedback(text: &Text, sequence: &Sequence) -> Option<Html> {
    let message = match sequence.find_answer_errors()?.len() {
        0 => msg!("matrices-answer-right"),
        error_count => msg!("matrices-answer-wrong", count = error_count),
    };
    Some(html! { <p class="matrices-feedback" role="status">{ text.format(&message) }</p> })
}

fn render_identification_card(
    text: &Text,
    sequence: &Sequence,
    node: NodeRef,
    dispatch: &Dispatch,
) -> Option<Html> {
    (sequence.identification != Identification::Closed).then(|| {
        let card =
            render_identification(text, &sequence.identification, &adapt_identification_actions(dispatch));
        html! { <div ref={node} class="matrices-identification">{ card }</div> }
    })
}

/// The cards under the matrices: the explanation of an entry, `identification`, or a pupil's question.
fn render_reading(
    text: &Text,
    sequence: &Sequence,
    view: &WindowView,
    notation: Notation,
    identification: Option<Html>,
    dispatch: &Dispatch,
) -> Html {
    let selection = sequence.get_selection(view);
    if sequence.get_draft_answer().is_some() {
        return identification.unwrap_or_else(|| render_question(text, dispatch));
    }
    html! {
        <>
            { identification.unwrap_or_else(|| explanation::render_sum(text, view, selection, notation)) }
            { rule_card::render_rule(text, view, selection, notation) }
        </>
    }
}

fn render_question(text: &Text, dispatch: &Dispatch) -> Html {
    let on_empty = bind_action(dispatch, SequenceAction::SubmitEmptyAnswer);
    html! {
        <div class="card matrices-question">
            <p><strong>{ text.get("matrices-answer-prompt") }</strong></p>
            { notices::note(text.get("matrices-answer-how")) }
            { Button::new(text.get("matrices-answer-empty"), on_empty).view() }
        </div>
    }
}

/// The cards of « Identifier » are those of `#/life`, and emit its actions.
fn adapt_identification_actions(dispatch: &Dispatch) -> Callback<life::Action> {
    dispatch.reform(|action| match action {
        life::Action::SubmitGuess { kind, period_text } => SequenceAction::SubmitGuess { kind, period_text },
        life::Action::Stop => SequenceAction::StopIdentification,
        _ => SequenceAction::CloseIdentification,
    })
}
