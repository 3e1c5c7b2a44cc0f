//! apgcodes, the names that the Catagolue census gives to objects: `xq4_153` is the glider.
//!
//! The prefix is `xs` and the population of a still life, `xp` and the period of an oscillator, or `xq` and
//! the period of a spaceship. The cells follow in the extended Wechsler format: strips of five rows
//! separated by `z`, one base-32 digit for each column, and `w`, `x` and `y` for runs of empty columns.
//! Under a Generations rule, each bit of a cell's value has such a layer, after an underscore.
//!
//! ```
//! use lueur::life::analysis::apgcode;
//!
//! let blinker = apgcode::decode("xp2_7")?;
//! assert_eq!(blinker.cells, [((0, 0), 1), ((0, 1), 1), ((0, 2), 1)]);
//! # Ok::<(), apgcode::ApgcodeError>(())
//! ```

use super::cells::{StateCell, compute_bounds};
use crate::life::{Border, Cell, World, WorldError};
use crate::msg;
use crate::text::{Message, ToMessage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const STRIP_HEIGHT: i64 = 5;
const COLUMN_RADIX: u32 = 32;
const RUN_RADIX: u32 = 36;
/// `y0` is this many empty columns, and `yz` is [`MAX_RUN`].
const MIN_RUN: usize = 4;
const MAX_RUN: usize = MIN_RUN + RUN_RADIX as usize - 1;
/// The values of 256 states fit in this many bits.
const MAX_LAYER_COUNT: usize = 10;
const OBJECT_PREFIXES: [&str; 3] = ["xs", "xp", "xq"];
/// Catagolue's codes of growing and oversized patterns, which do not hold the cells.
const OPAQUE_PREFIXES: [&str; 3] = ["yl", "ov_", "zz_"];

/// The pattern that an apgcode describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodedObject {
    /// The rule that follows the code, or else Life.
    pub world: World,
    /// The cells with their states, in reading order.
    pub cells: Vec<(Cell, u8)>,
}

/// Why an apgcode cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ApgcodeError {
    /// The prefix is not `xs`, `xp` or `xq` with a number.
    #[error("only an apgcode that starts with xs, xp or xq describes cells")]
    Prefix,
    /// The code ends before its cells, or within a run.
    #[error("the apgcode is truncated")]
    Truncated,
    /// A character is not a letter, a digit or an underscore.
    #[error("the apgcode contains the character {0:?}")]
    Character(char),
    /// The prefix of a still life disagrees with its cells.
    #[error("the prefix of the apgcode gives {expected} cells, but it has {actual}")]
    Population {
        /// The number in the prefix.
        expected: u64,
        /// The number of cells.
        actual: u64,
    },
    /// The layers describe a state that the rule does not have.
    #[error("the apgcode has a state that its rule does not have")]
    State,
    /// The text after the slash is invalid.
    #[error("invalid rule after the apgcode: {0}")]
    World(#[from] WorldError),
}

impl ToMessage for ApgcodeError {
    fn to_message(&self) -> Message {
        match self {
            Self::Prefix => msg!("apgcode-prefix"),
            Self::Truncated => msg!("apgcode-truncated"),
            Self::Character(character) => msg!("apgcode-character", character = *character),
            Self::Population { expected, actual } => {
                msg!("apgcode-population", expected = *expected, actual = *actual)
            }
            Self::State => msg!("apgcode-state"),
            Self::World(error) => error.to_message(),
        }
    }
}

/// Whether `text` starts as an apgcode does, which no other pattern format can.
pub fn is_apgcode(text: &str) -> bool {
    let code = extract_code(text).to_ascii_lowercase();
    let is_numbered = |rest: &str| rest.starts_with(|character: char| character.is_ascii_digit());
    let is_object = OBJECT_PREFIXES.iter().any(|prefix| code.strip_prefix(prefix).is_some_and(is_numbered));
    is_object || (code.contains('_') && OPAQUE_PREFIXES.iter().any(|prefix| code.starts_with(prefix)))
}

/// Reads `CODE`, `CODE/RULE`, or the address of an object on Catagolue, which ends with those.
pub fn decode(text: &str) -> Result<DecodedObject, ApgcodeError> {
    let text = extract_code(text);
    let (code, rule_text) = text.split_once('/').unwrap_or((text, ""));
    let world = parse_world(rule_text.trim_end_matches('/'))?;
    // A long code may have been wrapped.
    let code = code.split_whitespace().collect::<String>().to_ascii_lowercase();
    let (prefix, layers) = code.split_once('_').unwrap_or((&code, ""));
    let number = OBJECT_PREFIXES.iter().find_map(|letters| prefix.strip_prefix(letters)?.parse::<u64>().ok());
    let number = number.ok_or(ApgcodeError::Prefix)?;

    let mut values_by_row_and_column: BTreeMap<(i64, i64), u16> = BTreeMap::new();
    for (bit, layer) in layers.split('_').enumerate() {
        if bit >= MAX_LAYER_COUNT {
            return Err(ApgcodeError::State);
        }
        for (x, y) in decode_layer(layer)? {
            *values_by_row_and_column.entry((y, x)).or_default() |= 1 << bit;
        }
    }
    let state_count = world.rule().state_count();
    let to_cell = |((y, x), value)| Some(((x, y), decode_state(value, state_count)?));
    let cells: Option<Vec<_>> = values_by_row_and_column.into_iter().map(to_cell).collect();
    let cells = cells.ok_or(ApgcodeError::State)?;
    let population = cells.len() as u64;
    if prefix.starts_with("xs") && number != population {
        return Err(ApgcodeError::Population { expected: number, actual: population });
    }
    Ok(DecodedObject { world, cells })
}

