//! One joint on its way through the frames.

use nalgebra::Matrix2;

use super::align::{Found, Lie, SEARCH, find};
use super::geometry::{Canvas, Motion, Spot, Step};
use super::look::Look;
use super::skeleton::Belief;
use crate::clip::Mark;

/// Less alike than this to where it was placed, a joint is covered or has changed too much.
const LOST_BELOW: f64 = 0.5;
/// A lost joint must be this alike to be found again, since it is sought among strangers.
const FOUND_ABOVE: f64 = 0.75;
/// The confidence of a point that looks right but whose place is in doubt.
const SUSPECT: f64 = 0.3;

/// Where a joint is thought to be, and how surely: see [`Mark::DOUBTFUL_BELOW`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub at: Spot,
    pub confidence: f64,
}

impl Estimate {
    pub fn certain(at: Spot) -> Estimate {
        Estimate { at, confidence: 1.0 }
    }

    pub fn is_trusted(&self) -> bool {
        self.confidence >= Mark::DOUBTFUL_BELOW
    }

    pub fn doubt(&mut self) {
        self.confidence = self.confidence.min(SUSPECT);
    }
}

pub struct Point {
    look: Look,
    lie: Lie,
    /// To the joints below and above, when the look was taken.
    limbs: [Option<Step>; 2],
    /// Its movement against the background in the latest frame.
    velocity: Step,
    /// Where it would be had it stayed on the background since the look was taken.
    left_behind: Spot,
    found: Option<Found>,
}

impl Point {
    pub fn start(canvas: Canvas, at: Spot, limbs: [Option<Step>; 2], link: f64) -> Point {
        let look = Look::take(canvas, at, limbs, link);
        let lie = Lie::as_taken(at);
        Point { look, lie, limbs, velocity: Step::zeros(), left_behind: at, found: None }
    }

    pub fn move_with(&mut self, camera: &Motion) {
        self.lie.at = camera * self.lie.at;
        self.lie.zoom = (self.lie.zoom * camera.scaling()).clamp(0.25, 4.0);
        self.lie.turns = self.lie.turns.map(|turn| turn + camera.isometry.rotation.angle());
        self.left_behind = camera * self.left_behind;
    }

    /// Where it will be if it goes on as it was.
    pub fn expected(&self) -> Spot {
        self.lie.at + self.velocity
    }

    /// How far it has gone against the background, in radii of its look.
    pub fn travel(&self, at: Spot) -> f64 {
        (at - self.left_behind).norm() / (self.look.radius * self.lie.zoom)
    }

    /// Turns the look as the limbs have turned. A joint with one limb turns whole with it.
    pub fn turn_with(&mut self, limbs: [Option<Step>; 2]) {
        let turn = |side: usize| {
            let (then, now) = (self.limbs[side]?, limbs[side]?);
            Some(then.perp(&now).atan2(then.dot(&now)))
        };
        for side in 0..2 {
            let leader = if self.limbs[side].is_some() { side } else { 1 - side };
            self.lie.turns[side] = turn(leader).unwrap_or(self.lie.turns[side]);
        }
    }

    /// Looks where it is expected, and where the optical flow took it if that is elsewhere.
    pub fn seek(&mut self, canvas: Canvas, flowed: Option<Spot>, was_trusted: bool) -> Estimate {
        let expected = self.expected();
        let seek = |at| find(&self.look, canvas, Lie { at, ..self.lie });
        let mut found = seek(expected);
        let is_elsewhere = |at: &Spot| (at - found.lie.at).norm() > 0.5 * SEARCH * self.look.radius;
        if let Some(other) = flowed.filter(is_elsewhere).map(seek)
            && other.likeness > found.likeness + 0.05
        {
            found = other;
        }
        let needed = if was_trusted { LOST_BELOW } else { FOUND_ABOVE };
        let is_in_view =
            !self.look.samples.is_empty() && canvas.clamp(found.lie.at) == found.lie.at;
        let share = if !is_in_view {
            0.0
        } else if found.likeness >= needed {
            1.0 + (found.likeness - LOST_BELOW) / (1.0 - LOST_BELOW)
        } else {
            0.9 * found.likeness.max(0.0) / needed
        };
        self.found = Some(found);
        Estimate { at: found.lie.at, confidence: share * Mark::DOUBTFUL_BELOW }
    }

    /// What the picture says of a trusted point.
    pub fn belief(&self) -> Option<Belief> {
        self.found.map(|found| Belief { at: found.lie.at, information: found.information })
    }

    /// A loose belief, for a lost point whose neighbours have moved by `drift`.
    pub fn guess(&self, drift: Step) -> Belief {
        Belief {
            at: self.lie.at + drift,
            information: Matrix2::identity() / self.look.radius.powi(2),
        }
    }

    /// Its movement against the background, were it to end this frame there.
    pub fn movement(&self, to: Spot) -> Step {
        to - self.lie.at
    }

    /// Ends the frame.
    pub fn arrive(&mut self, estimate: Estimate, was_trusted: bool) {
        let is_moving = was_trusted && estimate.is_trusted();
        self.velocity = if is_moving { self.movement(estimate.at) } else { Step::zeros() };
        if let Some(found) = self.found.take().filter(|_| estimate.is_trusted()) {
            self.lie = found.lie;
        }
        self.lie.at = estimate.at;
    }
}
