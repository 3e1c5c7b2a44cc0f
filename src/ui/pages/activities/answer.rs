//! The field of one question, and the feedback on its answer.

use super::figure::{MATRIX_DISPLAY_OPTIONS, create_matrix_variant};
use crate::{
    classroom::activity::{AnswerFormat, Figure, Question, QuestionKind, parse_matrix},
    lights::{Layer, Puzzle, Variant, word},
    model::activities::{AnswerStatus, StepAction, StepState},
    msg,
    ui::{
        browser::{Text, use_scroll_into_view, use_text},
        widgets::{board::BoardView, fields, notices},
    },
};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub fn render_question(
    text: &Text,
    step: &StepState,
    question_index: usize,
    dispatch: &Callback<StepAction>,
) -> Html {
    let question = &step.definition.questions[question_index];
    let answer = &step.answers[question_index];
    let label = get_question_label(text, question);
    let on_input = dispatch.reform(move |text| StepAction::SetAnswer { question_index, text });
    let field = match question.kind.answer_format() {
        AnswerFormat::Word | AnswerFormat::Vector | AnswerFormat::Number => {
            fields::text_input(label, answer.text.clone(), on_input)
        }
        AnswerFormat::Text => html! {
            <div class="written-answer">{ fields::text_area(label, answer.text.clone(), on_input) }</div>
        },
        AnswerFormat::Matrix => render_matrix_field(label, &answer.text, on_input),
        AnswerFormat::Board => html! {
            <div class="drawn-answer">
                { render_board_editor(text, &step.initial_figure, &answer.text, &on_input) }
                { render_matrix_field(label, &answer.text, on_input) }
            </div>
        },
        AnswerFormat::YesNo => {
            let values = ["yes".to_owned(), "no".to_owned()];
            let choices = fields::value_segments(
                label.clone(),
                &values,
                answer.text.clone(),
                |id| text.get(&id),
                on_input,
            );
            html! { <div class="field"><span>{ label }</span>{ choices }</div> }
        }
    };
    let is_new = step.find_new_result() == Some(question_index);
    html! { <div>{ field }<Feedback status={answer.status.clone()} {is_new} /></div> }
}

pub fn get_question_label(text: &Text, question: &Question) -> String {
    let label = question.label.as_ref().filter(|label| !label.is_empty());
    label.map_or_else(|| text.get("answer"), |label| label.localize(text.language()))
}

/// How to enter the answers of `step`: one note for each format that needs an example.
pub fn render_format_notes(text: &Text, step: &StepState) -> Html {
    let mut notes = Vec::new();
    for (index, question) in step.definition.questions.iter().enumerate() {
        let note = match (question.kind.answer_format(), &step.initial_figure) {
            (AnswerFormat::Word, Figure::Lights(Puzzle { variant, .. })) => {
                let example = word::spell(variant, &[1, 3].map(|cell| cell % variant.cell_count()));
                msg!(
                    "answer-format-word",
                    played = u8::from(step.is_played_on_figure(index)),
                    example = example
                )
            }
            (AnswerFormat::Board, _) => msg!("answer-format-board"),
            (AnswerFormat::Matrix, _) => msg!("answer-format-matrix"),
            (AnswerFormat::Vector, _) => msg!("answer-format-vector"),
            _ => continue,
        };
        let may_be_impossible =
            matches!(question.kind, QuestionKind::Solution | QuestionKind::ShortestSolution);
        for note in
            [Some(note), may_be_impossible.then(|| msg!("answer-format-impossible"))].into_iter().flatten()
        {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    let sentences: Vec<String> = notes.iter().map(|note| text.format(note)).collect();
    html! { if !sentences.is_empty() { { notices::note(sentences.join(" ")) } } }
}

fn render_matrix_field(label: String, answer: &str, on_input: Callback<String>) -> Html {
    let oninput =
        on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let area = html! { <textarea rows="5" spellcheck="false" placeholder="01…\n11…\n…" value={answer.to_owned()} {oninput} /> };
    fields::field(label, area)
}

/// A board that displays `answer`, and rewrites it on each click.
fn render_board_editor(text: &Text, figure: &Figure, answer: &str, on_input: &Callback<String>) -> Html {
    let variant = match figure {
        Figure::Lights(puzzle) => puzzle.variant.clone(),
        Figure::Life(matrix) => create_matrix_variant(matrix),
    };
    let parsed_board = parse_matrix(answer).ok().and_then(|grid| variant.read_board(&grid).ok());
    let lamps = parsed_board.unwrap_or_else(|| variant.blank_board());
    let puzzle = Puzzle::blank(Variant::clone(&variant)).with_board(lamps.clone());
    let on_edit = on_input.reform(move |position| {
        let edited = puzzle.with_edit(Layer::Lamps, position);
        edited.map(|edited| edited.to_grid().to_string().replace('.', "\n")).unwrap_or_default()
    });
    html! { <BoardView {variant} {lamps} label={text.get("answer-drawn")} display_options={MATRIX_DISPLAY_OPTIONS} is_main=false {on_edit} /> }
}

#[derive(Properties, PartialEq)]
struct FeedbackProps {
    status: AnswerStatus,
    /// Scrolls it into view, since a phone has it below the figure.
    is_new: bool,
}

#[component]
fn Feedback(FeedbackProps { status, is_new }: &FeedbackProps) -> Html {
    let text = use_text();
    let node = use_scroll_into_view(*is_new);
    let verdict = match status {
        AnswerStatus::Checked(Ok(verdict)) if verdict.is_correct => {
            html! { <p class="right">{ "✓ " }{ text.format(&verdict.feedback) }</p> }
        }
        AnswerStatus::Checked(Ok(verdict)) => {
            html! { <p class="wrong">{ "✗ " }{ text.format(&verdict.feedback) }</p> }
        }
        AnswerStatus::Recorded => notices::paragraph(text.get("answer-recorded")),
        _ => Html::default(),
    };
    let error = match status {
        AnswerStatus::Checked(Err(message)) => Some(text.format(message)),
        _ => None,
    };
    html! {
        <>
            { notices::status(verdict) }
            { notices::alert(error) }
            if *is_new { <div ref={node} class="feedback-end" /> }
        </>
    }
}
