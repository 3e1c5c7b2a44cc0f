//! Tests of `#/matrices`, with its jobs run by the real engines.

use super::SequenceAction::*;
use super::*;
use crate::classroom::life_link;
use crate::classroom::linearity::Law;
use crate::classroom::link::{Link, Route};
use crate::life::{Cell, Identity, Matrix, Rect, Size, World};
use crate::model::life::Identification;
use crate::model::testing::{MemoryStorage, TODAY, build_seeded_config, collect_events};
use crate::model::{Environment, PageModel};
use crate::text::{Grid, Language, Message};
use crate::worker::life::matrices::WindowView;
use proptest::prelude::*;
use proptest::sample::select;

const GLIDER: &str = "rle=bo$2bo$3o!";
/// The only key of the simulated pattern storage.
const STORED_KEY: &str = "dominoes";
const STORED_POPULATION: u128 = 40_000;

/// Rows of dominoes, too many for a link.
fn create_stored_file() -> Vec<u8> {
    format!("x = 0, y = 0\n{}!", format!("{}2$\n", "2ob".repeat(100)).repeat(200)).into_bytes()
}

/// The page, with a worker and a pattern storage.
struct TestPage {
    state: State,
    is_pupil: bool,
    file_read_count: usize,
    saved_file: Option<Vec<u8>>,
}

impl TestPage {
    fn open(query: &str) -> Self {
        let link = Link::parse(&format!("#/matrices?{query}"));
        let mut page = Self::open_link(&link, link.is_on("pupil")).unwrap();
        page.run_jobs();
        page
    }

    fn open_link(link: &Link, is_pupil: bool) -> Result<Self, Message> {
        let environment = Environment { is_pupil, seed: 0, today: TODAY, storage: &MemoryStorage::default() };
        let (state, _) = State::open(link, &environment)?;
        Ok(Self { state, is_pupil, file_read_count: 0, saved_file: None })
    }

    fn reload(&self) -> Self {
        let link = Link::parse(&self.state.to_link().to_string());
        let mut page = Self::open_link(&link, self.is_pupil).unwrap();
        page.run_jobs();
        page
    }

    fn dispatch(&mut self, action: Action) {
        for effect in self.state.update(action) {
            match effect {
                Effect::LoadFile { key } => {
                    self.file_read_count += 1;
                    let bytes = (key == STORED_KEY).then(create_stored_file);
                    self.dispatch(Action::Job(JobAction::FileLoaded { key, bytes }));
                }
                Effect::SavePattern(bytes) => self.saved_file = Some(bytes),
            }
        }
    }

    fn run_jobs(&mut self) {
        loop {
            let jobs = &self.state.jobs;
            let actions: Vec<JobAction> = if let Some(job) = jobs.window.running_job() {
                collect_events(job).into_iter().map(JobAction::WindowUpdated).collect()
            } else if let Some(job) = jobs.identification.running_job() {
                collect_events(job).into_iter().map(JobAction::IdentificationUpdated).collect()
            } else if let Some(job) = jobs.export.running_job() {
                collect_events(job).into_iter().map(JobAction::ExportUpdated).collect()
            } else {
                return;
            };
            for action in actions {
                self.dispatch(Action::Job(action));
            }
        }
    }

    fn perform(&mut self, action: SequenceAction) {
        self.dispatch(Action::Sequence(action));
        self.run_jobs();
    }

    fn view(&self) -> &WindowView {
        self.state.sequence.view().unwrap()
    }

    fn count_population(&self) -> u128 {
        let term = self.view().current_term();
        term.cells.len() as u128 + term.outside_count
    }

    fn format_matrices(&self) -> Vec<String> {
        self.state.sequence.list_matrices().iter().map(|matrix| matrix.grid.to_string()).collect()
    }

    fn list_generations(&self) -> Vec<u64> {
        self.state.sequence.list_terms().map(|term| term.generation).collect()
    }

