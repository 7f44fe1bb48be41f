//! Runs the mechanics over a clip: indices, forecasts, risk and comparison.

mod bodies;
pub mod compare;
pub mod pilar;
pub mod simulation;
pub mod tug;

pub use bodies::body_of;

use std::ops::RangeInclusive;

use crate::pose::Poses;
use crate::terms::{Frame, Origin, Sourced};

/// How to analyse a clip.
#[derive(Debug, Clone)]
pub struct Options {
    /// `false` takes the points as given.
    pub smoothing: bool,
    /// Variations of each frame. With none there is no risk and no band.
    pub samples: usize,
    pub seed: u64,
    /// Analyse only these frames. Each gets the figures that it gets in the whole clip.
    pub only: Option<RangeInclusive<Frame>>,
}

impl Default for Options {
    fn default() -> Self {
        Self { smoothing: true, samples: 32, seed: 0, only: None }
    }
}

/// A value with the range in which the middle 90% of its variations lie.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// From the frame as it was measured.
    pub value: f64,
    /// Low and high; `None` when there are no variations. A risk's is its 90% Wilson interval.
    pub band: Option<[f64; 2]>,
}

impl Estimate {
    /// A value with the middle 90% of its `variations`, widened to hold the value.
    pub(crate) fn among(value: f64, mut variations: Vec<f64>) -> Estimate {
        let band = (!variations.is_empty()).then(|| {
            let tail = variations.len() / 20;
            let last = variations.len() - 1 - tail;
            let low = *variations.select_nth_unstable_by(tail, f64::total_cmp).1;
            let high = *variations.select_nth_unstable_by(last, f64::total_cmp).1;
            [low.min(value), high.max(value)]
        });
        Estimate { value, band }
    }
}

/// A number that the analysis used. The message `parameter-<name>`, with `-` for `_`, names it.
pub type Parameter = (&'static str, Sourced<f64>);

/// The numbers that turned a clip's pixels into metres and seconds, and their errors.
fn calibration(poses: &Poses) -> Vec<Parameter> {
    let mut parameters = vec![("pixels_per_metre", poses.pixels_per_metre), ("fps", poses.fps)];
    parameters.extend(poses.focal_px.map(|focal| ("focal_px", focal)));
    parameters.push(("point_error_used_m", poses.point_error_m));
    let vertical = Sourced::new(poses.vertical_error_deg, Origin::Assumed);
    parameters.push(("vertical_error_used_deg", vertical));
    parameters
}
