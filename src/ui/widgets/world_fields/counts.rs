//! The fields that build a rule: its birth and survival counts, its neighbourhood and its number of states.

use super::props::Props;
use crate::{
    life::{Neighbourhood, Rule, World},
    msg,
    ui::{
        browser::Text,
        widgets::{fields, notices},
    },
};
use yew::prelude::*;

const NEIGHBOURHOODS: [Neighbourhood; 3] =
    [Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann];

/// The parts of a totalistic rule.
#[derive(Clone)]
struct RuleParts {
    neighbourhood: Neighbourhood,
    birth: Vec<u8>,
    survival: Vec<u8>,
    state_count: u16,
}

pub fn render_count_fields(text: &Text, props: &Props) -> Html {
    let rule = props.world.rule();
    let border = props.world.border();
    let parts = RuleParts {
        neighbourhood: rule.neighbourhood(),
        birth: rule.counts(false),
        survival: rule.counts(true),
        state_count: rule.state_count(),
    };
    let on_parts = props.on_change.reform(move |parts: RuleParts| {
        let rule = Rule::from_counts(parts.neighbourhood, &parts.birth, &parts.survival);
        World::new(rule.with_state_count(parts.state_count), border)
    });
    let on_birth = bind_part(&on_parts, &parts, |parts, counts| parts.birth = counts);
    let on_survival = bind_part(&on_parts, &parts, |parts, counts| parts.survival = counts);
    let on_neighbourhood = bind_part(&on_parts, &parts, |parts, value| parts.neighbourhood = value);
    let on_state_count = props.on_change.reform(move |count: usize| {
        World::new(rule.with_state_count(count.try_into().unwrap_or(u16::MAX)), border)
    });

    let max_count = rule.neighbourhood().size();
    let format_neighbourhood = |neighbourhood: Neighbourhood| {
        text.format(&msg!("life-neighbourhood-name", size = neighbourhood.size()))
    };
    let state_range = (2, Rule::MAX_STATE_COUNT.into());
    html! {
        <div class="stack life-counts">
            <CountBoxes label={text.get("life-birth-counts")} counts={parts.birth} {max_count} on_change={on_birth} />
            <CountBoxes label={text.get("life-survival-counts")} counts={parts.survival} {max_count} on_change={on_survival} />
            <div class="row">
                { fields::value_select(text.get("life-neighbourhood"), &NEIGHBOURHOODS, rule.neighbourhood(), format_neighbourhood, on_neighbourhood) }
                if props.offers_every_rule() {
                    { fields::number(text.get("life-state-count"), rule.state_count().into(), state_range, on_state_count) }
                }
            </div>
            if !rule.is_totalistic() { { notices::note(text.get("life-counts-partial")) } }
        </div>
    }
}

/// A callback that passes `parts` to `on_parts`, once `set_part` has changed one of them.
fn bind_part<T: 'static>(
    on_parts: &Callback<RuleParts>,
    parts: &RuleParts,
    set_part: fn(&mut RuleParts, T),
) -> Callback<T> {
    let parts = parts.clone();
    on_parts.reform(move |value| {
        let mut parts = parts.clone();
        set_part(&mut parts, value);
        parts
    })
}

#[derive(Properties, PartialEq)]
struct CountBoxesProps {
    label: String,
    counts: Vec<u8>,
    max_count: u8,
    on_change: Callback<Vec<u8>>,
}

#[component]
fn CountBoxes(props: &CountBoxesProps) -> Html {
    // A tick that is refused changes no property, and must be removed all the same.
    let rerender = use_force_update();
    let render_box = |count: u8| {
        let checked = props.counts.contains(&count);
        let mut toggled_counts = props.counts.clone();
        if checked {
            toggled_counts.retain(|&other| other != count);
        } else {
            toggled_counts.push(count);
        }
        let rerender = rerender.clone();
        let onchange = props.on_change.reform(move |_: Event| {
            rerender.force_update();
            toggled_counts.clone()
        });
        html! { <label><span>{ count }</span><input type="checkbox" {checked} {onchange} /></label> }
    };
    html! {
        <fieldset class="life-count-boxes">
            <legend class="note">{ props.label.clone() }</legend>
            <div>{ for (0..=props.max_count).map(render_box) }</div>
        </fieldset>
    }
}
