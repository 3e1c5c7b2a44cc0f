//! Drives the board's model against a real session, with the browser's storage in memory.

mod display;
mod worlds;

use super::*;
use crate::classroom::Link;
use crate::life::formats::Format;
use crate::life::tree::{Store, Transform};
use crate::life::{Cell, Rect, formats, library};
use crate::model::testing::{MemoryStorage, TODAY, build_seeded_config};
use crate::model::{Environment, PageModel};
use crate::worker::life::{Colouring, Request, Response, Session};
use crate::worker::{Service, WorkerError, decode, encode};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::{BTreeMap, VecDeque};

const GLIDER: &str = "#/life?rle=bo$2bo$3o!";
const PART_BYTES: usize = 5000;

type StoredFiles = BTreeMap<String, Vec<u8>>;

/// A tab with the board open, its worker, and the stored files.
struct TestPage {
    state: State,
    session: Session,
    /// The requests that the worker has yet to read.
    requests: VecDeque<Request>,
    stored_files: StoredFiles,
    chosen_file: Vec<u8>,
    is_store_timer_running: bool,
    last_download: Option<(String, Vec<u8>)>,
}

impl TestPage {
    fn open(fragment: &str) -> Self {
        Self::open_with_files(fragment, StoredFiles::new())
    }

    fn open_with_files(fragment: &str, stored_files: StoredFiles) -> Self {
        let link = Link::parse(fragment);
        let environment = Environment {
            is_pupil: link.is_on("pupil"),
            seed: 0,
            today: TODAY,
            storage: &MemoryStorage::default(),
        };
        let (state, effects) = State::open(&link, &environment).unwrap();
        let mut page = Self {
            state,
            session: Session::default(),
            requests: VecDeque::new(),
            stored_files,
            chosen_file: Vec::new(),
            is_store_timer_running: false,
            last_download: None,
        };
        page.run_effects(effects);
        page.perform(Action::View(ViewAction::Resize {
            size: [800, 600],
            pixel_ratio: 1.0,
            is_touch_screen: false,
        }));
        page
    }

    fn reload(&self) -> Self {
        Self::open_with_files(&self.get_address(), self.stored_files.clone())
    }

    /// Does what the page does when the user leaves it, and opens its last link again.
    fn leave_and_return(mut self) -> Self {
        let address = self.get_address();
        if let Some(key) = self.state.get_pending_key() {
            self.requests.push_back(Request::SerializeAs { key: key.to_owned() });
        }
        let mut store_file = |response| {
            if let Response::Serialized { key, bytes, .. } = response {
                self.stored_files.insert(key, bytes);
            }
        };
        for request in self.requests {
            self.session.receive(request, &mut store_file);
        }
        while self.session.work(&mut store_file) {}
        Self::open_with_files(&address, self.stored_files)
    }

    fn get_address(&self) -> String {
        self.state.to_link().to_string()
    }

    /// Dispatches `action`, and leaves its requests unread.
    fn dispatch(&mut self, action: Action) {
        let effects = self.state.update(action);
        self.run_effects(effects);
    }

    /// Dispatches `action`, and runs the worker until it is idle.
    fn perform(&mut self, action: Action) {
        self.dispatch(action);
        self.run_worker();
    }

    fn run_worker(&mut self) {
        loop {
            let mut responses = Vec::new();
            let mut reply = |response| responses.push(decode(&encode(&response)));
            while let Some(request) = self.requests.pop_front() {
                self.session.receive(decode(&encode(&request)), &mut reply);
            }
            let is_busy = self.session.work(&mut reply);
            for response in responses {
                self.dispatch(Action::Response(response));
            }
            if !is_busy && self.requests.is_empty() {
                return;
            }
        }
    }

    fn expire_store_timer(&mut self) {
        if std::mem::take(&mut self.is_store_timer_running) {
            self.perform(Action::StoreTimerExpired);
        }
    }

