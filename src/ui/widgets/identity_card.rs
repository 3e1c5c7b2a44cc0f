//! The card that shows the result of « Identifier ».

use super::{Button, cells, icons, math, notices};
use crate::{
    life::{
        Cell, Identity, Rect,
        analysis::{Evolution, Growth},
        tree::Overflow,
    },
    msg,
    text::Message,
    ui::browser::{Text, use_scroll_into_view, use_text},
    worker::identify::Finding,
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub finding: Finding,
    pub on_stop: Callback<()>,
    pub on_close: Callback<()>,
    /// Shown under the result.
    pub children: Html,
}

/// What « Identifier » has found, in words and as an equation.
#[component]
pub fn IdentityCard(Props { finding, on_stop, on_close, children }: &Props) -> Html {
    let text = &use_text();
    let node = use_scroll_into_view(finding.done);
    let (content, button) = if finding.done {
        (render_verdict(text, finding), Button::tool(icons::CLOSE, text.get("close"), on_close.clone()))
    } else {
        let label = text.get("identity-searching");
        let progress = html! { <>{ notices::paragraph(label.clone()) }<progress aria-label={label} /></> };
        (progress, Button::new(text.get("stop"), on_stop.clone()))
    };
    let progress_note =
        finding.searched_generation.map(|generation| msg!("identity-progress", generation = generation));
    html! {
        <div ref={node} class="card identity">
            { button.view() }
            { notices::status(content) }
            if let Some(note) = progress_note { { notices::note(text.format(&note)) } }
            { children.clone() }
        </div>
    }
}

fn render_verdict(text: &Text, finding: &Finding) -> Html {
    let identity = finding.identity;
    let (from, displacement, content) = match &finding.evolution {
        None => (identity.from(), identity.period().map(|_| identity.offset()), render_cycle(text, finding)),
        Some(Evolution::Settles { from }) => (Some(*from), None, render_settling(text, finding, *from)),
        Some(Evolution::Grows(growth)) => {
            (None, growth.get_displacement(), render_growth(text, finding, growth))
        }
    };
    html! {
        <div data-testid="identity" data-kind={finding.kind()}
            data-dx={displacement.map(|(dx, _)| dx.to_string())} data-dy={displacement.map(|(_, dy)| dy.to_string())}
            data-period={finding.period().map(|period| period.to_string())}
            data-from={from.map(|from| from.to_string())}>
            { content }
            if let Some(generation) = finding.selection_generation {
                { notices::note(text.format(&msg!("identity-selection", generation = generation))) }
            }
        </div>
    }
}

fn render_headline(text: &Text, headline: &Message) -> Html {
    html! { <p><strong>{ text.format(headline) }</strong></p> }
}

fn render_cycle(text: &Text, Finding { identity, ship, .. }: &Finding) -> Html {
    let (dx, dy) = identity.offset();
    html! {
        <>
            { render_headline(text, &describe_identity(*identity)) }
            { render_equation(text, *identity) }
            if let Some(speed) = identity.speed() {
                <p>{ text.format(&msg!("identity-translation", dx = format_signed(dx), dy = format_signed(dy), speed = speed)) }</p>
                { render_overlay(text, ship, *identity) }
            }
        </>
    }
}

fn render_settling(text: &Text, finding: &Finding, from: u64) -> Html {
    html! {
        <>
            { render_headline(text, &msg!("identity-settles", from = from, count = finding.object_count)) }
            <p class="identity-evidence"><b class="proved">{ text.get("identity-proved") }</b>{ " " }{ text.get("identity-settles-proof") }</p>
        </>
    }
}

