//! The worker's Life session, driven by requests as the page sends them.

use crate::files::GLIDERS;
use crate::support::*;
use lueur::life::engine::Simulation;
use lueur::life::formats::{self, FileError, Format};
use lueur::life::tree::{Overflow, Store, Transform, Viewport};
use lueur::life::{Cell, Rect, library};
use lueur::worker::Service;
use lueur::worker::life::{
    ChangeCause, Edit, Frame, LoadId, LoadPurpose, LoadRequest, Request, Response, Sample, Session, Source,
    StartChange, StrokeMode,
};
use proptest::prelude::*;
use proptest::sample::select;

/// Stands in for the page: it sends requests, and keeps the last frame and the other responses.
#[derive(Default)]
struct Client {
    session: Session,
    frame: Frame,
    responses: Vec<Response>,
}

fn create_load(text: &str, purpose: LoadPurpose) -> Request {
    Request::Load(LoadRequest { id: LoadId(1), source: Source::Text(text.to_owned()), purpose })
}

fn create_stroke(points: &[Cell]) -> Edit {
    Edit::Stroke { mode: StrokeMode::Toggle, points: points.to_vec() }
}

impl Client {
    fn open(text: &str) -> Self {
        let mut client = Self::default();
        client.send(Request::SetViewport(Viewport::covering(Rect::at((-20, -20), 60, 60), 0)));
        client.send(create_load(text, LoadPurpose::OPEN_START));
        client
    }

    /// Sends `request`, and lets the session work for at most `slice_count` slices.
    fn send_for(&mut self, request: Request, slice_count: usize) -> &Frame {
        let mut reply = |response| match response {
            Response::Frame(frame) => self.frame = frame,
            other => self.responses.push(other),
        };
        self.session.receive(request, &mut reply);
        for _ in 0..slice_count {
            if !self.session.work(&mut reply) {
                break;
            }
        }
        &self.frame
    }

    fn send(&mut self, request: Request) -> &Frame {
        self.send_for(request, usize::MAX)
    }

    fn apply_edit(&mut self, edit: Edit) -> Cells {
        self.send(Request::Edit(edit));
        self.get_visible_cells()
    }

    fn copy_area(&mut self, area: Option<Rect>) -> String {
        self.send_for(Request::Copy { area, is_cut: false }, 0);
        let Some(Response::Copied { text, .. }) = self.responses.pop() else { panic!("expected `Copied`") };
        text
    }

    fn get_visible_cells(&self) -> Cells {
        let area = self.frame.bitmap.viewport.area();
        let cells = (area.left..area.right).flat_map(|x| (area.top..area.bottom).map(move |y| (x, y)));
        cells.filter(|&(x, y)| self.frame.bitmap.is_lit(x, y)).collect()
    }

    fn is_last_change_cropped(&self) -> bool {
        matches!(
            self.responses.last(),
            Some(Response::StartChanged(StartChange {
                cause: ChangeCause::Edit { is_cropped: true, .. },
                ..
            }))
        )
    }
}

#[test]
fn a_stroke_is_one_edit_and_erases_if_it_starts_on_a_live_cell() {
    let mut client = Client::open("o!");
    client.apply_edit(create_stroke(&[(2, 0)]));
    client.send(Request::AmendStroke(create_stroke(&[(2, 0), (4, 2)])));
    assert_eq!(client.get_visible_cells(), [(0, 0), (2, 0), (3, 1), (4, 2)].into());
    assert_eq!(client.apply_edit(create_stroke(&[(0, 0), (3, 0)])), [(3, 1), (4, 2)].into());
    assert_eq!(client.send(Request::Undo).population, 4);
    let frame = client.send(Request::Undo);
    assert_eq!((frame.population, frame.can_undo, frame.can_redo), (1, false, true));
    assert_eq!(client.send(Request::Redo).population, 4);
}

