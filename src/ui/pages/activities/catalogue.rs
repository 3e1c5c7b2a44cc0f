//! The list of the activities, with the progress in each.

use super::figure::create_matrix_variant;
use crate::{
    classroom::{
        activity::{Activity, Figure},
        link::Route,
    },
    model::activities::{Action, State, progress::load_completed_steps},
    msg,
    ui::{
        browser::{Settings, WebStorage, use_scroll_into_view, use_text},
        widgets::{Button, board, icons, notices},
    },
};
use yew::prelude::*;

pub fn render_catalogue(settings: &Settings, state: &State, dispatch: &Callback<Action>) -> Html {
    let text = &settings.text;
    let on_clear =
        dispatch.reform(|()| Action::ClearProgress { stored_steps: load_completed_steps(&WebStorage) });
    let on_restore = dispatch.reform(|()| Action::RestoreProgress);
    html! {
        <div class="reading stack">
            <div class="catalogue">
                { for state.activities().iter().map(|activity| render_card(settings, state, activity)) }
            </div>
            <div class="row catalogue-actions">
                if !settings.is_pupil() {
                    <a class="button" href={settings.href(Route::Guide)}>{ icons::BOOK.view() }{ text.get("page-guide") }</a>
                }
                { Button::new(text.get("activity-clear"), on_clear).icon(icons::BIN).view() }
                <div role="status">
                    if state.can_restore_progress() { <UndoNotice {on_restore} /> }
                </div>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct UndoNoticeProps {
    on_restore: Callback<()>,
}

/// Scrolls into view when it appears, since a phone has it below the button that was pressed.
#[component]
fn UndoNotice(props: &UndoNoticeProps) -> Html {
    let text = use_text();
    let node = use_scroll_into_view(());
    html! {
        <div ref={node} class="row">
            <span>{ text.get("activity-cleared") }</span>
            { Button::new(text.get("undo"), props.on_restore.clone()).icon(icons::UNDO).view() }
        </div>
    }
}

fn render_card(settings: &Settings, state: &State, activity: &Activity) -> Html {
    let text = &settings.text;
    let language = text.language();
    let step_count = activity.steps.len();
    let completed_count = state.count_completed_steps(activity);
    let facts = msg!(
        "activity-facts",
        level = activity.level.localize(language),
        minutes = activity.duration_minutes
    );
    let progress_label = text.format(&msg!("activity-progress", done = completed_count, total = step_count));
    html! {
        <a class="card stack" href={settings.href(state.get_resume_link(activity))}>
            <div class="catalogue-head">
                <div class="catalogue-picture" aria-hidden="true">{ render_picture(activity) }</div>
                <div><h2>{ activity.title.localize(language) }</h2>{ notices::note(text.format(&facts)) }</div>
            </div>
            <p class="summary">{ activity.summary.localize(language) }</p>
            <div class="catalogue-progress">
                { notices::progress(progress_label.clone(), (1000 * completed_count / step_count) as u32) }
                { notices::note(progress_label) }
            </div>
        </a>
    }
}

/// The first figure of `activity` that has a lit cell.
fn render_picture(activity: &Activity) -> Option<Html> {
    activity.steps.iter().find_map(|step| {
        let (variant, values) = match Figure::parse(&step.figure).ok()? {
            Figure::Lights(puzzle) => (puzzle.variant, puzzle.board.to_vec()),
            Figure::Life(matrix) => (create_matrix_variant(&matrix), matrix.to_rows().concat()),
        };
        values.iter().any(|&value| value != 0).then(|| board::figure(&variant, &values, String::new()))
    })
}
