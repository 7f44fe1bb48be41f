//! From frame numbers to real time.

use std::ops::RangeInclusive;

use super::doubts::Doubt;
use crate::clip::Clip;
use crate::files::rounded;
use crate::media;
use crate::terms::{Frame, Origin, Sourced};

/// A clip's `fps` may be this far from its video's, as 30 is from 29.97, without a word.
const FPS_TOLERANCE: f64 = 0.02;

/// When each frame of a clip happened.
pub struct Clock<'a> {
    /// The video's own times, which win over `fps`.
    stamps: Option<&'a [f64]>,
    fps: Option<f64>,
    slow_motion: f64,
}

impl<'a> Clock<'a> {
    pub fn new(clip: &Clip, media: Option<&'a media::Info>) -> Self {
        let stamps = media.and_then(|info| info.times.as_deref());
        Self {
            stamps: stamps.filter(|stamps| stamps.last() > stamps.first()),
            fps: clip.fps,
            slow_motion: clip.slow_motion.unwrap_or(1.0),
        }
    }

    /// Real seconds from frame 0. Past a video's end, time goes on at its mean rate.
    pub fn time_s(&self, frame: Frame) -> f64 {
        let stamp = self.stamps.and_then(|stamps| Some(stamps.get(frame as usize)? - stamps[0]));
        stamp.unwrap_or_else(|| f64::from(frame) / self.stored_fps()) / self.slow_motion
    }

    fn stored_fps(&self) -> f64 {
        match self.stamps {
            Some(stamps @ [first, .., last]) => (stamps.len() - 1) as f64 / (last - first),
            _ => self.fps.unwrap_or(Clip::ASSUMED_FPS),
        }
    }

    /// The mean frame rate in real time.
    pub(super) fn rate(
        &self,
        frames: RangeInclusive<Frame>,
        doubts: &mut Vec<Doubt>,
    ) -> Sourced<f64> {
        let stored = self.stored_fps();
        let origin = match (self.stamps, self.fps) {
            (Some(_), Some(given)) if (given / stored - 1.0).abs() > FPS_TOLERANCE => {
                doubts.push(Doubt::FpsDiffers { given, video: rounded(stored, 2) });
                Origin::Measured
            }
            (Some(_), _) => Origin::Measured,
            (None, Some(_)) => Origin::Given,
            (None, None) => {
                if frames.start() < frames.end() {
                    doubts.push(Doubt::NoFrameRate { fps: stored });
                }
                Origin::Assumed
            }
        };
        Sourced::new(stored * self.slow_motion, origin)
    }
}