    fn get_link_value(&self, key: &str) -> Option<String> {
        self.state.to_link().get(key).map(str::to_owned)
    }

    fn get_alert_id(&self) -> Option<&str> {
        self.state.sequence.alert.as_ref().map(|alert| &*alert.id)
    }

    fn get_identity(&self) -> Option<Identity> {
        match &self.state.sequence.identification {
            Identification::Open { finding, .. } if finding.done => Some(finding.identity),
            _ => None,
        }
    }
}

fn create_entry(row: usize, column: usize) -> Entry {
    Entry { row, column }
}

#[test]
fn the_default_page_shows_the_blinker_and_selects_a_birth() {
    let page = TestPage::open("");
    let expected =
        ["00000.00000.01110.00000.00000", "00000.12321.11211.12321.00000", "00000.00100.00100.00100.00000"];
    assert_eq!(page.format_matrices(), expected);
    assert_eq!(page.state.sequence.get_selection(page.view()), create_entry(1, 2));
}

#[test]
fn a_small_pattern_opens_in_the_window_of_its_matrix() {
    for query in
        ["rle=3o!", "rle=3o!&x=-9&y=40", "rle=3o!&size=4x6&x=4&y=1", "rle=3o!&rule=B3/S23:T5,4&x=7", "size=3"]
    {
        let expected = life_link::matrix(&Link::parse(&format!("?{query}"))).unwrap().unwrap();
        let expected = [expected.to_grid(), expected.to_neighbour_count_grid(), expected.next().to_grid()];
        assert_eq!(TestPage::open(query).format_matrices(), expected.map(|grid| grid.to_string()), "{query}");
    }
}

#[test]
fn a_glider_on_a_large_board_opens_in_view_and_keeps_its_link() {
    for rule in ["B3/S23:T40,30", "B3/S23:P40,30", "B3/S23:T8192,8192"] {
        for size in ["", "&size=7x7"] {
            let page = TestPage::open(&format!("{GLIDER}&rule={rule}&x=20&y=15{size}"));
            assert_eq!(page.format_matrices()[0], "0000000.0000000.0001000.0000100.0011100.0000000.0000000");
            let values = ["rle", "rule", "x", "y"].map(|key| page.get_link_value(key).unwrap());
            assert_eq!(values, ["bo$2bo$3o!", rule, "20", "15"]);
        }
    }
}

#[test]
fn a_sparse_pattern_opens_on_live_cells() {
    let page = TestPage::open("rle=2o$2o1000000000000$1000000000000b3o!");
    assert_eq!(page.view().current_term().cells.len(), 4);
    assert_eq!(page.view().current_term().outside_count, 3);
}

#[test]
fn the_window_follows_a_glider_to_a_far_generation() {
    let mut page = TestPage::open(&format!("{GLIDER}&gen=4e12"));
    assert_eq!(page.view().current_term().outside_count, 5);
    page.perform(CentreWindow);
    assert_eq!(page.view().window, Rect::at((999_999_999_998, 999_999_999_998), 7, 7));
    assert_eq!(page.view().current_term().cells, page.reload().view().current_term().cells);
}

#[test]
fn the_window_stays_within_the_board() {
    let mut page = TestPage::open(&format!("{GLIDER}&rule=B3/S23:T40,30"));
    page.perform(SetWindowCorner("(100 ; −5)".into()));
    assert_eq!(page.view().window, Rect::at((33, 0), 7, 7));
    page.perform(SetWindowCorner("3".into()));
    assert_eq!(page.get_alert_id(), Some("matrices-bad-corner"));
}

