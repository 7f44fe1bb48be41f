//! The camera's pan, zoom and roll, from the background.
//!
//! Each frame is matched with a key frame and not with the one before, so errors add up only
//! when the key changes, and whatever moves slowly soon stands out from the background.

use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::flow::Pyramid;
use super::foreground::Foreground;
use super::geometry::{Motion, Spot, fit};
use crate::clip::{CameraMotion, CameraTrack};
use crate::statistics::median;
use crate::terms::Frame;

/// A corner agrees with a motion if it is this near where that puts it, in the pyramid's pixels.
const AGREES_WITHIN: f64 = 0.75;
const FEWEST_CORNERS: usize = 10;
/// The share of the key's corners in view that must agree.
const LEAST_SHARE: f64 = 0.2;
/// The largest standard error of a reliable roll: 0.1°.
const ROLL_ERROR_RAD: f64 = 0.00175;
/// What is left of a corner's vote if the nearest corner of the key before was seen to move.
const MOVER_VOTE: f64 = 0.1;
/// Beyond this turn in radians, or change of scale, windows no longer look like the key's.
const KEY_REACH: f64 = 0.07;
/// A new background is a new shot once it has lasted this many frames without the old one back.
const SETTLING_FRAMES: usize = 45;
/// The same, when the clip ends first.
const LAST_SHOT_FRAMES: usize = 3;

/// Takes the frames in rising order.
#[derive(Default)]
pub struct Camera {
    track: CameraTrack,
    shot: Option<Shot>,
    cuts: u32,
    /// While the shot's background is out of sight, what has been seen instead.
    rival: Option<Shot>,
}

impl Camera {
    /// The camera so far. The latest unreliable frames may yet turn out to be a new shot.
    pub fn track(&self) -> &CameraTrack {
        &self.track
    }

    pub fn see(&mut self, frame: Frame, pyramid: &Rc<Pyramid>, foreground: &Foreground) {
        let sight = Sight { frame, pyramid, foreground };
        if self.shot.as_mut().is_some_and(|shot| shot.follow(&sight)) {
            self.rival = None;
        } else if !self.rival.as_mut().is_some_and(|rival| rival.follow(&sight)) {
            self.rival = Some(Shot::start(&sight));
        }
        let held = self.track.values().next_back().unwrap_or(&CameraMotion::STILL);
        self.track.insert(frame, CameraMotion { reliable: false, ..*held });
        self.settle(if self.shot.is_some() { SETTLING_FRAMES } else { 2 });
    }

    pub fn finish(mut self) -> CameraTrack {
        self.settle(LAST_SHOT_FRAMES);
        self.track
    }

    /// Lets a rival of that many frames take over, and records what the shot has found.
    fn settle(&mut self, frames: usize) {
        if let Some(rival) = self.rival.take_if(|rival| rival.found.len() >= frames) {
            self.cuts += u32::from(self.shot.replace(rival).is_some());
        }
        for (frame, motion) in self.shot.iter_mut().flat_map(|shot| shot.found.drain(..)) {
            let camera = CameraMotion {
                shift: motion.isometry.translation.vector.into(),
                zoom: motion.scaling(),
                roll_rad: motion.isometry.rotation.angle(),
                reliable: true,
                shot: self.cuts,
            };
            self.track.insert(frame, camera);
        }
    }
}

struct Sight<'a> {
    frame: Frame,
    pyramid: &'a Rc<Pyramid>,
    foreground: &'a Foreground,
}

/// Frames that are joined by their background.
struct Shot {
    key: Key,
    /// The latest frame that was matched, and the motion from it to the shot's first.
    latest: (Rc<Pyramid>, Motion),
    /// The corners that were found in that frame.
    verdicts: Vec<Verdict>,
    found: Vec<(Frame, Motion)>,
}

impl Shot {
    fn start(sight: &Sight) -> Shot {
        let latest = (sight.pyramid.clone(), Motion::identity());
        let found = vec![(sight.frame, latest.1)];
        Shot { verdicts: Vec::new(), key: Key::new(&latest, sight.foreground, &[]), latest, found }
    }

    /// Whether the frame belongs to this shot.
    fn follow(&mut self, sight: &Sight) -> bool {
        let mut matched = self.key.find(sight.pyramid, self.latest.1);
        let is_fresh = Rc::ptr_eq(&self.key.pyramid, &self.latest.0);
        if !is_fresh && matched.as_ref().is_none_or(|matched| self.key.is_spent(matched)) {
            let key = Key::new(&self.latest, sight.foreground, &self.verdicts);
            if let Some(better) = key.find(sight.pyramid, self.latest.1) {
                (self.key, matched) = (key, Some(better));
            }
        }
        let Some(matched) = matched else { return false };
        self.key.most_agreeing = self.key.most_agreeing.max(matched.agreeing);
        self.latest = (sight.pyramid.clone(), self.key.to_first * matched.to_key);
        self.verdicts = matched.verdicts;
        self.found.push((sight.frame, self.latest.1));
        true
    }
}

struct Key {
    pyramid: Rc<Pyramid>,
    to_first: Motion,
    /// Corners of the background, each with the weight of its vote.
    corners: Vec<(Spot, f64)>,
    most_agreeing: f64,
}

