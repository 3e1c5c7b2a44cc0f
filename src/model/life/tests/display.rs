//! Tests the colourings, the automatic stop, and the geometry of the view.

use super::*;
use crate::life::Neighbourhood;
use crate::life::tree::Viewport;
use std::collections::BTreeSet;

const R_PENTOMINO: &str = "#/life?rle=b2o$2o$bo!";

impl TestPage {
    /// The shade of each visible cell whose shade is not 0.
    fn list_shades(&self) -> BTreeMap<Cell, u8> {
        let frame = self.state.frame().unwrap();
        let shades = frame.shades.as_ref().expect("the frame has shades");
        let cells = frame.bitmap.viewport.area().iter_cells();
        cells.zip(shades.values.iter().copied()).filter(|&(_, shade)| shade > 0).collect()
    }

    fn list_live_cells(&self) -> BTreeSet<Cell> {
        let frame = self.state.frame().unwrap();
        let is_background_alive = frame.world.is_background_alive(frame.generation);
        let cells = frame.bitmap.viewport.area().iter_cells();
        cells.filter(|&(x, y)| frame.bitmap.is_lit(x, y) != is_background_alive).collect()
    }

    /// Plays for at most `tick_count` screen refreshes.
    fn play(&mut self, tick_count: u32) {
        self.perform(Action::TogglePlayback);
        for tick in 0..tick_count {
            self.perform(Action::Tick { now_ms: f64::from(tick) * 1000.0 });
        }
    }
}

/// The shade that `colouring` gives to `cell` at `generation`, where `history[t]` has the live cells at `t`.
fn compute_expected_shade(
    colouring: Colouring,
    history: &[BTreeSet<Cell>],
    generation: usize,
    cell: Cell,
) -> u8 {
    let is_alive = history[generation].contains(&cell);
    let mut past = history[..=generation].iter().rev().map(|cells| cells.contains(&cell));
    match colouring {
        Colouring::Plain => is_alive.into(),
        Colouring::Fate => match (is_alive, history[generation + 1].contains(&cell)) {
            (false, false) => 0,
            (true, true) => 1,
            (true, false) => 2,
            (false, true) => 3,
        },
        Colouring::Age => match past.take_while(|&was_alive| was_alive).count() {
            0 => 0,
            1 => 1,
            2..=8 => 2,
            9..=32 => 3,
            _ => 4,
        },
        Colouring::Trails => match past.position(|was_alive| was_alive) {
            Some(0) => 1,
            Some(1) => 2,
            Some(2..=8) => 3,
            Some(9..=32) => 4,
            _ => 0,
        },
    }
}

#[test]
fn shades_match_the_history_after_steps_and_jumps_in_both_directions() {
    for rule in ["B3/S23:K12*,10", "B2/S34H:T12,10", "B013/S23", "B3/S23"] {
        let address = format!("#/life?rle=b2o$2o$bo4$6b2o$6b2o!&rule={rule}");
        let mut plain_page = TestPage::open(&address);
        let mut history = Vec::new();
        for _ in 0..=61 {
            history.push(plain_page.list_live_cells());
            plain_page.perform(Action::Step(1));
        }
        for colouring in [Colouring::Fate, Colouring::Age, Colouring::Trails] {
            let mut page = TestPage::open(&address);
            page.perform(Action::SetColouring(colouring));
            for step in [0, 1, 7, 1, 50, 1, -1, -26] {
                if step != 0 {
                    page.perform(Action::Step(step));
                }
                let frame = page.state.frame().unwrap();
                let generation = frame.generation as usize;
                let get_expected =
                    |cell| (cell, compute_expected_shade(colouring, &history, generation, cell));
                let expected = frame.bitmap.viewport.area().iter_cells().map(get_expected);
                let expected: BTreeMap<Cell, u8> = expected.filter(|&(_, shade)| shade > 0).collect();
                assert_eq!(page.list_shades(), expected, "{rule}, {colouring:?}, generation {generation}");
            }
            assert_eq!(page.get_counters().0, 33);
        }
    }
}

