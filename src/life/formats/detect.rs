//! Determines the format of a file from a sample of its first lines.

use super::cell_list::{self, CellListFormat};
use super::error::FileError;
use super::limits::MAX_DESCRIPTION_BYTES;
use super::lines::{Line, split_integer_pair};
use super::{mcell, rle};
use crate::life::analysis::apgcode::{self, DecodedObject};
use crate::text::{Grid, MAX_MATRIX_BYTES, read_binary_matrix};

/// A comment line's prefix can be several times longer than its text.
const MAX_COMMENT_BYTES: usize = 4 * MAX_DESCRIPTION_BYTES + 1024;

pub enum DetectedFormat {
    Macrocell,
    Mcell,
    Rle,
    CellList(CellListFormat),
    /// A matrix of 0 and 1. It always fits in the sample, so it is already parsed.
    Matrix(Grid),
    /// An apgcode. It must fit in the sample, so it is already decoded.
    Apgcode(DecodedObject),
}

struct SampledLine {
    number: usize,
    /// The range of the text in [`Sample::line_texts`].
    range: std::ops::Range<usize>,
    is_continuation: bool,
}

/// The start of a file: its leading comments, and enough data to hold the longest matrix.
#[derive(Default)]
pub struct Sample {
    /// The unsplit text, for the matrix reader.
    raw_text: String,
    line_texts: String,
    lines: Vec<SampledLine>,
    data_bytes: usize,
}

impl Sample {
    pub fn push_raw_text(&mut self, text: &str) {
        if self.raw_text.len() <= MAX_MATRIX_BYTES {
            self.raw_text.push_str(text);
        }
    }

    pub fn push_line(&mut self, line: Line) -> Result<(), FileError> {
        let start = self.line_texts.len();
        self.line_texts.push_str(line.text);
        let range = start..self.line_texts.len();
        self.lines.push(SampledLine { number: line.number, range, is_continuation: line.is_continuation });
        if !line.is_comment() || mcell::is_cell_line(line) {
            self.data_bytes += line.text.len();
        }
        let comment_bytes = self.line_texts.len() - self.data_bytes;
        if comment_bytes > MAX_COMMENT_BYTES { Err(FileError::DescriptionTooLong) } else { Ok(()) }
    }

    pub fn is_full(&self) -> bool {
        self.data_bytes > MAX_MATRIX_BYTES
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines.iter().map(|line| Line {
            number: line.number,
            text: &self.line_texts[line.range.clone()],
            is_continuation: line.is_continuation,
        })
    }

    fn data_lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines().filter(|line| !line.is_comment())
    }

    fn data_contains(&self, characters: &[char]) -> bool {
        self.data_lines().any(|line| line.text.contains(characters))
    }

    pub fn detect_format(&self) -> Result<DetectedFormat, FileError> {
        let first_text = self.lines().next().ok_or(FileError::Empty)?.text.trim_start();
        if first_text.starts_with("[M2]") {
            return Ok(DetectedFormat::Macrocell);
        }
        if first_text.starts_with(mcell::SIGNATURE) {
            return Ok(DetectedFormat::Mcell);
        }
        if apgcode::is_apgcode(first_text) {
            if self.is_full() {
                return Err(FileError::TooManyCells);
            }
            let text: String = self.data_lines().map(|line| line.text).collect();
            return Ok(DetectedFormat::Apgcode(apgcode::decode(&text)?));
        }
        let has_life_header = first_text.starts_with("#Life");
        let cell_list = DetectedFormat::CellList(CellListFormat {
            blank_lines_are_rows: !has_life_header,
            spaces_are_cells: !self.data_contains(&['.']),
        });
        if has_life_header {
            return Ok(cell_list);
        }
        let Some(first_data) = self.data_lines().next() else {
            return if first_text.starts_with('!') { Ok(cell_list) } else { Err(FileError::Empty) };
        };
        let has_rle_punctuation = self.data_contains(&['$', '!']);
        let has_digit_row = self.data_lines().any(|line| is_digit_row(line.text));
        if rle::is_header(first_data.text) {
            return Ok(DetectedFormat::Rle);
        }
        if cell_list::is_cell_row(first_data.text) && !has_rle_punctuation {
            return Ok(cell_list);
        }
        if rle::is_body(first_data.text) && (has_rle_punctuation || !has_digit_row) {
            return Ok(DetectedFormat::Rle);
        }
        let error = match read_binary_matrix(&self.raw_text) {
            Ok(grid) => return Ok(DetectedFormat::Matrix(grid)),
            Err(error) => error,
        };
        let pairs: Option<Vec<_>> = self.data_lines().map(|line| split_integer_pair(line.text)).collect();
        match pairs {
            Some(pairs) if are_coordinates(pairs.as_flattened()) => Ok(cell_list),
            Some(_) => Err(FileError::MatrixOrCoordinates(error)),
            None if has_digit_row || self.has_matrix_syntax() => Err(error.into()),
            None => Err(FileError::NotAPattern { line: first_data.number }),
        }
    }

    /// Whether the text starts as a nested list, or names a LaTeX or Sage matrix.
    fn has_matrix_syntax(&self) -> bool {
        self.data_lines()
            .next()
            .is_some_and(|line| ["[[", "atrix"].iter().any(|mark| line.text.contains(mark)))
    }
}

/// Whether most of `text`, separators aside, is digits.
fn is_digit_row(text: &str) -> bool {
    let digit_count = text.chars().filter(char::is_ascii_digit).count();
    let letter_count = text.chars().filter(|c| c.is_alphabetic()).count();
    digit_count > letter_count && !text.contains(['$', '!'])
}

/// Two columns are coordinates, not a matrix with a typing error, if half the values are neither 0 nor 1.
fn are_coordinates(values: &[&str]) -> bool {
    let non_binary_count = values.iter().filter(|value| !matches!(**value, "0" | "1")).count();
    2 * non_binary_count >= values.len()
}
