//! The variant of a grid, the graph, or the size and the rule of a Life matrix. The rarer settings are folded.

use crate::{
    classroom::{
        activity::Figure,
        life_link::MAX_MATRIX_SIDE,
        link::{Route, write_puzzle},
    },
    life::Matrix,
    lights::{MAX_SIDE, PRESETS, Puzzle, Variant, VariantChange, graphs::GraphFamily},
    model::editor::FigureEdit,
    ui::{
        browser::{Settings, Text, use_settings},
        pages::play::rule_editor::RuleEditor,
        widgets::{WorldFields, fields, notices, variant_fields},
    },
};
use strum::VariantArray;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figure: Figure,
    /// Chooses what a click on the figure edits.
    pub layer_select: Option<Html>,
    pub on_edit: Callback<FigureEdit>,
}

#[component]
pub fn FigureSettings(Props { figure, layer_select, on_edit }: &Props) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let pasted_text = use_state(String::new);
    let (model_select, other_fields) = match figure {
        Figure::Life(matrix) => {
            (render_pattern_select(text, matrix, on_edit), render_life_fields(matrix, on_edit))
        }
        Figure::Lights(puzzle) if puzzle.variant.is_graph() => (
            render_graph_select(text, &puzzle.variant, on_edit),
            render_graph_fields(&settings, puzzle, on_edit),
        ),
        Figure::Lights(puzzle) => {
            let on_change = on_edit.reform(FigureEdit::ChangeVariant);
            (
                render_preset_select(text, &puzzle.variant, &on_change),
                render_grid_fields(text, &puzzle.variant, &on_change),
            )
        }
    };
    let paste_field =
        fields::text_area(text.get("editor-paste"), (*pasted_text).clone(), pasted_text.setter().into());
    let folded_fields = html! {
        <>
            { layer_select.clone() }
            { other_fields }
            { fields::form(paste_field, text.get("paste-load"), on_edit.reform(FigureEdit::Paste)) }
            { notices::note(text.get("editor-other-pages")) }
        </>
    };
    html! { <>{ model_select }{ fields::details(text.get("editor-figure-options"), folded_fields) }</> }
}

/// A list of `titles` and, if `selected_index` is `None`, a last entry for a figure that is none of them.
fn render_model_select(
    text: &Text,
    label: String,
    mut titles: Vec<String>,
    selected_index: Option<usize>,
    on_select: Callback<usize>,
) -> Html {
    let model_count = titles.len();
    titles.extend(selected_index.is_none().then(|| text.get("preset-custom")));
    let on_select = Callback::from(move |index| {
        if index < model_count {
            on_select.emit(index);
        }
    });
    fields::select(label, titles, selected_index.unwrap_or(model_count), on_select)
}

fn render_preset_select(text: &Text, variant: &Variant, on_change: &Callback<VariantChange>) -> Html {
    let titles = PRESETS.iter().map(|preset| text.get(&format!("preset-{}", preset.name))).collect();
    let selected_index = PRESETS.iter().position(|preset| preset.variant() == *variant);
    let on_select = on_change.reform(|index: usize| VariantChange::Preset(&PRESETS[index]));
    render_model_select(text, text.get("preset"), titles, selected_index, on_select)
}

fn render_grid_fields(text: &Text, variant: &Variant, on_change: &Callback<VariantChange>) -> Html {
    let on_rule = on_change.reform(VariantChange::Rule);
    html! {
        <>
            <div class="row">
                { fields::number(text.get("rows"), variant.row_count(), (1, MAX_SIDE), on_change.reform(VariantChange::RowCount)) }
                { fields::number(text.get("columns"), variant.column_count(), (1, MAX_SIDE), on_change.reform(VariantChange::ColumnCount)) }
                { variant_fields::states_select(text, variant.states(), on_change.reform(VariantChange::States)) }
            </div>
            { variant_fields::rule_select(text, variant.rule(), on_rule.clone()) }
            { fields::checkbox(text.get("wrap"), variant.wraps(), on_change.reform(VariantChange::Wrap)) }
            { fields::details(text.get("invent"), html! { <RuleEditor rule={variant.rule().clone()} on_change={on_rule} /> }) }
        </>
    }
}

fn render_graph_select(text: &Text, variant: &Variant, on_edit: &Callback<FigureEdit>) -> Html {
    let families = GraphFamily::VARIANTS;
    let is_current = |family: &GraphFamily| {
        family.changes_self() == variant.changes_self()
            && variant.simple_graph() == Some(&family.build(family.default_size(), 0).graph)
    };
    let titles = families.iter().map(|family| text.describe(family)).collect();
    let on_select = on_edit.reform(|index: usize| FigureEdit::SetGraph(GraphFamily::VARIANTS[index]));
    render_model_select(
        text,
        text.get("graph-preset"),
        titles,
        families.iter().position(is_current),
        on_select,
    )
}

fn render_graph_fields(settings: &Settings, puzzle: &Puzzle, on_edit: &Callback<FigureEdit>) -> Html {
    let text = &settings.text;
    let on_states = on_edit.reform(|states| FigureEdit::ChangeVariant(VariantChange::States(states)));
    html! {
        <div class="row">
            { variant_fields::states_select(text, puzzle.variant.states(), on_states) }
            <a class="button" href={settings.href(write_puzzle(Route::Graph, puzzle))}>{ text.get("editor-draw-graph") }</a>
        </div>
    }
}

fn render_pattern_select(text: &Text, matrix: &Matrix, on_edit: &Callback<FigureEdit>) -> Html {
    let patterns = FigureEdit::list_patterns();
    let titles = patterns.iter().map(|(pattern, _)| text.format(&pattern.name())).collect();
    let selected_index = patterns.iter().position(|(_, pattern_matrix)| pattern_matrix == matrix);
    let on_select = on_edit.reform(move |index: usize| FigureEdit::SetPattern(patterns[index].0));
    render_model_select(text, text.get("life-library"), titles, selected_index, on_select)
}

fn render_life_fields(matrix: &Matrix, on_edit: &Callback<FigureEdit>) -> Html {
    html! {
        <WorldFields world={matrix.world()} size={matrix.size()} max_side={MAX_MATRIX_SIDE as u32}
            on_change={on_edit.reform(FigureEdit::SetWorld)} on_resize={on_edit.reform(FigureEdit::Resize)} />
    }
}
