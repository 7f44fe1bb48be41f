//! What two views of one pilar must have in common.
//!
//! Two pictures give four numbers of a point that has three, so one sum of them is zero: the
//! epipolar constraint. It lines the views up in time, refines the angle between them, and shows
//! when they are not of the same thing.

use nalgebra::{DVectorView, Vector4};

use super::types::{JointPose, PoseFrame};
use super::viewpoint::Viewpoint;
use crate::files::rounded;
use crate::statistics::mean;
use crate::terms::World;

/// The time between the moments at which two views' motions are compared.
const STEP_S: f64 = 1.0 / 15.0;
/// Only so much of each view is searched for their offset.
const LONGEST_S: f64 = 300.0;
/// Views that overlap for less than this show too little of the same sway.
const LEAST_OVERLAP_S: f64 = 4.0;
/// An offset is believed if the motions correlate this well, and no other a second away comes near.
const LEAST_CORRELATION: f64 = 0.5;
const RUNNER_UP: f64 = 0.8;
/// Views that move by more than `TELLING_M` and correlate less than this show different things.
const LEAST_AGREEMENT: f64 = 0.3;
const TELLING_M: f64 = 0.005;

/// The weights of x and y in the first picture and in the second, whose sum is zero for a point
/// that they show at these heights. Their norm is 1, so the sum has the error of one mark.
fn weights(cameras: [&Viewpoint; 2], heights: [f64; 2]) -> Vector4<f64> {
    let [one, other] = cameras.map(Viewpoint::across);
    let rise = |c: usize| cameras[c].away() * cameras[c].slope(heights[c]);
    let (apart, rise) = (one.perp(&other), rise(0) - rise(1));
    let weights = Vector4::new(rise.perp(&other), apart, one.perp(&rise), -apart);
    // Cameras side by side simply show the same.
    let same = || Vector4::new(1.0, 0.0, -one.dot(&other).signum(), 0.0).normalize();
    weights.try_normalize(0.1).unwrap_or_else(same)
}

/// Each view's part of the sum, signed so that the two are equal.
fn parts(weights: Vector4<f64>, [one, other]: [World; 2]) -> [f64; 2] {
    [weights.xy().dot(&one), -(weights.z * other.x + weights.w * other.y)]
}

fn joints(frame: &PoseFrame) -> impl Iterator<Item = Option<&JointPose>> {
    let all = frame.people.iter().flat_map(|skeleton| &skeleton.joints[..4]);
    all.map(|joint| joint.as_ref().filter(|joint| joint.seen.is_some()))
}

/// The largest miss of any joint in one moment, once the views' scales and origins are matched.
pub fn worst_miss_m(cameras: [&Viewpoint; 2], [one, other]: [&PoseFrame; 2]) -> f64 {
    let miss = |(one, other): (Option<&JointPose>, Option<&JointPose>)| {
        let marks = [one?.seen?, other?.seen?];
        let [a, b] = parts(weights(cameras, marks.map(|mark| mark.y)), marks);
        Some((marks[0].y, a - b))
    };
    let misses: Vec<(f64, f64)> = joints(one).zip(joints(other)).filter_map(miss).collect();
    let centre =
        |pick: fn(&(f64, f64)) -> f64| mean(misses.iter().map(|m| Some(pick(m)))).unwrap_or(0.0);
    let (height, offset) = (centre(|m| m.0), centre(|m| m.1));
    let spread: f64 = misses.iter().map(|m| (m.0 - height).powi(2)).sum();
    let slope = misses.iter().map(|m| (m.0 - height) * m.1).sum::<f64>() / spread.max(1e-9);
    misses.iter().map(|m| (m.1 - offset - slope * (m.0 - height)).abs()).fold(0.0, f64::max)
}

/// Each joint's mean height and its smoothed sway about its mean place, in two views of one time.
pub struct Sways(Vec<([f64; 2], Vec<[World; 2]>)>);

impl Sways {
    pub fn of([one, other]: [&[PoseFrame]; 2]) -> Sways {
        let mut pairs = vec![Vec::new(); joints(&one[0]).count()];
        for (one, other) in one.iter().zip(other) {
            for (pairs, (one, other)) in pairs.iter_mut().zip(joints(one).zip(joints(other))) {
                pairs.extend(one.zip(other).map(|(one, other)| [one.position, other.position]));
            }
        }
        let step_s = (one[one.len() - 1].time_s - one[0].time_s) / one.len() as f64;
        pairs.retain(|pairs| pairs.len() as f64 * step_s >= LEAST_OVERLAP_S);
        let centred = |mut pairs: Vec<[World; 2]>| {
            let centre =
                [0, 1].map(|c| pairs.iter().map(|p| p[c]).sum::<World>() / pairs.len() as f64);
            pairs.iter_mut().for_each(|pair| *pair = [pair[0] - centre[0], pair[1] - centre[1]]);
            (centre.map(|centre| centre.y), pairs)
        };
        Sways(pairs.into_iter().map(centred).collect())
    }

