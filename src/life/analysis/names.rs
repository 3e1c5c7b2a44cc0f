//! The common names of objects.

use crate::life::{Neighbourhood, Rule};
use serde::{Deserialize, Serialize};

const TABLE: &str = include_str!("names.tsv");

/// The name of an object in both languages. The literature uses the English one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ObjectName {
    /// Capitalised.
    pub french: String,
    /// Capitalised.
    pub english: String,
}

impl ObjectName {
    /// The names are those of Life's objects, so they only apply under a rule with the same kind of cells.
    pub(super) fn find(apgcode: &str, rule: Rule) -> Option<Self> {
        if rule.state_count() != 2 || rule.neighbourhood() != Neighbourhood::Moore || rule.has_b0() {
            return None;
        }
        let names = TABLE.lines().find_map(|line| line.strip_prefix(apgcode)?.strip_prefix('\t'))?;
        let (french, english) = names.split_once('\t')?;
        Some(Self { french: french.to_owned(), english: english.to_owned() })
    }
}
