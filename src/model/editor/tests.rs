//! Tests of the editor's model, with tabs that share a device's storage.

use super::{drafts::ConflictError, *};
use crate::{
    classroom::{
        Link,
        activity::{
            Activity, ComputedAnswer, Figure, MAX_STEP_COUNT, MAX_TEXT_LENGTH, QuestionKind, Randomness,
            check_answer, instantiate_step, load_activities, read_activity_file,
        },
        assignment::{ASSIGNMENT_KEY, decode_assignment, strip_answers},
        link::Route,
    },
    life::Size,
    lights::{Layer, PRESETS, VariantChange, graphs::GraphFamily},
    model::{
        Environment, JobEvent, PageModel,
        assignment_store::Retention,
        storage::{Scope, StorageWrite},
        testing::{MemoryStorage, TODAY, build_seeded_config, collect_events},
    },
    text::Language,
    worker::Job,
};
use proptest::{prelude::*, sample::select};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};
use strum::VariantArray;

#[derive(Default)]
struct Device {
    storage: RefCell<MemoryStorage>,
    is_full: Cell<bool>,
    opened_tab_count: Cell<u64>,
}

struct Tab {
    state: State,
    device: Rc<Device>,
    /// The effects that do not write to the storage.
    outputs: Vec<Effect>,
}

impl Tab {
    fn open(device: &Rc<Device>, link: &str) -> Self {
        let seed = device.opened_tab_count.replace(device.opened_tab_count.get() + 1);
        let storage = device.storage.borrow().clone();
        let environment = Environment { is_pupil: false, seed, today: TODAY, storage: &storage };
        let (state, effects) = State::open(&Link::parse(link), &environment).unwrap();
        let mut tab = Self { state, device: device.clone(), outputs: Vec::new() };
        tab.run_effects(effects);
        tab.dispatch(Action::SetLanguage(Language::French));
        tab
    }

    fn open_new_draft(device: &Rc<Device>) -> Self {
        let mut tab = Self::open(device, "#/editor");
        tab.dispatch(Action::CreateDraft(Template::Blank));
        tab
    }

    fn open_figure(device: &Rc<Device>, source_link: &str) -> Self {
        Self::open(device, &Link::from(Route::Editor).with("add", source_link).to_string())
    }

    fn reload(&self) -> Self {
        Self::open(&self.device, &self.state.to_link().to_string())
    }

    fn dispatch(&mut self, action: Action) {
        let effects = self.state.update(action);
        self.run_effects(effects);
    }

    fn run_effects(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(write) => self.device.storage.borrow_mut().apply(write),
                Effect::ChangeDrafts(change) => {
                    let writes = change.list_writes(&*self.device.storage.borrow());
                    let outcome = match writes {
                        Err(ConflictError) => SaveOutcome::Conflict,
                        Ok(_) if self.device.is_full.get() => SaveOutcome::Failed,
                        Ok(writes) => {
                            writes
                                .into_iter()
                                .for_each(|write| self.device.storage.borrow_mut().apply(write));
                            SaveOutcome::Saved
                        }
                    };
                    self.dispatch(Action::SaveFinished(outcome));
                }
                output => self.outputs.push(output),
            }
        }
    }

    /// Returns whether there was a job.
    fn run_job<J: Job>(&mut self, job: Option<Rc<J>>, to_action: fn(JobEvent<J>) -> Action) -> bool {
        let has_job = job.is_some();
        for event in job.map(collect_events).unwrap_or_default() {
            self.dispatch(to_action(event));
        }
        has_job
    }

    fn run_session_jobs(&mut self) {
        use {Action::Session, SessionAction::*};
        while self.run_job(self.session().keys.solver.running_job(), |event| Session(KeysUpdated(event))) {}
        self.run_job(self.session().encoder.running_job(), |event| Session(EncoderUpdated(event)));
        self.run_job(self.session().printed_keys.running_job(), |event| Session(PrintedKeysUpdated(event)));
    }

    fn open_file(&mut self, content: &str) {
        self.dispatch(Action::OpenFile(content.into()));
        self.run_job(self.state.reader.running_job(), Action::ReaderUpdated);
    }

    fn send(&mut self, action: SessionAction) {
        self.dispatch(Action::Session(action));
    }

    fn edit(&mut self, edit: Edit) {
        self.send(SessionAction::Edit(edit));
    }

    fn edit_step(&mut self, edit: StepEdit) {
        self.edit(Edit::Step(edit));
    }

    fn session(&self) -> &Session {
        self.state.session().unwrap()
    }

    fn activity(&self) -> &Activity {
        &self.session().document.activity
    }

    fn list_figures(&self) -> Vec<&str> {
        self.activity().steps.iter().map(|step| step.figure.as_str()).collect()
    }

    fn get_statement(&self) -> &str {
        self.session().document.step().statement.get(Language::French)
    }

    fn get_error_id(&self) -> Option<&str> {
        self.state.error.as_ref().map(|error| error.id.as_str())
    }
}

