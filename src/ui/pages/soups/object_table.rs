//! The frequency of each kind of object in a batch.

use crate::{
    classroom::export::table::localize_decimal,
    life::analysis::{SoupReport, SoupRow},
    msg,
    ui::{
        browser::Text,
        widgets::{icons, notices, object_view},
    },
};
use yew::prelude::*;

/// The rarer kinds are in the CSV file.
const MAX_ROW_COUNT: usize = 100;
/// A running batch redraws its table several times a second, so it only shows the first rows.
const MAX_RUNNING_ROW_COUNT: usize = 12;
const SIGNIFICANT_DIGITS: f64 = 3.0;

/// `get_href` receives the index of a soup and a generation.
pub fn render_object_table(
    text: &Text,
    report: &SoupReport,
    is_running: bool,
    get_href: &dyn Fn(u32, u64) -> String,
) -> Html {
    let max_row_count = if is_running { MAX_RUNNING_ROW_COUNT } else { MAX_ROW_COUNT };
    let rows = &report.rows[..report.rows.len().min(max_row_count)];
    let render_row = |SoupRow { kind, count, example }: &SoupRow| {
        let percent = 100.0 * *count as f64 / report.object_count as f64;
        let link_label = text.format(&msg!("soups-open-object", apgcode = &kind.apgcode));
        html! {
            <tr key={kind.apgcode.as_str()} data-testid="soup-row" data-apgcode={kind.apgcode.clone()} data-count={count.to_string()}>
                <th scope="row">{ object_view::summary(text, kind) }</th>
                <td>{ text.language().group_digits(&count.to_string()) }</td>
                <td>{ format_percent(text, percent) }</td>
                <td>
                    <a class="button tool" href={get_href(example.index, example.lifetime)} title={link_label.clone()}
                        aria-label={link_label}>{ icons::EYE.view() }</a>
                </td>
            </tr>
        }
    };
    let render_header = |id: &str| html! { <th scope="col">{ text.get(id) }</th> };
    let omitted_count = report.object_count - rows.iter().map(|row| row.count).sum::<u64>();
    html! {
        <>
            <div class="soups-table">
                <table>
                    <thead><tr>{ for ["soups-object", "soups-object-count", "soups-frequency", "soups-example"].map(render_header) }</tr></thead>
                    <tbody>{ for rows.iter().map(render_row) }</tbody>
                </table>
            </div>
            if omitted_count > 0 { { notices::note(text.format(&msg!("census-omitted", count = omitted_count))) } }
        </>
    }
}

fn format_percent(text: &Text, percent: f64) -> String {
    let decimal_count = (SIGNIFICANT_DIGITS - 1.0 - percent.log10().floor()) as usize;
    let number = localize_decimal(text.language(), &format!("{percent:.decimal_count$}"));
    text.format(&msg!("soups-percent", number = number))
}