    fn run_effects(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Send(request) => self.requests.push_back(request),
                Effect::Reconnect => {
                    self.session = Session::default();
                    self.requests.clear();
                }
                Effect::ReadPart { id, source, offset } => {
                    let file = match &source {
                        FileSource::Chosen => Some(&self.chosen_file),
                        FileSource::Stored { key } => self.stored_files.get(key),
                    };
                    let bytes = file
                        .map(|file| file.iter().skip(offset as usize).take(PART_BYTES).copied().collect());
                    self.dispatch(Action::PartRead { id, bytes });
                }
                Effect::StartStoreTimer { .. } => self.is_store_timer_running = true,
                Effect::Store { key, bytes, revision, link, .. } => {
                    let bytes = bytes.unwrap_or_else(|| self.chosen_file.clone());
                    let previous = self.stored_files.insert(key, bytes.clone());
                    assert!(previous.is_none_or(|previous| previous == bytes), "a key names two files");
                    self.dispatch(Action::Stored { revision, link: Some(link) });
                }
                Effect::ListStoredPatterns { keys_to_delete } => {
                    self.stored_files.retain(|key, _| !keys_to_delete.contains(key));
                    let describe = |key: &String| StoredPattern {
                        key: key.clone(),
                        name: String::new(),
                        byte_count: 0,
                        stored_at_ms: 0.0,
                    };
                    self.dispatch(Action::StoredPatternsListed(Ok(self
                        .stored_files
                        .keys()
                        .map(describe)
                        .collect())));
                }
                Effect::WriteClipboard(_) => self.dispatch(Action::CopyEnded { is_copied: false }),
                Effect::ReadClipboard => self.dispatch(Action::Paste(None)),
                Effect::Download { file_name, bytes } => self.last_download = Some((file_name, bytes)),
            }
        }
    }

    fn open_file(&mut self, name: &str, content: &str) {
        self.chosen_file = content.into();
        self.perform(Action::OpenFile { name: name.to_owned(), byte_count: content.len() as u64 });
    }

    fn edit(&mut self, action: EditorAction) {
        self.perform(Action::Editor(action));
    }

    /// Sends an event of the finger `id`, `offset` cells from the centre of the screen.
    fn touch(&mut self, id: i32, offset: Cell, phase: PointerPhase) {
        self.perform(create_pointer_action(id, offset, phase));
    }

    fn get_counters(&self) -> (u64, u128) {
        let frame = self.state.frame().unwrap();
        (frame.generation, frame.population)
    }

    /// The displayed generation's number, and its cells, rule and description as a file.
    fn take_snapshot(&mut self) -> (u64, String) {
        self.perform(Action::Export(Format::Macrocell));
        let (_, bytes) = self.last_download.take().unwrap();
        (self.get_counters().0, String::from_utf8(bytes).unwrap())
    }
}

const TOUCH_DOWN: PointerPhase = PointerPhase::Down { is_touch: true, tool_override: None };
const MOUSE_DOWN: PointerPhase = PointerPhase::Down { is_touch: false, tool_override: None };

fn create_pointer_action(id: i32, (columns, rows): Cell, phase: PointerPhase) -> Action {
    let point = [400.0 + 26.0 * columns as f64, 300.0 + 26.0 * rows as f64];
    Action::Editor(EditorAction::Pointer(Pointer { id, point }, phase))
}

/// A soup that is too large for a link.
fn create_large_file(seed: u64) -> String {
    let mut store = Store::default();
    let tree = store.build_soup(Rect::at((0, 0), 110, 110), 50, seed).unwrap();
    let document = formats::Document { tree, ..Default::default() };
    String::from_utf8(formats::write(&mut store, &document, Format::Rle).unwrap()).unwrap()
}

