//! The stance that a pilar has held: taken once it has been still for a while, and taken again if
//! it settles differently.

use std::collections::VecDeque;

use nalgebra::Vector2;

use super::margin::Reach;
use crate::statistics::{MEDIAN_PER_SIGMA, mean, median};
use crate::terms::Spatial;

/// A pilar must be still for this long, and be seen in this many frames, to have held a stance.
pub const HOLD_S: f64 = 2.5;
const FEWEST_FRAMES: usize = 10;
/// The most of a joint's room that its load may drift from the first half of that time to the
/// second: for the first stance, and for another. A slow creep must not pass for a new stance.
const MOST_DRIFT: [f64; 2] = [0.3, 0.1];
/// A pilar has settled differently when a load has moved by this share of its room.
const SETTLED_APART: f64 = 0.2;
/// While the pilar is quiet, the stance follows it with this lag.
const MEMORY_S: f64 = 3.0;
/// The time over which a pilar's usual unrest is averaged.
const UNREST_MEMORY_S: f64 = 4.0;
/// No frame adds more to that than one this many σ out, so that a slip or a scare is not taken for it.
const FURTHEST_SIGMAS: f64 = 3.0;
/// A joint creeps if it turns the way of its load by this much in each third of `HOLD_S`, while it
/// suffers at least this, and ends up this many times further from its stance than it used to sway.
const CREEP_DEG: f64 = 0.5;
const CREEP_SUFFERING: f64 = 0.25;
const CREEP_SWAYS: f64 = 2.0;

/// A joint has turned out of the ordinary once it is this many times further than it used to sway.
const USUAL_SWAYS: f64 = 1.5;

/// A pose as the filter and as the marks give it, at one moment or on average.
#[derive(Debug, Clone)]
pub struct Sample {
    /// The filter's rigid links: of these, only the changes count.
    pub shape: Vec<Spatial>,
    /// Where the marks put each node, and what is to be added to that if the pose was held.
    pub marked: Vec<Spatial>,
    pub correction: Vec<Spatial>,
    /// For each hinge: the load offset of `shape`, the same carried on at its speed, and the turn.
    pub offsets: Vec<Vector2<f64>>,
    pub ahead: Vec<Vector2<f64>>,
    pub turns: Vec<Vector2<f64>>,
}

impl Sample {
    fn move_towards(&mut self, other: &Sample, share: f64) {
        let points = [(&mut self.shape, &other.shape), (&mut self.marked, &other.marked)];
        let points = points.into_iter().chain([(&mut self.correction, &other.correction)]);
        points
            .flat_map(|(own, other)| own.iter_mut().zip(other))
            .for_each(|(a, b)| *a = a.lerp(b, share));
        let pairs = [(&mut self.offsets, &other.offsets), (&mut self.turns, &other.turns)];
        pairs
            .into_iter()
            .flat_map(|(own, other)| own.iter_mut().zip(other))
            .for_each(|(a, b)| *a = a.lerp(b, share));
    }
}

/// A stance that was held.
#[derive(Clone)]
pub struct HeldStance {
    pub mean: Sample,
    /// From where the marks put each node to where it is, as the first stance showed.
    pub correction: Vec<Spatial>,
    /// For each hinge, the furthest that it turned while the stance was taken.
    turn_sway: Vec<Vector2<f64>>,
}

/// The last seconds of one chain, and its stance.
#[derive(Clone, Default)]
pub struct Memory {
    recent: VecDeque<(f64, Sample)>,
    /// `recent` reaches back a whole `HOLD_S`.
    is_full: bool,
    pub stance: Option<HeldStance>,
    /// For each hinge, the variance of `ahead` that the pilar has come through.
    pub unrest: Vec<Vector2<f64>>,
}

impl Memory {
    /// `was_quiet` says that nothing was amiss in the frame before.
    pub fn note(&mut self, time_s: f64, sample: Sample, was_quiet: bool) {
        let step_s = self.recent.back().map_or(0.0, |last| time_s - last.0);
        // The mean takes in an older frame, so that the start of a fall never becomes part of it.
        let older = self.recent.get(3 * self.recent.len() / 4).filter(|_| was_quiet);
        if let (Some(stance), Some((_, older))) = (&mut self.stance, older) {
            stance.mean.move_towards(older, (step_s / MEMORY_S).min(0.1));
        }
        self.recent.push_back((time_s, sample));
        self.is_full = false;
        while self.recent.front().is_some_and(|first| time_s - first.0 > HOLD_S + 1e-6) {
            self.recent.pop_front();
            self.is_full = self.recent.len() >= FEWEST_FRAMES && step_s < HOLD_S / 4.0;
        }
        self.is_full &= time_s - self.recent[0].0 > 0.9 * HOLD_S;
        self.note_unrest(step_s);
    }

    /// Leaves out the last quarter of the time, in which a fall may have started.
    fn note_unrest(&mut self, step_s: f64) {
        let older = || {
            self.recent
                .range(..(3 * self.recent.len()).div_ceil(4))
                .map(|(_, sample)| &sample.ahead)
        };
        let hinges = self.latest().ahead.len();
        let variance = |k: usize| {
            let own: Vec<Vector2<f64>> = older().map(|ahead| ahead[k]).collect();
            Vector2::from_fn(|plane, _| clipped_variance(own.iter().map(|ahead| ahead[plane])))
        };
        let share = if self.stance.is_some() { (step_s / UNREST_MEMORY_S).min(1.0) } else { 1.0 };
        let usual =
            |k: usize| self.unrest.get(k).copied().unwrap_or_default().lerp(&variance(k), share);
        self.unrest = (0..hinges).map(usual).collect();
    }

