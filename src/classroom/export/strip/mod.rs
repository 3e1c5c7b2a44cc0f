//! Consecutive generations of a Life pattern side by side, all in the same window.

mod latex;
mod terms;

pub use latex::write_latex;
pub use terms::{Recurrence, Strip, Term};
