//! `#/guide`: the teachers' guide, which is `docs/guide.md` and its translation.

use crate::{text::Language, ui::browser::use_text};
use yew::prelude::*;

#[component]
pub fn Guide() -> Html {
    let language = use_text().language();
    let source = match language {
        Language::French => include_str!(concat!(env!("OUT_DIR"), "/guide.html")),
        Language::English => include_str!(concat!(env!("OUT_DIR"), "/guide.en.html")),
    };
    let guide = Html::from_html_unchecked(language.typeset(source).into());
    html! { <article class="reading prose guide" tabindex="0">{ guide }</article> }
}
