//! What reports and comparisons ask of a pilar's results. Plane 0 is fore and aft, and 1 sideways.

use super::{Analysis, FrameResult, JointResult, PersonResult};
use crate::analysis::{Estimate, Level, Peak};
use crate::terms::Joint;

impl Analysis {
    pub fn seen_planes(&self) -> impl Iterator<Item = usize> + use<> {
        let sees = self.sees;
        (0..2).filter(move |&plane| sees[plane])
    }

    /// Fore and aft, unless that is not seen.
    pub fn main_plane(&self) -> usize {
        usize::from(!self.sees[0])
    }

    /// For each camera, the main one first: how far right in its picture a step forward goes, and
    /// a step to the left.
    pub fn acrosses(&self) -> impl Iterator<Item = [f64; 2]> {
        let others = self.other_views.iter().map(|view| view.azimuth_deg);
        let azimuths = std::iter::once(self.azimuth_deg).chain(others);
        azimuths.map(|degrees| degrees.value.to_radians()).map(|a| [a.cos(), a.sin()])
    }

    /// The seen plane in which a joint suffers most, or else the main one.
    pub fn worst_plane(&self, joint: &JointResult) -> usize {
        let rated = self.seen_planes().filter_map(|p| Some((p, joint.suffering_in(p)?)));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.main_plane(), |worst| worst.0)
    }

    pub fn parameter(&self, name: &str) -> Option<f64> {
        let found = self.parameters.iter().find(|parameter| parameter.0 == name);
        found.map(|parameter| parameter.1.value)
    }

    /// Whether a frame's margin makes it `watch` or `danger`, although its risk is too low for that.
    pub fn is_by_margin(&self, frame: &FrameResult) -> bool {
        let limits = match frame.level {
            Level::Watch => ["watch_risk", "watch_margin"],
            Level::Danger => ["danger_risk", "danger_margin"],
            Level::Calm | Level::Unknown => return false,
        };
        let [least_risk, least_margin] = limits.map(|name| self.parameter(name));
        frame.margin.is_some_and(|margin| Some(margin.0) < least_margin)
            && frame.risk.map(|risk| risk.value) < least_risk
    }
}

impl FrameResult {
    /// The whole pilar's, forward and to the left.
    pub fn eccentricity_m(&self) -> Option<[Estimate; 2]> {
        let [forward, left] = self.planes?;
        Some([forward.eccentricity_m?, left.eccentricity_m?])
    }

    /// How many castellers make up its chain; 0 if the frame is unknown.
    pub fn castellers(&self) -> usize {
        self.people.iter().filter(|person| person.indices.is_some()).count()
    }
}

impl JointResult {
    /// `None` where the joint is not rated.
    pub fn suffering_in(&self, plane: usize) -> Option<f64> {
        Some(self.torques_nm[plane].abs() / self.capacities_nm[plane]?.max(f64::EPSILON))
    }
}

impl PersonResult {
    /// How far the link above a joint leans forward, or to the left, in radians. Sideways a leg is
    /// one link, so a knee has none.
    pub fn lean_rad(&self, joint: Joint, plane: usize) -> Option<f64> {
        let top = match (joint, plane) {
            (Joint::Knee, 1) => return None,
            (Joint::Ankle, 1) => Joint::Hip as usize,
            _ => joint as usize + 1,
        };
        let span = (*self.places.get(top)?)? - self.places[joint as usize]?;
        Some(span[plane].atan2(span.z))
    }
}

/// The largest that a figure gets among `frames`.
pub fn peak(frames: &[FrameResult], of: impl Fn(&FrameResult) -> Option<Estimate>) -> Option<Peak> {
    Peak::of(frames.iter().map(|frame| (frame.frame, of(frame))))
}

/// The same, whatever its sign.
pub fn peak_size(
    frames: &[FrameResult],
    of: impl Fn(&FrameResult) -> Option<Estimate>,
) -> Option<Peak> {
    peak(frames, |frame| of(frame).map(Estimate::unsigned))
}
