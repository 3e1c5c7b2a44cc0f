//! Reads and writes the links of `#/life`.
//!
//! A link names a base pattern, either inline (`rle`) or in the browser's storage (`kept`), then the `edits`
//! to apply to it, and the generation to display.

use super::edit_log;
use crate::classroom::Link;
use crate::classroom::life_link::{self, KEPT, Start};
use crate::life::formats::Metadata;
use crate::life::library::{self, LibraryPattern};
use crate::msg;
use crate::text::{Message, ToMessage};
use crate::worker::life::{Colouring, LoadPurpose, LoggedEdit, Source};

const PAGE: &str = "life";
pub const EDITS_KEY: &str = "edits";
/// The stored file that replaces the rest of the link, if it exists. The page writes it when the user leaves
/// before the start has a link.
pub const PENDING_KEY: &str = "pending";
const COLOURS_KEY: &str = "colours";
const AUTO_STOP_KEY: &str = "stop";
/// The library pattern that a link without a pattern shows.
const DEFAULT_PATTERN_ID: &str = "gosper-gun";
/// A longer description is stored with its pattern.
const MAX_LINK_DESCRIPTION_BYTES: usize = 4000;
/// A longer log would approach the browsers' limits on addresses.
const MAX_EDIT_LOG_BYTES: usize = 30_000;

/// What a link asks the worker to load.
pub struct ParsedLink {
    pub source: Source,
    pub purpose: LoadPurpose,
    /// The key of the file, if `source` is a stored one.
    pub stored_key: Option<String>,
    /// The link of the start, without `gen` or any key of another page.
    pub start_link: Link,
}

pub fn parse_link(link: &Link) -> Result<ParsedLink, Message> {
    let generation = life_link::generation(link).map_err(|error| error.to_message())?;
    if let Some(key) = link.get(PENDING_KEY) {
        return parse_link(&set_generation(create_stored_link(key, ""), generation));
    }
    let start = Start::read(link).map_err(|error| error.to_message())?;
    let get_text = |key| link.get(key).unwrap_or_default().to_owned();
    let edits = edit_log::parse_log(&get_text(EDITS_KEY))
        .ok_or_else(|| describe_unreadable(msg!("life-link-edits")))?;
    let stored_key = link.get(KEPT).filter(|_| link.get("rle").is_none()).map(str::to_owned);
    let (source, base_link) = match &stored_key {
        Some(key) => {
            (Source::File { default_name: get_text("name") }, create_stored_link(key, &get_text("name")))
        }
        None => {
            let default_pattern = library::find(DEFAULT_PATTERN_ID).expect("the library has this id");
            let start = start.unwrap_or_else(|| get_library_start(default_pattern));
            let comments = get_text("comments").lines().map(str::to_owned).collect();
            let metadata = Metadata {
                name: get_text("name"),
                author: get_text("author"),
                comments,
                ..Metadata::default()
            };
            let base_link = add_description(start.to_link(PAGE), &metadata);
            (Source::Link { start, metadata }, base_link)
        }
    };
    let start_link = add_text(base_link, EDITS_KEY, &get_text(EDITS_KEY));
    Ok(ParsedLink { source, purpose: LoadPurpose::Open { edits, generation }, stored_key, start_link })
}

pub fn describe_unreadable(cause: Message) -> Message {
    msg!("life-link-unreadable", cause = cause)
}

pub fn get_library_start(pattern: LibraryPattern) -> Start {
    Start { rle: pattern.rle.to_owned(), ..Start::default() }
}

/// The link that holds `start` and its description, unless the description is too long.
pub fn create_inline_link(start: &Start, metadata: &Metadata) -> Option<Link> {
    (metadata.count_bytes() <= MAX_LINK_DESCRIPTION_BYTES)
        .then(|| add_description(start.to_link(PAGE), metadata))
}

/// The link to share. It leaves out the comments, to stay short enough for a QR code.
pub fn create_shared_link(start: &Start, metadata: &Metadata) -> Link {
    let credits =
        Metadata { name: metadata.name.clone(), author: metadata.author.clone(), ..Metadata::default() };
    create_inline_link(start, &credits).unwrap_or_else(|| start.to_link(PAGE))
}

/// The link of a stored file. `name` applies if the file has none of its own.
pub fn create_stored_link(key: &str, name: &str) -> Link {
    add_text(Link::new(PAGE).with(KEPT, key), "name", name)
}

/// `link` with one more edit, unless the edit cannot be written or the log is full.
pub fn append_edit(link: &Link, edit: &LoggedEdit) -> Option<Link> {
    let log = edit_log::append_entry(link.get(EDITS_KEY).unwrap_or_default(), edit)?;
    (log.len() <= MAX_EDIT_LOG_BYTES).then(|| link.clone().with(EDITS_KEY, &log))
}

/// `link` showing `generation`. It is unchanged if it already does.
pub fn set_generation(link: Link, generation: u64) -> Link {
    if life_link::generation(&link) == Ok(generation) {
        return link;
    }
    life_link::at_generation(link.without("gen"), generation)
}

pub fn read_colouring(link: &Link) -> Colouring {
    link.get(COLOURS_KEY).and_then(|name| name.parse().ok()).unwrap_or_default()
}

pub fn set_colouring(link: Link, colouring: Colouring) -> Link {
    let name: &str = colouring.into();
    link.with_optional(COLOURS_KEY, (colouring != Colouring::Plain).then_some(name))
}

pub fn read_auto_stop(link: &Link) -> bool {
    link.is_on(AUTO_STOP_KEY)
}

pub fn set_auto_stop(link: Link, is_enabled: bool) -> Link {
    link.with_optional(AUTO_STOP_KEY, is_enabled.then_some("1"))
}

fn add_description(link: Link, metadata: &Metadata) -> Link {
    let link = add_text(link, "name", &metadata.name);
    let link = add_text(link, "author", &metadata.author);
    add_text(link, "comments", &metadata.comments.join("\n"))
}

fn add_text(link: Link, key: &str, text: &str) -> Link {
    if text.is_empty() { link } else { link.with(key, text) }
}
