//! The letters that stand for states in the body of an RLE.

use crate::life::Rule;

/// The number of states that the letters `A` to `X` name, and that each prefix adds.
const LETTER_COUNT: u8 = 24;

/// How the letters of a body are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    /// `b` and `B` are dead, and any other letter is alive.
    TwoStates,
    /// A capital is a state, after an optional prefix from `p`. `b` and `o` are states 0 and 1.
    MultiState,
    /// MCell's: as [`Alphabet::MultiState`], with prefixes from `a`.
    Mcell,
}

/// What a letter means.
pub enum Symbol {
    State(u8),
    /// This is added to the state of the capital that follows.
    Prefix(u8),
}

impl Alphabet {
    pub fn for_rule(rule: Rule) -> Self {
        if rule.state_count() > 2 { Self::MultiState } else { Self::TwoStates }
    }

    /// The meaning of `letter` after a `prefix`, which is 0 if there is none.
    #[inline]
    pub fn read_letter(self, letter: char, prefix: u8) -> Option<Symbol> {
        let get_rank = |first_letter: u8| letter as u8 - first_letter + 1;
        Some(match (self, letter) {
            (Self::TwoStates, 'b' | 'B' | '.') => Symbol::State(0),
            (Self::TwoStates, 'a'..='z' | 'A'..='Z' | '*') => Symbol::State(1),
            (_, 'A'..='X') => Symbol::State(prefix.checked_add(get_rank(b'A'))?),
            _ if prefix != 0 => return None,
            (Self::Mcell, 'a'..='j') => Symbol::Prefix(LETTER_COUNT * get_rank(b'a')),
            (Self::MultiState, 'p'..='y') => Symbol::Prefix(LETTER_COUNT * get_rank(b'p')),
            (_, 'b' | '.') => Symbol::State(0),
            (_, 'o' | '*') => Symbol::State(1),
            _ => return None,
        })
    }

    /// Appends the letters of `state` to `text`. MCell's are never written.
    pub fn write_state(self, state: u8, text: &mut String) {
        match (self, state) {
            (Self::TwoStates, 0) => text.push('b'),
            (Self::TwoStates, _) => text.push('o'),
            (_, 0) => text.push('.'),
            _ => {
                if let Some(prefix_index) = ((state - 1) / LETTER_COUNT).checked_sub(1) {
                    text.push(char::from(b'p' + prefix_index));
                }
                text.push(char::from(b'A' + (state - 1) % LETTER_COUNT));
            }
        }
    }
}
