//! Pulls one person's tracked points back to their body when they have drifted off it.
//!
//! Optical flow is right to a fraction of a pixel but drifts; the model is a few centimetres out but
//! does not drift. So a point is left alone until the model has twice put it elsewhere. The model's
//! joints are not the user's, so each is moved by the offset that the user's point had from it on the
//! placed frame, turned and scaled with the body.

use nalgebra::Complex;

use super::crop::{Crop, Scene, Square};
use super::sighting::{ANKLE, Eye, HIP, KNEE, SHOULDER, Sighting};
use super::suggest::SHOULDER_DEPTH;
use super::{Guess, Suggestion};
use crate::error::Result;
use crate::terms::{LINK_LENGTH_SHARES, Pixel};

/// Seconds between looks while something is amiss or moving, and otherwise.
const SOON_S: f64 = 0.09;
const AT_LATEST_S: f64 = 1.0;
/// Seconds for which a point that has drifted is held close to the model.
const WATCHED_S: f64 = 0.5;

// Distances are shares of the trunk's length.
/// A move since the last look that calls for another.
const MOVED: f64 = 0.15;
/// A gap that the model's own error, about 0.06 on pilars, seldom explains.
const DRIFTED: f64 = 0.15;
/// The gap allowed to a point that is being watched.
const CLOSE: f64 = 0.04;
/// A user's point this far from the model's is not the same joint.
const OTHER_JOINT: f64 = 0.4;
/// A trunk this far from where it was expected is somebody else's.
const OTHER_PERSON: f64 = 0.6;

/// A gap also has to be this many times the spread of the looks at the placed frame.
const SPREADS: f64 = 3.0;
/// The least strength with which the model may move a point. Covered joints mostly have less.
const CLEAR: f64 = 0.6;

/// What is known of one joint that both the user and the model placed.
#[derive(Clone, Copy)]
struct Tie {
    /// From the model's joint to the user's, over the joint's [`axis`].
    offset: Complex<f64>,
    /// The gap that counts as drift, as a share of the trunk.
    tolerance: f64,
    /// Where the point was after the last look. `None`: lost, and the model could not help.
    last: Option<Pixel>,
    /// The last look disagreed with the flow.
    suspect: bool,
    /// Seconds left of being held close to the model.
    watched_s: f64,
}

/// Follows one person from a placed frame, in one direction.
pub struct Anchor {
    ties: [Option<Tie>; 5],
    /// The last look that found this person, moved along with their points since.
    last: Sighting,
    since_look_s: f64,
}

impl Anchor {
    /// Learns the user's offsets. `None` if the hip or the shoulder is not placed, or the model does
    /// not see a person there.
    pub fn new(eye: &impl Eye, scene: Scene, placed: [Option<Pixel>; 5]) -> Result<Option<Anchor>> {
        let user = placed.map(|at| at.map(|at| scene.square(at)));
        let (Some(hip), Some(shoulder)) = (user[HIP], user[SHOULDER]) else { return Ok(None) };
        let trunk = (shoulder - hip).norm();
        let first = eye.look(scene, &crop_round(hip, shoulder))?;
        if !is_person_at(&first, hip, shoulder) {
            return Ok(None);
        }
        let second = eye.look(scene, &first.next)?;
        let looks = [first, second, eye.look(scene, &second.next)?];
        let mut mean = looks[2];
        mean.joints = std::array::from_fn(|j| (looks[1].joints[j] + looks[2].joints[j]) / 2.0);
        if !is_person_at(&mean, hip, shoulder) {
            return Ok(None);
        }
        let ties = std::array::from_fn(|joint| {
            let offset = user[joint]? - mean.joints[joint];
            let gaps = looks.map(|look| (look.joints[joint] - mean.joints[joint]).norm() / trunk);
            (mean.strengths[joint] >= CLEAR && offset.norm() <= OTHER_JOINT * trunk).then(|| Tie {
                offset: complex(offset) / axis(&mean, joint),
                tolerance: DRIFTED.max(SPREADS * gaps.into_iter().fold(0.0, f64::max)),
                last: placed[joint],
                suspect: false,
                watched_s: 0.0,
            })
        });
        Ok(Some(Anchor { ties, last: mean, since_look_s: 0.0 }))
    }

