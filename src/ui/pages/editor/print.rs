//! The sheets to print, one for each version, followed by their keys. The paper is styled as a worksheet's.

use super::{
    answer::render_answer,
    picture::{Picture, format_step_title, format_title},
};
use crate::{
    classroom::{
        activity::{Activity, AnswerFormat, Figure, Question, Step},
        worksheet::SheetPart,
    },
    lights::Game,
    model::editor::{Action, MAX_VERSION_COUNT, SessionAction, State, View},
    msg,
    ui::{
        browser::{Text, print, use_incremental_count, use_job, use_text},
        pages::matrices::border_text::describe_world,
        pages::{activities::prose::render_prose, page::ViewProps},
        widgets::{
            Button,
            board::{BoardView, DisplayOptions, Labels},
            fields, game_text, icons, notices,
        },
    },
    worker::editor::StepKey,
};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn PrintView(ViewProps { state, dispatch }: &ViewProps<State>) -> Html {
    let text = use_text();
    let send = dispatch.reform(Action::Session);
    let slot = state.session().map(|session| session.printed_keys.clone()).unwrap_or_default();
    use_job(slot.running_job(), send.reform(SessionAction::PrintedKeysUpdated));
    let keys = slot.output().map_or(&[][..], Vec::as_slice);
    let rendered_count = use_incremental_count(keys.len(), keys.len(), 2);
    let Some(session) = state.session() else { return Html::default() };

    let activity = &session.document.activity;
    let version_count = session.count_versions();
    let problem = session.find_problem();
    let is_ready = problem.is_none() && !keys.is_empty() && rendered_count == keys.len();
    let on_ignored = dispatch.reform(|()| Action::ShowError(msg!("worksheet-print-blocked")));
    let on_print = Callback::from(move |()| print::print_page(on_ignored.clone()));
    let render_part = |part: SheetPart| -> Html {
        let versions = keys[..rendered_count].chunks(activity.steps.len()).zip(1..);
        let render_version = |(keys, number): (&[Rc<StepKey>], usize)| {
            render_sheet(&text, activity, keys, (version_count > 1).then_some(number), part)
        };
        versions.map(render_version).collect()
    };
    html! {
        <div class="worksheet editor-print">
            <div class="worksheet-form stack">
                { Button::new(text.get("worksheet-print"), on_print).icon(icons::PRINT).class("primary").enabled(is_ready).view() }
                if session.has_random_step() {
                    { fields::number(text.get("worksheet-versions"), version_count, (1, MAX_VERSION_COUNT), send.reform(SessionAction::SetVersionCount)) }
                }
                { notices::alert(problem.map(|problem| text.format(&problem))) }
                { Button::new(text.get("editor-back"), send.reform(|()| SessionAction::SetView(View::Steps))).icon(icons::PREVIOUS).view() }
            </div>
            <div class="papers" tabindex="0" role="group" aria-label={text.get("editor-sheet")}>
                { render_part(SheetPart::Statement) }
                { render_part(SheetPart::Key) }
            </div>
        </div>
    }
}

/// `keys` has one entry for each step that is rendered so far.
fn render_sheet(
    text: &Text,
    activity: &Rc<Activity>,
    keys: &[Rc<StepKey>],
    version: Option<usize>,
    part: SheetPart,
) -> Html {
    let title = format_title(text, activity);
    let version_label =
        version.map(|number| notices::paragraph(text.format(&msg!("editor-version", number = number))));
    let render_exercise = |(index, key): (usize, &Rc<StepKey>)| {
        let props = ExerciseProps {
            text: text.clone(),
            activity: activity.clone(),
            step_key: key.clone(),
            index,
            part,
        };
        html! { <Exercise key={index} ..props /> }
    };
    let is_statement = part == SheetPart::Statement;
    html! {
        <section key={version.unwrap_or(0)} class={classes!("paper", (!is_statement).then_some("editor-key"))} data-testid={is_statement.then_some("sheet")}>
            if is_statement {
                <div class="sheet-head"><p class="sheet-name">{ text.get("sheet-name") }</p>{ version_label }</div>
                <h2 class="sheet-title">{ title }</h2>
            } else {
                <div class="sheet-head"><h2>{ text.format(&msg!("sheet-key", title = title)) }</h2>{ version_label }</div>
            }
            <div>{ for keys.iter().enumerate().map(render_exercise) }</div>
        </section>
    }
}

