//! Why a cell lives or dies under a totalistic rule.

/// The case of the rule that applies to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A dead cell comes to life.
    Birth,
    /// A live cell stays alive.
    Survival,
    /// A live cell has fewer neighbours than any that survives.
    Loneliness,
    /// A live cell has more neighbours than any that survives.
    Overcrowding,
    /// A live cell dies for neither reason, which some rules other than Life allow.
    Death,
    /// A dead cell stays dead.
    StaysDead,
}

impl Fate {
    /// Whether the cell is alive in the next generation.
    pub fn is_alive_next(self) -> bool {
        matches!(self, Self::Birth | Self::Survival)
    }
}
