//! Runs a two-state rule backwards: finds a pattern whose next generation is given, or proves that there is none.
//!
//! Each cell of the parent is a Boolean variable, and each cell of the child constrains the nine variables
//! around it. A SAT solver does the rest. `docs/life-predecessors.md` defines the verdicts.
//!
//! ```
//! use lueur::life::World;
//! use lueur::life::predecessor::{Pattern, Search, Verdict};
//!
//! let block = Pattern::new(World::default(), vec![(0, 0), (1, 0), (0, 1), (1, 1)]);
//! let Verdict::Found(parent) = Search::new(&block)?.finish()? else { panic!("a block has a parent") };
//! assert_eq!(parent.cells().len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod error;
mod formula;
mod minimiser;
mod pattern;
mod problem;
mod rule_clauses;
mod search;
mod verdict;

pub use error::PredecessorError;
pub use pattern::Pattern;
pub use problem::{MAX_CHILD_SIDE, check_limits};
pub use search::{MAX_EXACT_AREA, MAX_MARGIN, Search};
pub use verdict::{Proof, Verdict};
