//! `#/chase`: the light chase, step by step.

mod code;
mod scene;
mod sequence;
mod table;

use super::page::{PageView, ViewProps};
use crate::{
    classroom::link::{Route, write_puzzle},
    model::{
        PageModel,
        animations::get_chase_presses,
        chase::{Action, Mode, State},
        storage::StorageWrite,
    },
    ui::{
        browser::{
            Sharing, Text, sharing::AnimationOffer, use_job, use_settings, use_sharing, write_storage,
        },
        widgets::{
            Button, Player,
            board::{self, BoardView, DisplayOptions, Labels, use_display_options},
            fields, icons, notices,
        },
    },
    worker::lights::AnimatePresses,
};
use sequence::Sequence;
use std::rc::Rc;
use yew::prelude::*;

impl PageView for State {
    fn render(props: ViewProps<Self>) -> Html {
        if props.state.is_chase_useful() {
            html! { <Chase ..props /> }
        } else {
            html! { <NoChase ..props /> }
        }
    }

    fn run_effect(write: StorageWrite, _: &Callback<Action>) {
        write_storage(write);
    }
}

#[component]
fn Chase(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let (display_options, display_controls) =
        use_display_options("chase", DisplayOptions { shows_digits: false, labels: Labels::Letters });
    let frame = state.chase.frame(state.step_index());
    use_job(state.table.running_job(), dispatch.reform(Action::TableUpdated));
    use_job(state.solver.running_job(), dispatch.reform(Action::SolverUpdated));
    let sharing = Sharing { animation: offer_animation(state), ..board::offer_image(&frame.puzzle) };
    use_sharing(sharing.with_links(state.to_start_link(), state.to_link()));

    let (stops, current_stop) = state.list_stops();
    let format_stride = |is_by_row| text.get(if is_by_row { "stride-row" } else { "stride-cell" });
    let format_mode = |mode: Mode| text.get(&format!("mode-{}", <&str>::from(mode)));
    html! {
        <div class="stage chase">
            <div class="stage-view">
                <BoardView variant={frame.puzzle.variant.clone()} lamps={frame.puzzle.board.clone()} label={text.get("board")} {display_options}
                    accents={scene::list_accents(state)} on_press={dispatch.reform(Action::Press)} />
                if state.shows_matrices { <Sequence start={state.chase.start().clone()} presses={frame.presses()} /> }
                { scene::render_caption(text, state, &frame) }
            </div>
            <div class="stage-side">
                { notices::worker_error(text, state.worker_error(), dispatch.reform(|()| Action::RetryJobs)) }
                <Player position={current_stop} last={stops.len() - 1} on_seek={dispatch.reform(Action::Seek)}>
                    if state.has_rows() {
                        { fields::value_select(text.get("stride"), &[false, true], state.is_by_row, format_stride, dispatch.reform(Action::SetByRow)) }
                    }
                </Player>
                <div class="chase-modes secondary">
                    { fields::value_segments(text.get("mode"), state.modes(), state.mode, format_mode, dispatch.reform(Action::SetMode)) }
                </div>
                if state.shows_table() { { table::render(text, state) } } else { { code::render(text, state) } }
                { render_tools(text, state, dispatch) }
                <div class="chase-display secondary">{ fields::details(text.get("look"), display_controls) }</div>
            </div>
        </div>
    }
}

/// The whole chase, a stop of the player at a time, if it presses anything.
fn offer_animation(state: &Rc<State>) -> Option<AnimationOffer> {
    let has_presses = state.chase.steps().iter().any(|step| step.presses().is_some());
    let state = state.clone();
    let create_job = Callback::from(move |()| {
        let (stops, _) = state.list_stops();
        AnimatePresses {
            layout: board::get_animation_layout(&state.puzzle.variant),
            presses: get_chase_presses(&state.chase, &stops),
        }
    });
    has_presses.then_some(AnimationOffer { label_id: "gif-chase", file_name: "lueur-chase.gif", create_job })
}

fn render_tools(text: &Text, state: &State, dispatch: &Callback<Action>) -> Html {
    let toggle = |label, action: fn(()) -> Action| Button::new(text.get(label), dispatch.reform(action));
    let tool =
        |icon, label, action: fn(()) -> Action| Button::tool(icon, text.get(label), dispatch.reform(action));
    html! {
        <div class="tools secondary">
            if state.has_table() { { toggle("chase-table", |()| Action::ToggleTable).pressed(state.shows_table()).view() } }
            if state.has_rows() { { toggle("chase-matrices", |()| Action::ToggleMatrices).pressed(state.shows_matrices).view() } }
            if state.mode == Mode::Discovery {
                { tool(icons::UNDO, "table-restore", |()| Action::RestoreDiscoveredTable).enabled(state.discovered.can_restore()).view() }
                { tool(icons::BIN, "table-forget", |()| Action::ClearDiscoveredTable).view() }
            } else {
                { tool(icons::DICE, "new-puzzle", |()| Action::NewPuzzle).view() }
            }
        </div>
    }
}

/// The page for a variant on which chasing is not useful.
#[component]
fn NoChase(ViewProps { state, .. }: &ViewProps<State>) -> Html {
    let settings = use_settings();
    let text = &settings.text;
    let puzzle = &state.puzzle;
    use_sharing(board::offer_image(puzzle));
    html! {
        <div class="stage">
            <div class="stage-view">
                <BoardView variant={puzzle.variant.clone()} lamps={puzzle.board.clone()} label={text.get("board")} />
            </div>
            <div class="stage-side">
                { notices::status(notices::paragraph(text.get(if state.has_rows() { "chase-useless" } else { "graph-chase-useless" }))) }
                <a class="button large primary" href={settings.href(write_puzzle(Route::Algebra, puzzle))}>{ text.get("chase-to-algebra") }</a>
            </div>
        </div>
    }
}
