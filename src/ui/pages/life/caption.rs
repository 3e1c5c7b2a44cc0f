//! What is written under the board: the legend of its colours, and its rule and border in words.

use crate::{
    life::{Border, World},
    model::life::{
        Action, EditorAction, Glyph, State, Swatch, describe_border, describe_rule, list_legend_entries,
    },
    msg,
    text::Message,
    ui::{
        browser::{Text, use_text},
        widgets::fields,
    },
    worker::life::{Colouring, MAX_COLOURED_POPULATION},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    world: World,
    colouring: Colouring,
    /// Why the board does not have the colours of `colouring`, if it does not.
    obstacle: Option<Message>,
    drawn_state: u8,
    dispatch: Callback<Action>,
}

impl Props {
    pub fn new(state: &State, dispatch: &Callback<Action>) -> Self {
        let frame = state.get_frame_or_default();
        let world = frame.world;
        let colouring = state.colouring.restrict_to(world);
        let obstacle = if colouring == Colouring::Plain || frame.shades.is_some() {
            None
        } else if frame.population > MAX_COLOURED_POPULATION {
            Some(msg!("life-colours-too-large"))
        } else {
            (frame.bitmap.viewport.shift > 0 && !colouring.applies_zoomed_out(world))
                .then(|| msg!("life-colours-zoom-in"))
        };
        let drawn_state = state.editor.get_drawn_state(world.rule().state_count());
        Self { world, colouring, obstacle, drawn_state, dispatch: dispatch.clone() }
    }
}

#[component]
pub fn Caption(props: &Props) -> Html {
    let text = &use_text();
    html! { <div class="life-caption">{ render_legend(text, props) }<WorldDescription world={props.world} /></div> }
}

#[derive(Properties, PartialEq)]
pub struct DescriptionProps {
    pub world: World,
}

/// The style sheet shows the one under the board or, on a small screen, the one under the main buttons.
#[component]
pub fn WorldDescription(&DescriptionProps { world }: &DescriptionProps) -> Html {
    let text = &use_text();
    let sentences: Vec<String> = describe_rule(world).iter().map(|sentence| text.format(sentence)).collect();
    html! {
        <p class="life-words">
            { sentences.join(" ") }
            if world.border() != Border::Plane {
                <span>{ " " }{ text.format(&describe_border(world.border())) }</span>
            }
        </p>
    }
}

fn render_legend(text: &Text, props: &Props) -> Html {
    let state_count = props.world.rule().state_count();
    let entries = list_legend_entries(props.colouring, state_count);
    if entries.is_empty() {
        return Html::default();
    }
    let render_entry = |(swatch, label)| html! { <li>{ render_swatch(swatch) }{ text.format(&label) }</li> };
    html! {
        <div class="life-legend">
            if let Some(obstacle) = &props.obstacle {
                <p>{ text.format(obstacle) }</p>
            } else {
                <ul aria-label={text.get("life-legend")}>{ for entries.into_iter().map(render_entry) }</ul>
            }
            if state_count > 2 { <div class="secondary">{ render_state_field(text, props) }</div> }
        </div>
    }
}

fn render_swatch(Swatch { hue, opacity, glyph }: Swatch) -> Html {
    html! {
        <svg class="life-swatch" viewBox="0 0 10 10" aria-hidden="true">
            <rect class={<&str>::from(hue)} width="10" height="10" fill-opacity={opacity.to_string()} />
            if glyph == Some(Glyph::Cross) { <path d="M2.8 2.8l4.4 4.4M2.8 7.2l4.4-4.4" /> }
            if glyph == Some(Glyph::Dot) { <circle class="cool" cx="5" cy="5" r="2.2" /> }
        </svg>
    }
}

fn render_state_field(text: &Text, props: &Props) -> Html {
    let states: Vec<u8> = (1..props.world.rule().state_count()).map(|state| state as u8).collect();
    let on_select = props.dispatch.reform(|state| EditorAction::SetDrawnState(state).into());
    fields::value_select(
        text.get("life-drawn-state"),
        &states,
        props.drawn_state,
        |state| state.to_string(),
        on_select,
    )
}
