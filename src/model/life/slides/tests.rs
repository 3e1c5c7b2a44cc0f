//! The settings of the exports, with their jobs run natively.

use super::{Action, State, Tab};
use crate::life::Rect;
use crate::model::testing::{collect_events, create_snapshot};
use crate::model::{JobEvent, JobSlot};
use crate::text::{Language, Translator};
use crate::worker::Job;
use crate::worker::life::slides::{MAX_FRAME_COUNT, SlideError};
use crate::worker::life::{Sample, Snapshot};
use std::rc::Rc;

const GLIDER: &str = "bo$2bo$3o!";

fn open_dialog(snapshot: &Snapshot) -> State {
    let samples = [Sample { generation: 0, population: 5 }, Sample { generation: 64, population: 1 << 70 }];
    State::new(snapshot, "Glider", &Rc::from(samples))
}

fn run_job<J: Job>(
    state: &mut State,
    get_slot: fn(&State) -> &JobSlot<J>,
    to_action: fn(JobEvent<J>) -> Action,
) {
    for event in get_slot(state).running_job().map(collect_events).unwrap_or_default() {
        state.update(to_action(event));
    }
}

fn run_jobs(state: &mut State) {
    run_job(state, |state| &state.loop_search, Action::LoopUpdated);
    run_job(state, |state| &state.animation, Action::AnimationUpdated);
    run_job(state, |state| &state.strip, Action::StripUpdated);
    run_job(state, |state| &state.populations, Action::PopulationsUpdated);
}

fn count_frames(state: &mut State) -> u32 {
    run_jobs(state);
    state.animation.output().unwrap().as_ref().unwrap().frame_count
}

fn write_csv(state: &mut State, language: Language) -> String {
    run_jobs(state);
    String::from_utf8(state.write_csv(&Translator::new(language)).unwrap()).unwrap()
}

#[test]
fn the_defaults_show_one_period() {
    let mut state = open_dialog(&create_snapshot("B3/S23", "3o!"));
    assert_eq!(count_frames(&mut state), 2);
    state.update(Action::SetTab(Tab::Strip));
    run_jobs(&mut state);
    assert_eq!(state.strip.output().unwrap().as_ref().unwrap().terms.len(), 3);
}

#[test]
fn the_number_of_generations_is_kept_within_its_limits() {
    let mut state = open_dialog(&create_snapshot("B3/S23", GLIDER));
    state.update(Action::SetLooping(false));
    state.update(Action::SetGenerationCount(usize::MAX));
    assert_eq!(state.get_generation_count(), MAX_FRAME_COUNT);
    state.update(Action::SetGenerationCount(0));
    assert_eq!(count_frames(&mut state), 1);
}

#[test]
fn a_stopped_export_runs_nothing_until_it_is_resumed() {
    let mut state = open_dialog(&create_snapshot("B3/S23", GLIDER));
    let late_events = collect_events(state.loop_search.running_job().unwrap());
    state.update(Action::Stop);
    for event in late_events {
        state.update(Action::LoopUpdated(event));
    }
    assert_eq!(state.get_progress(), None);
    state.update(Action::Resume);
    assert_eq!(count_frames(&mut state), 4);
}

#[test]
fn the_csv_file_has_the_graph_or_the_generations_to_come() {
    let mut state = open_dialog(&Snapshot { generation: 64, ..create_snapshot("B3/S23", "4o!") });
    state.update(Action::SetTab(Tab::Population));
    let expected = "\u{feff}Génération;Population\r\n0;5\r\n64;1180591620717411303424\r\n";
    assert_eq!(write_csv(&mut state, Language::French), expected);
    state.update(Action::SetUsesGraph(false));
    state.update(Action::SetGenerationCount(1));
    assert_eq!(write_csv(&mut state, Language::English), "\u{feff}Generation,Population\r\n64,4\r\n65,6\r\n");
    assert_eq!(state.get_file_name(".csv"), "glider-gen64.csv");
}

#[test]
fn a_selection_does_not_use_the_graph_of_the_board() {
    let state = open_dialog(&Snapshot {
        selection: Some(Rect::at((0, 0), 3, 3)),
        ..create_snapshot("B3/S23", GLIDER)
    });
    assert!(!state.uses_graph && state.graph_samples.is_empty());
}

#[test]
fn a_huge_pattern_exports_only_its_graph() {
    let mut state = open_dialog(&Snapshot { cells: None, ..create_snapshot("B3/S23", GLIDER) });
    assert!(matches!(state.get_error(), Some(SlideError::TooManyCells { .. })));
    state.update(Action::SetTab(Tab::Population));
    assert_eq!(state.get_error(), None);
    assert_eq!(state.get_samples().unwrap().len(), 2);
}
