//! The result of « Identifier », and the form in which a pupil first guesses it.

use super::buttons::{ButtonFactory, bind_action};
use crate::{
    model::life::{Action, GUESS_KINDS, Guess, Highlight, Identification},
    text::Message,
    ui::{
        browser::{Text, use_scroll_into_view, use_text},
        widgets::{CensusList, IdentityCard, fields, icons, notices},
    },
};
use yew::prelude::*;

pub fn render_identification(
    text: &Text,
    identification: &Identification,
    dispatch: &Callback<Action>,
) -> Html {
    match identification {
        Identification::Closed => Html::default(),
        Identification::AwaitingGuess { error } => {
            html! { <GuessForm error={error.clone()} dispatch={dispatch.clone()} /> }
        }
        Identification::Open { finding, guess } => {
            let feedback = guess.filter(|_| finding.done).and_then(|guess| match &finding.evolution {
                Some(evolution) => Some(guess.get_evolution_feedback(evolution)),
                None => guess.get_feedback(finding.identity),
            });
            let on_show = dispatch
                .reform(|(areas, generation)| Action::Highlight(Some(Highlight { areas, generation })));
            html! {
                <>
                    if let Some(feedback) = feedback {
                        <p class="life-guess-feedback" role="status">{ text.format(&feedback) }</p>
                    }
                    <IdentityCard finding={finding.clone()} on_stop={bind_action(dispatch, Action::Stop)}
                        on_close={bind_action(dispatch, Action::CloseIdentification)}>
                        <CensusList finding={finding.clone()} {on_show} />
                    </IdentityCard>
                </>
            }
        }
    }
}

#[derive(Properties, PartialEq)]
struct GuessFormProps {
    error: Option<Message>,
    dispatch: Callback<Action>,
}

#[component]
fn GuessForm(GuessFormProps { error, dispatch }: &GuessFormProps) -> Html {
    let text = &use_text();
    let buttons = ButtonFactory { text, dispatch };
    // Option 0 is the prompt, which is no answer.
    let option_index = use_state(|| 0_usize);
    let period_text = use_state(String::new);
    let kind = option_index.checked_sub(1).map(|index| GUESS_KINDS[index]);
    let node = use_scroll_into_view((kind, error.clone()));

    let kind_labels = GUESS_KINDS.map(|kind| text.get(&format!("life-kind-{kind}")));
    let options = [text.get("life-guess-choose")].into_iter().chain(kind_labels).collect();
    let kind_field = fields::select(
        text.get("life-guess-kind"),
        options,
        *option_index,
        Callback::from(move |index| option_index.set(index)),
    );
    let on_submit = dispatch.reform(move |period_text| Action::SubmitGuess { kind, period_text });
    let submit_row = if kind.is_some_and(Guess::needs_period) {
        let value = (*period_text).clone();
        let period_field = fields::text_input(
            text.get("life-guess-period"),
            value,
            Callback::from(move |value| period_text.set(value)),
        );
        fields::form(period_field, text.get("life-guess-check"), on_submit)
    } else {
        buttons
            .create_labelled("life-guess-check", Action::SubmitGuess { kind, period_text: String::new() })
            .view()
    };
    html! {
        <div ref={node} class="card identity life-guess">
            { buttons.create_tool(icons::CLOSE, "close", Action::CloseIdentification).view() }
            <p><strong>{ text.get("life-guess") }</strong></p>
            <div class="stack">
                { kind_field }
                { submit_row }
                { notices::alert(error.as_ref().map(|error| text.format(error))) }
            </div>
        </div>
    }
}