fn list_titles(device: &Rc<Device>) -> Vec<String> {
    let drafts = drafts::load_drafts(&*device.storage.borrow());
    drafts.iter().map(|draft| draft.activity.title.get(Language::French).to_owned()).collect()
}

fn generate_step_edit() -> impl Strategy<Value = StepEdit> {
    let text = "[ a-cé&=#%{}\n\"'\\\\]{0,8}";
    let fields = [TextField::Title, TextField::Statement, TextField::Hint, TextField::WorkedAnswer];
    let figure_edit = prop_oneof![
        select(FigureKind::VARIANTS).prop_map(FigureEdit::SetKind),
        (select(Layer::VARIANTS), (0..3usize, 0..3usize))
            .prop_map(|(layer, position)| FigureEdit::Click { layer, position }),
        select(vec![FigureEdit::Shuffle, FigureEdit::Clear, FigureEdit::SetGraph(GraphFamily::Petersen)]),
        (0..PRESETS.len())
            .prop_map(|index| FigureEdit::ChangeVariant(VariantChange::Preset(&PRESETS[index]))),
        (0..6u32, 0..6u32).prop_map(|(width, height)| FigureEdit::Resize(Size { width, height })),
        "[012.]{0,7}".prop_map(FigureEdit::Paste),
    ];
    let question_edit = prop_oneof![
        select(QuestionKind::VARIANTS).prop_map(QuestionEdit::SetKind),
        text.prop_map(QuestionEdit::SetLabel),
        text.prop_map(QuestionEdit::SetArgument),
        text.prop_map(QuestionEdit::SetPriorWord),
    ];
    prop_oneof![
        (select(fields.to_vec()), text).prop_map(|(field, text)| StepEdit::SetText(field, text)),
        figure_edit.prop_map(StepEdit::Figure),
        proptest::option::of(select(Randomness::VARIANTS)).prop_map(StepEdit::SetRandomness),
        select(vec![StepEdit::AddQuestion, StepEdit::RemoveQuestion(0), StepEdit::RemoveQuestion(1)]),
        (0..2usize, question_edit).prop_map(|(index, edit)| StepEdit::Question(index, edit)),
    ]
}

fn generate_edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = prop_oneof![
        4 => generate_step_edit().prop_map(Edit::Step),
        1 => select(vec![Edit::AddStep, Edit::DuplicateStep, Edit::DeleteStep, Edit::SetTitle(" é\n".to_owned())]),
        1 => (0..4usize).prop_map(Edit::MoveStepTo),
    ];
    proptest::collection::vec(edit, 0..25)
}

