//! Tests of the model of `#/activities`.

mod assignment;

use super::{
    Action, AnswerStatus, Effect, Help, InteractiveFigure, Move, PlatformReport, Screen, State, StepAction,
    StepState,
    progress::{load_completed_steps, merge_completed_steps},
};
use crate::{
    classroom::{Link, link::Route},
    model::{
        Environment, JobEvent, PageModel,
        storage::{Scope, StorageWrite},
        testing::{MemoryStorage, TODAY, build_seeded_config, collect_events},
    },
    worker::{JobUpdate, WorkerError},
};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// A browser tab whose effects read the storage before they write it, and whose jobs complete at once.
struct Tab {
    state: State,
    storage: MemoryStorage,
    is_pupil: bool,
    /// The last one sent to the platform.
    report: Option<PlatformReport>,
}

impl Tab {
    fn open(fragment: &str) -> Self {
        Self::open_with_storage(fragment, MemoryStorage::default())
    }

    fn open_with_storage(fragment: &str, storage: MemoryStorage) -> Self {
        Self::open_with_seed(fragment, storage, 0)
    }

    fn open_with_seed(fragment: &str, storage: MemoryStorage, seed: u64) -> Self {
        let link = Link::parse(fragment);
        let is_pupil = link.is_on("pupil");
        let (state, effects) =
            State::open(&link, &Environment { is_pupil, seed, today: TODAY, storage: &storage }).unwrap();
        let events = state.loader.running_job().map(collect_events).unwrap_or_default();
        let mut tab = Self { state, storage, is_pupil, report: None };
        for effect in effects {
            tab.run_effect(effect);
        }
        tab.run_jobs();
        for event in events {
            tab.dispatch(Action::LoaderUpdated(event));
        }
        tab
    }

    fn reload(&self) -> Self {
        let link = self.state.to_link().with_optional("pupil", self.is_pupil.then_some("1"));
        Self::open_with_seed(&link.to_string(), self.storage.clone(), 1)
    }

    fn dispatch(&mut self, action: Action) {
        for effect in self.state.update(action) {
            self.run_effect(effect);
        }
        self.run_jobs();
    }

    fn run_effect(&mut self, effect: Effect) {
        match effect {
            Effect::SendReport(report) => self.report = Some(report),
            _ => effect.into_write(&self.storage).into_iter().for_each(|write| self.storage.apply(write)),
        }
    }

    fn run_jobs(&mut self) {
        if let Some(assignment) = self.state.assignment.clone() {
            for event in assignment.instantiator.running_job().map(collect_events).unwrap_or_default() {
                self.dispatch(Action::InstantiatorUpdated(event));
            }
            for event in assignment.marker.running_job().map(collect_events).unwrap_or_default() {
                self.dispatch(Action::MarkerUpdated(event));
            }
        }
        let Screen::Activity(open) = &self.state.screen else { return };
        for event in open.step.checker.running_job().map(collect_events).unwrap_or_default() {
            self.dispatch(Action::Step(StepAction::CheckerUpdated(event)));
        }
    }

    fn submit_answer(&mut self, text: &str) {
        self.dispatch(Action::Step(StepAction::SetAnswer { question_index: 0, text: text.to_owned() }));
        self.dispatch(Action::Step(StepAction::Submit));
    }

    fn clear_progress(&mut self) {
        self.dispatch(Action::ClearProgress { stored_steps: load_completed_steps(&self.storage) });
    }

    fn step(&self) -> &StepState {
        let Screen::Activity(open) = &self.state.screen else { panic!("no step is open") };
        &open.step
    }

    fn list_stored_steps(&self) -> Vec<String> {
        load_completed_steps(&self.storage).into_iter().collect()
    }
}

/// The storage as the first release wrote it.
fn create_released_storage() -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    storage.apply(StorageWrite::set(Scope::Device, "progress", " discover/rule algorithm/example"));
    let drafts = "#/?activities/algorithm/run/0=000%0A000%0A011&activities/algorithm/run/1=D%2BF";
    storage.apply(StorageWrite::set(Scope::Tab, "drafts", drafts));
    storage
}

fn list_answer_texts(step: &StepState) -> Vec<&str> {
    step.answers.iter().map(|answer| answer.text.trim()).collect()
}

#[test]
fn the_storage_of_the_first_release_opens_whole() {
    let tab = Tab::open_with_storage("#/activities/algorithm/run", create_released_storage());
    assert_eq!(list_answer_texts(tab.step()), ["000\n000\n011", "D+F"]);
    let activities = tab.state.activities();
    let counts: Vec<usize> =
        activities.iter().map(|activity| tab.state.count_completed_steps(activity)).collect();
    assert_eq!(counts, [1, 1, 0, 0, 0]);
    assert_eq!(tab.state.get_resume_link(&activities[1]).path, "activities/algorithm/two-by-two");
}

