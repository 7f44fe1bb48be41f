//! The difference between two states of a clip. Undo keeps these, not whole clips.

use crate::clip::{CameraTrack, Clip, Mark};
use crate::terms::{Frame, Joint};

/// A frame, a person, a joint, and the mark that is there, if any.
pub type Marking = (Frame, usize, Joint, Option<Mark>);

/// What turns one state into the other.
pub struct Change {
    /// The clip without its points and its camera, if it differs.
    rest: Option<Box<Clip>>,
    camera: Option<CameraTrack>,
    pub marks: Vec<Marking>,
}

impl Change {
    pub fn between(from: &Clip, to: &Clip) -> Change {
        let gone = from.points.iter().filter(|&(f, p, j, _)| to.points.get(f, p, j).is_none());
        let new = to.points.iter().filter(|&(f, p, j, m)| from.points.get(f, p, j) != Some(m));
        let marks = gone.map(|(f, p, j, _)| (f, p, j, None));
        let rest = rest_of(to);
        Change {
            rest: (rest != rest_of(from)).then(|| Box::new(rest)),
            camera: (from.camera != to.camera).then(|| to.camera.clone()),
            marks: marks.chain(new.map(|(f, p, j, mark)| (f, p, j, Some(mark)))).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty() && self.is_only_marks()
    }

    pub fn is_only_marks(&self) -> bool {
        self.rest.is_none() && self.camera.is_none()
    }

    pub fn applied_to(&self, clip: &Clip) -> Clip {
        let mut changed = Clip {
            points: clip.points.clone(),
            camera: self.camera.as_ref().unwrap_or(&clip.camera).clone(),
            warnings: clip.warnings.clone(),
            ..self.rest.as_deref().cloned().unwrap_or_else(|| rest_of(clip))
        };
        for &(frame, person, joint, mark) in &self.marks {
            changed.points.set(frame, person, joint, mark);
        }
        changed
    }
}

fn rest_of(clip: &Clip) -> Clip {
    let Clip { points, camera, warnings, .. } = Clip::new(&clip.path);
    Clip { points, camera, warnings, ..clip.clone() }
}
