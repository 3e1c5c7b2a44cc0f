//! Decodes the body of an RLE into runs of live cells.

use super::alphabet::{Alphabet, Symbol};
use crate::life::formats::error::FileError;
use crate::life::formats::limits::MAX_LISTED_CELLS;
use crate::life::tree::{Builder, Store, Tree};
use crate::life::{Cell, MAX_COORDINATE};

/// Receives the first cell, the length and the state of each run of live cells.
type RunHandler<'a> = &'a mut dyn FnMut(Cell, i64, u8) -> Result<(), FileError>;

/// Decodes a body that may arrive in several fragments.
pub struct Decoder {
    corner: Cell,
    cursor: Cell,
    /// The count being read, which a line break does not end.
    count: Option<i64>,
    population: i64,
    alphabet: Alphabet,
    /// What the prefix just read adds to the next state, or 0.
    prefix: u8,
}

impl Decoder {
    pub fn new(corner: Cell, alphabet: Alphabet) -> Self {
        Self { corner, cursor: corner, count: None, population: 0, alphabet, prefix: 0 }
    }

    /// Decodes `text`, and returns what follows `!` if it has one. `line` is the line number for errors.
    pub fn decode_fragment<'a>(
        &mut self,
        text: &'a str,
        line: usize,
        handle_run: RunHandler,
    ) -> Result<Option<&'a str>, FileError> {
        let check_coordinate = |coordinate: i64| {
            if coordinate <= MAX_COORDINATE + 1 {
                Ok(coordinate)
            } else {
                Err(FileError::NumberTooLarge { line })
            }
        };
        for (index, symbol) in text.char_indices() {
            let count = self.count.unwrap_or(1);
            let (x, y) = self.cursor;
            match symbol {
                '0'..='9' => {
                    let tens = self.count.unwrap_or(0).saturating_mul(10);
                    if tens > 2 * MAX_COORDINATE {
                        return Err(FileError::NumberTooLarge { line });
                    }
                    self.count = Some(tens + i64::from(symbol as u8 - b'0'));
                    continue;
                }
                '!' => return Ok(Some(&text[index + 1..])),
                '$' => self.cursor = (self.corner.0, check_coordinate(y + count)?),
                _ if symbol.is_whitespace() => continue,
                _ => {
                    match self.alphabet.read_letter(symbol, self.prefix).ok_or(FileError::Damaged { line })? {
                        Symbol::Prefix(prefix) => {
                            self.prefix = prefix;
                            continue;
                        }
                        Symbol::State(0) => self.cursor.0 = check_coordinate(x + count)?,
                        Symbol::State(state) => {
                            self.prefix = 0;
                            self.cursor.0 = check_coordinate(x + count)?;
                            self.population += count;
                            if self.population > MAX_LISTED_CELLS {
                                return Err(FileError::TooManyCells);
                            }
                            handle_run((x, y), count, state)?;
                        }
                    }
                }
            }
            self.count = None;
        }
        Ok(None)
    }

    /// Whether the text so far ends in a count or a prefix that has no symbol.
    pub fn has_pending_count(&self) -> bool {
        self.count.is_some() || self.prefix != 0
    }

    /// The number of rows that the text so far has completed or written to.
    pub fn count_rows(&self) -> i64 {
        let is_row_started = self.cursor.0 > self.corner.0;
        self.cursor.1 - self.corner.1 + i64::from(is_row_started)
    }
}

/// The live cells of a two-state body without header. It fails if there are more than `limit`.
pub fn decode(body: &str, limit: usize) -> Result<Vec<Cell>, FileError> {
    Ok(decode_with(Alphabet::TwoStates, body, limit)?.into_iter().map(|(cell, _)| cell).collect())
}

/// As [`decode`], with capitals read as states.
pub fn decode_states(body: &str, limit: usize) -> Result<Vec<(Cell, u8)>, FileError> {
    decode_with(Alphabet::MultiState, body, limit)
}

fn decode_with(alphabet: Alphabet, body: &str, limit: usize) -> Result<Vec<(Cell, u8)>, FileError> {
    let mut cells = Vec::new();
    Decoder::new((0, 0), alphabet).decode_fragment(body, 1, &mut |(left, y), length, state| {
        if cells.len() as i64 + length > limit as i64 {
            return Err(FileError::TooManyCells);
        }
        cells.extend((left..left + length).map(|x| ((x, y), state)));
        Ok(())
    })?;
    Ok(cells)
}

/// The pattern of a two-state body without header that starts at `corner`, as in a link.
pub fn read_body(store: &mut Store, body: &str, corner: Cell) -> Result<Tree, FileError> {
    read_with(Alphabet::TwoStates, store, body, corner)
}

/// As [`read_body`], with capitals read as states.
pub fn read_state_body(store: &mut Store, body: &str, corner: Cell) -> Result<Tree, FileError> {
    read_with(Alphabet::MultiState, store, body, corner)
}

fn read_with(alphabet: Alphabet, store: &mut Store, body: &str, corner: Cell) -> Result<Tree, FileError> {
    let mut builder = Builder::new(store);
    let mut add_run = |start, length, state| Ok(builder.add_run(start, length, state)?);
    Decoder::new(corner, alphabet).decode_fragment(body, 1, &mut add_run)?;
    Ok(builder.finish()?)
}
