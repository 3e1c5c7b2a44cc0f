//! Paces the run while the board is playing.

use crate::{life::Rule, msg, text::Message};

#[derive(Clone, Copy)]
enum Speed {
    /// This many generations a second, one at a time.
    Rate(u32),
    /// This many generations at each screen refresh.
    Stride(u32),
    /// Runs to the next power of two, three times a second.
    Doubling,
}

const SPEEDS: [Speed; 11] = [
    Speed::Rate(1),
    Speed::Rate(2),
    Speed::Rate(5),
    Speed::Rate(10),
    Speed::Rate(20),
    Speed::Rate(60),
    Speed::Stride(4),
    Speed::Stride(16),
    Speed::Stride(256),
    Speed::Stride(4096),
    Speed::Doubling,
];
const DEFAULT_SPEED_INDEX: usize = 3;
/// A screen refreshes a little early or late; without this tolerance, a step would wait for the next refresh.
const TOLERANCE_MS: f64 = 4.0;
/// The most generations a second that are all shown of a board that flashes. Flashes can cause seizures.
const MAX_FLASHING_RATE: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub struct Playback {
    pub is_playing: bool,
    pub speed_index: usize,
    /// Whether the worker has yet to finish the last step.
    pub(super) is_waiting: bool,
    last_step_ms: f64,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            is_playing: false,
            speed_index: DEFAULT_SPEED_INDEX,
            is_waiting: false,
            last_step_ms: f64::NEG_INFINITY,
        }
    }
}

impl Playback {
    pub const MAX_SPEED_INDEX: usize = SPEEDS.len() - 1;

    /// Whether a screen refresh at `now_ms` starts a step.
    pub fn is_step_due(&self, now_ms: f64) -> bool {
        let steps_per_second = match SPEEDS[self.speed_index] {
            Speed::Rate(rate) => rate,
            Speed::Stride(_) => 60,
            Speed::Doubling => 3,
        };
        let interval_ms = 1000.0 / f64::from(steps_per_second) - TOLERANCE_MS;
        self.is_playing && !self.is_waiting && now_ms - self.last_step_ms >= interval_ms
    }

    /// Starts a step from `generation` if one is due, and returns its target.
    pub(super) fn start_step(&mut self, now_ms: f64, generation: u64, rule: Rule) -> Option<u64> {
        if !self.is_step_due(now_ms) {
            return None;
        }
        self.is_waiting = true;
        self.last_step_ms = now_ms;
        let is_flashing = rule.has_b0() && !rule.keeps_full_space_alive();
        Some(match SPEEDS[self.speed_index] {
            Speed::Rate(rate) if is_flashing && rate > MAX_FLASHING_RATE => generation + 2,
            Speed::Rate(_) => generation + 1,
            Speed::Stride(stride) => generation + u64::from(stride),
            Speed::Doubling => (generation + 1).next_power_of_two(),
        })
    }

    pub fn describe_speed(speed_index: usize) -> Message {
        match SPEEDS[speed_index] {
            Speed::Rate(rate) => msg!("life-speed-rate", rate = rate),
            Speed::Stride(stride) => msg!("life-speed-stride", length = stride),
            Speed::Doubling => msg!("life-speed-doubling"),
        }
    }
}
