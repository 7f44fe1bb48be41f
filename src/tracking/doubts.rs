//! What the user should know about a run of the tracker.

use serde::Serialize;

use crate::clip::CameraTrack;
use crate::terms::Frame;
use crate::warning::Warning;

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Doubt {
    TrackingCut { count: usize, frame: Frame },
    TrackingNoBackground { count: usize, frame: Frame },
}

pub fn of_camera(camera: &CameraTrack) -> Vec<Warning> {
    let pairs = camera.values().zip(camera.iter().skip(1));
    let cuts: Vec<_> = pairs.filter(|(a, (_, b))| a.shot != b.shot).map(|(_, (f, _))| *f).collect();
    let unsure: Vec<_> = camera.iter().filter(|(_, at)| !at.reliable).map(|(f, _)| *f).collect();
    let doubts = [
        cuts.first().map(|&frame| Doubt::TrackingCut { count: cuts.len(), frame }),
        unsure.first().map(|&frame| Doubt::TrackingNoBackground { count: unsure.len(), frame }),
    ];
    doubts.iter().flatten().map(Warning::of).collect()
}
