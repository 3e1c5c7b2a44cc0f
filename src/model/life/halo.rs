//! Widens the lit pixels of a bitmap, so that small objects stay visible when the view is zoomed out.

use crate::life::tree::Bitmap;

/// The pixels within `radius` rows and columns of a lit one, laid out as [`Bitmap::bits`].
pub fn compute_halo(bitmap: &Bitmap, radius: u32) -> Vec<u8> {
    let row_length = bitmap.viewport.width as usize / 8;
    let mut halo = bitmap.bits.clone();
    for _ in 0..radius {
        halo = dilate(&halo, row_length);
    }
    halo
}

/// `row_length` is in bytes.
fn dilate(bits: &[u8], row_length: usize) -> Vec<u8> {
    let mut dilated = vec![0; bits.len()];
    for (index, &byte) in bits.iter().enumerate() {
        if byte == 0 {
            continue;
        }
        let column = index % row_length;
        let mut row_index = if index < row_length { index } else { index - row_length };
        while row_index < bits.len() && row_index <= index + row_length {
            dilated[row_index] |= byte | byte << 1 | byte >> 1;
            if column > 0 {
                dilated[row_index - 1] |= byte << 7;
            }
            if column + 1 < row_length {
                dilated[row_index + 1] |= byte >> 7;
            }
            row_index += row_length;
        }
    }
    dilated
}
