//! The questions of a step, and the format of their answers.

use super::LocalizedText;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The last generation that a question may ask for, or that is searched for a cycle.
pub const MAX_GENERATION: u64 = 60;
/// The maximum number of cells of a board whose predecessor is asked for, which keeps the search quick.
pub const MAX_PREDECESSOR_CELL_COUNT: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    #[serde(rename = "ask")]
    pub kind: QuestionKind,
    /// The label of the answer's field.
    pub label: Option<LocalizedText>,
    /// It may be empty, and marks nothing: a pupil's answer is checked by computation.
    #[serde(default, rename = "answer")]
    pub model_answer: String,
    /// Overrides the step's figure.
    pub figure: Option<String>,
    /// A word that is pressed on the figure before the question applies.
    #[serde(default, rename = "after")]
    pub prior_word: String,
    /// A cell `(2,3)`, a generation or a second matrix, for the kinds that need one.
    #[serde(default, rename = "of")]
    pub argument: String,
}

impl Question {
    /// A question about the step's figure, with no label, model answer or argument.
    pub fn new(kind: QuestionKind) -> Self {
        Self {
            kind,
            label: None,
            model_answer: String::new(),
            figure: None,
            prior_word: String::new(),
            argument: String::new(),
        }
    }
}

/// `docs/activities.md` defines each kind. Pupils' links store the discriminant, so new kinds go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum QuestionKind {
    Solution,
    ShortestSolution,
    SolutionVector,
    QuietPattern,
    ChaseWord,
    Correction,
    LoneLamps,
    Board,
    ChasedBoard,
    LastRow,
    Unrolled,
    SumTable,
    ProductTable,
    IsSolved,
    IsSolvable,
    IsAlwaysSolvable,
    SolutionCount,
    FewestPresses,
    Rank,
    SolvableCount,
    OneIn,
    EndingCount,
    Neighbours,
    NeighbourCounts,
    Generation,
    Population,
    Period,
    Shift,
    IsStable,
    IsAdditive,
    /// Free text, which the teacher marks.
    Written,
    ObjectCount,
    Predecessor,
    HasPredecessor,
}

/// What [`Question::argument`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentFormat {
    /// `(2,3)`.
    Cell,
    /// A number up to [`MAX_GENERATION`].
    Generation,
    /// A binary matrix of the size of the figure.
    Matrix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerFormat {
    Word,
    /// A matrix with the shape and the states of the figure, so that it can be drawn.
    Board,
    Matrix,
    Vector,
    Number,
    /// `yes` or `no`.
    YesNo,
    Text,
}

impl QuestionKind {
    pub fn answer_format(self) -> AnswerFormat {
        use QuestionKind::*;
        match self {
            Solution | ShortestSolution | QuietPattern | ChaseWord | Correction | LoneLamps => {
                AnswerFormat::Word
            }
            Board | ChasedBoard | Generation | Predecessor => AnswerFormat::Board,
            SumTable | ProductTable | NeighbourCounts => AnswerFormat::Matrix,
            SolutionVector | LastRow | Unrolled => AnswerFormat::Vector,
            IsSolved | IsSolvable | IsAlwaysSolvable | IsStable | IsAdditive | HasPredecessor => {
                AnswerFormat::YesNo
            }
            SolutionCount | FewestPresses | Rank | SolvableCount | OneIn | EndingCount | Neighbours
            | Population | Period | Shift | ObjectCount => AnswerFormat::Number,
            Written => AnswerFormat::Text,
        }
    }

    /// `None` if the kind takes no argument.
    pub fn argument_format(self) -> Option<ArgumentFormat> {
        match self {
            Self::Neighbours => Some(ArgumentFormat::Cell),
            Self::Generation | Self::Population => Some(ArgumentFormat::Generation),
            Self::IsAdditive => Some(ArgumentFormat::Matrix),
            _ => None,
        }
    }
}
