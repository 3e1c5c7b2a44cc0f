//! The progress of a batch, its main link, its settings and its exports.

use crate::{
    classroom::export::table::Table,
    life::{Rule, analysis::SoupReport},
    model::soups::{Action, NumberSetting, State, Status, export, get_soup_link},
    msg,
    text::Translator,
    ui::{
        browser::{Settings, Text, download, use_settings, use_text},
        pages::page::ViewProps,
        widgets::{Button, fields, icons, notices},
    },
};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn Controls(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let render_number = |setting: NumberSetting| {
        fields::number(
            text.format(&setting.get_label()),
            setting.get_value(state.settings) as usize,
            (1, setting.get_max() as usize),
            dispatch.reform(move |value| Action::SetNumber(setting, value)),
        )
    };
    let new_seed = Button::new(text.get("soups-new-seed"), dispatch.reform(|()| Action::GenerateSeed));
    html! {
        <div class="soups-side">
            <div class="soups-run stack">
                { render_main_link(&settings, state) }
                { render_progress(text, state, dispatch) }
                { notices::worker_error(text, state.batch.error(), dispatch.reform(|()| Action::Restart)) }
            </div>
            <div class="soups-settings stack">
                <div class="row">{ render_number(NumberSetting::Side) }{ render_number(NumberSetting::Density) }</div>
                <div class="row">{ render_number(NumberSetting::Count) }{ new_seed.icon(icons::DICE).view() }</div>
                <RuleFields rule={state.settings.world.rule()} dispatch={dispatch.clone()} />
                { notices::alert(state.error.as_ref().map(|error| text.format(error))) }
                { render_exports(text, &state.report) }
            </div>
        </div>
    }
}

fn render_main_link(settings: &Settings, state: &State) -> Html {
    let label = settings.text.get("soups-open-longest");
    match state.report.longest_lived {
        Some(soup) => {
            let href = settings.href(get_soup_link(&state.settings, soup.index, 0));
            html! { <a class="button large primary" {href}>{ label }</a> }
        }
        None => Button::new(label, Callback::noop()).class("large primary").enabled(false).view(),
    }
}

fn render_progress(text: &Text, state: &State, dispatch: &Callback<Action>) -> Html {
    let status = state.get_status();
    let status_name: &str = status.into();
    let done_count = state.report.soup_count;
    let label = text.format(&msg!("soups-progress", done = done_count, count = state.settings.count));
    let button = match status {
        Status::Stopped => Button::new(text.get("soups-restart"), dispatch.reform(|()| Action::Restart)),
        _ => Button::new(text.get("stop"), dispatch.reform(|()| Action::Stop))
            .enabled(status == Status::Running),
    };
    html! {
        <div class="soups-progress" data-testid="soups" data-status={status_name} data-count={done_count.to_string()}>
            <div>
                <span class="unseen" role="status">{ text.get(&format!("soups-status-{status_name}")) }</span>
                { label.clone() }
                { notices::progress(label, done_count * 1000 / state.settings.count) }
            </div>
            { button.view() }
        </div>
    }
}

fn render_exports(text: &Text, report: &Rc<SoupReport>) -> Html {
    let render_button = |subject: &str, build_table: fn(&Translator, &SoupReport) -> Table| {
        let file_name = text.get(&format!("soups-file-{subject}")) + ".csv";
        let is_enabled = report.lifetimes.is_some();
        let report = report.clone();
        let translator = text.clone();
        let save = Callback::from(move |()| {
            download::save(&file_name, &build_table(&translator, &report).write_csv(translator.language()))
        });
        Button::new(text.get(&format!("soups-export-{subject}")), save).enabled(is_enabled).view()
    };
    html! {
        <div class="tools secondary" role="group" aria-label={text.get("soups-exports")}>
            { render_button("objects", export::build_object_table) }
            { render_button("lifetimes", export::build_lifetime_table) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RuleFieldsProps {
    rule: Rule,
    dispatch: Callback<Action>,
}

#[component]
fn RuleFields(RuleFieldsProps { rule, dispatch }: &RuleFieldsProps) -> Html {
    let text = &use_text();
    let draft = use_state(|| rule.to_string());
    let set_draft = draft.setter();
    use_effect_with(*rule, move |rule| set_draft.set(rule.to_string()));

    let mut rules: Vec<Rule> = Rule::NAMED.iter().map(|&(_, rule)| rule).collect();
    if !rules.contains(rule) {
        rules.push(*rule);
    }
    let format_rule = |rule: Rule| match Rule::NAMED.iter().find(|(_, named_rule)| *named_rule == rule) {
        Some((name, _)) => (*name).to_owned(),
        None => text.get("soups-rule-other"),
    };
    let on_input = Callback::from({
        let draft = draft.clone();
        move |value| draft.set(value)
    });
    let rule_field = fields::text_input(text.get("soups-rule-written"), (*draft).clone(), on_input);
    html! {
        <>
            { fields::value_select(text.get("soups-rule"), &rules, *rule, format_rule, dispatch.reform(|rule: Rule| Action::SetRule(rule.to_string()))) }
            { fields::form(rule_field, text.get("soups-rule-apply"), dispatch.reform(Action::SetRule)) }
        </>
    }
}
