//! The displayed matrices as an image for slides: dark on white, whatever the theme.

use crate::{
    model::matrices::{MatrixKind, NamedMatrix, Notation, State},
    msg,
    ui::browser::{Text, canvas, download},
};
use std::rc::Rc;
use web_sys::CanvasRenderingContext2d as Context;
use yew::Callback;

// Lengths are in pixels.
const ENTRY_SIDE: f64 = 64.0;
const TITLE_HEIGHT: f64 = 1.6 * ENTRY_SIDE;
const BOTTOM_MARGIN: f64 = 0.6 * ENTRY_SIDE;
const MATRIX_GAP: f64 = 2.0 * ENTRY_SIDE;

const BACKGROUND_COLOUR: &str = "#fff";
const TEXT_COLOUR: &str = "#141a2b";
const ZERO_TEXT_COLOUR: &str = "#6d7386";
const LIVE_DIGIT_BACKGROUND: &str = "#ffd57a";
const DEAD_CELL_COLOUR: &str = "#ece8dd";

pub fn create_save_callback(text: &Text, state: &Rc<State>) -> Callback<()> {
    let text = text.clone();
    let state = state.clone();
    Callback::from(move |()| save_image(&text, state.sequence.list_matrices(), state.notation))
}

fn save_image(text: &Text, mut matrices: Vec<NamedMatrix>, notation: Notation) {
    matrices.retain(|matrix| notation != Notation::Plain || matrix.kind == MatrixKind::States);
    let Some(first) = matrices.first() else { return };
    let matrix_width = first.grid.columns() as f64 * ENTRY_SIDE;
    let matrix_height = first.grid.rows() as f64 * ENTRY_SIDE;
    let width = matrices.len() as f64 * (matrix_width + MATRIX_GAP);
    let height = TITLE_HEIGHT + matrix_height + BOTTOM_MARGIN;
    let (canvas, context) = canvas::create_canvas(width as u32, height as u32);
    context.set_fill_style_str(BACKGROUND_COLOUR);
    context.fill_rect(0.0, 0.0, width, height);
    context.set_text_baseline("middle");
    context.translate(MATRIX_GAP / 2.0, TITLE_HEIGHT).ok();
    for matrix in &matrices {
        draw_entries(&context, matrix, notation);
        if notation == Notation::Plain {
            let title = text.format(&msg!("matrices-generation", number = matrix.generation));
            draw_plain_title(&context, &title, matrix_width);
        } else {
            draw_title(&context, matrix, matrix_width / 2.0);
            draw_brackets(&context, matrix_width, matrix_height);
        }
        context.translate(matrix_width + MATRIX_GAP, 0.0).ok();
    }
    download::save_canvas(&format!("matrices-{}.png", first.generation), &canvas);
}

fn draw_plain_title(context: &Context, title: &str, matrix_width: f64) {
    context.set_fill_style_str(TEXT_COLOUR);
    context.set_font("40px sans-serif");
    context.set_text_align("center");
    let max_width = matrix_width + MATRIX_GAP - ENTRY_SIDE / 2.0;
    context.fill_text_with_max_width(title, matrix_width / 2.0, -0.75 * ENTRY_SIDE, max_width).ok();
}

fn draw_title(context: &Context, matrix: &NamedMatrix, centre_x: f64) {
    let subscript_x = centre_x + 6.0;
    context.set_fill_style_str(TEXT_COLOUR);
    context.set_font("italic 56px serif");
    context.set_text_align("right");
    context.fill_text(matrix.kind.letter(), subscript_x, -0.85 * ENTRY_SIDE).ok();
    context.set_font("36px serif");
    context.set_text_align("left");
    context.fill_text(&matrix.generation.to_string(), subscript_x, -0.6 * ENTRY_SIDE).ok();
}

fn draw_entries(context: &Context, NamedMatrix { grid, kind, .. }: &NamedMatrix, notation: Notation) {
    context.set_font("44px serif");
    context.set_text_align("center");
    for (index, value) in grid.entries().iter().flatten().enumerate() {
        let x = (index % grid.columns()) as f64 * ENTRY_SIDE;
        let y = (index / grid.columns()) as f64 * ENTRY_SIDE;
        context.set_fill_style_str(match (kind, notation, value) {
            (MatrixKind::States, Notation::Cells | Notation::Plain, 0) => DEAD_CELL_COLOUR,
            (MatrixKind::States, Notation::Cells | Notation::Plain, _) => TEXT_COLOUR,
            (MatrixKind::States, Notation::Digits, 1) => LIVE_DIGIT_BACKGROUND,
            _ => BACKGROUND_COLOUR,
        });
        context.fill_rect(x + 2.0, y + 2.0, ENTRY_SIDE - 4.0, ENTRY_SIDE - 4.0);
        if *kind == MatrixKind::Counts || notation == Notation::Digits {
            context.set_fill_style_str(if *value == 0 { ZERO_TEXT_COLOUR } else { TEXT_COLOUR });
            context.fill_text(&value.to_string(), x + ENTRY_SIDE / 2.0, y + ENTRY_SIDE / 2.0 + 3.0).ok();
        }
    }
}

fn draw_brackets(context: &Context, width: f64, height: f64) {
    let curve_height = ENTRY_SIDE / 2.0;
    context.set_stroke_style_str(TEXT_COLOUR);
    context.set_line_width(3.0);
    for (edge_x, direction) in [(0.0, -1.0), (width, 1.0)] {
        let tip_x = edge_x + direction * 4.0;
        let outer_x = edge_x + direction * 20.0;
        context.begin_path();
        context.move_to(tip_x, -4.0);
        context.quadratic_curve_to(outer_x, 8.0, outer_x, curve_height);
        context.line_to(outer_x, height - curve_height);
        context.quadratic_curve_to(outer_x, height - 8.0, tip_x, height + 4.0);
        context.stroke();
    }
}
