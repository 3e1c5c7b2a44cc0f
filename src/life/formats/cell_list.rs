//! Parses the formats that list cells without run counts: plaintext and Life 1.05 as rows of `.` and
//! `O` or `*`, and Life 1.06 as one `x y` a line.

use super::error::FileError;
use super::lines::{Line, parse_position, split_integer_pair};
use super::metadata::{Metadata, MetadataBuilder};
use super::run_queue::RunQueue;
use crate::life::{Cell, Rect, World, WorldError};

const LIVE_SYMBOLS: [char; 5] = ['O', 'o', '*', 'X', 'x'];

/// How whitespace is interpreted.
#[derive(Clone, Copy)]
pub struct CellListFormat {
    /// True in plaintext; in Life 1.05, blank lines separate blocks.
    pub blank_lines_are_rows: bool,
    /// True if the file has no dot to mark dead cells.
    pub spaces_are_cells: bool,
}

pub fn is_cell_row(text: &str) -> bool {
    text.chars().all(|c| c == '.' || c.is_whitespace() || LIVE_SYMBOLS.contains(&c))
}

pub struct CellListParser {
    format: CellListFormat,
    metadata: MetadataBuilder,
    world: World,
    /// The top-left cell of the current block.
    corner: Cell,
    /// The position of the next cell, once the block has a row.
    cursor: Option<Cell>,
    previous_line_number: usize,
}

impl CellListParser {
    pub fn new(format: CellListFormat) -> Self {
        Self {
            format,
            metadata: MetadataBuilder::default(),
            world: World::default(),
            corner: (0, 0),
            cursor: None,
            previous_line_number: 0,
        }
    }

    pub fn parse_line(&mut self, line: Line, runs: &mut RunQueue) -> Result<(), FileError> {
        if self.format.blank_lines_are_rows
            && let Some((_, y)) = &mut self.cursor
        {
            let blank_line_count = line.number.saturating_sub(self.previous_line_number + 1);
            *y += blank_line_count as i64;
        }
        self.previous_line_number = line.number;
        match line.split_tag() {
            Some(('L', _) | ('N', "")) => {}
            Some(('P', "")) => self.start_block((0, 0)),
            Some(('P', corner)) => self.start_block(parse_position(corner, line.number)?),
            Some(('R' | 'r', rule)) => self.world = rule.parse()?,
            Some((tag, text)) => self.metadata.add_line(tag, text)?,
            None if line.is_comment() => self.parse_plaintext_comment(&line.text.trim()[1..])?,
            None if split_integer_pair(line.text).is_some() => {
                runs.push(parse_position(line.text, line.number)?, 1, 1)
            }
            None => self.parse_row(line, runs)?,
        }
        Ok(())
    }

    fn start_block(&mut self, corner: Cell) {
        self.corner = corner;
        self.cursor = None;
    }

    /// `!Rule: B36/S23` sets the rule. If what follows `Rule:` is not a rule, it is an ordinary comment.
    fn parse_plaintext_comment(&mut self, text: &str) -> Result<(), FileError> {
        match text.strip_prefix("Rule: ").map(str::parse) {
            Some(Ok(world)) => self.world = world,
            Some(Err(WorldError::UnknownRule(_) | WorldError::RuleTable(_))) | None => {
                self.metadata.add_line('C', text)?
            }
            Some(Err(error)) if text.contains(|c: char| c.is_ascii_digit()) => return Err(error.into()),
            Some(Err(_)) => self.metadata.add_line('C', text)?,
        }
        Ok(())
    }

    fn parse_row(&mut self, line: Line, runs: &mut RunQueue) -> Result<(), FileError> {
        let (mut x, y) = match self.cursor {
            Some(cursor) if line.is_continuation => cursor,
            Some((_, previous_y)) => (self.corner.0, previous_y + 1),
            None => self.corner,
        };
        for symbol in line.text.chars() {
            match symbol {
                '.' => {}
                _ if symbol.is_whitespace() && self.format.spaces_are_cells => {}
                _ if symbol.is_whitespace() => continue,
                _ if !LIVE_SYMBOLS.contains(&symbol) => return Err(FileError::Damaged { line: line.number }),
                _ if !Rect::WRITABLE.contains((x, y)) => {
                    return Err(FileError::NumberTooLarge { line: line.number });
                }
                _ => runs.push((x, y), 1, 1),
            }
            x += 1;
        }
        self.cursor = Some((x, y));
        Ok(())
    }

    pub fn finish(self) -> (World, Metadata) {
        (self.world, self.metadata.finish())
    }
}
