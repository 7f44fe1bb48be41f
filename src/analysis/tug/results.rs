//! The one result behind every table, page and panel about a match.
//!
//! A pair is the left team, then the right: index it by `side as usize`.

use crate::analysis::{Estimate, Level, Parameter, Peak, Place, Point, Reason};
use crate::mechanics::tug::{Failure, Player, Thresholds};
use crate::terms::{Frame, Joint, Side, words};
use crate::warning::Warning;

/// The order of every pair.
pub const SIDES: [Side; 2] = [Side::Left, Side::Right];

/// A joint of a puller, and the link above it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct JointResult {
    pub joint: Joint,
    /// Counter-clockwise from the vertical. Above the shoulder, the link is the arm.
    pub theta_rad: f64,
    /// To the right of the puller's ankle.
    pub offset_m: f64,
    /// Of the weights, the rope and inertia, counter-clockwise. `None` for the ankle, whose
    /// torque is not measured: taking it as nil is what gives the pull.
    pub torque_nm: Option<f64>,
    /// The torque over what the joint can hold; for the knee and the hip.
    pub suffering: Option<f64>,
}

/// What one puller does in one frame.
#[derive(Debug, Clone, PartialEq)]
pub struct Effort {
    /// Of the line from ankle to hip, from the ground behind: 90° is upright.
    pub stance_rad: f64,
    /// Of the trunk from that line, positive when bent forward.
    pub hip_rad: f64,
    pub pull_n: Estimate,
    /// Of their team's pull. `None` unless the whole team is known and pulls.
    pub share: Option<f64>,
    /// Friction over support at the feet. `None` when the feet bear no weight.
    pub slip: Option<f64>,
    /// The trunk's angular acceleration, rad/s², positive forward.
    pub torso_accel: f64,
    /// Ankle, knee, hip and shoulder.
    pub joints: [JointResult; 4],
}

/// One puller in one frame.
#[derive(Debug, Clone, PartialEq)]
pub struct PullerResult {
    /// By `joint as usize`; there even when the effort is unknown.
    pub points: [Option<Point>; 5],
    pub effort: Option<Effort>,
}

/// A team in a frame in which all its pullers are known.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TeamResult {
    /// The sum of its pulls: this team's estimate of the tension.
    pub pull_n: f64,
    /// The friction coefficient that the team needs. `None` when its feet bear no weight.
    pub slip: Option<Estimate>,
    /// Means by mass.
    pub stance_rad: f64,
    pub hip_rad: f64,
    /// The largest among its pullers.
    pub torso_accel: f64,
}

words! {
    /// What a team could do from a frame.
    Strategy {
        /// Nothing.
        Hold = "hold",
        /// Stand more upright.
        LetUp = "let-up",
        /// Lean further back.
        QuickPull = "quick-pull",
        /// Draw the arms in.
        ArmPull = "arm-pull",
    }
}

/// One strategy of one team, run forward by the model while the other team holds.
#[derive(Debug, Clone, PartialEq)]
pub struct PlayOut {
    pub by: Side,
    pub strategy: Strategy,
    /// The width of the move's ramp; `None` for holding.
    pub width_s: Option<f64>,
    pub peak_tension_n: f64,
    /// `None` when the feet leave the ground.
    pub peak_slip: [Option<f64>; 2],
    pub peak_torso_accel: [f64; 2],
    /// The widest range of friction coefficients at which the other team slips first.
    pub slips_first: Option<[f64; 2]>,
    /// The widest range of thresholds, rad/s², at which the other team stumbles first.
    pub stumbles_first: Option<[f64; 2]>,
    /// The first failure at the user's thresholds; its time counts from the middle of the move.
    pub failure: Option<Failure>,
}

/// The two-player model fitted to a frame, and what each strategy would do from there.
#[derive(Debug, Clone, PartialEq)]
pub struct PlayOuts {
    /// Each team as one player. A team that is not measured mirrors the other: see `assumed`.
    pub players: [Player; 2],
    pub assumed: Option<Side>,
    pub runs: Vec<PlayOut>,
}

