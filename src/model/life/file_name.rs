//! The names of saved files, and the pattern name that an opened file's name suggests.

use crate::life::Rect;
use crate::life::formats::Format;
use crate::worker::life::Frame;

const EXTENSIONS: [&str; 9] = ["gz", "rle", "cells", "mc", "mcl", "lif", "life", "txt", "csv"];
const MAX_WORD_COUNT: usize = 8;
const MAX_STEM_CHARACTERS: usize = 60;

/// `name` without the extensions of pattern files, such as `.mc.gz`.
pub fn strip_extensions(mut name: &str) -> &str {
    while let Some((stem, extension)) = name.rsplit_once('.')
        && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    {
        name = stem;
    }
    name.trim()
}

/// A name such as `gosper-glider-gun-gen30.rle`, or `lueur-9x36.rle` if `pattern_name` is empty.
pub fn get_file_name(pattern_name: &str, frame: &Frame, format: Format) -> String {
    format!("{}.{}", get_file_stem(pattern_name, frame.bounds, frame.generation), format.extension())
}

/// The name of a file without its extension.
pub fn get_file_stem(pattern_name: &str, bounds: Option<Rect>, generation: u64) -> String {
    let name: String =
        strip_extensions(pattern_name).to_lowercase().chars().take(MAX_STEM_CHARACTERS).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut parts: Vec<String> = words.take(MAX_WORD_COUNT).map(str::to_owned).collect();
    if parts.is_empty() {
        parts.push("lueur".to_owned());
        parts.extend(bounds.map(|bounds| format!("{}x{}", bounds.height(), bounds.width())));
    }
    if generation > 0 {
        parts.push(format!("gen{generation}"));
    }
    parts.join("-")
}
