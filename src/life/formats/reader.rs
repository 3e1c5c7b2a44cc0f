//! Reads a pattern file in steps of bounded time and memory, so that the caller can stop between two.

use super::cell_list::CellListParser;
use super::detect::{DetectedFormat, Sample};
use super::document::{Document, get_golly_origin};
use super::error::FileError;
use super::limits::MAX_FILE_BYTES;
use super::lines::{Line, LineSplitter};
use super::macrocell::MacrocellParser;
use super::mcell::McellParser;
use super::metadata::Metadata;
use super::rle::RleParser;
use super::run_queue::RunQueue;
use super::text_stream::{Chunk, TextStream};
use crate::life::World;
use crate::life::tree::{Store, Tree};
use crate::text::Grid;

/// The size of the parts that [`read`] gives to its [`Reader`].
const PART_BYTES: usize = 1 << 20;

/// Reads a pattern file, gzipped or not. The format is detected from the content.
pub fn read(store: &mut Store, bytes: &[u8]) -> Result<Document, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let mut reader = Reader::default();
    let mut parts = bytes.chunks(PART_BYTES);
    loop {
        match reader.advance(store)? {
            ReadStatus::Working => {}
            ReadStatus::NeedsInput => match parts.next() {
                Some(part) => reader.push(part)?,
                None => reader.close(),
            },
            ReadStatus::Done(document) => return Ok(document),
        }
    }
}

/// Reads a pattern from text.
pub fn read_text(store: &mut Store, text: &str) -> Result<Document, FileError> {
    read(store, text.as_bytes())
}

/// The result of one call to [`Reader::advance`].
#[derive(Debug, PartialEq, Eq)]
pub enum ReadStatus {
    /// Call [`Reader::advance`] again.
    Working,
    /// Call [`Reader::push`] or [`Reader::close`] first.
    NeedsInput,
    /// The whole file is read, and the reader is reset.
    Done(Document),
}

/// An incremental version of [`read`]. The store may be used for other work between two steps.
#[derive(Default)]
pub struct Reader {
    stream: TextStream,
    splitter: LineSplitter,
    parser: Parser,
    runs: RunQueue,
    /// The runs that have left the queue.
    tree: Tree,
    is_text_complete: bool,
}

enum Parser {
    /// The format is not known yet.
    Sampling(Sample),
    Rle(RleParser),
    CellList(CellListParser),
    Macrocell(MacrocellParser),
    Mcell(McellParser),
    /// A matrix or an apgcode, whose cells are already queued.
    Queued(World),
}

impl Default for Parser {
    fn default() -> Self {
        Self::Sampling(Sample::default())
    }
}

impl Parser {
    fn parse_line(&mut self, line: Line, runs: &mut RunQueue) -> Result<(), FileError> {
        match self {
            Self::Sampling(sample) => sample.push_line(line),
            Self::Rle(parser) => parser.parse_line(line, runs),
            Self::CellList(parser) => parser.parse_line(line, runs),
            Self::Macrocell(parser) => parser.parse_line(line),
            Self::Mcell(parser) => parser.parse_line(line, runs),
            Self::Queued(_) => Ok(()),
        }
    }

    /// The parser for the format of `sample`, once it has parsed the sample.
    fn from_sample(sample: &Sample, runs: &mut RunQueue) -> Result<Self, FileError> {
        let mut parser = match sample.detect_format()? {
            DetectedFormat::Rle => Self::Rle(RleParser::default()),
            DetectedFormat::CellList(format) => Self::CellList(CellListParser::new(format)),
            DetectedFormat::Macrocell => Self::Macrocell(MacrocellParser::default()),
            DetectedFormat::Mcell => Self::Mcell(McellParser::default()),
            DetectedFormat::Matrix(grid) => {
                queue_live_entries(&grid, runs);
                Self::Queued(World::default())
            }
            DetectedFormat::Apgcode(object) => {
                for (cell, state) in object.cells {
                    runs.push(cell, 1, state);
                }
                Self::Queued(object.world)
            }
        };
        for line in sample.lines() {
            parser.parse_line(line, runs)?;
        }
        Ok(parser)
    }
}

fn queue_live_entries(grid: &Grid, runs: &mut RunQueue) {
    for (row, y) in grid.each_row().zip(0..) {
        for (_, x) in row.iter().zip(0..).filter(|(entry, _)| **entry == Some(1)) {
            runs.push((x, y), 1, 1);
        }
    }
}

impl Reader {
    /// Appends a part of the file. The first part must hold the file's first two bytes.
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        self.stream.push(bytes)
    }

    /// Marks the end of the file.
    pub fn close(&mut self) {
        self.stream.close();
    }

    /// Does one step of the work. After an error, the reader must be discarded.
    pub fn advance(&mut self, store: &mut Store) -> Result<ReadStatus, FileError> {
        if !self.runs.is_empty() {
            self.tree = self.runs.add_batch(store, &self.tree)?;
            return Ok(ReadStatus::Working);
        }
        if self.is_text_complete {
            return std::mem::take(self).finish(store).map(ReadStatus::Done);
        }
        match self.stream.read_chunk()? {
            Chunk::NeedsInput => return Ok(ReadStatus::NeedsInput),
            Chunk::Text(text) => self.parse_text(&text)?,
            Chunk::LastText(text) => {
                self.is_text_complete = true;
                self.parse_text(&text)?;
            }
        }
        if let Parser::Macrocell(parser) = &self.parser {
            parser.check_memory(store)?;
        }
        Ok(ReadStatus::Working)
    }

    fn parse_text(&mut self, text: &str) -> Result<(), FileError> {
        if let Parser::Sampling(sample) = &mut self.parser {
            sample.push_raw_text(text);
        }
        let mut parse_line = |line: Line| self.parser.parse_line(line, &mut self.runs);
        self.splitter.push(text, &mut parse_line)?;
        if self.is_text_complete {
            self.splitter.flush(&mut parse_line)?;
        }
        if let Parser::Sampling(sample) = &self.parser
            && (sample.is_full() || self.is_text_complete)
        {
            self.parser = Parser::from_sample(sample, &mut self.runs)?;
        }
        Ok(())
    }

    fn finish(self, store: &mut Store) -> Result<Document, FileError> {
        let (world, metadata) = match self.parser {
            Parser::Macrocell(parser) => return parser.finish(store)?.fit_within_border(store),
            Parser::Mcell(parser) => return parser.finish(store, &self.tree),
            Parser::Rle(parser) => parser.finish()?,
            Parser::CellList(parser) => parser.finish(),
            Parser::Queued(world) => (world, Metadata::default()),
            Parser::Sampling(_) => (World::default(), Metadata::default()),
        };
        let (dx, dy) = get_golly_origin(world);
        let tree = store.translate(&self.tree, dx, dy)?;
        Document { tree, world, metadata }.fit_within_border(store)
    }
}