    /// The means of a², b² and ab, with a and b the two views' parts. `None` if they hardly overlap.
    fn moments(&self, cameras: [&Viewpoint; 2]) -> Option<[f64; 3]> {
        let (mut sums, mut count) = ([0.0; 3], 0.0);
        for (heights, pairs) in &self.0 {
            let weights = weights(cameras, *heights);
            for [a, b] in pairs.iter().map(|&pair| parts(weights, pair)) {
                sums = [sums[0] + a * a, sums[1] + b * b, sums[2] + a * b];
                count += 1.0;
            }
        }
        (count > 0.0).then(|| sums.map(|sum| sum / count))
    }

    /// Whether both views sway enough to tell, and not together.
    pub fn are_unrelated(&self, cameras: [&Viewpoint; 2]) -> bool {
        self.moments(cameras).is_some_and(|[aa, bb, ab]| {
            aa.min(bb).sqrt() > TELLING_M && ab < LEAST_AGREEMENT * (aa * bb).sqrt()
        })
    }

    /// The most probable change to the second camera's azimuth, which is given to `error_deg`.
    pub fn turn_deg(&self, [main, other]: [&Viewpoint; 2], error_deg: f64) -> f64 {
        // Each joint's sway counts as one independent measurement.
        let cost = |degrees: f64| {
            let mut turned = *other;
            turned.azimuth_deg.value += degrees;
            let [aa, bb, ab] = self.moments([main, &turned])?;
            let miss = (aa + bb - 2.0 * ab).max(1e-7);
            Some((self.0.len() as f64 * miss.ln() + (degrees / error_deg).powi(2), degrees))
        };
        let tried = (-30..=30).filter_map(|step| cost(f64::from(step) * error_deg / 12.0));
        tried.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |best| best.1)
    }
}

/// The first view's time at the second's time 0, if their motions show it. Both have the main roster.
pub fn offset_s(cameras: [&Viewpoint; 2], views: [&[PoseFrame]; 2]) -> Option<f64> {
    let width = joints(&views[0][0]).count();
    let height =
        |c: usize, j: usize| mean(views[c].iter().map(|f| Some(joints(f).nth(j)??.position.y)));
    let weights = (0..width).map(|j| Some(weights(cameras, [height(0, j)?, height(1, j)?])));
    let weights: Vec<_> = weights.collect();
    // Speeds, since they have no constant error and a sharper peak than places.
    let [one, other] = [0, 1].map(|c| {
        let (frames, start_s) = (views[c], views[c][0].time_s);
        let steps = ((frames[frames.len() - 1].time_s - start_s).min(LONGEST_S) / STEP_S) as usize;
        let moment = |step: usize| {
            let at = frames.partition_point(|f| f.time_s < start_s + step as f64 * STEP_S - 1e-6);
            let part = move |(joint, weights): (Option<&JointPose>, &Option<Vector4<f64>>)| {
                joint.zip(*weights).map_or(0.0, |(joint, w)| parts(w, [joint.velocity; 2])[c])
            };
            joints(&frames[at.min(frames.len() - 1)]).zip(&weights).map(part)
        };
        (0..=steps).flat_map(moment).collect::<Vec<f64>>()
    });
    let least = (LEAST_OVERLAP_S / STEP_S) as isize;
    let [one_steps, other_steps] = [&one, &other].map(|speeds| (speeds.len() / width) as isize);
    let lags: Vec<isize> = (least - other_steps..=one_steps - least).collect();
    let correlation = |&lag: &isize| {
        let skipped = [lag.max(0), (-lag).max(0)].map(|steps| steps as usize * width);
        let (one, other) = (&one[skipped[0]..], &other[skipped[1]..]);
        let overlap = one.len().min(other.len());
        let [a, b] = [one, other].map(|speeds| DVectorView::from(&speeds[..overlap]));
        let [aa, bb, ab] = [a.dot(&a), b.dot(&b), a.dot(&b)];
        let correlation = ab / (aa * bb).sqrt().max(1e-12);
        // A short overlap correlates well by chance.
        (correlation, correlation * (overlap as f64).sqrt())
    };
    let (correlations, scores): (Vec<f64>, Vec<f64>) = lags.iter().map(correlation).unzip();
    let best = (0..scores.len()).max_by(|&a, &b| scores[a].total_cmp(&scores[b]))?;
    let mut rivals = (0..scores.len()).filter(|i| i.abs_diff(best) as f64 * STEP_S > 1.0);
    if correlations[best] < LEAST_CORRELATION
        || rivals.any(|i| scores[i] > RUNNER_UP * scores[best])
    {
        return None;
    }
    let (before, after) = (correlations[best.checked_sub(1)?], correlations.get(best + 1)?);
    let between = (before - after) / (2.0 * (before + after - 2.0 * correlations[best]));
    let steps =
        lags[best] as f64 + if between.is_finite() { between.clamp(-1.0, 1.0) } else { 0.0 };
    // To the millisecond, so that moving one mark does not move every frame of the second view.
    Some(rounded(views[0][0].time_s - views[1][0].time_s + steps * STEP_S, 3))
}