#[test]
fn the_link_keeps_the_keys_of_matrices_until_the_pattern_changes() {
    let address = "#/life?rle=3o!&x=2&size=6x8";
    let mut page = TestPage::open(address);
    page.perform(Action::Step(1));
    assert_eq!(page.get_address(), format!("{address}&gen=1"));
    page.perform(Action::Rewind);
    assert_eq!(page.get_address(), address);
    page.edit(EditorAction::PressCursor);
    assert_eq!(page.get_address(), "#/life?rle=obo!&rule=B3/S23&x=2");
    page.perform(Action::Undo);
    assert_eq!(page.get_address(), address);
}

#[test]
fn a_bad_link_stays_in_the_address_until_the_user_edits() {
    for address in ["#/life?rle=o?!&gen=4", "#/life?kept=missing", "#/life?rle=o!&edits=0,fill,1"] {
        let mut page = TestPage::open(address);
        assert!(matches!(page.state.alert, Some(Alert::BadLink(_))), "{address}");
        assert_eq!(page.state.to_link(), Link::parse(address));
        page.edit(EditorAction::ClearAll);
        assert_eq!(page.get_address(), "#/life?rle=!&rule=B3/S23");
    }
}

#[test]
fn the_edit_log_of_a_link_keeps_its_meaning() {
    let edits =
        "0,insert,3o!,0,0_1,toggle,3,0,5,0_0,erase,4,0_0,flip-x,1,-1,6,2_0,clear,5,1,6,2_0,rule,B2/S:T9,9";
    let page = TestPage::open(&format!("#/life?rle=!&edits={edits}"));
    assert_eq!(page.get_address(), "#/life?rle=4bo$obobo!&rule=B2/S:T9,9&x=2&y=3");
    // Links store the seed of a fill, so the generator's output must never change.
    let page = TestPage::open("#/life?rle=!&edits=0,fill,50,1,0,0,8,2");
    assert_eq!(page.get_address(), "#/life?rle=2obobobo$b3ob2o!&rule=B3/S23");
}

#[test]
fn stopping_the_load_of_a_link_keeps_the_link() {
    let mut page = TestPage::open(GLIDER);
    page.open_file("soup", &create_large_file(1));
    let address = page.get_address();
    page.dispatch(Action::WorkerFailed(WorkerError::Crashed));
    page.perform(Action::Stop);
    assert!(matches!(page.state.alert, Some(Alert::BadLink(_))));
    assert_eq!(page.get_counters(), (0, 0));
    assert_eq!(page.get_address(), address);
}

#[test]
fn a_key_names_one_pattern_and_works_with_a_generation() {
    let mut page = TestPage::open(GLIDER);
    page.open_file("first.rle", &create_large_file(1));
    page.perform(Action::Step(3));
    let bookmark = page.get_address();
    let expected = page.take_snapshot();
    page.open_file("second.rle", &create_large_file(2));
    page.edit(EditorAction::PressCursor);
    page.expire_store_timer();
    page.open_file("again.rle", &create_large_file(1));
    assert_eq!(page.stored_files.len(), 3);
    assert!(bookmark.contains("kept=") && bookmark.ends_with("&name=first&gen=3"), "{bookmark}");
    assert_eq!(TestPage::open_with_files(&bookmark, page.stored_files).take_snapshot(), expected);
}

#[test]
fn an_edit_of_a_large_pattern_is_in_the_link_before_the_worker_applies_it() {
    let mut page = TestPage::open(GLIDER);
    page.open_file("soup.rle", &create_large_file(1));
    page.perform(Action::Step(2));
    page.dispatch(create_pointer_action(1, (0, 0), MOUSE_DOWN));
    page.dispatch(create_pointer_action(1, (2, 1), PointerPhase::Move));
    page.dispatch(create_pointer_action(1, (2, 1), PointerPhase::Up));
    page.dispatch(Action::Editor(EditorAction::PressCursor));
    let mut reloaded = page.reload();
    page.run_worker();
    assert_eq!(reloaded.take_snapshot(), page.take_snapshot());
    assert!(page.get_address().contains("edits="));
    page.expire_store_timer();
    assert!(!page.get_address().contains("edits="));
    assert_eq!(page.reload().take_snapshot(), page.take_snapshot());
}

