//! `#/play`: the game.

mod controls;
mod options;
mod report;
pub(super) mod rule_editor;

use super::page::{PageView, ViewProps};
use crate::{
    lights::{Layer, Mode},
    model::{
        PageModel,
        animations::{get_solution_presses, has_board_to_solve},
        play::{Action, State},
        storage::StorageWrite,
    },
    msg,
    ui::{
        browser::{
            PastedData, Sharing, sharing::AnimationOffer, use_job, use_paste, use_settings, use_sharing,
            use_shortcuts, write_storage,
        },
        widgets::{
            board::{self, BoardView, DisplayOptions, Labels, Overlay, use_display_options},
            notices, verdict,
        },
    },
    worker::lights::AnimatePresses,
};
use options::Options;
use std::rc::Rc;
use yew::prelude::*;

impl PageView for State {
    fn render(props: ViewProps<Self>) -> Html {
        html! { <Play ..props /> }
    }

    fn run_effect(write: StorageWrite, _: &Callback<Action>) {
        write_storage(write);
    }
}

#[component]
fn Play(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let shows_options = use_state_eq(|| false);
    let (display_options, display_controls) = use_display_options("play", DisplayOptions::default());
    let game = state.game();
    let puzzle = game.current();
    use_job(state.advisor.search.running_job(), dispatch.reform(Action::SolverUpdated));
    use_job(state.generator.running_job(), dispatch.reform(Action::GeneratorUpdated));
    use_shortcuts(controls::list_shortcuts(&settings, dispatch));
    use_sharing(create_sharing(state, settings.is_pupil()));
    let on_paste = dispatch.clone();
    use_paste(Callback::from(move |data| {
        if let PastedData::Text(pasted) = data {
            on_paste.emit(Action::Paste(pasted));
        }
    }));

    let shows_goal = state.edited_layer == Some(Layer::Goal);
    let overlay = if state.shows_solution && !shows_goal {
        verdict::to_overlay(puzzle, state.advisor.current.as_ref())
    } else {
        Overlay::None
    };
    let advised_accent = state.advised_cell().map(|cell| (cell, "hinted"));
    let accents: Vec<_> =
        advised_accent.into_iter().chain(state.refused_cell.map(|cell| (cell, "refused"))).collect();
    let class = match (game.is_won(), state.refused_cell) {
        (_, Some(_)) => "refusing",
        (true, None) => "won",
        (false, None) => "",
    };
    let has_labels = display_options.labels != Labels::Nothing && !board::is_dense(&puzzle.variant);
    let set_shows_options: Callback<bool> = shows_options.setter().into();
    html! {
        <div class={classes!("stage", "play", shows_options.then_some("with-drawer"))}>
            <div class="stage-view">
                <BoardView variant={puzzle.variant.clone()} lamps={if shows_goal { puzzle.goal.clone() } else { puzzle.board.clone() }}
                    label={text.get(if shows_goal { "layer-goal" } else { "board" })} {display_options} {overlay}
                    {accents} {class} next_cell={state.advised_cell().filter(|_| game.active_mode() != Mode::Free)}
                    on_press={state.edited_layer.is_none().then(|| dispatch.reform(Action::Press))}
                    on_edit={state.edited_layer.map(|_| dispatch.reform(Action::Edit))} shows_holes={state.edited_layer == Some(Layer::Holes)} />
            </div>
            <div class="stage-side">
                <p class="game-title">{ "Lights Out" }</p>
                { notices::alert(state.error.as_ref().filter(|_| !*shows_options).map(|error| text.format(error))) }
                { notices::worker_error(text, state.worker_error(), dispatch.reform(|()| Action::RetryJobs)) }
                if let Some(layer) = state.edited_layer {
                    { controls::render_editor(state, layer, text, dispatch) }
                } else {
                    { report::render(state, text, has_labels, dispatch) }
                    { controls::render_main_buttons(state, &settings, dispatch) }
                }
                { controls::render_small_buttons(state, &settings, dispatch, set_shows_options.reform(|()| true)) }
            </div>
            if *shows_options {
                <Options state={state.clone()} dispatch={dispatch.clone()} {display_controls} on_close={set_shows_options.reform(|()| false)} />
            }
        </div>
    }
}

/// Offers the start of the puzzle first, then the current board.
fn create_sharing(state: &Rc<State>, is_pupil: bool) -> Sharing {
    let mut links = vec![(msg!("share-start"), state.to_start_link())];
    if state.to_link() != state.to_start_link() {
        links.push((msg!("share-current"), state.to_link()));
    }
    let animation = (!is_pupil && has_board_to_solve(state.game())).then(|| offer_animation(state.clone()));
    Sharing { links, animation, ..board::offer_image(state.game().current()) }
}

fn offer_animation(state: Rc<State>) -> AnimationOffer {
    let create_job = Callback::from(move |()| AnimatePresses {
        layout: board::get_animation_layout(&state.game().current().variant),
        presses: get_solution_presses(state.game(), state.advisor.current.as_ref()),
    });
    AnimationOffer { label_id: "gif-solution", file_name: "lueur-solution.gif", create_job }
}
