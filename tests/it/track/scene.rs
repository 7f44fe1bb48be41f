//! Generated footage whose joints and camera are known exactly: two textured people, one on the
//! other, before a textured wall that does not move with them.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use image::{Rgb, RgbImage};
use nalgebra::{Point2, Similarity2, Vector2};

use super::{Key, Places};

pub const SIZE: [u32; 2] = [320, 480];
const PEOPLE: [&str; 2] = ["baix", "enxaneta"];
const JOINTS: [&str; 4] = ["ankle", "knee", "hip", "shoulder"];
const LINK: f64 = 56.0;
const HALF_WIDTH: f64 = 11.0;

type Place = Point2<f64>;

pub struct Scene {
    pub frames: u32,
    /// How far the links swing, in radians.
    pub sway: f64,
    /// From the world to a frame's pixels.
    pub camera: fn(u32) -> Similarity2<f64>,
    /// The wall's grey at a place in the world, in a frame.
    pub wall: fn(Place, u32) -> f64,
    /// What is in front of everything at a pixel, in a frame.
    pub cover: fn(Place, u32) -> Option<f64>,
}

impl Default for Scene {
    fn default() -> Scene {
        Scene {
            frames: 24,
            sway: 0.1,
            camera: |_| Similarity2::identity(),
            wall: |at, _| texture(at),
            cover: |_, _| None,
        }
    }
}

/// Pans, zooms in by 0.4% a frame, and rolls by 0.25° a frame.
pub fn hand_held(frame: u32) -> Similarity2<f64> {
    let n = f64::from(frame);
    let centre = Vector2::new(160.0, 240.0);
    let turn = Similarity2::new(Vector2::zeros(), (0.25 * n).to_radians(), 1.0 + 0.004 * n);
    let pan = Vector2::new(1.3 * n, 4.0 * (0.9 * n).sin());
    Similarity2::new(centre - turn * centre + pan, turn.isometry.rotation.angle(), turn.scaling())
}

/// Smooth blotches some 6 pixels wide, from 40 to 200.
pub fn texture(at: Place) -> f64 {
    let (x, y) = (at.x / 6.0, at.y / 6.0);
    let corner = |right: f64, down: f64| {
        let [i, j] = [x.floor() + right, y.floor() + down].map(|n| n as i32 as u32);
        let mixed = i.wrapping_mul(0x9e37_79b1) ^ j.wrapping_mul(0x85eb_ca77);
        f64::from((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae3d) >> 24) / 255.0
    };
    let ease = |share: f64| share * share * (3.0 - 2.0 * share);
    let (u, v) = (ease(x - x.floor()), ease(y - y.floor()));
    let row = |down| corner(0.0, down) * (1.0 - u) + corner(1.0, down) * u;
    40.0 + 160.0 * (row(0.0) * (1.0 - v) + row(1.0) * v)
}

impl Scene {
    /// The eight joints in the world, from the bottom up.
    fn joints(&self, frame: u32) -> [Place; 8] {
        let mut at = Place::new(160.0, 430.0);
        std::array::from_fn(|index| {
            let bend = [0.0, 0.2, -0.25, 0.05][index % 4];
            let lean = bend + self.sway * (0.2 * f64::from(frame) + 0.3 * index as f64).sin();
            let length = if index % 4 == 0 { 12.0 } else { LINK };
            at += Vector2::new(lean.sin(), -lean.cos()) * length;
            at
        })
    }

    pub fn truth(&self) -> Places {
        let of_frame = |frame| {
            self.joints(frame).into_iter().enumerate().map(move |(index, at)| {
                let key: Key = (frame, PEOPLE[index / 4].into(), JOINTS[index % 4].into());
                (key, (self.camera)(frame) * at)
            })
        };
        (0..self.frames).flat_map(of_frame).collect()
    }

    fn picture(&self, frame: u32) -> RgbImage {
        let (joints, to_world) = (self.joints(frame), (self.camera)(frame).inverse());
        let exposure = 1.0 + 0.08 * f64::from(frame).sin();
        RgbImage::from_fn(SIZE[0], SIZE[1], |x, y| {
            let pixel = Place::new(x.into(), y.into());
            let at = to_world * pixel;
            let mut colour = [(self.wall)(at, frame); 3];
            for (index, &[lower, upper]) in joints.array_windows().enumerate() {
                let middle = lower + (upper - lower) / 2.0;
                if index == 3 || (at.y - middle.y).abs() > LINK || (at.x - middle.x).abs() > LINK {
                    continue;
                }
                let axis = (upper - lower) / LINK;
                let (along, across) = (axis.dot(&(at - lower)), axis.perp(&(at - lower)));
                let outside = across.hypot(along - along.clamp(0.0, LINK)) - HALF_WIDTH;
                let folds = 0.7 + texture(Place::new(along, across + 50.0 * index as f64)) / 700.0;
                let cloth =
                    if index % 4 == 2 { [210.0, 60.0, 50.0] } else { [235.0, 235.0, 220.0] };
                for (value, cloth) in colour.iter_mut().zip(cloth) {
                    *value += (cloth * folds - *value) * (0.5 - outside).clamp(0.0, 1.0);
                }
            }
            let colour = (self.cover)(pixel, frame).map_or(colour, |grey| [grey; 3]);
            Rgb(colour.map(|value| (value * exposure).round() as u8))
        })
    }

    /// Writes the frames into `folder`, and gives the text of a clip that is kept beside them.
    pub fn film(&self, folder: &Path) -> String {
        fs::create_dir(folder.join("frames")).unwrap();
        for frame in 0..self.frames {
            self.picture(frame).save(folder.join(format!("frames/{frame}.bmp"))).unwrap();
        }
        let mut clip = "media = \"frames\"\nkeypoints = \"clip.csv\"\nfps = 30\n".to_owned();
        for id in PEOPLE {
            writeln!(clip, "[[person]]\nid = \"{id}\"\nmass_kg = 60\nheight_m = 1.6").unwrap();
        }
        clip
    }
}