#[test]
fn the_colouring_follows_an_edit_and_is_in_the_link() {
    let mut page = TestPage::open("#/life?rle=obo!&colours=fate");
    assert_eq!(page.list_shades(), BTreeMap::from([((0, 0), 2), ((2, 0), 2)]));
    page.edit(EditorAction::PressCursor);
    let blinker = BTreeMap::from([((0, 0), 2), ((1, -1), 3), ((1, 0), 1), ((1, 1), 3), ((2, 0), 2)]);
    assert_eq!(page.list_shades(), blinker);
    assert_eq!(page.get_address(), "#/life?rle=3o!&rule=B3/S23&colours=fate");
    page.perform(Action::WorkerFailed(WorkerError::Crashed));
    assert_eq!(page.list_shades(), blinker);
    page.perform(Action::SetColouring(Colouring::Plain));
    assert!(page.state.frame().unwrap().shades.is_none());
    assert_eq!(page.get_address(), "#/life?rle=3o!&rule=B3/S23");
}

#[test]
fn the_shades_of_a_generations_rule_are_its_states() {
    let page = TestPage::open("#/life?rle=AB.DyO!&rule=B2/S/C256&colours=age");
    assert_eq!(page.list_shades(), BTreeMap::from([((0, 0), 1), ((1, 0), 2), ((3, 0), 4), ((4, 0), 255)]));
}

#[test]
fn the_shades_of_a_legend_differ_in_opacity() {
    let cases = [(Colouring::Fate, 2), (Colouring::Age, 2), (Colouring::Trails, 2)];
    for (colouring, state_count) in cases.into_iter().chain((3..=256).map(|count| (Colouring::Plain, count)))
    {
        let entries = list_legend_entries(colouring, state_count);
        assert!((2..=5).contains(&entries.len()));
        for [(brighter, _), (dimmer, _)] in entries.array_windows() {
            assert!(brighter.opacity - dimmer.opacity > 0.1, "{colouring:?}, {state_count} states");
        }
    }
}

#[test]
fn the_playback_stops_where_the_pattern_settles_and_can_go_on() {
    let mut page = TestPage::open(&format!("{R_PENTOMINO}&stop=1"));
    page.perform(Action::SetSpeed(8));
    page.play(8);
    assert_eq!(page.get_counters(), (1103, 116));

    // A row of four cells is a beehive at generation 2, within the first stride of 4.
    let mut page = TestPage::open("#/life?rle=4o!");
    page.perform(Action::SetAutoStop(true));
    page.perform(Action::SetSpeed(6));
    page.play(5);
    assert_eq!(page.get_counters(), (2, 6));
    assert_eq!(page.state.notice.as_ref().unwrap().id, "life-settled");
    assert_eq!(page.get_address(), "#/life?rle=4o!&gen=2&stop=1");
    page.perform(Action::TogglePlayback);
    page.perform(Action::Tick { now_ms: 10_000.0 });
    assert_eq!(page.get_counters(), (6, 6));
}

#[test]
fn a_board_that_flashes_plays_every_other_generation() {
    for (rule, speed_index, expected) in [("B013/S23", 3, 6), ("B013/S23", 1, 3), ("B013/S238", 3, 3)] {
        let mut page = TestPage::open(&format!("{R_PENTOMINO}&rule={rule}"));
        page.perform(Action::SetSpeed(speed_index));
        page.play(3);
        assert_eq!(page.get_counters().0, expected, "{rule}");
    }
}

#[test]
fn an_empty_board_on_a_touch_screen_has_cells_for_a_finger() {
    let get_cell_side = |page: &TestPage| page.state.view.camera().cell_side();
    for address in ["#/life", "#/life?rle=o!&rule=B3/S23:T200,200"] {
        let mut page = TestPage::open(address);
        page.perform(Action::View(ViewAction::Resize {
            size: [680, 560],
            pixel_ratio: 2.0,
            is_touch_screen: true,
        }));
        page.perform(Action::View(ViewAction::Fit));
        assert!(get_cell_side(&page) < 20);
        page.edit(EditorAction::ClearAll);
        assert_eq!(get_cell_side(&page), 64);
    }
}

