//! The dialog of well-known patterns.

use super::buttons::bind_action;
use crate::{
    life::{
        Rect,
        library::{self, FAMILIES, LibraryPattern},
    },
    model::life::Action,
    msg,
    ui::{
        browser::{Text, use_text},
        widgets::{Button, Dialog, cells, fields, icons},
    },
};
use js_sys::JsString;
use yew::prelude::*;

/// A thumbnail shows at least this many cells across, so that a block does not fill it.
const MIN_THUMBNAIL_SIDE: i64 = 7;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Library(Props { dispatch }: &Props) -> Html {
    let text = &use_text();
    let query = use_state(String::new);
    let folded_query = fold_text(&query);
    let is_match = |&pattern: &LibraryPattern| {
        folded_query.is_empty() || {
            let card_text = fold_text(&get_searched_text(text, pattern));
            folded_query.split_whitespace().all(|word| card_text.contains(word))
        }
    };
    let matches: Vec<LibraryPattern> = library::all().filter(is_match).collect();
    let render_family = |family: &'static str| {
        let patterns = matches.iter().filter(|pattern| pattern.family == family);
        let cards: Vec<Html> = patterns.map(|&pattern| render_card(text, pattern, dispatch)).collect();
        (!cards.is_empty()).then(|| {
            html! {
                <section key={family} class="stack">
                    <h3>{ text.get(&format!("family-{family}")) }</h3>
                    <ul class="life-library">{ for cards }</ul>
                </section>
            }
        })
    };
    let status =
        if matches.is_empty() { text.get("life-library-no-match") } else { text.get("life-library-note") };
    let set_query = query.setter();
    let on_input = Callback::from(move |value| set_query.set(value));
    html! {
        <Dialog title={text.get("life-library")} class="wide life-library-dialog"
            on_close={bind_action(dispatch, Action::ShowLibrary(false))}>
            { fields::text_input(text.get("life-library-search"), (*query).clone(), on_input) }
            <p class="note" role="status">{ status }</p>
            <>{ for FAMILIES.into_iter().filter_map(render_family) }</>
        </Dialog>
    }
}

/// What the card of `pattern` says, its family, and its id, which is its English name.
fn get_searched_text(text: &Text, pattern: LibraryPattern) -> String {
    let name = text.format(&pattern.name());
    let description = text.format(&pattern.description());
    let family = text.get(&format!("family-{}", pattern.family));
    format!("{name} {description} {family} {} {}", pattern.discoverer, pattern.id)
}

/// `text` in lower case and without accents, with a space for each other character that is not a letter or a digit.
fn fold_text(text: &str) -> String {
    let decomposed = String::from(JsString::from(text).to_lower_case().normalize("NFD"));
    let is_accent = |character: &char| ('\u{300}'..='\u{36F}').contains(character);
    let characters = decomposed.chars().filter(|character| !is_accent(character));
    characters.map(|character| if character.is_alphanumeric() { character } else { ' ' }).collect()
}

fn render_card(text: &Text, pattern: LibraryPattern, dispatch: &Callback<Action>) -> Html {
    let name = text.format(&pattern.name());
    let live_cells = pattern.cells();
    let bounds = Rect::from_cells(&live_cells).unwrap_or(Rect::at((0, 0), 1, 1));
    let side = (bounds.width().max(bounds.height()) + 2).max(MIN_THUMBNAIL_SIDE);
    let corner = Rect::at((0, 0), side, side).get_centring_offset(bounds);
    let open_label = text.format(&msg!("life-open-alone", name = &name));
    html! {
        <li key={pattern.id}>
            <button type="button" onclick={dispatch.reform(move |_| Action::HoldLibraryPattern(pattern))}>
                { cells::thumbnail(&live_cells, Rect::at(corner, side, side)) }
                <span>
                    <strong>{ name }</strong>
                    <span>{ text.format(&pattern.description()) }<small>{ pattern.discoverer }</small></span>
                </span>
            </button>
            { Button::tool(icons::FIT, open_label, bind_action(dispatch, Action::OpenLibraryPattern(pattern))).view() }
        </li>
    }
}