proptest! {
    #![proptest_config(build_seeded_config(64))]

    #[test]
    fn the_link_and_the_storage_reopen_the_same_state(
        edits in generate_edits(),
        undo_count in 0..3,
        view in select(vec![View::Steps, View::Distribute, View::Print]),
    ) {
        let mut tab = Tab::open_new_draft(&Rc::default());
        edits.into_iter().for_each(|edit| tab.edit(edit));
        (0..undo_count).for_each(|_| tab.send(SessionAction::Undo));
        tab.send(SessionAction::SetView(view));
        tab.send(SessionAction::SetVersionCount(2));
        let mut reloaded = tab.reload();
        tab.run_session_jobs();
        reloaded.run_session_jobs();
        prop_assert_eq!(&reloaded.session().document, &tab.session().document);
        prop_assert_eq!(reloaded.state.to_link(), tab.state.to_link());
        prop_assert_eq!(reloaded.session().printed_keys.output(), tab.session().printed_keys.output());
        let link = reloaded.session().get_pupil_link().unwrap();
        prop_assert_eq!(decode_assignment(link.get(ASSIGNMENT_KEY).unwrap()), Ok(strip_answers(tab.activity())));
    }

    #[test]
    fn undo_returns_to_the_start_and_redo_to_the_end(edits in generate_edits()) {
        let mut tab = Tab::open_new_draft(&Rc::default());
        let start = tab.activity().clone();
        edits.into_iter().for_each(|edit| tab.edit(edit));
        let end = tab.activity().clone();
        while tab.session().history.can_undo() {
            tab.send(SessionAction::Undo);
        }
        prop_assert_eq!(tab.activity(), &start);
        while tab.session().history.can_redo() {
            tab.send(SessionAction::Redo);
        }
        prop_assert_eq!(tab.activity(), &end);
    }

    #[test]
    fn the_checker_accepts_every_cached_answer(edits in generate_edits()) {
        let mut tab = Tab::open_new_draft(&Rc::default());
        for edit in edits {
            tab.edit(edit);
            tab.run_session_jobs();
        }
        tab.run_session_jobs();
        for (index, step) in tab.activity().steps.iter().enumerate() {
            let step = instantiate_step(step, index, 1);
            let key = tab.session().keys.get(index).unwrap();
            prop_assert_eq!(&key.figure, &step.figure);
            prop_assert_eq!(key.answers.len(), step.questions.len());
            for (question, answer) in step.questions.iter().zip(&key.answers) {
                let text = match answer {
                    Ok(ComputedAnswer::Value(text) | ComputedAnswer::Solution { text, .. }) => text,
                    Ok(ComputedAnswer::Impossible) => "impossible",
                    Ok(ComputedAnswer::Written) | Err(_) => continue,
                };
                prop_assert!(check_answer(&step, question, text).unwrap().is_correct);
            }
        }
    }
}

#[test]
fn two_tabs_keep_each_others_drafts() {
    let device = Rc::default();
    let mut first = Tab::open_new_draft(&device);
    let mut second = Tab::open_new_draft(&device);
    first.edit(Edit::SetTitle("A".into()));
    second.edit(Edit::SetTitle("B".into()));
    let mut duplicate = first.reload();
    first.edit(Edit::SetTitle("A1".into()));
    duplicate.edit(Edit::SetTitle("A2".into()));
    assert_eq!(duplicate.get_error_id(), Some("editor-conflict"));
    duplicate.edit(Edit::SetTitle("A3".into()));
    first.edit(Edit::AddStep);
    assert_eq!(list_titles(&device), ["A1", "A3", "B"]);
}

#[test]
fn a_failed_save_is_reported_and_the_next_one_recovers() {
    let device = Rc::<Device>::default();
    let mut tab = Tab::open_new_draft(&device);
    device.is_full.set(true);
    tab.edit(Edit::SetTitle("A".into()));
    assert!(tab.state.is_unsaved);
    device.is_full.set(false);
    tab.edit(Edit::SetTitle("AB".into()));
    assert!(!tab.state.is_unsaved);
    assert_eq!(list_titles(&device), ["AB"]);
}

#[test]
fn a_deleted_draft_can_be_restored() {
    let device = Rc::default();
    let mut tab = Tab::open_new_draft(&device);
    tab.edit(Edit::SetTitle("A".into()));
    let mut home = Tab::open(&device, "#/editor");
    home.dispatch(Action::DeleteDraft(tab.session().draft_id.clone()));
    assert_eq!(tab.reload().get_error_id(), Some("editor-no-such-draft"));
    home.dispatch(Action::RestoreDraft);
    assert_eq!(list_titles(&device), ["A"]);
}

