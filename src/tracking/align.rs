//! Finding a look in a frame, to a fraction of a pixel.
//!
//! A coarse search finds the neighbourhood. Gauss–Newton steps then fit the place, the turn of
//! each of the two limbs, and the exposure. Every frame is compared with the placed one, so
//! errors do not add up.

use nalgebra::{Matrix2, Matrix4, Vector4};

use super::geometry::{Canvas, Spot, Step};
use super::look::{Look, Sample};
use super::window::{Colour, Window, dot, minus, mix};

/// How far the search reaches, as a share of the look's radius.
pub const SEARCH: f64 = 0.5;
/// The differences of colour that noise and compression make, in grey levels.
const NOISE: f32 = 6.0;
/// How far a limb's pixels may turn from the line between its joints, in radians.
const TURN_SLACK: f64 = 0.1;
/// Neighbouring pixels err together, so a look is worth only about this many independent ones.
const INDEPENDENT_SAMPLES: f64 = 20.0;

/// How a look lies in a frame.
#[derive(Debug, Clone, Copy)]
pub struct Lie {
    pub at: Spot,
    /// Of the limbs below and above, since the look was taken, in radians.
    pub turns: [f64; 2],
    pub zoom: f64,
    /// The colours now are the look's times the first, plus the second in brightness.
    pub exposure: [f32; 2],
}

