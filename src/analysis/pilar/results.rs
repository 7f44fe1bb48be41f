//! The one result behind every table, page and panel about a pilar.

use super::{Bend, Breaks, Cards};
pub use crate::analysis::figures::Prognosis;
use crate::analysis::verdict::{Tally, Threat, Verdict};
use crate::analysis::{Direction, Estimate, Lack, Level, Parameter, Peak, Place, Point};
use crate::mechanics::indices;
pub use crate::mechanics::indices::Index;
use crate::pose::{Alignment, Presence};
use crate::terms::{Frame, Joint, Side, Sourced, Spatial, World};
use crate::warning::Warning;

/// What the signed figures mean: x is to the right of the picture in a clip that is square to the
/// pilar, and forward in any other.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shown {
    /// 0 for fore and aft, or 1 for sideways.
    pub plane: usize,
    /// From forward, or from left, to x.
    pub sign: f64,
}

impl Shown {
    /// Of so much forward and so much to the left.
    pub fn x(self, level: [f64; 2]) -> f64 {
        self.sign * level[self.plane]
    }

    pub fn of(self, point: Spatial) -> World {
        World::new(self.sign * point[self.plane], point.z)
    }
}

/// A joint that carries a torque, and the link above it. Signs are as [`Shown`], and each pair is
/// forward, then to the castellers' left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct JointResult {
    pub joint: Joint,
    pub theta_rad: f64,
    pub rate_rad_s: f64,
    /// To the right of the pilar's lowest joint.
    pub offset_m: f64,
    /// Negative when the load is to the right.
    pub torque_nm: Estimate,
    /// What the joint can hold in the torque's direction. `None` for held legs, as are the next two.
    pub capacity_nm: Option<f64>,
    /// Its value is that of the planes that are seen; its band, that of both.
    pub suffering: Option<Estimate>,
    /// It can only be rated in a plane that is not seen, so the suffering is that of a usual stance.
    pub is_assumed: bool,
    /// The share of its endurance used up to this frame, and of its strength that is left.
    pub fatigue: Option<f64>,
    pub strength_left: Option<f64>,
    /// It has been giving way steadily.
    pub creeps: bool,
    /// From the pilar's lowest joint.
    pub place_m: [Estimate; 2],
    /// From the joint to the centre of all that it carries.
    pub load_m: [f64; 2],
    /// The least and the most of that which it holds; `None` where it is not rated.
    pub reach_m: [Option<[f64; 2]>; 2],
    /// Gravity's torque in each plane: negative when the load is forward, or to the left.
    pub torques_nm: [f64; 2],
    /// Their bands, and what the joint can hold against each.
    pub torque_bands_nm: [Option<[f64; 2]>; 2],
    pub capacities_nm: [Option<f64>; 2],
    /// 1 in the held stance, and 0 when its load is about to need all that it can give.
    pub margin: Option<f64>,
}

/// The indices of a casteller, or of the whole pilar.
pub type Indices = indices::Indices<Estimate>;

/// One person in one frame.
#[derive(Debug, Clone, PartialEq)]
pub struct PersonResult {
    pub presence: Presence,
    /// Ankle, knee, hip and shoulder; there even when the frame is unknown.
    pub points: [Option<Point>; 4],
    /// The same in three dimensions, for the chain of a known frame.
    pub places: [Option<Spatial>; 4],
    /// The mass that stands or hangs on them.
    pub carries_kg: Option<f64>,
    /// On whose back a climber hangs.
    pub hangs_on: Option<usize>,
    /// `None`, and no `joints`, unless the person is part of the chain of a known frame.
    pub indices: Option<Indices>,
    pub joints: Vec<JointResult>,
}

/// The pilar at one moment of a forecast.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    /// From the frame that the forecast starts at.
    pub time_s: f32,
    /// The chain's joints from the lowest up, then the top shoulder; as `PersonResult::places`.
    pub points: Vec<[f32; 3]>,
}

/// What gives way in a forecast that falls.
#[derive(Debug, Clone, PartialEq)]
pub struct Fall {
    pub after_s: f64,
    pub place: Place,
    /// The way in which the link above it turns.
    pub towards: Direction,
    /// For each hinge, when people let go.
    pub bends: Vec<Bend>,
}

