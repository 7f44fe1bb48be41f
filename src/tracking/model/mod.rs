//! The optional pose model: suggests joints, and pulls drifting tracks back to the body.

mod anchor;
mod column;
mod crop;
mod network;
mod onnx;
mod sighting;
mod store;
mod suggest;
#[cfg(test)]
mod tests;
mod tflite;

pub use anchor::Anchor;
pub use crop::Scene;
pub use store::{install, installed_path, uninstall};

use crate::clip::{Clip, Kind, Mark, Person, Source};
use crate::error::{Error, Result};
use crate::files::rounded;
use crate::progress::Progress;
use crate::terms::{Frame, Joint, Pixel};

/// Where the model puts a joint.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Guess {
    pub at: Pixel,
    /// From 0 to 1. It ranks points, and is not a probability.
    pub confidence: f64,
}

impl Guess {
    /// The point to store, with no more digits than mean anything.
    pub fn mark(self) -> Mark {
        Mark::Seen {
            at: Pixel::new(rounded(self.at.x, 2), rounded(self.at.y, 2)),
            source: Source::Model,
            confidence: Some(rounded(self.confidence, 2)),
        }
    }
}

/// One person's joints by `joint as usize`. All are `None` if nobody was found.
pub type Suggestion = [Option<Guess>; 5];

/// Stores a suggestion, except over points that were placed, hidden or imported. Returns the new marks.
pub fn accept(clip: &mut Clip, frame: Frame, person: usize, suggestion: &Suggestion) -> Vec<Mark> {
    let joints: &[Joint] = if clip.kind == Kind::Tug { &Joint::ALL } else { &Joint::BODY };
    let automatic =
        |mark| matches!(mark, Mark::Seen { source: Source::Tracked | Source::Model, .. });
    let store = |&joint: &Joint| {
        let mark = suggestion[joint as usize]?.mark();
        clip.points.get(frame, person, joint).is_none_or(automatic).then(|| {
            clip.points.set(frame, person, joint, Some(mark));
            mark
        })
    };
    joints.iter().filter_map(store).collect()
}

/// A BlazePose landmark model, ready to run.
pub struct PoseModel {
    network: network::Network,
}

impl PoseModel {
    /// The model that the user added, if any.
    pub fn installed() -> Result<Option<PoseModel>> {
        installed_path().map(|path| Ok(PoseModel { network: store::load(&path)? })).transpose()
    }

    /// Whether there is a model, without the cost of loading it.
    pub fn is_installed() -> bool {
        installed_path().is_some()
    }

    /// The joints of the person in the box with those opposite corners.
    pub fn in_box(&self, scene: Scene, corners: [Pixel; 2], person: &Person) -> Result<Suggestion> {
        suggest::in_box(self, scene, corners, person.held)
    }

    /// The joints of each of `people`, who stand on each other from the bottom up. The line runs from
    /// where the pilar leaves the pinya, or from the lowest feet, to the top of the highest head.
    pub fn up_pilar(
        &self,
        scene: Scene,
        line: [Pixel; 2],
        people: &[&Person],
        progress: &dyn Progress,
    ) -> Result<Vec<Suggestion>> {
        column::up_pilar(self, scene, line, people, progress)
    }
}

/// The error for a file that is not the model that is needed.
fn other_model(why: &str) -> Error {
    Error::new(
        format!("this is not a BlazePose landmark model: {why}"),
        "Use pose_landmark_heavy.tflite; `castell model add --help` says where to get it.",
    )
}

/// The error for a file whose parts do not fit together.
fn damaged(what: &str) -> Error {
    Error::new(
        format!("the model is damaged or cut short: {what}"),
        "Download it again, and compare its checksum with the one in docs/pose-model.md.",
    )
}
