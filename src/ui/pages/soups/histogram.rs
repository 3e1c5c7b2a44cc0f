//! The histogram of the lifetimes of a batch. Its axis is graduated at the edges of the bins.

use crate::{
    life::analysis::{LifetimeBin, Lifetimes},
    msg,
    ui::browser::Text,
};
use yew::prelude::*;

/// One edge in this many has a label.
const BINS_PER_TICK: usize = 5;

pub fn render_histogram(text: &Text, lifetimes: &Lifetimes, longest_lifetime: u64) -> Html {
    let format_number = |number: u64| text.language().group_digits(&number.to_string());
    let max_count = lifetimes.bins.iter().map(|bin| bin.count).max().unwrap_or(1);
    let render_bin = |(index, &LifetimeBin { min, max, count }): (usize, &LifetimeBin)| {
        let label = text.format(&msg!("soups-bin", min = min, max = max, count = count));
        let has_other_width = max + 1 - min != lifetimes.bin_width;
        let tick = if has_other_width {
            Some(format!("≥\u{202f}{}", format_number(min)))
        } else {
            // The last label would collide with that of a bin of longer lifetimes.
            let has_room = index == 0 || index + BINS_PER_TICK / 2 + 1 < lifetimes.bins.len();
            (index.is_multiple_of(BINS_PER_TICK) && has_room).then(|| format_number(min))
        };
        let style = format!("height:{:.2}%", 100.0 * count as f64 / max_count as f64);
        html! {
            <div key={index} class={has_other_width.then_some("tail")} role="img" title={label.clone()} aria-label={label}>
                if count > 0 {
                    <div class="soups-bar" {style}><span class={(count == max_count).then_some("mode")}>{ format_number(count) }</span></div>
                }
                if let Some(tick) = tick { <span class="soups-tick">{ tick }</span> }
            </div>
        }
    };
    let summary = msg!(
        "soups-lifetime-summary",
        median = lifetimes.median,
        mean = lifetimes.mean.round() as u64,
        max = longest_lifetime
    );
    html! {
        <>
            <p data-testid="lifetimes" data-longest={longest_lifetime.to_string()}>
                <strong>{ text.get("soups-lifetimes") }</strong>{ " " }<span>{ text.format(&summary) }</span>
            </p>
            <div class="soups-histogram" role="group" aria-label={text.get("soups-lifetimes")}>
                { for lifetimes.bins.iter().enumerate().map(render_bin) }
            </div>
            <p class="note soups-axis">{ text.get("soups-axis") }</p>
        </>
    }
}
