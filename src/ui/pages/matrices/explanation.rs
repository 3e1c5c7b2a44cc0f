//! Why one entry changes or stays: its sum, and the case of the rule that applies.

use super::{border_text::describe_missing_neighbours, rule_card::get_case_id};
use crate::{
    model::matrices::{Entry, Notation},
    msg,
    ui::{
        browser::Text,
        widgets::{
            math::{formula, number, operator, symbol},
            notices,
        },
    },
    worker::life::matrices::WindowView,
};
use yew::prelude::*;

/// The sum of the neighbours, written out unless `notation` is plain, and what follows from it.
pub fn render_sum(text: &Text, view: &WindowView, Entry { row, column }: Entry, notation: Notation) -> Html {
    let matrix = view.to_current_matrix();
    let subscript = format!("{},{}", row + 1, column + 1);
    let count = matrix.neighbour_count(row, column);
    let neighbours = matrix.neighbours(row, column);
    let mut sum = vec![symbol("N", &subscript)];
    for (index, &cell) in neighbours.iter().enumerate() {
        sum.extend([operator(if index == 0 { "=" } else { "+" }), number(matrix.is_alive(cell).into())]);
    }
    sum.extend([operator("="), number(count.into())]);
    let state = vec![symbol("a", &subscript), operator("="), number(matrix.get(row, column).into())];

    let sentence_id = format!("matrices-why-{}", get_case_id(view.get_fate(&matrix, row, column)));
    let sentence = msg!(&sentence_id, neighbours = msg!("matrices-neighbours", count = count));
    let edge_note =
        describe_missing_neighbours(view, &neighbours).map(|note| notices::note(text.format(&note)));
    html! {
        <div class="card matrices-sum" role="status">
            if notation == Notation::Plain {
                { notices::note(text.get("matrices-plain-entry")) }
            } else {
                { notices::note(text.format(&msg!("matrices-entry", row = row + 1, column = column + 1))) }
                <p>{ formula(state) }</p>
                <p>{ formula(sum) }</p>
            }
            <p><strong>{ text.format(&sentence) }</strong></p>
            { edge_note }
        </div>
    }
}
