//! The results of a batch. They are only drawn again when the report changes.

use super::{histogram::render_histogram, object_table::render_object_table};
use crate::{
    life::analysis::{SoupReport, SoupSettings, SoupTally},
    model::soups::get_soup_link,
    msg,
    text::Message,
    ui::browser::use_settings,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub settings: SoupSettings,
    pub report: Rc<SoupReport>,
    pub is_running: bool,
}

/// Each report is a new allocation, so comparing addresses is enough.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.report, &other.report) && self.is_running == other.is_running
    }
}

#[component]
pub fn Results(Props { settings: soup_settings, report, is_running }: &Props) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let get_href = |index, generation| settings.href(get_soup_link(soup_settings, index, generation));
    let render_tally = |message: Message, tally: SoupTally| {
        let href = get_href(tally.first_index?, 0);
        let sentence = text.format(&message.with("count", tally.count));
        Some(
            html! { <p class="note">{ sentence }{ " " }<a {href}>{ text.get("soups-open-example") }</a></p> },
        )
    };
    let figure = match (&report.lifetimes, report.longest_lived) {
        (Some(lifetimes), Some(longest)) => render_histogram(text, lifetimes, longest.lifetime),
        _ => {
            let placeholder =
                if *is_running { msg!("soups-status-running") } else { msg!("soups-none-settled") };
            html! { <p class="soups-placeholder">{ text.format(&placeholder) }</p> }
        }
    };
    html! {
        <>
            <div class="soups-figure">{ figure }</div>
            <div class="soups-objects">
                { render_tally(msg!("soups-growing"), report.growing).unwrap_or_default() }
                { render_tally(msg!("soups-unresolved"), report.unresolved).unwrap_or_default() }
                if !report.rows.is_empty() { { render_object_table(text, report, *is_running, &get_href) } }
            </div>
        </>
    }
}
