//! Run-length encoding: `bo$2bo$3o!` is a glider, with `b` dead, `o` alive and `$` for a new row.
//!
//! With more than two states, `.` is dead, `A` to `X` are states 1 to 24, and a prefix from `p` to `y` adds 24 to 240.

mod alphabet;
mod decoder;
mod encoder;
mod parser;

pub(super) use alphabet::Alphabet;
pub(super) use decoder::Decoder;
pub use decoder::{decode, decode_states, read_body, read_state_body};
pub(super) use encoder::write;
pub use encoder::{encode, encode_states};
pub(super) use parser::{RleParser, is_body, is_header};
