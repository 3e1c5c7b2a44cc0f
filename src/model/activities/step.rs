//! The state of one step: its answers, its figure and its help.

use super::{
    InteractiveFigure, Move, Playback,
    drafts::{AnswerDraft, StepDraft},
};
use crate::{
    classroom::{
        activity::{
            AnswerFormat, Figure, FigureError, LocalizedText, MAX_TEXT_LENGTH, Question, QuestionKind, Step,
            StepError, is_impossibility_claim, parse_word,
        },
        link::{Link, Route},
    },
    lights::{Puzzle, word},
    model::{JobEvent, JobSlot},
    text::ToMessage,
    worker::classroom::{CheckAnswers, CheckResult},
};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    WorkedAnswer,
}

/// Who is playing, which decides what help shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Audience {
    Teacher,
    /// On a built-in activity: no hint and no worked answer.
    Pupil,
    /// On an assignment: the hints that its author gave.
    AssignedPupil,
}

pub enum StepAction {
    SetAnswer { question_index: usize, text: String },
    Submit,
    MakeMove(Move),
    ResetFigure,
    AdvancePlayback,
    ToggleHelp(Help),
    CheckerUpdated(JobEvent<CheckAnswers>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub text: String,
    pub status: AnswerStatus,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnswerStatus {
    Editing,
    /// The worker has yet to check it.
    Submitted,
    Checked(CheckResult),
    /// A written answer that was submitted, which only the teacher can mark.
    Recorded,
}

#[derive(Clone)]
pub struct StepState {
    pub definition: Rc<Step>,
    pub initial_figure: Figure,
    /// One for each question.
    pub answers: Vec<Answer>,
    /// While there is one, it replaces the figure.
    pub playback: Option<Playback>,
    /// It is in neither the link nor the storage, so a reload or a shared link never shows it.
    pub help: Option<Help>,
    pub checker: JobSlot<CheckAnswers>,
    moves: Vec<Move>,
    /// `initial_figure` after `moves`.
    current_figure: InteractiveFigure,
    /// `false` while the answers being checked are restored ones, whose replay the user has already seen.
    is_replay_enabled: bool,
    /// Whether the last change of the answers was a submission.
    has_new_results: bool,
    audience: Audience,
}

/// An answer that is a word of presses on the step's figure.
struct PlayedWord<'a> {
    puzzle: &'a Puzzle,
    question_index: usize,
    text: &'a str,
}

impl PlayedWord<'_> {
    /// No press if the text is not a word.
    fn parse_presses(&self) -> Vec<usize> {
        parse_word(&self.puzzle.variant, self.text).unwrap_or_default()
    }
}

fn asks_for_solution(question: &Question) -> bool {
    matches!(question.kind, QuestionKind::Solution | QuestionKind::ShortestSolution)
}

impl Answer {
    fn from_draft(draft: AnswerDraft) -> Self {
        let status = if draft.is_submitted { AnswerStatus::Submitted } else { AnswerStatus::Editing };
        Self { text: draft.text, status }
    }

    fn to_draft(&self) -> AnswerDraft {
        AnswerDraft { text: self.text.clone(), is_submitted: self.status != AnswerStatus::Editing }
    }

    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn is_correct(&self) -> bool {
        matches!(&self.status, AnswerStatus::Checked(Ok(verdict)) if verdict.is_correct)
    }
}

impl StepState {
    pub(super) fn new(definition: Step, draft: StepDraft, audience: Audience) -> Result<Self, FigureError> {
        let initial_figure = Figure::parse(&definition.figure)?;
        let mut step = Self {
            definition: Rc::new(definition),
            current_figure: InteractiveFigure::new(initial_figure.clone()).with_moves(draft.moves.clone()),
            initial_figure,
            answers: draft.answers.into_iter().map(Answer::from_draft).collect(),
            playback: None,
            help: None,
            checker: JobSlot::default(),
            moves: draft.moves,
            is_replay_enabled: false,
            has_new_results: false,
            audience,
        };
        step.submit_if_solved();
        step.request_check();
        Ok(step)
    }

