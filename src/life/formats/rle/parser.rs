//! Parses an RLE file line by line: comments, the header, the body, and the text after `!`.

use super::alphabet::Alphabet;
use super::decoder::Decoder;
use crate::life::formats::document::get_golly_origin;
use crate::life::formats::error::FileError;
use crate::life::formats::lines::{Line, parse_parity, parse_position, split_integer_pair};
use crate::life::formats::metadata::{Metadata, MetadataBuilder};
use crate::life::formats::run_queue::RunQueue;
use crate::life::rule::has_marked_states;
use crate::life::{Cell, World};

/// Whether `text` is a line such as `x = 3, y = 3`. `x = [[0, 1]]` is a matrix.
pub fn is_header(text: &str) -> bool {
    let Some((key, value)) = text.split_once('=') else { return false };
    ["x", "y", "rule"].iter().any(|name| key.trim().eq_ignore_ascii_case(name)) && !value.contains(['[', '('])
}

/// Whether `text` can start a body that has no header. Accepting any letter would accept prose.
pub fn is_body(text: &str) -> bool {
    let body = text.split('!').next().unwrap_or(text);
    let has_rows = body.contains('$');
    let is_symbol =
        |c: char| c.is_ascii_digit() || "boBO.$ \t".contains(c) || has_rows && c.is_ascii_alphabetic();
    (has_rows || body.contains(|c: char| c.is_ascii_alphabetic())) && body.chars().all(is_symbol)
}

#[derive(Default)]
enum Section {
    #[default]
    Header,
    Body(Decoder),
    /// After `!`.
    Trailer,
}

#[derive(Default)]
pub struct RleParser {
    section: Section,
    metadata: MetadataBuilder,
    rule: String,
    /// The width in the header, or 0.
    width: i64,
    /// The height in the header, or 0.
    height: i64,
    corner: Option<Cell>,
    /// The parity of the generation that the file was saved at, which under B0 gives the background.
    generation_parity: u64,
    /// Whether the odd states are alive and the even ones dead, as in LifeHistory.
    has_marked_states: bool,
    has_dropped_marks: bool,
}

impl RleParser {
    pub fn parse_line(&mut self, line: Line, runs: &mut RunQueue) -> Result<(), FileError> {
        match (&self.section, line.split_tag()) {
            (Section::Header, _) if line.is_comment() && line.text.trim() != "!" => {
                self.parse_header_comment(line)
            }
            (Section::Header, _) if is_header(line.text) => {
                let body = self.parse_header(line.text);
                self.parse_body(body, line.number, runs)
            }
            (_, Some(('C' | 'c' | 'D' | ' ', text))) => self.add_trailing_comment(text),
            (Section::Trailer, _) | (_, Some(_)) => self.add_trailing_comment(line.text),
            (_, None) => self.parse_body(line.text, line.number, runs),
        }
    }

    fn parse_header_comment(&mut self, line: Line) -> Result<(), FileError> {
        let text = line.text.trim();
        if let Some(fields) = text.strip_prefix("#CXRLE") {
            if let Some(position) = fields.split_whitespace().find_map(|field| field.strip_prefix("Pos=")) {
                self.corner.get_or_insert(parse_position(position, line.number)?);
            }
            if let Some(generation) = fields.split_whitespace().find_map(|field| field.strip_prefix("Gen=")) {
                self.generation_parity = parse_parity(generation);
            }
            return Ok(());
        }
        match line.split_tag() {
            Some(('P', position)) if split_integer_pair(position).is_some() => {
                self.corner = Some(parse_position(position, line.number)?);
            }
            // Golly ignores this position.
            Some(('R', position)) if split_integer_pair(position).is_some() => {}
            Some(('r', rule)) => self.rule = rule.to_owned(),
            Some((tag @ ('N' | 'O' | 'C' | 'c' | 'D'), comment)) => self.metadata.add_line(tag, comment)?,
            _ => self.metadata.add_line('C', &text[1..])?,
        }
        Ok(())
    }

    /// Parses `x = 3, y = 3, rule = B3/S23`, and returns the body if it follows on the same line.
    fn parse_header<'a>(&mut self, text: &'a str) -> &'a str {
        let body_start = text.find(['$', '!']).and_then(|index| text[..index].rfind(' '));
        let (header, body) = text.split_at(body_start.unwrap_or(text.len()));
        let rule_start = header.to_ascii_lowercase().find("rule").unwrap_or(header.len());
        let (sizes, rule_field) = header.split_at(rule_start);
        if let Some((_, rule)) = rule_field.split_once('=') {
            self.rule = rule.trim().trim_end_matches([',', ';']).to_owned();
        }
        let mut numbers = sizes.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        self.width = numbers.next().unwrap_or(self.width);
        self.height = numbers.next().unwrap_or(self.height);
        body
    }

    fn parse_body(&mut self, text: &str, line_number: usize, runs: &mut RunQueue) -> Result<(), FileError> {
        if matches!(self.section, Section::Header) && !text.is_empty() {
            let world: World = self.rule.parse()?;
            self.has_marked_states = has_marked_states(&self.rule);
            let alphabet =
                if self.has_marked_states { Alphabet::MultiState } else { Alphabet::for_rule(world.rule()) };
            self.section = Section::Body(Decoder::new(self.get_corner(world), alphabet));
        }
        let Section::Body(decoder) = &mut self.section else { return Ok(()) };
        let trailer = decoder.decode_fragment(text, line_number, &mut |start, length, state| {
            self.has_dropped_marks |= self.has_marked_states && state > 1;
            runs.push(start, length, if self.has_marked_states { state % 2 } else { state });
            Ok(())
        })?;
        if let Some(trailer) = trailer {
            self.section = Section::Trailer;
            self.add_trailing_comment(trailer)?;
        }
        Ok(())
    }

    fn add_trailing_comment(&mut self, text: &str) -> Result<(), FileError> {
        if text.trim().is_empty() { Ok(()) } else { self.metadata.add_line('C', text) }
    }

    /// Where Golly starts the body: on a bounded board, it centres a pattern that fits.
    fn get_corner(&self, world: World) -> Cell {
        let (origin_x, origin_y) = get_golly_origin(world);
        let last_cell = (self.width - 1, self.height - 1);
        self.corner.unwrap_or_else(|| match world.border().extent() {
            Some(board) if self.width.min(self.height) > 0 && board.contains(last_cell) => {
                (-(self.width / 2), -(self.height / 2))
            }
            _ => (-origin_x, -origin_y),
        })
    }

    /// Without its `!`, a body is complete only if it reaches the height in the header.
    pub fn finish(self) -> Result<(World, Metadata), FileError> {
        let is_truncated = match &self.section {
            Section::Header => self.width > 0 || self.height > 0,
            Section::Body(decoder) => decoder.has_pending_count() || decoder.count_rows() < self.height,
            Section::Trailer => false,
        };
        if is_truncated {
            return Err(FileError::Truncated);
        }
        let world = self.rule.parse::<World>()?.rebase(self.generation_parity);
        Ok((world, Metadata { has_dropped_marks: self.has_dropped_marks, ..self.metadata.finish() }))
    }
}
