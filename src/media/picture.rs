//! A decoded frame, and the views that can be taken of it.
//!
//! Both video decoders hand over their planes as they are stored, and everything after that is
//! done here. So a frame has the same pixels whichever decoded it.

use std::sync::Arc;

use image::{GrayImage, RgbImage};

use super::plane::{Plane, Turn};

/// A part of the upright picture, and the size to give it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// Left, top, width and height in stored pixels. What lies outside the picture is left out.
    pub crop: [u32; 4],
    pub size: [u32; 2],
}

impl View {
    pub fn whole([width, height]: [u32; 2]) -> View {
        View::of([0, 0, width, height])
    }

    pub fn of(crop: [u32; 4]) -> View {
        View { crop, size: [crop[2], crop[3]] }
    }

    /// The same part with square pixels, shrunk if need be so that no side passes `longest`.
    #[must_use]
    pub fn within(self, longest: u32, pixel_aspect: f64) -> View {
        let shown = [f64::from(self.crop[2]) * pixel_aspect, f64::from(self.crop[3])];
        let scale = (f64::from(longest) / shown[0].max(shown[1])).min(1.0);
        View { size: shown.map(|side| ((side * scale).round() as u32).max(1)), ..self }
    }

    /// The start and length along each axis, within a picture of that size.
    fn spans(&self, picture: [u32; 2]) -> [(f64, f64); 2] {
        [0, 1].map(|axis| {
            let start = self.crop[axis].min(picture[axis] - 1);
            (start.into(), self.crop[axis + 2].clamp(1, picture[axis] - start).into())
        })
    }

    fn sides(&self) -> [usize; 2] {
        self.size.map(|side| side.max(1) as usize)
    }
}

/// How a video stores its pictures.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Layout {
    /// Before the turn.
    pub size: [u32; 2],
    pub turn: Turn,
    /// The shares of red and of blue in the luma.
    pub luma_shares: [f64; 2],
    /// Black is 0 and white 255, rather than 16 and 235.
    pub full_range: bool,
}

impl Layout {
    /// The shares for a `matrix_coefficients` code of ITU-T H.273.
    pub fn luma_shares(matrix: u8) -> [f64; 2] {
        match matrix {
            1 => [0.2126, 0.0722],
            9 | 10 => [0.2627, 0.0593],
            _ => [0.299, 0.114],
        }
    }

    /// The width and height of the luma and of the two chroma planes, in 4:2:0.
    pub fn plane_sizes(&self) -> [[usize; 2]; 3] {
        let luma = self.size.map(|side| side as usize);
        let chroma = luma.map(|side| side.div_ceil(2));
        [luma, chroma, chroma]
    }
}

/// One frame. Cloning it copies no pixels.
#[derive(Clone)]
pub struct Picture(Arc<Pixels>);

enum Pixels {
    Still(RgbImage),
    Video([Vec<u8>; 3], Layout),
}

impl Picture {
    pub(super) fn of_still(upright: RgbImage) -> Picture {
        Picture(Arc::new(Pixels::Still(upright)))
    }

    pub(super) fn of_video(planes: [Vec<u8>; 3], layout: Layout) -> Picture {
        Picture(Arc::new(Pixels::Video(planes, layout)))
    }

    /// The upright width and height.
    pub fn size(&self) -> [u32; 2] {
        match &*self.0 {
            Pixels::Still(image) => image.dimensions().into(),
            Pixels::Video(_, layout) => layout.turn.pair(layout.size),
        }
    }

    pub fn rgb(&self, view: &View) -> RgbImage {
        let [width, height] = view.sides();
        let bytes = match &*self.0 {
            Pixels::Still(image) => {
                Plane::<3> { bytes: image, size: self.size().map(|side| side as usize) }
                    .resampled(view.spans(self.size()), view.sides())
            }
            Pixels::Video(planes, layout) => {
                to_rgb(&[0, 1, 2].map(|index| upright(planes, index, layout, view)), width, layout)
            }
        };
        RgbImage::from_raw(width as u32, height as u32, bytes).expect("the view has that size")
    }