#[test]
fn a_fitted_board_stays_whole_on_a_smaller_screen_until_the_user_zooms() {
    let mut page = TestPage::open("#/life?rle=o!&rule=B3/S23:T60,60");
    let resize = |height| {
        Action::View(ViewAction::Resize { size: [800, height], pixel_ratio: 1.0, is_touch_screen: false })
    };
    page.perform(resize(200));
    assert_eq!(page.state.view.camera().cell_side(), 3);
    page.perform(Action::View(ViewAction::ZOOM_IN));
    page.perform(resize(600));
    assert_eq!(page.state.view.camera().cell_side(), 6);
}

#[test]
fn a_highlight_brings_its_areas_and_its_generation_into_view() {
    let mut page = TestPage::open(R_PENTOMINO);
    let areas = [Rect::at((-250, 240), 3, 3), Rect::at((0, 0), 2, 2)];
    page.perform(Action::Highlight(Some(Highlight { areas: areas.into(), generation: 1103 })));
    assert_eq!(page.get_counters(), (1103, 116));
    assert!(areas.iter().all(|&area| page.state.view.camera().visible_area().encloses(area)));
}

#[test]
fn the_scale_bar_is_a_round_number_of_cells() {
    let camera = Camera::default().resized([800, 600], 2.0);
    let get_bar = |factor| camera.zoomed(factor, [0.0; 2]).get_scale_bar();
    assert_eq!(get_bar(1.0), ScaleBar { cell_count: 2, length: 52.0 });
    assert_eq!(get_bar(100.0), ScaleBar { cell_count: 1, length: 96.0 });
    assert_eq!(get_bar(1.0 / 200.0), ScaleBar { cell_count: 500, length: 62.5 });
    assert!((32.0..=80.0).contains(&get_bar(0.0).length));
}

proptest! {
    #![proptest_config(build_seeded_config(200))]

    #[test]
    fn a_point_is_in_the_hexagon_with_the_nearest_centre(x in 0.0..800.0, y in 0.0..600.0, distance: i32) {
        let area = Rect::at((i64::from(distance) << 28, -5), 3, 3);
        let camera = Camera::default().resized([800, 600], 1.0).with_lattice(Lattice::Hexagonal).fitted_to(area);
        let get_distance = |cell, [x, y]: Point| {
            let [centre_x, centre_y] = camera.get_cell_centre(cell);
            (centre_x - x).hypot(centre_y - y)
        };
        let cell = camera.to_cell([x, y]);
        prop_assert!(camera.visible_area().contains(cell));
        prop_assert!(camera.visible_area().iter_cells().all(|other| get_distance(other, [x, y]) >= get_distance(cell, [x, y])));
        for (dx, dy) in Neighbourhood::Hexagonal.offsets() {
            let spacing = get_distance((cell.0 + dx, cell.1 + dy), camera.get_cell_centre(cell));
            prop_assert!((spacing - 26.0).abs() < 1e-6);
        }
        // A drag carries the cell along, to within the rounding of each axis to a pixel.
        let dragged_centre = camera.panned([400.0 - x, 300.0 - y]).get_cell_centre(cell);
        let [centre_x, centre_y] = camera.get_cell_centre(cell);
        prop_assert!((dragged_centre[0] - centre_x - 400.0 + x).hypot(dragged_centre[1] - centre_y - 300.0 + y) < 2.0);
    }

    #[test]
    fn a_halo_is_the_square_around_each_cell(cells in prop::collection::vec((0..32i64, 0..6i64), 0..5), radius in 0..3u32) {
        let mut store = Store::default();
        let tree = store.build_tree(&cells).unwrap();
        let area = Rect::at((0, 0), 32, 6);
        let mut bitmap = store.render(&tree, Viewport::covering(area, 0));
        bitmap.bits = compute_halo(&bitmap, radius);
        for (x, y) in area.iter_cells() {
            let is_near = cells.iter().any(|cell| (cell.0 - x).abs().max((cell.1 - y).abs()) <= radius.into());
            prop_assert_eq!(bitmap.is_lit(x, y), is_near);
        }
    }
}
