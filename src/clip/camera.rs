//! How the camera moved, as the tracker found it.

use std::collections::BTreeMap;

use crate::terms::Frame;

/// The camera in one frame, as the similarity that takes this frame's pixels to the first frame
/// of its shot: p' = zoom · R(roll) p + shift, with R = [cos −sin; sin cos].
///
/// Pixels that are not square are made so first, by multiplying x by the pixel aspect.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CameraMotion {
    pub shift: [f64; 2],
    pub zoom: f64,
    pub roll_rad: f64,
    /// Enough background agreed on it.
    pub reliable: bool,
    /// Counts the cuts before this frame. Frames of different shots have nothing in common.
    pub shot: u32,
}

impl CameraMotion {
    pub const STILL: CameraMotion =
        CameraMotion { shift: [0.0; 2], zoom: 1.0, roll_rad: 0.0, reliable: true, shot: 0 };
}

/// The camera in each frame that it is known for. Empty until the clip is tracked.
pub type CameraTrack = BTreeMap<Frame, CameraMotion>;
