//! A rule with a border.

use super::border_notation::{format_border, parse_border};
use super::{Border, Rule, WorldError};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A rule and a border that can be run together. It is read and written as Golly spells it.
///
/// ```
/// let world: lueur::life::World = "23/36:T20,10".parse().unwrap();
/// assert_eq!(world.to_string(), "B36/S23:T20,10");
/// ```
///
/// Under B0, an infinite board has a *background* that is not always dead, and a pattern is the cells that
/// differ from it. If full space stays alive, the background is always alive. Otherwise it alternates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct World {
    rule: Rule,
    border: Border,
    /// Whether an alternating background is alive at even generations, instead of odd ones.
    is_phase_inverted: bool,
}

impl World {
    /// Checks the sizes of the border, and that a Generations rule has no B0.
    pub fn new(rule: Rule, border: Border) -> Result<Self, WorldError> {
        if rule.has_b0() && rule.state_count() > 2 {
            return Err(WorldError::UnsupportedB0(rule.to_string()));
        }
        let border = border.normalise().ok_or(WorldError::InvalidSize)?;
        Ok(Self { rule, border, is_phase_inverted: false })
    }

    /// Reads a rule, which keeps `border` unless it names its own.
    pub fn read(text: &str, border: Border) -> Result<Self, WorldError> {
        match text.split_once(':') {
            Some((rule, suffix)) => Self::new(rule.parse()?, parse_border(suffix)?),
            None => Self::new(text.parse()?, border),
        }
    }

    /// The rule.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The border.
    pub fn border(self) -> Border {
        self.border
    }

    /// Whether the background is alive at some generations.
    pub(crate) fn has_live_background(self) -> bool {
        self.rule.has_b0() && self.border.size().is_none()
    }

    /// Whether the background changes at each generation.
    pub fn is_background_alternating(self) -> bool {
        self.has_live_background() && !self.rule.keeps_full_space_alive()
    }

    /// Whether the cells that are not in the pattern are alive at `generation`.
    pub fn is_background_alive(self, generation: u64) -> bool {
        if self.is_background_alternating() {
            (generation % 2 == 1) != self.is_phase_inverted
        } else {
            self.has_live_background()
        }
    }

    /// Whether an alternating background is alive at generation 0. The text of the world does not say it.
    pub fn is_phase_inverted(self) -> bool {
        self.is_phase_inverted
    }

    /// The world whose generation 0 has the background of this one's `generation`.
    pub fn rebase(self, generation: u64) -> Self {
        let is_phase_inverted = self.is_background_alternating() && self.is_background_alive(generation);
        Self { is_phase_inverted, ..self }
    }
}

impl FromStr for World {
    type Err = WorldError;

    fn from_str(text: &str) -> Result<Self, WorldError> {
        Self::read(text, Border::Plane)
    }
}

impl fmt::Display for World {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.rule, format_border(self.border))
    }
}