#[test]
fn the_eight_life_steps_of_the_first_release_stay_completed() {
    let step_ids =
        ["neighbours", "counts", "rule", "still-life", "oscillator", "glider", "not-linear", "border"];
    let mut storage = MemoryStorage::default();
    storage.apply(StorageWrite::set(
        Scope::Device,
        "progress",
        step_ids.map(|id| format!(" life/{id}")).concat(),
    ));
    let tab = Tab::open_with_storage("#/activities", storage);
    let activity = &tab.state.activities()[3];
    assert_eq!(tab.state.count_completed_steps(activity), 8);
    assert_eq!(tab.state.get_resume_link(activity).path, "activities/life/census");
}

#[test]
fn completing_a_step_keeps_the_progress_of_another_tab() {
    let mut tab = Tab::open("#/activities/algorithm/two-by-two");
    tab.storage.apply(merge_completed_steps(&tab.storage, &BTreeSet::from(["life/rule".to_owned()])));
    for cell in [0, 1, 2] {
        tab.dispatch(Action::Step(StepAction::MakeMove(Move::Click(cell))));
    }
    assert_eq!(list_answer_texts(tab.step()), ["ABC"]);
    assert_eq!(tab.list_stored_steps(), ["algorithm/two-by-two", "life/rule"]);
}

#[test]
fn clearing_the_progress_can_be_undone_even_after_a_second_click() {
    let mut tab = Tab::open_with_storage("#/activities", create_released_storage());
    tab.storage.apply(merge_completed_steps(&tab.storage, &BTreeSet::from(["life/rule".to_owned()])));
    let open_step = |tab: &Tab| Tab::open_with_storage("#/activities/algorithm/run", tab.storage.clone());
    tab.clear_progress();
    tab.clear_progress();
    assert!(tab.list_stored_steps().is_empty());
    assert_eq!(list_answer_texts(open_step(&tab).step()), ["", ""]);
    tab.dispatch(Action::RestoreProgress);
    assert_eq!(tab.list_stored_steps(), ["algorithm/example", "discover/rule", "life/rule"]);
    assert_eq!(list_answer_texts(open_step(&tab).step()), ["000\n000\n011", "D+F"]);
    assert!(!tab.state.can_restore_progress());
}

#[test]
fn a_solved_life_step_is_still_solved_after_a_reload() {
    let mut tab = Tab::open("#/activities/life/rule");
    assert!(!tab.step().can_advance_generation());
    tab.submit_answer("010.010.010");
    tab.dispatch(Action::Step(StepAction::MakeMove(Move::NextGeneration)));
    let reloaded = tab.reload();
    assert!(reloaded.step().is_solved() && reloaded.step().can_advance_generation());
    assert!(matches!(reloaded.step().get_displayed_figure(), InteractiveFigure::Life { generation: 1, .. }));
}

#[test]
fn a_wrong_word_is_replayed_press_by_press() {
    let mut tab = Tab::open("#/activities/algorithm/example");
    tab.submit_answer("GI");
    for expected_presses in [vec![], vec![6], vec![6, 8], vec![6, 8]] {
        let InteractiveFigure::Lights { presses, .. } = tab.step().get_displayed_figure() else { panic!() };
        assert_eq!(presses, expected_presses);
        tab.dispatch(Action::Step(StepAction::AdvancePlayback));
    }
    assert_eq!(tab.step().playback.as_ref().unwrap().get_frame_delay_ms(), None);
}

#[test]
fn no_step_gives_a_pupil_help_or_a_link_to_answers() {
    for activity in Tab::open("#/activities").state.activities() {
        let mut tab = Tab::open(&format!("#/activities/{}?pupil=1", activity.id));
        for step_index in 0..activity.steps.len() {
            tab.dispatch(Action::SelectStep(step_index));
            for help in [Help::Hint, Help::WorkedAnswer] {
                tab.dispatch(Action::Step(StepAction::ToggleHelp(help)));
                assert_eq!(tab.step().help, None);
            }
            let route = tab.step().get_related_link().and_then(|link| link.route());
            assert!(matches!(route, None | Some(Route::Play | Route::Chase)), "{route:?}");
        }
    }
}

