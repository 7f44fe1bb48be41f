//! Follows a pilar from frame to frame as rigid links, knowing only the past.
//!
//! An extended Kalman filter on the joints' turns from the first frame, fore and aft and sideways,
//! and on their rates. Each mark counts from where it first was, so its constant error cancels.
//! Rigid links and a camera that looks up let it see some of the depth: see [`Viewpoint::slope`].

use nalgebra::{DMatrix, DVector, Rotation3, Vector2};

use super::chain::Chain;
use super::lift::Marks;
use super::sighting::Sighting;
use super::viewpoint::Viewpoint;
use crate::terms::{Joint, Spatial};

/// How fast (σ) a joint turns in quiet standing, in rad/s, if its load's moment is the person's own
/// mass times their height. Joints under more load turn more slowly (assumed).
const QUIET_RATE: f64 = 0.035;
/// How long a rate lasts.
const RATE_LASTS_S: f64 = 0.3;
/// How long a turn away from the stance lasts, where nothing is seen to keep it there.
const TURN_LASTS_S: f64 = 1.0;
/// The variance of a rate grows by these many times the mean square of all rates, each over its
/// quiet one, and by these many times its own square.
const UNREST: f64 = 0.3;
const QUICKENING: f64 = 1.0;
/// How far (σ) any joint may have turned from the stance as a pilar falls (assumed).
const FIT_TURN_DEG: f64 = 6.0;
const FIT_STEPS: usize = 6;
/// Past this, in radians or radians a second, the links are not what the marks show.
const LARGEST: [f64; 2] = [1.6, 10.0];

/// A way in which a hinge can turn: 0 forward, 1 to the left.
#[derive(Clone, Copy)]
struct Axis {
    node: usize,
    hinge: usize,
    plane: usize,
}

/// The filter of one chain.
#[derive(Clone)]
pub struct Filter {
    chain: Chain,
    start: Vec<Spatial>,
    axes: Vec<Axis>,
    quiet_rates: Vec<f64>,
    sightings: Vec<Sighting>,
    time_s: f64,
    /// The turns, then their rates.
    state: DVector<f64>,
    covariance: DMatrix<f64>,
    /// The turns that it drifts back to.
    rest: DVector<f64>,
}

impl Filter {
    pub fn new(chain: &Chain, start: &[Spatial], cameras: &[Viewpoint], time_s: f64) -> Filter {
        let both = |(hinge, node)| [0, 1].map(|plane| Axis { node, hinge, plane });
        let bends =
            |axis: &Axis| axis.plane == 0 || chain.nodes[axis.node].joint != Some(Joint::Knee);
        let axes: Vec<Axis> = chain.hinges().enumerate().flat_map(both).filter(bends).collect();
        let quiet_rate = |axis: &Axis| {
            let node = &chain.nodes[axis.node];
            let moment =
                chain.load_kg(axis.node) * chain.carried(axis.node, |i| chain.nodes[i].rise_m);
            QUIET_RATE * (node.person_kg * node.person_m / moment).sqrt()
        };
        let quiet_rates: Vec<f64> = axes.iter().map(quiet_rate).collect();
        let n = axes.len();
        let variances = DVector::from_fn(2 * n, |i, _| {
            i.checked_sub(n).map_or(0.0, |i| quiet_rates[i].powi(2))
        });
        Filter {
            chain: chain.clone(),
            start: start.to_vec(),
            axes,
            quiet_rates,
            sightings: cameras.iter().map(|&camera| Sighting::new(camera, start.len())).collect(),
            time_s,
            state: DVector::zeros(2 * n),
            covariance: DMatrix::from_diagonal(&variances),
            rest: DVector::zeros(n),
        }
    }

    /// Takes in a frame's unsmoothed marks.
    pub fn advance(&mut self, time_s: f64, marks: &Marks) {
        let step_s = time_s - std::mem::replace(&mut self.time_s, time_s);
        self.predict(step_s);
        let (n, points) = (self.axes.len(), self.points());
        for (sighting, marks) in self.sightings.iter_mut().zip(marks) {
            sighting.note(&self.chain, &points, marks, step_s);
        }
        let (information, pull) = self.normal_equations(&points, marks, Sighting::height_error_m);
        // The information form needs no matrix as large as the marks are many.
        let of_turns = self.covariance.rows(0, n).into_owned();
        let system = DMatrix::identity(n, n) + of_turns.columns(0, n) * &information;
        let gain = system.lu().solve(&of_turns).filter(|gain| gain.sum().is_finite());
        let Some(gain) = gain.map(|gain| gain.transpose()) else { return };
        self.state += &gain * pull;
        self.covariance -= gain * (information * of_turns);
        self.covariance.fill_upper_triangle_with_lower_triangle();
        for (i, value) in self.state.iter_mut().enumerate() {
            *value = value.clamp(-LARGEST[i / n], LARGEST[i / n]);
        }
    }

    /// Each hinge's turn as this frame's marks alone show it, by Gauss-Newton. The
    /// filter lags behind a joint that gives way in a few frames, and spreads its turn over others.
    pub fn fitted_turns(&self, marks: &Marks) -> Vec<Vector2<f64>> {
        let (n, prior) = (self.axes.len(), FIT_TURN_DEG.to_radians().powi(-2));
        // A top that sinks may be falling towards the camera or away: the filter saw which.
        let mut turns = self.state.rows(0, n).into_owned();
        for _ in 0..FIT_STEPS {
            let points = self.turned(self.by_hinge(&turns));
            let (information, pull) =
                self.normal_equations(&points, marks, Sighting::quiet_height_error_m);
            let Some(system) = (information + DMatrix::identity(n, n) * prior).cholesky() else {
                break;
            };
            turns += system.solve(&(pull - (&turns - &self.rest) * prior));
        }
        self.by_hinge(&turns)
    }

