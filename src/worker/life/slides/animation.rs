//! The job that encodes a pattern as an animated GIF: one run to frame it, and a second to draw it.

use super::error::SlideError;
use super::evolution::{Evolution, InitialPattern, Status, create_task, unite_bounds};
use super::loop_search::{Loop, MAX_FRAME_COUNT};
use crate::classroom::export::animation::{Camera, GifEncoder, LifePainter};
use crate::classroom::export::palette::Palette;
use crate::life::Rect;
use crate::worker::{Job, JobTask};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;

const MAX_MEGABYTES: usize = 20;
/// The number of empty cells around the pattern.
const MARGIN: i64 = 2;
/// A bounded board with sides up to this is shown whole, however small its pattern is.
const MAX_WHOLE_BOARD_SIDE: i64 = 130;
/// Framing is this many times faster than drawing, roughly.
const DRAWING_COST: u32 = 9;

/// Which generations an animation shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Frames {
    /// One period. The picture follows a ship.
    Loop(Loop),
    /// This many, from the initial pattern, in a fixed picture.
    Count(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EncodeAnimation {
    pub pattern: Rc<InitialPattern>,
    pub frames: Frames,
    pub frames_per_second: u16,
    pub is_dark: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Animation {
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub frame_count: u32,
}

impl Job for EncodeAnimation {
    type Progress = u32;
    type Output = Result<Animation, SlideError>;

    fn start(self) -> JobTask<Self> {
        let mut recorder = Recorder::new(&self);
        create_task::<Self, _>(&self.pattern, move |evolution| recorder.advance(evolution))
    }
}

struct Recorder {
    generations: Range<u32>,
    camera: Camera,
    palette: Palette,
    centiseconds_per_frame: u16,
    /// The area to show, once it is known.
    window: Option<Rect>,
    /// While framing, the cells so far, relative to the camera.
    bounds: Option<Rect>,
    /// Set while drawing.
    output: Option<Output>,
}

struct Output {
    painter: LifePainter,
    encoder: GifEncoder,
}

impl Recorder {
    fn new(job: &EncodeAnimation) -> Self {
        let mut recorder = Self {
            generations: 0..1,
            camera: Camera::FIXED,
            palette: if job.is_dark { Palette::DARK } else { Palette::LIGHT },
            centiseconds_per_frame: 100 / job.frames_per_second.max(1),
            window: None,
            bounds: None,
            output: None,
        };
        match job.frames {
            Frames::Count(count) => recorder.generations = 0..count.clamp(1, MAX_FRAME_COUNT),
            Frames::Loop(Loop::Cycle { period, offset }) => {
                recorder.generations = 0..period;
                recorder.camera = Camera { offset, period };
            }
            Frames::Loop(Loop::Window { start, period, window }) => {
                recorder.generations = start..start + period;
                recorder.window = Some(window);
            }
        }
        recorder
    }

    fn advance(&mut self, evolution: &mut Evolution) -> Result<Status<Animation>, SlideError> {
        match self.window {
            None => self.measure_generation(evolution),
            Some(window) => self.draw_generation(evolution, window),
        }
    }

    fn measure_generation(&mut self, evolution: &mut Evolution) -> Result<Status<Animation>, SlideError> {
        let generation = evolution.count_generations();
        let (dx, dy) = self.camera.offset;
        let to_camera = |bounds: Rect| {
            bounds
                .translate(-self.camera.interpolate(dx, generation), -self.camera.interpolate(dy, generation))
        };
        self.bounds = unite_bounds(self.bounds, evolution.get_bounds().map(to_camera));
        if generation + 1 < self.generations.end {
            evolution.step()?;
        } else {
            self.window = Some(evolution.get_window(self.bounds, MARGIN, MAX_WHOLE_BOARD_SIDE));
            evolution.restart();
        }
        Ok(self.report_progress(generation))
    }

    fn draw_generation(
        &mut self,
        evolution: &mut Evolution,
        window: Rect,
    ) -> Result<Status<Animation>, SlideError> {
        let generation = evolution.count_generations();
        if self.generations.contains(&generation) {
            let Output { painter, mut encoder } = self.output.take().unwrap_or_else(|| {
                let painter = LifePainter::new(evolution.world, window, self.camera);
                Output { encoder: painter.create_encoder(self.palette), painter }
            });
            let bitmap = evolution.simulation.render(&evolution.store, painter.get_viewport(generation));
            encoder.add_frame(painter.draw_frame(&bitmap, generation), self.centiseconds_per_frame);
            let frame_count = generation + 1 - self.generations.start;
            if encoder.count_bytes() > MAX_MEGABYTES * 1_000_000 {
                return Err(SlideError::FileTooLarge { max_megabytes: MAX_MEGABYTES, frame_count });
            }
            if generation + 1 == self.generations.end {
                return Ok(Status::Finished(Animation { bytes: encoder.finish(), frame_count }));
            }
            self.output = Some(Output { painter, encoder });
        }
        evolution.step()?;
        Ok(self.report_progress(self.generations.end + DRAWING_COST * generation))
    }

    fn report_progress(&self, completed_cost: u32) -> Status<Animation> {
        Status::from_progress(completed_cost, (1 + DRAWING_COST) * self.generations.end)
    }
}
