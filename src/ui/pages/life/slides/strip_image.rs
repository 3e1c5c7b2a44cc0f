//! Draws a strip on a canvas: dark on white, whatever the theme.

use crate::{
    classroom::export::{
        palette::{Colour, Palette},
        strip::{Recurrence, Strip, Term},
    },
    life::Cell,
    ui::browser::canvas::get_context_2d,
};
use std::collections::BTreeMap;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, Path2d};

// Lengths are in pixels.
const MAX_ROW_WIDTH: f64 = 2000.0;
const MAX_TERM_HEIGHT: f64 = 500.0;
const MAX_CELL_WIDTH: f64 = 56.0;
const GAP: f64 = 48.0;
const LABEL_HEIGHT: f64 = 76.0;
const CAPTION_HEIGHT: f64 = 64.0;
/// A narrow term is centred in a column this wide, which has room for its label.
const MIN_COLUMN_WIDTH: f64 = 250.0;

const TEXT_COLOUR: &str = "#141a2b";
const MARK_COLOUR: &str = "#e0301e";

/// Resizes `canvas` to fit `strip`. `caption` goes under the last row.
pub fn draw_strip(canvas: &HtmlCanvasElement, strip: &Strip, caption: Option<&str>) {
    let column_count = strip.count_columns();
    let row_count = strip.terms.len().div_ceil(column_count);
    let [columns, rows] = strip.lattice.measure_area(strip.window);
    let max_term_width = MAX_ROW_WIDTH / column_count as f64 - GAP;
    let cell_width = MAX_CELL_WIDTH.min(max_term_width / columns).min(MAX_TERM_HEIGHT / rows).floor();
    let term_width = cell_width * columns;
    let term_height = (cell_width * rows).ceil();
    let column_pitch = term_width.max(MIN_COLUMN_WIDTH).ceil() + GAP;
    let row_pitch = term_height + LABEL_HEIGHT + GAP / 2.0;
    let width = column_count as f64 * column_pitch + GAP;
    let height = GAP + row_count as f64 * row_pitch + caption.map_or(0.0, |_| CAPTION_HEIGHT);
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);

    let context = get_context_2d(canvas);
    context.set_fill_style_str(&format_colour(Palette::LIGHT.paper));
    context.fill_rect(0.0, 0.0, width, height);
    let grid = create_path(strip, strip.window.iter_cells());
    for (index, term) in strip.terms.iter().enumerate() {
        let centre_x = GAP / 2.0 + ((index % column_count) as f64 + 0.5) * column_pitch;
        let top = GAP + (index / column_count) as f64 * row_pitch;
        context
            .set_transform(cell_width, 0.0, 0.0, cell_width, (centre_x - term_width / 2.0).round(), top)
            .ok();
        draw_term(&context, strip, term, &grid);
        if let Some(recurrence) = strip.get_recurrence_at(index).filter(|recurrence| recurrence.is_moving()) {
            draw_translation(&context, strip, recurrence, cell_width);
        }
        context.set_transform(1.0, 0.0, 0.0, 1.0, centre_x, top + term_height + 0.75 * LABEL_HEIGHT).ok();
        draw_label(&context, &list_label_parts(strip, index), column_pitch - GAP / 4.0);
    }
    if let Some(caption) = caption {
        context.reset_transform().ok();
        context.set_font("34px serif");
        context.set_text_align("center");
        context
            .fill_text_with_max_width(caption, width / 2.0, height - 0.6 * CAPTION_HEIGHT, width - GAP)
            .ok();
    }
}

fn format_colour([red, green, blue]: Colour) -> String {
    format!("rgb({red} {green} {blue})")
}

fn create_path(strip: &Strip, cells: impl IntoIterator<Item = Cell>) -> Path2d {
    Path2d::new_with_path_string(&strip.lattice.format_path(strip.window, cells)).unwrap_throw()
}

/// In cell widths, from the corner of the term.
fn draw_term(context: &Context, strip: &Strip, term: &Term, grid: &Path2d) {
    let fill_path = |path: &Path2d, state| {
        context.set_fill_style_str(&format_colour(Palette::LIGHT.get_colour(state, strip.state_count)));
        context.fill_with_path_2d(path);
    };
    fill_path(grid, 0);
    let mut cells_by_state: BTreeMap<u8, Vec<Cell>> = BTreeMap::new();
    for &(cell, state) in &term.cells {
        cells_by_state.entry(state).or_default().push(cell);
    }
    for (state, cells) in cells_by_state {
        fill_path(&create_path(strip, cells), state);
    }
}

/// A dot on each cell of the first term, and the arrow of T. In cell widths, from the corner of the term.
fn draw_translation(context: &Context, strip: &Strip, recurrence: &Recurrence, cell_width: f64) {
    context.set_fill_style_str(MARK_COLOUR);
    for &cell in &recurrence.first_cells {
        let [x, y] = strip.lattice.get_centre(strip.window, cell);
        context.fill_rect(x - 0.15, y - 0.15, 0.3, 0.3);
    }
    let [start, tip] = strip.get_arrow(recurrence);
    let [left_barb, right_barb] = Strip::get_barbs([start, tip], (22.0 / cell_width).min(0.6));
    context.begin_path();
    for [x, y] in [start, left_barb, right_barb] {
        context.move_to(x, y);
        context.line_to(tip[0], tip[1]);
    }
    context.set_stroke_style_str(MARK_COLOUR);
    context.set_line_cap("round");
    context.set_line_width((5.0 / cell_width).min(0.25));
    context.stroke();
}

/// A piece of a formula.
enum LabelPart {
    Letter(&'static str),
    Sign(&'static str),
    Subscript(u64),
}

fn list_label_parts(strip: &Strip, index: usize) -> Vec<LabelPart> {
    use LabelPart::{Letter, Sign, Subscript};
    let first_subscript = Subscript(strip.terms[0].generation);
    let mut parts = vec![Letter("A"), Subscript(strip.terms[index].generation)];
    match strip.get_recurrence_at(index) {
        Some(recurrence) if recurrence.is_moving() => {
            parts.extend([Sign(" = "), Letter("T"), Sign("("), Letter("A"), first_subscript, Sign(")")]);
        }
        Some(_) => parts.extend([Sign(" = "), Letter("A"), first_subscript]),
        None => {}
    }
    parts
}

/// Centres the label on the origin, which is on its baseline, and shrinks it to `max_width`.
fn draw_label(context: &Context, parts: &[LabelPart], max_width: f64) {
    let select_font = |part: &LabelPart| {
        let (font, content) = match part {
            LabelPart::Letter(letter) => ("italic 48px serif", letter.to_string()),
            LabelPart::Sign(sign) => ("48px serif", sign.to_string()),
            LabelPart::Subscript(generation) => ("32px serif", generation.to_string()),
        };
        context.set_font(font);
        content
    };
    let measure_width = |content: &str| context.measure_text(content).map_or(0.0, |metrics| metrics.width());
    let total_width: f64 = parts.iter().map(|part| measure_width(&select_font(part))).sum();
    let scale = (max_width / total_width).min(1.0);
    context.scale(scale, scale).ok();
    context.set_fill_style_str(TEXT_COLOUR);
    let mut x = -total_width / 2.0;
    for part in parts {
        let content = select_font(part);
        let y = if matches!(part, LabelPart::Subscript(_)) { 10.0 } else { 0.0 };
        context.fill_text(&content, x, y).ok();
        x += measure_width(&content);
    }
}