#[test]
fn a_large_paste_survives_an_immediate_change_of_page() {
    let hold_soup = || {
        let mut page = TestPage::open(&format!("{GLIDER}&gen=2"));
        page.perform(Action::Paste(Some(create_large_file(1))));
        page.dispatch(Action::Editor(EditorAction::PressCursor));
        page
    };
    let mut applied = hold_soup();
    applied.run_worker();
    let expected = applied.take_snapshot();
    assert!(applied.get_counters().1 > 5000);
    for page in [hold_soup(), applied] {
        // If the tab is closed instead, the link still opens the pattern before the paste.
        let reloaded = page.reload();
        assert_eq!(reloaded.get_counters(), (0, 5));
        assert!(
            matches!(&reloaded.state.alert, Some(Alert::Error(message)) if message.id == "life-pending-lost")
        );

        let mut returned = page.leave_and_return();
        assert_eq!(returned.take_snapshot(), expected);
        assert_eq!(returned.get_address(), "#/life?kept=0000000000000000");
    }
}

#[test]
fn deletion_needs_a_confirmation_and_spares_the_board() {
    let mut page = TestPage::open(GLIDER);
    page.open_file("first", &create_large_file(1));
    page.open_file("second", &create_large_file(2));
    page.perform(Action::ShowStoredPatterns);
    page.perform(Action::RequestDeletion(Some(Deletion::AllOthers)));
    assert_eq!(page.stored_files.len(), 2);
    page.perform(Action::ConfirmDeletion);
    assert_eq!(page.stored_files.keys().collect::<Vec<_>>(), [page.state.get_stored_key().unwrap()]);
    // Undo returns to the deleted pattern, which is stored again.
    page.perform(Action::Undo);
    assert!(page.state.has_unsaved_start());
    page.expire_store_timer();
    assert_eq!(page.reload().take_snapshot(), page.take_snapshot());
}

#[test]
fn a_saved_file_is_named_after_its_pattern() {
    let get_name = |page: &mut TestPage| {
        page.perform(Action::Export(Format::Rle));
        page.last_download.take().unwrap().0
    };
    assert_eq!(get_name(&mut TestPage::open("#/life?gen=30")), "gosper-gun-gen30.rle");
    let mut page = TestPage::open("#/life?rle=5o$o!");
    assert_eq!(get_name(&mut page), "lueur-2x5.rle");
    page.open_file("Mon motif.cells", "OO");
    assert_eq!(get_name(&mut page.reload()), "mon-motif.rle");
    page.open_file("other.rle", "#N Été/../1970\no!");
    assert_eq!(get_name(&mut page.reload()), "été-1970.rle");
}

#[test]
fn a_pinch_removes_what_its_first_finger_drew() {
    let mut page = TestPage::open("#/life?rle=!");
    page.touch(1, (0, 0), TOUCH_DOWN);
    page.touch(1, (2, 0), PointerPhase::Move);
    assert_eq!(page.get_counters(), (0, 3));
    page.touch(2, (4, 0), TOUCH_DOWN);
    page.touch(2, (6, 0), PointerPhase::Move);
    page.touch(2, (6, 0), PointerPhase::Up);
    page.touch(1, (1, 1), PointerPhase::Move);
    page.touch(1, (1, 1), PointerPhase::Up);
    assert_eq!(page.get_counters(), (0, 0));
    assert_eq!(page.state.view.camera().cell_side(), 52);
}

#[test]
fn the_mouse_returns_the_arrows_and_space_to_the_page() {
    let mut page = TestPage::open(GLIDER);
    let count_handled = |page: &TestPage| {
        let keys = [CanvasKey::Space, CanvasKey::Arrow { offset: (1, 0), has_shift: false }];
        keys.into_iter().filter_map(|key| page.state.editor.interpret_key(key)).count()
    };
    page.edit(EditorAction::PressCursor);
    assert_eq!(count_handled(&page), 2);
    page.touch(1, (3, 3), MOUSE_DOWN);
    page.touch(1, (3, 3), PointerPhase::Up);
    assert_eq!(count_handled(&page), 0);
}

