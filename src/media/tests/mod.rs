//! Footage as it really comes. A counter clip is one whose frame n shows n.

mod stills;
mod video;

use image::{Rgb, RgbImage};

const SIZE: [u32; 2] = [96, 64];
const BITS: u32 = 12;

/// The number in binary, as upright bars, above a red and a blue block.
fn counter(number: u32) -> RgbImage {
    RgbImage::from_fn(SIZE[0], SIZE[1], |x, y| match (y < 48, x < 48) {
        (true, _) => Rgb([if number >> (x / 8) & 1 == 1 { 235 } else { 20 }; 3]),
        (false, true) => Rgb([200, 40, 40]),
        (false, false) => Rgb([40, 40, 200]),
    })
}

fn number_in(picture: &RgbImage) -> u32 {
    (0..BITS).map(|bit| u32::from(picture[(8 * bit + 4, 20)][1] > 128) << bit).sum()
}

/// The mean difference of two pictures' bytes.
fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    a.iter().zip(b.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}
