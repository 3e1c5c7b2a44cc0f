//! Collecting, marking, storing and exporting submissions.

use super::*;
use crate::{
    classroom::{
        activity::{
            Activity, ComputedAnswer, LocalizedText, Replay, Step, Verdict, compute_answer, instantiate_step,
            load_activities, read_activity_file,
        },
        assignment::{AssignmentId, Mark, Submission, create_pupil_link, encode_assignment},
        link::Link,
        results::{Grade, MAX_INPUT_BYTES, Outcome, Source, read_table, write_table},
    },
    model::{
        Environment, PageModel,
        assignment_store::{Retention, find_assignment, record_assignment},
        storage::{Scope, Storage},
        testing::{MemoryStorage, TODAY, build_seeded_config, collect_events},
    },
    text::{Language, Translator},
};
use Outcome::{Blank, Right, Ungraded, Wrong};
use proptest::prelude::*;
use std::{cell::RefCell, rc::Rc};

const ACTIVITY_FILE: &str = include_str!("../../../tests/data/results-assignment.toml");
const VERSION_1_TABLE: &str = include_str!("../../../tests/data/results-table-1.txt");
const WRITTEN_INDEX: usize = 2;

/// A tab that shares its storage with the other tabs of its device, and runs every job to its end.
struct Tab {
    state: State,
    storage: Rc<RefCell<MemoryStorage>>,
    is_storage_full: bool,
}

impl Tab {
    fn open(fragment: &str, storage: Rc<RefCell<MemoryStorage>>) -> Self {
        let stored = storage.borrow().clone();
        let environment = Environment { is_pupil: false, seed: 0, today: TODAY, storage: &stored };
        let (state, effects) = State::open(&Link::parse(fragment), &environment).unwrap();
        assert_eq!(effects, []);
        let mut tab = Self { state, storage, is_storage_full: false };
        tab.run_jobs();
        tab
    }

    /// A tab on the device that handed out the test's assignment.
    fn open_as_author() -> Self {
        let mut storage = MemoryStorage::default();
        storage.apply(record_assignment(&storage, &create_activity(), Retention::Permanent).unwrap());
        Self::open("#/results", Rc::new(RefCell::new(storage)))
    }

    fn reload(&self) -> Self {
        Self::open(&self.state.to_link().to_string(), self.storage.clone())
    }

    fn dispatch(&mut self, action: Action) {
        self.update(action);
        self.run_jobs();
    }

    fn update(&mut self, action: Action) {
        for Effect::Synchronize(changes) in self.state.update(action) {
            let Synchronization { tables, writes } = synchronize(&*self.storage.borrow(), &changes);
            let is_saved = !self.is_storage_full || writes.is_empty();
            for write in writes.into_iter().filter(|_| is_saved) {
                self.storage.borrow_mut().apply(write);
            }
            self.update(Action::Synchronized { tables, is_saved });
        }
    }

    fn run_jobs(&mut self) {
        for event in self.state.importer.running_job().map(collect_events).unwrap_or_default() {
            self.update(Action::ImporterUpdated(event));
        }
        for event in self.state.marker.running_job().map(collect_events).unwrap_or_default() {
            self.update(Action::MarkerUpdated(event));
        }
        for event in self.state.inspector.running_job().map(collect_events).unwrap_or_default() {
            self.update(Action::InspectorUpdated(event));
        }
    }

    fn paste(&mut self, text: &str) {
        self.dispatch(Action::SubmitInput(text.to_owned()));
    }

    fn drop_file(&mut self, bytes: impl Into<Vec<u8>>) {
        self.dispatch(Action::AddFiles(vec![Source {
            file_name: Some("a.txt".into()),
            bytes: bytes.into(),
        }]));
    }

    fn get_rows(&self) -> &[Rc<Row>] {
        self.state.class_table.as_ref().map_or(&[], |table| &table.rows)
    }

    fn list_scores(&self) -> Vec<(&str, usize)> {
        self.get_rows().iter().map(|row| (row.work.submission.name.as_str(), row.count_right())).collect()
    }

    fn get_cell(&self, row_index: usize, question_index: usize) -> Cell {
        Cell { entry_id: self.get_rows()[row_index].work.entry_id, question_index }
    }

    fn grade(&mut self, row_index: usize, grade: Grade) {
        self.dispatch(Action::SetGrade(self.get_cell(row_index, WRITTEN_INDEX), Some(grade)));
    }