struct Match {
    to_key: Motion,
    /// The votes for it.
    agreeing: f64,
    verdicts: Vec<Verdict>,
}

/// Where a corner is, and whether it has kept with the background.
type Verdict = (Spot, bool);

impl Key {
    /// A slow crowd takes some frames to part from the background, so a new key inherits what the
    /// old one found out.
    fn new(
        (pyramid, to_first): &(Rc<Pyramid>, Motion),
        foreground: &Foreground,
        verdicts: &[Verdict],
    ) -> Key {
        let repute = |at: Spot| {
            let distance = |verdict: &Verdict| (verdict.0 - at).norm_squared();
            let nearest = verdicts.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            if nearest.is_none_or(|&(_, kept)| kept) { 1.0 } else { MOVER_VOTE }
        };
        let weighed =
            pyramid.corners().into_iter().map(|at| (at, foreground.weight(at) * repute(at)));
        let corners = weighed.filter(|&(_, weight)| weight > 0.0).collect();
        Key { pyramid: pyramid.clone(), to_first: *to_first, corners, most_agreeing: 0.0 }
    }

    fn is_spent(&self, matched: &Match) -> bool {
        let turn = matched.to_key.isometry.rotation.angle().abs();
        turn.max(matched.to_key.scaling().ln().abs()) > KEY_REACH
            || matched.agreeing < 0.5 * self.most_agreeing
    }

    /// `guess` takes that frame to the shot's first.
    fn find(&self, pyramid: &Pyramid, guess: Motion) -> Option<Match> {
        let from_key = guess.inverse() * self.to_first;
        let in_view = || self.corners.iter().filter(|(at, _)| pyramid.holds(from_key * at));
        let places: Vec<_> = in_view().map(|(at, _)| (*at, from_key * at)).collect();
        let flowed = self.pyramid.flow(pyramid, &places).into_iter().zip(in_view());
        let pairs: Vec<_> =
            flowed.filter_map(|(now, &(at, vote))| Some((now?, at, vote))).collect();

        let tolerance = AGREES_WITHIN * pyramid.pitch();
        let to_key = consensus(&pairs, tolerance)?;
        let agreeing: Vec<_> =
            pairs.iter().filter(|pair| miss(&to_key, pair) < tolerance).collect();
        let votes: f64 = agreeing.iter().map(|(.., vote)| vote).sum();
        let is_reliable = agreeing.len() >= FEWEST_CORNERS
            && votes >= LEAST_SHARE * in_view().map(|(_, vote)| vote).sum::<f64>()
            && roll_error(&to_key, &agreeing, tolerance) < ROLL_ERROR_RAD;
        let verdicts = pairs.iter().map(|pair| (pair.0, miss(&to_key, pair) < tolerance)).collect();
        is_reliable.then_some(Match { to_key, agreeing: votes, verdicts })
    }
}

/// A corner in this frame, the same in the key, and its vote.
type Pair = (Spot, Spot, f64);

fn miss(motion: &Motion, (now, in_key, _): &Pair) -> f64 {
    (motion * now - in_key).norm()
}

/// The motion with the most votes among those that pairs of corners give, then refined.
fn consensus(pairs: &[Pair], tolerance: f64) -> Option<Motion> {
    (pairs.len() >= FEWEST_CORNERS).then_some(())?;
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut pick = || pairs[random.random_range(0..pairs.len())];
    let closeness = |miss: f64, reach: f64| (1.0 - (miss / reach).powi(2)).max(0.0).powi(2);
    let votes = |motion: &Motion| -> f64 {
        pairs.iter().map(|pair| pair.2 * closeness(miss(motion, pair), tolerance)).sum()
    };
    let drawn = (0..64).filter_map(|_| fit([pick(), pick()].into_iter()));
    let (mut motion, _) = drawn.map(|m| (m, votes(&m))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    for _ in 0..6 {
        // Tukey's weights, as narrow as the scatter of the corners that agree allows.
        let misses: Vec<_> = pairs.iter().map(|pair| miss(&motion, pair)).collect();
        let scatter = median(misses.iter().copied().filter(|&miss| miss < tolerance))?;
        let reach = (4.0 * scatter).clamp(tolerance / 4.0, 1.5 * tolerance);
        let weighed = pairs.iter().zip(&misses);
        motion = fit(weighed.map(|(&(a, b, vote), &miss)| (a, b, vote * closeness(miss, reach))))?;
    }
    Some(motion)
}

/// The corners' scatter over their leverage, √Σ r². Corners in a huddle say little about roll.
fn roll_error(motion: &Motion, agreeing: &[&Pair], tolerance: f64) -> f64 {
    let count = agreeing.len() as f64;
    let centre = agreeing.iter().map(|pair| pair.0.coords).sum::<nalgebra::Vector2<f64>>() / count;
    let leverage: f64 = agreeing.iter().map(|pair| (pair.0.coords - centre).norm_squared()).sum();
    let variance = agreeing.iter().map(|pair| miss(motion, pair).powi(2)).sum::<f64>() / count;
    (variance.max((tolerance / 4.0).powi(2)) / leverage).sqrt()
}
