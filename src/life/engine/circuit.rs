//! Compiles a rule's table to a short list of bitwise gates.
//!
//! A *signal* is a boolean function of the 512 configurations. The inputs are the nine cells and the bits of
//! the neighbour count. The compiler grows a decision tree, splitting on the input that best separates the
//! births and survivals from the rest. Each branch only has to be right on the configurations that reach
//! it, so it can often reuse an earlier signal, or one gate on two of them.

use crate::life::Rule;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Signals 0 to 8 are the cells of the 3×3 square, in reading order.
pub const CELL_INPUT_COUNT: usize = 9;
/// The next four are the bits of the number of live cells among the eight neighbours, from the lowest.
const VARIABLE_COUNT: usize = CELL_INPUT_COUNT + 4;
const FALSE: usize = VARIABLE_COUNT;
pub const TRUE: usize = FALSE + 1;
/// Gate `n` outputs signal `INPUT_COUNT + n`.
pub const INPUT_COUNT: usize = TRUE + 1;
/// A longer circuit is slower than [`super::lookup`].
pub const MAX_GATE_COUNT: usize = 56;
/// The choice of each split is perturbed, and the shortest of this many circuits is kept.
const ATTEMPT_COUNT: u64 = 6;

/// An operation on signals, given by their numbers.
#[derive(Clone, Copy, Debug)]
pub enum Gate {
    And(usize, usize),
    /// The first and not the second.
    AndNot(usize, usize),
    Or(usize, usize),
    Xor(usize, usize),
    Select {
        condition: usize,
        if_set: usize,
        if_clear: usize,
    },
}

impl Gate {
    pub fn map_operands(self, map: impl Fn(usize) -> usize) -> Self {
        match self {
            Self::And(a, b) => Self::And(map(a), map(b)),
            Self::AndNot(a, b) => Self::AndNot(map(a), map(b)),
            Self::Or(a, b) => Self::Or(map(a), map(b)),
            Self::Xor(a, b) => Self::Xor(map(a), map(b)),
            Self::Select { condition, if_set, if_clear } => {
                Self::Select { condition: map(condition), if_set: map(if_set), if_clear: map(if_clear) }
            }
        }
    }
}

pub struct Circuit {
    pub gates: Vec<Gate>,
    /// The signal of the next state.
    pub output: usize,
}

impl Circuit {
    /// Returns `None` if the first attempt exceeds [`MAX_GATE_COUNT`] gates.
    pub fn compile(rule: Rule) -> Option<Self> {
        let on = Signal::from_fn(|configuration| rule.get_output(configuration));
        let inputs: [Signal; INPUT_COUNT] = from_fn(Signal::from_input);
        let mut best: Option<Self> = None;
        for seed in 0..ATTEMPT_COUNT {
            let gate_limit = best.as_ref().map_or(MAX_GATE_COUNT, |best| best.gates.len().saturating_sub(1));
            let mut compiler = Compiler {
                signals: inputs.to_vec(),
                gates: Vec::new(),
                gate_limit,
                rng: Pcg32::seed_from_u64(seed),
            };
            if let Some(output) = compiler.realise(Target { on, off: !on }) {
                best = Some(Self { gates: compiler.gates, output });
            }
            best.as_ref()?;
        }
        best
    }
}

/// Bit `c` is the value at configuration `c`.
#[derive(Clone, Copy, PartialEq)]
struct Signal([u64; 8]);

impl Signal {
    fn from_fn(get_value: impl Fn(u16) -> bool) -> Self {
        Self(from_fn(|word| (0..64).map(|bit| u64::from(get_value(64 * word as u16 + bit)) << bit).sum()))
    }

    fn from_input(input: usize) -> Self {
        Self::from_fn(|configuration| match input {
            ..CELL_INPUT_COUNT => configuration >> (8 - input) & 1 == 1,
            CELL_INPUT_COUNT..VARIABLE_COUNT => {
                (configuration & 0b111_101_111).count_ones() >> (input - CELL_INPUT_COUNT) & 1 == 1
            }
            _ => input == TRUE,
        })
    }

    fn count_ones(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn is_disjoint(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(a, b)| a & b == 0)
    }
}