    fn get_report(&self) -> &Report {
        self.state.report.as_ref().unwrap()
    }

    fn list_problem_ids(&self) -> Vec<&str> {
        self.get_report().problems.iter().map(|problem| problem.cause.id.as_str()).collect()
    }
}

fn create_activity() -> Activity {
    read_activity_file(ACTIVITY_FILE.as_bytes()).unwrap()
}

fn create_submission(name: &str, word: &str, written: &str) -> Submission {
    let answers = vec![vec![word.to_owned()], vec!["no".to_owned(), written.to_owned()]];
    let assignment_id = AssignmentId::from_activity(&create_activity());
    Submission { assignment_id, name: name.to_owned(), seed: 7, answers }
}

/// The word `AE` solves step 1, and the answer to question 2a is right.
fn create_code(name: &str, word: &str) -> String {
    create_submission(name, word, "Par parité.").to_code().unwrap()
}

fn create_foreign_code(name: &str) -> String {
    Submission { assignment_id: AssignmentId(1), ..create_submission(name, "AE", "") }.to_code().unwrap()
}

fn format_pupil_link() -> String {
    format!("https://example.org/{}", create_pupil_link(&encode_assignment(&create_activity()).unwrap()))
}

fn wrap_and_quote(text: &str) -> String {
    text.as_bytes().chunks(30).map(|line| format!("> > {}\r\n", str::from_utf8(line).unwrap())).collect()
}

#[test]
fn codes_among_other_text_are_marked_once_and_sorted() {
    let mut tab = Tab::open_as_author();
    let [zoe, emile] = [create_code("Zoé", "EA"), create_code("émile", "A")];
    tab.paste(&format!("Bonjour,\n{}Merci ! {emile}, {}.", wrap_and_quote(&zoe), zoe.to_lowercase()));
    assert_eq!(tab.list_scores(), [("émile", 1), ("Zoé", 2)]);
    assert_eq!(tab.get_rows()[0].outcomes, [Wrong, Right, Ungraded, Blank]);
    assert_eq!((tab.get_report().added_count, tab.get_report().repeat_count), (2, 1));
    assert_eq!(tab.state.input, "");

    let table = tab.state.class_table.clone().unwrap();
    let rates: Vec<_> = (0..4).map(|index| table.compute_success_rate(index)).collect();
    assert_eq!(rates, [Some(50), Some(100), None, Some(0)]);
}

#[test]
fn homonyms_are_all_shown_and_numbered() {
    let mut tab = Tab::open_as_author();
    tab.paste(&[create_code("Léa", "AE"), create_code("LEA", "B"), create_code("Léo", "B")].join(" "));
    let numbers: Vec<_> = tab.get_rows().iter().map(|row| row.homonym_number).collect();
    assert_eq!(numbers, [Some(1), Some(2), None]);
}

#[test]
fn damaged_and_foreign_codes_are_named_and_lose_nothing() {
    let mut tab = Tab::open_as_author();
    let truncated = &create_code("Tom", "AE")[..40];
    let text = format!("De Tom :\n{truncated}\n{}\n{}", create_code("Zoé", "AE"), create_foreign_code("Ali"));
    tab.paste(&text);
    assert_eq!(tab.list_scores(), [("Zoé", 2)]);
    assert_eq!(tab.list_problem_ids(), ["submission-damaged"]);
    let problem = &tab.get_report().problems[0];
    assert_eq!((problem.line_number, problem.context.as_str()), (Some(2), "De Tom"));
    assert_eq!(tab.get_report().names_by_table[&AssignmentId(1)], ["Ali"]);
    assert_eq!(tab.state.input, text);
    assert_eq!(tab.reload().state.tables.len(), 2);
}

#[test]
fn each_pupil_is_marked_on_the_figure_of_the_seed() {
    let step = instantiate_step(&create_activity().steps[2], 2, 7);
    let Ok(ComputedAnswer::Solution { text, .. }) = compute_answer(&step, &step.questions[0]) else {
        panic!()
    };
    let mut submission = create_submission("A", "", "");
    submission.answers.push(vec![text]);
    let copied = Submission { name: "B".into(), seed: 8, ..submission.clone() };
    let mut tab = Tab::open_as_author();
    tab.paste(&(submission.to_code().unwrap() + &copied.to_code().unwrap()));
    assert_eq!(tab.list_scores(), [("A", 2), ("B", 1)]);
    tab.dispatch(Action::SelectCell(Some(tab.get_cell(0, 3))));
    assert_eq!(tab.state.inspector.output().unwrap().figure, step.figure);
}

