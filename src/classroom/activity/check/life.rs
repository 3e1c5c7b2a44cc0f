//! Computes and checks the answers about a Game of Life matrix.

use super::{
    Replay, Verdict,
    compare::{Expected, compare_matrix_with},
};
use crate::{
    classroom::activity::{AnswerError, MAX_GENERATION, Question, QuestionKind, answer::parse_number},
    life::Matrix,
    msg,
    text::read_matrix,
};

pub fn check_answer(start: &Matrix, question: &Question, answer: &str) -> Result<Verdict, AnswerError> {
    if question.kind == QuestionKind::Generation {
        return check_next_generation(&advance_by(start, parse_generation(question)? - 1), answer);
    }
    match (question.kind, compute_expected(start, question)?) {
        (QuestionKind::Period, Expected::Number(period)) => Ok(compare_period(parse_number(answer)?, period)),
        (QuestionKind::IsStable, expected) => {
            Ok(expected.compare(answer)?.with_replay(Replay::Generations { count: 1 }))
        }
        (_, expected) => expected.compare(answer),
    }
}

pub fn compute_expected(start: &Matrix, question: &Question) -> Result<Expected, AnswerError> {
    let inapplicable = || AnswerError::InapplicableQuestion(question.kind);
    Ok(match question.kind {
        QuestionKind::Neighbours => {
            let is_inside = |&(row, column): &(usize, usize)| row < start.rows() && column < start.columns();
            let (row, column) =
                parse_position(&question.argument).filter(is_inside).ok_or_else(inapplicable)?;
            Expected::Number(start.neighbour_count(row, column).into())
        }
        QuestionKind::NeighbourCounts => Expected::Matrix(start.to_neighbour_count_grid()),
        QuestionKind::Generation => {
            Expected::Matrix(advance_by(start, parse_generation(question)?).to_grid())
        }
        QuestionKind::Population => {
            Expected::Number(advance_by(start, parse_generation(question)?).cells().len() as u64)
        }
        QuestionKind::Period => {
            Expected::Number(start.identify(MAX_GENERATION).period().ok_or(AnswerError::NoCycle)?)
        }
        QuestionKind::Shift => {
            let identity = start.identify(MAX_GENERATION);
            if identity.period().is_none() {
                return Err(AnswerError::NoCycle);
            }
            let (dx, dy) = identity.offset();
            Expected::Number(dx.unsigned_abs().max(dy.unsigned_abs()))
        }
        QuestionKind::IsStable => Expected::YesNo(start.next() == *start),
        QuestionKind::IsAdditive => {
            let grid = read_matrix(&question.argument).map_err(|_| inapplicable())?;
            let addend =
                Matrix::from_grid(start.world(), &grid).filter(|addend| addend.size() == start.size());
            let addend = addend.ok_or_else(inapplicable)?;
            Expected::YesNo(start.xor(&addend).next() == start.next().xor(&addend.next()))
        }
        _ => return Err(inapplicable()),
    })
}

fn parse_generation(question: &Question) -> Result<u64, AnswerError> {
    let generation = question.argument.trim().parse().ok();
    generation
        .filter(|generation| (1..=MAX_GENERATION).contains(generation))
        .ok_or(AnswerError::InvalidGeneration)
}

fn check_next_generation(previous: &Matrix, answer: &str) -> Result<Verdict, AnswerError> {
    compare_matrix_with(answer, &previous.next().to_grid(), |row, column| {
        let state = u8::from(previous.get(row, column));
        let neighbour_count = previous.neighbour_count(row, column);
        msg!("answer-wrong-cell", row = row + 1, column = column + 1, alive = state, count = neighbour_count)
    })
}

fn compare_period(actual: u64, expected: u64) -> Verdict {
    let mistake = if actual == expected {
        None
    } else if actual > 0 && actual.is_multiple_of(expected) {
        Some(msg!("answer-not-least"))
    } else {
        Some(msg!("answer-not-back", count = actual))
    };
    let count = if actual <= MAX_GENERATION { actual as usize } else { 0 };
    Verdict::from_mistake(mistake).with_replay(Replay::Generations { count })
}

fn advance_by(start: &Matrix, generation_count: u64) -> Matrix {
    (0..generation_count).fold(start.clone(), |matrix, _| matrix.next())
}

/// Reads `(2,3)` as a row and a column that count from 0.
fn parse_position(text: &str) -> Option<(usize, usize)> {
    let (row, column) = text.trim_matches(['(', ')']).split_once(',')?;
    let parse_index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    Some((parse_index(row)?, parse_index(column)?))
}
