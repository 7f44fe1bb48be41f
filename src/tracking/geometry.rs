//! The plane in which tracking works: the picture's, with its pixels made square.

use nalgebra::{Complex, Point2, Similarity2, Vector2};

use super::rope::Rope;
use crate::clip::CameraMotion;
use crate::media::{Picture, View};
use crate::terms::Pixel;

/// A place whose x has been multiplied by the pixel aspect.
pub type Spot = Point2<f64>;
pub type Step = Vector2<f64>;
/// A shift, a turn and a zoom.
pub type Motion = Similarity2<f64>;

/// A frame and the shape of its pixels.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub picture: &'a Picture,
    pub aspect: f64,
    /// What is not to be looked at.
    pub rope: Option<Rope>,
}

impl Canvas<'_> {
    /// The nearest place in the picture.
    pub fn clamp(&self, at: Spot) -> Spot {
        let [right, bottom] = self.picture.size().map(|side| f64::from(side - 1));
        Spot::new(at.x.clamp(0.0, right * self.aspect), at.y.clamp(0.0, bottom))
    }
}

pub fn spot(pixel: Pixel, aspect: f64) -> Spot {
    Spot::new(pixel.x * aspect, pixel.y)
}

pub fn pixel(spot: Spot, aspect: f64) -> Pixel {
    Pixel::new(spot.x / aspect, spot.y)
}

/// How the pixels of a view lie on the plane.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The centre of the first pixel.
    pub origin: Spot,
    /// The width and height of a pixel.
    pub pitch: Step,
}

impl Grid {
    pub fn of(view: &View, aspect: f64) -> Grid {
        let [wide, high] = [0, 1].map(|i| f64::from(view.crop[i + 2]) / f64::from(view.size[i]));
        let first = |start: u32, pitch: f64| f64::from(start) + pitch / 2.0 - 0.5;
        let origin = Pixel::new(first(view.crop[0], wide), first(view.crop[1], high));
        Grid { origin: spot(origin, aspect), pitch: Step::new(wide * aspect, high) }
    }

    pub fn spot(&self, (column, row): (f32, f32)) -> Spot {
        self.origin + Step::new(column.into(), row.into()).component_mul(&self.pitch)
    }

    pub fn cell(&self, at: Spot) -> (f32, f32) {
        let cell = (at - self.origin).component_div(&self.pitch);
        (cell.x as f32, cell.y as f32)
    }
}

pub fn motion_of(camera: &CameraMotion) -> Motion {
    Motion::new(camera.shift.into(), camera.roll_rad, camera.zoom)
}

/// The motion that takes each first place nearest to its second, by weighted least squares.
/// With places as complex numbers about their means, it multiplies by Σ w ā b / Σ w |a|².
pub fn fit(pairs: impl Iterator<Item = (Spot, Spot, f64)> + Clone) -> Option<Motion> {
    let total: f64 = pairs.clone().map(|(.., weight)| weight).sum();
    let from = pairs.clone().map(|(a, _, weight)| a.coords * weight).sum::<Step>() / total;
    let to = pairs.clone().map(|(_, b, weight)| b.coords * weight).sum::<Step>() / total;
    let (mut factor, mut spread) = (Complex::new(0.0, 0.0), 0.0);
    for (a, b, weight) in pairs {
        let (a, b) = (a.coords - from, b.coords - to);
        factor += Complex::new(a.dot(&b), a.perp(&b)) * weight;
        spread += a.norm_squared() * weight;
    }
    let zoom = factor.re.hypot(factor.im) / spread;
    zoom.is_normal().then(|| {
        let turn = Motion::new(Step::zeros(), factor.im.atan2(factor.re), zoom);
        Motion::new(to - turn * from, turn.isometry.rotation.angle(), zoom)
    })
}

/// How far `at` is from the segment between two places.
pub fn distance_to_segment(at: Spot, [from, to]: [Spot; 2]) -> f64 {
    let along = to - from;
    let share = ((at - from).dot(&along) / along.norm_squared().max(1e-9)).clamp(0.0, 1.0);
    (at - from - along * share).norm()
}