impl PlayOuts {
    /// The move that makes the other team slip first over the widest range of frictions, and that range.
    fn best_move(&self, side: Side) -> Option<(&PlayOut, [f64; 2])> {
        let moves = self.runs.iter().filter(|run| run.by == side && run.strategy != Strategy::Hold);
        let winners = moves.filter_map(|run| Some((run, run.slips_first?)));
        winners.max_by(|a, b| (a.1[1] - a.1[0]).total_cmp(&(b.1[1] - b.1[0])))
    }
}

/// One frame.
#[derive(Debug, Clone, PartialEq)]
pub struct FrameResult {
    pub frame: Frame,
    pub time_s: f64,
    /// The first point that a team in view needs and lacks.
    pub missing: Option<Place>,
    /// Some point of the frame is interpolated or derived.
    pub interpolated: bool,
    /// In the roster's order.
    pub people: Vec<PullerResult>,
    pub teams: [Option<TeamResult>; 2],
    /// The mean of the known teams' pulls.
    pub tension_n: Option<Estimate>,
    /// The left team's pull less the right's, over the tension: the check on it.
    pub mismatch: Option<f64>,
    /// The rope's slope, positive when it rises to the right. `None` when it is taken as level.
    pub rope_rad: Option<f64>,
    /// How far the hands have moved to the right since the first frame that has them.
    pub travel_m: Option<f64>,
    /// Only if the options ask for them, and in a long clip only for evenly spread frames.
    pub play_outs: Option<PlayOuts>,
}

/// What the whole match comes to. Nothing from the `fall` event on counts.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Summary {
    /// `None` if all of it was measured and no threshold was passed: a match has no risk to grade.
    pub level: Option<Level>,
    /// Most harmful first.
    pub reasons: Vec<Reason>,
    pub peak_tension_n: Option<Peak>,
    pub mean_tension_n: Option<f64>,
    /// The mean size of the mismatch.
    pub mean_mismatch: Option<f64>,
    pub peak_slip: [Option<Peak>; 2],
    pub peak_torso_accel: [Option<Peak>; 2],
    /// At the last frame that has it.
    pub travel_m: Option<f64>,
    /// The first frame past one of the user's thresholds. Its `player` indexes a pair.
    pub failure: Option<(Frame, Failure)>,
    /// Frames with no tension.
    pub unknown_frames: usize,
    /// In the roster's order.
    pub people: Vec<Option<PullerSummary>>,
}

/// One puller over the match.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PullerSummary {
    pub mean_pull_n: f64,
    pub mean_share: Option<f64>,
    pub mean_stance_rad: f64,
    pub mean_hip_rad: f64,
    pub peak_slip: Option<f64>,
    /// The largest sizes.
    pub peak_knee_nm: f64,
    pub peak_hip_nm: f64,
}

/// A match, analysed. The roster and the events stay with the clip.
#[derive(Debug, Clone)]
pub struct Analysis {
    /// Consecutive frames; never empty.
    pub frames: Vec<FrameResult>,
    pub summary: Summary,
    /// Each person's team, in the roster's order.
    pub teams: Vec<Side>,
    /// The sign of x in which each team pulls.
    pub outward: [f64; 2],
    /// The friction, stumbling threshold and rope strength that the user gave.
    pub thresholds: Thresholds,
    pub samples: usize,
    pub seed: u64,
    pub smoothing: bool,
    pub pixel_aspect: f64,
    pub parameters: Vec<Parameter>,
    /// Those of the `[tug]` table. The message `tug-key-<name>` names each.
    pub tug_parameters: Vec<Parameter>,
    /// From the clip, the media, the pose and the analysis.
    pub warnings: Vec<Warning>,
}

impl Analysis {
    /// The index of the frame of the highest tension, or else of the first.
    pub fn key(&self) -> usize {
        let index =
            |peak: Peak| self.frames.binary_search_by_key(&peak.frame, |own| own.frame).ok();
        self.summary.peak_tension_n.and_then(index).unwrap_or(0)
    }

    /// A team's best move from the key frame, with the frictions at which it wins. None is advised
    /// where something is expected to fail already, or where a team is only assumed.
    pub fn advised_move(&self, side: Side) -> Option<(&PlayOut, [f64; 2])> {
        let play_outs = self.frames[self.key()].play_outs.as_ref()?;
        play_outs
            .best_move(side)
            .filter(|_| self.summary.failure.is_none() && play_outs.assumed.is_none())
    }
}
