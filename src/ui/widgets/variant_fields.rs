//! The lists that set the rule and the number of states of a Lights Out variant.

use super::fields;
use crate::{algebra::Modulus, lights::Rule, ui::browser::Text};
use yew::prelude::*;

pub fn states_select(text: &Text, selected: Modulus, on_select: Callback<Modulus>) -> Html {
    let choices: Vec<Modulus> = (2..=Modulus::MAX).filter_map(Modulus::new).collect();
    fields::value_select(text.get("states"), &choices, selected, |states| states.get().to_string(), on_select)
}

/// Lists every named rule.
pub fn rule_select(text: &Text, selected: &Rule, on_select: Callback<Rule>) -> Html {
    rule_select_among(text, &Rule::NAMED.map(|(rule, _)| rule), selected, on_select)
}

/// Lists `rules`, followed by `selected` if it is none of them.
pub fn rule_select_among(text: &Text, rules: &[Rule], selected: &Rule, on_select: Callback<Rule>) -> Html {
    let mut choices = rules.to_vec();
    if !choices.contains(selected) {
        choices.push(selected.clone());
    }
    let format_rule = |rule: Rule| text.get(&format!("rule-{}", rule.name().unwrap_or("invented")));
    fields::value_select(text.get("rule"), &choices, selected.clone(), format_rule, on_select)
}