#[test]
fn edits_are_in_the_link_before_the_worker_answers() {
    let mut page = TestPage::open("rle=3o!&size=3x3&name=Trio&gen=1");
    page.dispatch(Action::Sequence(Toggle(create_entry(2, 2))));
    page.dispatch(Action::Sequence(Toggle(create_entry(2, 0))));
    assert_eq!(page.reload().format_matrices()[0], "010.010.101");
    page.run_jobs();
    assert_eq!(page.state.to_link().to_string(), page.reload().state.to_link().to_string());
    assert_eq!(page.get_link_value("rle").unwrap(), "bo$bo$bo$obo!");
    assert_eq!(page.get_link_value("name").unwrap(), "Trio");
    assert_eq!(page.get_link_value("edits"), None);
}

#[test]
fn closing_the_window_with_a_border_reports_lost_cells_and_can_be_undone() {
    let mut page = TestPage::open("rle=4o!&size=3x3&x=5&y=5&window=5,4");
    page.perform(SetWorld("B3/S23:T3,3".parse()));
    assert_eq!(page.format_matrices()[0], "000.111.000");
    assert_eq!(page.get_alert_id(), Some("life-cropped"));
    page.perform(Undo);
    assert_eq!(page.count_population(), 4);
}

#[test]
fn a_change_of_rule_keeps_the_drawing_and_not_the_displayed_term() {
    let mut page = TestPage::open(&format!("{GLIDER}&gen=3"));
    page.perform(SetWorld("B36/S23".parse()));
    assert_eq!(page.get_link_value("rle").unwrap(), "bo$2bo$3o!");
    assert_eq!(page.get_link_value("rule").unwrap(), "B36/S23");
}

#[test]
fn a_stored_pattern_is_read_once_then_edited_identified_and_saved() {
    let mut page = TestPage::open(&format!("kept={STORED_KEY}"));
    assert_eq!(page.count_population(), STORED_POPULATION);
    let live_entry = Entry::from_cell(page.view().current_term().cells[0]).unwrap();
    page.perform(Toggle(live_entry));
    page.perform(Step(1));
    page.perform(GoTo(0));
    assert_eq!(page.file_read_count, 1);
    assert_eq!(page.get_link_value("kept").unwrap(), STORED_KEY);
    assert_eq!(page.reload().count_population(), STORED_POPULATION - 1);

    // Another pattern evicts this one from the worker's cache.
    TestPage::open(GLIDER);
    page.perform(SavePattern);
    assert_eq!(page.file_read_count, 2);
    let mut store = crate::life::tree::Store::default();
    let saved = crate::life::formats::read(&mut store, page.saved_file.as_ref().unwrap()).unwrap();
    assert_eq!(store.population(&saved.tree), STORED_POPULATION - 1);

    page.perform(SetWorld("B/S".parse()));
    page.perform(Identify);
    assert_eq!(page.get_identity(), Some(Identity::Dies { from: 1 }));
}

#[test]
fn the_top_bar_carries_the_edits_of_a_stored_pattern() {
    let mut page = TestPage::open(&format!("kept={STORED_KEY}&name=Dominos"));
    page.perform(Toggle(create_entry(0, 0)));
    let keys = Route::Matrices.subject().unwrap().link_keys();
    let carried = Link::from(Route::Life).with_copied(&page.state.to_link(), keys);
    for key in ["kept", "edits", "name", "size"] {
        assert_eq!(carried.get(key).unwrap(), page.state.sequence.to_board_link().get(key).unwrap());
    }
}

#[test]
fn a_pattern_that_cannot_be_opened_is_reported_and_stays_in_the_link() {
    for (key, value, expected_id) in
        [("kept", "gone", "life-link-not-stored"), ("rle", "3o?", "life-file-damaged")]
    {
        let page = TestPage::open(&format!("{key}={value}&gen=3"));
        assert_eq!(&*page.state.sequence.load_error.as_ref().unwrap().id, expected_id);
        assert_eq!(page.get_link_value(key).unwrap(), value);
    }
}

#[test]
fn an_invalid_size_is_reported_and_the_pattern_opens() {
    let page = TestPage::open(&format!("{GLIDER}&size=99"));
    assert_eq!(page.get_alert_id(), Some("life-link-size"));
    assert_eq!(page.count_population(), 5);
}

