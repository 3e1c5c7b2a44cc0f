//! Hensel's notation, in which a letter after a count names an arrangement of the live neighbours, up to
//! rotation and reflection: `3-a5i` is any three but a corner's, or five around a side.

use super::neighbourhood::{CENTRE_BIT, CONFIGURATION_COUNT, Neighbourhood};

/// One configuration for each letter, in alphabetical order, indexed by the count. For a count `n` above
/// 4, a letter is the complement of the same letter for `8 - n`. Counts 0 and 8 need no letter.
const ARRANGEMENTS: [&[(char, u16)]; 5] = [
    &[(' ', 0)],
    &[('c', 0b100_000_000), ('e', 0b010_000_000)],
    &[
        ('a', 0b110_000_000),
        ('c', 0b101_000_000),
        ('e', 0b010_100_000),
        ('i', 0b010_000_010),
        ('k', 0b100_001_000),
        ('n', 0b100_000_001),
    ],
    &[
        ('a', 0b110_100_000),
        ('c', 0b101_000_100),
        ('e', 0b010_101_000),
        ('i', 0b111_000_000),
        ('j', 0b110_001_000),
        ('k', 0b100_001_010),
        ('n', 0b101_001_000),
        ('q', 0b110_000_001),
        ('r', 0b110_000_010),
        ('y', 0b101_000_010),
    ],
    &[
        ('a', 0b111_001_000),
        ('c', 0b101_000_101),
        ('e', 0b010_101_010),
        ('i', 0b101_101_000),
        ('j', 0b110_001_010),
        ('k', 0b101_100_010),
        ('n', 0b111_000_100),
        ('q', 0b110_100_001),
        ('r', 0b110_101_000),
        ('t', 0b111_000_010),
        ('w', 0b110_001_001),
        ('y', 0b101_001_100),
        ('z', 0b110_000_011),
    ],
];

/// A set of configurations of the neighbours, indexed by configuration. Those with [`CENTRE_BIT`] are unused.
pub type Conditions = [bool; CONFIGURATION_COUNT as usize];

/// The letters of `count`, each with one of its configurations.
fn iter_arrangements(count: u32) -> impl Iterator<Item = (char, u16)> {
    let complement_mask = if count > 4 { Neighbourhood::Moore.mask() } else { 0 };
    let arrangements = ARRANGEMENTS[count.min(8 - count) as usize].iter();
    arrangements.map(move |&(letter, configuration)| (letter, configuration ^ complement_mask))
}

/// The images of `configuration` by the eight symmetries of the square.
fn iter_images(configuration: u16) -> impl Iterator<Item = u16> {
    let flip = |bits: u16| bits >> 6 | bits & 0b000_111_000 | (bits & 0b111) << 6;
    let transpose = |bits: u16| (0..9).map(|index| (bits >> index & 1) << (index % 3 * 3 + index / 3)).sum();
    (0..8).scan(configuration, move |image, step| {
        *image = if step % 2 == 0 { flip(*image) } else { transpose(*image) };
        Some(*image)
    })
}

/// Parses the lowercase text after `B` or `S`. Only the Moore neighbourhood has letters.
pub fn parse_conditions(text: &str, neighbourhood: Neighbourhood) -> Option<Conditions> {
    let mut conditions = [false; _];
    let mut rest = text;
    while !rest.is_empty() {
        let count =
            rest.chars().next()?.to_digit(10).filter(|&count| count <= neighbourhood.size().into())?;
        let end = rest[1..].find(|c: char| c.is_ascii_digit()).map_or(rest.len(), |index| index + 1);
        let suffix = &rest[1..end];
        rest = &rest[end..];
        if suffix.is_empty() {
            for configuration in 0..CONFIGURATION_COUNT {
                conditions[usize::from(configuration)] |=
                    neighbourhood.count_neighbours(configuration) == count;
            }
            continue;
        }
        let is_negated = suffix.starts_with('-');
        let letters = &suffix[usize::from(is_negated)..];
        let is_known = |letter| iter_arrangements(count).any(|(known, _)| known == letter);
        if neighbourhood != Neighbourhood::Moore || !letters.chars().all(is_known) {
            return None;
        }
        for (letter, configuration) in iter_arrangements(count) {
            for image in iter_images(configuration) {
                conditions[usize::from(image)] |= letters.contains(letter) != is_negated;
            }
        }
    }
    Some(conditions)
}

/// The shortest text for the configurations that satisfy `is_included`, or `None` if they are not closed
/// under rotation and reflection. `is_included` is never called with [`CENTRE_BIT`].
pub fn format_conditions(is_included: impl Fn(u16) -> bool) -> Option<String> {
    let mut text = String::new();
    for count in 0..=8 {
        let mut included = String::new();
        let mut excluded = String::new();
        for (letter, configuration) in iter_arrangements(count) {
            debug_assert_eq!(configuration & CENTRE_BIT, 0);
            if iter_images(configuration).any(|image| is_included(image) != is_included(configuration)) {
                return None;
            }
            let letters = if is_included(configuration) { &mut included } else { &mut excluded };
            letters.push(letter);
        }
        text += &match (included.len(), excluded.len()) {
            (0, _) => continue,
            (_, 0) => count.to_string(),
            (included_count, excluded_count) if included_count <= excluded_count + 1 => {
                format!("{count}{included}")
            }
            _ => format!("{count}-{excluded}"),
        };
    }
    Some(text)
}
