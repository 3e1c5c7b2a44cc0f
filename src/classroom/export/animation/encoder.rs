//! Writes rasters as a GIF that loops forever. A frame holds only the pixels that have changed.

use super::raster::Raster;
use crate::classroom::export::palette::Colour;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

pub(crate) struct GifEncoder {
    encoder: Encoder<Vec<u8>>,
    /// The index after the last colour.
    transparent_index: u8,
    previous: Option<Raster>,
}

impl GifEncoder {
    /// `colours` has at most 255 entries.
    pub fn new(width: u16, height: u16, colours: &[Colour]) -> Self {
        let transparent_index = u8::try_from(colours.len()).expect("there are at most 255 colours");
        let palette = [colours.as_flattened(), &colours[0]].concat();
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette).expect("writing to memory succeeds");
        encoder.set_repeat(Repeat::Infinite).expect("writing to memory succeeds");
        Self { encoder, transparent_index, previous: None }
    }

    /// Appends `raster`, which has the size of the file, to be displayed for `centiseconds`.
    pub fn add_frame(&mut self, raster: Raster, centiseconds: u16) {
        let mut pixels = raster.pixels.clone();
        if let Some(previous) = &self.previous {
            for (pixel, previous_pixel) in pixels.iter_mut().zip(&previous.pixels) {
                if pixel == previous_pixel {
                    *pixel = self.transparent_index;
                }
            }
        }
        let transparent_index = self.previous.is_some().then_some(self.transparent_index);
        let mut frame = Frame::from_indexed_pixels(raster.width, raster.height, pixels, transparent_index);
        frame.delay = centiseconds;
        frame.dispose = DisposalMethod::Keep;
        self.encoder.write_frame(&frame).expect("the frame has the size of the file");
        self.previous = Some(raster);
    }

    /// The size of the file so far.
    pub fn count_bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect("writing to memory succeeds")
    }
}
