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
/// A point that has gone less than this share of its look's radius may be on the background.
const STILL_WITHIN: f64 = 0.15;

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
    /// It is never surer than the place where the look was taken.
    ceiling: f64,
    /// Its movement against the background in the latest frame.
    velocity: Step,
    /// Where it would be had it stayed on the background since the look was taken.
    left_behind: Spot,
    /// Its look was found in the frame before, even if the other joints cast doubt on it.
    pub was_seen: bool,
    /// Its look in this frame.
    found: Option<Found>,
}

impl Point {
    pub fn start(canvas: Canvas, start: Estimate, limbs: [Option<Step>; 2], link: f64) -> Point {
        Point {
            look: Look::take(canvas, start.at, limbs, link),
            lie: Lie::as_taken(start.at),
            limbs,
            ceiling: start.confidence,
            velocity: Step::zeros(),
            left_behind: start.at,
            was_seen: true,
            found: None,
        }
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

    /// Whether it has kept its place on the background ever since it started.
    pub fn is_still(&self) -> bool {
        let travel = |found: Found| (found.lie.at - self.left_behind).norm() / self.lie.zoom;
        self.found.is_some_and(|found| travel(found) < STILL_WITHIN * self.look.radius)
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
    pub fn seek(&mut self, canvas: Canvas, flowed: Option<Spot>) -> Estimate {
        let expected = self.expected();
        let seek = |at| find(&self.look, canvas, Lie { at, ..self.lie });
        let mut found = seek(expected);
        let is_elsewhere = |at: &Spot| (at - found.lie.at).norm() > 0.5 * SEARCH * self.look.radius;
        if let Some(other) = flowed.filter(is_elsewhere).map(seek)
            && other.likeness > found.likeness + 0.05
        {
            found = other;
        }
        let needed = if self.was_seen { LOST_BELOW } else { FOUND_ABOVE };
        let is_in_view =
            !self.look.samples.is_empty() && canvas.clamp(found.lie.at) == found.lie.at;
        let share = if !is_in_view {
            0.0
        } else if found.likeness >= needed {
            1.0 + (found.likeness - LOST_BELOW) / (1.0 - LOST_BELOW)
        } else {
            0.9 * found.likeness.max(0.0) / needed
        };
        let confidence = (share * Mark::DOUBTFUL_BELOW).min(self.ceiling);
        let estimate = Estimate { at: found.lie.at, confidence };
        self.found = estimate.is_trusted().then_some(found);
        estimate
    }

    /// What was found in this frame is something else that looks like it.
    pub fn disown(&mut self) {
        self.found = None;
    }

    /// What the picture says, if it was found.
    pub fn belief(&self) -> Option<Belief> {
        self.found.map(|found| Belief { at: found.lie.at, information: found.information })
    }

    /// A loose belief, for a lost point whose neighbours have moved by `drift`.
    pub fn guess(&self, drift: Step) -> Belief {
        let information = Matrix2::identity() / self.look.radius.powi(2);
        Belief { at: self.lie.at + drift, information }
    }

    /// Its movement against the background, if it was seen in this frame and the one before.
    pub fn movement(&self) -> Option<Step> {
        self.found.filter(|_| self.was_seen).map(|found| found.lie.at - self.lie.at)
    }

    /// Ends the frame there.
    pub fn arrive(&mut self, at: Spot) {
        self.velocity = self.movement().map_or(Step::zeros(), |_| at - self.lie.at);
        self.was_seen = self.found.is_some();
        self.lie = Lie { at, ..self.found.take().map_or(self.lie, |found| found.lie) };
    }
}