macro_rules! implement_operator {
    ($trait:ident, $method:ident) => {
        impl $trait for Signal {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    };
}
implement_operator!(BitAnd, bitand);
implement_operator!(BitOr, bitor);
implement_operator!(BitXor, bitxor);

impl Not for Signal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

/// A signal must be set on `on` and clear on `off`, and is free elsewhere.
#[derive(Clone, Copy)]
struct Target {
    on: Signal,
    off: Signal,
}

impl Target {
    fn is_met_by(self, signal: Signal) -> bool {
        self.off.is_disjoint(signal) && self.on.is_disjoint(!signal)
    }

    fn restrict(self, domain: Signal) -> Self {
        Self { on: self.on & domain, off: self.off & domain }
    }

    /// Gini's impurity, weighted by the number of configurations: 0 for a constant.
    fn measure_impurity(self) -> f32 {
        let on_count = self.on.count_ones() as f32;
        let off_count = self.off.count_ones() as f32;
        on_count * off_count / (on_count + off_count).max(1.0)
    }
}

struct Compiler {
    signals: Vec<Signal>,
    gates: Vec<Gate>,
    gate_limit: usize,
    rng: Pcg32,
}

impl Compiler {
    /// The number of a signal that meets `target`, or `None` past `gate_limit`.
    fn realise(&mut self, target: Target) -> Option<usize> {
        if let Some(signal) = self.signals.iter().rposition(|&signal| target.is_met_by(signal)) {
            return Some(signal);
        }
        if let Some(gate) = self.find_single_gate(target) {
            return self.add_gate(gate);
        }
        let condition = self.choose_split(target)?;
        let if_set = self.realise(target.restrict(self.signals[condition]))?;
        let if_clear = self.realise(target.restrict(!self.signals[condition]))?;
        self.add_gate(match (if_set, if_clear) {
            (_, FALSE) => Gate::And(if_set, condition),
            (FALSE, _) => Gate::AndNot(if_clear, condition),
            (TRUE, _) => Gate::Or(if_clear, condition),
            _ => Gate::Select { condition, if_set, if_clear },
        })
    }

    fn find_single_gate(&self, target: Target) -> Option<Gate> {
        let signal_count = self.signals.len();
        let find_signal = |target: Target| self.signals.iter().position(|&signal| target.is_met_by(signal));
        let find_pair = |a: usize| {
            let signal = self.signals[a];
            let flipped = Target {
                on: target.on & !signal | target.off & signal,
                off: target.off & !signal | target.on & signal,
            };
            if target.on.is_disjoint(!signal) {
                find_signal(target.restrict(signal)).map(|b| Gate::And(a, b))
            } else if target.on.is_disjoint(signal) {
                find_signal(target.restrict(!signal)).map(|b| Gate::AndNot(b, a))
            } else if target.off.is_disjoint(signal) {
                find_signal(target.restrict(!signal)).map(|b| Gate::Or(a, b))
            } else {
                find_signal(flipped).map(|b| Gate::Xor(a, b))
            }
        };
        let find_selection = |condition: usize| {
            let if_set = find_signal(target.restrict(self.signals[condition]))?;
            let if_clear = find_signal(target.restrict(!self.signals[condition]))?;
            Some(Gate::Select { condition, if_set, if_clear })
        };
        (0..signal_count).find_map(find_pair).or_else(|| (0..signal_count).find_map(find_selection))
    }

    /// The signal that leaves the purest two branches, among those that vary where `target` matters.
    fn choose_split(&mut self, target: Target) -> Option<usize> {
        let domain = target.on | target.off;
        let candidates = self.signals.iter().enumerate();
        let candidates =
            candidates.filter(|&(_, &signal)| !domain.is_disjoint(signal) && !domain.is_disjoint(!signal));
        let costs = candidates.map(|(index, &signal)| {
            let cost =
                target.restrict(signal).measure_impurity() + target.restrict(!signal).measure_impurity();
            (index, cost * self.rng.random_range(1.0..1.03))
        });
        costs.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
    }

    fn add_gate(&mut self, gate: Gate) -> Option<usize> {
        if self.gates.len() >= self.gate_limit {
            return None;
        }
        let signals = &self.signals;
        let signal = match gate {
            Gate::And(a, b) => signals[a] & signals[b],
            Gate::AndNot(a, b) => signals[a] & !signals[b],
            Gate::Or(a, b) => signals[a] | signals[b],
            Gate::Xor(a, b) => signals[a] ^ signals[b],
            Gate::Select { condition, if_set, if_clear } => {
                signals[condition] & signals[if_set] | !signals[condition] & signals[if_clear]
            }
        };
        self.gates.push(gate);
        self.signals.push(signal);
        Some(self.signals.len() - 1)
    }
}
