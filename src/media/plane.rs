//! Cropping, scaling and turning one grid of bytes.

/// How stored pixels become upright ones: swap the axes, then mirror along them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Turn {
    pub swap: bool,
    pub mirror: [bool; 2],
}

impl Turn {
    /// The nearest turn to a display matrix, which shows (x, y) at (a x + c y, b x + d y).
    pub fn of_matrix([a, b, c, d]: [i64; 4]) -> Turn {
        let swap = b.unsigned_abs() > a.unsigned_abs();
        Turn { swap, mirror: if swap { [c < 0, b < 0] } else { [a < 0, d < 0] } }
    }

    /// A pair that is given along the stored axes, along the upright ones; or the other way.
    pub fn pair<T>(self, [x, y]: [T; 2]) -> [T; 2] {
        if self.swap { [y, x] } else { [x, y] }
    }

    /// Turns a one-channel grid of that stored size upright.
    pub fn apply(self, stored: Vec<u8>, size: [usize; 2]) -> Vec<u8> {
        let [width, height] = self.pair(size);
        let mut upright = if self.swap { transposed(&stored, size) } else { stored };
        if self.mirror[0] {
            upright.chunks_exact_mut(width).for_each(<[u8]>::reverse);
        }
        if self.mirror[1] {
            let (top, bottom) = upright.split_at_mut(height / 2 * width);
            for (a, b) in top.chunks_exact_mut(width).zip(bottom.rchunks_exact_mut(width)) {
                a.swap_with_slice(b);
            }
        }
        upright
    }
}

fn transposed(grid: &[u8], [width, height]: [usize; 2]) -> Vec<u8> {
    // A band of rows at a time, so that the reads stay in the cache.
    const BAND: usize = 32;
    let mut out = vec![0; grid.len()];
    for (index, band) in grid.chunks(BAND * width).enumerate() {
        for (x, column) in out.chunks_exact_mut(height).enumerate() {
            for (to, row) in column[index * BAND..].iter_mut().zip(band.chunks_exact(width)) {
                *to = row[x];
            }
        }
    }
    out
}

/// Rows of pixels of `CHANNELS` bytes each.
pub struct Plane<'a, const CHANNELS: usize> {
    pub bytes: &'a [u8],
    pub size: [usize; 2],
}

/// The weights along each axis add up to this, so that a byte times both fits 32 bits.
const UNIT_BITS: u32 = 8;

impl<const CHANNELS: usize> Plane<'_, CHANNELS> {
    /// The part that spans those (start, length) along x and y, as `size` pixels, each the mean of
    /// the area that it covers.
    pub fn resampled(&self, spans: [(f64, f64); 2], size: [usize; 2]) -> Vec<u8> {
        let stride = self.size[0] * CHANNELS;
        let mut out = Vec::with_capacity(size[0] * size[1] * CHANNELS);
        if (0..2).all(|i| spans[i].0.fract() == 0.0 && spans[i].1 == size[i] as f64) {
            let [left, top] = spans.map(|(start, _)| start as usize);
            for row in self.bytes.chunks_exact(stride).skip(top).take(size[1]) {
                out.extend_from_slice(&row[left * CHANNELS..][..size[0] * CHANNELS]);
            }
            return out;
        }
        let [columns, rows] = [0, 1].map(|i| taps(spans[i], size[i], self.size[i]));
        let left = columns[0].0;
        let right = columns.iter().map(|(first, weights)| first + weights.len()).max();
        let mut sums = vec![0_u16; (right.unwrap_or(left) - left) * CHANNELS];
        for (top, weights) in &rows {
            sums.fill(0);
            for (y, &weight) in (*top..).zip(weights) {
                let row = &self.bytes[y * stride + left * CHANNELS..][..sums.len()];
                for (sum, &byte) in sums.iter_mut().zip(row) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(byte.into()));
                }
            }
            let (pixels, _) = sums.as_chunks::<CHANNELS>();
            for (first, weights) in &columns {
                let mut total = [1_u32 << (2 * UNIT_BITS - 1); CHANNELS];
                for (pixel, &weight) in pixels[first - left..].iter().zip(weights) {
                    for (total, &sum) in total.iter_mut().zip(pixel) {
                        *total += u32::from(sum) * u32::from(weight);
                    }
                }
                out.extend(total.map(|total| (total >> (2 * UNIT_BITS)) as u8));
            }
        }
        out
    }
}

/// For each of `count` new pixels, the first old pixel under it and the weights from there on.
fn taps((start, length): (f64, f64), count: usize, limit: usize) -> Vec<(usize, Vec<u16>)> {
    let step = length / count as f64;
    // A window that is one old pixel wide interpolates linearly, which is right for enlarging.
    let reach = step.max(1.0) / 2.0;
    let tap = |index: usize| {
        let centre = start + (index as f64 + 0.5) * step;
        let (from, to) = ((centre - reach).max(0.0), (centre + reach).min(limit as f64));
        let share = |edge: usize| {
            let share = ((edge as f64 - from) / (to - from)).clamp(0.0, 1.0);
            (share * f64::from(1 << UNIT_BITS)).round() as u16
        };
        let first = from as usize;
        (first, (first..to.ceil() as usize).map(|old| share(old + 1) - share(old)).collect())
    };
    (0..count).map(tap).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_quarter_turn_clockwise_puts_the_first_row_on_the_right() {
        let turn = Turn::of_matrix([0, 1, -1, 0]);
        assert_eq!(turn.apply(vec![1, 2, 3, 4, 5, 6], [3, 2]), [4, 1, 5, 2, 6, 3]);
    }

    #[test]
    fn shrinking_takes_the_mean_of_the_area() {
        let plane = Plane::<1> { bytes: &[0, 100, 10, 10, 200, 100, 30, 30], size: [4, 2] };
        assert_eq!(plane.resampled([(0.0, 4.0), (0.0, 2.0)], [2, 1]), [100, 20]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::with_cases(64)
        })]

        #[test]
        fn an_even_colour_stays_so(old in [1..40_usize, 1..40], new in [1..60_usize, 1..60]) {
            let bytes = [255, 7, 0].repeat(old[0] * old[1]);
            let spans = old.map(|side| (0.0, side as f64));
            let resampled = Plane::<3> { bytes: &bytes, size: old }.resampled(spans, new);
            prop_assert_eq!(resampled, [255, 7, 0].repeat(new[0] * new[1]));
        }
    }
}
