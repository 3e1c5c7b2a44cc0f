//! The name, author and comments of a pattern, and their comment lines in files.

use super::error::FileError;
use super::limits::{MAX_DESCRIPTION_BYTES, MAX_GOLLY_LINE_BYTES};
use serde::{Deserialize, Serialize};

/// Longer text continues on another comment line. The margin is for the line's prefix.
const MAX_TEXT_BYTES: usize = MAX_GOLLY_LINE_BYTES - 16;

/// What a file says about its pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Metadata {
    /// The pattern's name, or an empty string.
    pub name: String,
    /// Its discoverer, or an empty string.
    pub author: String,
    /// The comments, line by line.
    pub comments: Vec<String>,
    /// Whether the file had marked cells, as in LifeHistory, which were read as plain live or dead ones.
    pub has_dropped_marks: bool,
}

/// The prefix that a format gives to each kind of comment line.
pub(super) struct Prefixes {
    pub name: &'static str,
    pub author: &'static str,
    pub comment: &'static str,
}

/// The prefixes of RLE and macrocell files.
pub(super) const HASH_PREFIXES: Prefixes = Prefixes { name: "#N ", author: "#O ", comment: "#C " };

impl Metadata {
    /// The comments without LifeViewer's scripts, which run from `[[` to `]]` over any number of lines.
    pub fn prose(&self) -> Vec<String> {
        let mut is_in_script = false;
        let mut lines = Vec::new();
        for comment in &self.comments {
            let has_script = is_in_script || comment.split_whitespace().any(|word| word == "[[");
            if !has_script {
                lines.push(comment.clone());
                continue;
            }
            let mut words = Vec::new();
            for word in comment.split_whitespace() {
                match word {
                    "[[" => is_in_script = true,
                    "]]" if is_in_script => is_in_script = false,
                    _ if is_in_script => {}
                    _ => words.push(word),
                }
            }
            if !words.is_empty() {
                lines.push(words.join(" "));
            }
        }
        lines
    }

    /// The total length of the text, with one byte for each comment's line break.
    pub(crate) fn count_bytes(&self) -> usize {
        let comment_bytes: usize = self.comments.iter().map(|comment| comment.len() + 1).sum();
        self.name.len() + self.author.len() + comment_bytes
    }

    /// The comment lines of a file's header.
    pub(super) fn format_lines(&self, prefixes: &Prefixes) -> Result<String, FileError> {
        if self.count_bytes() > MAX_DESCRIPTION_BYTES {
            return Err(FileError::DescriptionTooLong);
        }
        let titles = [(prefixes.name, &self.name), (prefixes.author, &self.author)];
        let titles = titles.into_iter().filter(|(_, text)| !text.is_empty());
        let comments = self.comments.iter().map(|text| (prefixes.comment, text));
        let mut lines = String::new();
        for (prefix, text) in titles.chain(comments) {
            for part in split_text(text) {
                lines.extend([prefix, &part, "\n"]);
            }
        }
        Ok(lines)
    }
}

/// Collects the comment lines of a file, up to [`MAX_DESCRIPTION_BYTES`].
#[derive(Default)]
pub(super) struct MetadataBuilder {
    metadata: Metadata,
    byte_count: usize,
}

impl MetadataBuilder {
    /// Adds a line. `tag` is RLE's letter: `N` for the name, `O` for the author, any other for a comment.
    pub fn add_line(&mut self, tag: char, text: &str) -> Result<(), FileError> {
        let metadata = &mut self.metadata;
        let (tag, text) = match text.trim_start().split_once(':') {
            Some(("Name", name)) if metadata.name.is_empty() => ('N', name),
            Some(("Author", author)) if metadata.author.is_empty() => ('O', author),
            _ => (tag, text),
        };
        for part in split_text(text) {
            self.byte_count += part.len();
            match tag {
                'N' if metadata.name.is_empty() => metadata.name = part,
                'O' if metadata.author.is_empty() => metadata.author = part,
                _ => {
                    self.byte_count += 1;
                    metadata.comments.push(part);
                }
            }
        }
        if self.byte_count > MAX_DESCRIPTION_BYTES { Err(FileError::DescriptionTooLong) } else { Ok(()) }
    }

    /// Returns the description, without empty comments at its start or end.
    pub fn finish(mut self) -> Metadata {
        let comments = &mut self.metadata.comments;
        while comments.pop_if(|comment| comment.is_empty()).is_some() {}
        let leading_count = comments.iter().take_while(|comment| comment.is_empty()).count();
        comments.drain(..leading_count);
        self.metadata
    }
}

/// Removes control characters, and splits `text` into one or more parts of at most `MAX_TEXT_BYTES`.
fn split_text(text: &str) -> Vec<String> {
    let printable: String = text.chars().filter(|&c| c == '\t' || !c.is_control()).collect();
    let mut remainder = printable.trim();
    let mut parts = Vec::new();
    while parts.is_empty() || !remainder.is_empty() {
        let (part, tail) = remainder.split_at(remainder.floor_char_boundary(MAX_TEXT_BYTES));
        parts.push(part.trim().to_owned());
        remainder = tail;
    }
    parts
}