    /// Counts the `seconds` since the previous frame, and says whether to call [`Anchor::correct`] on
    /// this one. `flow` is where the points are now; a lost one is `None`.
    pub fn is_due(&mut self, seconds: f64, flow: &[Option<Pixel>; 5]) -> bool {
        self.since_look_s += seconds;
        let far = MOVED * self.last.trunk().norm();
        let restless = |(tie, now): (&Option<Tie>, &Option<Pixel>)| {
            tie.is_some_and(|tie| {
                let moved =
                    tie.last.is_some_and(|last| now.is_none_or(|now| now.distance(last) > far));
                moved || tie.suspect || tie.watched_s > 0.0
            })
        };
        let wait = if self.ties.iter().zip(flow).any(restless) { SOON_S } else { AT_LATEST_S };
        self.since_look_s >= wait
    }

    /// Where to move the points that are lost or have drifted. The others are `None`.
    pub fn correct(
        &mut self,
        eye: &impl Eye,
        scene: Scene,
        flow: &[Option<Pixel>; 5],
    ) -> Result<Suggestion> {
        let elapsed_s = std::mem::take(&mut self.since_look_s);
        let shift = self.shift(scene, flow);
        self.last.joints = self.last.joints.map(|joint| joint + shift);
        self.last.next.centre += shift;
        let look = eye.look(scene, &self.last.next)?;
        let found = is_person_at(&look, self.last.joints[HIP], self.last.joints[SHOULDER]);
        if found {
            self.last = look;
        } else if let (Some(hip), Some(shoulder)) = (flow[HIP], flow[SHOULDER]) {
            // The tracked trunk is now the better clue to where to look next.
            let [hip, shoulder] = [hip, shoulder].map(|at| scene.square(at));
            (self.last.joints[HIP], self.last.joints[SHOULDER]) = (hip, shoulder);
            self.last.next = crop_round(hip, shoulder);
        }
        let trunk = self.last.trunk().norm();
        Ok(std::array::from_fn(|joint| {
            let tie = self.ties[joint].as_mut()?;
            let was_suspect = std::mem::take(&mut tie.suspect);
            let watched = tie.watched_s > 0.0;
            tie.watched_s -= elapsed_s;
            tie.last = flow[joint];
            let offset = tie.offset * axis(&look, joint);
            let at = look.joints[joint] + Square::new(offset.re, offset.im);
            if !found || look.strengths[joint] < CLEAR || !scene.contains(at) {
                return None;
            }
            if let Some(now) = flow[joint] {
                let gap = (at - scene.square(now)).norm() / trunk;
                if gap <= if watched { CLOSE } else { tie.tolerance } {
                    return None;
                }
                if !watched && !was_suspect {
                    tie.suspect = true;
                    return None;
                }
                // A gap that the model's error explains does not prolong the watch.
                if !watched || gap > 2.0 * CLOSE {
                    tie.watched_s = WATCHED_S;
                }
            }
            tie.last = Some(scene.pixel(at));
            Some(Guess { at: scene.pixel(at), confidence: look.strengths[joint] })
        }))
    }

    /// How far the person has moved since the last look, going by the points that are still tracked.
    fn shift(&self, scene: Scene, flow: &[Option<Pixel>; 5]) -> Square {
        let step = |(tie, now): (&Option<Tie>, &Option<Pixel>)| {
            Some(scene.square((*now)?) - scene.square(tie.as_ref()?.last?))
        };
        let steps: Vec<Square> = self.ties.iter().zip(flow).filter_map(step).collect();
        steps.iter().sum::<Square>() / steps.len().max(1) as f64
    }
}

/// The crop of an upright person with that trunk.
fn crop_round(hip: Square, shoulder: Square) -> Crop {
    let down = (hip - shoulder) / LINK_LENGTH_SHARES[2];
    Crop::of_person(shoulder - SHOULDER_DEPTH * down, down)
}

/// Whether the look found a clear trunk of about that place and length.
fn is_person_at(look: &Sighting, hip: Square, shoulder: Square) -> bool {
    let near = OTHER_PERSON * (shoulder - hip).norm();
    look.trunk_strength() >= CLEAR
        && (look.joints[HIP] - hip).norm() < near
        && (look.joints[SHOULDER] - shoulder).norm() < near
        && look.trunk().norm() > near
}

/// What a joint's offset turns and grows with: the direction of its link, at the trunk's length.
fn axis(look: &Sighting, joint: usize) -> Complex<f64> {
    let trunk = look.trunk();
    let link = match joint {
        ANKLE | KNEE => look.joints[joint + 1] - look.joints[joint],
        _ => trunk,
    };
    complex(link.try_normalize(1.0).map_or(trunk, |direction| direction * trunk.norm()))
}

fn complex(step: Square) -> Complex<f64> {
    Complex::new(step.x, step.y)
}
