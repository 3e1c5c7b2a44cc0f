//! The Python functions of [`super::life_program`] that depend on the border.
//!
//! On an infinite board the matrix grows with the pattern. If the background can be alive, the matrix always has a
//! margin of background, so `A[0][0]` is the state of every cell outside it.

use super::program::format_comment;
use crate::{
    life::{Border, Edges, World},
    text::Translator,
};

const WRAP_BOTH: &str = "return A[i % n][j % m]";
const SPHERE: &str = "row = min(max(i, 0), n - 1)
column = min(max(j, 0), m - 1)
if (row == i) == (column == j):
    return A[row][column]
return A[column][row]";

/// `get_cell`, which also reads the positions next to the matrix.
pub fn format_get_cell(text: &Translator, world: World) -> String {
    let outside = if world.has_live_background() { "A[0][0]" } else { "0" };
    let read_inside = format!("if 0 <= i < n and 0 <= j < m:\n    return A[i][j]\nreturn {outside}");
    let (border_id, body) = match world.border() {
        Border::Plane | Border::Strip(_) if world.has_live_background() => ("background", read_inside),
        Border::Plane | Border::Dead(_) | Border::Strip(_) => ("dead", read_inside),
        Border::Tube(band) => match band.edges {
            Edges::Horizontal => ("tube", format!("i = i % n\n{read_inside}")),
            Edges::Vertical => ("tube", format!("j = j % m\n{read_inside}")),
        },
        Border::Torus(_) => ("torus", WRAP_BOTH.to_owned()),
        Border::ShiftedTorus { edges, shift, .. } => match edges {
            Edges::Horizontal => ("shifted", format!("j = j + (i // n) * {shift}\n{WRAP_BOTH}")),
            Edges::Vertical => ("shifted", format!("i = i + (j // m) * {shift}\n{WRAP_BOTH}")),
        },
        Border::Klein { twisted, is_shifted, .. } => {
            ("twisted", format_twist(twisted, is_shifted.into()) + WRAP_BOTH)
        }
        Border::CrossSurface(_) => {
            ("twisted", format_twist(Edges::Horizontal, 0) + &format_twist(Edges::Vertical, 0) + WRAP_BOTH)
        }
        Border::Sphere(_) => ("sphere", SPHERE.to_owned()),
    };
    let comment = format_comment(text, &format!("life-python-cell-{border_id}"));
    format_function(&comment, "get_cell(A, i, j)", &format!("n, m = len(A), len(A[0])\n{body}"))
}

/// The statement that reverses a position past one of `edges`, then moves it `shift` cells along them.
fn format_twist(edges: Edges, shift: u8) -> String {
    let shift_term = if shift == 0 { String::new() } else { format!(" + {shift}") };
    match edges {
        Edges::Horizontal => format!("if i < 0 or i >= n:\n    j = m - 1 - j{shift_term}\n"),
        Edges::Vertical => format!("if j < 0 or j >= m:\n    i = n - 1 - i{shift_term}\n"),
    }
}

/// `enlarge_matrix`, which makes room for one generation along the infinite sides.
pub fn format_enlarge_matrix(text: &Translator, world: World) -> String {
    let sides = world.border().get_sides();
    let mut body = String::new();
    let comment_id = if world.has_live_background() {
        body += "background = A[0][0]\n";
        if sides.height == 0 {
            body += "A = [[background] * len(A[0])] + A + [[background] * len(A[0])]\n";
        }
        if sides.width == 0 {
            body += "A = [[background] + row + [background] for row in A]\n";
        }
        "life-python-enlarge-background"
    } else {
        if sides.height == 0 {
            body += "if 1 in A[0] or 1 in A[-1]:\n    A = [[0] * len(A[0])] + A + [[0] * len(A[0])]\n";
        }
        if sides.width == 0 {
            body +=
                "if any(row[0] == 1 or row[-1] == 1 for row in A):\n    A = [[0] + row + [0] for row in A]\n";
        }
        "life-python-enlarge"
    };
    format_function(&format_comment(text, comment_id), "enlarge_matrix(A)", &(body + "return A"))
}

/// `get_shape`, which is equal for two patterns that differ by a translation along the infinite sides.
pub fn format_get_shape(text: &Translator, world: World) -> String {
    let sides = world.border().get_sides();
    let condition = if world.has_live_background() { "!= A[0][0]" } else { "== 1" };
    let mut body =
        format!("cells = [(i, j) for i in range(len(A)) for j in range(len(A[0])) if A[i][j] {condition}]\n");
    let mut row = "i";
    let mut column = "j";
    if sides.height == 0 {
        body += "top = min([i for i, j in cells], default=0)\n";
        row = "i - top";
    }
    if sides.width == 0 {
        body += "left = min([j for i, j in cells], default=0)\n";
        column = "j - left";
    }
    let background = if world.has_live_background() { "A[0][0], " } else { "" };
    body += &format!("return {background}[({row}, {column}) for i, j in cells]");
    format_function(&format_comment(text, "life-python-shape"), "get_shape(A)", &body)
}

/// A definition under its `comment`. `body` is not indented yet.
pub fn format_function(comment: &str, signature: &str, body: &str) -> String {
    format!("\n{comment}def {signature}:\n    {}\n", body.replace('\n', "\n    "))
}
