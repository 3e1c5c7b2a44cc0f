//! The figure that a pupil was given, on which the pupil's presses are replayed.

use crate::{
    classroom::{
        activity::{Figure, Replay, Verdict},
        assignment::Mark,
    },
    lights::{Board, Puzzle, word},
    ui::{
        browser::use_text,
        pages::activities::figure::{MATRIX_DISPLAY_OPTIONS, create_matrix_variant},
        widgets::{
            Player,
            board::{self, BoardView, DisplayOptions, Labels},
            notices,
        },
    },
    worker::results::AnswerDetails,
};
use yew::prelude::*;

pub fn render_figure(details: &AnswerDetails, shows_digits: bool, matrix_label: String) -> Html {
    if let Mark::Checked(Verdict { replay: Some(Replay::Presses { start, presses }), .. }) = &details.mark {
        return html! { <PressReplay start={start.clone()} presses={presses.clone()} {shows_digits} /> };
    }
    match Figure::parse(&details.figure) {
        Ok(Figure::Lights(start)) => html! { <PressReplay {start} presses={Vec::new()} {shows_digits} /> },
        Ok(Figure::Life(matrix)) => html! {
            <div class="results-board">
                <BoardView variant={create_matrix_variant(&matrix)} lamps={Board::from(matrix.to_rows().concat())}
                    label={matrix_label} display_options={MATRIX_DISPLAY_OPTIONS} />
            </div>
        },
        Err(_) => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    start: Puzzle,
    presses: Vec<usize>,
    shows_digits: bool,
}

#[component]
fn PressReplay(Props { start, presses, shows_digits }: &Props) -> Html {
    let text = use_text();
    let position = use_state_eq(|| 0);
    let played = &presses[..presses.len().min(*position)];
    let accents = Vec::from_iter(played.last().map(|&cell| (cell, "pressed")));
    let display_options = DisplayOptions { shows_digits: *shows_digits, labels: Labels::Letters };
    html! {
        <>
            <div class="results-board">
                <BoardView variant={start.variant.clone()} lamps={start.after_presses(played).board} label={text.get("board")} {display_options} {accents} />
                if start.has_goal() {
                    <div class="results-goal">
                        { notices::note(text.get("results-goal")) }
                        { board::figure(&start.variant, &start.goal, text.get("results-goal")) }
                    </div>
                }
            </div>
            if !presses.is_empty() {
                <p class="results-word" data-testid="word">{ word::spell(&start.variant, played) }</p>
                <Player position={played.len()} last={presses.len()} on_seek={Callback::from(position.setter())} />
            }
        </>
    }
}
