//! A plain implementation of every rule family and border, and proptest strategies for them.

use lueur::life::{Band, Border, Cell, Edges, Neighbourhood, Rule, Size, World};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// The cells that differ from the background, with their states.
pub type States = BTreeMap<Cell, u8>;

/// The cell whose state a neighbour has, as in Golly.
fn find_source(border: Border, (x, y): Cell) -> Option<Cell> {
    let Some(board) = border.extent().filter(|board| !board.contains((x, y))) else { return Some((x, y)) };
    let (width, height) = (board.right, board.bottom);
    let past_x = i64::from(x >= width) - i64::from(x < board.left);
    let past_y = i64::from(y >= height) - i64::from(y < board.top);
    let flip_x = |shift| if past_y == 0 { x } else { width - 1 - x + shift };
    let flip_y = |shift| if past_x == 0 { y } else { height - 1 - y + shift };
    let (x, y) = match border {
        Border::Plane | Border::Dead(_) | Border::Strip(_) => return None,
        Border::Tube(Band { edges: Edges::Horizontal, .. }) => return Some((x, y.rem_euclid(height))),
        Border::Tube(Band { edges: Edges::Vertical, .. }) => return Some((x.rem_euclid(width), y)),
        Border::Torus(_) => (x, y),
        Border::ShiftedTorus { edges: Edges::Horizontal, shift, .. } => (x + past_y * i64::from(shift), y),
        Border::ShiftedTorus { edges: Edges::Vertical, shift, .. } => (x, y + past_x * i64::from(shift)),
        Border::Klein { twisted: Edges::Horizontal, is_shifted, .. } => (flip_x(-i64::from(is_shifted)), y),
        Border::Klein { twisted: Edges::Vertical, is_shifted, .. } => (x, flip_y(-i64::from(is_shifted))),
        Border::CrossSurface(_) => (flip_x(0), flip_y(0)),
        Border::Sphere(_) if past_x != 0 && past_y != 0 => (x - past_x, y - past_y),
        Border::Sphere(_) => (y - past_y, x - past_x),
    };
    Some((x.rem_euclid(width), y.rem_euclid(height)))
}

/// The generation after `states`, which is generation `generation`.
pub fn step_states(world: World, states: &States, generation: u64) -> States {
    let border = world.border();
    let rule = world.rule();
    let background = world.is_background_alive(generation);
    let next_background = world.is_background_alive(generation + 1);
    let get_square = |(x, y): Cell| (0..9).map(move |index| (x + index % 3 - 1, y + index / 3 - 1));
    let candidates: BTreeSet<Cell> = match border.area() {
        Some(board) => (0..board.right).flat_map(|x| (0..board.bottom).map(move |y| (x, y))).collect(),
        None => states
            .keys()
            .copied()
            .flat_map(get_square)
            .filter_map(|position| find_source(border, position))
            .collect(),
    };
    let is_alive = |position| {
        find_source(border, position).is_some_and(|cell| states.get(&cell) == Some(&1)) != background
    };
    let mut next = States::new();
    for (x, y) in candidates {
        let square = get_square((x, y));
        let output =
            rule.get_output(square.fold(0, |bits, position| bits << 1 | u16::from(is_alive(position))));
        let state = match states.get(&(x, y)).map_or(0, |&state| u16::from(state)) {
            0 | 1 if output != next_background => 1,
            0 => 0,
            state => (state + 1) % rule.state_count(),
        };
        if state != 0 {
            next.insert((x, y), state as u8);
        }
    }
    next
}

/// A rule of any family: totalistic or not, on any neighbourhood, with B0 or with several states.
pub fn any_family_rule() -> impl Strategy<Value = Rule> {
    let neighbourhood = prop::sample::select(
        &[Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann][..],
    );
    let counts = || prop::collection::vec(0..9u8, 0..5);
    let totalistic = (neighbourhood.clone(), counts(), counts())
        .prop_map(|(neighbourhood, birth, survival)| Rule::from_counts(neighbourhood, &birth, &survival));
    let table = (neighbourhood, prop::collection::vec(prop::bool::weighted(0.3), 512)).prop_map(
        |(neighbourhood, outputs)| {
            Rule::from_fn(neighbourhood, |configuration| outputs[usize::from(configuration)])
        },
    );
    let conditions = "(1[ce]?)?(2-?[aceikn]{0,3})?(3-?[aceijknqry]{0,4})?(4-?[aceijknqrtwyz]{0,6})?(5[aceijknqry]{0,3})?(6-?[aceikn]{0,3})?(7[ce]?)?8?";
    let hensel = (conditions, conditions)
        .prop_map(|(birth, survival)| format!("B{birth}/S{survival}").parse().unwrap());
    let wolfram = (0..128).prop_map(|half| format!("W{}", 2 * half).parse().unwrap());
    let two_states =
        prop_oneof![1 => Just(Rule::LIFE), 4 => totalistic, 2 => table, 2 => hensel, 1 => wolfram];
    let state_count = prop_oneof![6 => Just(2), 3 => 3..7u16, 1 => 7..=256u16];
    (two_states, state_count)
        .prop_map(|(rule, state_count)| if rule.has_b0() { rule } else { rule.with_state_count(state_count) })
}

fn any_border(size: Size) -> impl Strategy<Value = Border> {
    let edges = prop::sample::select(&[Edges::Horizontal, Edges::Vertical][..]);
    (0..11, edges, -40..40i32).prop_map(move |(kind, edges, shift)| {
        let band = Band { edges, thickness: 0 };
        let border = match kind {
            0 => Border::Dead(size),
            1 => Border::Torus(size),
            2 => Border::ShiftedTorus { size, edges, shift },
            3 => Border::Klein { size, twisted: edges, is_shifted: shift > 0 },
            4 => Border::CrossSurface(size),
            5 => Border::Sphere(0),
            6 => Border::Tube(band),
            7 => Border::Strip(band),
            _ => Border::Plane,
        };
        border.resized(size)
    })
}

/// A world of any family and border whose sides are up to `max_side`, and a pattern in it.
pub fn any_state_start(max_side: u32) -> impl Strategy<Value = (World, States)> {
    let side =
        move || prop_oneof![3 => 1..=max_side, 1 => Just(max_side.min(32)), 1 => Just(max_side.min(64))];
    (any_family_rule(), side(), side(), 0..2u64).prop_flat_map(|(rule, width, height, phase)| {
        let cell = (0..i64::from(width), 0..i64::from(height));
        let state = prop_oneof![3 => Just(1), 1 => 1..=(rule.state_count() - 1) as u8];
        let max_count = prop_oneof![Just(8), Just((width * height / 2).min(400) as usize + 1)];
        let states = max_count
            .prop_flat_map(move |count| prop::collection::vec((cell.clone(), state.clone()), 0..count));
        let world = any_border(Size { width, height })
            .prop_map(move |border| World::new(rule, border).unwrap().rebase(phase));
        (world, states.prop_map(|states| states.into_iter().collect()))
    })
}