    pub(super) fn update(&mut self, action: StepAction) {
        match action {
            StepAction::SetAnswer { question_index, text } => self.set_answer(question_index, text),
            StepAction::Submit => self.submit_answers(),
            StepAction::MakeMove(figure_move) => self.make_move(figure_move),
            StepAction::ResetFigure => self.reset_figure(),
            StepAction::AdvancePlayback => {
                if let Some(playback) = &mut self.playback {
                    playback.advance_frame();
                }
            }
            StepAction::ToggleHelp(help) => {
                self.help = (self.help != Some(help) && self.get_help_text(help).is_some()).then_some(help);
            }
            StepAction::CheckerUpdated(event) => {
                self.checker.accept(event);
                self.apply_check_results();
            }
        }
        self.request_check();
    }

    pub(super) fn to_draft(&self) -> StepDraft {
        StepDraft {
            answers: self.answers.iter().map(Answer::to_draft).collect(),
            moves: self.moves.clone(),
            is_seen: self.answers.is_empty(),
        }
    }

    /// Whether every answer is correct or written, which holds at once for a step without questions.
    pub fn is_solved(&self) -> bool {
        self.iter_answers().all(|(question, answer)| match question.kind {
            QuestionKind::Written => !answer.is_blank(),
            _ => answer.is_correct(),
        })
    }

    /// The text of `help`, if the step has one and the user may see it.
    pub fn get_help_text(&self, help: Help) -> Option<&LocalizedText> {
        let text = match (help, self.audience) {
            (Help::Hint, Audience::Teacher | Audience::AssignedPupil) => &self.definition.hint,
            (Help::WorkedAnswer, Audience::Teacher) => &self.definition.worked_answer,
            _ => return None,
        };
        Some(text).filter(|text| !text.is_empty())
    }

    /// The index of the answer whose result the user has just asked for: the first one that is not correct, or else the
    /// last one. Restored answers have none.
    pub fn find_new_result(&self) -> Option<usize> {
        let has_result =
            |answer: &Answer| matches!(answer.status, AnswerStatus::Checked(_) | AnswerStatus::Recorded);
        let mistake_index = self.answers.iter().position(|answer| has_result(answer) && !answer.is_correct());
        mistake_index.or(self.answers.iter().rposition(has_result)).filter(|_| self.has_new_results)
    }

    fn is_pupil(&self) -> bool {
        self.audience != Audience::Teacher
    }

    fn iter_answers(&self) -> impl Iterator<Item = (&Question, &Answer)> {
        self.definition.questions.iter().zip(&self.answers)
    }

    pub fn get_displayed_figure(&self) -> InteractiveFigure {
        if let Some(playback) = &self.playback {
            return playback.figure.clone();
        }
        match self.get_played_word() {
            Some(word) => {
                InteractiveFigure::Lights { start: word.puzzle.clone(), presses: word.parse_presses() }
            }
            None => self.current_figure.clone(),
        }
    }

    /// `false` while the next generation of the figure would reveal an answer.
    pub fn can_advance_generation(&self) -> bool {
        let is_revealed = |kind| match kind {
            QuestionKind::Generation => true,
            QuestionKind::Population | QuestionKind::IsStable | QuestionKind::IsAdditive => self.is_pupil(),
            _ => false,
        };
        self.iter_answers().all(|(question, answer)| answer.is_correct() || !is_revealed(question.kind))
    }

    /// The link to the figure on the step's related page. A pupil gets none to a page that shows answers.
    pub fn get_related_link(&self) -> Option<Link> {
        let link = self.initial_figure.to_link(self.definition.related_page.as_ref()?);
        let hides_answers = matches!(link.route(), Some(Route::Play | Route::Chase));
        (hides_answers || !self.is_pupil()).then_some(link)
    }

