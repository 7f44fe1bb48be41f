//! Turns the camera level, so that the picture's vertical is the true one.
//!
//! Each plumb line and the camera's centre span a vertical plane. Two such planes meet in the
//! vertical itself; more are fitted by least squares. The picture is then projected onto the
//! vertical plane that faces the camera.

use nalgebra::{Matrix3, Vector3};

use super::doubts::Doubt;
use super::tracks::{Spot, length};
use crate::clip::Clip;
use crate::error::{Error, Result};
use crate::files::rounded;
use crate::media;
use crate::settings::Settings;
use crate::terms::{Origin, Sourced};

/// A phone's main camera, 26 mm equivalent, over the long side of its 4:3 sensor.
const PHONE_FOCAL_PER_SIDE: f64 = 0.75;
/// The long side of the picture, where nothing tells its size.
const ASSUMED_SIDE_PX: f64 = 1920.0;
/// Lines nearer each other than this share of the focal length say nothing of the perspective.
const LEAST_SPREAD: f64 = 0.03;
/// No plumb line leans more than this, and no camera is pitched more.
const MOST_LEAN_DEG: f64 = 45.0;
const MOST_PITCH_DEG: f64 = 60.0;
/// A lone line further than this from the pilar may lean otherwise than the vertical there.
const FAR_M: f64 = 1.0;
/// A line that misses the fitted vertical by more than this is reported.
const MOST_MISFIT_DEG: f64 = 1.0;

/// From the square pixels of the calibration frame to a level plane with y up. At the middle of
/// the pilar, a vertical pixel keeps its length.
pub struct Level {
    forward: Matrix3<f64>,
    backward: Matrix3<f64>,
    pub focal_px: Option<Sourced<f64>>,
    /// Error (σ) of the vertical.
    pub error_deg: f64,
    /// When only the roll is corrected: how far the plumb line is from the pilar, in pixels.
    lone_line_px: Option<f64>,
}

impl Level {
    pub fn new(
        clip: &Clip,
        media: Option<&media::Info>,
        size: Option<[u32; 2]>,
        pixel_aspect: f64,
        middle: Option<Spot>,
        settings: &Settings,
        doubts: &mut Vec<Doubt>,
    ) -> Result<Self> {
        let lines = clip.calibration.plumb.iter().enumerate();
        let lines = lines.map(|(index, line)| Line::new(index, line, pixel_aspect));
        let lines = lines.collect::<Result<Vec<_>>>()?;
        let Some(first) = lines.first() else {
            doubts.push(Doubt::NoPlumbLine { degrees: settings.vertical_error_deg });
            return Ok(Self::rolled(Spot::new(0.0, -1.0), settings, None));
        };
        let middle = middle.unwrap_or(first.foot);
        let sides = size.map(|[w, h]| Spot::new(f64::from(w) * pixel_aspect, f64::from(h)));
        let long_side = sides.map_or(ASSUMED_SIDE_PX, |sides| sides.re.max(sides.im));
        let focal = match (clip.calibration.focal_px, media.and_then(|info| info.focal_px)) {
            (None, Some(exif)) => Sourced::new(exif, Origin::Measured),
            (given, _) => Sourced::given_or(given, PHONE_FOCAL_PER_SIDE * long_side),
        };

        let offsets = || lines.iter().map(|line| line.offset_of(middle));
        let left = offsets().fold(f64::INFINITY, f64::min);
        let right = offsets().fold(f64::NEG_INFINITY, f64::max);
        if right - left < LEAST_SPREAD * focal.value {
            let up: Spot = lines.iter().map(|line| line.up).sum();
            return Ok(Self::rolled(up, settings, Some(left.abs().min(right.abs()))));
        }

        let centre = sides.map_or(middle, |sides| (sides - Spot::new(pixel_aspect, 1.0)) / 2.0);
        let (x, y, f) = (centre.re, centre.im, focal.value);
        let to_ray = Matrix3::new(1.0, 0.0, -x, 0.0, 1.0, -y, 0.0, 0.0, f);
        let up = fit_vertical(&lines, &to_ray, doubts);
        let (forward, backward) = facing_plane(up, &to_ray, middle).ok_or_else(|| {
            let cure = "Draw each along something that is truly vertical, and check `focal_px`.";
            Error::new("the lines meet too near the picture to be all vertical", cure)
                .at("[calibration] plumb")
        })?;

        // The vertical at the pilar is a blend of the outer lines, and their errors add up so.
        let gain = (left.hypot(right) / (right - left)).max(1.0);
        if gain > 2.0 {
            doubts.push(Doubt::PlumbLinesToOneSide);
        }
        if size.is_none() {
            doubts.push(Doubt::NoImageSize);
        }
        if focal.origin == Origin::Assumed {
            doubts.push(Doubt::AssumedFocalLength { pixels: focal.value.round() });
        }
        let error_deg = settings.plumb_error_deg * gain;
        Ok(Self { forward, backward, focal_px: Some(focal), error_deg, lone_line_px: None })
    }