#[test]
fn the_figure_does_not_compute_the_answer_for_a_pupil() {
    for step_id in ["still-life", "not-linear", "border"] {
        assert!(Tab::open(&format!("#/activities/life/{step_id}")).step().can_advance_generation());
        assert!(!Tab::open(&format!("#/activities/life/{step_id}?pupil=1")).step().can_advance_generation());
    }
    for (query, has_playback) in [("", true), ("?pupil=1", false)] {
        let mut tab = Tab::open(&format!("#/activities/algebra/add{query}"));
        tab.submit_answer("000.000.000");
        assert_eq!(tab.step().playback.is_some(), has_playback);
    }
}

#[test]
fn a_failed_check_keeps_the_answer_and_can_be_retried() {
    let mut tab = Tab::open("#/activities/life/oscillator");
    tab.state.update(Action::Step(StepAction::SetAnswer { question_index: 0, text: "2".to_owned() }));
    tab.state.update(Action::Step(StepAction::Submit));
    let job = tab.step().checker.running_job().unwrap();
    let failure = JobEvent { job, update: JobUpdate::Failed(WorkerError::Crashed) };
    tab.dispatch(Action::Step(StepAction::CheckerUpdated(failure)));
    assert_eq!(tab.state.worker_error(), Some(WorkerError::Crashed));
    tab.dispatch(Action::RetryJobs);
    assert!(tab.step().is_solved());
}

#[test]
fn an_unknown_step_is_an_error() {
    for fragment in ["#/activities/unknown", "#/activities/life/unknown"] {
        assert!(matches!(Tab::open(fragment).state.screen, Screen::Error(_)), "{fragment}");
    }
}

/// An [`Action`] that proptest can clone and print.
#[derive(Clone, Debug)]
enum UserInput {
    SelectStep(usize),
    EnterText(usize, String),
    EnterModelAnswer(usize),
    Submit,
    Click(usize),
    NextGeneration,
    ResetFigure,
    AdvancePlayback,
}

fn generate_input() -> impl Strategy<Value = UserInput> {
    prop_oneof![
        (0..20usize).prop_map(UserInput::SelectStep),
        (0..3usize, "[A-D]{0,4}|[01 \n&=%?+é]{0,9}")
            .prop_map(|(index, text)| UserInput::EnterText(index, text)),
        (0..3usize).prop_map(UserInput::EnterModelAnswer),
        Just(UserInput::Submit),
        (0..4usize).prop_map(UserInput::Click),
        Just(UserInput::NextGeneration),
        Just(UserInput::ResetFigure),
        Just(UserInput::AdvancePlayback),
    ]
}

fn create_action(input: UserInput, step: &StepState) -> Action {
    Action::Step(match input {
        UserInput::SelectStep(index) => return Action::SelectStep(index),
        UserInput::EnterText(question_index, text) => StepAction::SetAnswer { question_index, text },
        UserInput::EnterModelAnswer(question_index) => {
            let question = step.definition.questions.get(question_index);
            let text = question.map(|question| question.model_answer.clone()).unwrap_or_default();
            StepAction::SetAnswer { question_index, text }
        }
        UserInput::Submit => StepAction::Submit,
        UserInput::Click(cell) => StepAction::MakeMove(Move::Click(cell)),
        UserInput::NextGeneration => StepAction::MakeMove(Move::NextGeneration),
        UserInput::ResetFigure => StepAction::ResetFigure,
        UserInput::AdvancePlayback => StepAction::AdvancePlayback,
    })
}

fn list_statuses(step: &StepState) -> Vec<&AnswerStatus> {
    step.answers.iter().map(|answer| &answer.status).collect()
}

proptest! {
    #![proptest_config(build_seeded_config(200))]

    #[test]
    fn the_link_and_the_storage_reopen_the_same_state(
        fragment in "#/activities/(discover|algorithm|algebra|life)(\\?pupil=1)?",
        inputs in prop::collection::vec(generate_input(), 0..30),
    ) {
        let mut tab = Tab::open(&fragment);
        for input in inputs {
            tab.dispatch(create_action(input, tab.step()));
        }
        let reloaded = tab.reload();
        // A playback is an animation over the figure, and is not restored.
        let mut expected = tab.step().clone();
        expected.playback = None;
        let actual = reloaded.step();
        prop_assert_eq!(&actual.definition, &expected.definition);
        prop_assert_eq!(list_answer_texts(actual), list_answer_texts(&expected));
        prop_assert_eq!(list_statuses(actual), list_statuses(&expected));
        prop_assert_eq!(actual.get_displayed_figure(), expected.get_displayed_figure());
        for activity in tab.state.activities() {
            prop_assert_eq!(reloaded.state.count_completed_steps(activity), tab.state.count_completed_steps(activity));
        }
    }
}
