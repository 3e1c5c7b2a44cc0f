//! Thumbnails of the terms around the displayed one.

use crate::{
    life::Rect,
    msg,
    ui::{
        browser::use_text,
        widgets::{cells, math},
    },
    worker::life::matrices::Term,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub terms: Vec<Term>,
    pub window: Rect,
    /// The displayed generation.
    pub generation: u64,
    /// Labels each term with its number alone.
    pub is_plain: bool,
    pub on_select: Callback<u64>,
}

#[component]
pub fn Strip(Props { terms, window, generation, is_plain, on_select }: &Props) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with((node.clone(), *generation), |(node, _)| {
        if let Some(strip) = node.cast() {
            scroll_to_current(strip);
        }
    });
    let area = Rect::at((0, 0), window.width(), window.height());
    let render_button = |term: &Term| {
        let index = term.generation;
        let onclick = on_select.reform(move |_| index);
        html! {
            <button key={index} type="button" aria-current={(index == *generation).then_some("true")} {onclick}>
                <Thumbnail term={term.clone()} {area} is_plain={*is_plain} />
                <span class="unseen">{ text.format(&msg!("matrices-show-term", index = index.to_string())) }</span>
            </button>
        }
    };
    html! {
        <div ref={node} class="matrices-strip" role="group" aria-label={text.get("matrices-terms")}>
            { for terms.iter().map(render_button) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ThumbnailProps {
    term: Term,
    area: Rect,
    is_plain: bool,
}

/// A component, so that a step does not format the paths of the other terms again.
#[component]
fn Thumbnail(ThumbnailProps { term, area, is_plain }: &ThumbnailProps) -> Html {
    html! {
        <>
            { cells::thumbnail(&term.cells, *area) }
            <span aria-hidden="true">
                if *is_plain { { term.generation } } else { { math::formula(vec![math::symbol("A", &term.generation.to_string())]) } }
            </span>
        </>
    }
}

/// Scrolls only the strip, where `scrollIntoView` would move the page too. The next term stays visible.
fn scroll_to_current(strip: Element) {
    let Ok(Some(current)) = strip.query_selector("[aria-current]") else { return };
    let current: HtmlElement = current.unchecked_into();
    strip.set_scroll_left(current.offset_left() + current.offset_width() * 9 / 4 - strip.client_width());
}
