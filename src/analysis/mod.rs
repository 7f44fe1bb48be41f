//! Runs the mechanics over a clip: indices, forecasts, risk and comparison.

mod bodies;
pub mod compare;
mod evidence;
pub mod fall;
mod figures;
pub mod lineup;
pub mod pilar;
mod problems;
mod sampling;
pub mod simulation;
mod stances;
pub mod sweep;
pub mod tug;
pub mod verdict;
pub mod wider;

pub use bodies::{body_of, strengths_of};
pub use evidence::{Evidence, Lack, Reason};
pub use figures::{Direction, Estimate, Parameter, Peak, Place, Point};
pub use verdict::Level;

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::clip::Clip;
use crate::error::Result;
use crate::pose::Poses;
use crate::terms::{Frame, Origin, Sourced};
use crate::warning::Warning;
use crate::{limits, media};
use problems::Problem;

/// How to analyse a clip.
#[derive(Debug, Clone)]
pub struct Options<'a> {
    /// `false` takes the points as given.
    pub smoothing: bool,
    /// Variations of each frame. With none there is no risk and no band.
    pub samples: usize,
    pub seed: u64,
    /// Analyse only these frames. Each gets the figures that it gets in the whole clip, but one
    /// that awaits a stance is not cleared by a stance taken after the last of them.
    pub only: Option<RangeInclusive<Frame>>,
    /// Lets repeated analyses of a pilar with `only` skip the earlier frames.
    pub checkpoints: Option<&'a pilar::Checkpoints>,
    /// Play out each team's strategies, which takes most of a match's time, and a pilar's falls.
    pub play_outs: bool,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            smoothing: true,
            samples: verdict::USUAL_VARIATIONS,
            seed: 0,
            only: None,
            checkpoints: None,
            play_outs: true,
        }
    }
}

impl Options<'_> {
    fn check(&self) -> Result<()> {
        let (count, limit) = (self.samples, limits::SAMPLES);
        if count > limit {
            return Err(Problem::TooManySamples { count, limit }.into());
        }
        Ok(())
    }
}

/// The warnings of the clip, its footage and its poses, and then the analysis's own `doubts`.
fn warnings(
    clip: &Clip,
    media: Option<&media::Info>,
    poses: &Poses,
    doubts: &[impl Serialize],
) -> Vec<Warning> {
    let of_footage = media.map(|info| info.open_warnings(clip.slow_motion)).unwrap_or_default();
    let earlier = [&clip.warnings[..], &of_footage, &poses.warnings].concat();
    earlier.into_iter().chain(doubts.iter().map(Warning::of)).collect()
}

/// The numbers that turned a clip's pixels into metres and seconds, and their errors.
fn calibration(poses: &Poses) -> Vec<Parameter> {
    let mut parameters = vec![("pixels_per_metre", poses.pixels_per_metre), ("fps", poses.fps)];
    parameters.extend(poses.focal_px.map(|focal| ("focal_px", focal)));
    parameters.push(("point_error_used_m", poses.point_error_m));
    let vertical = Sourced::new(poses.vertical_error_deg, Origin::Assumed);
    parameters.push(("vertical_error_used_deg", vertical));
    parameters
}
