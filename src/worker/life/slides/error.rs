//! Why a pattern cannot be exported for a slide.

use crate::life::tree::Overflow;
use crate::msg;
use crate::text::{Message, ToMessage};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SlideError {
    #[error("the population exceeds {max_population}")]
    TooManyCells { max_population: usize },
    #[error("the GIF file exceeds {max_megabytes} MB at frame {frame_count}")]
    FileTooLarge { max_megabytes: usize, frame_count: u32 },
    #[error("the terms of the strip span {width}x{height} cells, and a side may be at most {max_side}")]
    StripTooLarge { width: i64, height: i64, max_side: i64 },
    #[error(transparent)]
    Overflow(#[from] Overflow),
}

impl ToMessage for SlideError {
    fn to_message(&self) -> Message {
        match *self {
            Self::TooManyCells { max_population } => msg!("slides-too-many-cells", max = max_population),
            Self::FileTooLarge { max_megabytes, frame_count } => {
                msg!("slides-file-too-large", max = max_megabytes, count = frame_count)
            }
            Self::StripTooLarge { width, height, max_side } => {
                msg!("slides-strip-too-large", width = width, height = height, max = max_side)
            }
            Self::Overflow(overflow) => overflow.to_message(),
        }
    }
}