    pub fn latest(&self) -> &Sample {
        &self.recent[self.recent.len() - 1].1
    }

    /// The mean of the last seconds.
    pub fn recent_mean(&self) -> Sample {
        let mut mean = self.recent[0].1.clone();
        (1..self.recent.len())
            .for_each(|i| mean.move_towards(&self.recent[i].1, 1.0 / (i + 1) as f64));
        mean
    }

    /// The median of a hinge's figure over one of `parts` equal parts of the last seconds.
    fn part(
        &self,
        part: usize,
        parts: usize,
        of: impl Fn(&Sample) -> Vector2<f64>,
    ) -> Vector2<f64> {
        let range = part * self.recent.len() / parts..(part + 1) * self.recent.len() / parts;
        let values = || self.recent.range(range.clone()).map(|(_, sample)| of(sample));
        Vector2::from_fn(|plane, _| median(values().map(|value| value[plane])).unwrap_or(0.0))
    }

    /// Takes the stance if the pilar has been still, for the first time or somewhere new, and says
    /// whether it did. `held` is each hinge's load offset in the stance that counts so far.
    pub fn settle(&mut self, reaches: &[Option<Reach>], held: &[Vector2<f64>]) -> bool {
        if !self.is_full {
            return false;
        }
        let most_used = |moved: &dyn Fn(usize) -> Vector2<f64>| {
            let used = |(k, reach): (usize, &Option<Reach>)| {
                Some((*reach)?.used(held[k], held[k] + moved(k)).norm())
            };
            reaches.iter().enumerate().filter_map(used).fold(0.0, f64::max)
        };
        let half = |half: usize, k: usize| self.part(half, 2, |sample| sample.offsets[k]);
        let is_new = self.stance.as_ref().is_none_or(|stance| {
            most_used(&|k| (half(0, k) + half(1, k)) / 2.0 - stance.mean.offsets[k]) > SETTLED_APART
        });
        let limit = MOST_DRIFT[usize::from(self.stance.is_some())];
        if !is_new || most_used(&|k| half(1, k) - half(0, k)) > limit {
            return false;
        }
        let mean = self.recent_mean();
        let furthest = |k: usize| {
            let each =
                self.recent.iter().map(|(_, sample)| (sample.turns[k] - mean.turns[k]).abs());
            each.fold(Vector2::zeros(), |most, own| most.sup(&own))
        };
        let turn_sway = (0..held.len()).map(furthest).collect();
        // The errors of the marks are the same as before, so a later stance keeps the first one's.
        let correction =
            self.stance.take().map_or_else(|| mean.correction.clone(), |old| old.correction);
        self.stance = Some(HeldStance { mean, correction, turn_sway });
        true
    }

    /// How far each of `turns` is from the stance, past what is ordinary for it. A light joint such
    /// as the top hip wanders by ten degrees and more with no harm.
    pub fn unusual_turns(&self, turns: &[Vector2<f64>]) -> Vec<Vector2<f64>> {
        let mean = self.stance.as_ref().map_or_else(|| self.recent_mean(), |own| own.mean.clone());
        let unusual = |(k, turn): (usize, &Vector2<f64>)| {
            let turn = turn - mean.turns[k];
            let usual =
                self.stance.as_ref().map_or(0.0, |stance| USUAL_SWAYS * stance.turn_sway[k].max());
            turn * (1.0 - usual / turn.amax().max(1e-9)).max(0.0)
        };
        turns.iter().enumerate().map(unusual).collect()
    }

    /// Whether a hinge, whose load is at `offset`, has been giving way to it steadily.
    pub fn creeps(&self, k: usize, offset: Vector2<f64>, suffering: f64) -> bool {
        let Some(stance) =
            self.stance.as_ref().filter(|_| self.is_full && suffering >= CREEP_SUFFERING)
        else {
            return false;
        };
        let thirds = [0, 1, 2].map(|third| self.part(third, 3, |sample| sample.turns[k]));
        let plane = offset.iamax();
        let with_load = |turn: Vector2<f64>| turn[plane] * offset[plane].signum();
        thirds.windows(2).all(|pair| with_load(pair[1] - pair[0]) >= CREEP_DEG.to_radians())
            && with_load(thirds[1] - stance.mean.turns[k])
                > CREEP_SWAYS * stance.turn_sway[k][plane]
    }
}

/// The variance of values that are first kept within `FURTHEST_SIGMAS` of their median.
fn clipped_variance(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let middle = median(values.clone()).unwrap_or(0.0);
    let sigma = median(values.clone().map(|value| (value - middle).abs())).unwrap_or(0.0)
        / MEDIAN_PER_SIGMA;
    let reach = FURTHEST_SIGMAS * sigma;
    let offs = values.map(|value| (value - middle).max(-reach).min(reach));
    let centre = mean(offs.clone().map(Some)).unwrap_or(0.0);
    mean(offs.map(|off| Some((off - centre).powi(2)))).unwrap_or(0.0)
}

impl HeldStance {
    /// The pose, with the constant errors taken out as far as they can be. Its depth stays a usual
    /// one: the filter's is good for a quick change, and drifts.
    pub fn points(&self) -> Vec<Spatial> {
        self.mean.marked.iter().zip(&self.correction).map(|(at, by)| at + by).collect()
    }
}