#[test]
fn any_earlier_generation_can_be_shown_again() {
    let mut client = Client::open(library::find("r-pentomino").unwrap().rle);
    let populations: Vec<u128> =
        (0..300).map(|generation| client.send(Request::GoTo(generation)).population).collect();
    client.send(Request::GoTo(1 << 30));
    client.send(Request::GoTo(300));
    for (generation, &population) in populations.iter().enumerate().rev() {
        let frame = client.send(Request::Step(-1));
        assert_eq!((frame.generation, frame.population), (generation as u64, population));
    }
    assert_eq!(client.send(Request::Step(-1)).generation, 0);
}

#[test]
fn quick_steps_add_up_but_a_step_during_a_jump_starts_from_what_is_shown() {
    let mut client = Client::open("bo$2bo$3o!");
    client.session.receive(Request::Step(1), &mut drop);
    assert_eq!(client.send(Request::Step(1)).generation, 2);
    client.session.receive(Request::GoTo(1000), &mut drop);
    assert_eq!(client.send(Request::Step(-1)).generation, 1);
}

#[test]
fn sampling_gives_the_populations_that_a_jump_skipped() {
    let mut client = Client::open(library::find("r-pentomino").unwrap().rle);
    client.send(Request::GoTo(1103));
    client.send(Request::SamplePopulations);
    let Some(Response::Sampled(samples)) = client.responses.pop() else { panic!("expected `Sampled`") };
    let expected = (0..1103).step_by(8).map(|generation| Sample {
        generation,
        population: client.send(Request::GoTo(generation)).population,
    });
    assert_eq!(samples, expected.collect::<Vec<_>>());
}

#[test]
fn an_edit_starts_anew_and_undoing_it_brings_the_run_back() {
    let mut client = Client::open("bo$2bo$3o!");
    client.send(Request::Step(8));
    assert_eq!(client.send(Request::Edit(Edit::ClearAll)).generation, 0);
    assert_eq!(client.send(Request::Undo).generation, 8);
    client.send(Request::GoTo(0));
    assert_eq!(client.get_visible_cells(), GLIDER.into());
}

#[test]
fn an_edit_after_playing_changes_the_generation_displayed() {
    let mut client = Client::open("bo$2bo$3o!");
    for generation in 1..=8 {
        client.send(Request::GoTo(generation));
    }
    let moved = GLIDER.map(|(x, y)| (x + 2, y + 2));
    assert_eq!(client.apply_edit(create_stroke(&[(-3, 0)])), moved.into_iter().chain([(-3, 0)]).collect());
    assert_eq!(client.send(Request::Undo).generation, 8);
    assert_eq!(client.get_visible_cells(), moved.into());
}

#[test]
fn a_request_during_a_run_uses_the_displayed_generation() {
    // This soup never settles, so a run outlasts its first slice.
    let mut client = Client::open("x = 1, y = 1, rule = B34/S34:T1000,1000\no!");
    client.send(Request::Edit(Edit::Fill { area: Rect::at((0, 0), 1000, 1000), percent: 50, seed: 1 }));
    let area = Some(Rect::at((0, 0), 40, 40));
    for (origin, target) in [(5, 1 << 40), (2000, 1900)] {
        client.send(Request::GoTo(origin));
        let displayed = client.send_for(Request::GoTo(target), 1).generation;
        let copied_during_run = client.copy_area(area);
        client.send(Request::GoTo(0));
        client.send(Request::GoTo(displayed));
        assert_eq!(copied_during_run, client.copy_area(area), "during the run to {target}");
    }
}

#[test]
fn a_selection_is_copied_rotated_and_placed() {
    let mut client = Client::open("3o2$o!");
    let area = Rect::at((0, 0), 3, 1);
    let text = client.copy_area(Some(area));
    let rotated = client.apply_edit(Edit::Transform { area, transform: Transform::Clockwise });
    assert_eq!(rotated, [(1, -1), (1, 0), (1, 1), (0, 2)].into());
    client.apply_edit(Edit::Clear(Rect::at((1, -5), 1, 10)));
    client.send(create_load(&text, LoadPurpose::Paste));
    assert_eq!(
        client.apply_edit(Edit::InsertHeld { corner: (4, 4) }),
        [(0, 2), (4, 4), (5, 4), (6, 4)].into()
    );
}

