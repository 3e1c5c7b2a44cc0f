//! The state of « Identifier ». With `pupil=1`, the answer stays hidden until the pupil has made a guess.

use crate::life::analysis::Evolution;
use crate::life::{Identity, read_generation};
use crate::msg;
use crate::text::Message;
use crate::worker::identify::Finding;

/// The kinds that a pupil chooses from, as [`Finding::kind`] names them.
pub const GUESS_KINDS: [&str; 8] =
    ["still-life", "oscillator", "spaceship", "dies", "settles", "gun", "puffer", "unknown"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// One of [`GUESS_KINDS`].
    pub kind: &'static str,
    /// Set for the kinds that [`Guess::needs_period`].
    pub period: Option<u64>,
}

impl Guess {
    pub fn needs_period(kind: &str) -> bool {
        matches!(kind, "oscillator" | "spaceship" | "gun" | "puffer")
    }

    pub(crate) fn parse(kind: Option<&'static str>, period_text: &str) -> Result<Self, Message> {
        let kind = kind.ok_or_else(|| msg!("life-guess-needs-kind"))?;
        if !Self::needs_period(kind) {
            return Ok(Self { kind, period: None });
        }
        match read_generation(period_text) {
            Ok(period) if period > 0 => Ok(Self { kind, period: Some(period) }),
            _ => Err(msg!("life-guess-needs-period")),
        }
    }

    /// Compares the guess with `identity`. A search that found no cycle proves nothing, so it gives no verdict.
    pub fn get_feedback(self, identity: Identity) -> Option<Message> {
        let has_settled = identity.from()? > 0 && identity.period().is_some();
        if self.kind == "settles" && has_settled {
            return Some(msg!("identity-guess-imprecise"));
        }
        Some(self.compare_with(identity.kind(), identity.period()))
    }

    /// Compares the guess with what a pattern that has no cycle does.
    pub fn get_evolution_feedback(self, evolution: &Evolution) -> Message {
        if self.kind == "unknown" {
            return msg!("identity-guess-imprecise");
        }
        self.compare_with(evolution.kind(), evolution.period())
    }

    fn compare_with(self, kind: &str, period: Option<u64>) -> Message {
        if self.kind != kind {
            msg!("life-guess-wrong-kind")
        } else if self.period.is_some() && self.period != period {
            msg!("life-guess-wrong-period")
        } else {
            msg!("life-guess-right")
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Identification {
    #[default]
    Closed,
    /// `error` says what the last submitted guess lacks.
    AwaitingGuess { error: Option<Message> },
    /// The search is running, or done.
    Open { finding: Finding, guess: Option<Guess> },
}
