//! The chain of searches, with its jobs run natively.

use super::{Action, State, Status};
use crate::life::Rect;
use crate::life::predecessor::{PredecessorError, Proof};
use crate::model::JobEvent;
use crate::model::testing::{collect_events, create_snapshot};
use crate::worker::life::Snapshot;
use crate::worker::life::predecessor::PredecessorProgress;
use crate::worker::{JobUpdate, WorkerError};

fn run_search(state: &mut State) {
    for event in collect_events(state.search.running_job().unwrap()) {
        state.update(Action::SearchUpdated(event));
    }
}

fn list_explanation_ids(state: &State) -> Vec<String> {
    state.list_explanations().into_iter().map(|message| message.id).collect()
}

#[test]
fn going_back_searches_for_a_parent_of_the_parent() {
    let mut state = State::new(&create_snapshot("B3/S23", "2o$2o!"));
    assert_eq!(state.get_verdict_name(), "searching");
    assert_eq!(state.get_earliest_start(), None);
    run_search(&mut state);
    let parent = state.parent().unwrap().clone();
    let start = state.get_earliest_start();

    state.update(Action::GoBack);
    assert_eq!(state.child, parent);
    assert_eq!(state.get_child_index(), -1);
    state.update(Action::Stop);
    assert_eq!(state.get_verdict_name(), "unknown");
    assert!(state.search.running_job().is_none());
    assert_eq!(state.get_earliest_start(), start);
}

#[test]
fn a_pattern_that_is_its_own_parent_can_be_searched_again() {
    let mut state = State::new(&create_snapshot("B3/S23", "!"));
    run_search(&mut state);
    state.update(Action::GoBack);
    run_search(&mut state);
    assert_eq!(state.get_verdict_name(), "found");
}

#[test]
fn stopping_keeps_the_best_parent_so_far() {
    let mut state = State::new(&create_snapshot("B3/S23", "2o$2o!"));
    let progress = PredecessorProgress { elapsed_seconds: 1, parent: Some((*state.child).clone()) };
    let job = state.search.running_job().unwrap();
    state.update(Action::SearchUpdated(JobEvent { job, update: JobUpdate::Progress(progress) }));
    assert_eq!(state.describe_status().id, "predecessor-minimising");
    state.update(Action::Stop);
    assert_eq!(state.status, Status::Found(state.child.clone()));
}

#[test]
fn only_a_proof_on_the_plane_names_a_garden_of_eden() {
    for (world, expected_id) in
        [("B/S", "predecessor-garden-of-eden"), ("B/S:T9,9", "predecessor-none-around")]
    {
        let mut state = State::new(&create_snapshot(world, "o!"));
        run_search(&mut state);
        assert_eq!(state.status, Status::Impossible(Proof::BoundingBox));
        assert_eq!(list_explanation_ids(&state), [expected_id]);
    }
}

#[test]
fn a_selection_is_said_to_be_taken_alone() {
    let selection = Some(Rect::at((0, 0), 9, 9));
    let mut state = State::new(&Snapshot { selection, ..create_snapshot("B13/S024V", "o!") });
    run_search(&mut state);
    assert_eq!(list_explanation_ids(&state), ["predecessor-none-within-margin", "predecessor-selection"]);
}

#[test]
fn the_link_of_a_parent_has_its_background() {
    let mut state = State::new(&create_snapshot("B03/S23", "!"));
    run_search(&mut state);
    assert_eq!(state.get_earliest_start().unwrap().to_link("life").get("background"), Some("alive"));
}

#[test]
fn a_snapshot_past_the_limits_starts_no_job() {
    let state = State::new(&Snapshot { cells: None, ..create_snapshot("B3/S23", "900o!") });
    assert!(matches!(state.status, Status::Failed(PredecessorError::TooLarge { width: 900, .. })));
    assert!(state.search.running_job().is_none());
}

#[test]
fn a_failed_worker_can_be_retried() {
    let mut state = State::new(&create_snapshot("B3/S23", "3o!"));
    let job = state.search.running_job().unwrap();
    state.update(Action::SearchUpdated(JobEvent { job, update: JobUpdate::Failed(WorkerError::Crashed) }));
    assert_eq!(state.get_verdict_name(), "unknown");
    state.update(Action::Retry);
    run_search(&mut state);
    assert_eq!(state.get_verdict_name(), "found");
}
