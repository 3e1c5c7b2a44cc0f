//! Reads a rule in the notations that people use, and writes it as Golly does.

use super::hensel::{format_conditions, parse_conditions};
use super::neighbourhood::{CENTRE_BIT, CONFIGURATION_COUNT, Neighbourhood};
use super::table::Rule;
use crate::life::world_error::{WorldError, quote_input};
use data_encoding::BASE64_NOPAD;
use std::{fmt, str::FromStr};

/// These suffixes add states that mark cells for the reader: the odd ones are alive.
const MARK_SUFFIXES: [&str; 2] = ["history", "super"];
/// Each neighbourhood, with the letter that ends its rules.
const SUFFIXES: [(Neighbourhood, &str); 3] =
    [(Neighbourhood::Hexagonal, "H"), (Neighbourhood::VonNeumann, "V"), (Neighbourhood::Moore, "")];

/// Whether `text`, a rule with or without a border, is of the families of LifeHistory and LifeSuper.
pub fn has_marked_states(text: &str) -> bool {
    let rule = text.split(':').next().unwrap_or(text).trim();
    strip_mark_suffix(rule) != rule
}

fn strip_mark_suffix(text: &str) -> &str {
    MARK_SUFFIXES.iter().find_map(|suffix| strip_suffix_in_any_case(text, suffix)).unwrap_or(text)
}

fn strip_suffix_in_any_case<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (head, tail) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    tail.eq_ignore_ascii_case(suffix).then_some(head)
}

fn remove_spacing(text: &str) -> String {
    text.chars().filter(|&c| !c.is_whitespace() && !"'’".contains(c)).collect()
}

/// The fields of a rule's text.
struct Fields<'a> {
    /// With two states.
    rule: Rule,
    /// The digits of the number of states, if the text has them.
    state_count: Option<&'a str>,
}

impl FromStr for Rule {
    type Err = WorldError;

    fn from_str(input: &str) -> Result<Self, WorldError> {
        let compact = remove_spacing(input);
        let text = strip_mark_suffix(&compact);
        let lowercase = text.to_ascii_lowercase();
        if matches!(lowercase.as_str(), "" | "conway" | "conwayslife") {
            return Ok(Self::LIFE);
        }
        if let Some(&(_, rule)) =
            Self::NAMED.iter().find(|(name, _)| remove_spacing(name).eq_ignore_ascii_case(text))
        {
            return Ok(rule);
        }
        if let Some(Ok(number)) = lowercase.strip_prefix('w').map(u8::from_str) {
            let is_supported = number.is_multiple_of(2);
            let error = || WorldError::UnsupportedB0(quote_input(input));
            return is_supported.then(|| Self::from_wolfram_number(number)).ok_or_else(error);
        }
        let fields = parse_map(text).or_else(|| parse_birth_and_survival(&lowercase));
        let Fields { rule, state_count } = fields.ok_or_else(|| classify_unknown_rule(&lowercase, input))?;
        let Some(digits) = state_count else { return Ok(rule) };
        match digits.parse() {
            Ok(3..) if rule.has_b0() => Err(WorldError::UnsupportedB0(quote_input(input))),
            Ok(state_count @ 2..=Self::MAX_STATE_COUNT) => Ok(rule.with_state_count(state_count)),
            _ => Err(WorldError::StateCount(quote_input(input))),
        }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Parses `b3/s23`, `b3s23`, `s23/b3` or `23/3`. A third field `/4` or `/c4`, or the prefix `g4`, is the
/// number of states.
fn parse_birth_and_survival(text: &str) -> Option<Fields<'_>> {
    let (neighbourhood, text) =
        SUFFIXES.iter().find_map(|&(kind, suffix)| Some((kind, strip_suffix_in_any_case(text, suffix)?)))?;
    let (text, state_count) = split_state_count(text);
    let split_at_letter = |text, letter| {
        let (first, second) = str::split_once(text, letter).unwrap_or((text, ""));
        (first.trim_end_matches(['/', '_']), second)
    };
    let (birth, survival) = if let Some(rest) = text.strip_prefix('b') {
        rest.split_once('/').filter(|_| !rest.contains('s')).unwrap_or_else(|| split_at_letter(rest, 's'))
    } else {
        let (survival, birth) = match text.strip_prefix('s') {
            Some(rest) => split_at_letter(rest, 'b'),
            None => text.split_once(['/', '_'])?,
        };
        (birth, survival)
    };
    let birth = parse_conditions(birth, neighbourhood)?;
    let survival = parse_conditions(survival, neighbourhood)?;
    let rule = Rule::from_fn(neighbourhood, |configuration| {
        let conditions = if configuration & CENTRE_BIT == 0 { &birth } else { &survival };
        conditions[usize::from(configuration & !CENTRE_BIT)]
    });
    Some(Fields { rule, state_count })
}

fn split_state_count(text: &str) -> (&str, Option<&str>) {
    if let Some(rest) = text.strip_prefix('g')
        && let Some(index) = rest.find('b').filter(|&index| is_number(&rest[..index]))
    {
        return (&rest[index..], Some(&rest[..index]));
    }
    if let Some((head, last_field)) = text.rsplit_once('/')
        && let digits = last_field.trim_start_matches(['c', 'g'])
        && is_number(digits)
        && (head.contains(['/', '_']) || head.contains('b') && head.contains('s'))
    {
        return (head, Some(digits));
    }
    (text, None)
}

/// The configurations that a `MAP` of `neighbourhood` lists, in order.
fn iter_map_configurations(neighbourhood: Neighbourhood) -> impl Iterator<Item = u16> {
    let unused_bits = !(neighbourhood.mask() | CENTRE_BIT);
    (0..CONFIGURATION_COUNT).filter(move |configuration| configuration & unused_bits == 0)
}

/// Parses `MAP`, the table in base 64, and optionally `/` and a number of states.
fn parse_map(text: &str) -> Option<Fields<'_>> {
    let (_, encoded) = text.split_at_checked(3).filter(|(prefix, _)| prefix.eq_ignore_ascii_case("map"))?;
    SUFFIXES.iter().find_map(|&(neighbourhood, _)| {
        let byte_count = iter_map_configurations(neighbourhood).count() / 8;
        let (digits, rest) = encoded.split_at_checked(BASE64_NOPAD.encode_len(byte_count))?;
        let state_count = match rest.trim_start_matches('=') {
            "" => None,
            field => Some(field.strip_prefix('/').filter(|digits| is_number(digits))?),
        };
        // The last digit has four unused bits, which Golly ignores; the padding makes them a byte.
        let bytes = BASE64_NOPAD.decode(format!("{digits}AA").as_bytes()).ok()?;
        let mut outputs = [false; CONFIGURATION_COUNT as usize];
        for (index, configuration) in iter_map_configurations(neighbourhood).enumerate() {
            outputs[usize::from(configuration)] = bytes[index / 8] << (index % 8) >= 0x80;
        }
        let rule = Rule::from_fn(neighbourhood, |configuration| outputs[usize::from(configuration)]);
        Some(Fields { rule, state_count })
    })
}

