//! Checks an answer by computation, so that every correct one passes, and computes one for the teacher.

mod compare;
mod life;
mod lights;
mod predecessor;
mod question;
mod verdict;

pub use question::{check_answer, compute_answer, list_question_kinds};
pub use verdict::{ComputedAnswer, Replay, Verdict};
