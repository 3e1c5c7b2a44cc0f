//! A table of results, as CSV for a spreadsheet or as a LaTeX document.

use crate::{algebra::Count, text::Language};

/// A spreadsheet keeps 15 significant digits, so a larger count is written as a product of powers.
const MAX_SPREADSHEET_INTEGER: u64 = 999_999_999_999_999;
/// Without it, Excel reads a CSV file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A LaTeX header is wrapped to lines of about this many characters.
const MAX_HEADER_WIDTH: usize = 11;
const LATEX_PREAMBLE: &str = r"\documentclass[11pt]{article}
\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\usepackage{booktabs,longtable}
\usepackage[a4paper,width=180mm,height=250mm]{geometry}
\frenchspacing
";

/// A table whose texts are already translated.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The caption of the LaTeX table. A CSV file has none.
    pub title: String,
    /// One for each column.
    pub headers: Vec<String>,
    /// Each has one entry for each header.
    pub rows: Vec<Vec<Entry>>,
}

/// One value of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// No value.
    Empty,
    /// A whole number.
    Integer(u64),
    /// A whole number that can have thousands of digits.
    Count(Count),
    /// One divided by a count.
    Reciprocal(Count),
    /// A text of the app. It must not be user input, which a spreadsheet could evaluate as a formula.
    Text(String),
}

impl Table {
    /// The file that Excel and LibreOffice expect in the locale of `language`: in French, semicolons between the
    /// fields and decimal commas.
    pub fn write_csv(&self, language: Language) -> Vec<u8> {
        let delimiter = match language {
            Language::French => b';',
            Language::English => b',',
        };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        writer.write_record(&self.headers).expect("writing to memory succeeds");
        for row in &self.rows {
            let fields = row.iter().map(|entry| entry.format_csv(language));
            writer.write_record(fields).expect("each row has one entry for each header");
        }
        writer.into_inner().expect("writing to memory succeeds")
    }

    /// A complete document, whose table continues over as many pages as it needs.
    pub fn write_latex(&self, language: Language) -> String {
        let column_count = self.headers.len();
        let headers: Vec<String> = self.headers.iter().map(|header| format_latex_header(header)).collect();
        let mut lines = vec![
            format!(r"{LATEX_PREAMBLE}\begin{{document}}"),
            format!(r"\begin{{center}}{}\end{{center}}", escape_latex(&self.title)),
            r"\small".to_owned(),
            format!(r"\begin{{longtable}}{{*{{{column_count}}}{{r}}}}"),
            format!(r"\toprule {} \\ \midrule \endhead", headers.join(" & ")),
            r"\bottomrule \endfoot".to_owned(),
        ];
        for row in &self.rows {
            let entries: Vec<String> = row.iter().map(|entry| entry.format_latex(language)).collect();
            lines.push(format!(r"{} \\", entries.join(" & ")));
        }
        lines.push("\\end{longtable}\n\\end{document}\n".to_owned());
        lines.join("\n")
    }
}

impl Entry {
    /// A reciprocal is a decimal number, because a spreadsheet reads `1/16` as a date.
    fn format_csv(&self, language: Language) -> String {
        let to_integer = |count: &Count| count.to_u64().filter(|&value| value <= MAX_SPREADSHEET_INTEGER);
        match self {
            Self::Empty => String::new(),
            Self::Integer(value) => value.to_string(),
            Self::Count(count) => {
                to_integer(count).map_or_else(|| count.to_string(), |value| value.to_string())
            }
            Self::Reciprocal(count) => match to_integer(count) {
                Some(value) => localize_decimal(language, &(1.0 / value as f64).to_string()),
                None => format_reciprocal(&count.to_string()),
            },
            Self::Text(text) => text.clone(),
        }
    }

    fn format_latex(&self, language: Language) -> String {
        escape_latex(&match self {
            Self::Empty => String::new(),
            Self::Integer(value) => language.group_digits(&value.to_string()),
            Self::Count(count) => count.format(language),
            Self::Reciprocal(count) => format_reciprocal(&count.format(language)),
            Self::Text(text) => text.clone(),
        })
    }
}

/// `denominator` is a formatted [`Count`].
fn format_reciprocal(denominator: &str) -> String {
    match denominator {
        "1" => "1".to_owned(),
        _ if denominator.contains('×') => format!("1/({denominator})"),
        _ => format!("1/{denominator}"),
    }
}

/// Writes `decimal`, which has a decimal point, with the separator of `language`.
pub fn localize_decimal(language: Language, decimal: &str) -> String {
    match language {
        Language::French => decimal.replace('.', ","),
        Language::English => decimal.to_owned(),
    }
}

/// Stacks the words of `header`, so that its column is no wider than its values need.
fn format_latex_header(header: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in header.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < MAX_HEADER_WIDTH => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    let lines: Vec<String> = lines.iter().map(|line| escape_latex(line)).collect();
    format!(r"\begin{{tabular}}[b]{{@{{}}r@{{}}}}{}\end{{tabular}}", lines.join(r" \\ "))
}

pub(super) fn escape_latex(text: &str) -> String {
    let escape_character = |character: char| match character {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' | '~' | '^' => format!("\\symbol{{{}}}", u32::from(character)),
        '\u{202f}' => r"\,".to_owned(),
        other => match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|superscript| superscript == other) {
            Some(digit) => format!("\\textsuperscript{{{digit}}}"),
            None => other.to_string(),
        },
    };
    text.chars().map(escape_character).collect()
}
