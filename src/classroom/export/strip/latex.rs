//! Writes a strip as a LaTeX document. It draws with `picture`, so a minimal TeX installation compiles it.

use super::terms::{Recurrence, Strip, Term};
use crate::classroom::export::lattice::{Lattice, Point};
use crate::classroom::export::palette::Palette;
use crate::classroom::export::table::escape_latex;
use crate::text::Translator;
use std::collections::BTreeMap;
use std::iter::once;

const PREAMBLE: &str = include_str!("preamble.tex");
// Lengths on the page, in millimetres.
const LINE_WIDTH: f64 = 178.0;
const TERM_GAP: f64 = 5.0;
const MAX_CELL_WIDTH: f64 = 5.0;
const MAX_TERM_HEIGHT: f64 = 100.0;
const ARROW_HEAD_LENGTH: f64 = 1.8;

/// A complete document.
pub fn write_latex(text: &Translator, strip: &Strip) -> String {
    let column_count = strip.count_columns();
    let [width, height] = strip.lattice.measure_area(strip.window);
    let max_term_width = LINE_WIDTH / column_count as f64 - TERM_GAP;
    let cell_width = MAX_CELL_WIDTH.min(max_term_width / width).min(MAX_TERM_HEIGHT / height);
    let writer = Writer { strip, height, cell_width };

    let mut lines = vec![
        PREAMBLE.trim_end().to_owned(),
        r"\begin{center}".to_owned(),
        format!(r"\setlength{{\unitlength}}{{{cell_width:.3}mm}}"),
        // `\sbox` would fix the colour of the box.
        format!(r"\setbox\lifecell=\hbox{{{}}}", get_cell_shape(strip.lattice)),
    ];
    let mut page_run_count = 0;
    for (index, term) in strip.terms.iter().enumerate() {
        lines.push(format!(r"\begin{{tabular}}[t]{{@{{}}c@{{}}}}\begin{{picture}}({width:.2},{height:.2})"));
        lines.extend(writer.write_background());
        let runs = writer.write_cells(term);
        page_run_count += runs.len();
        lines.extend(runs);
        if let Some(recurrence) = strip.get_recurrence_at(index).filter(|recurrence| recurrence.is_moving()) {
            lines.extend(writer.write_translation(recurrence));
        }
        let is_row_end = (index + 1) % column_count == 0 || index + 1 == strip.terms.len();
        let separator =
            if is_row_end { r"\par\bigskip".to_owned() } else { format!(r"\hspace{{{TERM_GAP}mm}}%") };
        lines.push(format!(
            r"\end{{picture}}\\ \makebox[0pt]{{${}$}}\end{{tabular}}{separator}",
            format_label(strip, index)
        ));
        if is_row_end && page_run_count > get_max_page_run_count(strip.lattice) {
            lines.push(r"\newpage".to_owned());
            page_run_count = 0;
        }
    }
    lines.extend(strip.describe_translation().map(|sentence| escape_latex(&text.format(&sentence))));
    lines.push("\\end{center}\n\\end{document}\n".to_owned());
    lines.join("\n")
}

/// TeX holds a whole page in memory, so a page ends once it has more runs of cells than this.
fn get_max_page_run_count(lattice: Lattice) -> usize {
    match lattice {
        Lattice::Square => 8000,
        Lattice::Hexagonal => 500,
    }
}

/// A cell centred on the current point. A hexagon is the union of three rectangles.
fn get_cell_shape(lattice: Lattice) -> &'static str {
    match lattice {
        Lattice::Square => r"\lifebar{.9}{.9}",
        Lattice::Hexagonal => {
            r"\lifebar{.9}{.52}\rotatebox{60}{\lifebar{.9}{.52}}\rotatebox{120}{\lifebar{.9}{.52}}"
        }
    }
}

fn format_label(strip: &Strip, index: usize) -> String {
    let name = format!("A_{{{}}}", strip.terms[index].generation);
    let first_name = format!("A_{{{}}}", strip.terms[0].generation);
    match strip.get_recurrence_at(index) {
        Some(recurrence) if recurrence.is_moving() => format!("{name} = T({first_name})"),
        Some(_) => format!("{name} = {first_name}"),
        None => name,
    }
}