    /// JᵀJ and Jᵀr of all the cameras' marks, for a change of the turns that give `points`.
    fn normal_equations(
        &self,
        points: &[Spatial],
        marks: &Marks,
        height_error_m: fn(&Sighting) -> f64,
    ) -> (DMatrix<f64>, DVector<f64>) {
        let n = self.axes.len();
        let moves = |node: usize, axis: usize| self.axes[axis].moves(points, node);
        let (mut information, mut pull) = (DMatrix::zeros(n, n), DVector::zeros(n));
        for (own, marks) in self.sightings.iter().zip(marks) {
            let misses = own.misses(&self.chain, points, marks);
            let (rows, misses) = own.whitened(&misses, n, moves, height_error_m(own));
            // `tr_mul` has no vectorised kernel.
            information += rows.transpose() * &rows;
            pull += rows.tr_mul(&misses);
        }
        (information, pull)
    }

    /// Each rate is an Ornstein-Uhlenbeck process, and livelier when it or the others are large.
    fn predict(&mut self, step_s: f64) {
        let n = self.axes.len();
        let lasts = RATE_LASTS_S;
        let (kept, stays) = ((-step_s / lasts).exp(), (-step_s / TURN_LASTS_S).exp());
        let reach_s = lasts * (1.0 - kept);
        let unrest = (0..n).map(|i| (self.state[n + i] / self.quiet_rates[i]).powi(2)).sum::<f64>()
            / n as f64;
        for i in 0..n {
            let rate = self.state[n + i];
            self.state[i] = self.rest[i] + stays * (self.state[i] - self.rest[i]) + reach_s * rate;
            self.state[n + i] = kept * rate;
        }
        for _ in 0..2 {
            for mut column in self.covariance.column_iter_mut() {
                for i in 0..n {
                    column[i] = stays * column[i] + reach_s * column[n + i];
                    column[n + i] *= kept;
                }
            }
            self.covariance.transpose_mut();
        }
        for i in 0..n {
            let variance = self.quiet_rates[i].powi(2) * (1.0 + UNREST * unrest)
                + QUICKENING * self.state[n + i].powi(2);
            let spent = 2.0 * step_s / lasts - 3.0 + 4.0 * kept - kept * kept;
            self.covariance[(i, i)] += variance * lasts * lasts * spent.max(0.0);
            self.covariance[(i, n + i)] += variance * reach_s * (1.0 - kept);
            self.covariance[(n + i, i)] += variance * reach_s * (1.0 - kept);
            self.covariance[(n + i, n + i)] += variance * (1.0 - kept * kept);
        }
    }

    /// Each hinge's turn from the first frame, in radians: forward, and to the left.
    pub fn turns(&self) -> Vec<Vector2<f64>> {
        self.by_hinge(&self.state)
    }

    fn by_hinge(&self, of_axes: &DVector<f64>) -> Vec<Vector2<f64>> {
        let mut turns = vec![Vector2::zeros(); self.chain.hinges().count()];
        self.axes
            .iter()
            .zip(of_axes)
            .for_each(|(axis, &turn)| turns[axis.hinge][axis.plane] = turn);
        turns
    }

    /// Names the stance, as [`Filter::turns`] gave it.
    pub fn rest_at(&mut self, turns: &[Vector2<f64>]) {
        let each = self.axes.iter().map(|axis| turns[axis.hinge][axis.plane]);
        self.rest = DVector::from_iterator(self.axes.len(), each);
    }

    /// Each node's place from the lowest joint.
    pub fn points(&self) -> Vec<Spatial> {
        self.turned(self.turns())
    }

    fn turned(&self, turns: Vec<Vector2<f64>>) -> Vec<Spatial> {
        let (mut turns, mut lean) = (turns.into_iter(), Vector2::zeros());
        let (mut hinge, mut rotation) = (0, Rotation3::identity());
        let mut points = self.start.clone();
        for (i, node) in self.chain.nodes.iter().enumerate() {
            points[i] = points[hinge] + rotation * (self.start[i] - self.start[hinge]);
            if node.is_hinge() {
                lean += turns.next().unwrap_or_default();
                (hinge, rotation) = (i, Rotation3::new(Spatial::new(-lean.y, lean.x, 0.0)));
            }
        }
        points
    }

    /// The velocity of each of those `points`.
    pub fn velocities(&self, points: &[Spatial]) -> Vec<Spatial> {
        let mut velocities = vec![Spatial::zeros(); points.len()];
        for (k, axis) in self.axes.iter().enumerate() {
            let drift = (self.state[k] - self.rest[k]) / TURN_LASTS_S;
            let rate = self.state[self.axes.len() + k] - drift;
            (axis.node..points.len()).for_each(|i| velocities[i] += axis.moves(points, i) * rate);
        }
        velocities
    }

    /// How much (σ) the marks of the main view jitter from frame to frame.
    pub fn jitter_m(&self) -> f64 {
        self.sightings[0].jitter_m()
    }
}

impl Axis {
    /// How far a node moves for each radian.
    fn moves(self, points: &[Spatial], node: usize) -> Spatial {
        let arm = points[node.max(self.node)] - points[self.node];
        let mut step = Spatial::new(0.0, 0.0, -arm[self.plane]);
        step[self.plane] = arm.z;
        step
    }
}
