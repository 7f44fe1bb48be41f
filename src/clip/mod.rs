//! What the user said: the roster, the points and the calibration. Load, check and save.

mod camera;
mod model;
mod points;
mod roster;

pub use camera::{CameraMotion, CameraTrack};
pub use model::{Calibration, Clip, Kind, KnownLength, Outcome, View};
pub use points::{Mark, Points, Source};
pub use roster::{LinkOverride, Person, Role};