#[test]
fn stopping_the_first_computation_returns_to_generation_0() {
    let link = Link::parse(&format!("#/matrices?{GLIDER}&gen=1e15"));
    let mut page = TestPage::open_link(&link, false).unwrap();
    page.perform(Stop);
    assert_eq!(page.view().generation, 0);
    assert_eq!(page.get_alert_id(), Some("matrices-stopped"));
}

#[test]
fn an_invalid_import_names_its_cause_and_changes_nothing() {
    let mut page = TestPage::open(GLIDER);
    let link = page.state.to_link();
    let too_large = format!("{}\n", "0".repeat(25)).repeat(25);
    let cases = [
        ("1;1;1\n;;\n1;1;1", "matrix-empty-row"),
        ("1 2\n0 1", "matrix-not-binary"),
        (&too_large, "matrices-too-large"),
    ];
    for (text, expected_id) in cases {
        page.perform(Import(Some(text.into())));
        assert_eq!(&*page.state.sequence.import_error.as_ref().unwrap().id, expected_id);
        assert_eq!(page.state.to_link(), link);
    }
}

#[test]
fn csv_uses_the_separator_of_the_language_and_imports_back() {
    let mut page = TestPage::open("");
    let grid = Grid::from_fn(2, 2, |row, column| Some((row == column).into()));
    for (language, expected) in [(Language::French, "1;0\r\n0;1\r\n"), (Language::English, "1,0\r\n0,1\r\n")]
    {
        assert_eq!(ExportFormat::Csv.format_grid(&grid, language), expected);
        page.perform(Clear);
        page.perform(Import(Some(expected.into())));
        assert_eq!(page.format_matrices()[0], "10.01");
    }
}

#[test]
fn a_pupil_sees_nothing_of_the_next_term_before_answering() {
    let mut page = TestPage::open("pupil=1");
    for action in [Step(1), GoTo(9), SubmitAnswer, Identify] {
        page.perform(action);
        assert_eq!(page.format_matrices(), ["00000.00000.01110.00000.00000"]);
        assert_eq!(page.list_generations(), [0]);
        assert_eq!(page.state.sequence.get_selection(page.view()), create_entry(2, 2));
        assert_eq!(page.get_identity(), None);
    }
    page.perform(ToggleAnswer(create_entry(1, 2)));
    page.perform(ToggleAnswer(create_entry(2, 2)));
    page.perform(SubmitAnswer);
    assert_eq!(page.state.sequence.find_answer_errors(), Some(vec![create_entry(3, 2)]));
    assert_eq!(page.format_matrices().len(), 3);
    assert_eq!(page.state.to_generation_link().get("checked"), None);

    page.perform(GoTo(9));
    assert_eq!(page.format_matrices(), ["00000.00100.00100.00100.00000"]);
    assert_eq!(page.list_generations(), [0, 1]);
    page.dispatch(Action::Sequence(Step(-1)));
    assert_eq!(page.format_matrices().len(), 1, "the outdated view is of the unanswered term");
    page.run_jobs();
    assert_eq!(page.format_matrices().len(), 3);
    assert_eq!(page.list_generations(), [0, 1]);
}

#[test]
fn a_pupils_answer_does_not_reveal_another_window_or_pattern() {
    for action in [MoveWindow { dx: 1, dy: 0 }, Toggle(create_entry(0, 0)), LoadPreset(PRESETS[0])] {
        let mut page = TestPage::open("pupil=1");
        page.perform(SubmitEmptyAnswer);
        assert_eq!(page.format_matrices().len(), 3);
        page.perform(action);
        assert_eq!(page.format_matrices().len(), 1);
    }
}