/// The model run forward from a frame as it was measured.
#[derive(Debug, Clone, PartialEq)]
pub struct Forecast {
    pub prognosis: Prognosis,
    pub fall: Option<Fall>,
    /// A few moments, from the start to the end.
    pub path: Vec<Snapshot>,
}

/// One frame. Where it is unknown, `missing` says why and every figure is `None`.
#[derive(Debug, Clone, PartialEq)]
pub struct FrameResult {
    pub frame: Frame,
    pub time_s: f64,
    /// The lowest point that the frame needs and lacks.
    pub missing: Option<Place>,
    /// Some point of the frame is interpolated or derived.
    pub interpolated: bool,
    /// In the roster's order.
    pub people: Vec<PersonResult>,
    pub indices: Option<Indices>,
    /// The whole pilar's in each plane by itself: forward, and to the left.
    pub planes: Option<[Indices; 2]>,
    /// The joint that suffers most.
    pub worst: Option<Place>,
    pub forecast: Option<Forecast>,
    pub tally: Tally,
    pub risk: Option<Estimate>,
    /// The least of the joints' margins, and whose it is.
    pub margin: Option<(f64, Threat)>,
    /// The joint that has turned furthest from the stance, and by how many radians. Only in the
    /// last second before a marked fall.
    pub turned: Option<(f64, Threat)>,
    /// Where the pilar is most likely to go, in a frame that is `watch` or `danger`.
    pub threat: Option<Threat>,
    /// A stance has been held, so the errors that stay the same are taken out of the risk.
    pub is_calibrated: bool,
    /// The level draws on later frames.
    pub is_hindsight: bool,
    pub level: Level,
    /// Why the level is `unknown`, before the fall.
    pub lack: Option<Lack>,
}

/// What the whole clip comes to. Nothing from the `fall` event on counts.
#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    pub verdict: Verdict,
    /// The joint that gives way, or else the one that suffers most.
    pub critical: Option<Place>,
    /// The index of the frame whose forecast best shows the critical joint giving way.
    pub telling_fall: Option<usize>,
    /// The index of the frame that says the most: where danger starts, or else the worst.
    pub key: usize,
    pub peaks: indices::Indices<Peak>,
    pub peak_risk: Option<Peak>,
    /// The least margin, not the largest.
    pub least_margin: Option<Peak>,
    pub mean_risk: Option<f64>,
    /// The mean risk if two plumb lines fixed the vertical. `None` when they already do.
    pub mean_risk_with_plumb_lines: Option<f64>,
    /// The joint that has used the largest share of its endurance, and that share.
    pub most_fatigued: Option<(Place, f64)>,
    /// How many frames are calm, watch, danger and unknown: by `level as usize`.
    pub level_counts: [usize; 4],
}

/// A pilar, analysed. The roster, events and outcome stay with the clip.
#[derive(Debug, Clone)]
pub struct Analysis {
    /// Consecutive frames; never empty.
    pub frames: Vec<FrameResult>,
    pub summary: Summary,
    /// For `analysis::fall`; `None` unless the falls are to be played out.
    pub breaks: Option<Box<Breaks>>,
    /// What each casteller could correct. `None` as `breaks` is, or if no frame can be judged.
    pub cards: Option<Cards>,
    pub shown: Shown,
    /// Of the main camera, and then of each other view that is used.
    pub azimuth_deg: Sourced<f64>,
    pub other_views: Vec<Alignment>,
    /// Whether the cameras see fore and aft, and sideways. What they do not is assumed.
    pub sees: [bool; 2],
    pub samples: usize,
    pub seed: u64,
    pub smoothing: bool,
    pub pixel_aspect: f64,
    pub parameters: Vec<Parameter>,
    /// From the clip, the media, the pose and the analysis.
    pub warnings: Vec<Warning>,
}

impl Analysis {
    /// The side of the picture that the castellers look towards; from the front or the back, the right.
    pub fn facing(&self) -> Sourced<Side> {
        let is_left = self.azimuth_deg.value.to_radians().cos() < -1e-9;
        Sourced::new(if is_left { Side::Left } else { Side::Right }, self.azimuth_deg.origin)
    }
}
