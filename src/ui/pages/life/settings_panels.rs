//! The collapsible panels (display, random fill, rule and border, files), and the pattern's description.

use super::buttons::ButtonFactory;
use crate::{
    life::{
        MAX_SIDE, Rect, Size, World,
        formats::{FileError, Format, Metadata},
        library::LibraryPattern,
    },
    model::life::{Action, EditorAction},
    msg,
    ui::{
        browser::{Text, random, use_text},
        widgets::{Button, WorldFields, fields, icons, notices},
    },
    worker::life::Colouring,
};
use std::rc::Rc;
use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const DEFAULT_FILL_PERCENT: u8 = 35;
/// A `MAP` rule has about 90 characters.
const MAX_DISPLAYED_RULE_LENGTH: usize = 28;
const MIN_BORDER_SIZE: Size = Size { width: 40, height: 30 };
const FORMAT_LABEL_IDS: [(Format, &str); 4] = [
    (Format::Rle, "life-save-rle"),
    (Format::Plaintext, "life-save-plaintext"),
    (Format::Macrocell, "life-save-macrocell"),
    (Format::Png, "life-save-png"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub world: World,
    /// The bounding box that a new border must enclose.
    pub bounds: Option<Rect>,
    /// The formats that cannot hold the displayed generation, and why.
    pub format_errors: Vec<(Format, FileError)>,
    pub colouring: Colouring,
    pub has_auto_stop: bool,
    pub metadata: Rc<Metadata>,
    /// The library pattern that the start is, if any.
    pub library_pattern: Option<LibraryPattern>,
    pub dispatch: Callback<Action>,
    pub on_file: Callback<web_sys::File>,
}

#[component]
pub fn SettingsPanels(props: &Props) -> Html {
    let text = &use_text();
    let fill_percent = use_state(|| DEFAULT_FILL_PERCENT);
    let world = props.world;
    let size = world.border().size().unwrap_or_else(|| suggest_border_size(props.bounds));
    let on_change = props.dispatch.reform(Action::SetWorld);
    let world_title = text.format(&msg!("life-world", rule = abbreviate_rule(&world.rule().to_string())));
    let on_open_example = props.dispatch.reform(Action::OpenRuleExample);
    html! {
        <div class="life-panels secondary">
            { fields::details(text.get("life-display"), render_display_options(text, props)) }
            { fields::details(text.get("life-random"), render_random_fill(text, fill_percent, &props.dispatch)) }
            { fields::details(world_title, html! { <WorldFields {world} {size} max_side={MAX_SIDE} {on_change} {on_open_example} /> }) }
            { fields::details(text.get("life-files"), render_files(text, props)) }
            { render_description(text, &props.metadata, props.library_pattern).unwrap_or_default() }
        </div>
    }
}

/// `notation`, cut short if it is too long for a title or a button.
pub fn abbreviate_rule(notation: &str) -> String {
    match notation.char_indices().nth(MAX_DISPLAYED_RULE_LENGTH) {
        Some((end, _)) => format!("{}…", &notation[..end]),
        None => notation.to_owned(),
    }
}

fn render_display_options(text: &Text, props: &Props) -> Html {
    let format_colouring = |colouring| text.get(&format!("life-colouring-{}", <&str>::from(colouring)));
    let on_colouring = props.dispatch.reform(Action::SetColouring);
    html! {
        <>
            if props.world.rule().state_count() == 2 {
                { fields::value_select(text.get("life-colours"), Colouring::VARIANTS, props.colouring, format_colouring, on_colouring) }
            }
            { fields::checkbox(text.get("life-auto-stop"), props.has_auto_stop, props.dispatch.reform(Action::SetAutoStop)) }
        </>
    }
}

/// A multiple of ten cells each way, with a margin around `bounds`.
fn suggest_border_size(bounds: Option<Rect>) -> Size {
    let get_side =
        |length: i64, minimum: u32| (length / 10 * 10 + 20).clamp(minimum.into(), MAX_SIDE.into()) as u32;
    Size {
        width: get_side(bounds.map_or(0, Rect::width), MIN_BORDER_SIZE.width),
        height: get_side(bounds.map_or(0, Rect::height), MIN_BORDER_SIZE.height),
    }
}

fn render_random_fill(text: &Text, fill_percent: UseStateHandle<u8>, dispatch: &Callback<Action>) -> Html {
    let percent = *fill_percent;
    let oninput = move |event: InputEvent| {
        fill_percent.set(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u8)
    };
    let on_fill =
        dispatch.reform(move |()| EditorAction::Fill { percent, seed: random::generate_seed() }.into());
    html! {
        <>
            <label class="life-speed">
                <span class="note">{ text.format(&msg!("life-density", percent = percent)) }</span>
                <input type="range" min="1" max="100" value={percent.to_string()} {oninput} />
            </label>
            { Button::new(text.get("life-fill"), on_fill).icon(icons::DICE).view() }
            { notices::note(text.get("life-fill-note")) }
        </>
    }
}

fn render_files(text: &Text, Props { format_errors, dispatch, on_file, .. }: &Props) -> Html {
    let buttons = ButtonFactory { text, dispatch };
    let render_save_button = |(format, label_id)| {
        let is_writable = format_errors.iter().all(|(refused, _)| *refused != format);
        buttons
            .create_labelled(label_id, Action::Export(format))
            .icon(icons::DOWNLOAD)
            .enabled(is_writable)
            .view()
    };
    html! {
        <>
            { fields::file(text.get("life-open"), on_file.clone()) }
            { notices::note(text.get("life-open-note")) }
            <div class="life-saves" role="group" aria-label={text.get("life-save")}>
                { for FORMAT_LABEL_IDS.map(render_save_button) }
            </div>
            { notices::note(text.get("life-save")) }
            <>{ for format_errors.iter().map(|(_, error)| notices::note(text.describe(error))) }</>
            { buttons.create_labelled("life-stored", Action::ShowStoredPatterns).view() }
        </>
    }
}

fn render_description(
    text: &Text,
    metadata: &Metadata,
    library_pattern: Option<LibraryPattern>,
) -> Option<Html> {
    let description = if *metadata == Metadata::default() {
        let pattern = library_pattern?;
        Metadata {
            name: text.format(&pattern.name()),
            author: pattern.discoverer.to_owned(),
            comments: vec![text.format(&pattern.description())],
            ..Metadata::default()
        }
    } else {
        metadata.clone()
    };
    let prose = description.prose().join("\n");
    let Metadata { name, author, .. } = description;
    Some(html! {
        <section class="life-about" aria-label={text.get("life-about")} tabindex="0">
            if !name.is_empty() { <h2>{ name }</h2> }
            if !author.is_empty() { <p class="note">{ author }</p> }
            <p class="life-comments">{ prose }</p>
        </section>
    })
}