    /// The answer that clicks on the figure write: the step's only one if it is a word of presses, or else the
    /// first that solves the figure.
    fn get_played_word(&self) -> Option<PlayedWord<'_>> {
        let Figure::Lights(puzzle) = &self.initial_figure else { return None };
        let is_played = |question: &Question| match self.answers.len() {
            1 => {
                question.kind.answer_format() == AnswerFormat::Word
                    && question.kind != QuestionKind::LoneLamps
            }
            _ => asks_for_solution(question) && question.figure.is_none() && question.prior_word.is_empty(),
        };
        let question_index = self.definition.questions.iter().position(is_played)?;
        let text = &self.answers[question_index].text;
        let text = if is_impossibility_claim(text) { "" } else { text };
        Some(PlayedWord { puzzle, question_index, text })
    }

    pub fn is_played_on_figure(&self, question_index: usize) -> bool {
        self.get_played_word().is_some_and(|word| word.question_index == question_index)
    }

    fn set_answer(&mut self, question_index: usize, text: String) {
        let Some(answer) = self.answers.get_mut(question_index) else { return };
        *answer = Answer { text, status: AnswerStatus::Editing };
        self.playback = None;
        self.is_replay_enabled = true;
        self.submit_if_solved();
        self.has_new_results = self.answers[question_index].status == AnswerStatus::Submitted;
    }

    /// Submits a word as soon as it solves the board.
    fn submit_if_solved(&mut self) {
        let Some(word) = self.get_played_word() else { return };
        let question_index = word.question_index;
        let presses = word.parse_presses();
        let is_solving = !presses.is_empty() && word.puzzle.after_presses(&presses).is_solved();
        if is_solving && asks_for_solution(&self.definition.questions[question_index]) {
            self.answers[question_index].status = AnswerStatus::Submitted;
        }
    }

    /// Blank answers are submitted, and so reported, only if all are blank.
    fn submit_answers(&mut self) {
        let are_all_blank = self.answers.iter().all(Answer::is_blank);
        for answer in &mut self.answers {
            let is_skipped = answer.is_blank() && !are_all_blank;
            answer.status = if is_skipped { AnswerStatus::Editing } else { AnswerStatus::Submitted };
        }
        self.playback = None;
        self.is_replay_enabled = true;
        self.has_new_results = true;
        self.checker.retry();
    }

    fn make_move(&mut self, figure_move: Move) {
        if figure_move == Move::NextGeneration && !self.can_advance_generation() {
            return;
        }
        if let (Some(played), Move::Click(cell)) = (self.get_played_word(), figure_move) {
            let text = played.text.to_owned() + &word::format_cell(&played.puzzle.variant, cell);
            return self.set_answer(played.question_index, text);
        }
        // A Life figure continues from the generation that the playback has reached.
        if let (Some(playback), Figure::Life(_)) = (self.playback.take(), &self.initial_figure) {
            self.moves = playback.played_moves().to_vec();
            self.current_figure = playback.figure;
        }
        self.moves.push(figure_move);
        self.current_figure.apply_move(figure_move);
    }

    fn reset_figure(&mut self) {
        if let Some(word) = self.get_played_word() {
            self.set_answer(word.question_index, String::new());
        }
        self.moves.clear();
        self.current_figure = InteractiveFigure::new(self.initial_figure.clone());
        self.playback = None;
    }

    /// Makes the checker's job that of the submitted answers, if there are any.
    fn request_check(&mut self) {
        for (question, answer) in self.definition.questions.iter().zip(&mut self.answers) {
            let is_written = question.kind == QuestionKind::Written && !answer.is_blank();
            if answer.text.chars().count() > MAX_TEXT_LENGTH {
                answer.status = AnswerStatus::Checked(Err(StepError::TextTooLong.to_message()));
            } else if is_written && answer.status == AnswerStatus::Submitted {
                answer.status = AnswerStatus::Recorded;
            }
        }
        let get_submitted_text =
            |answer: &Answer| (answer.status == AnswerStatus::Submitted).then(|| answer.text.clone());
        let answers: Vec<Option<String>> = self.answers.iter().map(get_submitted_text).collect();
        let has_submitted_answer = answers.iter().any(Option::is_some);
        let job = has_submitted_answer.then(|| CheckAnswers { step: Step::clone(&self.definition), answers });
        self.checker.request(job);
    }

    fn apply_check_results(&mut self) {
        let Some(results) = self.checker.output() else { return };
        for (answer, result) in self.answers.iter_mut().zip(results) {
            if let Some(result) = result {
                answer.status = AnswerStatus::Checked(result.clone());
            }
        }
        if self.is_replay_enabled {
            self.playback = self.create_playback();
        }
    }

    /// The playback of the first wrong answer, if it has one.
    fn create_playback(&self) -> Option<Playback> {
        for (question, answer) in self.iter_answers() {
            if let AnswerStatus::Checked(Ok(verdict)) = &answer.status
                && !verdict.is_correct
            {
                // The replay of a `Board` question ends on the correct answer.
                let is_hidden = self.is_pupil() && question.kind == QuestionKind::Board;
                let replay = verdict.replay.as_ref().filter(|_| !is_hidden)?;
                return Some(Playback::new(replay, &self.initial_figure));
            }
        }
        None
    }
}
