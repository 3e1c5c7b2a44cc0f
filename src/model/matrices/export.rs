//! The matrices on display, and their text for other programs.

use crate::classroom::export::matrix as matrix_export;
use crate::text::{Grid, Language};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatrixKind {
    /// A: each entry is 0 or 1.
    States,
    /// N: each entry is a number of live neighbours.
    Counts,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedMatrix {
    pub kind: MatrixKind,
    pub generation: u64,
    pub grid: Grid,
}

impl MatrixKind {
    pub fn letter(self) -> &'static str {
        match self {
            Self::States => "A",
            Self::Counts => "N",
        }
    }
}

impl NamedMatrix {
    /// `A0` or `N0`, for example.
    pub fn format_name(&self) -> String {
        format!("{}{}", self.kind.letter(), self.generation)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::Display)]
pub enum ExportFormat {
    #[default]
    #[strum(to_string = "LaTeX")]
    Latex,
    Python,
    #[strum(to_string = "CSV")]
    Csv,
}

impl ExportFormat {
    pub const ALL: [Self; 3] = [Self::Latex, Self::Python, Self::Csv];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Latex => "tex",
            Self::Python => "py",
            Self::Csv => "csv",
        }
    }

    /// `grid` alone. For Python that is a list of lists, which is exported only if the pattern is too large for a program.
    pub fn format_grid(self, grid: &Grid, language: Language) -> String {
        match (self, language) {
            (Self::Latex, _) => matrix_export::latex(grid),
            (Self::Python, _) => matrix_export::python(grid),
            // Where the comma is the decimal mark, spreadsheets split columns at semicolons.
            (Self::Csv, Language::French) => matrix_export::csv(grid).replace(',', ";"),
            (Self::Csv, Language::English) => matrix_export::csv(grid),
        }
    }
}
