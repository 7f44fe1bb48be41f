//! From pixels to metres: gaps, camera, scale, smoothing and rates.

mod types;

pub use types::{Basis, JointPose, PoseFrame, Poses, Presence, Skeleton};

use crate::clip::Clip;
use crate::error::Result;
use crate::media;
use crate::settings::Settings;

/// Where everyone is in each frame from the first mark to the last, within the clip's trim.
pub fn measure(
    _clip: &Clip,
    _media: Option<&media::Info>,
    _settings: &Settings,
    _smoothing: bool,
) -> Result<Poses> {
    todo!()
}