impl Lie {
    pub fn as_taken(at: Spot) -> Lie {
        Lie { at, turns: [0.0; 2], zoom: 1.0, exposure: [1.0, 0.0] }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Found {
    pub lie: Lie,
    /// The share of the look's variance that the frame bears out: 1 if they are the same.
    pub likeness: f64,
    /// The inverse covariance of the place. Along a plain limb it is next to nothing.
    pub information: Matrix2<f64>,
}

/// The best match near `guess`.
pub fn find(look: &Look, canvas: Canvas, guess: Lie) -> Found {
    let reach = look.radius * guess.zoom * (1.0 + SEARCH);
    let window = Window::cut(canvas, guess.at, reach, look.stride);
    let mut lie = Lie { at: search(look, &window, &guess), ..guess };
    let mut seen = Vec::with_capacity(look.samples.len());
    let mut steps_left = 12;
    loop {
        let placing = Placing::new(&window, &lie);
        seen.clear();
        seen.extend(look.samples.iter().map(|sample| {
            let (x, y) = placing.cell(sample);
            window.at(x, y)
        }));
        lie.exposure = exposure(look, &seen, lie.exposure);
        let sums = Sums::of(look, &seen, &lie);
        let (step, information) = sums.solve(look, &lie, &guess);
        lie.at += Step::new(step[0], step[1]);
        lie.turns = [lie.turns[0] + step[2], lie.turns[1] + step[3]];
        steps_left -= 1;
        if steps_left == 0 || step.xy().norm() < 0.01 * f64::from(look.stride) {
            let likeness = 1.0 - sums.unexplained / (look.variance + NOISE * NOISE);
            return Found { lie, likeness: likeness.into(), information };
        }
    }
}

/// Where a look's samples fall in a window.
struct Placing {
    centre: (f32, f32),
    /// For each limb, the matrix from an offset to columns and rows.
    matrices: [[f32; 4]; 2],
}

impl Placing {
    fn new(window: &Window, lie: &Lie) -> Placing {
        let [wide, high] = [window.grid.pitch.x, window.grid.pitch.y].map(|pitch| lie.zoom / pitch);
        let matrix = |turn: f64| {
            let (sin, cos) = turn.sin_cos();
            [cos * wide, -sin * wide, sin * high, cos * high].map(|value| value as f32)
        };
        Placing { centre: window.grid.cell(lie.at), matrices: lie.turns.map(matrix) }
    }

    #[inline]
    fn cell(&self, sample: &Sample) -> (f32, f32) {
        let ([a, b, c, d], [x, y]) = (self.matrices[sample.limb], sample.offset);
        (self.centre.0 + a * x + b * y, self.centre.1 + c * x + d * y)
    }
}

#[inline]
fn exposed([luma, blue, red]: Colour, [gain, lift]: [f32; 2]) -> Colour {
    [gain * luma + lift, gain * blue, gain * red]
}

/// The squared difference at which a pixel is plainly something else.
fn outright_miss(look: &Look) -> f32 {
    3.0 * (look.variance + NOISE * NOISE)
}

/// The best place on a coarse lattice about the guess, by some of the samples.
fn search(look: &Look, window: &Window, guess: &Lie) -> Spot {
    const SAMPLES: usize = 120;
    const SPACING: f32 = 2.0;
    let placing = Placing::new(window, guess);
    let some = look.samples.iter().step_by(look.samples.len().div_ceil(SAMPLES).max(1));
    let some: Vec<_> =
        some.map(|s| (placing.cell(s), exposed(s.colour, guess.exposure), s.weight)).collect();
    let (miss, total) = (outright_miss(look), some.iter().map(|(.., weight)| weight).sum::<f32>());
    let reach = (SEARCH * look.radius * guess.zoom / window.grid.pitch.y) as f32;
    let steps = (reach / SPACING).ceil() as i32;

    let mut best = (f32::INFINITY, (0.0, 0.0));
    for (i, j) in (-steps..=steps).flat_map(|i| (-steps..=steps).map(move |j| (i, j))) {
        let (right, down) = (i as f32 * SPACING, j as f32 * SPACING);
        // Between places that look alike, the nearest to the guess wins.
        let mut cost = 0.05 * miss * total * (right * right + down * down) / (reach * reach);
        for &((x, y), colour, weight) in &some {
            let difference = window.near(x + right, y + down).map(|seen| minus(seen, colour));
            cost += weight * difference.map_or(miss / 3.0, |d| dot(d, d).min(miss));
            if cost >= best.0 {
                break;
            }
        }
        if cost < best.0 {
            best = (cost, (right, down));
        }
    }
    window.grid.spot((placing.centre.0 + best.1.0, placing.centre.1 + best.1.1))
}

/// Cauchy's weight for a sample that is off by `squared`. An edge may be off by a pixel's worth.
#[inline]
fn credit(look: &Look, sample: &Sample, squared: f32) -> f32 {
    let [across, down] = sample.slope;
    let slope = (dot(across, across) + dot(down, down)) * (look.stride * look.stride) as f32;
    let tolerance = 2.0 * NOISE * NOISE + 0.5 * slope;
    sample.weight * tolerance / (tolerance + squared)
}

/// The gain and lift that best give what is seen. The lift is held near 0, and the gain within
/// what a camera's exposure does, or a plain cover would match anything.
fn exposure(look: &Look, seen: &[Option<Colour>], before: [f32; 2]) -> [f32; 2] {
    let [mut total, mut luma, mut squares, mut seen_luma, mut products] = [0.0; 5];
    for (sample, seen) in look.samples.iter().zip(seen) {
        let Some(seen) = *seen else { continue };
        let difference = minus(seen, exposed(sample.colour, before));
        let weight = credit(look, sample, dot(difference, difference));
        total += weight;
        luma += weight * sample.colour[0];
        squares += weight * dot(sample.colour, sample.colour);
        seen_luma += weight * seen[0];
        products += weight * dot(sample.colour, seen);
    }
    let held = 1.05 * total;
    let gain =
        ((products * held - luma * seen_luma) / (squares * held - luma * luma)).clamp(0.6, 1.6);
    let lift = ((seen_luma - gain * luma) / held).clamp(-30.0, 30.0);
    if gain.is_finite() && lift.is_finite() { [gain, lift] } else { before }
}

/// The normal equations for x, y and the two turns.
struct Sums {
    curvature: Matrix4<f64>,
    pull: Vector4<f64>,
    /// The mean squared difference among the samples that count.
    scatter: f64,
    /// The same among all, with no sample counting for more than an outright miss.
    unexplained: f32,
}

impl Sums {
    fn of(look: &Look, seen: &[Option<Colour>], lie: &Lie) -> Sums {
        let (gain, miss) = (lie.exposure[0], outright_miss(look));
        // For each limb, in its own axes: xx, xy, yy, xt, yt, tt, then the pulls on x, y and t.
        let mut limbs = [[0.0_f32; 9]; 2];
        let (mut unexplained, mut scatter, mut counted) = (0.0, 0.0, 1e-9);
        for (sample, seen) in look.samples.iter().zip(seen) {
            let Some(seen) = *seen else {
                unexplained += sample.weight * miss / 3.0;
                continue;
            };
            let off = mix([0.0; 3], minus(exposed(sample.colour, lie.exposure), seen), 1.0 / gain);
            let squared = dot(off, off);
            let weight = credit(look, sample, squared);
            unexplained += sample.weight * squared.min(miss);
            scatter += weight * squared;
            counted += weight;
            let ([x, y], [right, down]) = (sample.slope, sample.offset);
            let t = minus(mix([0.0; 3], y, right), mix([0.0; 3], x, down));
            let terms = [
                dot(x, x),
                dot(x, y),
                dot(y, y),
                dot(x, t),
                dot(y, t),
                dot(t, t),
                dot(x, off),
                dot(y, off),
                dot(t, off),
            ];
            for (sum, term) in limbs[sample.limb].iter_mut().zip(terms) {
                *sum += weight * term;
            }
        }
        let (mut curvature, mut pull) = (Matrix4::zeros(), Vector4::zeros());
        for (limb, sums) in limbs.into_iter().enumerate() {
            let [xx, xy, yy, xt, yt, tt, x, y, t] = sums.map(f64::from);
            let (sin, cos) = lie.turns[limb].sin_cos();
            let (sin, cos) = (sin / lie.zoom, cos / lie.zoom);
            let [first, second] = if limb == 0 { [1.0, 0.0] } else { [0.0, 1.0] };
            let axes =
                nalgebra::matrix![cos, -sin, 0.0; sin, cos, 0.0; 0.0, 0.0, first; 0.0, 0.0, second];
            curvature +=
                axes * nalgebra::matrix![xx, xy, xt; xy, yy, yt; xt, yt, tt] * axes.transpose();
            pull += axes * nalgebra::vector![x, y, t];
        }
        Sums { curvature, pull, scatter: (scatter / counted).into(), unexplained }
    }

    /// The step, and what the picture alone says of the place. What it leaves open stays near
    /// the guess.
    fn solve(&self, look: &Look, lie: &Lie, guess: &Lie) -> (Vector4<f64>, Matrix2<f64>) {
        let worth = INDEPENDENT_SAMPLES / (self.scatter + 1.0);
        let [place, turn] = [SEARCH * look.radius / 2.0, TURN_SLACK].map(|slack| slack.powi(-2));
        let stiffness = Vector4::new(place, place, turn, turn);
        let unknowns = |lie: &Lie| Vector4::new(lie.at.x, lie.at.y, lie.turns[0], lie.turns[1]);
        let pull = self.pull * worth + stiffness.component_mul(&(unknowns(guess) - unknowns(lie)));
        let curvature = self.curvature * worth + Matrix4::from_diagonal(&stiffness);
        let covariance = curvature.try_inverse().unwrap_or_default();
        let information = covariance.fixed_view::<2, 2>(0, 0).try_inverse().unwrap_or_default();
        (covariance * pull, information)
    }
}