#[test]
fn a_pupil_guesses_before_the_pattern_is_identified() {
    let mut page = TestPage::open("pupil=1");
    page.perform(Identify);
    page.perform(SubmitGuess { kind: Some("oscillator"), period_text: String::new() });
    assert_eq!(page.get_identity(), None);
    page.perform(SubmitGuess { kind: Some("oscillator"), period_text: "3".into() });
    assert_eq!(page.get_identity(), Some(Identity::Oscillator { from: 0, period: 2 }));
}

#[test]
fn the_shared_link_of_linearity_holds_both_matrices_and_the_law() {
    let mut page = TestPage::open("view=linearity");
    page.dispatch(Action::Linearity(LinearityAction::Toggle { term_index: 1, entry: create_entry(2, 3) }));
    page.dispatch(Action::Linearity(LinearityAction::SetLaw(Law::LightsOut)));
    let link = page.state.to_start_link();
    assert_eq!(["a", "b", "f"].map(|key| link.get(key).unwrap()), ["000.000.011", "0", "lights"]);
    let recipient = TestPage::open_link(&link, false).unwrap();
    assert_eq!(recipient.state.linearity.experiment, page.state.linearity.experiment);
}

#[test]
fn a_rule_that_counts_cannot_explain_is_refused_and_the_pattern_is_kept() {
    for (rule, expected_id) in [
        ("B3/S23-a5i", "matrices-rule-not-totalistic"),
        ("W30", "matrices-rule-not-totalistic"),
        ("B2/S/C3", "matrices-rule-has-states"),
    ] {
        let page = TestPage::open(&format!("rle=4o!&rule={rule}&gen=2"));
        let sequence = &page.state.sequence;
        assert_eq!(&*sequence.load_error.as_ref().unwrap().id, expected_id);
        assert!(sequence.is_rule_unsupported && sequence.view().is_none());
        assert_eq!(
            ["rle", "gen"].map(|key| sequence.to_board_link().get(key).unwrap().to_owned()),
            ["4o!", "2"]
        );

        let mut page = TestPage::open(GLIDER);
        page.perform(SetWorld(rule.parse()));
        assert_eq!(page.get_alert_id(), Some(expected_id));
        assert_eq!(page.view().world, World::default());
        assert!(!page.state.sequence.can_undo());
    }
}

#[test]
fn counts_follow_the_neighbourhood() {
    for (rule, expected) in [("B2/S34H", "110.101.011"), ("B13/S024V", "010.101.010")] {
        assert_eq!(TestPage::open(&format!("rle=$bo!&rule={rule}&size=3")).format_matrices()[1], expected);
    }
}

#[test]
fn b0_on_the_plane_shows_the_true_cells_and_an_edit_keeps_the_background() {
    let mut page = TestPage::open("rle=o!&rule=B0/S&size=1x4&gen=1");
    assert_eq!(page.format_matrices(), ["0011", "1367", "0000"]);
    page.perform(Toggle(create_entry(0, 3)));
    assert_eq!(page.format_matrices()[..2], ["0010", "1357"].map(str::to_owned));
    assert_eq!(page.reload().format_matrices(), page.format_matrices());
}

#[test]
fn the_window_covers_the_thickness_of_a_thin_band_and_moves_along_it() {
    let mut page = TestPage::open(&format!("{GLIDER}&rule=B3/S23:T0,10"));
    page.perform(MoveWindow { dx: -5, dy: 3 });
    assert_eq!(page.view().window, Rect::at((-7, 0), 7, 10));
}

#[test]
fn the_program_starts_from_the_cells_outside_the_window_too() {
    let get_start =
        |query| TestPage::open(query).view().whole_start.as_ref().map(|start| start.to_grid().to_string());
    assert_eq!(get_start("rle=3o!&size=1x2&gen=1").unwrap(), "00000.01110.00000");
    assert_eq!(get_start("rle=o!&size=1&window=900,900").unwrap(), "000.010.000");
    assert_eq!(get_start("rle=o!&rule=B3/S23:T30,1").unwrap().len(), 30);
    assert_eq!(get_start("rle=o!&rule=B3/S23:T65,1"), None);
}