#[test]
fn a_record_of_version_1_opens() {
    let record =
        "1.AWkBVAFVAWwAAXMABQEBAWoBcAABdAABYwABaAABdwAIYm9hcmQ9MTABAgEFY2hhc2UBEgEBcQABMQEHYm9hcmQ9MQFBATI";
    let device = Rc::<Device>::default();
    device.storage.borrow_mut().apply(StorageWrite::set(Scope::Device, "editor-draft.7", record));
    let file = r#"
        id = "i"
        title = { fr = "T", en = "U" }
        level = "l"
        summary = "s"
        minutes = 5
        digits = true
        [[step]]
        id = "j"
        part = "p"
        title = "t"
        statement = "c"
        hint = "h"
        worked = "w"
        figure = "board=10"
        random = "hard"
        open = "chase"
        question = [{ ask = "rank", label = "q", answer = "1", figure = "board=1", after = "A", of = "2" }]
    "#;
    let expected = read_activity_file(file.as_bytes()).unwrap();
    assert_eq!(Tab::open(&device, "#/editor?draft=7").activity(), &expected);
}

#[test]
fn the_figures_of_other_pages_accumulate_in_the_current_draft() {
    let device = Rc::default();
    let cases = [
        ("#/play?board=12.00&states=3&wrap=1", "board=12.00&states=3&wrap=1"),
        ("#/algebra?board=101&graph=1-2.2-3&view=system", "board=101&graph=1-2.2-3"),
        ("#/levels/2", "board=110.100.000"),
        ("#/matrices?rle=3o!&y=1&size=3x3", "life=000.111.000"),
        ("#/matrices?rle=3o!&y=1&size=3x3&gen=1", "life=010.010.010"),
        ("#/matrices?rle=3o!&size=2x3&window=0,-1", "life=000.111"),
        ("#/life?rle=o!&x=90", "life=00000.00000.00100.00000.00000"),
    ];
    let tabs = cases.map(|(source_link, _)| Tab::open_figure(&device, source_link));
    assert_eq!(tabs[cases.len() - 1].reload().list_figures(), cases.map(|(_, figure)| figure));
}

#[test]
fn reopening_the_same_add_link_adds_its_figure_once() {
    let device = Rc::default();
    let tabs =
        ["#/play?board=10", "#/play?board=11", "#/play?board=11"].map(|link| Tab::open_figure(&device, link));
    assert_eq!(tabs[2].list_figures(), ["board=10", "board=11"]);
    assert_eq!(tabs[2].session().document.step_index, 1);
}

#[test]
fn a_figure_that_a_step_cannot_hold_is_reported() {
    for (source_link, expected_id) in [
        ("#/life?rle=30o!", "activity-figure-too-large"),
        ("#/worksheet", "editor-no-figure"),
        ("#/play?board=11&mode=lit-only", "mode-ignored"),
    ] {
        assert_eq!(Tab::open_figure(&Rc::default(), source_link).get_error_id(), Some(expected_id));
    }
}

#[test]
fn a_default_statement_follows_its_question_and_a_typed_one_stays() {
    let mut tab = Tab::open_new_draft(&Rc::default());
    assert_eq!(tab.get_statement(), "Résolvez cette grille.");
    tab.edit_step(StepEdit::Figure(FigureEdit::SetKind(FigureKind::Life)));
    tab.edit_step(StepEdit::Question(0, QuestionEdit::SetArgument("3".into())));
    assert_eq!(tab.get_statement(), "Calculez la génération 3.");
    tab.edit_step(StepEdit::SetText(TextField::Statement, "À vous.".into()));
    tab.edit_step(StepEdit::Question(0, QuestionEdit::SetKind(QuestionKind::IsStable)));
    assert_eq!(tab.get_statement(), "À vous.");
    let label = tab.activity().steps[0].questions[0].label.as_ref().unwrap();
    assert_eq!(label.get(Language::French), "Ce motif est-il stable\u{a0}?");
}

#[test]
fn typing_in_one_field_is_one_undo_entry() {
    let mut tab = Tab::open_new_draft(&Rc::default());
    for title in ["D", "DM", "DM 1"] {
        tab.edit(Edit::SetTitle(title.into()));
    }
    tab.send(SessionAction::Undo);
    assert!(tab.activity().title.is_empty());
}

