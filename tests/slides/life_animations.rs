//! Loops, GIF files and populations of Life patterns.

use crate::support::*;
use lueur::classroom::export::animation::MAX_IMAGE_SIDE;
use lueur::classroom::export::palette::Palette;
use lueur::life::{Border, Cell, Neighbourhood, Rect, Rule, World};
use lueur::worker::life::slides::{
    CountPopulations, EncodeAnimation, FindLoop, Frames, InitialPattern, Loop, SlideError,
};
use std::collections::BTreeSet;
use std::rc::Rc;

fn find_loop(pattern: Rc<InitialPattern>) -> Option<Loop> {
    run_job(FindLoop { pattern }).unwrap()
}

fn create_job(pattern: &Rc<InitialPattern>, frames: Frames) -> EncodeAnimation {
    EncodeAnimation { pattern: pattern.clone(), frames, frames_per_second: 5, is_dark: false }
}

fn record_frames(pattern: &Rc<InitialPattern>, frames: Frames) -> Vec<Frame> {
    let animation = run_job(create_job(pattern, frames)).unwrap();
    let frames = decode_frames(&animation.bytes);
    assert_eq!(frames.len(), animation.frame_count as usize);
    assert!(frames[0].width.max(frames[0].height) <= MAX_IMAGE_SIDE.into());
    frames
}

fn get_live_colour() -> Colour {
    Palette::LIGHT.get_colour(1, 2)
}

/// The cells of `colour` in a frame that has `column_count` columns of squares.
fn read_cells(frame: &Frame, column_count: usize, colour: Colour) -> Vec<Cell> {
    let side = frame.width / column_count;
    let cells = (0..frame.height / side).flat_map(|y| (0..column_count).map(move |x| (x, y)));
    let matching = cells.filter(|(x, y)| frame.get_pixel(x * side + side / 2, y * side + side / 2) == colour);
    matching.map(|(x, y)| (x as i64, y as i64)).collect()
}

#[test]
fn a_loop_is_the_least_period_with_its_translation() {
    let expected_cycles =
        [("block", 1, (0, 0)), ("pulsar", 3, (0, 0)), ("pentadecathlon", 15, (0, 0)), ("glider", 4, (1, 1))];
    for (id, period, offset) in expected_cycles {
        assert_eq!(find_loop(load_library_pattern(id)), Some(Loop::Cycle { period, offset }), "{id}");
    }
    for id in ["r-pentomino", "diehard", "puffer-train"] {
        assert_eq!(find_loop(load_library_pattern(id)), None, "{id}");
    }
    assert_eq!(find_loop(parse_pattern("W30", "o!")), None);
    assert_eq!(find_loop(parse_pattern("B3/S23", "!")), None);
}

#[test]
fn a_ship_moves_only_along_an_infinite_axis() {
    let find_glider_loop = |border| find_loop(parse_pattern(&format!("B3/S23:{border}"), "2$3bo$4bo$2b3o!"));
    assert_eq!(find_glider_loop("T8,8"), Some(Loop::Cycle { period: 32, offset: (0, 0) }));
    assert_eq!(find_glider_loop("T0,8"), Some(Loop::Cycle { period: 32, offset: (8, 0) }));
    assert_eq!(find_glider_loop("P0,8"), None);
}

