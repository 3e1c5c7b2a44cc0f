//! The drawer of everything that is not needed at first sight.

use super::rule_editor::RuleEditor;
use crate::{
    classroom::link::{Route, write_puzzle},
    lights::{Layer, MAX_SIDE, Mode, VariantChange},
    model::play::{Action, PuzzleSource, State},
    ui::{
        browser::use_settings,
        widgets::{Button, Dialog, fields, icons, notices, variant_fields},
    },
};
use std::rc::Rc;
use strum::VariantArray;
use yew::prelude::*;

#[derive(Properties)]
pub struct Props {
    pub state: Rc<State>,
    pub dispatch: Callback<Action>,
    pub display_controls: Html,
    pub on_close: Callback<()>,
}

/// It is rendered again with its page.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn Options(Props { state, dispatch, display_controls, on_close }: &Props) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let typed_word = use_state(String::new);
    let typed_board = use_state(String::new);
    let variant = &state.game().current().variant;
    let is_grid = !variant.is_graph();
    let change_variant = dispatch.reform(Action::ChangeVariant);

    let format_source = |source: PuzzleSource| text.format(&source.title());
    let format_mode = |mode: Mode| text.get(&format!("game-mode-{}", <&str>::from(mode)));
    let close = on_close.clone();
    let open_editor = dispatch.reform(move |()| {
        close.emit(());
        Action::SetEditedLayer(Some(Layer::Lamps))
    });
    let word_field =
        fields::text_input(text.get("word-field"), (*typed_word).clone(), typed_word.setter().into());
    let board_field =
        fields::text_area(text.get("paste-field"), (*typed_board).clone(), typed_board.setter().into());
    html! {
        <Dialog title={text.get("options")} class="drawer" on_close={on_close.clone()}>
            <div class="tools">
                { Button::new(text.get("edit"), open_editor).icon(icons::EDIT).view() }
                { Button::new(text.get("light-all"), dispatch.reform(|()| Action::LightAll)).view() }
            </div>
            { fields::value_select(text.get("draw"), &PuzzleSource::ALL, state.source, format_source, dispatch.reform(Action::SetSource)) }
            <div class="row">
                if is_grid {
                    { fields::number(text.get("rows"), variant.row_count(), (1, MAX_SIDE), change_variant.reform(VariantChange::RowCount)) }
                    { fields::number(text.get("columns"), variant.column_count(), (1, MAX_SIDE), change_variant.reform(VariantChange::ColumnCount)) }
                }
                { variant_fields::states_select(text, variant.states(), change_variant.reform(VariantChange::States)) }
            </div>
            if is_grid {
                { variant_fields::rule_select(text, variant.rule(), change_variant.reform(VariantChange::Rule)) }
                { fields::checkbox(text.get("wrap"), variant.wraps(), change_variant.reform(VariantChange::Wrap)) }
            }
            { fields::value_select(text.get("game-mode"), Mode::VARIANTS, state.game().mode(), format_mode, dispatch.reform(Action::SetMode)) }
            { display_controls.clone() }
            <a class="button" href={settings.href(write_puzzle(Route::Graph, state.game().current()))}>
                { icons::ADD_VERTEX.view() }{ text.get("draw-graph") }
            </a>
            <div>
                if is_grid {
                    { fields::details(text.get("invent"), html! { <RuleEditor rule={variant.rule().clone()} on_change={change_variant.reform(VariantChange::Rule)} /> }) }
                }
                { fields::details(text.get("word-title"), fields::form(word_field, text.get("word-play"), dispatch.reform(Action::PlayWord))) }
                { fields::details(text.get("paste-title"), fields::form(board_field, text.get("paste-load"), dispatch.reform(Action::Paste))) }
            </div>
            // Last, so that it moves no control when it appears.
            { notices::alert(state.error.as_ref().map(|error| text.format(error))) }
        </Dialog>
    }
}
