//! `Matrix` and the cases of a rule, compared with the engines.

use crate::reference::any_state_start;
use crate::support::*;
use lueur::life::engine::Simulation;
use lueur::life::tree::Store;
use lueur::life::{Fate, Identity, Matrix, Rule, World, WorldError, library};
use proptest::prelude::*;

#[test]
fn the_lesson_s_rule_has_four_cases() {
    use Fate::*;
    let get_fates = |alive| (0..=4).map(|count| Rule::LIFE.fate(alive, count)).collect::<Vec<_>>();
    assert_eq!(get_fates(false), [StaysDead, StaysDead, StaysDead, Birth, StaysDead]);
    assert_eq!(get_fates(true), [Loneliness, Loneliness, Survival, Survival, Overcrowding]);
    assert_eq!(Rule::REPLICATOR.fate(true, 2), Death);
}

#[test]
fn a_domino_and_a_cell_die_but_their_sum_blinks() {
    let build_matrix = |cells: &[_]| Matrix::new(World::default(), 3, 3, cells.to_vec()).unwrap();
    let domino = build_matrix(&[(0, 1), (1, 1)]);
    let cell = build_matrix(&[(2, 1)]);
    assert_eq!([domino.identify(5), cell.identify(5)], [Identity::Dies { from: 1 }; 2]);
    assert_eq!(domino.xor(&cell).identify(5), Identity::Oscillator { from: 0, period: 2 });
    assert_ne!(domino.xor(&cell).next(), domino.next().xor(&cell.next()));
}

#[test]
fn a_glider_leaves_its_window_and_is_still_computed() {
    let glider = library::find("glider").unwrap().matrix(1);
    assert_eq!(glider.identify(4), Identity::Spaceship { from: 0, period: 4, dx: 1, dy: 1 });
    let later = (0..20).fold(glider, |matrix, _| matrix.next());
    assert_eq!((later.count_outside_cells(), later.to_rows()), (5, vec![vec![0; 5]; 5]));
}

#[test]
fn a_rule_that_counts_do_not_explain_is_refused() {
    let create_matrix = |rule: &str| Matrix::from_rows(rule.parse().unwrap(), &[vec![1]]);
    assert_eq!(create_matrix("B3/S23-a5i"), Err(WorldError::MatrixNonTotalistic("B3/S23-a5i".into())));
    assert!(matches!(create_matrix("B2/S/C3"), Err(WorldError::MatrixStates(_))));
}

#[test]
fn rows_are_the_true_cells_under_a_live_background() {
    let rows = [vec![1, 0, 1], vec![1, 1, 1]];
    let matrix = Matrix::from_rows("B0/S8".parse().unwrap(), &rows).unwrap();
    assert_eq!(matrix.to_rows(), rows);
    assert_eq!(matrix.cells(), [(1, 0)]);
    assert_eq!(matrix.neighbour_counts(), [[7, 8, 7], [7, 7, 7]]);
}

#[test]
fn a_pattern_moves_only_along_a_tube() {
    let matrix = Matrix::new("B3/S23:T0,6".parse().unwrap(), 6, 6, GLIDER.to_vec()).unwrap();
    assert_eq!(matrix.identify(60), Identity::Spaceship { from: 0, period: 24, dx: 6, dy: 0 });
}

/// A matrix on any border, with any neighbourhood.
fn any_matrix() -> impl Strategy<Value = Matrix> {
    let counts = || prop::collection::vec(0..9u8, 0..5);
    (any_state_start(9), counts(), counts()).prop_map(|((template, states), birth, survival)| {
        let rule = Rule::from_counts(template.rule().neighbourhood(), &birth, &survival);
        let world = World::new(rule, template.border()).unwrap().rebase(states.len() as u64);
        let extent = template.border().extent();
        let get_side = |end: Option<i64>| end.map_or(9, |end| end.min(9)) as usize;
        let row_count = get_side(extent.map(|extent| extent.bottom));
        let column_count = get_side(extent.map(|extent| extent.right));
        Matrix::new(world, row_count, column_count, states.into_keys().collect()).unwrap()
    })
}

proptest! {
    #![proptest_config(build_seeded_config(1000))]

    #[test]
    fn counts_and_cases_agree_with_the_engine(start in any_matrix()) {
        let mut store = Store::default();
        let mut simulation = Simulation::new(start.world(), store.build_tree(start.cells()).unwrap(), 0);
        let mut matrix = start.clone();
        for generation in 1..=3 {
            let tree = simulation.run_to(&mut store, generation).unwrap();
            let expected = cells_of(&mut store, &tree);
            for (row, counts) in matrix.neighbour_counts().into_iter().enumerate() {
                for (column, count) in counts.into_iter().enumerate() {
                    let differs = expected.contains(&(column as i64, row as i64));
                    let is_alive_next = differs != start.world().is_background_alive(generation);
                    prop_assert_eq!(start.world().rule().is_alive_next(matrix.get(row, column), count), is_alive_next);
                    prop_assert_eq!(matrix.fate(row, column).is_alive_next(), is_alive_next);
                }
            }
            matrix = matrix.next();
            prop_assert_eq!(Cells::from_iter(matrix.cells().iter().copied()), expected);
        }
    }

    #[test]
    fn the_parity_rule_is_linear((_, a) in any_start(6), (_, b) in any_start(6)) {
        let build_matrix = |cells| Matrix::new("B1357/S1357".parse().unwrap(), 6, 6, cells).unwrap();
        let a = build_matrix(a);
        let b = build_matrix(b);
        prop_assert_eq!(a.xor(&b).next(), a.next().xor(&b.next()));
    }
}
