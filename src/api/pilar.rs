//! A pilar's results, as the library gives them.

use crate::analysis::pilar::{self as inner, Prognosis as Verdict};
use crate::analysis::{Estimate, Level};
use crate::clip::Clip;
use crate::lang::Lang;
use crate::terms::Joint;
use crate::warning::Warning;

/// A pilar, frame by frame. The risk is a model's, and has not been checked against real falls.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Pilar {
    /// From the first marked frame to the last.
    pub frames: Vec<PilarFrame>,
    /// The verdict on the whole clip. It is `Calm` only if every moment was shown to be.
    pub level: Level,
    /// Why that verdict is less sure than it could be, in English, most harmful first.
    pub reasons: Vec<String>,
    /// The joint that gives way where the pilar was lost, or else the one that suffers most.
    pub critical: Option<Place>,
    /// From the start of the `danger` that lasts until the fall to the clip's `fall` event, with hindsight.
    pub warning_s: Option<f64>,
    /// What to know before trusting the figures, assumed values included.
    pub warnings: Vec<Warning>,
}

/// One joint of one person.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Their `id` in the clip.
    pub person: String,
    /// An ankle, a knee or a hip.
    pub joint: Joint,
}

/// One frame of a pilar. `None` means unknown, never zero.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PilarFrame {
    /// From 0.
    pub frame: u32,
    /// Real seconds from frame 0.
    pub time_s: f64,
    /// How far the centre of mass is to the right of the lowest joint.
    pub eccentricity_m: Option<Estimate>,
    /// The sum of the joints' distances from the vertical through the lowest.
    pub folding_m: Option<Estimate>,
    /// That of the joint that suffers most: 1 is a joint at its limit.
    pub suffering: Option<Estimate>,
    /// How the model ends when it is run from the frame as measured.
    pub forecast: Option<Verdict>,
    /// When it falls, if it does.
    pub time_to_fall_s: Option<f64>,
    /// The share of the frame's variations that fall.
    pub risk: Option<Estimate>,
    /// The least of the joints' margins.
    pub margin: Option<f64>,
    /// What the risk and the margin come to, from this frame and those before it.
    pub level: Level,
    /// From the bottom up; empty in an unknown frame.
    pub joints: Vec<JointLoad>,
}

/// What one joint carries.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct JointLoad {
    /// Whose joint, and which.
    pub place: Place,
    /// Of the link above, counter-clockwise from the vertical.
    pub theta_deg: f64,
    /// Negative when the load is to the right of the picture or, in an oblique view, forward.
    pub torque_nm: Estimate,
    /// How far the joint is in front of the pilar's lowest joint.
    pub forward_m: Estimate,
    /// The same, to the castellers' left.
    pub left_m: Estimate,
    /// Negative when the load is to the castellers' left.
    pub side_torque_nm: f64,
    /// 1 in the stance that was held, and 0 when the load is about to need all the joint can give.
    pub margin: Option<f64>,
    /// The torque over what the joint can hold. Held legs are not rated.
    pub suffering: Option<Estimate>,
}

impl Pilar {
    pub(super) fn of(clip: &Clip, analysis: inner::Analysis) -> Pilar {
        let place = |person: usize, joint| Place { person: clip.people[person].id.clone(), joint };
        let frame = |frame: &inner::FrameResult| {
            let joints = frame.people.iter().enumerate().flat_map(|(who, person)| {
                person.joints.iter().map(move |joint| JointLoad {
                    place: place(who, joint.joint),
                    theta_deg: joint.theta_rad.to_degrees(),
                    torque_nm: joint.torque_nm,
                    forward_m: joint.place_m[0],
                    left_m: joint.place_m[1],
                    side_torque_nm: joint.torques_nm[1],
                    margin: joint.margin,
                    suffering: joint.suffering,
                })
            });
            let forecast = frame.forecast.as_ref();
            PilarFrame {
                frame: frame.frame,
                time_s: frame.time_s,
                eccentricity_m: frame.indices.and_then(|indices| indices.eccentricity_m),
                folding_m: frame.indices.and_then(|indices| indices.folding_m),
                suffering: frame.indices.and_then(|indices| indices.suffering),
                forecast: forecast.map(|forecast| forecast.prognosis),
                time_to_fall_s: forecast.and_then(|forecast| Some(forecast.fall.as_ref()?.after_s)),
                risk: frame.risk,
                margin: frame.margin.map(|margin| margin.0),
                level: frame.level,
                joints: joints.collect(),
            }
        };
        let verdict = &analysis.summary.verdict;
        Pilar {
            frames: analysis.frames.iter().map(frame).collect(),
            critical: analysis.summary.critical.map(|worst| place(worst.person, worst.joint)),
            warning_s: verdict.warning_s,
            level: verdict.level,
            reasons: verdict.reasons.iter().map(|reason| reason.text(Lang::En)).collect(),
            warnings: analysis.warnings,
        }
    }
}
