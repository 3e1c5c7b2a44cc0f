//! The picture, the names and the measurements of a kind of Life object.

use crate::{
    classroom::export::table::localize_decimal,
    life::{Identity, analysis::ObjectKind},
    msg,
    text::{Language, Message},
    ui::browser::Text,
};
use yew::prelude::*;

/// A larger object is a blur at this size, so only its first cells are drawn.
const MAX_DRAWN_CELLS: usize = 2000;
/// The picture is at least this many cells wide, so that small objects share one scale.
const MIN_PICTURE_SIDE: f64 = 6.0;

/// The picture beside the description.
pub fn summary(text: &Text, kind: &ObjectKind) -> Html {
    let (name, other_name) = match (&kind.name, text.language()) {
        (Some(name), Language::French) => (name.french.clone(), Some((Language::English, &name.english))),
        (Some(name), Language::English) => (name.english.clone(), Some((Language::French, &name.french))),
        (None, _) => (text.get(&format!("object-{}", kind.identity.kind())), None),
    };
    let other_name = other_name.filter(|(_, other_name)| **other_name != name);
    let facts = list_facts(text, kind);
    let render_fact = |fact: &Message| html! { <><span>{ text.format(fact) }</span>{ " " }</> };
    html! {
        <span class="object">
            { render_picture(kind) }
            <span class="object-text">
                <span>
                    <strong>{ name }</strong>{ " " }
                    if let Some((language, other_name)) = other_name { <i lang={language.code()}>{ other_name.to_lowercase() }</i> }
                </span>
                <code>{ kind.apgcode.clone() }</code>
                if !facts.is_empty() { <small>{ for facts.iter().map(render_fact) }</small> }
            </span>
        </span>
    }
}

fn list_facts(text: &Text, kind: &ObjectKind) -> Vec<Message> {
    let (Identity::Oscillator { period, .. } | Identity::Spaceship { period, .. }) = kind.identity else {
        return Vec::new();
    };
    let min = *kind.populations.start();
    let max = *kind.populations.end();
    let heat = (kind.heat() * 10.0).round() / 10.0;
    let mut facts = vec![msg!("object-period", period = period)];
    facts.extend(kind.identity.speed().map(|speed| msg!("object-speed", speed = speed)));
    facts.extend([
        msg!("object-size", width = kind.size.width, height = kind.size.height),
        if min == max {
            msg!("object-population", min = min)
        } else {
            msg!("object-population-range", min = min, max = max)
        },
        msg!("object-heat", heat = localize_decimal(text.language(), &heat.to_string())),
    ]);
    facts
}

/// On a hexagonal grid, each row is drawn half a cell to the left of the previous one.
fn render_picture(kind: &ObjectKind) -> Html {
    let row_shift = if kind.is_hexagonal { 0.5 } else { 0.0 };
    let cells = kind.cells.iter().take(MAX_DRAWN_CELLS);
    let squares = cells.map(|&((x, y), state)| (x as f64 - row_shift * y as f64, y as f64, state));
    let left = squares.clone().map(|(x, ..)| x).fold(f64::MAX, f64::min);
    let right = squares.clone().map(|(x, ..)| x + 1.0).fold(f64::MIN, f64::max);
    let bottom = squares.clone().map(|(_, y, _)| y + 1.0).fold(0.0, f64::max);
    let side = MIN_PICTURE_SIDE.max((right - left).max(bottom) * 1.15);
    let view_box = format!("{} {} {side} {side}", (left + right - side) / 2.0, (bottom - side) / 2.0);
    let write_path = |is_live: bool| -> String {
        let selected = squares.clone().filter(|&(.., state)| (state == 1) == is_live);
        selected.map(|(x, y, _)| format!("M{x} {y}m.06 .06h.88v.88h-.88z")).collect()
    };
    html! {
        <svg viewBox={view_box} aria-hidden="true"><path d={write_path(true)} /><path class="dying" d={write_path(false)} /></svg>
    }
}