#[test]
fn a_pupil_gets_no_identification_before_a_complete_guess() {
    let mut page = TestPage::open(&format!("{GLIDER}&pupil=1"));
    page.perform(Action::Identify);
    for (kind, period) in [(None, "4"), (Some("spaceship"), ""), (Some("oscillator"), "0")] {
        page.perform(Action::SubmitGuess { kind, period_text: period.to_owned() });
        assert!(matches!(page.state.identification, Identification::AwaitingGuess { error: Some(_) }));
    }
    for (kind, period, expected) in
        [("dies", "", "wrong-kind"), ("spaceship", "2", "wrong-period"), ("spaceship", " 4", "right")]
    {
        page.perform(Action::SubmitGuess { kind: Some(kind), period_text: period.to_owned() });
        let Identification::Open { finding, guess: Some(guess) } = &page.state.identification else {
            panic!("no result")
        };
        assert_eq!(guess.get_feedback(finding.identity).unwrap().id, format!("life-guess-{expected}"));
    }
    page.edit(EditorAction::PressCursor);
    page.perform(Action::Identify);
    assert!(page.state.identification == Identification::AwaitingGuess { error: None });
}

#[test]
fn a_worker_failure_restores_the_board_and_a_repeated_one_offers_a_retry() {
    let mut page = TestPage::open(GLIDER);
    page.open_file("soup", &create_large_file(1));
    page.edit(EditorAction::PressCursor);
    page.perform(Action::TogglePlayback);
    for now_ms in [0.0, 1000.0, 2000.0] {
        page.perform(Action::Tick { now_ms });
    }
    let expected = page.take_snapshot();
    assert_eq!(expected.0, 3);
    page.perform(Action::WorkerFailed(WorkerError::Crashed));
    assert_eq!(page.take_snapshot(), expected);

    page.dispatch(Action::WorkerFailed(WorkerError::Crashed));
    page.dispatch(Action::WorkerFailed(WorkerError::Crashed));
    assert!(matches!(page.state.alert, Some(Alert::WorkerFailed(_))));
    page.perform(Action::Retry);
    page.perform(Action::Step(3));
    assert_eq!(page.take_snapshot(), expected);
}

#[test]
fn the_camera_follows_a_glider_to_the_last_generation() {
    let mut page = TestPage::open(GLIDER);
    page.perform(Action::View(ViewAction::Follow(true)));
    page.perform(Action::GoTo("2^60".to_owned()));
    let bitmap = &page.state.frame().unwrap().bitmap;
    assert!(
        library::find("glider")
            .unwrap()
            .cells()
            .iter()
            .all(|(x, y)| bitmap.is_lit(x + (1 << 58), y + (1 << 58)))
    );
}

#[derive(Clone, Debug)]
enum Event {
    /// An action, after which the worker runs or not.
    Action {
        action: Box<Action>,
        is_worker_busy: bool,
    },
    OpenFile(String),
    StoreTimer,
}

