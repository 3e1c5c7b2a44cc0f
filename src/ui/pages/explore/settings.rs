//! The fields that choose the explored variant.

use crate::{
    lights::{MAX_SIDE, Rule, VariantChange, graphs::GraphFamily},
    model::explore::{Action, Selection, Source},
    ui::{
        browser::Text,
        widgets::{Button, fields, icons, variant_fields},
    },
    worker::lights::{FamilySettings, GridSettings},
};
use strum::VariantArray;
use yew::prelude::*;

/// An option of the list of shapes.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Grid,
    CustomGraph,
    Family(GraphFamily),
}

/// The shape, and the settings that apply to it at every size.
pub fn render_variant_fields(text: &Text, selection: &Selection, dispatch: &Callback<Action>) -> Html {
    let details = match selection.source {
        Source::Family { settings, size } => render_family_fields(
            text,
            settings,
            dispatch.reform(move |settings| Action::SetFamily { settings, size }),
        ),
        _ if selection.is_custom_graph() => {
            let on_change = dispatch.reform(|states| Action::ChangeVariant(VariantChange::States(states)));
            variant_fields::states_select(text, selection.puzzle.variant.states(), on_change)
        }
        _ => render_grid_fields(
            text,
            &selection.get_grid_settings(),
            &Rule::NAMED.map(|(rule, _)| rule),
            dispatch,
        ),
    };
    html! { <>{ render_shape_select(text, selection, dispatch) }<div class="explore-details">{ details }</div></> }
}

/// The rule, chosen among `named_rules` and the current one, the states and the border.
pub fn render_grid_fields(
    text: &Text,
    grid: &GridSettings,
    named_rules: &[Rule],
    dispatch: &Callback<Action>,
) -> Html {
    let GridSettings { wraps, states, .. } = *grid;
    let on_rule = dispatch.reform(move |rule| Action::SetGrid(GridSettings { rule, wraps, states }));
    let rule = grid.rule.clone();
    let on_states =
        dispatch.reform(move |states| Action::SetGrid(GridSettings { rule: rule.clone(), wraps, states }));
    let rule = grid.rule.clone();
    let on_wrap =
        dispatch.reform(move |wraps| Action::SetGrid(GridSettings { rule: rule.clone(), wraps, states }));
    html! {
        <>
            <div class="row explore-rule">
                { variant_fields::rule_select_among(text, named_rules, &grid.rule, on_rule) }
                { variant_fields::states_select(text, states, on_states) }
            </div>
            if grid.rule != Rule::Merlin { { fields::checkbox(text.get("wrap"), wraps, on_wrap) } }
        </>
    }
}

/// The size of the one variant: its rows and columns, or its index in a family.
pub fn render_size_fields(text: &Text, selection: &Selection, dispatch: &Callback<Action>) -> Html {
    let variant = &selection.puzzle.variant;
    if let Source::Family { settings, size } = selection.source
        && let Some(sizes) = settings.family.sizes()
    {
        let on_change = dispatch.reform(move |size| Action::SetFamily { settings, size });
        return fields::number(text.get("explore-size"), size, sizes.into_inner(), on_change);
    }
    if variant.is_graph() || *variant.rule() == Rule::Merlin {
        return Html::default();
    }
    let change = dispatch.reform(Action::ChangeVariant);
    html! {
        <div class="row">
            { fields::number(text.get("rows"), variant.row_count(), (1, MAX_SIDE), change.reform(VariantChange::RowCount)) }
            { fields::number(text.get("columns"), variant.column_count(), (1, MAX_SIDE), change.reform(VariantChange::ColumnCount)) }
        </div>
    }
}

fn render_shape_select(text: &Text, selection: &Selection, dispatch: &Callback<Action>) -> Html {
    let current = match selection.source {
        Source::Family { settings, .. } => Shape::Family(settings.family),
        _ if selection.is_custom_graph() => Shape::CustomGraph,
        _ => Shape::Grid,
    };
    let mut shapes = vec![Shape::Grid];
    shapes.extend(GraphFamily::VARIANTS.iter().copied().map(Shape::Family));
    if current == Shape::CustomGraph {
        shapes.insert(0, current);
    }
    let format_shape = |shape| match shape {
        Shape::Grid => text.get("explore-shape-grid"),
        Shape::CustomGraph => text.get("explore-shape-custom"),
        Shape::Family(family) => text.describe(&family),
    };
    let grid = selection.get_grid_settings();
    let on_select = dispatch.filter_reform(move |shape| match shape {
        Shape::Grid => Some(Action::SetGrid(grid.clone())),
        Shape::CustomGraph => None,
        Shape::Family(family) => {
            let settings =
                FamilySettings { family, changes_self: family.changes_self(), states: grid.states, seed: 0 };
            Some(Action::SetFamily { settings, size: family.default_size() })
        }
    });
    let on_select = Callback::from(move |shape| {
        on_select.emit(shape);
    });
    fields::value_select(text.get("explore-shape"), &shapes, current, format_shape, on_select)
}

fn render_family_fields(text: &Text, settings: FamilySettings, on_change: Callback<FamilySettings>) -> Html {
    let on_states = on_change.reform(move |states| FamilySettings { states, ..settings });
    let on_self = on_change.reform(move |changes_self| FamilySettings { changes_self, ..settings });
    let on_reseed =
        on_change.reform(move |()| FamilySettings { seed: settings.seed.wrapping_add(1), ..settings });
    html! {
        <>
            <div class="row">
                { variant_fields::states_select(text, settings.states, on_states) }
                if settings.family == GraphFamily::RandomTree {
                    { Button::new(text.get("explore-other-trees"), on_reseed).icon(icons::DICE).view() }
                }
            </div>
            { fields::checkbox(text.get("explore-changes-self"), settings.changes_self, on_self) }
        </>
    }
}