#[derive(Properties)]
struct ExerciseProps {
    text: Text,
    activity: Rc<Activity>,
    step_key: Rc<StepKey>,
    index: usize,
    part: SheetPart,
}

/// Addresses are compared, so that each batch renders only its own exercises.
impl PartialEq for ExerciseProps {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
            && Rc::ptr_eq(&self.activity, &other.activity)
            && Rc::ptr_eq(&self.step_key, &other.step_key)
    }
}

#[component]
fn Exercise(ExerciseProps { text, activity, step_key, index, part }: &ExerciseProps) -> Html {
    let step = &activity.steps[*index];
    let heading = format_step_title(text, step, *index);
    let content = match part {
        SheetPart::Statement => render_statement(text, step, &step_key.figure),
        SheetPart::Key => render_key(text, step, step_key),
    };
    html! { <div class="exercise"><div class="prose"><h3>{ heading }</h3>{ content }</div></div> }
}

fn render_statement(text: &Text, step: &Step, query: &str) -> Html {
    let figure = Figure::parse(query).ok();
    let render_question = |question: &Question| {
        let line_count = match question.kind.answer_format() {
            AnswerFormat::Text | AnswerFormat::Board | AnswerFormat::Matrix => 5,
            _ => 1,
        };
        html! {
            <div>
                { question.label.as_ref().map(|label| render_prose(text, label)) }
                <div class="lines">{ for (0..line_count).map(|_| html! { <div /> }) }</div>
            </div>
        }
    };
    html! {
        <>
            { render_prose(text, &step.statement) }
            { figure.as_ref().map(|figure| notices::note(describe_rules(text, figure))) }
            <div class="editor-exercise">
                { figure.as_ref().map(|figure| render_figure(text, figure)) }
                <div>{ for step.questions.iter().map(render_question) }</div>
            </div>
        </>
    }
}

fn describe_rules(text: &Text, figure: &Figure) -> String {
    match figure {
        Figure::Lights(puzzle) => game_text::describe_rules(text, &Game::new(puzzle.clone())),
        Figure::Life(matrix) => text.format(&describe_world(matrix.world())),
    }
}

/// The board in digits, which survive a photocopy, and then its goal if it has one.
fn render_figure(text: &Text, figure: &Figure) -> Html {
    let Picture { variant, lamps } = Picture::from_figure(figure);
    let (labels, goal) = match figure {
        Figure::Lights(puzzle) => (Labels::Letters, puzzle.has_goal().then(|| puzzle.goal.clone())),
        Figure::Life(_) => (Labels::Nothing, None),
    };
    let side = if variant.is_graph() {
        variant.cell_count().isqrt() + 4
    } else {
        variant.row_count().max(variant.column_count())
    };
    let render_board = |lamps, label_id: &str| {
        html! {
            <div class="editor-board" style={format!("--side:{side}")}>
                <BoardView variant={variant.clone()} {lamps} label={text.get(label_id)} display_options={DisplayOptions { shows_digits: true, labels }} is_main=false />
            </div>
        }
    };
    html! {
        <>
            { render_board(lamps, "board") }
            if let Some(goal) = goal { <span>{ "→" }</span>{ render_board(goal, "layer-goal") } }
        </>
    }
}

fn render_key(text: &Text, step: &Step, key: &StepKey) -> Html {
    let render_question = |(question, answer): (&Question, _)| {
        html! {
            <div>
                { question.label.as_ref().map(|label| render_prose(text, label)) }
                <p><strong>{ render_answer(text, question, answer) }</strong></p>
            </div>
        }
    };
    html! {
        <>
            { for step.questions.iter().zip(&key.answers).map(render_question) }
            { render_prose(text, &step.worked_answer) }
        </>
    }
}
