//! The figure of the selected step, which is drawn by clicking, or generated for each pupil.

use super::{figure_settings::FigureSettings, picture::Picture};
use crate::{
    classroom::activity::{Figure, Randomness},
    lights::Layer,
    model::editor::{FigureEdit, FigureKind, StepEdit},
    ui::{
        browser::{Text, use_text},
        widgets::{
            Button,
            board::{self, BoardView, DisplayOptions, Labels},
            fields, icons, notices,
        },
    },
};
use strum::VariantArray;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub query: String,
    pub randomness: Option<Randomness>,
    /// The query of a generated figure, which a random step shows.
    pub example: Option<String>,
    pub step_index: usize,
    pub shows_digits: bool,
    pub on_edit: Callback<StepEdit>,
}

#[component]
pub fn FigureEditor(props: &Props) -> Html {
    let text = use_text();
    let layer_choice = use_state_eq(|| Layer::Lamps);
    let reset_layer = layer_choice.setter();
    use_effect_with(props.step_index, move |_| reset_layer.set(Layer::Lamps));
    let parsed_figure = use_memo(props.query.clone(), |query| Figure::parse(query));
    let parsed_example = use_memo(props.example.clone(), |query| Figure::parse(query.as_ref()?).ok());
    let Ok(figure) = &*parsed_figure else { return Html::default() };

    let kind = FigureKind::from_figure(figure);
    let layers: &[Layer] = match kind {
        FigureKind::Grid => Layer::VARIANTS,
        FigureKind::Graph => &[Layer::Lamps, Layer::Goal],
        FigureKind::Life => &[Layer::Lamps],
    };
    let layer = if layers.contains(&layer_choice) { *layer_choice } else { Layer::Lamps };
    let shows_example = props.randomness.is_some() && layer == Layer::Lamps;
    let Picture { variant, lamps } = match (figure, &*parsed_example) {
        (_, Some(example)) if shows_example => Picture::from_figure(example),
        (Figure::Lights(puzzle), _) if layer == Layer::Goal => {
            Picture { variant: puzzle.variant.clone(), lamps: puzzle.goal.clone() }
        }
        _ => Picture::from_figure(figure),
    };
    let is_life = kind == FigureKind::Life;
    let display_options = DisplayOptions {
        shows_digits: is_life || props.shows_digits,
        labels: if is_life { Labels::Nothing } else { Labels::Letters },
    };
    let on_figure_edit = props.on_edit.reform(StepEdit::Figure);
    let on_click = (!shows_example)
        .then(|| on_figure_edit.reform(move |position| FigureEdit::Click { layer, position }));
    let format_kind = |kind: FigureKind| text.get(&format!("editor-kind-{}", <&str>::from(kind)));
    let format_layer = |layer: Layer| text.get(&format!("layer-{}", <&str>::from(layer)));
    let caption = match layer {
        _ if shows_example => text.get("editor-example"),
        Layer::Lamps => text.get("editor-draw"),
        _ => text.get(&format!("edit-{}", <&str>::from(layer))),
    };
    let layer_select = (layers.len() > 1).then(|| {
        fields::value_segments(text.get("edit"), layers, layer, format_layer, layer_choice.setter().into())
    });
    let can_draw = props.randomness.is_none();
    html! {
        <div class="editor-figure stack">
            { fields::value_segments(text.get("editor-figure"), FigureKind::VARIANTS, kind, format_kind, on_figure_edit.reform(FigureEdit::SetKind)) }
            <div class="editor-board">
                <BoardView {variant} {lamps} {display_options} label={text.get(if layer == Layer::Goal { "layer-goal" } else { "board" })}
                    on_edit={on_click} shows_holes={layer == Layer::Holes} />
                if layer != Layer::Goal { { render_goal(&text, figure) } }
            </div>
            <div class="editor-caption">
                { notices::note(caption) }
                { Button::tool(icons::DICE, text.get("editor-shuffle"), on_figure_edit.reform(|()| FigureEdit::Shuffle)).enabled(can_draw).view() }
                { Button::tool(icons::ERASER, text.get("editor-clear"), on_figure_edit.reform(|()| FigureEdit::Clear)).enabled(can_draw).view() }
            </div>
            { render_randomness_select(&text, props.randomness, kind, props.on_edit.reform(StepEdit::SetRandomness)) }
            <FigureSettings figure={figure.clone()} {layer_select} on_edit={on_figure_edit.clone()} />
        </div>
    }
}

fn render_randomness_select(
    text: &Text,
    selected: Option<Randomness>,
    kind: FigureKind,
    on_select: Callback<Option<Randomness>>,
) -> Html {
    let mut choices = vec![None];
    choices.extend(Randomness::VARIANTS.iter().copied().map(Some));
    let format_choice = |choice: Option<Randomness>| match choice {
        None => text.get("editor-random-none"),
        Some(Randomness::Any) if kind == FigureKind::Life => text.get("editor-random-half"),
        Some(randomness) => text.get(&format!("editor-random-{}", <&str>::from(randomness))),
    };
    fields::value_select(text.get("editor-figure"), &choices, selected, format_choice, on_select)
}

fn render_goal(text: &Text, figure: &Figure) -> Option<Html> {
    let Figure::Lights(puzzle) = figure else { return None };
    let picture = board::figure(&puzzle.variant, &puzzle.goal, text.get("layer-goal"));
    puzzle.has_goal().then(
        || html! { <div class="editor-goal">{ notices::note(text.get("layer-goal")) }{ picture }</div> },
    )
}