/// The error that names the family of `lowercase`, which is no rule that runs here.
fn classify_unknown_rule(lowercase: &str, input: &str) -> WorldError {
    let quoted_input = quote_input(input);
    let starts_as_word = lowercase.chars().take_while(char::is_ascii_alphabetic).count() >= 2;
    if lowercase.starts_with('r') && lowercase.contains(",c") {
        WorldError::LargerThanLife(quoted_input)
    } else if starts_as_word && !lowercase.contains('/') && !lowercase.starts_with("map") {
        WorldError::RuleTable(quoted_input)
    } else {
        WorldError::UnknownRule(quoted_input)
    }
}

impl Rule {
    /// The text after `B`, or after `S` if `is_alive`; `None` if the rule needs a `MAP`.
    fn format_conditions(self, is_alive: bool) -> Option<String> {
        if self.is_totalistic() {
            return Some(self.counts(is_alive).iter().map(|count| char::from(b'0' + count)).collect());
        }
        let centre = if is_alive { CENTRE_BIT } else { 0 };
        format_conditions(|neighbours| self.get_output(neighbours | centre))
            .filter(|_| self.neighbourhood() == Neighbourhood::Moore)
    }

    fn format_map(self) -> String {
        let outputs: Vec<bool> = iter_map_configurations(self.neighbourhood())
            .map(|configuration| self.get_output(configuration))
            .collect();
        let pack_byte = |bits: &[bool]| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        let bytes: Vec<u8> = outputs.chunks(8).map(pack_byte).collect();
        format!("MAP{}", BASE64_NOPAD.encode(&bytes))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(number) = self.wolfram_number().filter(|_| !self.has_b0()) {
            return write!(formatter, "W{number}");
        }
        let suffix =
            SUFFIXES.iter().find(|(kind, _)| *kind == self.neighbourhood()).map_or("", |(_, suffix)| suffix);
        match (self.format_conditions(false).zip(self.format_conditions(true)), self.state_count()) {
            (Some((birth, survival)), 2) => write!(formatter, "B{birth}/S{survival}{suffix}"),
            (Some((birth, survival)), state_count) => {
                write!(formatter, "{survival}/{birth}/{state_count}{suffix}")
            }
            (None, 2) => formatter.write_str(&self.format_map()),
            (None, state_count) => write!(formatter, "{}/{state_count}", self.format_map()),
        }
    }
}