    /// Only turns the picture, until `up` points up.
    fn rolled(up: Spot, settings: &Settings, lone_line_px: Option<f64>) -> Self {
        let Spot { re: x, im: y } = up / length(up);
        let forward = Matrix3::new(-y, x, 0.0, x, y, 0.0, 0.0, 0.0, 1.0);
        let error_deg = settings.vertical_error_deg;
        Self { forward, backward: forward, focal_px: None, error_deg, lone_line_px }
    }

    /// `None` for a point that would lie behind the camera.
    pub fn apply(&self, at: Spot) -> Option<Spot> {
        let (spot, depth) = project(&self.forward, at);
        (depth > 0.0).then_some(spot)
    }

    pub fn undo(&self, at: Spot) -> Spot {
        project(&self.backward, at).0
    }

    /// The doubts that need the scale.
    pub fn judge(&self, pixels_per_metre: f64, doubts: &mut Vec<Doubt>) {
        doubts.extend(self.lone_line_px.map(|pixels| match pixels / pixels_per_metre {
            metres if metres > FAR_M => Doubt::FarPlumbLine { metres: rounded(metres, 1) },
            _ => Doubt::OnePlumbLine,
        }));
    }
}

/// A plumb line, from its lower end.
struct Line {
    foot: Spot,
    up: Spot,
}

impl Line {
    fn new(index: usize, &[x1, y1, x2, y2]: &[f64; 4], pixel_aspect: f64) -> Result<Self> {
        let ends = [Spot::new(x1 * pixel_aspect, y1), Spot::new(x2 * pixel_aspect, y2)];
        let [foot, top] = if y1 > y2 { ends } else { [ends[1], ends[0]] };
        let up = top - foot;
        let lean_deg = up.re.abs().atan2(-up.im).to_degrees();
        let problem = if length(up) < 1.0 {
            "it has no length".to_owned()
        } else if lean_deg > MOST_LEAN_DEG {
            format!("it leans {lean_deg:.0}°")
        } else {
            return Ok(Self { foot, up });
        };
        let cure = "Give x1, y1, x2, y2 of two far-apart points on something truly vertical.";
        Err(Error::new(problem, cure).at(format_args!("[calibration] plumb, line {}", index + 1)))
    }

    /// How far `at` is to the right of the line.
    fn offset_of(&self, at: Spot) -> f64 {
        ((at - self.foot) / self.up).im * length(self.up)
    }
}

/// The true vertical in the camera's frame (x right, y down, z ahead). Longer lines weigh more.
fn fit_vertical(lines: &[Line], to_ray: &Matrix3<f64>, doubts: &mut Vec<Doubt>) -> Vector3<f64> {
    let ray = |at: Spot| (to_ray * Vector3::new(at.re, at.im, 1.0)).normalize();
    let normals: Vec<_> = lines.iter().map(|l| ray(l.foot).cross(&ray(l.foot + l.up))).collect();
    let fit = normals.iter().map(|n| n * n.transpose()).sum::<Matrix3<f64>>().symmetric_eigen();
    let axis = fit.eigenvectors.column(fit.eigenvalues.imin()).into_owned();
    let misfits = normals.iter().map(|n| n.normalize().dot(&axis).abs().asin().to_degrees());
    let worst = misfits.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((index, degrees)) = worst.filter(|worst| worst.1 > MOST_MISFIT_DEG) {
        doubts.push(Doubt::PlumbLinesDisagree { line: index + 1, degrees: rounded(degrees, 1) });
    }
    if axis.y > 0.0 { -axis } else { axis }
}

/// The homography onto the vertical plane that faces the camera, and its inverse.
fn facing_plane(
    up: Vector3<f64>,
    to_ray: &Matrix3<f64>,
    middle: Spot,
) -> Option<(Matrix3<f64>, Matrix3<f64>)> {
    if up.z.abs().asin().to_degrees() > MOST_PITCH_DEG {
        return None;
    }
    let ahead = (Vector3::z() - up * up.z).normalize();
    let axes = [ahead.cross(&up), up, ahead].map(|axis| axis.transpose());
    let forward = Matrix3::from_rows(&axes) * to_ray;
    let (here, depth) = project(&forward, middle);
    let stretch = length(project(&forward, middle + Spot::i()).0 - here);
    let forward = Matrix3::from_diagonal(&Vector3::new(1.0, 1.0, stretch)) * forward;
    Some((forward, forward.try_inverse().filter(|_| depth > 0.0)?))
}

/// A homography's image of a point, and the weight that it was divided by.
fn project(homography: &Matrix3<f64>, at: Spot) -> (Spot, f64) {
    let [by_x, by_y, fixed] = &homography.data.0;
    let row = |i: usize| by_x[i] * at.re + by_y[i] * at.im + fixed[i];
    (Spot::new(row(0), row(1)) / row(2), row(2))
}
