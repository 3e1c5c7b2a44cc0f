//! Passes a question to the checker of its figure. A random step is instantiated by the caller.

use super::{ComputedAnswer, Verdict, life, lights, predecessor};
use crate::{
    classroom::activity::{AnswerError, Figure, Question, QuestionKind, Step},
    solver::ChasePlan,
};
use strum::VariantArray;

/// The verdict on `answer` to `question`, which belongs to `step`. A written answer has none.
pub fn check_answer(step: &Step, question: &Question, answer: &str) -> Result<Verdict, AnswerError> {
    if answer.trim().is_empty() {
        return Err(AnswerError::Empty);
    }
    match Figure::parse(question.figure.as_ref().unwrap_or(&step.figure))? {
        Figure::Lights(puzzle) => lights::check_answer(&puzzle, question, answer),
        Figure::Life(matrix) => life::check_answer(&matrix, question, answer),
    }
}

/// A correct answer to `question`, which belongs to `step`, or why the question cannot be asked.
pub fn compute_answer(step: &Step, question: &Question) -> Result<ComputedAnswer, AnswerError> {
    if question.kind == QuestionKind::Written {
        return Ok(ComputedAnswer::Written);
    }
    match Figure::parse(question.figure.as_ref().unwrap_or(&step.figure))? {
        Figure::Lights(puzzle) => lights::compute_answer(&puzzle, question),
        Figure::Life(matrix) => {
            Ok(ComputedAnswer::Value(life::compute_expected(&matrix, question)?.format()))
        }
    }
}

/// The kinds of question that suit the figure of `step`, without solving anything. [`compute_answer`] may
/// still refuse one, such as the period of a pattern that dies.
pub fn list_question_kinds(step: &Step) -> Vec<QuestionKind> {
    use QuestionKind::*;
    let Ok(figure) = Figure::parse(&step.figure) else { return vec![Written] };
    let is_life = matches!(figure, Figure::Life(_));
    let can_search_predecessor = matches!(&figure, Figure::Life(matrix) if predecessor::can_search(matrix));
    let can_chase = match &figure {
        Figure::Lights(puzzle) => ChasePlan::new(&puzzle.variant).is_useful(&puzzle.variant),
        Figure::Life(_) => false,
    };
    let is_suitable = |kind: &QuestionKind| match kind {
        Written => true,
        // A random matrix may have no cycle.
        Period | Shift | ObjectCount => is_life && step.randomness.is_none(),
        // A random matrix may have no predecessor.
        Predecessor => can_search_predecessor && step.randomness.is_none(),
        HasPredecessor => can_search_predecessor,
        Neighbours | NeighbourCounts | Generation | Population | IsStable | IsAdditive => is_life,
        // A random board may need no correction, or no chase: the answer would be an empty word.
        ChaseWord | Correction => can_chase && step.randomness.is_none(),
        ChasedBoard | LastRow | EndingCount => can_chase,
        _ => !is_life,
    };
    QuestionKind::VARIANTS.iter().copied().filter(is_suitable).collect()
}
