//! Parses MCell files: keywords such as `#RULE` and `#BOARD`, then a multi-state RLE body on `#L` lines.

use super::document::Document;
use super::error::FileError;
use super::lines::Line;
use super::metadata::MetadataBuilder;
use super::rle::{Alphabet, Decoder};
use super::run_queue::RunQueue;
use crate::life::tree::{Store, Tree};
use crate::life::world_error::quote_input;
use crate::life::{Border, Rule, Size, World, WorldError};

/// The start of a file.
pub const SIGNATURE: &str = "#MCell";

pub fn is_cell_line(line: Line) -> bool {
    line.text.starts_with("#L ")
}

pub struct McellParser {
    metadata: MetadataBuilder,
    /// The family of the rule, such as `Generations`.
    game: String,
    rule_text: String,
    /// The rule, once the body has begun.
    rule: Option<Rule>,
    size: Option<Size>,
    is_wrapped: bool,
    decoder: Decoder,
}

impl Default for McellParser {
    fn default() -> Self {
        Self {
            metadata: MetadataBuilder::default(),
            game: "Life".to_owned(),
            rule_text: String::new(),
            rule: None,
            size: None,
            is_wrapped: false,
            decoder: Decoder::new((0, 0), Alphabet::Mcell),
        }
    }
}

impl McellParser {
    pub fn parse_line(&mut self, line: Line, runs: &mut RunQueue) -> Result<(), FileError> {
        let text = line.text.trim();
        let (keyword, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let value = value.trim();
        match keyword.to_ascii_uppercase().as_str() {
            "#GAME" => self.game = value.to_owned(),
            "#RULE" => self.rule_text = value.to_owned(),
            // The name under which Golly knows a rule table.
            "#GOLLY" => self.game = value.to_owned(),
            "#BOARD" => self.size = Some(parse_size(value).ok_or(FileError::Damaged { line: line.number })?),
            "#WRAP" => self.is_wrapped = value == "1",
            "#D" => self.metadata.add_line('C', value)?,
            "#L" => self.parse_cells(value, line.number, runs)?,
            _ if text.starts_with('#') => {}
            _ => return Err(FileError::Damaged { line: line.number }),
        }
        Ok(())
    }

    fn get_rule(&mut self) -> Result<Rule, WorldError> {
        if let Some(rule) = self.rule {
            return Ok(rule);
        }
        let rule = match self.game.to_ascii_lowercase().as_str() {
            "life" | "generations" => self.rule_text.parse()?,
            "larger than life" => return Err(WorldError::LargerThanLife(quote_input(&self.rule_text))),
            _ => return Err(WorldError::RuleTable(quote_input(&self.game))),
        };
        Ok(*self.rule.insert(rule))
    }

    fn parse_cells(&mut self, text: &str, line_number: usize, runs: &mut RunQueue) -> Result<(), FileError> {
        // Under a two-state rule, MCell colours the live cells by their age.
        let max_state = if self.get_rule()?.state_count() == 2 { 1 } else { u8::MAX };
        self.decoder.decode_fragment(text, line_number, &mut |start, length, state| {
            runs.push(start, length, state.min(max_state));
            Ok(())
        })?;
        Ok(())
    }

    /// Centres `tree`, the cells that were queued, on the board.
    pub fn finish(mut self, store: &mut Store, tree: &Tree) -> Result<Document, FileError> {
        if self.decoder.has_pending_count() {
            return Err(FileError::Truncated);
        }
        let border = match self.size {
            None => Border::Plane,
            Some(size) if self.is_wrapped => Border::Torus(size),
            Some(size) => Border::Dead(size),
        };
        let world = World::new(self.get_rule()?, border)?;
        let bounds_and_board = store.bounds(tree).zip(border.area());
        let (dx, dy) = bounds_and_board.map_or((0, 0), |(bounds, board)| bounds.get_centring_offset(board));
        let tree = store.translate(tree, dx, dy)?;
        Document { tree, world, metadata: self.metadata.finish() }.fit_within_border(store)
    }
}

/// Parses `300x200`, the width and then the height.
fn parse_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(['x', 'X'])?;
    Some(Size { width: width.trim().parse().ok()?, height: height.trim().parse().ok()? })
}
