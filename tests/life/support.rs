//! Shared by the Life tests: a plain reference implementation, and proptest strategies.

use crate::reference::step_states;
use lueur::life::tree::{Store, Tree};
use lueur::life::{Border, Cell, Rule, Size, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;

pub type Cells = BTreeSet<Cell>;

pub const GLIDER: [Cell; 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

pub fn build_seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn cells_of(store: &mut Store, tree: &Tree) -> Cells {
    store.cells(tree, 1 << 20).unwrap().into_iter().collect()
}

/// Generation 1 under a two-state rule, cell by cell.
pub fn reference_step(world: World, cells: &Cells) -> Cells {
    step_states(world, &cells.iter().map(|&cell| (cell, 1)).collect(), 0).into_keys().collect()
}

pub fn any_rule() -> impl Strategy<Value = Rule> {
    let format_counts =
        |mask: u16| (0..9).filter(|n| mask >> n & 1 == 1).map(|n| n.to_string()).collect::<String>();
    let random = (0..512u16, 0..512u16).prop_map(move |(birth, survival)| {
        Rule::from_digits(&format_counts(birth), &format_counts(survival)).unwrap()
    });
    prop_oneof![Just(Rule::LIFE), random]
}

/// A world whose sides are up to `side`, and a soup in it. On the plane the soup straddles the axes.
pub fn any_start(side: u32) -> impl Strategy<Value = (World, Vec<Cell>)> {
    let side = move || prop_oneof![1..=side, Just(side.min(32)), Just(side.min(64))];
    (any_rule(), 0..4, side(), side())
        .prop_filter_map("B0 on the plane", |(rule, kind, width, height)| {
            let size = Size { width, height };
            let border =
                [Border::Dead(size), Border::Torus(size)].get(kind as usize).copied().unwrap_or_default();
            let world = World::new(rule, border).unwrap();
            (!rule.has_b0() || border != Border::Plane).then_some((
                world,
                i64::from(width),
                i64::from(height),
            ))
        })
        .prop_flat_map(|(world, width, height)| {
            let shift = if world.border() == Border::Plane { -width / 3 } else { 0 };
            let cell = (shift..shift + width, shift..shift + height);
            (Just(world), prop::collection::vec(cell, 0..=(width * height / 2).min(500) as usize + 1))
        })
}