#[test]
fn a_cell_has_the_presses_of_its_pupil() {
    let mut tab = Tab::open_as_author();
    tab.paste(&create_code("Zoé", "EBA"));
    tab.dispatch(Action::SelectCell(Some(tab.get_cell(0, 0))));
    let mark = &tab.state.inspector.output().unwrap().mark;
    let Mark::Checked(Verdict { replay: Some(Replay::Presses { presses, .. }), .. }) = mark else { panic!() };
    assert_eq!(presses, &[4, 1, 0]);
}

#[test]
fn built_in_activities_are_marked_on_any_device() {
    for activity in load_activities().unwrap() {
        let list_answers =
            |step: &Step| step.questions.iter().map(|question| question.model_answer.clone()).collect();
        let answers = activity.steps.iter().map(list_answers).collect();
        let assignment_id = AssignmentId::from_activity(&activity);
        let mut tab = Tab::open("#/results", Rc::default());
        tab.paste(&Submission { assignment_id, name: "A".into(), seed: 0, answers }.to_code().unwrap());
        let outcomes = &tab.get_rows()[0].outcomes;
        assert!(outcomes.contains(&Right) && !outcomes.contains(&Wrong), "{}: {outcomes:?}", activity.id);
    }
}

#[test]
fn an_unknown_assignment_keeps_a_scanned_code_until_its_link_or_file_comes() {
    let link = format_pupil_link();
    for source in [
        format!("Voici : {link}. Merci"),
        wrap_and_quote(&link[link.find('?').unwrap()..]),
        ACTIVITY_FILE.into(),
    ] {
        let scanned = Tab::open(&format!("#/results?code={}", create_code("Zoé", "AE")), Rc::default());
        assert_eq!(scanned.state.to_link().get("code"), None);
        let mut tab = scanned.reload();
        assert_eq!((tab.state.get_table().unwrap().entries.len(), tab.list_scores()), (1, vec![]));
        tab.paste(&source);
        assert_eq!(tab.reload().list_scores(), [("Zoé", 2)], "{source}");
    }
}

#[test]
fn files_are_read_in_any_common_encoding() {
    let text = format!("Élève :\r\n{}", wrap_and_quote(&create_code("Zoé", "AE")));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, encoding_rs::WINDOWS_1252.encode(&text).0.to_vec(), format!("\u{feff}{text}").into()]
    {
        let mut tab = Tab::open_as_author();
        tab.drop_file(bytes);
        assert_eq!(tab.list_scores(), [("Zoé", 2)]);
    }
}

#[test]
fn invalid_sources_are_refused_with_their_cause() {
    let cases = [
        ("Bonjour".to_owned(), "results-no-code"),
        (String::new(), "results-no-code"),
        (format_pupil_link()[..80].to_owned(), "assignment-damaged"),
        (VERSION_1_TABLE.replace("version=1", "version=2"), "assignment-unknown-version"),
        ("LUEUR1-".repeat(2001), "results-too-large"),
        (" ".repeat(MAX_INPUT_BYTES + 1), "results-too-large"),
    ];
    for (text, expected_id) in cases {
        let mut tab = Tab::open_as_author();
        tab.drop_file(text);
        assert_eq!(tab.list_problem_ids(), [expected_id]);
        assert_eq!(tab.state.tables.len(), 0);
    }
}

#[test]
fn version_1_of_the_table_file_is_pinned() {
    assert_eq!(write_table(&read_table(VERSION_1_TABLE).unwrap()), VERSION_1_TABLE);
    let mut tab = Tab::open("#/results", Rc::default());
    tab.drop_file(VERSION_1_TABLE);
    assert_eq!(tab.list_scores(), [("Ali", 1), ("Zoé", 3)]);
    let table = tab.state.get_table().unwrap();
    assert!(table.entries.keys().eq(read_table(VERSION_1_TABLE).unwrap().entries.keys()));
    assert_eq!(tab.storage.borrow().get(Scope::Device, "results-tables"), Some(table.id.to_string()));
    assert_eq!(
        tab.storage.borrow().get(Scope::Device, &format!("results-table.{}", table.id)),
        Some(write_table(table))
    );
}