#[test]
fn the_frames_show_the_generations() {
    let frames = record_frames(&parse_pattern("B3/S23:T6,5", "bo$2bo$3o!"), Frames::Count(5));
    assert_eq!(frames.len(), 5);
    assert!(frames.iter().all(|frame| frame.centiseconds == 20));
    assert_eq!(read_cells(&frames[0], 6, get_live_colour()), [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    assert_eq!(read_cells(&frames[1], 6, get_live_colour()), [(0, 1), (2, 1), (1, 2), (2, 2), (1, 3)]);
    assert_eq!(read_cells(&frames[4], 6, get_live_colour()), [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)]);
}

#[test]
fn the_frame_after_a_loop_is_its_first() {
    let patterns = [
        load_library_pattern("glider"),
        load_library_pattern("lwss"),
        load_library_pattern("copperhead"),
        load_library_pattern("pulsar"),
        parse_pattern("/2/3", "BA$BA!"),
        parse_pattern("B3/S23:T0,8", "bo$2bo$3o!"),
        // One cell, which moves to the right and down.
        Rc::new(InitialPattern { world: create_hexagonal_shift(), generation: 0, cells: vec![((0, 0), 1)] }),
    ];
    for pattern in patterns {
        let Some(Loop::Cycle { period, offset: (dx, dy) }) = find_loop(pattern.clone()) else {
            panic!("{pattern:?}")
        };
        let frames = record_frames(&pattern, Frames::Loop(Loop::Cycle { period, offset: (dx, dy) }));
        let two_periods = record_frames(
            &pattern,
            Frames::Loop(Loop::Cycle { period: 2 * period, offset: (2 * dx, 2 * dy) }),
        );
        assert!(two_periods == [frames.clone(), frames].concat(), "{pattern:?}");
    }
}

fn create_hexagonal_shift() -> World {
    let rule = Rule::from_fn(Neighbourhood::Hexagonal, |configuration| configuration >> 8 == 1);
    World::new(rule, Border::Plane).unwrap()
}

#[test]
fn a_followed_ship_is_never_cut() {
    let frames = record_frames(
        &load_library_pattern("lwss"),
        Frames::Loop(find_loop(load_library_pattern("lwss")).unwrap()),
    );
    let pixel_counts: Vec<usize> = frames.iter().map(|frame| frame.count_pixels(get_live_colour())).collect();
    let cell_pixel_count = pixel_counts[0] / 9;
    assert_eq!(pixel_counts, [9, 12, 9, 12].map(|population| population * cell_pixel_count));
}

#[test]
fn a_gun_loops_within_its_window() {
    let gun = load_library_pattern("gosper-gun");
    let Some(Loop::Window { start, period: 30, window }) = find_loop(gun.clone()) else {
        panic!("no loop of period 30")
    };
    assert_eq!(window, Rect::at((-10, -10), 56, 29));
    let frames = record_frames(&gun, Frames::Loop(Loop::Window { start, period: 31, window }));
    assert!(frames[30] == frames[0]);
    assert!(frames[1..30].iter().all(|frame| *frame != frames[0]));
}

#[test]
fn dying_states_have_their_own_colours() {
    let frames = record_frames(&parse_pattern("345/2/4:P4,1", "ABC!"), Frames::Count(1));
    for state in 0..4 {
        let column = (i64::from(state) + 3) % 4;
        assert_eq!(read_cells(&frames[0], 4, Palette::LIGHT.get_colour(state, 4)), [(column, 0)]);
    }
    let cells = (1..=255).map(|state| ((i64::from(state % 16), i64::from(state / 16)), state)).collect();
    let all_states = Rc::new(InitialPattern { world: "/2/256".parse().unwrap(), generation: 0, cells });
    let colours: BTreeSet<Colour> =
        record_frames(&all_states, Frames::Count(1))[0].pixels.iter().copied().collect();
    assert_eq!(colours.len(), 3 + 64);
}

#[test]
fn a_b0_rule_shows_its_true_background() {
    let frames = record_frames(&parse_pattern("B03/S23", "3o!"), Frames::Count(2));
    let is_mostly_alive = |frame: &Frame| 2 * frame.count_pixels(get_live_colour()) > frame.pixels.len();
    assert!(!is_mostly_alive(&frames[0]) && is_mostly_alive(&frames[1]));
}

#[test]
fn the_six_neighbours_of_a_hexagon_are_equidistant() {
    let compute_centre = |body: &str| {
        let frame = &record_frames(&parse_pattern("B2/S34H:P3,3", body), Frames::Count(1))[0];
        let indices: Vec<usize> =
            (0..frame.pixels.len()).filter(|&index| frame.pixels[index] == get_live_colour()).collect();
        let compute_mean = |get_value: &dyn Fn(usize) -> usize| {
            indices.iter().map(|&index| get_value(index) as f64).sum::<f64>() / indices.len() as f64
        };
        [compute_mean(&|index| index % frame.width), compute_mean(&|index| index / frame.width)]
    };
    let [x, y] = compute_centre("$bo!");
    for neighbour in ["o!", "bo!", "$o!", "$2bo!", "2$bo!", "2$2bo!"] {
        let [neighbour_x, neighbour_y] = compute_centre(neighbour);
        assert_eq!((neighbour_x - x).hypot(neighbour_y - y).round(), 48.0, "{neighbour}");
    }
}

#[test]
fn a_pattern_wider_than_the_image_is_scaled_down() {
    for world in ["B3/S23", "B/S0123456H"] {
        let far = 1 << 59;
        let block = |(x, y): Cell| [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|cell| (cell, 1));
        let cells = [block((-far, -far)), block((far, far))].concat();
        let pattern = Rc::new(InitialPattern { world: world.parse().unwrap(), generation: 0, cells });
        let frames = record_frames(&pattern, Frames::Count(2));
        assert!(frames[1].count_pixels(get_live_colour()) >= 2, "{world}");
    }
}

#[test]
#[ignore = "slow"]
fn a_file_past_the_limit_is_refused() {
    // Rule B1357/S02468 keeps a soup random.
    let is_alive =
        |&(x, y): &Cell| xxhash_rust::xxh3::xxh3_64(&(x * 800 + y).to_le_bytes()).is_multiple_of(4);
    let cells =
        (0..790).flat_map(|y| (0..790).map(move |x| (x, y))).filter(is_alive).map(|cell| (cell, 1)).collect();
    let pattern =
        Rc::new(InitialPattern { world: "B1357/S02468:T790,790".parse().unwrap(), generation: 0, cells });
    let result = run_job(create_job(&pattern, Frames::Count(500)));
    assert!(matches!(result, Err(SlideError::FileTooLarge { max_megabytes: 20, .. })));
}

#[test]
fn populations_are_counted_from_the_displayed_generation() {
    let pattern = Rc::new(InitialPattern { generation: 7, ..(*load_library_pattern("r-pentomino")).clone() });
    let samples = run_job(CountPopulations { pattern, generation_count: 1103 }).unwrap();
    let rows: Vec<(u64, u128)> =
        samples.iter().map(|sample| (sample.generation, sample.population)).collect();
    assert_eq!(rows[..4], [(7, 5), (8, 6), (9, 7), (10, 9)]);
    assert_eq!(rows[1103..], [(1110, 116)]);
}
