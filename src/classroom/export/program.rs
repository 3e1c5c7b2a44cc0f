//! A board, its click matrices and its linear system, as a Python or Sage program.
//!
//! Both programs define the matrices by name and check the sum in the same words. They differ in how a matrix is
//! built, and in how the system is solved.

use super::matrix as matrix_export;
use crate::{
    classroom::report::format_click_index,
    lights::{Puzzle, Variant},
    text::{Grid, Translator},
};

/// Up to this many cells, each click matrix is written out. Above it, a function builds it from its 1s.
const MAX_WRITTEN_CELLS: usize = 36;

/// The part of Sage's matrices that the program and the lesson use.
const PYTHON_MATRIX: &str = r#"class Matrix:
    def __init__(self, rows):
        self.rows = [[v % m for v in row] for row in rows]

    def __add__(self, other):
        return Matrix([[a + b for a, b in zip(*pair)] for pair in zip(self.rows, other.rows)])

    def __rmul__(self, factor):
        return Matrix([[factor * v for v in row] for row in self.rows])

    def __eq__(self, other):
        return self.rows == other.rows

    def __repr__(self):
        return "\n".join(map(str, self.rows))

    def list(self):
        return [v for row in self.rows for v in row]
"#;

/// Euclid's algorithm on rows needs no inverse, so it works with 4 and 6 states too.
const PYTHON_SOLVER: &str = "def solve(A, b, m):
    n = len(b)
    rows, pivots = [row + [side] for row, side in zip(A, b)], []
    for k in range(n):
        pivot, rest = [0] * (n + 1), []
        for row in rows:
            while row[k]:
                q = pivot[k] // row[k]
                pivot, row = row, [(p - q * r) % m for p, r in zip(pivot, row)]
            rest.append(row)
        pivots.append(pivot)
        rows = rest + [[m // gcd(m, pivot[k]) * p % m for p in pivot]]
        rows = [row for row in rows if any(row)]
    if rows:
        return None
    x = [0] * n
    for k, row in reversed(list(enumerate(pivots))):
        side = (row[n] - sum(a * value for a, value in zip(row, x))) % m
        x[k] = next(value for value in range(m) if row[k] * value % m == side)
    return x
";

const CHECK_SUM: &str = r#"if x is not None:
    total, terms = L, ["L"]
    for count, (name, C) in zip(x, clicks.items()):
        if count != 0:
            total = total + count * C
            terms.append(name if count == 1 else f"{count}*{name}")
"#;

/// Where the presses `x` of a program come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionSource {
    /// The program solves the system.
    Computed,
    /// They are all 0, for a pupil to replace.
    Blank,
}

/// A program for plain Python 3. It prints `x` or `None`, then whether the sum of the matrices is the goal.
pub fn write_python(text: &Translator, puzzle: &Puzzle, solution_source: SolutionSource) -> String {
    let mut source =
        format!("from math import gcd\n\nm = {}\n\n\n{PYTHON_MATRIX}\n", puzzle.variant.states().get());
    source += &format_definitions(text, puzzle, "Matrix(");
    source += &format_comment(text, "export-matrix");
    source += "A = [list(row) for row in zip(*columns)]\n";
    source += "b = [(g - v) % m for g, v in zip(goal_vec, L_vec)]\n";
    source += &match solution_source {
        SolutionSource::Computed => {
            format!("\n\n{PYTHON_SOLVER}\n{}x = solve(A, b, m)\n", format_comment(text, "export-solve"))
        }
        SolutionSource::Blank => format_blank_solution(text, puzzle),
    };
    source + &format_check(text, puzzle)
}

/// A program for Sage. It prints the same as [`write_python`], after the rank if there is one.
pub fn write_sage(text: &Translator, puzzle: &Puzzle, solution_source: SolutionSource) -> String {
    let states = puzzle.variant.states();
    let ring = if states.is_field() { "GF" } else { "Zmod" };
    let mut source = format!("R = {ring}({})\n", states.get());
    source += &format_definitions(text, puzzle, "matrix(R, ");
    source += &format_comment(text, "export-matrix");
    source += "A = matrix(R, columns).transpose()\n";
    source += "b = vector(R, goal_vec) - vector(R, L_vec)\n";
    match solution_source {
        SolutionSource::Computed => {
            if states.is_field() {
                source += "print(A.rank())\n";
            }
            source += &format_comment(text, "export-solve");
            source += "try:\n    x = A.solve_right(b)\nexcept ValueError:\n    x = None\n";
        }
        SolutionSource::Blank => source += &format_blank_solution(text, puzzle),
    }
    source + &format_check(text, puzzle)
}

/// Defines the board, the goal, each click matrix and their vectors. `constructor` opens a call that makes a matrix.
fn format_definitions(text: &Translator, puzzle: &Puzzle, constructor: &str) -> String {
    let variant = &puzzle.variant;
    let goal_name = get_goal_name(puzzle);
    let format_matrix =
        |values: &[u8]| format!("{constructor}{})", matrix_export::python(&to_filled_grid(variant, values)));
    let mut source = format_comment(text, "export-board");
    source += &format!("L = {}\n", format_matrix(&puzzle.board));
    source += &if puzzle.has_goal() {
        format!("G = {}\n", format_matrix(&puzzle.goal))
    } else {
        "O = 0 * L\n".to_owned()
    };

    source += &format_comment(text, "export-clicks");
    let names: Vec<String> = (0..variant.cell_count()).map(|cell| format_click_name(variant, cell)).collect();
    let is_written = variant.cell_count() <= MAX_WRITTEN_CELLS;
    if !is_written {
        let (height, width) = (variant.row_count(), variant.column_count());
        source += "def build_click(indices):\n";
        source += &format!(
            "    rows = [[int({width} * i + j in indices) for j in range({width})] for i in range({height})]\n"
        );
        source += &format!("    return {constructor}rows)\n\n\n");
    }
    for (cell, name) in names.iter().enumerate() {
        source += &if is_written {
            format!(
                "{name} = {constructor}{})\n",
                format_inline_rows(&to_filled_grid(variant, &variant.click_matrix(cell)))
            )
        } else {
            format!("{name} = build_click({:?})\n", list_slots(variant, variant.footprint(cell)))
        };
    }
    let format_entries =
        |names: &[String]| names.iter().map(|name| format!(" \"{name}\": {name},")).collect::<String>();
    let lines: String = names.chunks(5).map(|names| format!("   {}\n", format_entries(names))).collect();
    source += &format!("clicks = {{\n{lines}}}\n");

    source += &format_comment(text, "export-flatten");
    source += "def flatten(M):\n";
    if variant.layout().has_holes() {
        let cells: Vec<usize> = (0..variant.cell_count()).collect();
        source += &format!(
            "    entries = M.list()\n    return [entries[k] for k in {:?}]\n",
            list_slots(variant, &cells)
        );
    } else {
        source += "    return M.list()\n";
    }
    source
        + &format!(
            "\n\nL_vec, goal_vec = flatten(L), flatten({goal_name})\ncolumns = [flatten(C) for C in clicks.values()]\n"
        )
}

fn format_blank_solution(text: &Translator, puzzle: &Puzzle) -> String {
    format!("{}x = {:?}\n", format_comment(text, "export-blank"), vec![0; puzzle.board.len()])
}

fn format_check(text: &Translator, puzzle: &Puzzle) -> String {
    let comment = format_comment(text, "export-check");
    let goal_name = get_goal_name(puzzle);
    format!(
        "print(x)\n{comment}{CHECK_SUM}    print(\" + \".join(terms), \"== {goal_name}:\", total == {goal_name})\n"
    )
}

fn get_goal_name(puzzle: &Puzzle) -> &'static str {
    if puzzle.has_goal() { "G" } else { "O" }
}