#[test]
fn the_playback_waits_for_each_term_and_pauses_on_an_edit_or_an_empty_window() {
    let mut page = TestPage::open(GLIDER);
    page.dispatch(Action::Sequence(TogglePlayback));
    page.perform(AdvancePlayback);
    assert_eq!(page.state.sequence.get_played_generation(), Some(1));
    page.perform(AdvancePlayback);
    assert_eq!(page.view().generation, 2);
    page.perform(Toggle(create_entry(0, 0)));
    page.perform(AdvancePlayback);
    assert_eq!(page.view().generation, 0);

    page.perform(TogglePlayback);
    for _ in 0..40 {
        page.perform(AdvancePlayback);
    }
    assert!(!page.state.sequence.is_playing() && page.view().current_term().cells.is_empty());
    assert!(page.view().generation < 30);

    let mut page = TestPage::open("pupil=1");
    page.perform(SubmitEmptyAnswer);
    page.perform(TogglePlayback);
    assert_eq!(page.view().generation, 0);
}

const WORLDS: [&str; 16] = [
    "B3/S23",
    "B36/S23",
    "B3/S23:T7,7",
    "B3/S23:P5,5",
    "B3/S23:T40,30",
    "B3/S23:P26,2",
    "B013/S2:T26,1",
    "B013/S2",
    "B0134/S01234678",
    "B2/S34H:K30*+1,9",
    "B13/S024V:S26",
    "B3/S23:C6,28",
    "B3/S23:T27,5+2",
    "B3/S23:T0,6",
    "B02/S1H:P27,0",
    "B24/S35H",
];

#[derive(Clone, Debug)]
enum UserAction {
    Sequence(SequenceAction),
    Linearity(LinearityAction),
    ShowLinearityAsCells,
}

fn generate_action() -> impl Strategy<Value = UserAction> {
    let entry = (0..4_usize, 0..4_usize).prop_map(|(row, column)| create_entry(row, column));
    let plain_actions = vec![
        Clear,
        Undo,
        Redo,
        CentreWindow,
        SubmitAnswer,
        SubmitEmptyAnswer,
        TogglePlayback,
        AdvancePlayback,
        Stop,
        Step(1),
        Step(-1),
    ];
    let sequence_action = prop_oneof![
        4 => select(plain_actions),
        1 => (0..60_u64).prop_map(GoTo),
        2 => entry.clone().prop_map(Toggle),
        1 => entry.clone().prop_map(Select),
        1 => entry.clone().prop_map(ToggleAnswer),
        1 => select(&PRESETS[..]).prop_map(LoadPreset),
        2 => select(&WORLDS[..]).prop_map(|world| SetWorld(world.parse())),
        1 => (0..27_u32, 0..27_u32).prop_map(|(width, height)| ResizeWindow(Size { width, height })),
        1 => (-9..9_i64, -9..9_i64).prop_map(|(dx, dy)| MoveWindow { dx, dy }),
        1 => select(&["1152921504606846976,-1152921504606846976", "0 0"][..]).prop_map(|text| SetWindowCorner(text.into())),
    ];
    let linearity_action = prop_oneof![
        (0..2_usize, entry).prop_map(|(term_index, entry)| LinearityAction::Toggle { term_index, entry }),
        select(&Law::ALL[..]).prop_map(LinearityAction::SetLaw),
        select(&[LinearityAction::Reset, LinearityAction::Undo][..]),
    ];
    prop_oneof![
        12 => sequence_action.prop_map(UserAction::Sequence),
        3 => linearity_action.prop_map(UserAction::Linearity),
        1 => Just(UserAction::ShowLinearityAsCells),
    ]
}