#[test]
fn an_edit_past_a_limit_is_refused() {
    let mut tab = Tab::open_new_draft(&Rc::default());
    (1..MAX_STEP_COUNT).for_each(|_| tab.edit(Edit::DuplicateStep));
    let expected = tab.activity().clone();
    let long_text = "é".repeat(MAX_TEXT_LENGTH + 1);
    for (edit, expected_id) in [
        (Edit::AddStep, "activity-step-count"),
        (Edit::SetTitle(long_text.clone()), "activity-text-too-long"),
        (Edit::Step(StepEdit::SetText(TextField::Hint, long_text)), "activity-text-too-long"),
    ] {
        tab.edit(edit);
        assert_eq!(tab.get_error_id(), Some(expected_id));
        assert_eq!(tab.activity(), &expected);
    }
}

#[test]
fn a_question_without_an_answer_blocks_the_distribution() {
    let mut tab = Tab::open_new_draft(&Rc::default());
    tab.edit_step(StepEdit::Figure(FigureEdit::Clear));
    tab.run_session_jobs();
    assert!(tab.session().find_problem().is_some());
    tab.edit_step(StepEdit::SetRandomness(Some(Randomness::Easy)));
    tab.run_session_jobs();
    assert_eq!(tab.session().find_problem(), None);
}

#[test]
fn every_template_can_be_handed_out_and_saved() {
    let activity_templates = (0..load_activities().unwrap().len()).map(Template::Activity);
    for template in activity_templates.chain(list_chapters().into_iter().map(Template::Chapter)) {
        let mut tab = Tab::open(&Rc::default(), "#/editor");
        tab.run_job(tab.state.home().unwrap().loader.running_job(), Action::LoaderUpdated);
        tab.dispatch(Action::CreateDraft(template));
        tab.run_session_jobs();
        assert_eq!(tab.session().find_problem(), None, "{template:?}");
        let expected = tab.session().document.activity.clone();
        tab.send(SessionAction::SetView(View::Distribute));
        let create_record = |retention| Effect::RecordAssignment { activity: expected.clone(), retention };
        assert_eq!(tab.outputs, [Retention::Recent, Retention::Permanent].map(create_record));

        tab.dispatch(Action::SaveFile);
        tab.run_job(tab.state.writer.running_job(), Action::WriterUpdated);
        let Some(Effect::Download { content, .. }) = tab.outputs.pop() else { panic!("no file was saved") };
        tab.open_file(&content);
        assert_eq!(tab.activity(), &*expected);
        assert_eq!(list_titles(&tab.device).len(), 2);
    }
}

#[test]
fn an_invalid_file_leaves_the_draft_open() {
    let mut tab = Tab::open_new_draft(&Rc::default());
    let expected = tab.state.to_link();
    tab.open_file("title = ");
    assert_eq!(tab.get_error_id(), Some("activity-file-syntax"));
    assert_eq!(tab.state.to_link(), expected);
}

#[test]
fn a_life_link_gives_its_own_world_or_a_refusal() {
    let import = |query: &str| {
        let result = figure_import::import_figure(&Link::parse(&format!("#/life?{query}")));
        result.map(|imported| imported.figure.to_query()).map_err(|message| message.id)
    };
    for (query, expected) in [
        ("rle=o!&rule=B1/SV:K3*,2&gen=1", "life=011.101&rule=B1/SV:K3*,2"),
        ("rle=3o!&rule=B3/S23:T0,2", "life=0011100.0000000&rule=B3/S23:T0,2"),
        ("rle=o!&rule=B3/S23:P2,0&size=3&x=1", "life=01.00.00&rule=B3/S23:P2,0"),
    ] {
        assert_eq!(import(query), Ok(Figure::parse(expected).unwrap().to_query()), "{query}");
    }
    for (query, expected_id) in [
        ("rle=4o!&rule=B3/S23-a5i", "matrices-rule-not-totalistic"),
        ("rle=AB!&rule=B2/S/C3", "matrices-rule-has-states"),
        ("rle=o!&rule=B0/S", "activity-live-background"),
    ] {
        assert_eq!(import(query), Err(expected_id.to_owned()));
    }
}
