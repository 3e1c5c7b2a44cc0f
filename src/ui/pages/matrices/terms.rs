//! The displayed term with its neighbour counts and its successor, or with a pupil's answer.

use super::table::{Controls, Highlight, Table, format_size_style};
use crate::{
    model::matrices::{Entry, MatrixKind, NamedMatrix, Notation, Sequence, SequenceAction},
    msg,
    ui::{browser::Text, widgets::math},
    worker::life::matrices::WindowView,
};
use yew::prelude::*;

/// With more columns, a phone shows one matrix under the other.
const MAX_PAIRED_COLUMNS: i64 = 9;

pub fn render_terms(
    text: &Text,
    sequence: &Sequence,
    view: &WindowView,
    notation: Notation,
    dispatch: &Callback<SequenceAction>,
) -> Html {
    let selection = sequence.get_selection(view);
    let is_plain = notation == Notation::Plain;
    let create_controls = |on_toggle| {
        Some(Controls { selection, on_select: dispatch.reform(SequenceAction::Select), on_toggle })
    };
    let create_table = |id: &'static str, role_id, matrix: &NamedMatrix| {
        let role = text.get(role_id);
        let name = if is_plain {
            html! { <strong>{ text.format(&msg!("matrices-generation", number = matrix.generation)) }</strong> }
        } else {
            math::formula(vec![math::symbol(matrix.kind.letter(), &matrix.generation.to_string())])
        };
        // In words, the name of the next term says it all.
        let caption = (!is_plain || id != "next").then(|| html! { <span>{ role.clone() }</span> });
        Table {
            id,
            label: format!("{}, {role}", matrix.format_name()),
            title: html! { <>{ name }{ caption }</> },
            grid: matrix.grid.clone(),
            kind: matrix.kind,
            highlights: vec![(selection, Highlight::Selected)],
            controls: create_controls(None),
        }
    };

    let matrices = sequence.list_matrices();
    let mut current = create_table("now", "matrices-now", &matrices[0]);
    current.controls = create_controls(Some(dispatch.reform(SequenceAction::Toggle)));
    current.highlights.extend(list_neighbours(view, selection).map(|entry| (entry, Highlight::Neighbour)));
    let mut tables = vec![current];
    let draft_answer = sequence.get_draft_answer();
    if let Some(answer) = draft_answer {
        let grid = view.create_matrix(answer.cells.iter().copied().collect()).to_grid();
        let matrix = NamedMatrix { kind: MatrixKind::States, generation: view.generation + 1, grid };
        let controls = create_controls(Some(dispatch.reform(SequenceAction::ToggleAnswer)));
        tables.push(Table { controls, ..create_table("answer", "matrices-answer", &matrix) });
    } else {
        let errors = sequence.find_answer_errors().unwrap_or_default();
        let mut next = create_table("next", "matrices-next", &matrices[2]);
        next.highlights.splice(0..0, errors.into_iter().map(|entry| (entry, Highlight::Differs)));
        if !is_plain {
            tables.push(create_table("counts", "matrices-counts", &matrices[1]));
        }
        tables.push(next);
    }

    let is_wide = view.window.width() > MAX_PAIRED_COLUMNS;
    let class = classes!("matrices-terms", (tables.len() == 2).then_some("pair"), is_wide.then_some("wide"));
    html! {
        <div {class} style={format_size_style(&matrices[0].grid)}>{ for tables.into_iter().map(Table::render) }</div>
    }
}

/// The neighbours of `entry`. Across joined edges, some are elsewhere in the window.
fn list_neighbours(view: &WindowView, entry: Entry) -> impl Iterator<Item = Entry> {
    let positions = view.create_matrix(Vec::new()).neighbours(entry.row, entry.column);
    positions.into_iter().filter_map(|position| Entry::from_cell(view.map_position(position)?))
}
