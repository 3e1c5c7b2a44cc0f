//! The board or the matrix of a step, with its buttons.

use crate::{
    algebra::Modulus,
    life::{Matrix, World},
    lights::{Board, Game, Puzzle, Rule, Variant, word},
    model::activities::{InteractiveFigure, Move, StepAction, StepState},
    msg,
    ui::{
        browser::{Settings, Text},
        pages::matrices::border_text::describe_world,
        widgets::{
            Button,
            board::{self, BoardView, DisplayOptions, Labels},
            game_text, icons, notices,
        },
    },
};
use std::rc::Rc;
use yew::prelude::*;

/// How a matrix is displayed: digits, and no letters.
pub const MATRIX_DISPLAY_OPTIONS: DisplayOptions =
    DisplayOptions { shows_digits: true, labels: Labels::Nothing };

pub fn render_figure(
    settings: &Settings,
    step: &StepState,
    shows_digits: bool,
    dispatch: &Callback<StepAction>,
) -> Html {
    let text = &settings.text;
    let on_reset = dispatch.reform(|()| StepAction::ResetFigure);
    let on_click = dispatch.reform(|cell| StepAction::MakeMove(Move::Click(cell)));
    let related_link = step.get_related_link().map(|link| {
        let label = msg!("activity-open", page = link.route().unwrap_or_default().title());
        html! { <a class="button secondary" href={settings.href(link)}>{ text.format(&label) }</a> }
    });
    match step.get_displayed_figure() {
        InteractiveFigure::Lights { start, presses } => {
            let replayed_cell = presses.last().copied().filter(|_| step.playback.is_some());
            let display_options = DisplayOptions { shows_digits, labels: Labels::Letters };
            html! {
                <>
                    { render_board(text, &start.after_presses(&presses), display_options, replayed_cell, on_click) }
                    { render_task(text, &start) }
                    <div class="word-line"><div><span data-testid="word">{ word::spell(&start.variant, &presses) }</span></div></div>
                    <div class="tools">
                        { Button::new(text.get("restart"), on_reset).icon(icons::RESTART).view() }
                        { related_link }
                    </div>
                </>
            }
        }
        InteractiveFigure::Life { matrix, generation } => {
            let caption =
                msg!("activity-generation", number = generation, outside = matrix.count_outside_cells());
            let on_advance = dispatch.reform(|()| StepAction::MakeMove(Move::NextGeneration));
            html! {
                <>
                    { render_matrix(text, &matrix, &on_click) }
                    <p class="word-line" role="status">{ text.format(&caption) }</p>
                    if matrix.world() != World::default() { { notices::note(text.format(&describe_world(matrix.world()))) } }
                    <div class="tools">
                        { Button::tool(icons::RESTART, text.get("restart"), on_reset).view() }
                        { Button::new(text.get("activity-next-generation"), on_advance).enabled(step.can_advance_generation()).view() }
                        { related_link }
                    </div>
                </>
            }
        }
    }
}

/// A variant of the size of `matrix`, with which the board widget can draw it.
pub fn create_matrix_variant(matrix: &Matrix) -> Rc<Variant> {
    let variant = Variant::rectangle(matrix.rows(), matrix.columns(), Rule::Plus, false, Modulus::TWO);
    Rc::new(variant.expect("`Figure::parse` accepts only matrices that are smaller than the largest board"))
}

/// The goal of `puzzle` and its rule, where they are not those of the classic game.
fn render_task(text: &Text, puzzle: &Puzzle) -> Option<Html> {
    let variant = &puzzle.variant;
    let has_classic_rule =
        *variant.rule() == Rule::Plus && !variant.wraps() && variant.states() == Modulus::TWO;
    (puzzle.has_goal() || !has_classic_rule).then(|| html! {
        <div class="figure-task">
            if puzzle.has_goal() {
                <div class="goal">{ text.get("layer-goal") }{ board::figure(variant, &puzzle.goal, text.get("layer-goal")) }</div>
            }
            if !has_classic_rule { { notices::note(game_text::describe_rules(text, &Game::new(puzzle.clone()))) } }
        </div>
    })
}

fn render_board(
    text: &Text,
    puzzle: &Puzzle,
    display_options: DisplayOptions,
    replayed_cell: Option<usize>,
    on_press: Callback<usize>,
) -> Html {
    let accents = Vec::from_iter(replayed_cell.map(|cell| (cell, "pressed")));
    html! {
        <BoardView variant={puzzle.variant.clone()} lamps={puzzle.board.clone()} label={text.get("board")} {display_options} {accents} {on_press} />
    }
}

fn render_matrix(text: &Text, matrix: &Matrix, on_click: &Callback<usize>) -> Html {
    let column_count = matrix.columns();
    let lamps = Board::from(matrix.to_rows().concat());
    let on_edit = on_click.reform(move |(row, column): (usize, usize)| row * column_count + column);
    html! {
        <BoardView variant={create_matrix_variant(matrix)} {lamps} label={text.get("activity-matrix")} display_options={MATRIX_DISPLAY_OPTIONS} {on_edit} />
    }
}
