//! Pattern files: RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell, matrices of 0 and 1, and PNG pictures.
//!
//! Files position cells as Golly does, which puts the origin at the centre of a bounded board. A
//! [`Document`] has it in the top-left corner.
//!
//! Reading is a pipeline with bounded buffers: bytes become text (`text_stream`), text becomes lines
//! (`lines`), the first lines select a parser (`detect`), and the parser's output becomes a tree.

mod cell_list;
mod detect;
mod document;
mod error;
mod format;
mod limits;
mod lines;
mod macrocell;
mod mcell;
mod metadata;
mod picture;
mod plaintext;
mod reader;
pub mod rle;
mod run_queue;
mod text_stream;
mod writer;

pub use document::Document;
pub use error::FileError;
pub use format::Format;
pub use limits::{MAX_DESCRIPTION_BYTES, MAX_FILE_BYTES, MAX_LISTED_CELLS};
pub(crate) use macrocell::MacrocellWriter;
pub use metadata::Metadata;
pub use reader::{ReadStatus, Reader, read, read_text};
pub use writer::{check_writable, pack, write};