#[test]
fn merging_a_file_adds_its_entries_and_keeps_local_grades() {
    let codes = [create_code("A", "AE"), create_code("B", "AE"), create_code("C", "AE")];
    let mut phone = Tab::open_as_author();
    phone.paste(&codes.join("\n"));
    phone.grade(0, Grade::Right);
    phone.grade(1, Grade::Right);
    let mut computer = Tab::open_as_author();
    computer.paste(&codes[..2].join("\n"));
    computer.grade(0, Grade::Wrong);
    computer.drop_file(write_table(phone.state.get_table().unwrap()));
    assert_eq!(computer.list_scores(), [("A", 2), ("B", 3), ("C", 2)]);
    assert_eq!((computer.get_report().added_count, computer.get_report().conflict_count), (1, 1));
}

#[test]
fn a_grade_cannot_override_a_computed_outcome() {
    let mut tab = Tab::open_as_author();
    tab.drop_file(format!("entry?id=0&right=1.4.99&code={}", create_code("A", "B")));
    assert_eq!(tab.get_rows()[0].outcomes, [Wrong, Right, Ungraded, Blank]);
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let mut first = Tab::open_as_author();
    first.paste(&create_code("A", "AE"));
    let mut second = first.reload();
    first.grade(0, Grade::Right);
    second.paste(&create_code("B", "AE"));
    first.dispatch(Action::StorageChanged);
    assert_eq!(first.list_scores(), [("A", 3), ("B", 2)]);
    assert_eq!(second.list_scores(), first.list_scores());
}

#[test]
fn a_deletion_needs_confirming_and_never_hits_another_table() {
    let mut first = Tab::open_as_author();
    first.paste(&(create_code("A", "AE") + &create_foreign_code("B")));
    let mut second = first.reload();
    first.dispatch(Action::RequestDeletion(Some(Deletion::Table)));
    second.dispatch(Action::RequestDeletion(Some(Deletion::Table)));
    assert_eq!(first.reload().state.tables.len(), 2);
    first.dispatch(Action::ConfirmDeletion);
    second.dispatch(Action::StorageChanged);
    second.dispatch(Action::ConfirmDeletion);
    assert_eq!(Vec::from_iter(second.reload().state.tables.iter().map(|table| table.id)), [AssignmentId(1)]);
}

#[test]
fn a_full_storage_is_reported_and_loses_no_change() {
    let mut tab = Tab::open_as_author();
    tab.is_storage_full = true;
    tab.paste(&create_code("A", "AE"));
    tab.grade(0, Grade::Right);
    assert!(tab.state.has_unsaved_changes());
    assert_eq!(tab.list_scores(), [("A", 3)]);
    tab.is_storage_full = false;
    tab.dispatch(Action::StorageChanged);
    assert!(!tab.state.has_unsaved_changes());
    assert_eq!(tab.reload().list_scores(), [("A", 3)]);
}

#[test]
fn the_csv_has_the_separator_of_its_language_and_no_formula() {
    let mut tab = Tab::open_as_author();
    tab.paste(&["=1+1", "3e2", "Zoé \"Z\";\n@x"].map(|name| create_code(name, "AE")).join(" "));
    tab.grade(0, Grade::Wrong);
    tab.dispatch(Action::HideNames(true));
    let export = |language| tab.state.class_table.as_ref().unwrap().to_csv(&Translator::new(language));
    let expected = concat!(
        "\u{feff}\"Nom\";\"Score\";\"Sur\";\"Q1\";\"Q2a\";\"Q2b\";\"Q3\"\r\n",
        "\"'=1+1\";2;4;1;1;0;\"\"\r\n",
        "\"'3e2\";2;4;1;1;\"À corriger\";\"\"\r\n",
        "\"Zoé \"\"Z\"\"; @x\";2;4;1;1;\"À corriger\";\"\"\r\n",
    );
    assert_eq!(String::from_utf8(export(Language::French)).unwrap(), expected);
    assert!(String::from_utf8(export(Language::English)).unwrap().contains("\r\n\"'=1+1\",2,4,1,1,0,"));
}