#[test]
fn a_paste_replaces_neither_cells_nor_a_chosen_rule() {
    let pasted = "x = 3, y = 1, rule = B36/S23:T9,9\n3o!";
    for (board, is_held) in [("o!", true), ("x = 0, y = 0, rule = B2/S\n!", true), ("x = 0, y = 0\n!", false)]
    {
        let mut client = Client::open(board);
        let before = client.frame.clone();
        client.send(create_load(pasted, LoadPurpose::Paste));
        assert_eq!(client.frame == before, is_held, "{board}");
        if is_held {
            client.send(Request::OpenHeld);
        }
        assert_eq!(client.frame.world.to_string(), "B36/S23:T9,9");
        assert_eq!(client.get_visible_cells(), [(3, 4), (4, 4), (5, 4)].into());
    }
}

#[test]
fn a_new_border_keeps_the_start_and_reports_cropping() {
    let mut client = Client::open("#CXRLE Pos=-50,-50\nbo$2bo$3o!");
    client.send(Request::GoTo(7));
    let cells = client.apply_edit(Edit::SetWorld("B36/S23:T5,5".parse().unwrap()));
    assert_eq!(cells, GLIDER.map(|(x, y)| (x + 1, y + 1)).into());
    assert!(!client.is_last_change_cropped());
    client.apply_edit(Edit::SetWorld("B3/S23:P2,2".parse().unwrap()));
    assert!(client.is_last_change_cropped());
    assert_eq!(client.send(Request::Undo).population, 5);
}

#[test]
fn a_bad_file_leaves_the_board_as_it_was() {
    let mut client = Client::open("bo$2bo$3o!");
    let before = client.send(Request::Step(3)).clone();
    client.send(create_load("x = 1, y = 1\no?", LoadPurpose::OPEN_START));
    let expected = Response::LoadFailed { id: LoadId(1), error: FileError::Damaged { line: 2 } };
    assert_eq!(client.responses.pop(), Some(expected));
    assert_eq!(*client.send(Request::Step(0)), before);
}

#[test]
fn other_requests_are_served_during_a_load_which_can_be_cancelled() {
    let mut client = Client::open("bo$2bo$3o!");
    let id = LoadId(2);
    let source = Source::File { default_name: String::new() };
    client.send(Request::Load(LoadRequest { id, source, purpose: LoadPurpose::OPEN_START }));
    assert_eq!(client.responses.pop(), Some(Response::NeedsPart { id, offset: 0 }));
    client.send_for(Request::Part { id, bytes: formats::pack(&vec![b'\n'; 1 << 20]).repeat(256) }, 1);
    assert_eq!(client.send_for(Request::Step(1), 1).generation, 1);
    client.responses.clear();
    assert_eq!(client.send(Request::CancelLoad).population, 5);
    assert_eq!(client.responses, []);
}

#[test]
fn a_serialized_start_reads_back_and_its_key_depends_only_on_its_content() {
    let serialize = |seed, generation| {
        let mut client = Client::open("o!");
        client.apply_edit(Edit::Fill { area: Rect::at((-9, -4), 1200, 1200), percent: 50, seed });
        let start = client.copy_area(None);
        client.send(Request::Step(generation));
        client.send(Request::Serialize);
        let Some(Response::Serialized { key, bytes, .. }) = client.responses.pop() else {
            panic!("expected a file")
        };
        let mut store = Store::default();
        assert_eq!(
            formats::read(&mut store, &bytes).unwrap(),
            formats::read_text(&mut store, &start).unwrap()
        );
        key
    };
    let key = serialize(7, 0);
    assert_eq!(serialize(7, 5), key);
    assert_ne!(serialize(8, 0), key);
}

#[test]
fn at_the_memory_cap_the_run_stops_with_an_error_and_the_pattern_stays() {
    let mut client = Client { session: Session::with_store(Store::with_cap(2 << 20)), ..Client::default() };
    let purpose = LoadPurpose::Open { edits: Vec::new(), generation: 1 << 30 };
    client.send(create_load("x = 4, y = 3, rule = B2/S\n2o$obo$b3o!", purpose));
    assert_eq!(client.responses[1..], [Response::Failed(Overflow::Memory.into()), Response::RunEnded]);
    assert!(client.frame.generation > 100 && client.frame.population > 1000);
    assert_eq!(client.send(Request::GoTo(0)).population, 7);
}

