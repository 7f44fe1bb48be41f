//! What the user can say where a file does not.

use std::path::PathBuf;

use super::skeleton::Skeleton;
use crate::terms::Pixel;

/// How to read another tool's file.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Options {
    /// The video, folder of frames or photo that the points belong to
    #[arg(long, value_name = "PATH")]
    pub media: Option<PathBuf>,

    /// The order of the points, where the file does not name them
    #[arg(long, value_name = "NAME", ignore_case = true, help_heading = "Joints")]
    pub skeleton: Option<Skeleton>,
    /// Which of the file's points is which joint, such as snout=shoulder or 3=segon:knee.
    /// Two points for one joint give their midpoint
    #[arg(long, value_name = "POINT=JOINT", value_delimiter = ',', help_heading = "Joints")]
    pub map: Vec<String>,
    /// Leave out points with less confidence [default: 0.3]
    #[arg(long, value_name = "0..1", help_heading = "Joints")]
    pub min_confidence: Option<f64>,

    /// The pilar's name, such as pd4: gives the levels' names and who is held
    #[arg(long, value_name = "NAME", help_heading = "People")]
    pub castell: Option<String>,
    /// It is a tug of war: take the largest people, from left to right, with their wrists
    #[arg(long, conflicts_with = "castell", help_heading = "People")]
    pub tug: bool,
    /// Take these of the file's tracks, individuals or annotations, from the bottom up
    #[arg(long, value_name = "ID", value_delimiter = ',', help_heading = "People")]
    pub pick: Vec<String>,
    /// Take the pilar that stands at this x, in pixels
    #[arg(long, value_name = "X", conflicts_with = "pick", help_heading = "People")]
    pub near: Option<f64>,
    /// What to call the people, from the bottom up
    #[arg(long, value_name = "NAME", value_delimiter = ',', help_heading = "People")]
    pub people: Vec<String>,
    /// The colla's spreadsheet of names, weights and heights, saved as CSV
    #[arg(long, value_name = "FILE", help_heading = "People")]
    pub roster: Option<PathBuf>,

    /// Frames a second [default: the file's]
    #[arg(long, help_heading = "Time and space")]
    pub fps: Option<f64>,
    /// The number that the file gives to the footage's first frame
    #[arg(long, value_name = "N", help_heading = "Time and space")]
    pub first_frame: Option<u64>,
    /// The plane on which 3D markers are projected: the horizontal axis, then the upward one
    #[arg(long, ignore_case = true, help_heading = "Time and space")]
    pub plane: Option<Plane>,
    /// The units of a spreadsheet's or a TRC file's coordinates
    #[arg(long, ignore_case = true, help_heading = "Time and space")]
    pub units: Option<Units>,
    /// The picture's width and height in pixels, such as 1080x1920
    #[arg(long, value_name = "WxH", value_parser = size, help_heading = "Time and space")]
    pub size: Option<[u32; 2]>,
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let sides = text.split_once(['x', 'X', '×', ',']);
    let sides = sides.and_then(|(w, h)| Some([w.trim().parse().ok()?, h.trim().parse().ok()?]));
    sides.ok_or("write the width and the height, such as 1080x1920")
}

/// Two axes of a 3D file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Units {
    /// Pixels, y down
    Px,
    /// Pixels, y up
    PxUp,
    /// Shares of the picture's width and height, y down; needs --size
    Shares,
    /// Metres, y up
    M,
    /// Centimetres, y up
    Cm,
    /// Millimetres, y up
    Mm,
}

impl Units {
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
