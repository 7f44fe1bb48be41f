//! What the user can say where a file does not.

use std::path::{Path, PathBuf};

use super::skeleton::Skeleton;
use crate::clip::Mark;
use crate::media::{self, Info};
use crate::terms::Pixel;

/// How to read another tool's file. `castell import --help` explains each field.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub media: Option<PathBuf>,
    pub footage: Footage,
    pub video: Option<String>,
    pub skeleton: Option<Skeleton>,
    pub map: Vec<String>,
    pub min_confidence: Option<f64>,
    pub castell: Option<String>,
    pub tug: bool,
    pub pick: Vec<String>,
    pub near: Option<f64>,
    pub people: Vec<String>,
    pub roster: Option<PathBuf>,
    pub fps: Option<f64>,
    pub first_frame: Option<u64>,
    pub plane: Option<Plane>,
    pub units: Option<Units>,
    pub size: Option<[u32; 2]>,
}

impl Options {
    /// Below the default, a pose model's point is more often junk than a joint.
    pub(super) fn least_confidence(&self) -> f64 {
        self.min_confidence.unwrap_or(0.3)
    }

    pub(super) fn is_junk(&self, mark: &Mark) -> bool {
        matches!(*mark, Mark::Seen { confidence: Some(own), .. } if own < self.least_confidence())
    }
}

/// What the footage tells, where the file does not.
#[derive(Debug, Clone, Default)]
pub struct Footage {
    pub size: Option<[u32; 2]>,
    pub fps: Option<f64>,
    /// The name of each frame, in a folder of them.
    pub pictures: Vec<String>,
}

impl Footage {
    pub fn of(path: &Path, info: &Info) -> Footage {
        let length_s = info.times.as_ref().and_then(|times| times.last()).filter(|&&s| s > 0.0);
        let fps = length_s.map(|seconds| f64::from(info.frame_count - 1) / seconds);
        Footage { size: Some(info.size), fps, pictures: media::frame_names(path) }
    }
}

/// Two axes of a 3D file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plane {
    Xy,
    Zy,
    Xz,
    Yz,
    Yx,
    Zx,
}

impl Plane {
    /// The horizontal axis and the upward one, with x as 0.
    pub fn axes(self) -> [usize; 2] {
        [[0, 1], [2, 1], [0, 2], [1, 2], [1, 0], [2, 0]][self as usize]
    }
}

/// What a coordinate counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Units {
    /// Pixels, y down.
    Px,
    PxUp,
    /// Of the picture's width and height, y down. In lengths, y is up.
    Shares,
    M,
    Cm,
    Mm,
}

impl Units {
    /// The units that a file names, in any case.
    pub fn named(name: &str) -> Option<Units> {
        use Units::{Cm, M, Mm, Px, Shares};
        let all = [("px", Px), ("shares", Shares), ("m", M), ("cm", Cm), ("mm", Mm)];
        all.into_iter().find(|known| known.0.eq_ignore_ascii_case(name)).map(|known| known.1)
    }

    /// How many of them make a metre, if they are lengths.
    pub fn per_metre(self) -> Option<f64> {
        match self {
            Units::M => Some(1.0),
            Units::Cm => Some(100.0),
            Units::Mm => Some(1000.0),
            Units::Px | Units::PxUp | Units::Shares => None,
        }
    }
}

/// How metres lie in a picture.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    pub pixels_per_metre: f64,
    /// The pixel at 0 m, 0 m.
    pub origin: Pixel,
}
