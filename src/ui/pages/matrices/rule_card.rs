//! The rule, case by case, as formulas or as sentences.

use crate::{
    life::{Fate, Neighbourhood},
    model::matrices::{Entry, Notation},
    msg,
    ui::{
        browser::Text,
        widgets::{
            math::{formula, number, operator},
            notices,
        },
    },
    worker::life::matrices::WindowView,
};
use yew::prelude::*;

/// The shortest way to state a set of neighbour counts.
enum Condition {
    Any,
    Equal(u8),
    NotEqual(u8),
    AtMost(u8),
    AtLeast(u8),
    OneOf(Vec<u8>),
}

impl Condition {
    /// `counts` are sorted, and from 0 to `max_count`.
    fn new(counts: Vec<u8>, max_count: u8) -> Self {
        let excluded_counts: Vec<u8> = (0..=max_count).filter(|count| !counts.contains(count)).collect();
        match (&counts[..], &excluded_counts[..]) {
            (_, []) => Self::Any,
            (&[count], _) => Self::Equal(count),
            (_, &[excluded]) => Self::NotEqual(excluded),
            (&[.., maximum], &[first_excluded, ..]) if first_excluded > maximum => Self::AtMost(maximum),
            (&[minimum, ..], &[.., last_excluded]) if last_excluded < minimum => Self::AtLeast(minimum),
            _ => Self::OneOf(counts),
        }
    }
}

/// The suffix of the message ids of a case.
pub fn get_case_id(fate: Fate) -> &'static str {
    match fate {
        Fate::Birth => "birth",
        Fate::Survival => "survival",
        Fate::Loneliness => "loneliness",
        Fate::Overcrowding => "overcrowding",
        Fate::Death => "death",
        Fate::StaysDead => "stays-dead",
    }
}

/// Marks the case of the selected entry.
pub fn render_rule(text: &Text, view: &WindowView, Entry { row, column }: Entry, notation: Notation) -> Html {
    let rule = view.world.rule();
    let selected_fate = view.get_fate(&view.to_current_matrix(), row, column);
    let render_case = |(fate, counts): (Fate, Vec<u8>)| {
        let condition = Condition::new(counts, rule.neighbourhood().size());
        let content = match notation {
            Notation::Plain => format_sentence(text, fate, &condition).into(),
            Notation::Digits | Notation::Cells => render_formulas(text, fate, &condition),
        };
        html! { <li aria-current={(fate == selected_fate).then_some("true")}>{ content }</li> }
    };
    let neighbourhood_note = match rule.neighbourhood() {
        Neighbourhood::Moore => None,
        Neighbourhood::Hexagonal => Some(text.get("matrices-hexagonal")),
        Neighbourhood::VonNeumann => Some(text.get("matrices-von-neumann")),
    };
    html! {
        <div class="card matrices-rule">
            if notation != Notation::Plain {
                <p class="note">
                    { text.format(&msg!("matrices-rule", rule = rule.to_string())) }{ " " }
                    { formula(vec![render_entry("a")]) }{ " " }{ text.get("matrices-becomes") }
                </p>
            }
            <ul>{ for rule.cases().into_iter().map(render_case) }</ul>
            { neighbourhood_note.map(notices::note) }
        </div>
    }
}

fn is_alive_now(fate: Fate) -> bool {
    !matches!(fate, Fate::Birth | Fate::StaysDead)
}

fn render_entry(letter: &'static str) -> Html {
    html! { <msub><mi>{ letter }</mi><mrow><mi>{ "i" }</mi><mi>{ "j" }</mi></mrow></msub> }
}

fn render_formulas(text: &Text, fate: Fate, condition: &Condition) -> Html {
    let state = formula(vec![render_entry("a"), operator("="), number(is_alive_now(fate).into())]);
    let compare = |relation, bound: u8| {
        Some(formula(vec![render_entry("N"), operator(relation), number(bound.into())]))
    };
    let comparison = match *condition {
        Condition::Any => None,
        Condition::Equal(count) => compare("=", count),
        Condition::NotEqual(count) => compare("≠", count),
        Condition::AtMost(count) => compare("≤", count),
        Condition::AtLeast(count) => compare("≥", count),
        Condition::OneOf(ref counts) => {
            let set = ["{", &join_counts(counts, &text.get("matrices-list-separator")), "}"].concat();
            Some(formula(vec![render_entry("N"), operator("∈"), html! { <mn>{ set }</mn> }]))
        }
    };
    html! {
        <>
            { formula(vec![number(fate.is_alive_next().into())]) }
            <span>
                { text.get("matrices-if") }{ " " }{ state }
                if let Some(comparison) = comparison { { " " }{ text.get("matrices-and") }{ " " }{ comparison } }
            </span>
            <span>{ text.get(&format!("matrices-case-{}", get_case_id(fate))) }</span>
        </>
    }
}

fn format_sentence(text: &Text, fate: Fate, condition: &Condition) -> String {
    let neighbours = match *condition {
        Condition::Any => msg!("matrices-plain-any"),
        Condition::Equal(count) => msg!("matrices-neighbours", count = count),
        Condition::NotEqual(count) => msg!("matrices-plain-not-equal", count = count),
        Condition::AtMost(count) => {
            msg!("matrices-plain-at-most", neighbours = msg!("matrices-neighbours", count = count))
        }
        Condition::AtLeast(count) => {
            msg!("matrices-plain-at-least", neighbours = msg!("matrices-neighbours", count = count))
        }
        Condition::OneOf(ref counts) => {
            let (&last, others) = counts.split_last().expect("a case has at least one count");
            msg!("matrices-plain-one-of", others = join_counts(others, ", "), last = last)
        }
    };
    text.format(&msg!(&format!("matrices-why-{}", get_case_id(fate)), neighbours = neighbours))
}

fn join_counts(counts: &[u8], separator: &str) -> String {
    counts.iter().map(u8::to_string).collect::<Vec<_>>().join(separator)
}
