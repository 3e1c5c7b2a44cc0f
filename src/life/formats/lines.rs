//! Splits streamed text into numbered lines, and parses what the lines of several formats share.

use super::error::FileError;
use super::limits::MAX_DESCRIPTION_BYTES;
use crate::life::{Cell, MAX_COORDINATE};

/// A line that is not blank. One that exceeds the splitter's buffer arrives in several fragments.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Starts at 1, and counts blank lines.
    pub number: usize,
    pub text: &'a str,
    /// Whether `text` continues the previous fragment.
    pub is_continuation: bool,
}

impl<'a> Line<'a> {
    pub fn is_comment(self) -> bool {
        !self.is_continuation && self.text.trim_start().starts_with(['#', '!'])
    }

    /// The tag and the text of a line such as `#N Glider`.
    pub fn split_tag(self) -> Option<(char, &'a str)> {
        let mut characters = self.text.trim().strip_prefix('#').filter(|_| !self.is_continuation)?.chars();
        let tag = characters.next().unwrap_or(' ');
        Some((tag, characters.as_str().trim()))
    }
}

pub type LineHandler<'a> = &'a mut dyn FnMut(Line) -> Result<(), FileError>;

/// Splits text at LF, CRLF and CR.
#[derive(Default)]
pub struct LineSplitter {
    /// The text of the current line that has not been emitted.
    buffer: String,
    completed_line_count: usize,
    is_continuation: bool,
    is_after_carriage_return: bool,
}

impl LineSplitter {
    /// Calls `handle_line` for each line that `text` completes.
    pub fn push(&mut self, text: &str, handle_line: LineHandler) -> Result<(), FileError> {
        let mut start = 0;
        for (index, byte) in text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'\n' | b'\r')) {
            let is_end_of_crlf = byte == b'\n' && index == start && self.is_after_carriage_return;
            if index > start || !self.buffer.is_empty() {
                self.buffer.push_str(&text[start..index]);
                self.flush(handle_line)?;
            }
            self.completed_line_count += usize::from(!is_end_of_crlf);
            self.is_continuation = false;
            self.is_after_carriage_return = byte == b'\r';
            start = index + 1;
        }
        self.is_after_carriage_return &= start == text.len();
        self.buffer.push_str(&text[start..]);
        if self.buffer.len() > MAX_DESCRIPTION_BYTES {
            if self.get_buffered_line().is_comment() {
                return Err(FileError::DescriptionTooLong);
            }
            self.flush(handle_line)?;
            self.is_continuation = true;
        }
        Ok(())
    }

    /// Emits the buffered text, unless it is blank.
    pub fn flush(&mut self, handle_line: LineHandler) -> Result<(), FileError> {
        if !self.buffer.trim_start().is_empty() {
            handle_line(self.get_buffered_line())?;
        }
        self.buffer.clear();
        Ok(())
    }

    fn get_buffered_line(&self) -> Line<'_> {
        Line {
            number: self.completed_line_count + 1,
            text: &self.buffer,
            is_continuation: self.is_continuation,
        }
    }
}

/// The two integers of `text`, if it holds nothing else.
pub fn split_integer_pair(text: &str) -> Option<[&str; 2]> {
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let is_integer = |word: &&str| {
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    let pair = [words.next().filter(is_integer)?, words.next().filter(is_integer)?];
    words.next().is_none().then_some(pair)
}

/// Parses `x y`. `line` is the line number for errors.
pub fn parse_position(text: &str, line: usize) -> Result<Cell, FileError> {
    let parse_coordinate = |digits: &str| {
        let coordinate =
            digits.parse().ok().filter(|value| (-MAX_COORDINATE..=MAX_COORDINATE).contains(value));
        coordinate.ok_or(FileError::NumberTooLarge { line })
    };
    let [x, y] = split_integer_pair(text).ok_or(FileError::Damaged { line })?;
    Ok((parse_coordinate(x)?, parse_coordinate(y)?))
}

/// The parity of a generation number of any length, or 0 if `text` is not a number.
pub fn parse_parity(text: &str) -> u64 {
    text.ends_with(['1', '3', '5', '7', '9']).into()
}