fn extract_code(text: &str) -> &str {
    let text = text.trim();
    let address_end = text.strip_prefix("http").and_then(|address| address.split_once("/object/"));
    address_end.map_or(text, |(_, code)| code)
}

/// Also reads Catagolue's spelling of a Generations rule: `g3b2s` for B2/S/C3.
fn parse_world(text: &str) -> Result<World, WorldError> {
    let generations = text.strip_prefix('g').and_then(|rest| rest.split_once('b'));
    match generations.and_then(|(state_count, counts)| Some((state_count, counts.split_once('s')?))) {
        Some((state_count, (birth, survival))) => {
            let (survival, suffix) = survival.split_at(survival.trim_end_matches(['h', 'v']).len());
            World::read(&format!("B{birth}/S{survival}/C{state_count}{suffix}"), Border::Plane)
        }
        None => text.parse(),
    }
}

fn decode_layer(layer: &str) -> Result<Vec<Cell>, ApgcodeError> {
    if layer.is_empty() {
        return Err(ApgcodeError::Truncated);
    }
    let parse_digit =
        |character: char, radix| character.to_digit(radix).ok_or(ApgcodeError::Character(character));
    let mut cells = Vec::new();
    let mut x = 0;
    let mut top = 0;
    let mut characters = layer.chars();
    while let Some(character) = characters.next() {
        match character {
            'w' => x += 2,
            'x' => x += 3,
            'y' => {
                let digit = characters.next().ok_or(ApgcodeError::Truncated)?;
                x += MIN_RUN as i64 + i64::from(parse_digit(digit, RUN_RADIX)?);
            }
            'z' => {
                x = 0;
                top += STRIP_HEIGHT;
            }
            _ => {
                let column = parse_digit(character, COLUMN_RADIX)?;
                cells
                    .extend((0..STRIP_HEIGHT).filter(|row| column >> row & 1 == 1).map(|row| (x, top + row)));
                x += 1;
            }
        }
    }
    Ok(cells)
}

/// Bit 0 is set for a live cell and bit 1 for a dying one. The others count the generations that it has left.
fn encode_state(state: u8, state_count: u16) -> u16 {
    if state == 1 { 1 } else { 4 * (state_count - u16::from(state)) - 2 }
}

fn decode_state(value: u16, state_count: u16) -> Option<u8> {
    let mut states = (1..state_count).map(|state| state as u8);
    states.find(|&state| encode_state(state, state_count) == value)
}

/// The part of an apgcode after its prefix, for `cells` whose bounding box starts at the origin.
pub(super) fn encode_cells(cells: &[StateCell], state_count: u16) -> String {
    let bounds = compute_bounds(cells);
    let strip_count = (bounds.bottom + STRIP_HEIGHT - 1) / STRIP_HEIGHT;
    let all_values = cells.iter().fold(0, |union, &(_, state)| union | encode_state(state, state_count));
    let encode_layer = |bit: u32| {
        let mut strips = vec![vec![0; bounds.right as usize]; strip_count as usize];
        for &((x, y), state) in cells {
            let is_set = encode_state(state, state_count) >> bit & 1;
            strips[(y / STRIP_HEIGHT) as usize][x as usize] |= u32::from(is_set) << (y % STRIP_HEIGHT);
        }
        let mut strips: Vec<String> = strips.iter().map(|columns| encode_strip(columns)).collect();
        while strips.pop_if(|strip| strip.is_empty()).is_some() {}
        if strips.is_empty() { "0".to_owned() } else { strips.join("z") }
    };
    (0..all_values.bit_width()).map(encode_layer).collect::<Vec<_>>().join("_")
}

fn encode_strip(columns: &[u32]) -> String {
    let mut text = String::new();
    let mut run_length = 0;
    for &column in columns {
        if column == 0 {
            run_length += 1;
            continue;
        }
        text.push_str(&"yz".repeat(run_length / MAX_RUN));
        match run_length % MAX_RUN {
            length @ 0..MIN_RUN => text.push_str(["", "0", "w", "x"][length]),
            length => {
                text.push('y');
                text.extend(char::from_digit((length - MIN_RUN) as u32, RUN_RADIX));
            }
        }
        text.extend(char::from_digit(column, COLUMN_RADIX));
        run_length = 0;
    }
    text
}
