//! A rule as data.

use super::fate::Fate;
use super::neighbourhood::{CENTRE_BIT, CONFIGURATION_COUNT, Neighbourhood};
use serde::{Deserialize, Serialize};

/// Bit `c` is whether the cell at the centre of configuration `c` is alive next.
type Table = [u64; CONFIGURATION_COUNT as usize / 64];

/// What becomes of a cell, given which of its neighbours are alive.
///
/// With more than two states, it is a *Generations* rule. Only state 1 is alive. A cell that does not
/// survive goes through states 2, 3… and back to 0, and cannot be born meanwhile.
///
/// ```
/// let rule: lueur::life::Rule = "b3s23-a5i".parse().unwrap();
/// assert_eq!(rule.to_string(), "B3/S23-a5i");
/// assert!(!rule.is_totalistic());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    table: Table,
    neighbourhood: Neighbourhood,
    state_count: u16,
    /// Bit `n` is set if a dead cell is born in every configuration of `n` live neighbours.
    birth: u16,
    /// Bit `n` is set if a live cell survives in every configuration of `n` live neighbours.
    survival: u16,
    is_totalistic: bool,
}

impl Rule {
    /// The greatest number of states.
    pub const MAX_STATE_COUNT: u16 = 256;
    /// Conway's rule, B3/S23.
    pub const LIFE: Self = Self::from_valid_digits("3", "23");
    /// B1357/S1357: the parity of the neighbours, which is linear modulo 2.
    pub const REPLICATOR: Self = Self::from_valid_digits("1357", "1357");
    /// The well-known rules, by their usual names.
    pub const NAMED: [(&str, Self); 16] = [
        ("Life", Self::LIFE),
        ("HighLife", Self::from_valid_digits("36", "23")),
        ("Day & Night", Self::from_valid_digits("3678", "34678")),
        ("Seeds", Self::from_valid_digits("2", "")),
        ("Life without Death", Self::from_valid_digits("3", "012345678")),
        ("Maze", Self::from_valid_digits("3", "12345")),
        ("Replicator", Self::REPLICATOR),
        ("2x2", Self::from_valid_digits("36", "125")),
        ("Morley", Self::from_valid_digits("368", "245")),
        ("Diamoeba", Self::from_valid_digits("35678", "5678")),
        ("Coral", Self::from_valid_digits("3", "45678")),
        ("Anneal", Self::from_valid_digits("4678", "35678")),
        ("Brian's Brain", Self::from_valid_digits("2", "").with_state_count(3)),
        ("Star Wars", Self::from_valid_digits("2", "345").with_state_count(4)),
        ("Rule 30", Self::from_wolfram_number(30)),
        ("Sigma", Self::from_counts(Neighbourhood::VonNeumann, &[1, 3], &[0, 2, 4])),
    ];

    const fn from_valid_digits(birth: &str, survival: &str) -> Self {
        Self::from_digits(birth, survival).expect("digits from 0 to 8")
    }

    /// The rule with these counts, such as `"3"` and `"23"`; `None` unless all are from 0 to 8.
    pub const fn from_digits(birth: &str, survival: &str) -> Option<Self> {
        match (parse_count_mask(birth.as_bytes()), parse_count_mask(survival.as_bytes())) {
            (Some(birth), Some(survival)) => {
                Some(Self::from_count_masks(Neighbourhood::Moore, birth, survival))
            }
            _ => None,
        }
    }

    /// The two-state totalistic rule with these counts. Those that exceed the neighbourhood are ignored.
    pub const fn from_counts(neighbourhood: Neighbourhood, birth: &[u8], survival: &[u8]) -> Self {
        Self::from_count_masks(neighbourhood, build_count_mask(birth), build_count_mask(survival))
    }

    const fn from_count_masks(neighbourhood: Neighbourhood, birth: u16, survival: u16) -> Self {
        let mut table = [0; _];
        let mut configuration = 0;
        while configuration < CONFIGURATION_COUNT {
            let counts = if configuration & CENTRE_BIT == 0 { birth } else { survival };
            let output = counts >> neighbourhood.count_neighbours(configuration) & 1 == 1;
            set_output(&mut table, configuration, output);
            configuration += 1;
        }
        Self::from_table(neighbourhood, table)
    }

    /// Wolfram's elementary rule `number`: each row gives the one below it, and live cells stay alive.
    pub(super) const fn from_wolfram_number(number: u8) -> Self {
        let mut table = [0; _];
        let mut configuration = 0;
        while configuration < CONFIGURATION_COUNT {
            let row_above = configuration >> 6;
            let output = configuration & CENTRE_BIT != 0 || number >> row_above & 1 == 1;
            set_output(&mut table, configuration, output);
            configuration += 1;
        }
        Self::from_table(Neighbourhood::Moore, table)
    }

    /// The two-state rule whose [`Rule::get_output`] is `get_output`. The bits of the cells outside
    /// `neighbourhood` are cleared in its argument.
    pub fn from_fn(neighbourhood: Neighbourhood, get_output: impl Fn(u16) -> bool) -> Self {
        let mut table = [0; _];
        for configuration in 0..CONFIGURATION_COUNT {
            let output = get_output(configuration & (neighbourhood.mask() | CENTRE_BIT));
            set_output(&mut table, configuration, output);
        }
        Self::from_table(neighbourhood, table)
    }

