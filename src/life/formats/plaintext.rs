//! Writes a pattern as plaintext: `!` comments, then rows of `.` and `O`.

use super::document::Document;
use super::error::FileError;
use super::metadata::Prefixes;
use crate::life::Rect;
use crate::life::tree::Store;

const PREFIXES: Prefixes = Prefixes { name: "!Name: ", author: "!Author: ", comment: "! " };

/// The caller has checked the size of the pattern.
pub fn write(store: &Store, document: &Document) -> Result<Vec<u8>, FileError> {
    let bounds = store.bounds(&document.tree).unwrap_or(Rect::at((0, 0), 1, 1));
    let empty_row = ".".repeat(bounds.width() as usize) + "\n";
    let mut rows = empty_row.repeat(bounds.height() as usize).into_bytes();
    store.for_each_run(&document.tree, &mut |(x, y), length, _| {
        let start = (y - bounds.top) as usize * empty_row.len() + (x - bounds.left) as usize;
        rows[start..start + length as usize].fill(b'O');
    });
    // Golly recognises the format by its first character, so a name line is always written.
    let empty_name = if document.metadata.name.is_empty() { "!Name:\n" } else { "" };
    let header = document.metadata.format_lines(&PREFIXES)?;
    Ok([empty_name.as_bytes(), header.as_bytes(), &rows].concat())
}