proptest! {
    #![proptest_config(build_seeded_config(150))]

    #[test]
    fn the_link_reopens_the_same_state(
        query in select(&["", "pupil=1", "rle=bo$2bo$3o!&rule=B3/S23:T40,30&x=37", "kept=dominoes&size=4"][..]),
        steps in prop::collection::vec((generate_action(), any::<bool>()), 0..16),
    ) {
        let mut page = TestPage::open(query);
        for (action, does_worker_answer) in steps {
            match action {
                UserAction::Sequence(action) => page.dispatch(Action::Sequence(action)),
                UserAction::Linearity(action) => page.dispatch(Action::Linearity(action)),
                UserAction::ShowLinearityAsCells => {
                    page.dispatch(Action::SetTab(Tab::Linearity));
                    page.dispatch(Action::SetNotation(Notation::Cells));
                }
            }
            if does_worker_answer {
                page.run_jobs();
            }
        }
        page.run_jobs();
        let reloaded = page.reload();
        let [expected, actual] = [&page.state, &reloaded.state];
        prop_assert_eq!(&actual.sequence.alert, &None);
        prop_assert_eq!(actual.to_link(), expected.to_link());
        prop_assert_eq!(actual.tab, expected.tab);
        prop_assert_eq!(actual.notation, expected.notation);
        prop_assert_eq!(&actual.linearity.experiment, &expected.linearity.experiment);
        prop_assert_eq!(actual.sequence.list_matrices(), expected.sequence.list_matrices());
        prop_assert_eq!(actual.sequence.get_draft_answer(), expected.sequence.get_draft_answer());
        prop_assert_eq!(actual.sequence.find_answer_errors(), expected.sequence.find_answer_errors());
        prop_assert_eq!(actual.sequence.get_selection(reloaded.view()), expected.sequence.get_selection(page.view()));
        prop_assert_eq!(reloaded.view().world, page.view().world);
        prop_assert_eq!(reloaded.view().window, page.view().window);
        prop_assert_eq!(reloaded.view().current_term(), page.view().current_term());
    }

    #[test]
    fn any_window_agrees_with_the_whole_matrix(
        world in select(&WORLDS[..]),
        cells in prop::collection::vec((0..40_i64, 0..30_i64), 0..500),
        (left, top) in (-3..40_i64, -3..30_i64),
        generation in 0..6_u64,
    ) {
        let world: World = world.parse().unwrap();
        let size = world.border().get_sides();
        let size = Size { width: if size.width == 0 { 70 } else { size.width }, height: if size.height == 0 { 60 } else { size.height } };
        // Along an infinite side, the offset keeps the window within the reference matrix.
        let (dx, dy) = world.border().project_translation((3, 3));
        let cells: Vec<Cell> = cells.iter().map(|(x, y)| (x + dx, y + dy)).collect();
        let start = Matrix::new(world, size.height as usize, size.width as usize, cells).unwrap();
        let link = life_link::at_generation(life_link::of_matrix(&start), generation)
            .with("size", "9x11")
            .with("window", &format!("{},{}", left + dx, top + dy));
        let mut page = TestPage::open_link(&link, false).unwrap();
        page.run_jobs();

        let current = (0..generation).fold(start, |matrix, _| matrix.next());
        let window = page.view().window;
        let crop = |grid: Grid| {
            let get_entry = |row, column| grid.get(row + window.top as usize, column + window.left as usize);
            Grid::from_fn(window.height() as usize, window.width() as usize, get_entry).to_string()
        };
        prop_assert_eq!(page.format_matrices(), [current.to_grid(), current.to_neighbour_count_grid(), current.next().to_grid()].map(crop));
        let outside_count = current.cells().iter().filter(|&&cell| !window.contains(cell)).count();
        prop_assert_eq!(page.view().current_term().outside_count, outside_count as u128);
        prop_assert_eq!(page.view().current_term().cells.len(), crop(current.to_grid()).matches('1').count());
    }
}
