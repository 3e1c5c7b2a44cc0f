//! Decompresses and decodes a file that arrives in parts, one bounded chunk at a time.

use super::error::FileError;
use super::limits::MAX_FILE_BYTES;
use flate2::bufread::MultiGzDecoder;
use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read};

/// The number of decompressed bytes in a chunk; parsing one takes a few milliseconds.
const CHUNK_BYTES: usize = 256 << 10;
const GZIP_SIGNATURE: [u8; 2] = [0x1F, 0x8B];
const UNSUPPORTED_SIGNATURES: [(&[u8], &str); 3] =
    [(b"PK\x03\x04", "ZIP"), (b"\x89PNG", "PNG"), (b"%PDF", "PDF")];

/// The result of [`TextStream::read_chunk`].
pub enum Chunk {
    Text(String),
    /// The final text of the file, which may be empty.
    LastText(String),
    NeedsInput,
}

/// The bytes received and not yet consumed. When empty, it fails with `WouldBlock` until it is closed.
#[derive(Default)]
struct InputQueue {
    bytes: VecDeque<u8>,
    is_closed: bool,
}

impl BufRead for InputQueue {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.bytes.is_empty() && !self.is_closed {
            return Err(ErrorKind::WouldBlock.into());
        }
        self.bytes.fill_buf()
    }

    fn consume(&mut self, byte_count: usize) {
        self.bytes.consume(byte_count);
    }
}

impl Read for InputQueue {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.bytes.read(buffer)
    }
}

enum Source {
    Plain(InputQueue),
    Gzip(Box<MultiGzDecoder<InputQueue>>),
}

pub struct TextStream {
    source: Source,
    decoder: encoding_rs::Decoder,
    input_bytes: usize,
    output_bytes: usize,
}

impl Default for TextStream {
    fn default() -> Self {
        Self {
            source: Source::Plain(InputQueue::default()),
            decoder: encoding_rs::UTF_8.new_decoder(),
            input_bytes: 0,
            output_bytes: 0,
        }
    }
}

impl TextStream {
    /// Appends a part of the file. The first part must hold the file's signature in full.
    pub fn push(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        if self.input_bytes == 0 && bytes.starts_with(&GZIP_SIGNATURE) {
            self.source = Source::Gzip(Box::new(MultiGzDecoder::new(InputQueue::default())));
        }
        self.input_bytes += bytes.len();
        if self.input_bytes > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        self.queue_mut().bytes.extend(bytes);
        Ok(())
    }

    /// Marks the end of the file.
    pub fn close(&mut self) {
        self.queue_mut().is_closed = true;
    }

    fn queue_mut(&mut self) -> &mut InputQueue {
        match &mut self.source {
            Source::Plain(queue) => queue,
            Source::Gzip(decoder) => decoder.get_mut(),
        }
    }

    /// Returns the next text. It must not be called again after [`Chunk::LastText`].
    pub fn read_chunk(&mut self) -> Result<Chunk, FileError> {
        let source: &mut dyn Read = match &mut self.source {
            Source::Plain(queue) => queue,
            Source::Gzip(decoder) => decoder,
        };
        let mut bytes = Vec::new();
        let is_last = match source.take(CHUNK_BYTES as u64).read_to_end(&mut bytes) {
            Ok(byte_count) => byte_count < CHUNK_BYTES,
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(FileError::BadGzip),
            Err(_) if bytes.is_empty() => return Ok(Chunk::NeedsInput),
            Err(_) => false,
        };
        if self.output_bytes == 0 {
            check_signature(&bytes)?;
        }
        self.output_bytes += bytes.len();
        if self.output_bytes > MAX_FILE_BYTES {
            return Err(FileError::TooLargeUnpacked);
        }
        let capacity = self.decoder.max_utf8_buffer_length(bytes.len()).ok_or(FileError::TooLarge)?;
        let mut text = String::with_capacity(capacity);
        // With that capacity, the decoder consumes all of `bytes`.
        let _ = self.decoder.decode_to_string(&bytes, &mut text, is_last);
        Ok(if is_last { Chunk::LastText(text) } else { Chunk::Text(text) })
    }
}

fn check_signature(bytes: &[u8]) -> Result<(), FileError> {
    match UNSUPPORTED_SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        Some((_, name)) => Err(FileError::OtherFormat((*name).to_owned())),
        None => Ok(()),
    }
}
