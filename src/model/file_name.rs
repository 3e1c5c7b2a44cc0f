//! The name of a saved file, made from a title that the user has typed.

/// The number of characters of the title that are used.
const MAX_STEM_LENGTH: usize = 60;
/// The stem of a file whose title has no word.
const DEFAULT_STEM: &str = "lueur";

/// The first words of `title` between hyphens, then `suffix`, such as `.toml` or `-scorm.zip`.
pub fn format_file_name(title: &str, suffix: &str) -> String {
    let title_start: String = title.chars().take(MAX_STEM_LENGTH).collect();
    let words = title_start.split(|character: char| !character.is_alphanumeric());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    format!("{}{suffix}", if stem.is_empty() { DEFAULT_STEM } else { &stem })
}