struct Writer<'a> {
    strip: &'a Strip,
    /// The height of a term, in cell widths.
    height: f64,
    /// In millimetres.
    cell_width: f64,
}

impl Writer<'_> {
    /// The dead cells. A box for each would exhaust TeX's memory, so squares are cut from one rectangle by white
    /// lines, and hexagons are dots.
    fn write_background(&self) -> Vec<String> {
        let Strip { lattice, window, .. } = *self.strip;
        let column_count = window.width();
        let row_count = window.height();
        if lattice == Lattice::Hexagonal {
            let rows = (window.top..window.bottom).map(|y| {
                let start = self.format_point(lattice.get_centre(window, (window.left, y)));
                format!(r"\liferun{{{start}}}{{{column_count}}}{{\lifebar{{.2}}{{.2}}}}")
            });
            return once(r"\color[gray]{.7}".to_owned()).chain(rows).collect();
        }
        vec![
            self.format_colour(0),
            format!(r"\put(0,0){{\rule{{{column_count}\unitlength}}{{{row_count}\unitlength}}}}"),
            r"\color{white}\linethickness{.1\unitlength}".to_owned(),
            format!(r"\multiput(0,0)(1,0){{{}}}{{\line(0,1){{{row_count}}}}}", column_count + 1),
            format!(r"\multiput(0,0)(0,1){{{}}}{{\line(1,0){{{column_count}}}}}", row_count + 1),
        ]
    }

    /// The horizontal runs of each state, after its colour.
    fn write_cells(&self, term: &Term) -> Vec<String> {
        let mut runs_by_state: BTreeMap<u8, Vec<String>> = BTreeMap::new();
        let is_same_run = |&((x, y), state): &_, &(next_cell, next_state): &_| {
            next_cell == (x + 1_i64, y) && next_state == state
        };
        for run in term.cells.chunk_by(is_same_run) {
            let (first_cell, state) = run[0];
            let start = self.format_point(self.strip.lattice.get_centre(self.strip.window, first_cell));
            runs_by_state
                .entry(state)
                .or_default()
                .push(format!(r"\liferun{{{start}}}{{{}}}{{\usebox{{\lifecell}}}}", run.len()));
        }
        runs_by_state
            .into_iter()
            .flat_map(|(state, runs)| once(self.format_colour(state)).chain(runs))
            .collect()
    }

    /// A dot on each cell of the first term, and the arrow of T.
    fn write_translation(&self, recurrence: &Recurrence) -> Vec<String> {
        let mut lines = vec![r"\color{lifemark}\linethickness{1pt}".to_owned()];
        for &cell in &recurrence.first_cells {
            let centre = self.format_point(self.strip.lattice.get_centre(self.strip.window, cell));
            lines.push(format!(r"\put({centre}){{\lifebar{{.3}}{{.3}}}}"));
        }
        let [start, tip] = self.strip.get_arrow(recurrence);
        let head_length = (ARROW_HEAD_LENGTH / self.cell_width).min(0.6);
        let [left_barb, right_barb] = Strip::get_barbs([start, tip], head_length);
        for end in [start, left_barb, right_barb] {
            let middle = [0, 1].map(|axis| f64::midpoint(end[axis], tip[axis]));
            let [end, middle, tip] = [end, middle, tip].map(|point| self.format_point(point));
            lines.push(format!(r"\qbezier({end})({middle})({tip})"));
        }
        lines
    }

    fn format_colour(&self, state: u8) -> String {
        let [red, green, blue] = Palette::LIGHT.get_colour(state, self.strip.state_count);
        format!(r"\color[RGB]{{{red},{green},{blue}}}")
    }

    /// In `picture`, y grows upwards.
    fn format_point(&self, [x, y]: Point) -> String {
        format!("{x:.2},{:.2}", self.height - y)
    }
}