    const fn from_table(neighbourhood: Neighbourhood, table: Table) -> Self {
        // Indexed by the cell's state, then by the output: the counts at which that output occurs.
        let mut counts = [[0u16; 2]; 2];
        let mut configuration = 0;
        while configuration < CONFIGURATION_COUNT {
            let is_alive = configuration & CENTRE_BIT != 0;
            let output = read_output(&table, configuration);
            counts[is_alive as usize][output as usize] |= 1 << neighbourhood.count_neighbours(configuration);
            configuration += 1;
        }
        let [[stays_dead, is_born], [dies, survives]] = counts;
        Self {
            table,
            neighbourhood,
            state_count: 2,
            birth: is_born & !stays_dead,
            survival: survives & !dies,
            is_totalistic: is_born & stays_dead == 0 && survives & dies == 0,
        }
    }

    /// The same table with `state_count` states, clamped from 2 to [`Rule::MAX_STATE_COUNT`].
    pub const fn with_state_count(self, state_count: u16) -> Self {
        let state_count = match state_count {
            ..2 => 2,
            2..Self::MAX_STATE_COUNT => state_count,
            _ => Self::MAX_STATE_COUNT,
        };
        Self { state_count, ..self }
    }

    /// The cells that the rule reads.
    pub fn neighbourhood(self) -> Neighbourhood {
        self.neighbourhood
    }

    /// The number of states: 2, or more for a Generations rule.
    pub fn state_count(self) -> u16 {
        self.state_count
    }

    /// Whether the number of live neighbours decides, wherever they are.
    pub fn is_totalistic(self) -> bool {
        self.is_totalistic
    }

    /// The number of the elementary rule of Wolfram's that this is, unless it is also totalistic.
    pub fn wolfram_number(self) -> Option<u8> {
        let number = (0..8).map(|row_above| u8::from(self.get_output(row_above << 6)) << row_above).sum();
        (!self.is_totalistic && self == Self::from_wolfram_number(number)).then_some(number)
    }

    /// Whether the centre of a 3×3 square is alive next. `configuration` has a bit for each of its live
    /// cells, in reading order from bit 8 down to bit 0.
    #[inline]
    pub fn get_output(&self, configuration: u16) -> bool {
        read_output(&self.table, configuration % CONFIGURATION_COUNT)
    }

    /// Whether a cell in this state is alive next with this many live neighbours, wherever they are.
    pub fn is_alive_next(self, alive: bool, neighbours: u8) -> bool {
        let mask = if alive { self.survival } else { self.birth };
        mask >> neighbours & 1 == 1
    }

    /// The numbers of neighbours with which a cell in this state is alive next, in order.
    pub fn counts(self, alive: bool) -> Vec<u8> {
        (0..=self.neighbourhood.size()).filter(|&neighbours| self.is_alive_next(alive, neighbours)).collect()
    }

    /// The case that applies to a cell.
    pub fn fate(self, alive: bool, neighbours: u8) -> Fate {
        let survives_with_fewer = self.survival & ((1 << neighbours) - 1) != 0;
        let survives_with_more = self.survival >> neighbours != 0;
        match (alive, self.is_alive_next(alive, neighbours)) {
            (false, true) => Fate::Birth,
            (false, false) => Fate::StaysDead,
            (true, true) => Fate::Survival,
            (true, false) if survives_with_more && !survives_with_fewer => Fate::Loneliness,
            (true, false) if survives_with_fewer && !survives_with_more => Fate::Overcrowding,
            (true, false) => Fate::Death,
        }
    }

    /// The cases that this rule has, each with its numbers of live neighbours.
    pub fn cases(self) -> Vec<(Fate, Vec<u8>)> {
        use Fate::*;
        let mut cases = Vec::new();
        for fate in [Birth, Survival, Loneliness, Overcrowding, Death, StaysDead] {
            let applies = |&count: &u8| self.fate(false, count) == fate || self.fate(true, count) == fate;
            let counts: Vec<u8> = (0..=self.neighbourhood.size()).filter(applies).collect();
            if !counts.is_empty() {
                cases.push((fate, counts));
            }
        }
        cases
    }

    /// Whether cells are born in empty space (B0).
    pub fn has_b0(self) -> bool {
        self.get_output(0)
    }

    /// Whether a region of live cells stays alive.
    pub(crate) fn keeps_full_space_alive(self) -> bool {
        self.get_output(CONFIGURATION_COUNT - 1)
    }

    /// The rule for the cells that differ from a uniform background, which is alive if `is_background_alive`.
    /// It never has B0.
    pub(crate) fn subtract_background(self, is_background_alive: bool) -> Self {
        let background = if is_background_alive { CONFIGURATION_COUNT - 1 } else { 0 };
        let next_background = self.get_output(background);
        let differs = |differences: u16| self.get_output(differences ^ background) != next_background;
        Self::from_fn(self.neighbourhood, differs)
    }
}

const fn read_output(table: &Table, configuration: u16) -> bool {
    table[configuration as usize / 64] >> (configuration % 64) & 1 == 1
}

const fn set_output(table: &mut Table, configuration: u16, output: bool) {
    table[configuration as usize / 64] |= (output as u64) << (configuration % 64);
}

const fn build_count_mask(mut counts: &[u8]) -> u16 {
    let mut mask = 0;
    while let [count, others @ ..] = counts {
        mask |= 1u16.unbounded_shl(*count as u32);
        counts = others;
    }
    mask
}

const fn parse_count_mask(digits: &[u8]) -> Option<u16> {
    let mut mask = 0;
    let mut rest = digits;
    while let [digit @ b'0'..=b'8', others @ ..] = rest {
        mask |= 1 << (*digit - b'0');
        rest = others;
    }
    if rest.is_empty() { Some(mask) } else { None }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}