/// `C21`, `C12_3`, or on a graph `C_B` and `C_27`.
fn format_click_name(variant: &Variant, cell: usize) -> String {
    let prefix = if variant.is_graph() { "C_" } else { "C" };
    format!("{prefix}{}", format_click_index(variant, cell).replace(',', "_"))
}

/// `values` in the rectangle of `variant`, with 0 in the holes.
fn to_filled_grid(variant: &Variant, values: &[u8]) -> Grid {
    let grid = variant.to_grid(values);
    Grid::from_fn(grid.rows(), grid.columns(), |row, column| grid.get(row, column).or(Some(0)))
}

fn format_inline_rows(grid: &Grid) -> String {
    let rows: Vec<Vec<u8>> = grid.each_row().map(|row| row.iter().flatten().copied().collect()).collect();
    format!("{rows:?}")
}

/// The index of each of `cells` in the rectangle of `variant`, read row by row with its holes.
fn list_slots(variant: &Variant, cells: &[usize]) -> Vec<usize> {
    let positions = cells.iter().map(|&cell| variant.position(cell));
    positions.map(|(row, column)| row * variant.column_count() + column).collect()
}

pub(super) fn format_comment(text: &Translator, message_id: &str) -> String {
    format!("\n# {}\n", text.get(message_id).replace(['\u{a0}', '\u{202f}'], " "))
}