fn any_event() -> impl Strategy<Value = Event> {
    let phase = select(vec![
        MOUSE_DOWN,
        TOUCH_DOWN,
        PointerPhase::Move,
        PointerPhase::Move,
        PointerPhase::Up,
        PointerPhase::Cancel,
    ]);
    let pointer = (select(&[1, 1, 1, 2][..]), (-9..9i64, -9..9i64), phase)
        .prop_map(|(id, offset, phase)| create_pointer_action(id, offset, phase));
    let editor_actions = vec![
        EditorAction::SetTool(Tool::Draw),
        EditorAction::SetTool(Tool::Erase),
        EditorAction::SetTool(Tool::Select),
        EditorAction::SetDrawnState(2),
        EditorAction::MoveCursor { offset: (1, 1), extends_selection: true },
        EditorAction::PressCursor,
        EditorAction::PressCursor,
        EditorAction::SelectAll,
        EditorAction::Transform(Transform::Clockwise),
        EditorAction::Transform(Transform::UpDown),
        EditorAction::Copy,
        EditorAction::Cut,
        EditorAction::Delete,
        EditorAction::ClearAll,
        EditorAction::Fill { percent: 40, seed: 3 },
        EditorAction::OpenHeld,
    ];
    let worlds = [
        "B3/S23",
        "B36/S23",
        "B3/S23:T140,130",
        "B3/S23:P9,9",
        "B2/S345/C4:K140*,130",
        "B2/S34H:T0,120",
        "B013/S23",
    ];
    let other_actions = vec![
        Action::Undo,
        Action::Undo,
        Action::Redo,
        Action::Step(3),
        Action::Step(-1),
        Action::Rewind,
        Action::SetColouring(Colouring::Fate),
        Action::SetColouring(Colouring::Age),
        Action::Stop,
        Action::ReadClipboard,
        Action::Paste(Some(create_large_file(3))),
        Action::HoldLibraryPattern(library::find("glider").unwrap()),
        Action::OpenLibraryPattern(library::find("blinker").unwrap()),
        Action::View(ViewAction::Zoom { factor: 0.5, anchor: None }),
        Action::WorkerFailed(WorkerError::Crashed),
    ];
    let action = prop_oneof![
        4 => pointer,
        4 => select(editor_actions).prop_map(Action::Editor),
        1 => select(worlds.to_vec()).prop_map(|world| Action::SetWorld(world.parse())),
        4 => select(other_actions),
    ];
    let files = vec![
        create_large_file(1),
        "#N A & B\n#O é\n#C\n#C one\n#C\n#C two\n3o!".to_owned(),
        format!("{}3o!", "#C a long description\n".repeat(300)),
        "x = 3, y = 3\no".to_owned(),
    ];
    prop_oneof![
        12 => (action, prop::bool::weighted(0.3)).prop_map(|(action, is_worker_busy)| Event::Action { action: Box::new(action), is_worker_busy }),
        2 => select(files).prop_map(Event::OpenFile),
        1 => Just(Event::StoreTimer),
    ]
}

proptest! {
    #![proptest_config(build_seeded_config(300))]

    #[test]
    fn after_any_actions_the_link_and_the_storage_reopen_the_same_board(events in prop::collection::vec(any_event(), 1..30)) {
        let mut page = TestPage::open("#/life");
        for event in events {
            match event {
                // Stopping the load of the link leaves an empty board under that link, by design.
                Event::Action { action, .. } if *action == Action::Stop && page.state.frame().is_none() => {}
                Event::Action { action, is_worker_busy: true } => page.dispatch(*action),
                Event::Action { action, is_worker_busy: false } => page.perform(*action),
                Event::OpenFile(content) => page.open_file("file.rle", &content),
                Event::StoreTimer => page.expire_store_timer(),
            }
        }
        page.perform(Action::Retry);
        // Only a start that has no link, for which the page asks before closing, gets time to be stored.
        if page.state.has_unsaved_start() {
            page.expire_store_timer();
        }
        let mut reloaded = page.reload();
        prop_assert_eq!(reloaded.get_address(), page.get_address());
        prop_assert!(reloaded.take_snapshot() == page.take_snapshot(), "{}", page.get_address());
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer(x in 0.0..800.0, y in 0.0..600.0, octaves in -50.0..2.0f64, distance: i32) {
        let area = Rect::at((i64::from(distance) << 28, 0), 3, 3);
        let camera = Camera::default().resized([800, 600], 1.0).fitted_to(area);
        let zoomed = camera.zoomed(octaves.exp2(), [x, y]);
        let [left, top] = zoomed.to_point(camera.to_cell([x, y]));
        let tolerance = f64::from(zoomed.cell_side()) + 2.0;
        prop_assert!((left - x).abs() <= tolerance && (top - y).abs() <= tolerance);
    }
}