/// Any request of the page, near the origin and at the ends of the plane.
fn any_request() -> impl Strategy<Value = Request> {
    let coordinate =
        || prop_oneof![8 => -40..40i64, 1 => select(&[1 - (1 << 61), -1 << 60, 1 << 60, (1 << 61) - 1][..])];
    let cell = move || (coordinate(), coordinate());
    let area =
        move || (cell(), cell()).prop_map(|(first, second)| Rect::from_cells(&[first, second]).unwrap());
    let transform = || select(&[Transform::Clockwise, Transform::LeftRight, Transform::UpDown][..]);
    let stroke = move || {
        let mode = select(&[StrokeMode::Toggle, StrokeMode::Erase][..]);
        (mode, prop::collection::vec(cell(), 1..4)).prop_map(|(mode, points)| Edit::Stroke { mode, points })
    };
    let worlds = ["Life", "B1357/S1357", "B0/S8:T5,3", "B3/S23:P33,1", "B36/S23:T40,64"];
    let edit = prop_oneof![
        stroke(),
        Just(Edit::ClearAll),
        cell().prop_map(|corner| Edit::InsertHeld { corner }),
        area().prop_map(Edit::Clear),
        (area(), 0..=100u8).prop_map(|(area, percent)| Edit::Fill { area, percent, seed: 1 }),
        (area(), transform()).prop_map(|(area, transform)| Edit::Transform { area, transform }),
        select(worlds.map(|world| Edit::SetWorld(world.parse().unwrap())).to_vec()),
    ];
    let purpose = select(vec![LoadPurpose::OPEN_START, LoadPurpose::Hold, LoadPurpose::Paste]);
    let load = (select(&GLIDERS[..]), purpose)
        .prop_map(|((_, file), purpose)| create_load(&String::from_utf8_lossy(file), purpose));
    let without_arguments = vec![
        Request::Undo,
        Request::Redo,
        Request::CancelStroke,
        Request::OpenHeld,
        Request::Stop,
        Request::Serialize,
        Request::Identify { selection: None },
        Request::SamplePopulations,
    ];
    prop_oneof![
        6 => edit.prop_map(Request::Edit),
        1 => stroke().prop_map(Request::AmendStroke),
        3 => select(without_arguments),
        2 => load,
        1 => cell().prop_map(|corner| Request::SetViewport(Viewport::covering(Rect::at(corner, 1, 1), 0))),
        3 => select(&[0, 1, 77, 5000, 1 << 60, u64::MAX][..]).prop_map(Request::GoTo),
        1 => (-2..3i64).prop_map(Request::Step),
        1 => transform().prop_map(Request::TransformHeld),
        1 => prop::option::of(area()).prop_map(|area| Request::Copy { area, is_cut: false }),
        1 => select(&[Format::Rle, Format::Plaintext, Format::Macrocell][..]).prop_map(Request::Export),
    ]
}

proptest! {
    #![proptest_config(build_seeded_config(150))]

    #[test]
    fn after_any_requests_the_frame_is_a_generation_of_the_start(requests in prop::collection::vec(any_request(), 1..25)) {
        let mut client = Client { session: Session::with_store(Store::with_cap(16 << 20)), ..Client::default() };
        for request in requests {
            client.send_for(request, 1);
        }
        let displayed = client.send(Request::Stop).clone();
        client.send(Request::GoTo(0));

        // The reference is a new simulation in a new store, which shares no checkpoint with the session.
        let mut store = Store::default();
        let start = formats::read_text(&mut store, &client.copy_area(None)).unwrap();
        let expected = Simulation::new(start.world, start.tree, 0).run_to(&mut store, displayed.generation).unwrap();
        prop_assert_eq!(displayed.population, store.population(&expected));
        prop_assert_eq!(displayed.bounds, store.bounds(&expected));
    }
}