#[test]
fn edits_evict_recent_versions_but_not_permanent_ones() {
    let mut storage = MemoryStorage::default();
    let create_version =
        |number: usize| Activity { title: LocalizedText::new(number.to_string()), ..create_activity() };
    for number in 0..400 {
        let retention = if number == 0 { Retention::Permanent } else { Retention::Recent };
        storage.apply(record_assignment(&storage, &create_version(number), retention).unwrap());
    }
    let is_stored =
        |number| find_assignment(&storage, AssignmentId::from_activity(&create_version(number))).is_some();
    assert_eq!([0, 1, 350, 399].map(is_stored), [true, false, true, true]);
    assert!(storage.get(Scope::Device, "assignments-recent").unwrap().len() <= 50_000);
    let first_key = format!("assignment.{}", AssignmentId::from_activity(&create_version(0)));
    assert_eq!(storage.get(Scope::Device, &first_key), encode_assignment(&create_version(0)).ok());
}

/// Applies the action that `kind` and `value` choose among those that the page offers.
fn apply_random_action(tab: &mut Tab, kind: u8, value: usize) {
    let cell = value.checked_rem(tab.get_rows().len()).map(|row_index| tab.get_cell(row_index, value % 4));
    let table_id = value.checked_rem(tab.state.tables.len()).map(|index| tab.state.tables[index].id);
    match (kind, cell, table_id) {
        (0, ..) => tab.paste(&create_foreign_code(&value.to_string())),
        (1, ..) => tab.dispatch(Action::HideNames(value.is_multiple_of(2))),
        (2, ..) => tab.dispatch(Action::SelectCell(cell)),
        (3, Some(cell), _) => {
            let grade = [None, Some(Grade::Right), Some(Grade::Wrong)][value % 3];
            tab.dispatch(Action::SetGrade(Cell { question_index: WRITTEN_INDEX, ..cell }, grade));
        }
        (4, _, Some(id)) => tab.dispatch(Action::SelectTable(id)),
        (5, ..) => {
            let entry_deletion = cell.filter(|_| value > 3).map(|cell| Deletion::Entry(cell.entry_id));
            tab.dispatch(Action::RequestDeletion(entry_deletion.or(Some(Deletion::Table))));
            tab.dispatch(Action::ConfirmDeletion);
        }
        _ => tab.paste(&create_code(["Léa", "Tom", "=1"][value % 3], ["AE", "B"][value % 2])),
    }
}

proptest! {
    #![proptest_config(build_seeded_config(40))]

    #[test]
    fn the_link_and_the_storage_reopen_the_same_state(actions in prop::collection::vec((0..9u8, 0..12usize), 1..12)) {
        let mut tab = Tab::open_as_author();
        for (kind, value) in actions {
            apply_random_action(&mut tab, kind, value);
            let reopened = tab.reload().state;
            prop_assert_eq!(reopened.to_link(), tab.state.to_link());
            prop_assert_eq!(&reopened.tables, &tab.state.tables);
            prop_assert_eq!(&reopened.class_table, &tab.state.class_table);
            prop_assert_eq!(reopened.get_selected_cell(), tab.state.get_selected_cell());
        }
    }

    #[test]
    fn an_altered_file_never_shows_an_altered_submission(offset in 0..VERSION_1_TABLE.len(), byte: u8) {
        let mut bytes = VERSION_1_TABLE.as_bytes().to_vec();
        bytes[offset] = byte;
        let mut tab = Tab::open_as_author();
        tab.drop_file(bytes);
        let original = read_table(VERSION_1_TABLE).unwrap();
        prop_assert!(tab.get_rows().iter().all(|row| original.entries.contains_key(&row.work.entry_id)));
        prop_assert!(tab.get_rows().len() == 2 || !tab.get_report().problems.is_empty());
    }
}

#[test]
fn hiding_names_takes_a_damaged_code_out_of_the_field_until_they_are_shown() {
    let mut tab = Tab::open_as_author();
    tab.dispatch(Action::SubmitInput("De Zoé : LUEUR1-AAAA".into()));
    assert_eq!(tab.state.input, "De Zoé : LUEUR1-AAAA");
    tab.dispatch(Action::HideNames(true));
    assert_eq!(tab.state.input, "");
    tab.dispatch(Action::SubmitInput("De Léo : LUEUR1-BBBB".into()));
    assert_eq!(tab.state.input, "");
    tab.dispatch(Action::HideNames(false));
    assert_eq!(tab.state.input, "De Zoé : LUEUR1-AAAA\nDe Léo : LUEUR1-BBBB");
}
