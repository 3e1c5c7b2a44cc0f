//! Runs jobs, and decodes the GIF files that they write.

use lueur::life::formats::rle;
use lueur::life::library;
use lueur::worker::life::slides::InitialPattern;
use lueur::worker::{Job, JobUpdate};
use std::rc::Rc;

pub type Colour = [u8; 3];

pub fn run_job<J: Job>(job: J) -> J::Output {
    let mut task = job.start();
    loop {
        if let JobUpdate::Completed(output) = task() {
            return output;
        }
    }
}

pub fn parse_pattern(world: &str, body: &str) -> Rc<InitialPattern> {
    let cells = rle::decode_states(body, 100_000).unwrap();
    Rc::new(InitialPattern { world: world.parse().unwrap(), generation: 0, cells })
}

pub fn load_library_pattern(id: &str) -> Rc<InitialPattern> {
    parse_pattern("B3/S23", library::find(id).unwrap().rle)
}

/// A frame as a viewer displays it.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Colour>,
    pub centiseconds: u16,
}

impl Frame {
    pub fn get_pixel(&self, x: usize, y: usize) -> Colour {
        self.pixels[y * self.width + x]
    }

    pub fn count_pixels(&self, colour: Colour) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }
}

/// The frames of a GIF, which must loop forever.
pub fn decode_frames(bytes: &[u8]) -> Vec<Frame> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let width = usize::from(decoder.width());
    let height = usize::from(decoder.height());
    let mut pixels = vec![[0; 3]; width * height];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        assert_eq!(frame.buffer.len(), 4 * pixels.len());
        for (pixel, &[red, green, blue, alpha]) in pixels.iter_mut().zip(frame.buffer.as_chunks().0) {
            if alpha > 0 {
                *pixel = [red, green, blue];
            }
        }
        frames.push(Frame { width, height, pixels: pixels.clone(), centiseconds: frame.delay });
    }
    frames
}
