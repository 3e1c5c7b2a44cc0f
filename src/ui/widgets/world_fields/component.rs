//! Lays the fields out, and has those that name a rule or spell it.

use super::{border::render_border_fields, counts::render_count_fields, props::Props};
use crate::{
    life::{Rule, World},
    model::life::RuleExample,
    ui::{
        browser::{Text, use_text},
        widgets::{Button, fields, notices},
    },
};
use yew::prelude::*;

/// The text in the rule's field. It is discarded once the rule differs from `base_rule`.
struct RuleDraft {
    base_rule: Rule,
    text: String,
}

#[component]
pub fn WorldFields(props: &Props) -> Html {
    let text = &use_text();
    let rule = props.world.rule();
    let border = props.world.border();

    let draft = use_state(|| None::<RuleDraft>);
    let current_draft = draft.as_ref().filter(|draft| draft.base_rule == rule);
    let rule_text = current_draft.map_or_else(|| rule.to_string(), |draft| draft.text.clone());
    let on_input = Callback::from(move |text| draft.set(Some(RuleDraft { base_rule: rule, text })));
    let rule_field = fields::text_input(text.get("life-rule-written"), rule_text, on_input);
    let on_submit = props.on_change.reform(move |rule_text: String| World::read(&rule_text, border));
    // The example comes after the counts: a tick that makes it appear must not move them.
    html! {
        <>
            { render_count_fields(text, props) }
            { render_named_rules(text, props) }
            { render_example(text, props).unwrap_or_default() }
            { fields::form(rule_field, text.get("life-rule-apply"), on_submit) }
            { notices::note(text.get("life-rule-note")) }
            { render_border_fields(text, props) }
        </>
    }
}

fn render_named_rules(text: &Text, props: &Props) -> Html {
    let world = props.world;
    let is_offered =
        |rule: Rule| props.offers_every_rule() || rule.is_totalistic() && rule.state_count() == 2;
    let named_rules = RuleExample::list().iter().map(|example| (example.name, example.world.rule()));
    let named_rules = named_rules.filter(|&(_, rule)| is_offered(rule));
    let (mut labels, mut rules): (Vec<String>, Vec<Rule>) =
        named_rules.map(|(name, rule)| (format!("{name} · {rule}"), rule)).unzip();
    let selected_index = rules.iter().position(|&rule| rule == world.rule()).unwrap_or(rules.len());
    if selected_index == rules.len() {
        labels.push(text.get("life-rule-other"));
        rules.push(world.rule());
    }
    let on_select = props.on_change.reform(move |index: usize| World::new(rules[index], world.border()));
    fields::select(text.get("life-rule-named"), labels, selected_index, on_select)
}

fn render_example(text: &Text, props: &Props) -> Option<Html> {
    let on_open = props.on_open_example.as_ref()?;
    let example = RuleExample::find(props.world.rule())?;
    Some(html! {
        <>
            { notices::note(text.format(&example.get_description())) }
            { Button::new(text.get("life-open-example"), on_open.reform(move |()| example)).view() }
        </>
    })
}
