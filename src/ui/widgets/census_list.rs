//! The census of « Identifier »: one button for each kind of object, which shows them on the board.

use super::{notices, object_view};
use crate::{
    life::{
        Rect,
        analysis::{CensusRow, Evolution},
    },
    msg,
    ui::browser::use_text,
    worker::identify::Finding,
};
use std::rc::Rc;
use yew::prelude::*;

const MAX_DISPLAYED_ROWS: usize = 100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub finding: Finding,
    /// Receives the areas of a row, and the generation of the board that they refer to.
    pub on_show: Callback<(Rc<[Rect]>, u64)>,
}

#[component]
pub fn CensusList(Props { finding, on_show }: &Props) -> Html {
    let text = &use_text();
    let Some(census) = &finding.census else { return Html::default() };
    let board_generation = finding.selection_generation.unwrap_or(0) + census.generation;
    let is_complete = census.unidentified_population == 0 && finding.kind() != "unknown";
    let (rows, omitted_rows) = census.rows.split_at(census.rows.len().min(MAX_DISPLAYED_ROWS));
    let count_objects = |rows: &[CensusRow]| rows.iter().map(|row| row.count).sum::<u64>();
    let title = match finding.evolution {
        Some(Evolution::Grows(_)) => msg!("census-emitted"),
        _ if is_complete => msg!("census-left", count = count_objects(&census.rows)),
        _ => msg!("census-observed", generation = census.generation),
    };
    let render_row = |(index, row): (usize, &CensusRow)| {
        let census = census.clone();
        let onclick = on_show.reform(move |_| (census.rows[index].areas.as_slice().into(), board_generation));
        html! {
            <li key={row.kind.apgcode.as_str()}>
                <button type="button" {onclick} data-testid="census-row" data-apgcode={row.kind.apgcode.clone()}
                    data-count={row.count.to_string()}>
                    { object_view::summary(text, &row.kind) }
                    <b>{ "×\u{202f}" }{ text.language().group_digits(&row.count.to_string()) }</b>
                </button>
            </li>
        }
    };
    let has_oscillators = rows.iter().any(|row| row.kind.change_count > 0);
    let notes = [
        (!omitted_rows.is_empty()).then(|| msg!("census-omitted", count = count_objects(omitted_rows))),
        (census.unidentified_population > 0).then(|| {
            msg!(
                "census-unidentified",
                count = census.unidentified_population,
                generation = census.generation
            )
        }),
        (!rows.is_empty()).then(|| msg!("census-hint")),
        has_oscillators.then(|| msg!("census-heat")),
    ];
    html! {
        <div class="census">
            if !rows.is_empty() {
                <p class="census-title">{ text.format(&title) }</p>
                <ul aria-label={text.format(&title)}>{ for rows.iter().enumerate().map(render_row) }</ul>
            }
            { for notes.iter().flatten().map(|note| notices::note(text.format(note))) }
        </div>
    }
}
