//! A Life matrix as a short Python program on lists of lists, complete or with three functions to fill in.

use super::life_border_code::{format_enlarge_matrix, format_function, format_get_cell, format_get_shape};
use super::matrix as matrix_export;
use super::program::format_comment;
use crate::{
    life::{Cell, Matrix, World},
    text::Translator,
};

/// The program prints this many generations, from generation 0.
const PRINTED_GENERATION_COUNT: u64 = 5;
/// The last generation that the program searches for a period on a finite board.
const FINITE_HORIZON: u64 = 100;
/// The same on an infinite board, where the matrix may grow at each generation.
const INFINITE_HORIZON: u64 = 50;

/// The asserts are about a glider of their own, so they say nothing of the pattern that a pupil is asked about.
const EXAMPLE_CELLS: [Cell; 5] = [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)];
/// It is even, as a shifted Klein bottle requires.
const EXAMPLE_SIDE: usize = 6;
/// The period of the example in Life on a torus.
const EXAMPLE_HORIZON: u64 = 24;
/// The row and the column of a corner, a dead cell and a live cell.
const EXAMPLE_ENTRIES: [(usize, usize); 3] = [(5, 5), (2, 2), (3, 2)];

const COUNT_NEIGHBOURS: &str = "count = 0
for di, dj in NEIGHBOURS:
    count = count + get_cell(A, i + di, j + dj)
return count";

const COMPUTE_NEXT: &str = "B = [[0] * len(row) for row in A]
for i in range(len(A)):
    for j in range(len(A[0])):
        count = count_neighbours(A, i, j)
        if A[i][j] == 0 and count in BIRTH:
            B[i][j] = 1
        if A[i][j] == 1 and count in SURVIVAL:
            B[i][j] = 1
return B";

/// Whether the functions that count, step and find the period have their bodies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ProgramVersion {
    /// They do.
    #[default]
    Complete,
    /// A pupil writes them, and asserts check them.
    ToFillIn,
}

/// A program for plain Python 3, with comments in the language of `text`. It prints the first generations of
/// `start`, then its period.
///
/// On an infinite board, the window of `start` must hold all its cells and a margin of one cell.
pub fn write_python(text: &Translator, start: &Matrix, version: ProgramVersion) -> String {
    let world = start.world();
    let is_infinite = world.border().size().is_none();
    let format_exercise = |comment_id: &str, signature: &str, body: &str| {
        let blank_body = format!("...  # {}", text.get("life-python-fill-in"));
        let body = if version == ProgramVersion::Complete { body } else { &blank_body };
        format_function(&format_comment(text, comment_id), signature, body)
    };

    let mut source = format_constants(text, start);
    source += &format_get_cell(text, world);
    source += &format_exercise("life-python-count", "count_neighbours(A, i, j)", COUNT_NEIGHBOURS);
    source += &format_exercise("life-python-next", "compute_next(A)", COMPUTE_NEXT);
    if is_infinite {
        source += &format_enlarge_matrix(text, world);
        source += &format_get_shape(text, world);
    }
    let step = if is_infinite { "A = compute_next(enlarge_matrix(A))" } else { "A = compute_next(A)" };
    let key = if is_infinite { "get_shape(A)" } else { "A" };
    let period_comment_id = if is_infinite { "life-python-period-of-shape" } else { "life-python-period" };
    source += &format_exercise(period_comment_id, "find_period(A, limit)", &format_period_search(key, step));
    source += "\n";
    if version == ProgramVersion::ToFillIn {
        source += &format_asserts(text, world);
    }
    source + &format_main_loop(text, step, if is_infinite { INFINITE_HORIZON } else { FINITE_HORIZON })
}

fn format_constants(text: &Translator, start: &Matrix) -> String {
    let rule = start.world().rule();
    let offsets: Vec<Cell> = rule.neighbourhood().offsets().iter().map(|&(dx, dy)| (dy, dx)).collect();
    let mut source = format!("# {}\n", start.world());
    source += &format_comment(text, "life-python-rule");
    source += &format!("BIRTH = {:?}\nSURVIVAL = {:?}\n", rule.counts(false), rule.counts(true));
    source += &format_comment(text, "life-python-neighbours");
    source += &format!("NEIGHBOURS = {offsets:?}\n");
    source += &format_comment(text, "life-python-start");
    source + &format!("A0 = {}\n", matrix_export::python(&start.to_grid()))
}

/// The body of `find_period`. `key` is what two generations are compared by, and `step` replaces `A` by the next one.
fn format_period_search(key: &str, step: &str) -> String {
    format!(
        "seen = []
for t in range(limit + 1):
    if {key} in seen:
        return t - seen.index({key})
    seen.append({key})
    {step}
return None"
    )
}

fn format_asserts(text: &Translator, world: World) -> String {
    let create_matrix = |side: usize, cells: &[Cell]| {
        Matrix::new(world, side, side, cells.to_vec())
            .expect("`world` is that of a matrix, and `side` is small")
    };
    let format_period = |matrix: &Matrix| {
        matrix.find_period(EXAMPLE_HORIZON).map_or_else(|| "None".to_owned(), |period| period.to_string())
    };
    let example = create_matrix(EXAMPLE_SIDE, &EXAMPLE_CELLS);
    // Unlike the example, a single cell of background has a period under any rule.
    let single_cell = create_matrix(1, &[]);

    let mut source = format_comment(text, "life-python-asserts");
    source += &format!("EXAMPLE = {}\n", matrix_export::python(&example.to_grid()));
    for (row, column) in EXAMPLE_ENTRIES {
        let count = example.neighbour_count(row, column);
        source += &format!("assert count_neighbours(EXAMPLE, {row}, {column}) == {count}\n");
    }
    source +=
        &format!("assert compute_next(EXAMPLE) == {}\n", matrix_export::python(&example.next().to_grid()));
    source += &format!("assert find_period(EXAMPLE, {EXAMPLE_HORIZON}) == {}\n", format_period(&example));
    let single_cell_rows = single_cell.to_rows();
    source
        + &format!(
            "assert find_period({single_cell_rows:?}, {EXAMPLE_HORIZON}) == {}\n",
            format_period(&single_cell)
        )
}

fn format_main_loop(text: &Translator, step: &str, horizon: u64) -> String {
    let comment = format_comment(text, "life-python-loop");
    let [generation_label, period_label, no_period_label] = ["generation", "period", "no-period"]
        .map(|id| text.get(&format!("life-python-print-{id}")).replace('\u{a0}', " "));
    format!(
        r#"{comment}A = A0
for t in range({PRINTED_GENERATION_COUNT}):
    print("{generation_label}", t)
    for row in A:
        print(*row)
    {step}

period = find_period(A0, {horizon})
if period is None:
    print("{no_period_label}", {horizon})
else:
    print("{period_label}", period)
"#
    )
}
