//! A folded group under the lesson. It opens beside the lesson, or in place on a phone.

use crate::ui::browser::use_scroll_into_view;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: String,
    pub children: Html,
}

#[component]
pub fn Panel(Props { title, children }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let node = use_scroll_into_view(*is_open);
    let set_open = is_open.setter();
    let ontoggle = move |event: Event| {
        set_open.set(event.target_unchecked_into::<web_sys::Element>().has_attribute("open"))
    };
    html! {
        // Of the `details` that share a name, the browser keeps only one open.
        <details class="fold" name="matrices-panel" {ontoggle}>
            <summary>{ title.clone() }</summary>
            <div ref={node} class="matrices-panel stack">{ children.clone() }</div>
        </details>
    }
}