    /// The brightness. A video's keeps its own range, in which black may be 16.
    pub fn grey(&self, view: &View) -> GrayImage {
        let [width, height] = view.sides();
        let bytes = match &*self.0 {
            Pixels::Still(_) => {
                let luma = |&[r, g, b]: &[u8; 3]| {
                    ((77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b) + 128) >> 8) as u8
                };
                self.rgb(view).as_chunks().0.iter().map(luma).collect()
            }
            Pixels::Video(planes, layout) => upright(planes, 0, layout, view),
        };
        GrayImage::from_raw(width as u32, height as u32, bytes).expect("the view has that size")
    }
}

/// The view of one plane. A chroma plane comes at half the view's size.
fn upright(planes: &[Vec<u8>; 3], index: usize, layout: &Layout, view: &View) -> Vec<u8> {
    let turn = layout.turn;
    let whole = turn.pair(layout.size);
    let (mut spans, mut size) = (view.spans(whole), view.sides());
    for axis in 0..2 {
        let (start, length) = &mut spans[axis];
        if turn.mirror[axis] {
            *start = f64::from(whole[axis]) - *start - *length;
        }
        if index > 0 {
            (*start, *length, size[axis]) = (*start / 2.0, *length / 2.0, size[axis].div_ceil(2));
        }
    }
    let plane = Plane::<1> { bytes: &planes[index], size: layout.plane_sizes()[index] };
    turn.apply(plane.resampled(turn.pair(spans), turn.pair(size)), turn.pair(size))
}

/// R = Y + 2(1 − kr) Cr and B = Y + 2(1 − kb) Cb, with G from Y = kr R + kg G + kb B.
fn to_rgb([luma, blue, red]: &[Vec<u8>; 3], width: usize, layout: &Layout) -> Vec<u8> {
    const BITS: u32 = 14;
    let [kr, kb] = layout.luma_shares;
    let (black, luma_gain, chroma_gain) =
        if layout.full_range { (0.0, 1.0, 1.0) } else { (16.0, 255.0 / 219.0, 255.0 / 224.0) };
    let table = |zero: f64, gain: f64, rounding: f64| -> [i32; 256] {
        let fixed = |byte| ((byte as f64 - zero) * gain + rounding) * f64::from(1 << BITS);
        std::array::from_fn(|byte| fixed(byte) as i32)
    };
    let (red_gain, blue_gain) = (2.0 * (1.0 - kr) * chroma_gain, 2.0 * (1.0 - kb) * chroma_gain);
    let kg = 1.0 - kr - kb;
    let grey = table(black, luma_gain, 0.5);
    let [to_red, to_blue, red_to_green, blue_to_green] =
        [red_gain, blue_gain, -kr / kg * red_gain, -kb / kg * blue_gain]
            .map(|gain| table(128.0, gain, 0.0));
    let byte = |fixed: i32| (fixed >> BITS).clamp(0, 255) as u8;

    let half = width.div_ceil(2);
    let mut rgb = vec![[0; 3]; luma.len()];
    let mut tints = vec![[0; 3]; half];
    let chroma = blue.chunks_exact(half).zip(red.chunks_exact(half));
    for ((rgb, luma), (blue, red)) in
        rgb.chunks_mut(2 * width).zip(luma.chunks(2 * width)).zip(chroma)
    {
        for ((tint, &blue), &red) in tints.iter_mut().zip(blue).zip(red) {
            let (blue, red) = (usize::from(blue), usize::from(red));
            *tint = [to_red[red], red_to_green[red] + blue_to_green[blue], to_blue[blue]];
        }
        for (rgb, luma) in rgb.chunks_exact_mut(width).zip(luma.chunks_exact(width)) {
            for (x, (rgb, &luma)) in rgb.iter_mut().zip(luma).enumerate() {
                let (grey, [r, g, b]) = (grey[usize::from(luma)], tints[x / 2]);
                *rgb = [byte(grey + r), byte(grey + g), byte(grey + b)];
            }
        }
    }
    rgb.into_flattened()
}
