//! The pupil's name, the button that hands the work in, and the code that it gives.

use super::{moodle_export::MoodleExport, paper_copy::render_paper_copy};
use crate::{
    classroom::{
        activity::Activity,
        link::{Link, Route},
    },
    model::file_name::format_file_name,
    model::{
        LinkOptions,
        activities::{Action, HandIn, Receipt, State},
    },
    msg,
    ui::{
        browser::{Settings, download, print, sharing, use_scroll_into_view, use_settings},
        widgets::{Button, CopyBox, QrCode, fields, icons, notices},
    },
};
use std::rc::Rc;
use yew::prelude::*;

/// The bar under every step.
pub fn render_hand_in_bar(
    settings: &Settings,
    state: &State,
    activity: &Rc<Activity>,
    dispatch: &Callback<Action>,
) -> Html {
    let text = &settings.text;
    let on_hand_in = dispatch.reform(|()| Action::HandIn);
    let name = state.get_name(activity).to_owned();
    html! {
        <div class="hand-in-bar row secondary" onkeydown={fields::on_enter(on_hand_in.reform(|_| ()))}>
            { fields::text_input(text.get("hand-in-name"), name, dispatch.reform(Action::SetName)) }
            { Button::new(text.get("hand-in"), on_hand_in).view() }
            if !state.is_on_platform() {
                { Button::new(text.get("hand-in-next-pupil"), dispatch.reform(|()| Action::StartNextPupil)).view() }
            }
            if state.assignment.is_none() && !settings.is_pupil() { <MoodleExport activity={activity.clone()} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub hand_in: HandIn,
    pub activity: Rc<Activity>,
    pub dispatch: Callback<Action>,
}

/// What the bar's buttons open.
#[component]
pub fn HandInPanel(Props { hand_in, activity, dispatch }: &Props) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let node = use_scroll_into_view(hand_in.clone());
    let is_print_blocked = use_state_eq(|| false);
    let content = match hand_in {
        HandIn::Closed => return Html::default(),
        HandIn::Refused(message) => notices::alert(Some(text.format(message))),
        HandIn::ConfirmingErase => html! {
            <div class="card row">
                <p role="alert">{ text.get("hand-in-unsent") }</p>
                { Button::new(text.get("hand-in-erase"), dispatch.reform(|()| Action::ConfirmErase)).icon(icons::BIN).view() }
                { Button::new(text.get("hand-in-keep"), dispatch.reform(|()| Action::CancelErase)).view() }
            </div>
        },
        HandIn::Ready(receipt) => render_receipt(&settings, activity, receipt, &is_print_blocked),
    };
    html! { <div ref={node} class="hand-in">{ content }</div> }
}

fn render_receipt(
    settings: &Settings,
    activity: &Activity,
    receipt: &Receipt,
    is_print_blocked: &UseStateHandle<bool>,
) -> Html {
    let text = &settings.text;
    let Receipt { submission, code } = receipt;
    let title = activity.title.localize(text.language());
    let file_name = format_file_name(&format!("{} {title}", submission.name), "-lueur.txt");
    let file_content = format!("{code}\n");
    let on_save = Callback::from(move |()| download::save(&file_name, file_content.as_bytes()));
    let on_blocked = Callback::from(is_print_blocked.setter()).reform(|()| true);
    let on_print = Callback::from(move |()| print::print_page(on_blocked.clone()));
    // Without `pupil=1`, since the teacher opens it.
    let results_url =
        sharing::format_url(&LinkOptions::default(), Link::from(Route::Results).with("code", code));
    let blank_count = submission.answers.iter().flatten().filter(|answer| answer.is_empty()).count();
    html! {
        <div class="card receipt" data-testid="submission" data-code={code.clone()}>
            <div class="stack receipt-actions">
                <p role="status">{ text.get("hand-in-instructions") }</p>
                if blank_count > 0 { <p class="warning">{ text.format(&msg!("hand-in-blank", count = blank_count)) }</p> }
                <CopyBox label={text.get("hand-in-code")} content={code.clone()} rows=3 />
                <div class="row">
                    { Button::new(text.get("hand-in-save"), on_save).icon(icons::DOWNLOAD).view() }
                    { Button::new(text.get("worksheet-print"), on_print).icon(icons::PRINT).view() }
                </div>
                { notices::alert(is_print_blocked.then(|| text.get("hand-in-print-blocked"))) }
            </div>
            { render_paper_copy(text, activity, receipt) }
            <QrCode content={results_url} too_long_message={text.get("hand-in-qr-too-long")} />
        </div>
    }
}