fn render_growth(text: &Text, finding: &Finding, growth: &Growth) -> Html {
    let period = growth.period;
    let headline = match growth.displacements.len() {
        _ if growth.is_gun() => msg!("identity-gun"),
        1 => msg!("identity-puffer"),
        _ => msg!("identity-sources"),
    };
    let headline = headline.with("period", period).with("count", finding.object_count);
    let describe_motion = |&(dx, dy): &Cell| {
        let speed = Identity::Spaceship { from: 0, period, dx, dy }.speed()?;
        let motion =
            msg!("identity-puffer-motion", dx = format_signed(dx), dy = format_signed(dy), speed = speed);
        Some(notices::paragraph(text.format(&motion)))
    };
    let observation = msg!("identity-growth-observation", generation = growth.observed_until);
    html! {
        <>
            { render_headline(text, &headline) }
            { for growth.displacements.iter().filter_map(describe_motion) }
            <p class="identity-evidence"><b>{ text.get("identity-observed") }</b>{ " " }{ text.format(&observation) }</p>
        </>
    }
}

fn format_signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

fn describe_identity(identity: Identity) -> Message {
    match identity {
        Identity::Dies { from } => msg!("identity-dies", from = from),
        Identity::StillLife { from } => msg!("identity-still-life", from = from),
        Identity::Oscillator { from, period } => msg!("identity-oscillator", from = from, period = period),
        Identity::Spaceship { from, period, .. } => msg!("identity-spaceship", from = from, period = period),
        Identity::Unknown { horizon } => msg!("identity-unknown", horizon = horizon),
        Identity::Aborted { cause: Overflow::Memory } => msg!("identity-out-of-memory"),
        Identity::Aborted { cause: Overflow::Space } => msg!("identity-out-of-space"),
    }
}

/// `A` with the index `t`, or `t + shift`.
fn render_term(shift: u64) -> Html {
    html! {
        <msub>
            <mi>{ "A" }</mi>
            <mrow><mi>{ "t" }</mi>if shift > 0 { <mo>{ "+" }</mo><mn>{ shift }</mn> }</mrow>
        </msub>
    }
}

fn render_equation(text: &Text, identity: Identity) -> Option<Html> {
    let from = identity.from()?;
    let equals = math::operator("=");
    let parts = match identity {
        Identity::Dies { .. } => vec![render_term(0), equals, math::number(0)],
        Identity::Spaceship { period, .. } => {
            vec![render_term(period), equals, math::applied("T", vec![render_term(0)])]
        }
        _ => vec![render_term(identity.period()?), equals, render_term(0)],
    };
    Some(
        html! { <p class="equation">{ math::formula(parts) }{ " " }<span>{ text.format(&msg!("identity-from", from = from)) }</span></p> },
    )
}

/// The spaceship and its next position, one over the other, with the arrow of the translation.
fn render_overlay(text: &Text, ship: &[Cell], identity: Identity) -> Option<Html> {
    let (dx, dy) = identity.offset();
    let moved: Vec<Cell> = ship.iter().map(|(x, y)| (x + dx, y + dy)).collect();
    let bounds = Rect::from_cells(&[ship, &moved].concat())?;
    let area = Rect::at((bounds.left - 1, bounds.top - 1), bounds.width() + 2, bounds.height() + 2);
    // From the middle of a cell to the middle of its image.
    let middle_cell = ship[ship.len() / 2];
    let x = middle_cell.0 - area.left;
    let y = middle_cell.1 - area.top;
    let arrow = format!("M{x}.5 {y}.5l{dx} {dy}");
    Some(html! {
        <figure class="identity-overlay">
            <svg viewBox={cells::view_box(area)} role="img" aria-label={text.get("identity-overlay")}>
                <marker id="arrow-head" viewBox="0 0 4 4" refX="3" refY="2" markerWidth="4" markerHeight="4" orient="auto">
                    <path d="M0 0L4 2 0 4z" />
                </marker>
                <path class="later" d={cells::path(&moved, area)} />
                <path class="earlier" d={cells::path(ship, area)} />
                <path class="translation" d={arrow} marker-end="url(#arrow-head)" />
            </svg>
            <figcaption>
                <span class="earlier">{ math::formula(vec![render_term(0)]) }</span>
                <span class="later">{ math::formula(vec![render_term(identity.period()?)]) }</span>
                <span class="translation">{ math::formula(vec![math::symbol("T", "")]) }</span>
            </figcaption>
        </figure>
    })
}
