//! What a pattern does, object by object.
//!
//! An [`Analyzer`] runs a pattern until it repeats, settles into independent objects or grows steadily, and
//! takes a [`Census`] of what it leaves. A [`SoupBatch`] does so for many random patterns.
//!
//! | Step | Files |
//! |---|---|
//! | Sample the population, to choose when to look at the cells | `object_search`, `populations` |
//! | Group the cells, and run each group alone until it recurs | `partition`, `clusters`, `orbit`, `stepper` |
//! | Prove that the groups never meet, and find since when | `trajectories`, `settling` |
//! | Or find the part that recurs while it emits objects | `growth`, `recurrence` |
//! | Split each group into objects, and name them | `catalogue`, `split`, `object_kind`, [`apgcode`] |

mod analyzer;
pub mod apgcode;
mod catalogue;
mod cells;
mod census;
mod clusters;
mod disjoint_sets;
mod growth;
mod lifetimes;
mod names;
mod object_kind;
mod object_search;
mod orbit;
mod partition;
mod populations;
mod recurrence;
mod settling;
mod snapshot;
mod soups;
mod split;
mod stepper;
mod symmetry;
mod trajectories;
mod unfold;

pub use analyzer::{Analysis, Analyzer, Evolution};
pub use census::{Census, CensusRow};
pub use growth::Growth;
pub use lifetimes::{LifetimeBin, Lifetimes};
pub use names::ObjectName;
pub use object_kind::ObjectKind;
pub use soups::{SoupBatch, SoupExample, SoupReport, SoupRow, SoupSettings, SoupTally};
