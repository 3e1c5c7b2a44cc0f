//! Encodes live cells as the body of an RLE, or as a whole file.

use super::alphabet::Alphabet;
use crate::life::formats::document::{Document, get_golly_origin};
use crate::life::formats::error::FileError;
use crate::life::formats::format::Format;
use crate::life::formats::limits::MAX_FILE_BYTES;
use crate::life::formats::metadata::HASH_PREFIXES;
use crate::life::tree::Store;
use crate::life::{Cell, Rect};
use std::fmt::Write;

const FILE_LINE_LENGTH: usize = 70;

enum Token {
    State(u8),
    NewRow,
    End,
}

/// Appends runs of live cells, given in reading order, to `text`.
struct Encoder {
    text: String,
    alphabet: Alphabet,
    left: i64,
    cursor: Cell,
    max_line_length: usize,
    /// The index in `text` of the current line.
    line_start: usize,
}

impl Encoder {
    fn new(header: String, alphabet: Alphabet, corner: Cell, max_line_length: usize) -> Self {
        Self {
            line_start: header.len(),
            text: header,
            alphabet,
            left: corner.0,
            cursor: corner,
            max_line_length,
        }
    }

    fn push_run(&mut self, (x, y): Cell, length: i64, state: u8) {
        if y > self.cursor.1 {
            self.push_token(y - self.cursor.1, Token::NewRow);
            self.cursor.0 = self.left;
        }
        self.push_token(x - self.cursor.0, Token::State(0));
        self.push_token(length, Token::State(state));
        self.cursor = (x + length, y);
    }

    fn push_token(&mut self, count: i64, token: Token) {
        let token_start = self.text.len();
        match count {
            0 => return,
            1 => {}
            _ => write!(self.text, "{count}").expect("writing to a string cannot fail"),
        }
        match token {
            Token::State(state) => self.alphabet.write_state(state, &mut self.text),
            Token::NewRow => self.text.push('$'),
            Token::End => self.text.push('!'),
        }
        if self.text.len() - self.line_start > self.max_line_length {
            self.text.insert(token_start, '\n');
            self.line_start = token_start + 1;
        }
    }

    fn finish(mut self) -> String {
        self.push_token(1, Token::End);
        self.text
    }
}

/// The body that encodes `cells` on one line, and the corner where it starts.
pub fn encode(cells: &[Cell]) -> (String, Cell) {
    encode_states(&cells.iter().map(|&cell| (cell, 1)).collect::<Vec<_>>())
}

/// As [`encode`], for live cells with their states. It uses `b` and `o` unless a state is above 1.
pub fn encode_states(cells: &[(Cell, u8)]) -> (String, Cell) {
    let corner =
        cells.iter().map(|&(cell, _)| cell).reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or((0, 0));
    let mut sorted_cells = cells.to_vec();
    sorted_cells.sort_unstable_by_key(|&((x, y), _)| (y, x));
    let has_ages = cells.iter().any(|&(_, state)| state > 1);
    let alphabet = if has_ages { Alphabet::MultiState } else { Alphabet::TwoStates };
    let mut encoder = Encoder::new(String::new(), alphabet, corner, usize::MAX);
    for run in sorted_cells.chunk_by(|&((x, y), state), &next| next == ((x + 1, y), state)) {
        let (start, state) = run[0];
        encoder.push_run(start, run.len() as i64, state);
    }
    (encoder.finish(), corner)
}

/// The caller has checked the population of the pattern.
pub fn write(store: &Store, document: &Document) -> Result<String, FileError> {
    let bounds = store.bounds(&document.tree).unwrap_or(Rect::at((0, 0), 0, 0));
    let (origin_x, origin_y) = get_golly_origin(document.world);
    let header = format!(
        "#CXRLE Pos={},{}{}\n{}x = {}, y = {}, rule = {}\n",
        bounds.left - origin_x,
        bounds.top - origin_y,
        if document.world.is_phase_inverted() { " Gen=1" } else { "" },
        document.metadata.format_lines(&HASH_PREFIXES)?,
        bounds.width(),
        bounds.height(),
        document.world,
    );
    let mut encoder = Encoder::new(
        header,
        Alphabet::for_rule(document.world.rule()),
        (bounds.left, bounds.top),
        FILE_LINE_LENGTH,
    );
    store.for_each_run(&document.tree, &mut |start, length, state| {
        if encoder.text.len() <= MAX_FILE_BYTES {
            encoder.push_run(start, length, state);
        }
    });
    let file = encoder.finish() + "\n";
    if file.len() > MAX_FILE_BYTES { Err(FileError::TooLargeFor(Format::Rle)) } else { Ok(file) }
}
