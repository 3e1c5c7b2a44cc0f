//! The job that encodes the presses of a chase or of a solution as an animated GIF.

use super::solve::{Answer, Solve};
use crate::{
    classroom::export::animation::{BoardLayout, GifEncoder, LightsPainter},
    lights::{Puzzle, word},
    msg,
    text::{Message, ToMessage},
    worker::{Job, JobTask, JobUpdate, UpdateOf},
};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// Past this many steps, a frame shows several.
const MAX_STEP_FRAMES: usize = 150;
/// The steps share this duration, within the limits below.
const TOTAL_CENTISECONDS: usize = 2400;
const MIN_FRAME_CENTISECONDS: usize = 16;
const MAX_FRAME_CENTISECONDS: usize = 90;
const LAST_FRAME_CENTISECONDS: u16 = 200;

/// The presses that an animation shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Presses {
    /// The cells that each step presses, from `start`.
    Steps { start: Puzzle, steps: Vec<Vec<usize>> },
    /// Those that this job finds, one a step. The ones still to come are marked too.
    Solution(Solve),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnimatePresses {
    pub layout: BoardLayout,
    pub presses: Presses,
}

/// Why there is no solution to animate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum NoSolution {
    #[error("the board is proved to have no solution")]
    Impossible,
    #[error("the search ended without a solution")]
    NotFound,
}

impl ToMessage for NoSolution {
    fn to_message(&self) -> Message {
        match self {
            Self::Impossible => msg!("gif-impossible"),
            Self::NotFound => msg!("gif-not-found"),
        }
    }
}

impl Job for AnimatePresses {
    /// In thousandths.
    type Progress = u32;
    type Output = Result<ByteBuf, NoSolution>;

    fn start(self) -> JobTask<Self> {
        let Self { layout, presses } = self;
        let solve = match presses {
            Presses::Solution(solve) => solve,
            Presses::Steps { start, steps } => {
                let mut recorder = Recorder::new(layout, start, &steps);
                return Box::new(move || recorder.add_next_frame());
            }
        };
        let start = solve.puzzle.clone();
        let mut search = solve.start();
        let mut recorder: Option<Recorder> = None;
        Box::new(move || {
            if let Some(recorder) = &mut recorder {
                return recorder.add_next_frame();
            }
            let JobUpdate::Completed(answer) = search() else { return JobUpdate::Progress(0) };
            let sequence = match answer {
                Answer::Solvable { presses, .. } => word::expand(&presses),
                Answer::Ordered { sequence, .. } => sequence,
                Answer::Unsolvable(_) | Answer::NoLegalOrder => {
                    return JobUpdate::Completed(Err(NoSolution::Impossible));
                }
                Answer::Unknown { .. } => return JobUpdate::Completed(Err(NoSolution::NotFound)),
            };
            let steps: Vec<Vec<usize>> = sequence.into_iter().map(|cell| vec![cell]).collect();
            recorder = Some(Recorder {
                marks_later_presses: true,
                ..Recorder::new(layout.clone(), start.clone(), &steps)
            });
            JobUpdate::Progress(0)
        })
    }
}

/// Each frame shows a board with the presses that lead to the next. The last shows the final board.
struct Recorder {
    painter: LightsPainter,
    /// `None` once the file is complete.
    encoder: Option<GifEncoder>,
    /// The board of the next frame.
    puzzle: Puzzle,
    /// The presses of each frame but the last.
    frame_presses: Vec<Vec<usize>>,
    frame_index: usize,
    marks_later_presses: bool,
}

impl Recorder {
    fn new(layout: BoardLayout, start: Puzzle, steps: &[Vec<usize>]) -> Self {
        let painter = LightsPainter::new(layout, start.variant.states().get());
        let steps_per_frame = steps.len().div_ceil(MAX_STEP_FRAMES).max(1);
        Self {
            encoder: Some(painter.create_encoder()),
            painter,
            puzzle: start,
            frame_presses: steps.chunks(steps_per_frame).map(<[_]>::concat).collect(),
            frame_index: 0,
            marks_later_presses: false,
        }
    }

    fn add_next_frame(&mut self) -> UpdateOf<AnimatePresses> {
        let mut encoder = self.encoder.take().expect("a completed job is not called again");
        let Some((presses, later_frames)) = self.frame_presses[self.frame_index..].split_first() else {
            encoder.add_frame(self.painter.draw_frame(&self.puzzle.board, &[], &[]), LAST_FRAME_CENTISECONDS);
            return JobUpdate::Completed(Ok(encoder.finish().into()));
        };
        let later_presses = if self.marks_later_presses { later_frames.concat() } else { Vec::new() };
        let frame_count = self.frame_presses.len();
        let centiseconds =
            (TOTAL_CENTISECONDS / frame_count).clamp(MIN_FRAME_CENTISECONDS, MAX_FRAME_CENTISECONDS);
        encoder.add_frame(
            self.painter.draw_frame(&self.puzzle.board, presses, &later_presses),
            centiseconds as u16,
        );
        self.encoder = Some(encoder);
        self.puzzle = self.puzzle.after_presses(presses);
        self.frame_index += 1;
        JobUpdate::Progress((1000 * self.frame_index / frame_count) as u32)
    }
}
